import { MAX_RECORD_BYTES, type UncheckedRecord } from '../../../src/domain/record/format.js';
import { readRecord } from '../../../src/domain/record/read.js';

export async function recordIn(file: Blob): Promise<UncheckedRecord> {
  // One byte past the limit is enough for the reader to refuse it.
  return readRecord(new Uint8Array(await file.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer()));
}
