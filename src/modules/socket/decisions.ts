import { sameMove } from '../../domain/match/same-move.js';
import { decisionNumber, hasEnded, rulesetOf } from '../../domain/match/state.js';
import type { Move, Viewer } from '../../domain/rules/ruleset.js';
import type { UpdateTexts } from '../streams/update-texts.js';

interface Decision {
  readonly n: number;
  readonly moves: readonly Move[];
  /** The version at which it was last seen open. */
  readonly version: number;
}

/** Tells when a follower needs a view. It goes by that follower's own legal moves, so it gives nothing away. */
export class Decisions {
  private last: Decision | undefined;

  /** A decision that the follower has answered calls for no view. One that is taken from it does. */
  callForView({ game: { state }, waitingFor }: UpdateTexts, viewer: Viewer): boolean {
    const { last } = this;
    this.last = undefined;
    if (hasEnded(state)) return true;
    if (typeof viewer !== 'number' || !state.position) return false;
    if (!waitingFor.includes(viewer)) {
      return last !== undefined && (state.seats[viewer]?.lastMoveSeq ?? 0) <= last.version;
    }
    const [n, moves] = [decisionNumber(state, viewer), rulesetOf(state).legalMoves(state.position, viewer)];
    this.last = { n, moves, version: state.version };
    if (last?.n !== n || last.moves.length !== moves.length) return true;
    return last.moves.some((move, index) => !sameMove(move, moves[index] as Move));
  }
}
