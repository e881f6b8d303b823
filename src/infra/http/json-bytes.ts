export const FIRST_SIZE = 16 * 1024;
/** Far above any view. It keeps a fault of another kind from doubling the buffer for ever. */
const MAX_SIZE = 256 * 1024 * 1024;

const [SPACE, QUOTE, BACKSLASH, TILDE] = [0x20, 0x22, 0x5c, 0x7e];

/** The buffer in which one JSON text at a time is put together. Each method writes from `at`, and gives where it ended. */
export class JsonBytes {
  private bytes = Buffer.alloc(FIRST_SIZE);
  /** It throws at a write past its end, so nobody need ask for room. */
  view = new DataView(this.bytes.buffer);

  /** `write` is called again, with more room, until what it writes fits. */
  text<Value>(write: (value: Value, at: number) => number, value: Value): string {
    for (;;) {
      try {
        const end = write(value, 0);
        // `Buffer.write` stops short without a word, but only within a character of the end.
        this.view.setUint32(end, 0);
        return this.bytes.toString('utf8', 0, end);
      } catch (error) {
        if ((error as Error).name !== 'RangeError' || this.bytes.length >= MAX_SIZE) throw error;
        this.bytes = Buffer.alloc(2 * this.bytes.length);
        this.view = new DataView(this.bytes.buffer);
      }
    }
  }

  string(text: string, at: number): number {
    const { view } = this;
    const { length } = text;
    view.setUint8(at, QUOTE);
    for (let index = 0; index < length; index++) {
      const code = text.charCodeAt(index);
      if (code < SPACE || code > TILDE || code === QUOTE || code === BACKSLASH) return this.any(text, at);
      view.setUint8(at + 1 + index, code);
    }
    view.setUint8(at + 1 + length, QUOTE);
    return at + length + 2;
  }

  number(value: number, at: number): number {
    const text = String(value);
    for (let index = 0; index < text.length; index++) this.view.setUint8(at + index, text.charCodeAt(index));
    return at + text.length;
  }

  any(value: unknown, at: number): number {
    return at + this.bytes.write(JSON.stringify(value), at);
  }
}
