// Generated from catalogues/en/service.ts by `npm run messages`.
import type { Words } from '../text.js';

export interface ServiceParameters {
  'input.unknownLanguage': { languages: Words };
  'input.trueOrFalse': undefined;
}
