export const guide = {
  'web.guide.title': 'Learn {game}',
  'web.guide.pupil': 'Pupil',
  'web.guide.teacher': 'Sensei',
  'web.guide.next': 'Got it',
  'web.guide.playForReal': 'Play a real game',
  'web.guide.again': 'Start again',
  'web.guide.ninjan.aim':
    'Three piles lie on the table, each with its worth above it. Capture piles: whoever has the most points after nine rounds wins.',
  'web.guide.ninjan.suits':
    'Every card has a suit. Rock beats scissors, scissors beat paper, and paper beats rock, as the row under the piles shows.',
  'web.guide.ninjan.pickRock':
    'A card captures a pile by beating its top card. Rock beats the scissors 6, so press your glowing rock 8, and then “Pick”.',
  'web.guide.ninjan.order':
    'Everyone picks in secret, and then the cards are turned up. The highest goes first: your 8, before Sensei’s 2.',
  'web.guide.ninjan.captured':
    'You capture the pile, for 6 points. Your own card scores nothing: it stays there, as the new pile.',
  'web.guide.ninjan.recaptured':
    'So it can be captured too. Sensei’s paper 2 takes your rock 8! Only the suit decides a capture, never the number.',
  'web.guide.ninjan.pickScissors':
    'Two piles now have paper on top, and scissors beat paper. Pick your scissors 5.',
  'web.guide.ninjan.choosePile':
    'Your card beats two piles, so you choose one. Press the pile worth +2: the dark card would cost you 4 points.',
  'web.guide.ninjan.mustCapture':
    'A card that can capture must do so. Sensei’s scissors beat only the −4, so Sensei loses 4 points.',
  'web.guide.ninjan.pickIdle':
    'No pile has paper on top now, so scissors can capture nothing. Pick your scissors 9, and see what happens.',
  'web.guide.ninjan.stack':
    'A card that beats nothing is stacked on any pile you like. Press the pile worth +5.',
  'web.guide.ninjan.stacked':
    'The pile is now worth 14 to whoever captures it. Only its top card has to be beaten.',
  'web.guide.ninjan.pickForPrize': 'Go for those 14 points before Sensei does. Pick your rock 4.',
  'web.guide.ninjan.equalCards':
    'Two fours! Of equal cards, the one whose suit beats the other goes first. Rock beats scissors, so that is you.',
  'web.guide.ninjan.takePrize': 'Press the pile worth +14 to capture it.',
  'web.guide.ninjan.onYourOwn':
    'Now play the last five rounds as you like. A high card goes first, but is left behind as a prize. A dark one is left as a trap.',
  'web.guide.ninjan.lastRound':
    'The last card picks itself, as does any move that leaves no choice. Whatever stays in the piles scores for nobody.',
  'web.guide.ninjan.tiebreak': 'The scores are level! A throw of rock, paper, scissors settles it.',
  'web.guide.ninjan.farewell':
    'Now you know Ninjan. It is the same with up to five players, but the piles change more before your card is placed.',
  'web.guide.ninjitsu.aim':
    'Lay cards in front of you to collect their points. You win when your turn starts and you have 21 or more.',
  'web.guide.ninjitsu.turn':
    'On each turn you do just one thing: play a card, draw two cards, or steal. Press any card at any time to read it.',
  'web.guide.ninjitsu.playTreasure':
    'A card that is played face up is a treasure. Press your glowing Golden Acorn, worth 10, and then “Treasure”.',
  'web.guide.ninjitsu.secret':
    'Sensei plays a card face down, as a secret. Its points count too, but you cannot see them: hence the “+?” in the score.',
  'web.guide.ninjitsu.steal':
    'You may spend a turn stealing a secret, but not a treasure. Press Sensei’s face-down card (“#2” is its slot, not its worth), and then “Steal”.',
  'web.guide.ninjitsu.stolen':
    'A stolen secret is turned up, and becomes your treasure. The Lantern’s 6 points bring you to 16.',
  'web.guide.ninjitsu.answer': 'Sensei holds a Golden Acorn too, and plays it as a treasure, for 10 points.',
  'web.guide.ninjitsu.layTrap':
    'Any card can be a secret, even a trap, which harms only whoever steals it. Your Cursed Idol is one. Press it, and then “Secret”.',
  'web.guide.ninjitsu.notYet':
    'That makes 24, but you have not won yet. You must still have 21 when your next turn starts, so Sensei has a turn to stop you.',
  'web.guide.ninjitsu.trap':
    'Sensei steals your secret and keeps its 8 points, but its trap strikes the thief.',
  'web.guide.ninjitsu.victim': 'A trap’s text speaks to the thief. “The victim” is whoever was robbed.',
  'web.guide.ninjitsu.draw':
    'Your hand is running low, and it never refills by itself. Press the deck to spend this turn drawing two cards.',
  'web.guide.ninjitsu.skipped': 'The trap makes Sensei miss this turn, so it is yours again.',
  'web.guide.ninjitsu.playAction':
    'Sensei’s 18 is too close. A card in your hand that has an action can be discarded for it, and scores nothing. Press Shuriken, and then “Action”.',
  'web.guide.ninjitsu.aimAction':
    'Actions can reach even treasures. Press Sensei’s card worth 10, and then “Choose”.',
  'web.guide.ninjitsu.chest':
    'Sensei loses the 10, and plays a 7. The chest in its corner is an ability that works while it lies face up: Sensei will draw three cards, not two.',
  'web.guide.ninjitsu.playKey':
    'A key changes a card’s worth while it is a secret. Hidden Scroll is 3 face up, but 4 face down. Press it, and then “Secret”.',
  'web.guide.ninjitsu.finish':
    'Sensei draws three cards. You have 20. Go far enough past 21 that no theft can stop you: play Jade Mask as a treasure.',
  'web.guide.ninjitsu.tooLittle':
    'Sensei steals the scroll, but you still have 25, and your turn is about to start.',
  'web.guide.ninjitsu.farewell':
    'Now you know Ninjitsu: treasures, secrets, thefts, traps, actions, keys and chests. Every other card says what it does. With five players, 17 points are enough.',
};
