const [QUOTE, COMMA, COLON, BACKSLASH] = [0x22, 0x2c, 0x3a, 0x5c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** Follows the brackets of JSON text, which may come in pieces, without building anything. */
export class JsonScanner {
  deepest = 0;
  containers = 0;
  commas = 0;
  fields = 0;
  private depth = 0;
  private inString = false;
  private escaped = false;

  /** The index just past the bracket that closes the outermost one, or -1 if the text runs out first. */
  scan(text: string, from = 0): number {
    for (let index = from; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (this.inString) {
        if (code === QUOTE && !this.escaped) this.inString = false;
        this.escaped = code === BACKSLASH && !this.escaped;
      } else if (code === QUOTE) {
        this.inString = true;
      } else if (code === COMMA) {
        this.commas++;
      } else if (code === COLON) {
        this.fields++;
      } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
        this.containers++;
        this.deepest = Math.max(this.deepest, ++this.depth);
      } else if ((code === CLOSE_LIST || code === CLOSE_OBJECT) && --this.depth <= 0) {
        return index + 1;
      }
    }
    return -1;
  }
}
