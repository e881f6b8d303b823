import type { Cause } from '../../../src/domain/match/commands.js';
import type { ChainEvent } from '../../../src/domain/match/events.js';
import { createMatch, execute, type Sealer } from '../../../src/domain/match/execute.js';
import { movementsOf } from '../../../src/domain/match/movements.js';
import { namesOf } from '../../../src/domain/match/names.js';
import { seenEvent } from '../../../src/domain/match/redact.js';
import { Refusal } from '../../../src/domain/match/refusal.js';
import { cloneMatch, decisionNumber, type MatchState, rulesetOf } from '../../../src/domain/match/state.js';
import { viewOf } from '../../../src/domain/match/view.js';
import { ENGLISH } from '../../../src/domain/messages/english.js';
import { chanceFrom, type Chance } from '../../../src/domain/rules/chance.js';
import type { Move, Ruleset, Setup, Viewer } from '../../../src/domain/rules/ruleset.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import { GAME_ID, playerId, playerName, START_TIME, termsFor } from '../match.js';

const NO_HASH = '0'.repeat(64);

/** Hashes would tell twins apart, so there are none. */
function sealerFor(seed: string): Sealer {
  const wordsOf = (stream: number) => {
    const rng = new Rng(`${seed}/${stream}`);
    return () => rng.word();
  };
  return { commitment: NO_HASH, hash: () => NO_HASH, chance: (_, first) => chanceFrom(wordsOf, first) };
}

export const joining = (seat: number): Cause => ({
  by: 'player',
  playerId: playerId(seat),
  command: { type: 'join', entropy: '', bot: null },
});

export const resigning = (seat: number): Cause => ({
  by: 'player',
  playerId: playerId(seat),
  command: { type: 'resign', seat },
});

/** A match that can be forked, to see what would happen. */
export class Branch {
  private constructor(
    readonly state: MatchState,
    private readonly sealer: Sealer,
  ) {}

  /** A game that lacks only its last player. */
  static lobby(ruleset: Ruleset, setup: Setup, seed: string) {
    const sealer = sealerFor(seed);
    const terms = termsFor(ruleset.id, { ...setup, rulesVersion: ruleset.version });
    const cause: Cause = { ...joining(0), command: { type: 'create', terms, entropy: '' } };
    const { state, events } = createMatch(GAME_ID, cause, START_TIME, sealer);
    const branch = new Branch(state, sealer);
    for (let seat = 1; seat < setup.seats - 1; seat++) events.push(...branch.run(joining(seat)));
    return { branch, events };
  }

  fork(state = cloneMatch(this.state)) {
    return new Branch(state, this.sealer);
  }

  /** A fork in which two cards change places in the first shuffle. */
  forkSwapping(rng: Rng) {
    const swapping = (chance: Chance): Chance => ({
      below: (bound) => chance.below(bound),
      shuffle: (unshuffled) => {
        const { stream, items } = chance.shuffle(unshuffled);
        if (stream > 0 || items.length === 0) return { stream, items };
        // Squaring favours the top of the deck, where the hands come from.
        const [a, b] = [Math.floor(rng.fraction() ** 2 * items.length), rng.below(items.length)];
        return { stream, items: items.with(a, items[b]!).with(b, items[a]!) };
      },
    });
    const chance: Sealer['chance'] = (...use) => swapping(this.sealer.chance(...use));
    return new Branch(cloneMatch(this.state), { ...this.sealer, chance });
  }

  forkRedealing(viewer: Viewer, rng: Rng) {
    const state = cloneMatch(this.state);
    return this.fork({ ...state, position: rulesetOf(state).redeal(state.position!, viewer, rng.chance()) });
  }

  legalMoves(seat: number) {
    return rulesetOf(this.state).legalMoves(this.state.position!, seat);
  }

  moving(seat: number, move: Move): Cause {
    const n = decisionNumber(this.state, seat);
    return { by: 'player', playerId: playerId(seat), command: { type: 'move', seat, n, move } };
  }

  run(cause: Cause) {
    return execute(this.state, cause, START_TIME, this.sealer);
  }

  /** What the seat would be told if it tried the move, or null if the move would be made. */
  refusal(seat: number, move: Move) {
    try {
      this.run(this.moving(seat, move));
      return null;
    } catch (error) {
      if (error instanceof Refusal) return { code: error.code, detail: error.message };
      throw error;
    }
  }

  view(viewer: Viewer) {
    return viewOf(this.state, viewer, namesOf(this.state, playerName, ENGLISH));
  }

  seen(event: ChainEvent, viewer: Viewer) {
    const seen = seenEvent(this.state, event, viewer, namesOf(this.state, playerName, ENGLISH));
    return { ...seen, movements: movementsOf(this.state, event, viewer) };
  }
}
