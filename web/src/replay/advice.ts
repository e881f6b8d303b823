import type { LegalMove, Replay, Schemas } from '../api/types.js';
import { percent } from '../platform/numbers.js';
import { t } from '../platform/words.js';
import type { GameKind } from '../table/kind.js';
import type { Mark } from '../table/piece-mark.js';
import { nameOf } from '../table/seat.js';

export type Review = Schemas['Review'];
export type Decision = Schemas['ReviewedDecision'];

/** A decision is judged from its own seat's cards, so other eyes may see nothing of it: not even its cost. */
export function seenReview(review: Review, { as, you }: Replay): Review {
  const decisions = review.decisions.filter(({ seat }) => as === 'all' || seat === you);
  const costliest = review.costliest.filter((seq) => decisions.some((decision) => decision.seq === seq));
  return { ...review, decisions, costliest };
}

export function costlyMoves(review: Review | undefined): Decision[] {
  return review?.decisions.filter(({ seq }) => review.costliest.includes(seq)) ?? [];
}

/** The event after which the decision was open. */
export const positionBefore = ({ seq }: Decision): number => seq - 1;

export function criticism({ seat, label, chance, preferred }: Decision, replay: Replay): string {
  return t('web.replay.criticism', {
    player: nameOf(replay, seat),
    move: label,
    chance: percent(chance),
    better: preferred.label,
    betterChance: percent(preferred.chance),
  });
}

/** The move that was made, and the better one. */
export function movesCompared(decision: Decision): [played: LegalMove, better: LegalMove] {
  const legal = ({ move, label }: Decision['preferred']): LegalMove => ({ ...move, label, n: decision.seq });
  return [legal(decision), legal(decision.preferred)];
}

export function marksOf(decision: Decision, kind: GameKind): Mark[] {
  const [played, better] = movesCompared(decision);
  const mark = (move: LegalMove, as: Mark['kind']): Mark[] => {
    const piece = move.type === 'draw' ? 'deck' : kind.pieceOf(move);
    return piece === null ? [] : [{ piece, kind: as, text: t(`web.replay.mark.${as}`) }];
  };
  return [...mark(played, 'played'), ...mark(better, 'better')];
}
