import type { Text } from '../messages/message.js';
import type { CardInfo } from '../rules/ruleset.js';
import type { Shape } from './art/shapes.js';
import type { Pen } from './pen.js';

export interface Laid {
  /** Null for a card that the viewer has not seen. */
  readonly id: string | null;
  /** It lies face down, though this viewer may know it. */
  readonly isFaceDown?: boolean;
  /** A few characters, shown on the card. */
  readonly mark?: Text;
  /** What a text calls it, if more than its name. */
  readonly caption?: (name: Text) => Text;
}

export interface Zone {
  readonly label: Text;
  /** Bottom first. */
  readonly cards: readonly Laid[];
  /** Its card stands for many, and its label says all. */
  readonly isHeap?: boolean;
  /** Its cards cover each other, so that the top one is plain to a reader in either direction. */
  readonly isStack?: boolean;
  /** Its cards are out of play, and are drawn smaller. */
  readonly isAside?: boolean;
}

export interface SeatLayout {
  readonly score: Text;
  readonly notes: readonly Text[];
  readonly hand: readonly string[] | null;
  readonly handSize: number;
  readonly zones: readonly Zone[];
}

export interface TableLayout {
  /** How far the game has come. */
  readonly stage: Text;
  readonly middle: readonly Zone[];
  readonly seats: readonly SeatLayout[];
}

/** How one game is shown. It is given a view's table and never the state, so it has nothing to leak. */
export interface Artist<Table = object, Card = CardInfo> {
  layOut(table: Table): TableLayout;
  /** Each face fills the box `CARD`. */
  smallFace(card: Card, pen: Pen): Shape[];
  /** For a game whose cards have text to read. */
  fullFace?(card: Card, pen: Pen): Shape[];
  tinyFace?(card: Card, pen: Pen): Shape[];
}
