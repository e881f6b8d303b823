// Generated from catalogues/en/records.ts by `npm run messages`.
import type {  } from '../text.js';

export interface RecordsParameters {
}
