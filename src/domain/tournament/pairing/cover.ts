import { at, range } from '../../rules/lists.js';
import type { Rng } from '../../strategy/rng.js';

/** How readily a change that leaves more pairs unmet is kept. Found by trying. */
const HEAT = 0.17;

/** Tables for a round-robin while they are being searched for. Everybody has equally many, give or take one. */
export class Cover {
  readonly tables: number[][] = [];
  private readonly tablesOf: number[][][];
  /** By `pairOf`, at how many tables the two meet. */
  private readonly meetings: Int16Array;
  private readonly unmet: number[] = [];
  private readonly placeInUnmet: Int32Array;

  constructor(
    private readonly players: number,
    private readonly rng: Rng,
  ) {
    this.tablesOf = range(players).map(() => []);
    this.meetings = new Int16Array(players * players);
    this.placeInUnmet = new Int32Array(players * players);
    for (const one of range(players)) for (const other of range(one)) this.noteUnmet(this.pairOf(one, other));
  }

  get isComplete(): boolean {
    return this.unmet.length === 0;
  }

  addTable(seats: number): void {
    const byNeed = this.rng
      .chance()
      .shuffle(range(this.players))
      .items.sort((a, b) => this.gamesOf(a) - this.gamesOf(b));
    const table: number[] = [];
    for (const player of byNeed.slice(0, seats)) this.sit(table, player);
    this.tables.push(table);
  }

  /** Takes away the table that is needed least, and evens out the numbers of games again. */
  dropTable(): void {
    const needs = this.tables.map((table) =>
      table.reduce((sum, player) => sum + this.meetsOnlyAt(table, player), 0),
    );
    const table = at(this.tables.splice(needs.indexOf(Math.min(...needs)), 1), 0);
    for (const player of [...table]) this.stand(table, player);
    for (;;) {
      const games = this.tablesOf.map(({ length }) => length);
      const [busiest, idlest] = [games.indexOf(Math.max(...games)), games.indexOf(Math.min(...games))];
      if (this.gamesOf(busiest) - this.gamesOf(idlest) <= 1) return;
      this.replace(
        this.rng.pick(at(this.tablesOf, busiest).filter((each) => !each.includes(idlest))),
        busiest,
        idlest,
      );
    }
  }

  /** Tries once to bring an unmet pair together. Whoever makes room takes over one of the newcomer's tables. */
  improve(): void {
    const { rng, players } = this;
    const pair = rng.pick(this.unmet);
    const [low, high] = [pair % players, Math.floor(pair / players)];
    const [host, guest] = rng.below(2) === 0 ? [low, high] : [high, low];
    const table = rng.pick(at(this.tablesOf, host));
    const leaver = rng.pick(table);
    if (leaver === host) return;
    const elsewhere =
      this.gamesOf(guest) < this.gamesOf(leaver) && rng.below(2) === 0
        ? null
        : rng.pick(at(this.tablesOf, guest));
    if (elsewhere?.includes(leaver)) return;
    const loss = this.lossBy(table, leaver, guest) + (elsewhere ? this.lossBy(elsewhere, guest, leaver) : 0);
    if (loss > 0 && rng.fraction() >= Math.exp(-loss / HEAT)) return;
    this.replace(table, leaver, guest);
    if (elsewhere) this.replace(elsewhere, guest, leaver);
  }

  /** How many more pairs would be unmet, going by this table alone. */
  private lossBy(table: readonly number[], leaver: number, newcomer: number): number {
    let loss = this.meetsOnlyAt(table, leaver);
    for (const other of table)
      if (other !== leaver && this.meetings[this.pairOf(other, newcomer)] === 0) loss--;
    return loss;
  }

  private meetsOnlyAt(table: readonly number[], player: number): number {
    let count = 0;
    for (const other of table)
      if (other !== player && this.meetings[this.pairOf(other, player)] === 1) count++;
    return count;
  }

  private replace(table: number[], leaver: number, newcomer: number): void {
    this.stand(table, leaver);
    this.sit(table, newcomer);
  }

  private sit(table: number[], player: number): void {
    for (const other of table) {
      const pair = this.pairOf(other, player);
      if (this.count(pair, 1) > 1) continue;
      const [last, place] = [this.unmet.pop() as number, this.placeInUnmet[pair] as number];
      if (last !== pair) this.placeInUnmet[(this.unmet[place] = last)] = place;
    }
    table.push(player);
    at(this.tablesOf, player).push(table);
  }

  private stand(table: number[], player: number): void {
    const own = at(this.tablesOf, player);
    own.splice(own.indexOf(table), 1);
    table.splice(table.indexOf(player), 1);
    for (const other of table) {
      const pair = this.pairOf(other, player);
      if (this.count(pair, -1) === 0) this.noteUnmet(pair);
    }
  }

  private count(pair: number, change: number): number {
    return (this.meetings[pair] = (this.meetings[pair] as number) + change);
  }

  private noteUnmet(pair: number): void {
    this.placeInUnmet[pair] = this.unmet.push(pair) - 1;
  }

  private gamesOf(player: number): number {
    return at(this.tablesOf, player).length;
  }

  private pairOf(one: number, other: number): number {
    return one > other ? one * this.players + other : other * this.players + one;
  }
}
