import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Cause, Command } from '../match/commands.js';
import type { ChainEvent } from '../match/events.js';
import { fold } from '../match/evolve.js';
import { createMatch, execute, type Sealer } from '../match/execute.js';
import { Refusal } from '../match/refusal.js';
import { decisionNumber, type MatchState } from '../match/state.js';
import type { LegalMove } from '../match/view-schema.js';
import { say } from '../messages/message.js';
import { sealerOf } from '../record/chain.js';
import { portablePrimitives } from '../record/portable-primitives.js';
import type { Move } from '../rules/ruleset.js';
import { type LocalTerms, termsOf } from './local-terms.js';

const ID_PREFIX = '00000000-0000-8000-8000-';
const GAME_ID = `${ID_PREFIX}ffffffffffff`;
/** No time passes in a local game, so one that branches off a timed game never runs out of it. */
const NOW = 0;

export const localPlayerAt = (seat: number): string => ID_PREFIX + String(seat).padStart(12, '0');
export const seatOfLocalPlayer = (id: string): number => Number(id.slice(ID_PREFIX.length));

/** A game in memory, run by the server's own rules. It has no words, so a page can bring one language to it. */
export class LocalMatch {
  private constructor(
    readonly state: MatchState,
    readonly events: ChainEvent[],
    private readonly sealer: Sealer,
  ) {}

  /** Seats everyone and deals. Throws a `Refusal` if no game can be played on the terms. */
  static dealt(terms: LocalTerms): LocalMatch {
    const seed = terms.seed === undefined ? randomBytes(32) : utf8ToBytes(terms.seed);
    const sealer = sealerOf(portablePrimitives, GAME_ID, portablePrimitives.sha256(bytesToHex(seed)));
    const by = (seat: number) => ({ by: 'player', playerId: localPlayerAt(seat) }) as const;
    const command = { type: 'create', terms: termsOf(terms), entropy: '' } as const;
    const { state, events } = createMatch(GAME_ID, { ...by(0), command }, NOW, sealer);
    const match = new LocalMatch(state, events, sealer);
    for (let seat = 1; seat < terms.seats; seat++)
      match.run({ ...by(seat), command: { type: 'join', entropy: '', bot: null } });
    return match;
  }

  /** Goes on from the first events of a game, which must end with a command. Chance falls as it would have. */
  static branched(gameId: string, seed: string, events: readonly ChainEvent[]): LocalMatch {
    return new LocalMatch(fold(gameId, events), [...events], sealerOf(portablePrimitives, gameId, seed));
  }

  /** A `Refusal` is thrown before anything changes. */
  move(seat: number, given: Move | LegalMove): void {
    const sender = this.senderAt(seat);
    const {
      n = decisionNumber(this.state, seat),
      label,
      message,
      ...move
    }: Move & Partial<LegalMove> = given;
    const command: Command = { type: 'move', seat, n, move };
    this.run({ ...sender, command });
  }

  resign(seat: number): void {
    this.run({ ...this.senderAt(seat), command: { type: 'resign', seat } });
  }

  private senderAt(seat: number): Omit<Cause, 'command'> {
    const occupant = this.state.seats[seat];
    if (!occupant) throw new Refusal('seat-not-found', say('refusal.noSuchSeat', { seat }));
    return occupant.playerId === null ? { by: 'bot' } : { by: 'player', playerId: occupant.playerId };
  }

  private run(cause: Cause): void {
    this.events.push(...execute(this.state, cause, NOW, this.sealer));
  }
}
