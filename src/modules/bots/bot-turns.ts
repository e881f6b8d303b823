import { setImmediate as nextTurn } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import type { Cause } from '../../domain/match/commands.js';
import { botResignation, personIn } from '../../domain/match/deserted.js';
import { sameMove } from '../../domain/match/same-move.js';
import { decisionNumber, type MatchState, rulesetOf, waitingFor } from '../../domain/match/state.js';
import type { BotLevel } from '../../domain/match/terms.js';
import type { Move } from '../../domain/rules/ruleset.js';
import { Background } from '../../infra/platform/background.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { GameCommands } from '../games/game-commands.js';
import { submitAll } from '../games/submit-all.js';
import { BotShares } from './bot-shares.js';
import { MoveChooser } from './move-chooser.js';

interface Turn {
  readonly seat: number;
  readonly level: BotLevel;
  readonly n: number;
}

function openTurn(state: MatchState): Turn | null {
  if (!state.seats.some((seat) => seat?.bot)) return null;
  for (const seat of waitingFor(state)) {
    const level = state.seats[seat]?.bot;
    if (level) return { seat, level, n: decisionNumber(state, seat) };
  }
  return null;
}

/** Null if another instance has taken the turn meanwhile, or a seat's leaving has taken the move away. */
function causeFor(state: MatchState, { seat, n }: Turn, move: Move): Cause | null {
  if (state.position === null || decisionNumber(state, seat) !== n || !waitingFor(state).includes(seat))
    return null;
  const isLegal = rulesetOf(state)
    .legalMoves(state.position, seat)
    .some((legal) => sameMove(legal, move));
  return isLegal ? { by: 'bot', command: { type: 'move', seat, n, move } } : null;
}

/**
 * Takes the bots' turns. The instance whose commit opens a turn takes it at once. One that is left
 * lying, by a restart or a full queue, falls due in the database, where any instance finds it.
 */
@Injectable()
export class BotTurns {
  /** The latest known state of each game that is being played here. */
  private readonly attended = new Map<string, MatchState>();

  constructor(
    private readonly commands: GameCommands,
    private readonly chooser: MoveChooser,
    private readonly shares: BotShares,
    private readonly background: Background,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** Returns at once. It does nothing if no bot is waited for, or if this instance is at it already. */
  attend(state: MatchState): void {
    const known = this.attended.get(state.id);
    if (known) {
      if (state.version > known.version) this.attended.set(state.id, state);
    } else if (openTurn(state)) {
      this.attended.set(state.id, state);
      void this.playOn(state);
    }
  }

  private async playOn(first: MatchState): Promise<void> {
    const gameId = first.id;
    try {
      for (;;) {
        // Requests go first, the one that opened this turn among them.
        await nextTurn();
        const state = this.attended.get(gameId);
        const turn = state && this.background.serving ? openTurn(state) : null;
        if (!state || !turn) return;
        if (personIn(state) === null && !this.shares.admitAlone(state)) {
          await this.windUp(state);
          return;
        }
        const move = await this.chooser.choose(state, turn.seat, turn.level);
        if (!move) return;
        const after = await this.shares.inTurn(state, async () =>
          this.background.serving
            ? this.commands.submit(gameId, (game) => causeFor(game.state, turn, move))
            : null,
        );
        if (!after) return;
        if (after.state.version <= state.version) throw new Error('A bot chose a move that is not legal.');
        this.attend(after.state);
      }
    } catch (error) {
      if (this.background.serving) this.log.warn({ gameId, error }, 'bot turn put off');
    } finally {
      this.attended.delete(gameId);
      this.shares.release(first);
    }
  }

  private windUp(state: MatchState): Promise<void> {
    return this.shares.inTurn(state, async () => {
      if (this.background.serving)
        await submitAll(this.commands, state.id, (game) => botResignation(game.state));
    });
  }
}
