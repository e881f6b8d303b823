import type { components } from './schema.js';

/** Every named schema of the OpenAPI file. */
export type Schemas = components['schemas'];

export type GameView = Schemas['GameView'];
export type GameEvent = Schemas['GameEvent'];
export type LegalMove = Schemas['LegalMove'];
export type Move = Schemas['Move'];
export type Problem = Schemas['Problem'];
