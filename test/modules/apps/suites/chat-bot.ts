import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { TestApp } from '../../../support/apps.js';
import { eventually } from '../../../support/eventually.js';
import type { TestServer } from '../../../support/server.js';
import { ROOT } from '../../../support/store.js';
import { HOUR, type TestClock } from '../../../support/test-clock.js';

export function chatBot(server: TestServer, clock: TestClock) {
  it('signs two players in, and plays their game to its end, past the life of every token', async () => {
    const [aiko, bela] = [await server.player('Aiko'), await server.player('Bela')];
    const app = await TestApp.of(await server.player(), { redirectUris: [], secretRequired: true });
    const env = { ...process.env, MAKIMONO_URL: server.url, CLIENT_ID: app.id, CLIENT_SECRET: app.secret };
    const bot = spawn(process.execPath, ['examples/chat-bot.js'], {
      cwd: ROOT,
      env,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    const lines: string[] = [];
    const chat = createInterface({ input: bot.stdout }).on('line', (line) => lines.push(line));
    const say = (line: string) => bot.stdin.write(`${line}\n`);
    const heard = (pattern: RegExp) =>
      eventually(() => {
        expect(lines).toContainEqual(expect.stringMatching(pattern));
        return pattern.exec(lines.find((line) => pattern.test(line))!)!;
      });
    const moveIfAsked = (line: string) => {
      const [, name, id] = /^@(\w+) Your turn in ([\w-]+)/.exec(line) ?? [];
      if (name) say(`${name}: move ${id} 1`);
    };

    try {
      for (const [name, player] of Object.entries({ aiko, bela })) {
        say(`${name}: login`);
        const [, userCode] = await heard(new RegExp(`^@${name} Open .* type (\\S+)`));
        await player.ok('POST', '/v1/me/consents', { userCode });
      }
      await Promise.all([heard(/^@aiko You play as Aiko/), heard(/^@bela You play as Bela/)]);
      say('aiko: new ninjan');
      const [, join, id] = await heard(/says: (join (\S+) \S+)/);
      say(`bela: ${join}`);
      await Promise.all([heard(/^@aiko Your turn/), heard(/^@bela Your turn/)]);

      await Promise.all([heard(/^@aiko \| Ninjan · Round 1 of 9$/), heard(/^@bela \| Your hand: /)]);

      await clock.advance(2 * HOUR);
      lines.forEach(moveIfAsked);
      chat.on('line', moveIfAsked);

      await Promise.all([heard(/^@aiko Game over/), heard(/^@bela Game over/)]);
      expect((await aiko.view(id!)).status).toBe('finished');
      await bela.ok('DELETE', `/v1/me/consents/${app.id}`);
      say('aiko: logout');
      await Promise.all([heard(/^@aiko Goodbye/), heard(/^@bela You have disconnected/)]);
      expect(
        await server.sql('SELECT 1 FROM tokens WHERE player_id = $1 AND grant_id IS NOT NULL', [aiko.id]),
      ).toEqual([]);
    } finally {
      bot.kill();
    }
  });
}
