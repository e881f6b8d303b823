export class LineTooLong extends Error {}

const NEWLINE = 0x0a;

/**
 * The lines of a stream of bytes, at the reader's pace. Only a line feed ends one, whereas
 * `readline` can also break at characters that JSON leaves unescaped.
 */
export async function* linesOf(
  chunks: AsyncIterable<Buffer>,
  maxBytes = Infinity,
): AsyncGenerator<string, void> {
  let pieces: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      yield length === 0
        ? chunk.toString('utf8', start, end)
        : Buffer.concat([...pieces, chunk.subarray(0, end)]).toString();
      [pieces, length, start] = [[], 0, end + 1];
    }
    pieces.push(chunk.subarray(start));
    length += chunk.length - start;
    if (length > maxBytes) throw new LineTooLong();
  }
  if (length > 0) yield Buffer.concat(pieces).toString();
}
