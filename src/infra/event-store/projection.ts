import { Injectable } from '@nestjs/common';
import type { ChainEvent } from '../../domain/match/events.js';
import type { MatchState } from '../../domain/match/state.js';
import type { Tables } from '../database/database.js';

interface Subscription {
  /** What `makimono rebuild` calls it, and what its progress is stored under. */
  readonly name: string;
  /** The types of event that concern it. Any other event costs it nothing. */
  readonly wants: 'all' | readonly string[];
}

/**
 * Rows that are written by the statement that appends the events, so they are never behind. They are
 * a function of one game's state: applying and resetting both replace that game's rows.
 */
export interface InlineProjection<
  Row extends { game_id: string } = { game_id: string },
> extends Subscription {
  readonly kind: 'inline';
  readonly table: string;
  /** The columns that follow `game_id` in the key. With none, every game has exactly one row. */
  readonly key: readonly string[];
  /** The other columns. */
  readonly columns: readonly string[];
  rowsOf(state: MatchState): Row[];
}

/** A game as it is now, and the wanted events that the projection has not been given before. */
export interface GameChange {
  readonly state: MatchState;
  /** In order. It is empty if the game is only being looked at again. */
  readonly events: readonly ChainEvent[];
}

/** Work that follows the commit, for which the append leaves a durable note. */
interface Background extends Subscription {
  readonly kind: 'background';
  /** How long a game must stand still first, so that a burst of moves is one piece of work. */
  readonly settleMs?: number;
  /** False for a game that can never matter to it, whose events then leave no note. */
  concerns?(state: MatchState): boolean;
  /** Called when a transaction of its work has committed. */
  applied?(): void;
  /** Deletes all that it wrote. If its effects cannot be undone it has none, and no event is ever given twice. */
  reset?(tables: Tables): Promise<void>;
}

/** It is given the wanted events exactly once, one game at a time over all instances. */
export interface GameProjection extends Background {
  /** Which of these games matter to it now. The new events of the others are passed over unread. */
  select?(gameIds: readonly string[]): Promise<ReadonlySet<string>>;
  /** Runs in the transaction that notes the events as applied. It may use nothing but `tables`. */
  apply(tables: Tables, change: GameChange): Promise<void>;
}

/** It is given a page of games and none of their events, which costs far less. A game may come twice. */
export interface PageProjection extends Background {
  /** One page at a time over all instances. It may use nothing but `tables`. */
  applyPage(tables: Tables, gameIds: readonly string[]): Promise<void>;
}

export type BackgroundProjection = GameProjection | PageProjection;

export type Projection = InlineProjection | BackgroundProjection;

export function wantsAny({ wants }: Projection, events: readonly ChainEvent[]): boolean {
  return wants === 'all' ? events.length > 0 : events.some((event) => wants.includes(event.type));
}

/** The projections of this service. One that is new catches up on the stored games by itself. */
@Injectable()
export class Projections {
  readonly all: Projection[] = [];
  readonly inline: InlineProjection[] = [];
  readonly background: BackgroundProjection[] = [];

  add(projection: Projection): void {
    if (this.all.some(({ name }) => name === projection.name)) {
      throw new Error(`Two projections are called ${projection.name}.`);
    }
    this.all.push(projection);
    if (projection.kind === 'inline') this.inline.push(projection);
    else this.background.push(projection);
  }
}
