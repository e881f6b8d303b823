/** Words of the lists, the table and the settings. `web.ts` spreads them. */
export const webPlay = {
  'web.ui.saving': 'Saving…',
  'web.ui.wasUnreachable':
    'The connection was lost for a while, so that may not have been done. It is back: try again.',

  'web.fault.invite':
    'This invite link is cut off or out of date. Ask one of the players for the whole link again.',
  'web.fault.noGame': 'There is no game here that you can see. Check that the whole link was copied.',
  'web.fault.movedOn': 'The game had already moved on, so that move was not made.',
  'web.fault.oddAnswer': 'The server’s answer could not be read. Try again in a moment.',
  'web.fault.tooLarge': 'That is too large to send.',
  'web.fault.length': 'Write from {min, number} to {max, number} characters.',
  'web.fault.tooLong': 'That is too long. The most is {max, plural, one {# character} other {# characters}}.',
  'web.fault.wholeNumber': 'Give a whole number from {min, number} to {max, number}.',
  'web.fault.blank': 'This cannot be left blank.',
  'web.fault.controls':
    'The text has hidden characters that cannot be used. Type it in instead of pasting it.',
  'web.fault.address': 'That is not a mail address.',
  'web.fault.url': 'That is not a web address. Copy the whole of it.',
  'web.fault.chatId': 'Give the account’s id, which its profile lets you copy, and not its name.',
  'web.fault.deal': 'List only the ids of cards, and no more than {max, number}.',
  'web.fault.noDeck': 'Choose at least one deck.',
  'web.fault.manyDecks': 'Too many decks are chosen. The most is {max, number}.',
  'web.fault.other': 'Something here is not filled in as it should be.',

  'web.account.revoked':
    'This browser has been signed out, from another device or by the server. <link>Sign in again</link>',
  'web.account.saveCode': 'Save your recovery code: there is no password',
  'web.account.brand':
    '{brand, select, edge {Edge} opera {Opera} firefox {Firefox} chrome {Chrome} other {Safari}}',
  'web.account.browserOnDevice': '{browser} on {device}',
  'web.account.deviceName': 'Name of this device',
  'web.account.deviceNameWhy': 'It tells this one from your others in the settings.',

  'web.table.inARow':
    '{count, plural, one {The first time since their last move.} other {That is # times in a row.}} The third forfeits the game.',
  'web.table.byOrder': 'Placed by a standing order.',
  'web.table.timeUnknown': '–:––',
  'web.table.leftBecause': '{reason, select, resigned {Resigned} forfeited {Forfeited} other {Removed}}',
  'web.table.timeouts': 'Late {count, number}/{max, number}',

  'web.game.lost.seen': 'This game has started without you, or is no longer open to this link.',
  'web.game.lost.invite': 'This invite link is cut off or out of date, or its game has started already.',
  'web.game.startedWithout': 'The game has started without you. You can watch it.',
  'web.game.hasStarted': 'The game has started{isYourTurn, select, true {, and it is your turn} other {}}.',
  'web.game.sending': 'Sending…',
  'web.game.sendingMove':
    '{isOnline, select, true {Sending “{move}”…} other {“{move}” will be sent when the connection is back.}}',
  'web.game.dismissChat': 'Mark the chat as read',
  'web.game.announcements': 'What is happening',
  'web.game.youLeft':
    '{reason, select, resigned {You have resigned.} forfeited {You did not move in time, and have forfeited this game.} other {You have been removed from this game.}} The others play on, and you rank behind them.',
  'web.game.youTimedOut':
    'Your time ran out, so the server moved for you. {more, plural, one {If it runs out again before you move, you forfeit.} other {# more times in a row, and you forfeit.}}',
  'web.game.youWereNudged': 'You had not moved for a week, so the others had the server move for you.',
  'web.game.ranksBehind':
    '{reason, select, resigned {Resigned} forfeited {Forfeited} other {Was removed}}, and so ranks behind those who stayed',
  'web.game.nextGame': 'Next game',
  'web.game.playBack': 'Play back from my last move',
  'web.game.notes': 'Notes',
  'web.game.yourNotes': 'Your notes on this game',
  'web.game.notesArePrivate': 'Only you see them, on any of your devices.',
  'web.game.notSavedYet': 'Not saved yet',
  'web.game.decline': 'Decline',
  'web.game.declineWarning': 'The others are told, and the game leaves your lists.',
  'web.game.youDeclined': 'You have declined the rematch.',
  'web.game.rematchStarted': 'The rematch has started without you.',
  'web.game.keptSeat': '{hasDeclined, select, true {{name} has declined} other {Kept for {name}}}',
  'web.game.removeGuestWarning':
    'They cannot join this game again. The invite link changes, so send the new one to anyone who is still to come.',

  'web.lobby.offered': '{isRematch, select, true {Rematch offered} other {A seat is kept for you}}',
  'web.lobby.goingOn': 'Going on without you',
  'web.lobby.cancelled': 'Cancelled',
  'web.lobby.cancelledOne': 'Cancelled',
  'web.new.title': 'Title, if you like',
  'web.new.titleHint': 'It tells this game from your others, in lists and notices.',

  'web.ninjan.beats': '{suit} beats {victim}',
  'web.ninjan.victim': '{suit, select, rock {rock} scissors {scissors} other {paper}}',
  'web.ninjan.whyCaptured':
    '{beats}{forced, select, true {, and a card that beats a pile must take it} other {}}.',
  'web.ninjan.whyStacked': 'It beats no pile’s top card.',
  'web.ninjan.whyOrder': 'The highest card is placed first.',
  'web.ninjan.youTook': 'Your {card} had to take a pile of {points}.',
  'web.ninjan.cardIs': '{beats}. Whoever later captures {card} scores {value, number}.',
  'web.ninjan.wouldStack': 'As the piles stand, it would be stacked on any of them.',
  'web.ninjan.wouldTake':
    'As the piles stand, it would have to take {several, select, true {one of these: {sums}} other {the pile of {sums}}}.',
  'web.ninjan.would': '{would, select, take {Takes} other {Stacks}}',
  'web.ninjan.pileIs':
    'From the top: {cards}. Worth {sum, number} to whoever takes it, with {top, select, rock {paper} scissors {rock} other {scissors}}.',
  'web.ninjan.capturedAre':
    '{player} has captured {cards}. Their values add up to the score, {score, number}.',
  'web.ninjan.handIs': '{player} holds {cards}.',
  'web.ninjan.unseen': 'Cards that you have not seen',
  'web.ninjan.unseenWhere': 'Each is in another hand, or was not dealt.',
  'web.ninjan.allSeen': 'None',

  'web.ninjitsu.falseClaim':
    'You have {points, number} of the {target, number} points that you need. A false claim turns up all your secrets and ends your turn.',
  'web.ninjitsu.seen': 'Hidden cards that you have seen',
  'web.ninjitsu.noneSeen':
    'None just now. What you learn by a peek or a trade is kept here for as long as it holds.',
  'web.ninjitsu.seenInHand': 'Seen in hand',
  'web.ninjitsu.maybeInHand': 'Was in hand, but a card has left it unseen since',

  'web.notices.push': 'Push to a browser',
  'web.notices.onStanding': 'My time runs out, or I lose my seat',
  'web.notices.onSilence': 'A game has gone silent',
  'web.notices.onChallenge': 'I am challenged, or my offer is declined',
  'web.notices.onPairing': 'I am paired in a tournament',

  'web.settings.mailAsked':
    '{address} is not confirmed yet. If no link comes within a few minutes, check the spelling or try later: a mail can be refused, and an address is sent only three an hour.',
  'web.settings.pairingExpired': 'The pairing code has run out.',
  'web.settings.paired': '{name} has signed in.',
  'web.settings.newRecovery': 'Your new recovery code, shown only now',
  'web.settings.unsavedCode': 'You have not yet saved your recovery code',
  'web.settings.firstDevice': 'Where you signed up',
  'web.settings.revokeWarning': '{name} loses its access at once.',
};
