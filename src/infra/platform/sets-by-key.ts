/** Sets under keys. A key goes when its set is empty. */
export class SetsByKey<Item> {
  private readonly sets = new Map<string, Set<Item>>();

  get size(): number {
    return this.sets.size;
  }

  keys(): string[] {
    return [...this.sets.keys()];
  }

  get(key: string): ReadonlySet<Item> | undefined {
    return this.sets.get(key);
  }

  add(key: string, item: Item): void {
    this.sets.set(key, (this.sets.get(key) ?? new Set<Item>()).add(item));
  }

  delete(key: string, item: Item): void {
    const set = this.sets.get(key);
    if (set?.delete(item) && set.size === 0) this.sets.delete(key);
  }
}
