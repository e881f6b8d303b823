import type { Schemas } from '../../../src/client/index.js';

export type { GameEvent, GameView, LegalMove, Schemas } from '../../../src/client/index.js';

export type Card = Schemas['Card'];
export type GameSummary = Schemas['GameSummary'];
export type Occupant = Schemas['Occupant'];
export type Replay = Schemas['Replay'];
export type Table = Schemas['Table'];
