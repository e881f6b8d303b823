import type { Catalogue } from '../../../src/domain/messages/text.js';
import { language } from '../platform/language.js';
import { addWords } from '../platform/words.js';

export { t } from '../platform/words.js';

const { workshop } = (await import(`../../../src/domain/messages/catalogues/${language}/workshop.ts`)) as {
  workshop: Catalogue;
};
addWords(workshop);
