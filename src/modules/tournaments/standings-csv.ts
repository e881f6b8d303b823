import { stringify } from 'csv-stringify/sync';
import type { ShownStanding } from './results.dto.js';

const COLUMNS = [
  'rank',
  'name',
  'points',
  'played',
  'wins',
  'byes',
  'buchholz',
  'sonnebornBerger',
  'out',
  'playerId',
];

/** What a spreadsheet would take for a number, a date or a truth value, even in quotes. */
const LOOKS_LIKE_A_VALUE =
  /^(?:[\p{N}\p{P}\p{S}\s]*\p{N}[\p{N}\p{P}\p{S}\se]*(?:[ap]m)?|true|false|(?:\d+[\s/-]*)?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s/-]*\d+)$/iu;
/** Where lists are parted by semicolons, what follows one would begin a cell. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+@-])/g;

function asText(name: string): string {
  const safe = name.replace(FORMULA_AFTER_SEMICOLON, ";'");
  return LOOKS_LIKE_A_VALUE.test(safe) ? `'${safe}` : safe;
}

/** The byte-order mark makes a spreadsheet read UTF-8. A leading apostrophe keeps a name from being computed. */
export function standingsCsv(standings: readonly ShownStanding[]): string {
  const rows = standings.map((standing) => ({ ...standing, name: asText(standing.name) }));
  return stringify(rows, {
    columns: COLUMNS,
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
  });
}
