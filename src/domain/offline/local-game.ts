import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Command } from '../match/commands.js';
import type { SeenEvent } from '../match/event-schema.js';
import type { ChainEvent } from '../match/events.js';
import { createMatch, execute, type Sealer } from '../match/execute.js';
import { cardsOf, type MatchNames, namesOf } from '../match/names.js';
import { seenEvent } from '../match/redact.js';
import { Refusal } from '../match/refusal.js';
import { decisionNumber, type MatchState, waitingFor } from '../match/state.js';
import type { LegalMove, View } from '../match/view-schema.js';
import { viewOf } from '../match/view.js';
import { ENGLISH } from '../messages/english.js';
import { say } from '../messages/message.js';
import { sealerOf } from '../record/chain.js';
import { portablePrimitives } from '../record/portable-primitives.js';
import type { CardInfo, Move, Viewer } from '../rules/ruleset.js';
import { type LocalTerms, termsOf } from './local-terms.js';

const ID_PREFIX = '00000000-0000-8000-8000-';
const GAME_ID = `${ID_PREFIX}ffffffffffff`;
/** A local game has no clock: everything in it happens at this time. */
const NOW = 0;

const playerAt = (seat: number): string => ID_PREFIX + String(seat).padStart(12, '0');

/** A whole game in memory, run by the server's own rules. Its views and events are those of the API. */
export class LocalGame {
  private readonly sealer: Sealer;
  private readonly state: MatchState;
  private readonly log: ChainEvent[];
  private readonly names: MatchNames;

  /** Seats everyone and deals. Throws a `Refusal` if no game can be played on the terms. */
  constructor(terms: LocalTerms) {
    const seed = terms.seed === undefined ? randomBytes(32) : utf8ToBytes(terms.seed);
    this.sealer = sealerOf(portablePrimitives, GAME_ID, portablePrimitives.sha256(bytesToHex(seed)));
    const command = { type: 'create', terms: termsOf(terms), entropy: '' } as const;
    const created = createMatch(GAME_ID, { by: 'player', playerId: playerAt(0), command }, NOW, this.sealer);
    this.state = created.state;
    this.log = created.events;
    this.names = namesOf(
      this.state,
      (id) => say('name.seat', { seat: Number(id.slice(ID_PREFIX.length)) }),
      ENGLISH,
    );
    for (let seat = 1; seat < terms.seats; seat++) this.run(seat, { type: 'join', entropy: '', bot: null });
  }

  /** The seats that must decide. It is empty once the game is over. */
  get waitingFor(): number[] {
    return waitingFor(this.state);
  }

  cards(): CardInfo[] {
    return cardsOf(this.state.terms, ENGLISH);
  }

  view(viewer: Viewer = 'spectator'): View {
    return viewOf(this.state, viewer, this.names);
  }

  events(viewer: Viewer = 'spectator', after = 0): SeenEvent[] {
    return this.log.slice(after).map((event) => seenEvent(this.state, event, viewer, this.names));
  }

  /** Returns the seat's view after the move. A `Refusal` is thrown before anything changes. */
  move(seat: number, given: Move | LegalMove): View {
    this.requireSeat(seat);
    const {
      n = decisionNumber(this.state, seat),
      label,
      message,
      ...move
    }: Move & Partial<LegalMove> = given;
    this.run(seat, { type: 'move', seat, n, move });
    return this.view(seat);
  }

  resign(seat: number): View {
    this.requireSeat(seat);
    this.run(seat, { type: 'resign', seat });
    return this.view(seat);
  }

  private requireSeat(seat: number): void {
    if (!this.state.seats[seat]) throw new Refusal('seat-not-found', say('refusal.noSuchSeat', { seat }));
  }

  private run(seat: number, command: Command): void {
    this.log.push(
      ...execute(this.state, { by: 'player', playerId: playerAt(seat), command }, NOW, this.sealer),
    );
  }
}
