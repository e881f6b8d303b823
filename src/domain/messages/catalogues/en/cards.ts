export const cards = {
  // Which cards, in deck language 2.
  'step.cards.curse': '{count, plural, one {a curse} other {# curses}}',
  'step.someCards':
    '{noun, select, faceUp {face-up cards} secret {secrets} treasure {treasures} permanent {permanents} curse {curses} other {cards}}',
  'step.half': 'half of the {cards} (rounded {isUp, select, true {up} other {down}})',
  'step.this': 'this card',
  'step.it': '{isSeveral, select, true {those cards} other {it}}',
  'step.host': 'the card that this is attached to',
  'step.among': '{cards} (among those cards)',
  'step.from': '{cards} from {place}',
  'step.deck': 'the whole deck',
  'step.topOf': 'the top {top, number} of the {isDeck, select, true {deck} other {discards}}',
  'step.topCards':
    'the top {count, plural, one {card} other {# cards}} of the {isDeck, select, true {deck} other {discards}}',
  'filter.atLeast': '{cards} of at least {points, plural, one {# point} other {# points}}',
  'filter.rank': '{cards} of rank {rank}',
  'filter.tag': '{cards} tagged “{tag}”',
  'filter.has':
    '{cards} {has, select, points {with points} nopoints {without points} action {with an action} trap {with a trap} key {with a key} chest {with a chest} permanent {that can be a permanent} reaction {with a reaction} other {that can be a curse}}',
  'filter.lacks':
    '{cards} {has, select, points {without points} nopoints {with points} action {without an action} trap {without a trap} key {without a key} chest {without a chest} permanent {that cannot be a permanent} reaction {without a reaction} other {that cannot be a curse}}',
  'filter.compared':
    '{cards} worth {how, select, above {more than} below {less than} other {as much as}} {other}',
  'filter.only': '{cards} with the {isHighest, select, true {most} other {fewest}} points',
  'filter.named': '{cards} that fits what was named',

  // How many, and if.
  'count.whose':
    "{whose, select, your {your} all {all players''} their {that player's} other {all your opponents''}}",
  'count.each':
    '{what, select, secrets {each of {whose} secrets} treasures {each of {whose} treasures} permanents {each of {whose} permanents} curses {each of {whose} curses} hand {each of {whose} cards in hand} score {each point of {whose} visible score} target {each point of {whose} target} cards {each of {whose} cards in play} points {each point of {whose} treasures} highest {each point of {whose} best treasure} lowest {each point of {whose} poorest treasure} pairs {each pair among {whose} treasures with the same points} values {each different number of points among {whose} treasures} highestscore {each point of the best visible score among your opponents} lowestscore {each point of the worst visible score among your opponents} remembered {each point of the noted number} once {one} mostsecrets {each secret of the opponent who has most} mosttreasures {each treasure of the opponent who has most} mostpermanents {each permanent of the opponent who has most} fewestsecrets {each secret of the opponent who has fewest} fewesttreasures {each treasure of the opponent who has fewest} players {each player} opponents {each opponent} discards {each card in the discards} deck {each card in the deck} smallest {each card in the smallest hand among your opponents} largest {each card in the largest hand among your opponents} counters {each counter on this card} its {each of its points} other {each of those cards}}',
  'count.number':
    '{what, select, secrets {the number of {whose} secrets} treasures {the number of {whose} treasures} permanents {the number of {whose} permanents} curses {the number of {whose} curses} hand {the number of {whose} cards in hand} score {{whose} visible score} target {{whose} target} cards {the number of {whose} cards in play} points {the sum of {whose} treasures} highest {{whose} best treasure} lowest {{whose} poorest treasure} pairs {the number of pairs among {whose} treasures with the same points} values {the number of different points among {whose} treasures} highestscore {the best visible score among your opponents} lowestscore {the worst visible score among your opponents} remembered {the noted number} once {one} mostsecrets {the most secrets that an opponent has} mosttreasures {the most treasures that an opponent has} mostpermanents {the most permanents that an opponent has} fewestsecrets {the fewest secrets that an opponent has} fewesttreasures {the fewest treasures that an opponent has} players {the number of players} opponents {the number of your opponents} discards {the number of discards} deck {the number of cards in the deck} smallest {the size of the smallest hand among your opponents} largest {the size of the largest hand among your opponents} counters {the number of counters on this card} its {the number of its points} other {the number of those cards}}',
  'count.cards': 'cards',
  'count.matching': '{text} (only {cards})',
  'count.every': 'every full {every, number} in {number}',
  'count.limit': '{each} (counting {limit, number} at most)',
  'condition.if': 'If {clauses}: {text}',
  'condition.unless': 'Unless {clauses}: {text}',
  'condition.word':
    "{word, select, ahead {your visible score is above all others} behind {an opponent's visible score is above yours} won {you won the bid} itishost {it is the card that this is attached to} did {that was done} other {it is your turn}}",
  'condition.bound': '{number} is {isLeast, select, true {at least} other {at most}} {bound, number}',
  'condition.none': '{number} is 0',
  'condition.compared':
    '{number} is {hasMargin, select, true {at least {margin, number} } other {}}{how, select, above {above} below {below} other {equal to}} {other}',
  'condition.parity': '{number} is {isOdd, select, true {odd} other {even}}',
  'condition.group': '{isAny, select, true {one} other {none}} of these holds ({members})',
  'condition.member': '{clauses}',
  'condition.who': '{whom, select, you {you} them {that player} opponents {an opponent} other {a player}}',
  'condition.happened':
    '{who} {doing, select, draw {drew} drawmove {drew as a move} steal {stole} robbed {lost a card to a thief} discard {had a card discarded} trap {sprang a trap} turnedup {had a secret turned up} play {played a card} action {played an action} treasure {played a treasure} secret {played a secret} permanent {played a permanent} curse {played a curse} cure {cured a curse} cursed {got a curse} other {played a reaction}} {during, select, this {this turn} last {on their own last turn} other {since your last turn}}',
  'condition.it': 'it is {card}',
  'condition.aCard': 'a card',

  // The steps of deck language 2.
  'step.optional': 'If you wish: {text}',
  'step.per': 'For {each}: {text}',
  'handle.given.steal': 'Steal {what}{toYou, select, true {} other { for {receiver} collection}}{picked}.',
  'handle.given.move': 'Move {what} to {toYou, select, true {your} other {{receiver}}} collection{picked}.',
  'handle.given.take': 'Put {what} into {toYou, select, true {your} other {{receiver}}} hand{picked}.',
  'handle.place':
    'Lay {what} in {toYou, select, true {your} other {{receiver}}} collection, {isSecret, select, true {face down} other {face up}}{picked}.',
  'handle.put': 'Put {what} {isUnder, select, true {under} other {on top of}} the deck{picked}.',
  'handle.show': 'Show everyone {what}{picked}.',
  'handle.cards.reveal': 'Turn up {what}{picked}.',
  'handle.cards.return': "Return {what} to its holder's hand{picked}.",
  'handle.cards.discard': 'Discard {what}{picked}.',
  'handle.cards.hide': 'Turn {what} face down{picked}.',
  'handle.cards.peek': 'Look at {what}{picked}.',
  'handle.cards.play': 'Play {what}{picked}.',
  'handle.cards.copy': 'Do the action of {what}{picked}.',
  'handle.cards.pick': 'Choose {what}{picked}.',
  'handle.cards.attach': 'Attach this card to {what}{picked}.',
  'handle.swapHands': 'Swap your hand for {owner}.',
  'handle.pass':
    'Everyone passes {isWhole, select, true {their hand} other {{count, plural, one {a card} other {# cards}} of their choice}} to the {to, select, next {next player} previous {previous player} left {left} other {right}}.',
  'handle.arrange': 'Look at the top {count, number} cards of the deck, and put them back in any order.',
  'handle.shuffle': 'Shuffle {withDiscards, select, true {the discards into } other {}}the deck.',
  'handle.seat.extra-turn': '{isYou, select, true {Take} other {{seat} takes}} another turn after this one.',
  'handle.seat.win': '{isYou, select, true {You win} other {{seat} wins}} the game.',
  'handle.seat.lose': '{isYou, select, true {You are} other {{seat} is}} out of the game.',
  'handle.name':
    'Name {isGiven, select, true {{by, select, rank {its rank} points {its points} other {that card}}} other {{by, select, rank {a rank} points {a number of points} other {a card}}}}.',
  'handle.remember':
    '{change, select, add {Add {number} to the noted number} subtract {Take {number} off the noted number} other {Note {number}}}.',
  'handle.roll': 'Roll a die with {sides, number} sides, and note the number.',
  'handle.bid':
    '{seat} bids against you: each picks a card from their hand in secret, and all are {keep, select, all {shown} other {discarded}}. The single {isLowest, select, true {lowest} other {highest}} wins{keep, select, winner {, and stays in the hand} other {}}.',
  'handle.redirect': 'The action hits {seat} instead of you.',
  'handle.plain.reflect': 'The action goes on as if you had played it on that player.',
  'handle.plain.dodge': 'The action passes you by.',
  'handle.plain.end-turn': 'The turn has no further move or play.',
  'handle.plain.reverse': 'Reverse the order of play.',
  'handle.plain.cancel': 'Cancel that move.',
  'aside.shown':
    '{toAll, select, true {{isDeck, select, true {Those cards are turned up} other {The hand is shown}} for all to see first} other {You look at {isDeck, select, true {those cards} other {the hand}} first}}.',
  'aside.level':
    'Stop when {isDraw, select, true {the hand has {level, number}} other {only {level, number} remain}}.',
  'aside.as':
    'It can only be played as {as, select, action {an action} treasure {a treasure} secret {a secret} permanent {a permanent} other {a curse}}.',
  'aside.lock': 'They cannot play it on their next turn.',
  'aside.who': 'Count a player only if {clauses}.',
  'aside.most': 'Count a player only if {number} is the {isMost, select, true {highest} other {lowest}}.',
  'aside.gather': 'Keep those cards together with the earlier ones.',
  'aside.sifted': 'Everyone sees which.',
  'block.group': '[{text}]',
  'block.otherwise': '{then} Otherwise: {text}',
  'block.option': '({number, number}) {text}',
  'block.either':
    '{by, select, you {Choose} them {That player chooses} victim {The victim chooses} other {Chance picks}} one: {options}',
  'block.for': '{seat}: {text}',
  'block.repeat':
    '{isEndless, select, true {{may, select, true {As often as you wish} other {Again and again}}} other {{may, select, true {Up to } other {}}{count, plural, one {# time} other {# times}}}}: {text}',
  'block.until': 'Stop as soon as {clauses}.',
  'block.have': '{seat} is told: “{text}”',
  'block.apply':
    '{isYou, select, true {You have} other {{seat} has}} this rule {lasts, select, thisturn {for this turn} untilyourturn {until your next turn} throughtheirturn {until the end of {isYou, select, true {your} other {their}} next turn} untilused {until it is set off} other {for the rest of the game}}: “{rules}”',
  'block.you': 'You',

  // Ongoing effects, triggers and reactions.
  'ongoing.protects': 'These cannot be stolen, discarded, moved or swapped: {cards}.',
  'ongoing.thisCard': 'this card',
  'ongoing.yourCards':
    'your {others, select, true {other } other {}}{kind, select, secret {secrets} collection {cards in play} treasure {treasures} other {permanents}}',
  'ongoing.you': '{isHand, select, true {your hand} other {you}}',
  'ongoing.spared':
    "{isHand, select, true {Other players cannot see or touch your hand} other {Other players'' cards and thefts pass you by}}.",
  'ongoing.against': "{evenYou, select, true {Anyone''s} other {Other players''}} {threats} pass {what} by.",
  'ongoing.threat':
    '{threat, select, action {actions} curse {curses} steal {thefts} move {moving} swap {swaps} discard {discarding} take {taking} return {returning to a hand} put {putting into the deck} peek {looks} reveal {revealing} hide {turning down} attach {attachments} other {lost turns}}',
  'ongoing.set':
    'A set of your {isTagged, select, true {face-up cards tagged “{tag}”} other {copies of this card}} changes your {isTarget, select, true {target} other {score}} by {sizes}.',
  'ongoing.setSize': '{amount, number} with {size, number}',
  'ongoing.lessDraw':
    'When you draw as your turn, draw {count, plural, one {# card} other {# cards}} less, but one at least.',
  'ongoing.extraPlay':
    'After your move each turn, you may play {count, plural, one {# more card} other {# more cards}}.',
  'ongoing.handLimit':
    'At the end of your turn, discard down to {count, plural, one {# card} other {# cards}}.',
  'ongoing.forbids':
    'You cannot {what, select, draw {draw} cure {be rid of curses} win {win} steal {steal} action {play actions} treasure {play treasures} secret {play secrets} permanent {play permanents} curse {play curses} other {play reactions}}.',
  'ongoing.forbidsSome': '{text} That holds only for {cards}.',
  'ongoing.mutes':
    '{what, select, chest {The chests of your treasures} permanent {Your permanents} key {The keys of your secrets} other {The traps of your cards}} do nothing.',
  'ongoing.openHand': 'Your hand is shown to all.',
  'ongoing.seesHands': "You see your opponents' hands.",
  'ongoing.exactTarget': 'You win only with exactly your target.',
  'ongoing.for': '{isEveryone, select, true {Every player} other {Each opponent}} has this rule: “{rule}”',
  'ongoing.when': '{moment}{once, select, true { (once a turn)} other {}}: {text}',
  'ongoing.cure': 'You can spend a turn to discard this card.',
  'moment.turn-start':
    "At the start of {whom, select, you {your} opponents {each opponent's} other {each player's}} turn",
  'moment.turn-end':
    "At the end of {whom, select, you {your} opponents {each opponent's} other {each player's}} turn",
  'moment.draw': 'When {whom, select, you {you draw} opponents {an opponent draws} other {a player draws}}',
  'moment.steal':
    'When {whom, select, you {you steal} opponents {an opponent steals} other {a player steals}}',
  'moment.robbed':
    'When {whom, select, you {you lose} opponents {an opponent loses} other {a player loses}} a card to a thief',
  'moment.discard':
    'When {whom, select, you {you have} opponents {an opponent has} other {a player has}} a card discarded',
  'moment.play':
    'When {whom, select, you {you play} opponents {an opponent plays} other {a player plays}} a card',
  'moment.action':
    'When {whom, select, you {you play} opponents {an opponent plays} other {a player plays}} an action',
  'moment.treasure':
    'When {whom, select, you {you play} opponents {an opponent plays} other {a player plays}} a treasure',
  'moment.secret':
    'When {whom, select, you {you play} opponents {an opponent plays} other {a player plays}} a secret',
  'moment.permanent':
    'When {whom, select, you {you play} opponents {an opponent plays} other {a player plays}} a permanent',
  'moment.curse':
    'When {whom, select, you {you play} opponents {an opponent plays} other {a player plays}} a curse',
  'moment.reaction':
    'When {whom, select, you {you play} opponents {an opponent plays} other {a player plays}} a reaction',
  'moment.cursed':
    'When {whom, select, you {you get} opponents {an opponent gets} other {a player gets}} a curse',
  'moment.cure':
    'When {whom, select, you {you cure} opponents {an opponent cures} other {a player cures}} a curse',
  'moment.trap':
    'When {whom, select, you {you spring} opponents {an opponent springs} other {a player springs}} a trap',
  'moment.turned-up':
    'When {whom, select, you {you have} opponents {an opponent has} other {a player has}} a secret turned up',
  'trigger.own':
    'When this card is {when, select, played {played face up} drawn {drawn, it goes to the discards} cured {cured} revealed {turned up} other {discarded}}: {text}',
  'attach.steals': 'You steal that card, and it goes back when this one leaves play.',
  'attach.protects': 'That card cannot be stolen, discarded, moved or swapped.',
  'attach.mutes': "That card's chest, permanent effects, key and trap do nothing.",
  'attach.points':
    'That card is worth {points, plural, one {# point} other {# points}} {less, select, true {less} other {more}}.',
  'reaction.answers': 'This card can answer {moves}.',
  'reaction.move':
    '{move, select, action {an action} hit {an action} trap {a trap that you spring} draw {a draw as a move} win {a win on points} reaction {a reaction} treasure {a treasure} secret {a secret} permanent {a permanent} curse {a curse} secrettheft {the theft of your secret} other {the theft of your treasure}}',

  // The prompts and moves of rules 2.
  'ninjitsu.fromDeck': 'from the deck',
  'prompt.react': '{move} Will you react?',
  'prompt.extraPlay': 'You may play one more card',
  'prompt.option': '{card}: Choose one{isOwn, select, true {} other { (“you” is {player})}}',
  'prompt.name': '{card}: Name {by, select, rank {a rank} points {a number of points} other {a card}}',
  'prompt.play': '{card}: Play a card that it offers',
  'prompt.pick':
    '{card}: Choose a card {source}{purpose, select, return { to be returned} put { to go on top of the deck} under { to go under the deck} place { to be laid in a collection} copy {, whose action you will do} arrange { to go next from the top} bid { to bid} pass { to pass on} attach { to attach it to} peek { to look at} reveal { to show} other {}}',
  'move.curse': 'Play {card} as a curse on {player}',
  'move.pass': 'Pass',
  'move.react': 'React with {card}',
  'move.cure': 'Spend the turn to be rid of {card}',
  'move.name': '{isRank, select, true {Rank} other {Points}}: {value}',

  // The events of rules 2.
  'later.announced':
    '{player} means to play {isKnown, select, true {{card}} other {a card}} {as, select, action {as an action} treasure {as a treasure} secret {as a secret} permanent {as a permanent} curse {as a curse on {other}} other {in answer to {other}}}.',
  'later.announcedTheft': "{player} means to steal {victim}'s card in slot {slot, number}.",
  'later.announcedOther':
    '{as, select, hit {The action of {player} is about to hit {other}} trap {The trap of {player} is about to catch {other}} draw {{player} means to draw} other {{player} is about to win}}.',
  'later.answeredUnseen': '{player} answers in secret.',
  'later.answered': '{player} {isKnown, select, true {offers {card} as a reaction} other {passes}}.',
  'later.reacted': '{player} plays {card} as a reaction.',
  'later.settled':
    "{player}'s move {outcome, select, stands {goes ahead} cancelled {is cancelled} other {comes to nothing}}{isKnown, select, true {, and {card} is discarded} other {}}.",
  'later.dodged': '{card} passes {player} by.',
  'later.redirected': '{player} turns {card} on {other}.',
  'later.surfaced': '{player} draws {card}, which acts at once.',
  'later.cursed': '{player} plays {card} as a curse on {victim}.',
  'later.cured': '{player} spends the turn to be rid of {card}.',
  'later.sent':
    '{isKnown, select, true {{card}} other {A card}} goes {from} {to}{isSecret, select, true {, face down} other {}}{locked, select, true {, and cannot be played on their next turn} other {}}.',
  'later.from':
    "from {zone, select, hand {{player}'s hand} collection {{player}'s collection} discards {the discards} effects {play} other {the deck}}",
  'later.to':
    "to {zone, select, hand {{player}'s hand} collection {{player}'s collection} discards {the discards} underdeck {the bottom of the deck} other {the top of the deck}}",
  'later.slot': 'slot {slot, number}',
  'later.chosenSlots': "Chosen in {player}'s collection: {slots}.",
  'later.chosenDiscards': 'Chosen in the discards: {cards}.',
  'later.shown': '{player} shows everyone {isKnown, select, true {{cards}} other {an empty hand}}.',
  'later.watched':
    "{player}'s hand is open to {toAll, select, true {all} other {{watchers}}}{isKnown, select, true {: {cards}} other {}}.",
  'later.unwatched': "{player}'s hand is hidden again.",
  'later.passed':
    '{player} gives {other} {count, plural, one {a card} other {# cards}}{isKnown, select, true {: {cards}} other {}}.',
  'later.named': '{player} names {card}.',
  'later.askedFor': '{player} {isHeld, select, true {holds} other {does not hold}} {card}.',
  'later.namedValue': '{player} names {isRank, select, true {the rank} other {the points}} {value}.',
  'later.sifted':
    "The step finds {count, plural, =0 {no card} one {a card} other {# cards}} in {player}'s hand.",
  'later.bidWon': '{player} wins the bid.',
  'later.bidTied': 'Nobody wins the bid.',
  'later.handedOver': '{player} has to do as {card} says.',
  'later.applied': '{card} is now in force for {player}.',
  'later.number': '{card} {isRolled, select, true {rolls} other {notes}} {number, number}.',
  'later.deckPeeked':
    '{player} {toAll, select, true {turns up} other {looks at}} the top {count, plural, one {card} other {# cards}} of the deck{isKnown, select, true {: {cards}} other {}}.',
  'later.arranged': '{player} puts the top of the deck in order{isKnown, select, true {: {cards}} other {}}.',
  'later.mixed':
    '{withDiscards, select, true {The discards are shuffled into the deck} other {The deck is shuffled}}.',
  'later.attached': '{card} is attached to {host}.',
  'later.returned': '{card} has left play, so {host} goes back to {player}.',
  'later.detached': '{card} is no longer attached{isDiscarded, select, true {, and is discarded} other {}}.',
  'later.triggered': "{player}'s {card} is set off.",
  'later.copied': '{player} does the action of {card}.',
  'later.option': '{picker} picks choice {number, number} of {card}.',
  'later.branch':
    '{outcome, select, for {{card} turns to {player}} repeat {{card} does a round of its steps} met {The condition of {card} holds for {player}} other {The condition of {card} does not hold for {player}}}.',
  'later.unmet': '{card} passes over a step, because of its condition.',
  'later.lastRound': '{card} does no further round.',
  'later.step':
    '{card} calls for its next step{possible, select, true {} other {, but that cannot be done}}.',
  'later.seat.resumed': '{player} is to move.',
  'later.seat.extraPlay': '{player} may play one more card.',
  'later.seat.noExtraPlay': '{player} plays no more.',
  'later.seat.ending': "{player}'s turn comes to its end.",
  'later.seat.cutShort': "{player}'s turn is cut short.",
  'later.seat.extraTurn': '{player} will have an extra turn.',
  'later.reversed': 'The order of play is reversed.',
  'later.won': '{card} makes {player} win.',
  'later.lost': '{card} puts {player} out of the game.',
  'filter.others': '{cards} other than this one',
  'condition.play': 'Play this only if {clauses}.',
  'condition.treasure': 'Play this as a treasure only if {clauses}.',
  'key.conditional': 'As a secret, this is worth {base, plural, one {# point} other {# points}}. {more}',
  'key.change':
    'It is worth {change, number} {less, select, true {less} other {more}}{isCounted, select, true { for {each}} other {}}.',
  'handle.mark':
    '{removes, select, true {Take {count, plural, one {a counter} other {# counters}} off} other {Put {count, plural, one {a counter} other {# counters}} on}} this card.',
  'ongoing.shields':
    'If one of your other {kind, select, treasure {treasures} permanent {permanents} secret {secrets} other {cards in play}} would be stolen, or discarded by an opponent, this card is discarded instead.',
  'attach.times': "That card's printed points are multiplied by {times, number}.",
  'attach.follows': 'This card goes wherever that one does in the collections.',
  'moment.draw-move':
    'When {whom, select, you {you draw as your} opponents {an opponent draws as their} other {a player draws as their}} turn',
  'later.followed': '{card} follows its card to {player}.',
  'later.shielded': '{player} discards {card} in place of the card in slot {slot, number}.',
  'later.counters': '{card} has {count, plural, one {# counter} other {# counters}}.',
  'deckRule.notInPlay':
    'Only a card that lies in a collection has counters. Use this in a trigger, a trap or an ongoing effect.',
  'deckRule.inPlay': 'This card is in a collection already. Use "hide" to turn it down, or "move".',
  'filter.parity': '{cards} of {isOdd, select, true {odd} other {even}} points',
  'filter.exactly': '{cards} of exactly {points, plural, one {# point} other {# points}}',
  'handle.placeCurse':
    'Lay {what} in {toYou, select, true {your} other {{receiver}}} collection, as a curse{picked}.',
  'aside.orFewer': 'Whoever picks can stop at fewer.',
  'attach.bound': 'This card is discarded when that one leaves your collection.',
  'reaction.onYou': 'It must be aimed at you.',
  'move.stop': 'No more',
  'later.stopped': '{player} picks no more.',
  'deckRule.bound': 'This is for a card of your own, and does not go with "follows".',
  'deckRule.oneSeat':
    'This needs the cards of one seat, the deck or the discards. For several seats, use a "for" step.',
  'deckRule.onYou': 'Only actions, curses, reactions, thefts and traps are aimed at a seat.',
};
