import { Store } from './store.js';

function read<Value>(key: string, fallback: Value): Value {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null) ?? fallback;
  } catch {
    return fallback;
  }
}

/** A value in local storage, shared by all tabs. Where storage is refused, it lasts as long as the page. */
export class Saved<Value> extends Store<Value> {
  private readonly key: string;

  constructor(name: string, fallback: Value) {
    const key = `makimono.${name}`;
    super(read(key, fallback));
    this.key = key;
    addEventListener('storage', (event) => {
      if (event.key === key || event.key === null) super.set(read(key, fallback));
    });
  }

  /** False where storage is refused. */
  isStored(): boolean {
    return read<Value | null>(this.key, null) !== null;
  }

  override set(value: Value): void {
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // The value is still held in memory.
    }
    super.set(value);
  }
}

const GAMES_REMEMBERED = 500;

/** Keeps a record by game id within its share of the storage, by dropping the games that came first. */
export function latest<Value>(byGame: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(byGame).slice(-GAMES_REMEMBERED));
}
