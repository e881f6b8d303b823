// Generated from catalogues/en/web.ts by `npm run messages`.
import type {  } from '../text.js';

export interface WebParameters {
}
