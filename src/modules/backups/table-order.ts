import { migrationScript, tablesMadeBy } from '../../infra/database/migrations.js';
import { SetsByKey } from '../../infra/platform/sets-by-key.js';

const TABLE_STATEMENT = /(?:CREATE|ALTER) TABLE\s+"?(\w+)([^;]*)/g;
const REFERENCE = /REFERENCES\s+"?(\w+)/g;

function parentsIn(migrations: readonly string[]): SetsByKey<string> {
  const script = migrations.map(migrationScript).join('\n').replace(/--.*/g, '');
  const parents = new SetsByKey<string>();
  for (const [, table = '', statement = ''] of script.matchAll(TABLE_STATEMENT)) {
    for (const [, parent = ''] of statement.matchAll(REFERENCE)) parents.add(table, parent);
  }
  return parents;
}

/**
 * The tables that these migrations made, each after those that it refers to. The order of their
 * making would not do, since an old table can gain a reference to a new one.
 */
export function parentsFirst(migrations: readonly string[]): string[] {
  const parents = parentsIn(migrations);
  const waiting = new Set(tablesMadeBy(migrations));
  const ordered: string[] = [];
  const place = (table: string): void => {
    if (!waiting.delete(table)) return;
    parents.get(table)?.forEach(place);
    ordered.push(table);
  };
  waiting.forEach(place);
  return ordered;
}
