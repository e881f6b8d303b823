import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { MAX_RECORD_BYTES } from '../../../src/domain/record/format.js';
import { MAX_EVENTS } from '../../../src/domain/rules/ninjitsu/limits.js';

// bench/largest-game.js does the same through a server.
it('plays, audits and replays a game at every limit, in a heap of 512 MB', () => {
  const args = ['--max-old-space-size=512', join(__dirname, '../../support/play-largest-game.js')];

  const { bytes, version, result, seqs, next } = JSON.parse(execFileSync(process.execPath, args).toString());

  expect(result.reason).toBe('limit');
  expect(version).toBeGreaterThan(1.5 * MAX_EVENTS);
  expect(bytes).toBeGreaterThan(MAX_RECORD_BYTES / 2);
  expect([seqs[0], seqs.length, next]).toEqual([2001, 2000, 4000]);
});
