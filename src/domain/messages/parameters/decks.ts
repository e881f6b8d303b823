// Generated from catalogues/en/decks.ts by `npm run messages`.
import type {  } from '../text.js';

export interface DecksParameters {
}
