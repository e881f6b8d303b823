import { waitingFor } from '../../../src/domain/match/state.js';
import { range } from '../../../src/domain/rules/lists.js';
import { moveIn } from '../../../src/domain/strategy/decisions.js';
import { Reviewer } from '../../../src/domain/strategy/review.js';
import { GAME_ID, termsFor, TestMatch } from '../../support/match.js';
import { deckOf } from '../../support/ninjitsu.js';

function reviewOf({ events }: TestMatch, effort: number) {
  const reviewer = new Reviewer(GAME_ID, events.filter(moveIn).length, effort);
  for (const event of events) reviewer.add(event);
  return reviewer.review;
}

/** Seat 0 has 20 points face up and a card that would win. Seat 1 holds the given cards, and only draws. */
function missedWin(rivalHand: string[]) {
  const deal = [
    'golden-acorn',
    'golden-acorn',
    'golden-acorn',
    'typhoon',
    ...rivalHand,
    ...Array(3).fill('hidden-scroll'),
    'jade-mask',
  ];
  const match = TestMatch.started(termsFor('ninjitsu', { deal, options: { firstSeat: 0 } }));
  for (let turn = 0; turn < 2; turn++) {
    match.move(0, { type: 'play', card: 'golden-acorn', as: 'treasure' } as never);
    match.move(1, { type: 'draw' });
  }
  const blunder = match.move(0, { type: 'play', card: 'typhoon', as: 'action' } as never)[0]!.seq;
  match.resign(0);
  return { blunder, review: reviewOf(match, 0.5) };
}

describe('a review', () => {
  const { blunder, review } = missedWin(['caltrops', 'caltrops', 'caltrops', 'tripwire']);

  it('marks the move that threw the game away, and shows a better one', () => {
    const { chance, preferred, cost } = review.decisions.find(({ seq }) => seq === blunder)!;

    expect(review.costliest).toContain(blunder);
    expect(JSON.stringify(preferred.label)).not.toMatch(/typhoon/i);
    expect(cost).toBeGreaterThan(0.15);
    expect(cost).toBeCloseTo(preferred.chance - chance);
  });

  it('judges a seat by what it knew, not by the cards that its rival really held', () => {
    const twin = missedWin(['shuriken', 'shuriken', 'grappling-hook', 'grappling-hook']).review;
    const ofSeat = ({ decisions }: typeof review, own: number) =>
      decisions.filter(({ seat }) => seat === own);

    expect(ofSeat(twin, 0)).toStrictEqual(ofSeat(review, 0));
    expect(ofSeat(twin, 1)).not.toStrictEqual(ofSeat(review, 1));
  });

  it('lists at most three costly moves a seat, dearest first', () => {
    const match = TestMatch.started(termsFor('ninjan'));
    while (match.state.status === 'running') match.move(waitingFor(match.state)[0]!);

    const { decisions, costliest } = reviewOf(match, 0.1);

    const listed = costliest.map((seq) => decisions.find((decision) => decision.seq === seq)!);
    expect(listed).toStrictEqual(listed.toSorted((a, b) => b.cost - a.cost));
    expect(Math.max(...range(2).map((own) => listed.filter(({ seat }) => seat === own).length))).toBe(3);
  });

  it('judges the last 1,000 decisions of a game that loops', () => {
    const loop = {
      copies: 20,
      action: [
        { do: 'take', cards: 'discards' },
        { do: 'play', count: 10 },
      ],
    };
    const terms = termsFor('ninjitsu', { decks: [deckOf({ loop })] });
    const match = TestMatch.started(terms);
    const seqs = range(1005).map(() => {
      const seat = waitingFor(match.state)[0]!;
      const moves = match.legalMoves(seat);
      return match.move(
        seat,
        moves.find((move) => 'as' in move && move.as === 'action'),
      )[0]!.seq;
    });

    const { decisions } = reviewOf(match, 0.01);

    expect(decisions.map(({ seq }) => seq)).toStrictEqual(seqs.slice(5));
  });
});
