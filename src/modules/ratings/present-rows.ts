/**
 * The first `count` rows whose players still have an account. `read` gives the rows after the one that it is
 * given, and `present` says which players have.
 */
export async function presentRows<Row>(
  count: number,
  read: (after: Row | undefined, take: number) => Promise<Row[]>,
  playerOf: (row: Row) => string,
  present: (playerIds: string[]) => Promise<ReadonlySet<string>>,
): Promise<Row[]> {
  const kept: Row[] = [];
  for (let after: Row | undefined, take = count; kept.length < count; take = Math.min(2 * take, 1000)) {
    const rows = await read(after, take);
    const known = await present(rows.map(playerOf));
    kept.push(...rows.filter((row) => known.has(playerOf(row))));
    if (rows.length < take) break;
    after = rows.at(-1);
  }
  return kept.slice(0, count);
}
