import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../domain/time.js';

export const ACCESS_TOKEN_MS = HOUR_MS;
/** Counted from its last use. A game by post can leave a player alone for weeks. */
export const REFRESH_TOKEN_MS = 90 * DAY_MS;
/** From the player's agreeing until the app fetches its tokens. */
export const CODE_MS = 5 * MINUTE_MS;
/** From a device's asking until the player answers. */
export const USER_CODE_MS = 10 * MINUTE_MS;
