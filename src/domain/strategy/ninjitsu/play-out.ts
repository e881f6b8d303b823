import { at } from '../../rules/lists.js';
import { advance } from '../../rules/ninjitsu/advance.js';
import { isWinning, scoreOf, targetOf } from '../../rules/ninjitsu/collection.js';
import { decide } from '../../rules/ninjitsu/decide.js';
import { legalMoves, waitingFor } from '../../rules/ninjitsu/legal-moves.js';
import type { NinjitsuMove } from '../../rules/ninjitsu/moves.js';
import { ninjitsuV2 } from '../../rules/ninjitsu/ninjitsu.js';
import { clone, hasLeft, seatsFrom, type State } from '../../rules/ninjitsu/state.js';
import type { NinjitsuPlay } from '../../rules/ninjitsu/types.js';
import { LocalPlay } from '../local-play.js';
import { Rng } from '../rng.js';
import { moveCasually } from './casual.js';
import { sightOf, type Intuition } from './intuition.js';
import type { Lore } from './lore.js';
import { Outlook } from './outlook.js';

/** A play-out is judged as the seat's next turn begins, or else by the scores after this much work, so that no deck can make it long. */
const HORIZON = 600;
const POINTS_OF_DOUBT = 12;

function canClaim(state: State, seat: number): boolean {
  return state.victory === 'claim' && isWinning(state, seat, scoreOf(state, seat));
}

function chanceByScores(state: State, me: number): number {
  const lead = (seat: number): number => Math.min(0, scoreOf(state, seat) - targetOf(state, seat));
  const odds = seatsFrom(state, me).map((seat) => Math.exp((lead(seat) - lead(me)) / POINTS_OF_DOUBT));
  return 1 / odds.reduce((sum, each) => sum + each);
}

/** Plays on through the real rules: the rivals as casual bots, and the seat by intuition, each on what it would know. */
export class PlayOuts {
  private readonly whims = new Rng(0);

  constructor(
    private readonly me: number,
    private readonly lore: Lore,
    private readonly intuition: Intuition,
  ) {}

  /** The seat's winning chances after the move. Moves that are tried with the same `luck` meet the same. */
  chanceAfter(world: State, move: NinjitsuMove, luck: number): number {
    const { me, lore, whims } = this;
    const state = clone(world);
    whims.reseed(luck);
    const play = new LocalPlay(ninjitsuV2, state, whims.chance());
    decide(play, me, move);
    for (let work = 0; ;) {
      const winners = advance(play)?.standings[0];
      if (winners !== undefined) return winners.includes(me) ? 1 / winners.length : 0;
      if (hasLeft(state, me)) return 0;
      const seat = at(waitingFor(state), 0);
      if (seat === me && state.question?.kind === 'turn' && !canClaim(state, me))
        return this.intuition.chanceIn(state, me, lore);
      if (work + play.eventCount > HORIZON) return chanceByScores(state, me);
      work += seat === me ? this.moveByIntuition(play) : moveCasually(play, seat, lore, whims);
    }
  }

  private moveByIntuition(play: NinjitsuPlay): number {
    const { me } = this;
    const moves = legalMoves(play.state, me);
    const outlook = moves.length > 1 ? new Outlook(play.state, me, this.lore) : null;
    const ratings = outlook ? this.intuition.rate(sightOf(outlook, moves)) : [0];
    const claim = canClaim(play.state, me) ? moves.find(({ type }) => type === 'claim') : undefined;
    decide(play, me, claim ?? at(moves, ratings.indexOf(Math.max(...ratings))));
    return (outlook?.work ?? 0) + moves.length;
  }
}
