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
  'notice.labelled': '{headline} ({label})',
  'notice.timeout':
    '{players}, the server has moved for you in {game}{left, plural, =0 {} one {; the next timeout in a row forfeits} other {; # more timeouts in a row forfeit}}',
  'notice.left':
    '{players}, you have {forfeited, select, true {forfeited your seat in} other {been removed from}} {game}',
  'notice.removed': 'The host has removed you from a game of {game}',
  'notice.nudge':
    '{players}, {silent} has been silent for a week, and you can move on without them in {game}',
  'notice.expiry': '{players}, unless somebody acts within {left}, {game} is cancelled',
  'notice.challenge': '{host} challenges you to a {rated, select, true {rated } other {}}game of {game}',
  'notice.declined':
    '{players}, {guest} has declined your game of {game}{isOff, select, true {, so it is called off} other {}}',
  'notice.pairing': 'You are paired for round {round, number} in {game}: take your seat within {left}',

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
