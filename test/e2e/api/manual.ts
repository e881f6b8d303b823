import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROBLEM_KINDS } from '../../../src/infra/http/problem-kinds.js';
import type { TestServer } from '../../support/server.js';
import { ROOT } from '../../support/store.js';

export function manual(server: TestServer) {
  const page = readFileSync(join(ROOT, 'docs/errors.md'), 'utf8');

  it('lists every error code with its status', () => {
    const listed = [...page.matchAll(/^\| (\d+) +\| `([\w-]+)`/gm)].map(
      ([, status, code]) => `${status} ${code}`,
    );

    expect(listed.sort()).toEqual(
      Object.entries(PROBLEM_KINDS)
        .map(([code, status]) => `${status} ${code}`)
        .sort(),
    );
  });

  it('shows a problem as it is answered', async () => {
    const [, request, answer] = /with `(\{.*?\})` gets:\s+```json(.*?)```/s.exec(page)!;

    expect((await (await server.player()).post('/v1/games', request)).body).toEqual(JSON.parse(answer!));
  });
}
