import type { ComponentType } from 'react';
import type { Card, GameEvent, GameView, LegalMove, Occupant, Schemas, Table } from '../api/types.js';

/** One moment of a game, live or replayed. */
export interface Scene<Shown extends Table = Table> {
  readonly table: Shown;
  /** A replay's seats have no clocks. */
  readonly seats: readonly (Occupant & Partial<Schemas['Seat']>)[];
  readonly you: number | null;
  readonly waitingFor: readonly number[];
  readonly winners: readonly number[];
  readonly cards: readonly Card[];
  /** What led here and is still news, oldest first. */
  readonly recent: readonly GameEvent[];
  /** All events so far as this viewer was told them, with their `movements`. */
  readonly past?: readonly GameEvent[];
}

export type GameOptions = Schemas['NinjitsuOptions'];

export interface OptionsProps {
  options: GameOptions;
  onChange: (options: GameOptions) => void;
  /** For a tournament, which says by itself who begins. */
  isPaired?: boolean;
}

export interface OrdersProps {
  view: GameView;
  cards: readonly Card[];
  onView: (view: GameView) => Promise<void>;
}

/** How one game is drawn. None of it decides what is legal. */
export interface GameKind<Shown extends Table = Table> {
  readonly id: Shown['ruleset'];
  /** The versions of the rules that it can draw. */
  readonly rulesVersions: readonly number[];
  readonly name: string;
  readonly pitch: string;
  readonly Cover: ComponentType;
  readonly Board: ComponentType<{ scene: Scene<Shown> }>;
  /** Stays in sight with the prompt: alarms, and the selected card. */
  readonly Notes?: ComponentType<{ scene: Scene<Shown> }>;
  /** What the viewer has seen of hidden cards, and could still know. */
  readonly Memory?: ComponentType<{ scene: Scene<Shown> }>;
  readonly Rules: ComponentType<{ cards: readonly Card[] }>;
  readonly Options?: ComponentType<OptionsProps>;
  /** Rows for the list of a game's terms. */
  readonly Terms?: ComponentType<{ options: GameOptions; cards: readonly Card[]; isPaired?: boolean }>;
  readonly Orders?: ComponentType<OrdersProps>;
  /** How long the live table dwells on each kind of event, in ms. It passes over the others. */
  readonly dwell: Partial<Record<GameEvent['type'], number>>;
  /** Bookkeeping, which the story leaves out. */
  readonly minor: readonly GameEvent['type'][];
  /** Bookkeeping that is told all the same, since it says why nothing happened. */
  readonly cameToNothing?: (event: GameEvent) => boolean;
  /** The rule behind an event. */
  readonly reasonFor?: (event: GameEvent) => string | undefined;
  /** What a move would cost that cannot be meant. With it, the table asks first. */
  readonly warningOf?: (move: LegalMove, scene: Scene<Shown>) => string | undefined;
  /** Whether a move can be begun while the table is still catching up. It must take two presses. */
  readonly isOfferedEarly?: (move: LegalMove) => boolean;
  /** The piece of the board that offers this move. Without one, the move is a button by the prompt. */
  readonly pieceOf: (move: LegalMove) => string | null;
  /** Whether a move that a piece offers is a button by the prompt as well. */
  readonly isAlsoButton?: (move: LegalMove) => boolean;
  readonly progress: (table: Shown) => string;
  readonly scores: (table: Shown) => number[];
}
