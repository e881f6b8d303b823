// Writes the types of the messages' keys and parameters, from the English catalogue.
import { writeFileSync } from 'node:fs';
import { PARTS, readPart } from './catalogues.js';
import { usesIn } from './uses.js';

function typeOf({ kinds, choices }) {
  if (kinds.has('number') || kinds.has('date') || kinds.has('time')) return 'number';
  if (!kinds.has('select')) return 'Words';
  return choices.has('true') ? 'boolean' : 'Choice';
}

function lineOf([key, message]) {
  const fields = [...usesIn(message)].filter(([, { kinds }]) => !kinds.has('tag'));
  const type =
    fields.length > 0
      ? `{ ${fields.map(([name, use]) => `${name}: ${typeOf(use)}`).join('; ')} }`
      : 'undefined';
  return `  '${key}': ${type};\n`;
}

for (const part of PARTS) {
  const lines = Object.entries((await readPart(part)).en)
    .map(lineOf)
    .join('');
  const used = ['Choice', 'Words'].filter((name) => lines.includes(`: ${name}`));
  const text = `// Generated from catalogues/en/${part}.ts by \`npm run messages\`.
import type { ${used.join(', ')} } from '../text.js';

export interface ${part[0].toUpperCase()}${part.slice(1)}Parameters {
${lines}}
`;
  writeFileSync(new URL(`../../src/domain/messages/parameters/${part}.ts`, import.meta.url), text);
}
