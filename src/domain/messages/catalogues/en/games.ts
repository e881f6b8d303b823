export const games = {
  // What every game's sentences use.
  'text.sentences': '{first} {rest}',
  'text.clauses': '{first}; {rest}',
  'time.days': '{count, plural, one {# day} other {# days}}',
  'time.hours': '{count, plural, one {# hour} other {# hours}}',
  'time.minutes': '{count, plural, one {# minute} other {# minutes}}',
  'time.seconds': '{count, plural, one {# second} other {# seconds}}',
  'name.bot': '{level, select, random {Random} casual {Casual} other {Strong}} bot {seat, number}',
  'name.seat': 'Seat {seat, number}',
  'name.erased': 'Erased player',
  'name.unknown': 'Player {id}',

  // The events that all games share.
  'match.created':
    'A game of {game} for {seats, number} is created{arranged, select, true {, with an arranged deal} other {}}.',
  'match.seatTaken': '{player} takes seat {seat, number}.',
  'match.botSeated':
    'A {level, select, random {random} casual {casual} other {strong}} bot takes seat {seat, number}.',
  'match.aBot': 'A bot',
  'match.seatFreed':
    '{player} {removed, select, true {is removed from} other {gives up}} seat {seat, number}.',
  'match.started': 'The game starts with {seats, number} seats.',
  'match.seatLeft':
    '{player} {reason, select, resigned {resigns} forfeited {forfeits} other {is removed from the game}}.',
  'match.orderSet': '{player} changes their standing order.',
  'match.timeRanOut':
    '{player} runs out of time, so {penalty, select, autoplay {the server moves for them} other {they lose the seat}}.',
  'match.nudged':
    '{by} nudges {player} after a week of silence, so {penalty, select, autoplay {the server moves for them} other {they lose the seat}}.',
  'match.holidayStarted': '{player} is on holiday until {until} UTC.',
  'match.holidayEnded': '{player} is back from holiday.',
  'match.outage': 'The service was down for {duration}, which is charged to nobody.',
  'match.won':
    '{winners} {shared, select, true {share the win} other {wins}} with {score, plural, one {# point} other {# points}}.',
  'match.wonTiebreak':
    '{winners} {shared, select, true {share the win} other {wins}} after a tie-break, with {score, plural, one {# point} other {# points}}.',
  'match.wonAtLimit':
    'The game reaches its limit, and {winners} {shared, select, true {share the win} other {wins}} with {score, plural, one {# point} other {# points}}.',
  'match.wonAsLast': '{winner} wins as the last one in the game.',
  'match.absentSeated': '{player} has not come, and is given seat {seat, number}.',
  'match.cancelled.declined': 'The game is cancelled, because it was declined.',
  'match.cancelled.tournament': 'The game is cancelled with its tournament.',
  'match.cancelled.host': 'The host cancels the game.',
  'match.cancelled.operator': 'The operator cancels the game.',
  'match.cancelled.expired': 'The game is cancelled, because its seats were never filled.',
  'match.cancelled.abandoned': 'The game is cancelled, because nobody played on.',
  'match.cancelled.host-erased': 'The game is cancelled, because its host’s account was erased.',
  'match.cancelled.all-forfeited': 'The game is cancelled, because everyone in it ran out of time at once.',

  // Ninjan.
  'ninjan.name': 'Ninjan',
  'ninjan.summary':
    'Everyone picks a card in secret, then captures piles by rock-paper-scissors, for nine rounds.',
  'ninjan.suit': '{suit, select, rock {rock} scissors {scissors} other {paper}}',
  'ninjan.card': '{suit} {value, number}',
  'ninjan.cardText': 'Captures a pile with {victim} on top. Scores {value, number} when it is captured.',
  'ninjan.pile': 'the {pile, select, 0 {first} 1 {second} other {third}} pile',
  'ninjan.prompt.throw': 'Throw rock, paper or scissors',
  'ninjan.prompt.pick': 'Pick a card',
  'ninjan.prompt.capture': 'Choose a pile to capture with {card}',
  'ninjan.prompt.stack': 'Choose a pile on which to stack {card}',
  'ninjan.move.pick': 'Pick {card}',
  'ninjan.move.capture': 'Capture {pile} ({points, plural, one {# point} other {# points}})',
  'ninjan.move.stack': 'Stack on {pile} ({points, plural, one {# point} other {# points}})',
  'ninjan.move.throw': 'Throw {suit}',
  'ninjan.dealt': 'The cards are dealt, and the piles start with {piles}.',
  'ninjan.dealtShown': 'The cards are dealt, and the piles start with {piles}; {hands}.',
  'ninjan.holds': '{player} holds {cards}',
  'ninjan.picked': '{player} picks {card}.',
  'ninjan.pickedUnseen': '{player} picks {forced, select, true {their last card} other {a card}}.',
  'ninjan.shows': '{player} shows {shown}',
  'ninjan.revealed': 'Round {round, number}: {picks}.',
  'ninjan.captured':
    '{player} captures {pile} with {card}, for {points, plural, one {# point} other {# points}}.',
  'ninjan.stacked': '{player} stacks {card} on {pile}.',
  'ninjan.tied':
    '{players} are tied on {score, plural, one {# point} other {# points}}, and play rock-paper-scissors.',
  'ninjan.thrown': '{player} throws {suit}.',
  'ninjan.thrownUnseen': '{player} throws in secret.',
  'ninjan.boutDrawn': 'Bout {bout, number}: {throws}, so nobody drops out.',
  'ninjan.bout':
    'Bout {bout, number}: {throws}, so {losers} {several, select, true {drop} other {drops}} out.',
  'ninjan.withdrawn': 'The unplayed cards of {player} go out of the game.',

  // Ninjitsu's events.
  'ninjitsu.name': 'Ninjitsu',
  'ninjitsu.summary':
    'Collect treasures and secrets, steal from the others if you dare their traps, and start a turn with 21.',
  'ninjitsu.chance': 'Chance',
  'ninjitsu.liesAs': '{as, select, curse {curse} treasure {treasure} secret {secret} other {permanent}}',
  'ninjitsu.aCard': 'a card',
  'ninjitsu.theCard': '{card}',
  'ninjitsu.fromDiscards': 'from the discards',
  'ninjitsu.fromHand': "from {player}'s hand",
  'ninjitsu.movedSecret': 'the secret in slot {slot, number}',
  'ninjitsu.movedCard': 'the {kind} {card}',
  'ninjitsu.shuffled': 'The deck of {size, number} cards is shuffled.',
  'ninjitsu.dealt': '{player} is dealt {count, number} cards.',
  'ninjitsu.dealtShown': '{player} is dealt {count, number} cards: {cards}.',
  'ninjitsu.firstSeat': '{player} is drawn to go first.',
  'ninjitsu.turn': 'Turn {turn, number}: {player} is to play.',
  'ninjitsu.turnSkipped': 'Turn {turn, number}: {player} loses this turn.',
  'ninjitsu.claimed':
    '{player} claims victory, {upheld, select, true {and has the points} other {but falls short}}.',
  'ninjitsu.targetReached':
    '{player} starts the turn with {score, plural, one {# point} other {# points}}, and needs {target, number}.',
  'ninjitsu.withdrew': '{player} gives up all cards.',
  'ninjitsu.drawn': '{player} draws {card}.',
  'ninjitsu.reshuffled':
    'The discards are shuffled into a new deck of {size, plural, one {# card} other {# cards}}.',
  'ninjitsu.fellShort':
    'There is nothing left to draw, so {player} goes {missing, plural, one {a card} other {# cards}} short.',
  'ninjitsu.played':
    '{player} plays {card} as {as, select, action {an action} treasure {a treasure} other {a permanent}}.',
  'ninjitsu.secretPlayed': '{player} plays {card} as a secret, in slot {slot, number}.',
  'ninjitsu.secretStolen': "{player} steals {victim}'s secret in slot {slot, number}: it is {card}.",
  'ninjitsu.stolen': "{player} steals {victim}'s {kind} {card}.",
  'ninjitsu.revealed': "{player}'s secret in slot {slot, number} is turned up: it is {card}.",
  'ninjitsu.hidden': "{player}'s {card} is turned down, and is now the secret in slot {slot, number}.",
  'ninjitsu.pointless': '{card} has no points, and is discarded.',
  'ninjitsu.discarded': "{card} is discarded from {player}'s {from, select, hand {hand} other {collection}}.",
  'ninjitsu.moved': '{player} gets {moved} from {giver}.',
  'ninjitsu.swapped': '{player} gives {other} {given} in exchange for {received}.',
  'ninjitsu.taken': '{player} takes {card} {source}.',
  'ninjitsu.peeked': "{player} looks at {owner}'s {zone, select, hand {hand} other {secrets}}.",
  'ninjitsu.peekedShown': "{player} looks at {owner}'s {zone, select, hand {hand} other {secrets}}: {cards}.",
  'ninjitsu.skipImposed': '{player} will lose a turn.',
  'ninjitsu.trapSprung': '{card} is a trap, and {player} has sprung it!',
  'ninjitsu.trapProof': '{card} is a trap, but {player} is proof against traps.',
  'ninjitsu.trapSpent': '{card} is a trap, but it has already fired this turn.',
  'ninjitsu.stepStarted':
    '{card} calls for {verb, select, draw {a draw} play {a card to be played} skip {a lost turn} steal {a theft} move {a card to be moved} swap {a swap} discard {a discard} reveal {a secret to be turned up} hide {a treasure to be turned down} peek {a peek} other {a card to be taken}}{possible, select, true {} other {, but that cannot be done}}.',
  'ninjitsu.asked':
    '{card} asks {player} {kind, select, option {to choose what happens} name {to name a card} accept {to accept or decline} seat {to choose a player} receiver {to choose who gets the cards} slot {to pick a card in play} card {to pick a card} other {to play a card}}.',
  'ninjitsu.accepted': '{player} accepts.',
  'ninjitsu.declined': '{player} declines.',
  'ninjitsu.seatChosen': '{player} chooses {chosen}.',
  'ninjitsu.receiverChosen': '{player} chooses {chosen} to get the cards.',
  'ninjitsu.slotPicked': "{picker} picks {owner}'s card in slot {slot, number}.",
  'ninjitsu.cardPicked': '{picker} picks {card} {source}.',
  'ninjitsu.effectEnded':
    'The effect of {card} {reason, select, done {is over} cancelled {is cancelled} limit {is cut short by the limit of {limit, number} steps a turn} other {ends because its player has left}}{discarded, select, true {, and the card is discarded} other {}}.',

  // Ninjitsu's prompts and moves.
  'ninjitsu.prompt.turn':
    'Your turn: draw, play a card{canClaim, select, true {, steal a secret or claim victory} other { or steal a secret}}',
  'ninjitsu.prompt.accept': '{card}: {step} Will you?',
  'ninjitsu.prompt.seat': '{card}: {step} Choose the player',
  'ninjitsu.prompt.receiver': '{card}: {step} Choose the opponent',
  'ninjitsu.prompt.play': '{card}: Play a card from your hand',
  'ninjitsu.prompt.pick':
    '{card}: Choose a {noun, select, curse {curse} secret {secret} treasure {treasure} permanent {permanent} other {card}} {source} {purpose, select, steal {to steal} take {to take} stolen {to be stolen} taken {to be taken} move {to be moved} swap {to swap} discard {to discard} reveal {to turn up} other {to turn down}}',
  'ninjitsu.prompt.counted': '{prompt} ({number, number} of {count, number})',
  'ninjitsu.fromOwn': 'from your {zone, select, hand {hand} other {collection}}',
  'ninjitsu.fromCollection': "from {player}'s collection",
  'ninjitsu.move.draw': 'Draw {count, number} cards',
  'ninjitsu.move.play':
    'Play {card} as {as, select, action {an action} treasure {a treasure} secret {a secret} other {a permanent}}',
  'ninjitsu.move.slot':
    "{verb, select, steal {Steal} other {Choose}} {own, select, true {your} other {{owner}'s}} {kind}{seen, select, true { {card}} other {}} in slot {slot, number}",
  'ninjitsu.move.claim': 'Claim victory',
  'ninjitsu.move.choose': 'Choose {choice}',
  'ninjitsu.move.chooseYourself': 'Choose yourself',
  'ninjitsu.move.accept': 'Accept',
  'ninjitsu.move.decline': 'Decline',

  // The parts of a step. Russian has `cards` and `made` in the accusative, and `owner` in the genitive.
  'step.subject':
    '{who, select, them {That player} next {The next player} previous {The previous player} left {The player on your left} right {The player on your right} neighbours {Each of your neighbours} rest {Each other opponent} winner {The winner of the bid} you {You} richest {The player with the highest visible score} poorest {The player with the lowest visible score} victim {The victim} opponent {An opponent of your choice} anyone {A player of your choice} opponents {Each opponent} other {Each player}}',
  'step.made':
    '{who, select, them {that player} next {the next player} previous {the previous player} left {the player on your left} right {the player on your right} neighbours {each of your neighbours} rest {each other opponent} winner {the winner of the bid} richest {the player with the highest visible score} poorest {the player with the lowest visible score} victim {the victim} opponent {an opponent of your choice} anyone {a player of your choice} opponents {each opponent} other {each player}}',
  'step.owner':
    "{who, select, them {that player's} next {the next player's} previous {the previous player's} left {your left neighbour's} right {your right neighbour's} neighbours {each neighbour's} rest {each other opponent's} winner {the winner's} richest {the leading player's} poorest {the last-placed player's} you {your} victim {the victim's} opponent {an opponent's} anyone {any player's} opponents {each opponent's} other {each player's}}",
  'step.place': '{own, select, true {your} other {{owner}}} {zone, select, hand {hand} other {collection}}',
  'step.discards': 'the discards',
  'step.cards.card': '{count, plural, one {a card} other {# cards}}',
  'step.cards.faceUp': '{count, plural, one {a face-up card} other {# face-up cards}}',
  'step.cards.secret': '{count, plural, one {a secret} other {# secrets}}',
  'step.cards.treasure': '{count, plural, one {a treasure} other {# treasures}}',
  'step.cards.permanent': '{count, plural, one {a permanent} other {# permanents}}',
  'step.allCards':
    'all {noun, select, curse {curses} faceUp {face-up cards} secret {secrets} treasure {treasures} permanent {permanents} other {cards}}',
  'step.atMost': '{cards} of at most {points, plural, one {# point} other {# points}}',
  'step.picked':
    '{by, select, them {, picked by that player} you {, picked by you} owner {, picked by the owner} victim {, picked by the victim} chance {, picked at random} chanceButYou {, picked at random (you pick your own)} chanceButVictim {, picked at random (the victim picks their own)} other {}}',

  // A step, in each `mood`: you `must`, you `may`, another seat `does`, or you may make it.
  'step.draw':
    '{mood, select, must {Draw} may {You may draw} does {{seat} draws} other {You may make {seat} draw}} {cards}.',
  'step.skip':
    '{mood, select, must {Lose your} may {You may lose your} does {{seat} loses their} other {You may make {seat} lose their}} next turn.',
  'step.steal':
    '{mood, select, must {Steal} may {You may steal} does {{seat} steals} other {You may make {seat} steal}} {cards} from {place}{picked}.',
  'step.take':
    '{mood, select, must {Take} may {You may take} does {{seat} takes} other {You may make {seat} take}} {cards} from {place}{picked}.',
  'step.play': '{may, select, true {You may play} other {Play}} {cards} from your hand.',
  'step.move':
    '{may, select, true {You may move} other {Move}} {cards} from {place} to {toYou, select, true {yours} other {{receiver}}}{picked}.',
  'step.swap':
    '{may, select, true {You may swap} other {Swap}} {cards} in your collection for {cards} in {owner}.',
  'step.discard': '{may, select, true {You may discard} other {Discard}} {cards} from {place}{picked}.',
  'step.reveal': '{may, select, true {You may turn} other {Turn}} {cards} in {place} face up{picked}.',
  'step.hide': '{may, select, true {You may turn} other {Turn}} {cards} in {place} face down{picked}.',
  'step.peek':
    '{may, select, true {You may look} other {Look}} at {owner} {zone, select, hand {hand} other {secrets}}.',

  // The rest of a card's text.
  'ability.points': '{points, plural, one {# point} other {# points}}.',
  'ability.noPoints': 'No points.',
  'ability.headed':
    '{kind, select, reaction {Reaction} curse {Curse, for the opponent who gets it} trigger {Trigger} action {Action} trap {Trap, for the thief} key {Key} chest {Chest} other {Permanent}}: {text}',
  'ability.each':
    "{per, select, secrets {each of your secrets} treasures {each of your treasures} permanents {each of your permanents} hand {each card in your hand} other {each of your opponents' secrets}}",
  'ability.key':
    'As a secret, this is worth {base, plural, one {# point} other {# points}}, {less, select, true {minus} other {plus}} {change, number} for {each}{itself, select, true {, this one included} other {}}.',
  'ability.extraDraw':
    'When you draw as your turn, draw {count, plural, one {# more card} other {# more cards}}.',
  'ability.bonus':
    '{less, select, true {Lose {points, plural, one {# point} other {# points}}} other {Score {points, plural, one {# more point} other {# more points}}}}{counted, select, true { for {each}} other {}}.',
  'ability.target':
    'You need {points, plural, one {# point} other {# points}} {less, select, true {less} other {more}} to win.',
  'ability.protects':
    'Your {kind, select, treasure {treasures} other {permanents}} cannot be stolen, discarded, moved or swapped.',
  'ability.trapProof': 'Traps that you steal do not fire.',

  // The shipped decks, and their cards by id.
  'rank.wild': 'wild',
  'deck.academy': 'Academy',
  'deck.night-school': 'Night School',
  'deck.harbour': 'Harbour',
  'card.caltrops': 'Caltrops',
  'card.shuriken': 'Shuriken',
  'card.hidden-scroll': 'Hidden Scroll',
  'card.sleight-of-hand': 'Sleight of Hand',
  'card.tripwire': 'Tripwire',
  'card.lantern': 'Lantern',
  'card.acorn-hoard': 'Acorn Hoard',
  'card.soft-paws': 'Soft Paws',
  'card.cursed-idol': 'Cursed Idol',
  'card.jade-mask': 'Jade Mask',
  'card.golden-acorn': 'Golden Acorn',
  'card.grappling-hook': 'Grappling Hook',
  'card.flash-powder': 'Flash Powder',
  'card.exploding-tag': 'Exploding Tag',
  'card.shadow-clone': 'Shadow Clone',
  'card.typhoon': 'Typhoon',
  'card.second-wind': 'Second Wind',
  'card.sleeping-dart': 'Sleeping Dart',
  'card.sensei': 'Sensei',
  'card.decoy': 'Decoy',
  'card.keyhole': 'Keyhole',
  'card.smoke-bomb': 'Smoke Bomb',
  'card.nightingale-floor': 'Nightingale Floor',
  'card.cannon': 'Cannon',
  'card.boarding-party': 'Boarding Party',
  'card.lookout': 'Lookout',
  'card.doubloon': 'Doubloon',
  'card.lighthouse': 'Lighthouse',
  'card.flagship': 'Flagship',
  'card.whirlpool': 'Whirlpool',
  'card.sea-serpent': 'Sea Serpent',
  'deck.cuttle': 'Cuttle',
  'card.cuttle-a': 'Ace',
  'card.cuttle-2': 'Two',
  'card.cuttle-3': 'Three',
  'card.cuttle-4': 'Four',
  'card.cuttle-5': 'Five',
  'card.cuttle-6': 'Six',
  'card.cuttle-7': 'Seven',
  'card.cuttle-8': 'Eight',
  'card.cuttle-9': 'Nine',
  'card.cuttle-10': 'Ten',
  'card.cuttle-j': 'Jack',
  'card.cuttle-q': 'Queen',
  'card.cuttle-k': 'King',
};
