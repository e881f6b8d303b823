// Ninjan for boardgame.io, on its mutable `G`. As in Makimono, a seat with one legal move is not asked.

export const SUITS = ['rock', 'scissors', 'paper'];
const VALUES = [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const HAND_SIZE = 9;
const MAX_BOUTS = 10;

export const DECK = SUITS.flatMap((suit) => VALUES.map((value) => `${suit}:${value}`));

const suitOf = (card) => card.slice(0, card.indexOf(':'));
const valueOf = (card) => Number(card.slice(card.indexOf(':') + 1));
const beats = (suit, other) => SUITS[(SUITS.indexOf(suit) + 1) % 3] === other;

export function deal(deck, seatCount) {
  const seats = Array.from({ length: seatCount }, (_, seat) => ({
    hand: deck.slice(3 + seat * HAND_SIZE, 3 + (seat + 1) * HAND_SIZE),
    pick: null,
    thrown: null,
    captured: [],
    score: 0,
  }));
  const piles = deck.slice(0, 3).map((card) => [card]);
  return { stage: 'pick', piles, seats, order: [], tied: [], bouts: 0, winners: null };
}

export function openPiles({ piles }, card) {
  const beaten = [0, 1, 2].filter((pile) => beats(suitOf(card), suitOf(piles[pile].at(-1))));
  return beaten.length > 0 ? beaten : [0, 1, 2];
}

export function place(G, pile) {
  const seat = G.seats[G.order.shift()];
  if (beats(suitOf(seat.pick), suitOf(G.piles[pile].at(-1)))) {
    for (const card of G.piles[pile].splice(0)) {
      seat.captured.push(card);
      seat.score += valueOf(card);
    }
  }
  G.piles[pile].push(seat.pick);
  seat.pick = null;
}

export function waitingFor(G) {
  if (G.stage === 'place') return G.order.slice(0, 1);
  if (G.stage === 'throw') return G.tied.filter((seat) => G.seats[seat].thrown === null);
  return G.stage === 'pick' ? G.seats.flatMap(({ pick }, seat) => (pick === null ? seat : [])) : [];
}

function reveal(G) {
  const picks = G.seats.map(({ pick }) => pick);
  const suitOrder = (a, b) => {
    if (picks.filter((card) => valueOf(card) === valueOf(a)).length === 2) {
      return beats(suitOf(a), suitOf(b)) ? -1 : 1;
    }
    return SUITS.indexOf(suitOf(a)) - SUITS.indexOf(suitOf(b));
  };
  const sorted = picks.toSorted((a, b) => valueOf(b) - valueOf(a) || suitOrder(a, b));
  G.order = sorted.map((card) => picks.indexOf(card));
  G.stage = 'place';
}

function contest(G, tied) {
  G.tied = tied;
  G.stage = tied.length === 1 || G.bouts === MAX_BOUTS ? 'over' : 'throw';
  if (G.stage === 'over') G.winners = [...tied];
}

function endRound(G) {
  const cardsLeft = G.seats[0].hand.length;
  if (cardsLeft === 1) for (const seat of G.seats) seat.pick = seat.hand.pop();
  G.stage = 'pick';
  if (cardsLeft > 0) return;
  const best = Math.max(...G.seats.map(({ score }) => score));
  contest(
    G,
    G.seats.flatMap(({ score }, seat) => (score === best ? seat : [])),
  );
}

function endBout(G) {
  const shown = [...new Set(G.tied.map((seat) => G.seats[seat].thrown))];
  const beaten = shown.length === 2 ? shown[beats(shown[0], shown[1]) ? 1 : 0] : null;
  const stillIn = G.tied.filter((seat) => G.seats[seat].thrown !== beaten);
  for (const seat of G.seats) seat.thrown = null;
  G.bouts++;
  contest(G, stillIn);
}

/** Goes on until a seat has a choice, or the game is over. */
export function advance(G) {
  while (G.stage !== 'over') {
    const [next] = waitingFor(G);
    if (next === undefined) {
      ({ pick: reveal, place: endRound, throw: endBout })[G.stage](G);
      continue;
    }
    const piles = G.stage === 'place' ? openPiles(G, G.seats[next].pick) : [];
    if (piles.length !== 1) return;
    place(G, piles[0]);
  }
}
