export const records = {
  // Why the rules turn a command down
  'refusal.exists': 'The game exists already.',
  'refusal.beginsWithCreate': 'A game begins with a create command.',
  'refusal.sender': 'A {command} command cannot come from {by}.',
  'refusal.over': 'The game is {status, select, finished {finished} other {cancelled}}.',
  'refusal.started': 'The game has started. A player can resign.',
  'refusal.notStarted': 'The game has not started. Wait until its seats are filled.',
  'refusal.notSeated': 'You have no seat in this game.',
  'refusal.notHost': 'Only the host, in seat 0, can do this.',
  'refusal.emptySeat': 'Nobody sits in seat {seat, number}.',
  'refusal.noSuchSeat': 'The game has no seat {seat, number}.',
  'refusal.seatLeft': 'Seat {seat, number} has left the game.',
  'refusal.notYourSeat': 'Seat {seat, number} is not yours.',
  'refusal.alreadySeated': 'You have a seat already.',
  'refusal.removed': 'You were removed from this game.',
  'refusal.seatsKept': 'The free seats are kept for other players.',
  'refusal.rematchBot': 'Only a rematch is given bots by the server, and never in its last seat.',
  'refusal.full': 'Every seat is taken, and the game has started.',
  'refusal.tooManySeatings': 'This lobby has been joined {count, number} times. Create a new one.',
  'refusal.tooFewPlayers': '{game} needs {count, number} seats filled to start.',
  'refusal.notYourTurn': 'The game is not waiting for seat {seat, number}.',
  'refusal.wrongDecision': 'The open decision is n={open}, not n={n}. Fetch the game again.',
  'refusal.illegalMove': 'The rules do not allow that move now. Post an item of legalMoves.',
  'refusal.noMover': 'Seat {seat, number} has no {by} to move for it.',
  'refusal.botResigns': 'A bot resigns only when no person is in the game.',
  'refusal.noSuchOrder': '{game} has no such standing order.',
  'refusal.tooManyOrders': 'A seat can change its order {count, number} times a game.',
  'refusal.seatUnlimited': 'Seat {seat, number} has no time limit.',
  'refusal.seatHasTime': 'Seat {seat, number} has time until {until}.',
  'refusal.gameUnlimited': 'The game has no time limit.',
  'refusal.gameHasTime': 'The game has time until {until}.',
  'refusal.penalty':
    'The penalty for seat {seat, number} is {penalty, select, autoplay {autoplay} other {forfeit}}.',
  'refusal.anotherFirst': 'Another seat ran out of time before seat {seat, number}.',
  'refusal.untimed': 'Time does not run out in an untimed game.',
  'refusal.nudgeSelf': 'You cannot nudge yourself. Move, or resign.',
  'refusal.timed': 'This game’s clock deals with silent seats.',
  'refusal.botHoliday': 'A bot has no holidays.',
  'refusal.holidayClock': 'A holiday stops only clocks that count in days.',
  'refusal.holidayOver': 'That holiday is over.',
  'refusal.holidayTooLong': 'That holiday is longer than any allowance.',
  'refusal.outages': 'Outages must be in order, and end between the last command and this.',

  // Faults in the terms of a game
  'terms.ruleset': 'The ruleset must be one of {ids}.',
  'terms.versions': 'The versions of {game} are: {versions}.',
  'terms.unknownVersion':
    'This release does not know version {version, number} of {ruleset} on match version {matchVersion, number}.',
  'terms.matchVersion': 'Version {version, number} of {game} needs match version {lowest, number} or later.',
  'terms.seats': '{game} is for {min, number} to {max, number} seats.',
  'terms.cap': 'capSeconds must be at least startSeconds.',
  'terms.otherDecks': 'The decks are not the ones that the options name.',
  'terms.wholeNumber': '{name} must be a whole number.',
  'terms.noSuchDeck': 'No deck is called {name}.',
  'terms.unknownCard': '{card} is no card of this game.',
  'terms.cardTooOften': '{card} is listed more often than the deck holds it.',
  'terms.sharedIds':
    'The deck {deck} shares card ids with {earlier} ({examples}). Leave one deck out, or change its ids.',
  'terms.cardCount':
    'These decks have {count, number} cards; a game of {seats, number} seats takes {needed, number} to {max, number}.',
  'terms.ratedClock': 'A rated game needs a clock.',
  'terms.ratedDeal': 'A rated game cannot have an arranged deal.',
  'terms.ratedDecks': 'A rated game takes only the decks that ship.',
  'terms.laterMatch': '{term} needs match version 2 or later.',
  'terms.pairing': 'A tournament’s game needs a clock, and a player for each seat.',
  'refusal.ratedBot': 'No bot can sit in a rated game.',
  'refusal.notAbsent': 'Seat {seat, number} waits for nobody.',
  'refusal.paired': 'A tournament’s seats are fixed. To leave, withdraw from the tournament.',
  'unproven.absent':
    'The player of seat {seat, number} did not come and was seated by the server, so their entropy is missing from the deal.',
  'terms.firstSeat': 'The seats of this game are 0 to {last, number}.',
  'terms.entropy': 'Entropy is too long.',

  // What no deck may do, whether it is uploaded or stands in a record
  'deckRule.unprintable': 'Remove the line break, control code or direction override.',
  'deckRule.id': 'Use only the letters a to z, digits and hyphens.',
  'deckRule.guest': 'A guest deck cannot name secrets.',
  'deckRule.ownCardsOf': '"{of}" could give a seat its own cards. Use "opponent" or "opponents".',
  'deckRule.ownCards':
    'This would give you your own cards. Set "of" or "to" to another seat, such as "opponent".',
  'deckRule.ownCardsTo': 'This could give a seat its own cards. One of "of" and "to" must be "you".',
  'deckRule.victim': 'Only a trap has a victim.',
  'deckRule.discardsOwner': 'The discards have no owner.',
  'deckRule.discardsOf': 'The discards belong to no seat. Use "to" to say who gets the cards.',
  'deckRule.swap': 'A swap needs "of" to be one other seat, such as "opponent".',
  'deckRule.oneEffect': 'Give each item of the list exactly one of: {effects}.',
  'deckRule.chest': 'A chest works on a treasure, so the card needs "points".',
  'deckRule.sameId': 'An earlier card has this id. Use "copies" for several of one card.',
  'deckRule.size': 'With its copies the deck has {size, number} cards; the limit is {max, number}.',

  // What a schema finds wrong with a value
  'schema.at': '{pointer}: {detail}',
  'schema.unknownField': 'Unknown field.',
  'schema.invalid': 'Invalid input.',
  'schema.wrongType': 'Invalid input: expected {expected}, received {received}.',
  'schema.wrongValue': 'Invalid input: expected {value}.',
  'schema.wrongOption': 'Invalid option: expected one of {values}.',
  'schema.wrongKind': 'Invalid discriminator value. Expected {values}.',
  'schema.tooBig':
    'Too big: expected {type} to be {bound, select, exact {exactly } inclusive {<=} other {<}}{limit, number}.',
  'schema.tooSmall':
    'Too small: expected {type} to be {bound, select, exact {exactly } inclusive {>=} other {>}}{limit, number}.',
  'schema.textTooLong':
    'Too big: expected string to have {exact, select, true {exactly } other {<=}}{limit, number} characters.',
  'schema.textTooShort':
    'Too small: expected string to have {exact, select, true {exactly } other {>=}}{limit, number} characters.',
  'schema.listTooLong':
    'Too big: expected array to have {exact, select, true {exactly } other {<=}}{limit, number} items.',
  'schema.listTooShort':
    'Too small: expected array to have {exact, select, true {exactly } other {>=}}{limit, number} items.',
  'schema.pattern': 'Invalid string: must match pattern {pattern}.',
  'schema.format.guid': 'Invalid GUID.',
  'schema.format.datetime': 'Invalid ISO datetime.',
  'schema.type.string': 'string',
  'schema.type.number': 'number',
  'schema.type.int': 'int',
  'schema.type.boolean': 'boolean',
  'schema.type.array': 'array',
  'schema.type.object': 'object',
  'schema.type.undefined': 'undefined',

  // A value of a file, in a few words
  'value.nothing': 'nothing',
  'value.list': 'a list of {length, number}',
  'value.object': 'an object',

  // Why a file is no record
  'unreadable.gzip': 'It is compressed with gzip. Unpack it first.',
  'unreadable.zip': 'It is a zip archive. Unpack it first.',
  'unreadable.encoding': 'It is not text in UTF-8 or UTF-16. Download it again, and save it as it is.',
  'unreadable.tooLarge': 'It is larger than {size, number} MiB, the limit for a record.',
  'unreadable.tooDeep': 'It is nested more than {depth, number} deep.',
  'unreadable.tooManyValues': 'It holds more values than any record does.',
  'unreadable.empty': 'It is empty.',
  'unreadable.markup': 'It is a web page or XML, and not JSON.',
  'unreadable.start': 'It begins with {start}, and not with "\'{\'".',
  'unreadable.cutOff': 'It is cut off: the JSON stops before it is complete. Download it again.',
  'unreadable.several': 'It holds several JSON documents. Give one.',
  'unreadable.notJson': 'It is not valid JSON: {cause}.',
  'unreadable.malformed':
    'It is not a well-formed {what, select, record {record} receipt {receipt} other {list of keys}}. {pointer}: {detail}',
  'unreadable.notObject': 'It holds {value}, and a record is one JSON object.',
  'unreadable.laterFormat': 'Its format is {format}, and this release reads "{known}". Upgrade Makimono.',
  'unreadable.problem': 'It is an error from a server, and no record: {detail}',
  'unreadable.receipt': "It is a receipt, and no record. A record comes from GET /v1/games/'{id}'/record.",
  'unreadable.view':
    "It is a view or a replay, and no record. A record comes from GET /v1/games/'{id}'/record.",
  'unreadable.otherFormat': 'It is no Makimono record: its "format" is {format}, and not "{known}".',
  'unreadable.events': 'Its "events" is {value}, and not a list.',
  'unreadable.tooManyEvents': 'It has more than {max, number} events, the limit for a record.',
  'unreadable.players': 'Its "players" is too large.',
  'unreadable.hex': 'It must be 64 hex digits.',
  'unreadable.laterRules':
    'It is a game of version {version} of {ruleset} on match version {matchVersion}, which this release does not know. Upgrade Makimono.',
  'unreadable.laterTerms':
    'Its terms have something at {where} that this release does not know. Upgrade Makimono.',

  // Why a record fails a check
  'flaw.at': 'Event {seq, number}: {reason}',
  'flaw.changed': 'The event is not the one that was hashed: it, or the chain, has been changed.',
  'flaw.accents': 'Its accents are in another Unicode form. Has a tool rewritten it?',
  'flaw.noEvent': 'The record has {value} in place of this event.',
  'flaw.seq': 'Its seq is {value}, and no number. Has a tool rewritten it?',
  'flaw.order': 'This event is missing or out of order: the one in its place has seq {seq}.',
  'flaw.inexactTime':
    'Its time is {value}, and not exact to the millisecond, as 2027-01-01T12:00:00.123Z is. Has a tool rewritten it?',
  'flaw.time': 'Its time is not in ISO 8601 UTC with milliseconds.',
  'flaw.idleCommand': 'Its command does nothing.',
  'flaw.refused': 'The rules refuse its command: {reason}',
  'flaw.midCommand': 'The record is cut off in the middle of a command, before {type}.',
  'flaw.difference': 'At {pointer} the rules give {expected}, but the record has {found}.',
  'flaw.noCreation':
    'The record does not begin with the event that creates the game and holds its commitment.',
  'flaw.seed': 'The seed is not the one that the server committed to: its SHA-256 is not the commitment.',
  'flaw.noCause': 'No command gives this event, and the rules do not force it.',
  'flaw.largeCommand': 'Its command is too large.',
  'flaw.malformedCommand': 'Its command is malformed. {pointer}: {detail}',
  'flaw.noEnding': 'The record is cut off: its last event does not end the game.',
  'flaw.noReceipt': 'The record’s receipt is missing or malformed.',
  'flaw.receiptGame': 'The receipt is for another game.',
  'flaw.receiptEvent': 'The receipt is not for the last event.',
  'flaw.signature': 'The receipt’s signature is wrong.',
  'flaw.keptKey': 'The record is signed with the key {key}, which is not one that you gave.',
  'flaw.keptCommitment': 'The record’s commitment is not the one that you kept.',
  'flaw.keptEntropy': 'No seat has the entropy that you gave: it was dropped or changed.',
  'flaw.keptSignature': 'Your receipt is not well signed, so it proves nothing.',
  'flaw.keptGame': 'Your receipt is for another game, {id}.',
  'flaw.keptOtherCommitment':
    'Your receipt has another commitment. History was rewritten after that receipt was signed.',
  'flaw.keptLaterEvent':
    'Your receipt is for an event that the record lacks. History was rewritten after that receipt was signed.',
  'flaw.keptOtherEvent':
    'This event or an earlier one is not what your receipt is for. History was rewritten after that receipt was signed.',

  // What a check found
  'audit.commitment': 'The seed is the one that the server committed to when the game was created.',
  'audit.chain': 'The events are in order, each hashed onto the one before.',
  'audit.rules': 'Run again, the commands give these very events: every shuffle, move and score.',
  'audit.ending': 'The last event ends the game.',
  'audit.receipt': 'The receipt is for the last event, and is well signed.',
  'audit.keptKey': 'It is signed with a key that you trust.',
  'audit.keptCommitment': 'Its commitment is the one you kept.',
  'audit.keptEntropy':
    'Your entropy is in event {seq, number}, {dealt, select, true {and went into the deal} other {of a game that never started}}.',
  'audit.keptReceipt':
    'Events 1 to {last, number} are those that your receipt is for.{otherKey, select, true { It is signed with another key.} other {}}',
  'audit.skipped': 'Not checked to the end.',

  // What a valid record leaves to trust
  'unproven.arranged': 'The deal was arranged: the host chose its first cards.',
  'unproven.emptyEntropy':
    'The last entropy, in event {seq, number}, decides the deal. It is empty, so the operator could have picked the deal.',
  'unproven.yourEntropy':
    'The last entropy, in event {seq, number}, decides the deal. It is yours, so the shuffle was fair unless the operator could guess it.',
  'unproven.otherEntropy':
    'The last entropy, in event {seq, number}, decides the deal. The shuffle was fair only if it came from someone who did not know the seed.',
  'unproven.earlyStart':
    'The host started early. A host who knew the seed could have waited for a deal that suited them.',
  'unproven.otherDeck': 'The deck that the record calls "{id}" is not the one that this release ships.',
  'unproven.operator': 'The operator could see every card, and could have told someone.',
  'unproven.moves':
    'Players do not sign their moves, so only a player can tell that a move in their name was not theirs.',
  'unproven.names': 'Names are not signed, and times are the server’s word.',
  'unproven.key':
    '{afterReceipt, select, true {What follows your receipt} other {The record}} is only shown to be consistent: nothing that you gave vouches for its key, {key}.',
  'terms.laterDeck': 'The deck {deck} uses deck language 2, which needs version 2 of the rules.',
  'refusal.lapses': 'Seat {seat, number} is only asked for a reaction, and passes when its time is up.',
};
