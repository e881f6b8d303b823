export const notices = {
  // A notice's title names its players, since friends share channels.
  'notice.game': '{game}{alone, select, true {} other { against {others}}}',
  'notice.startedTurn': '{players}, your game of {game} has started, and it is your turn',
  'notice.started': '{game} has started for {players}',
  'notice.turn': '{players}, it is your turn in {game}',
  'notice.deadline': '{players}, you have {left} left to move in {game}',
  'notice.ended': '{game} {finished, select, true {is over} other {was cancelled}} for {players}',
  'notice.rematch': 'A seat is kept for you in a rematch of {game}',
  'notice.test': 'Makimono’s notices will arrive here, {player}',
  'notice.earlier': '… {count, plural, one {# earlier event} other {# earlier events}}',

  // Mail.
  'mail.moveBy': 'Move by {deadline} UTC.',
  'mail.receipt':
    'The attached receipt is the server’s signed word on the game so far. Keep it to check the record.',
  'mail.stop': 'To stop these mails:',
  'mail.confirm.subject': 'Confirm your address for Makimono',
  'mail.confirm.asked': 'A player at {site} asked for notices and sign-in links at this address.',
  'mail.confirm.ifYou': 'If that was you, open this link within a day:',
  'mail.confirm.ifNot': 'If not, do nothing, and no notices will come.',
  'mail.signIn.subject': 'Sign in to Makimono',
  'mail.signIn.how': 'To sign in, open the link under your name. It works once, within an hour.',
  'mail.signIn.account': '{name}:',
  'mail.signIn.ifNot': 'If you did not ask for this, do nothing.',
};
