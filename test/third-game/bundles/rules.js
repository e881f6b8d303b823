import { first, second } from './schemas.js';

// A small game for tests. Everyone lays one or two cards face down, and the highest total scores.

const HAND = 4;
const deckOf = (values) => ({ cards: values.map((value) => ({ id: `card-${value}`, value, copies: 4 })) });
const PLAIN = deckOf([1, 2, 3, 4, 5]);
const TALL = deckOf([1, 3, 5, 7, 9]);

const total = (cards) => cards.reduce((sum, id) => sum + Number(id.at(-1)), 0);
const sees = (viewer, seat) => viewer === 'all' || viewer === seat;
const copy = (value) => JSON.parse(JSON.stringify(value));
const isAsked = (state, { left, hand, laid }) => !state.over && !left && hand.length > 0 && laid.length === 0;
const waitingFor = (state) => state.seats.flatMap((own, seat) => (isAsked(state, own) ? [seat] : []));
const unshuffled = ({ decks: [deck] }) => deck.cards.flatMap(({ id, copies }) => Array(copies).fill(id));

function bundlesIn(hand) {
  const all = hand.flatMap((card, index) => [[card], ...hand.slice(index + 1).map((other) => [card, other])]);
  return [...new Map(all.map((bundle) => [bundle.join(), bundle])).values()];
}

function evolve(state, { type, data }) {
  const own = state.seats[data.seat];
  if (type === 'CardsDealt') {
    for (const [seat, { cards }] of data.hands.entries()) {
      state.seats[seat].hand = [...cards];
      for (const card of cards) state.stock.splice(state.stock.indexOf(card), 1);
    }
  } else if (type === 'BundleLaid') {
    for (const card of data.cards) own.hand.splice(own.hand.indexOf(card), 1);
    Object.assign(own, { laid: [...data.cards], decided: own.decided + 1 });
  } else if (type === 'BundlesShown') {
    for (const seat of data.winners) state.seats[seat].score += data.points;
    for (const each of state.seats) if (!each.left) state.shown.push(...each.laid.splice(0));
  } else if (type === 'StakeRaised') {
    state.stake += data.points;
  } else {
    own.left = true;
  }
}

function advance(play) {
  const { state } = play;
  const staying = state.seats.flatMap(({ left }, seat) => (left ? [] : [seat]));
  if (waitingFor(state).length > 0) return null;
  const bundles = state.seats.map(({ left, laid }) => (left ? [] : [...laid]));
  const best = Math.max(...bundles.map(total));
  if (best > 0) {
    const winners = staying.filter((seat) => total(bundles[seat]) === best);
    play.emit({ type: 'BundlesShown', data: { bundles, winners, points: state.stake } });
    return advance(play);
  }
  const scores = [...new Set(staying.map((seat) => state.seats[seat].score))].sort((a, b) => b - a);
  return {
    reason: 'score',
    standings: scores.map((score) => staying.filter((seat) => state.seats[seat].score === score)),
  };
}

function redact({ type, data }, viewer) {
  const shown = (seat, { cards, ...rest }) => (sees(viewer, seat) ? { ...rest, cards } : rest);
  if (type === 'CardsDealt')
    return { type, data: { ...data, hands: data.hands.map((hand, seat) => shown(seat, hand)) } };
  return { type, data: type === 'BundleLaid' ? shown(data.seat, data) : data };
}

function redeal(original, viewer, chance) {
  const state = copy(original);
  const others = state.seats.filter((_own, seat) => !sees(viewer, seat));
  const hidden = [state.stock, ...others.flatMap(({ hand, laid }) => [hand, laid])];
  const { items } = chance.shuffle(hidden.flat());
  for (const cards of hidden) cards.splice(0, cards.length, ...items.splice(0, cards.length).sort());
  return state;
}

export const bundles = {
  id: 'bundles',
  version: 1,
  name: 'Bundles',
  designers: 'The tests',
  summary: 'Lay one or two cards face down. The highest total scores.',
  seats: { min: 2, max: 3 },
  schemas: first,
  decks: { schema: first.deck, shipped: new Map([['plain', PLAIN]]), named: ({ deck }) => [deck] },
  orders: null,
  facts: {
    cardsIn: ({ stock, shown, seats }) => [
      ...stock,
      ...shown,
      ...seats.flatMap(({ hand, laid }) => [...hand, ...laid]),
    ],
    shownBy: ({ type, data }, viewer) => (type === 'CardsDealt' ? data.hands[viewer] : data.bundles),
  },
  faults(setup) {
    const copies = (cards, card) => cards.filter((other) => other === card).length;
    const lacking = (setup.deal ?? []).filter(
      (card) => copies(setup.deal, card) > copies(unshuffled(setup), card),
    );
    return lacking.map((card) => ({ pointer: '/deal', detail: `The deck has too few of ${card}.` }));
  },
  cards: ({ decks: [deck] }) =>
    deck.cards.map(({ id, value, copies }) => ({
      ruleset: 'bundles',
      id,
      name: `${value}`,
      copies,
      text: `Counts ${value}.`,
    })),
  initial: (setup) => ({
    over: false,
    stake: setup.options.stake ?? 1,
    stock: unshuffled(setup),
    shown: [],
    seats: Array.from({ length: setup.seats }, () => ({
      hand: [],
      laid: [],
      score: 0,
      decided: 0,
      left: false,
    })),
  }),
  evolve,
  close: (state) => void (state.over = true),
  clone: copy,
  start(play, setup) {
    const { stream, items } = play.chance.shuffle(unshuffled(setup));
    for (const card of setup.deal ?? []) items.splice(items.indexOf(card), 1);
    items.unshift(...(setup.deal ?? []));
    const hands = play.state.seats.map(() => ({ size: HAND, cards: items.splice(0, HAND).sort() }));
    play.emit({ type: 'CardsDealt', data: { stream, hands } });
  },
  decide: (play, seat, { cards }) =>
    play.emit({ type: 'BundleLaid', data: { seat, size: cards.length, cards } }),
  leave: (play, seat) => play.emit({ type: 'HandDropped', data: { seat } }),
  advance,
  waitingFor,
  decisionsPut: (state, seat) => state.seats[seat].decided + Number(isAsked(state, state.seats[seat])),
  legalMoves: (state, seat) =>
    isAsked(state, state.seats[seat])
      ? bundlesIn(state.seats[seat].hand).map((cards) => ({ type: 'play', cards }))
      : [],
  scores: ({ seats }) => seats.map(({ score }) => score),
  view: ({ seats }, viewer) => ({
    ruleset: 'bundles',
    seats: seats.map(({ hand, laid, score }, seat) => ({
      size: hand.length,
      hand: sees(viewer, seat) ? [...hand] : null,
      laid: laid.length,
      score,
    })),
  }),
  prompt: () => ({ text: 'Lay a bundle.', card: null }),
  label: (_state, _seat, { cards, bet }) =>
    cards ? `Lay ${cards.join(' and ')}${bet ? ', and bet' : ''}` : 'Fold',
  redact,
  narrate: ({ type, data }, names) =>
    `${data.seat === undefined ? 'The table' : names.speech.text(names.seat(data.seat))}: ${type}.`,
  suggest: (_table, moves) =>
    moves.reduce((best, move) => (total(move.cards ?? []) > total(best.cards) ? move : best)),
  redeal,
};

/** A bundle can come with a bet, which raises the stake, and a seat can fold its whole hand. */
export const bundlesV2 = {
  ...bundles,
  version: 2,
  minMatchVersion: 2,
  seats: { min: 2, max: 4 },
  schemas: second,
  decks: {
    ...bundles.decks,
    schema: second.deck,
    shipped: new Map([...bundles.decks.shipped, ['tall', TALL]]),
  },
  legalMoves(state, seat) {
    const plays = bundles.legalMoves(state, seat);
    const bets = plays.map((move) => ({ ...move, bet: { points: 1 } }));
    return plays.length > 0 ? [...plays, ...bets, { type: 'fold' }] : [];
  },
  decide(play, seat, { cards = [...play.state.seats[seat].hand], bet }) {
    if (bet) play.emit({ type: 'StakeRaised', data: { seat, points: bet.points } });
    bundles.decide(play, seat, { cards });
  },
  view: (state, viewer) => ({ ...bundles.view(state, viewer), stake: state.stake }),
};
