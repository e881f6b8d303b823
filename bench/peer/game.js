import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { advance, deal, DECK, openPiles, place, SUITS, waitingFor } from './rules.js';

/** A move that runs on the server alone, since it works on secret state. `apply` says if it was legal. */
function serverMove(apply, { redact = false } = {}) {
  const move = ({ G, playerID, events }, choice) => {
    if (!apply(G, G.seats[playerID], choice)) return INVALID_MOVE;
    advance(G);
    events.setActivePlayers({ value: Object.fromEntries(waitingFor(G).map((seat) => [seat, G.stage])) });
  };
  return { move, client: false, redact };
}

function pick(_G, seat, card) {
  if (!seat.hand.includes(card)) return false;
  [seat.pick] = seat.hand.splice(seat.hand.indexOf(card), 1);
  return true;
}

function placeOn(G, seat, pile) {
  if (!openPiles(G, seat.pick).includes(pile)) return false;
  place(G, pile);
  return true;
}

function throwSuit(_G, seat, suit) {
  if (!SUITS.includes(suit)) return false;
  seat.thrown = suit;
  return true;
}

function playerView({ G, playerID }) {
  const hidden = ({ hand, pick, captured, score }) => ({
    handSize: hand.length,
    pick: G.stage === 'place' ? pick : null,
    captured,
    score,
  });
  return { ...G, seats: G.seats.map((seat, index) => (String(index) === playerID ? seat : hidden(seat))) };
}

/** Stages for the simultaneous moves, `playerView` for the secrets, and no undo history to store. */
export const ninjan = {
  name: 'ninjan',
  disableUndo: true,
  setup: ({ ctx, random }) => deal(random.Shuffle(DECK), ctx.numPlayers),
  turn: {
    activePlayers: { all: 'pick' },
    stages: {
      pick: { moves: { pick: serverMove(pick, { redact: true }) } },
      place: { moves: { place: serverMove(placeOn) } },
      throw: { moves: { throw: serverMove(throwSuit, { redact: true }) } },
    },
  },
  endIf: ({ G }) => (G.winners ? { winners: [...G.winners] } : undefined),
  playerView,
};
