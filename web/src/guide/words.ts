import type { Catalogue } from '../../../src/domain/messages/text.js';
import { language } from '../platform/language.js';
import { addWords } from '../platform/words.js';

export { t } from '../platform/words.js';

// The lessons are long, and only their page loads them.
const { guide } = (await import(`../../../src/domain/messages/catalogues/${language}/guide.ts`)) as {
  guide: Catalogue;
};
addWords(guide);
