// Pairs of three-seat games that differ only in cards that nobody but seat 1 sees.

export interface Script {
  game: { ruleset: string; deal: string[]; options?: object };
  moves: [seat: number, move: object][];
  /** Moves with cards that seat 0 does not hold. It is waited for when they are tried. */
  refused: object[];
}

const run = (suit: string, from: number, count: number) =>
  Array.from({ length: count }, (_, index) => `${suit}:${from + index}`);
const pick = (card: string) => ({ type: 'pick', card });
const secret = (card: string) => ({ type: 'play', card, as: 'secret' });

function ninjan(hidden: string[]): Script {
  const piles = ['rock:-1', 'rock:-2', 'rock:-3'];
  return {
    game: {
      ruleset: 'ninjan',
      deal: [...piles, ...run('rock', 1, 9), 'scissors:10', ...hidden, ...run('scissors', 1, 9)],
    },
    moves: [
      [0, pick('rock:1')],
      [1, pick('scissors:10')],
      [2, pick('scissors:2')],
      [1, { type: 'place', pile: 0 }],
      [2, { type: 'place', pile: 0 }],
      [1, pick(hidden[0]!)],
      [2, pick('scissors:3')],
    ],
    refused: [pick('paper:2'), pick('scissors:-2'), pick('rock:10')],
  };
}

/** Seat 1 lays a trap in one game and a plain treasure in the other, and draws other cards. */
function ninjitsu(hand: string[], drawn: string[]): Script {
  const first = ['golden-acorn', 'shuriken', 'lantern', 'jade-mask'];
  const last = ['hidden-scroll', 'shuriken', 'lantern', 'jade-mask'];
  const deal = [...first, ...hand, ...last, 'acorn-hoard', 'soft-paws', 'typhoon', 'second-wind', ...drawn];
  return {
    game: { ruleset: 'ninjitsu', options: { firstSeat: 0 }, deal },
    moves: [
      [0, { type: 'draw' }],
      [1, secret(hand[0]!)],
      [2, { type: 'draw' }],
      [0, secret('golden-acorn')],
      [1, { type: 'draw' }],
      [2, secret('jade-mask')],
    ],
    refused: [secret('tripwire'), secret('caltrops'), secret('sleeping-dart')],
  };
}

/** Seat 1 reacts in one game, too late in the order to be played, and has no reaction in the other. */
function reactions(held: string, answer: object): Script {
  const deal = [...['2', '10', '10', '9'], ...[held, '3', '3', '4'], ...['5', '6', '6', '7']].map(
    (rank) => `cuttle-${rank}`,
  );
  return {
    game: { ruleset: 'ninjitsu', options: { firstSeat: 2, decks: ['cuttle'] }, deal },
    moves: [
      [2, { type: 'play', card: 'cuttle-5', as: 'action' }],
      [1, answer],
      [0, { type: 'react', card: 'cuttle-2' }],
      [1, { type: 'pass' }],
      [2, { type: 'pass' }],
    ],
    refused: [secret('cuttle-2'), secret('cuttle-k'), { type: 'react', card: 'cuttle-2' }],
  };
}

export const TWINS: { ruleset: string; scripts: [Script, Script] }[] = [
  {
    ruleset: 'ninjitsu with reactions',
    scripts: [reactions('2', { type: 'react', card: 'cuttle-2' }), reactions('k', { type: 'pass' })],
  },
  {
    ruleset: 'ninjan',
    scripts: [ninjan(run('paper', 1, 8)), ninjan([...run('scissors', -6, 6), 'rock:-5', 'rock:-6'])],
  },
  {
    ruleset: 'ninjitsu',
    scripts: [
      ninjitsu(['cursed-idol', 'tripwire', 'tripwire', 'exploding-tag'], ['flash-powder', 'flash-powder']),
      ninjitsu(
        ['golden-acorn', 'caltrops', 'shadow-clone', 'sleight-of-hand'],
        ['grappling-hook', 'lantern'],
      ),
    ],
  },
];
