/** In a full cache, an owner with more than this part of it makes the room. */
const SHARE = 1 / 4;

interface Entry<Value> {
  value: Value;
  readonly owner: string;
  readonly bytes: number;
  usedAt: number;
  /** When it joined the back of the lines. If it has been used since, it joins again in place of leaving. */
  queuedAt: number;
}

interface Holding {
  readonly keys: Set<string>;
  bytes: number;
}

/**
 * Keeps what was used last, within a number of bytes. One owner can fill it while nobody else wants
 * the room, but cannot push others out beyond a share. The newest value stays, however large.
 */
export class FairCache<Value> {
  private readonly entries = new Map<string, Entry<Value>>();
  private readonly holdings = new Map<string, Holding>();
  private readonly overShare = new Set<Holding>();
  private bytes = 0;
  private uses = 0;

  constructor(
    private readonly maxBytes: number,
    /** What a value counts for at least, which bounds their number. */
    private readonly leastBytes = 0,
  ) {}

  get(key: string): Value | undefined {
    const entry = this.entries.get(key);
    if (entry) entry.usedAt = ++this.uses;
    return entry?.value;
  }

  set(key: string, value: Value, owner: string, size: number): void {
    const bytes = Math.max(size, this.leastBytes);
    const usedAt = ++this.uses;
    const known = this.entries.get(key);
    if (known?.owner === owner && known.bytes === bytes) {
      known.value = value;
      known.usedAt = usedAt;
      return;
    }
    this.delete(key);
    while (this.bytes + bytes > this.maxBytes && this.entries.size > 0) this.evictFor(owner, bytes);
    this.add(key, { value, owner, bytes, usedAt, queuedAt: usedAt });
  }

  delete(key: string): void {
    const entry = this.entries.get(key);
    if (!entry) return;
    this.entries.delete(key);
    this.charge(entry.owner, -entry.bytes).keys.delete(key);
    if (this.holdings.get(entry.owner)?.keys.size === 0) this.holdings.delete(entry.owner);
  }

  private add(key: string, entry: Entry<Value>): void {
    this.entries.set(key, entry);
    this.charge(entry.owner, entry.bytes).keys.add(key);
  }

  private charge(owner: string, bytes: number): Holding {
    const holding = this.holdings.get(owner) ?? { keys: new Set<string>(), bytes: 0 };
    this.holdings.set(owner, holding);
    holding.bytes += bytes;
    this.bytes += bytes;
    if (holding.bytes > SHARE * this.maxBytes) this.overShare.add(holding);
    else this.overShare.delete(holding);
    return holding;
  }

  private evictFor(owner: string, bytes: number): void {
    const own = this.holdings.get(owner);
    const [greedy] = own && own.bytes + bytes > SHARE * this.maxBytes ? [own] : this.overShare;
    const [key = ''] = (greedy?.keys ?? this.entries).keys();
    const entry = this.entries.get(key);
    this.delete(key);
    if (entry && entry.usedAt > entry.queuedAt) this.add(key, { ...entry, queuedAt: entry.usedAt });
  }
}
