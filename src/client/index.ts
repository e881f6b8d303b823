export { ApiError, unwrap } from './api-error.js';
export {
  type ClientOptions,
  type GameUpdate,
  MakimonoClient,
  type MyUpdate,
  type TurnUpdate,
  type WatchOptions,
} from './client.js';
export { hasEnded } from './game-ends.js';
export type { StreamOptions } from './live-messages.js';
export { randomHex } from './random-hex.js';
export type { RetryPolicy } from './retries.js';
export type { OpenWebSocket } from './shared-socket.js';
export type { components, operations, paths } from './schema.js';
export type * from './types.js';
