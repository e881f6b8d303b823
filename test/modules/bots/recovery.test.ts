import type { Player } from '../../support/api.js';
import { afterBots, expectEachTurnTakenOnce, gameWithBots } from '../../support/bots.js';
import { type TestServer, useServer, useTwoInstances } from '../../support/server.js';
import { describeWithPostgres } from '../../support/store.js';
import { SECOND, TestClock } from '../../support/test-clock.js';

/** A game of three bots, whose server was stopped while the strong one was thinking, and is back. */
async function strandedGame(server: TestServer, player: Player, signal: NodeJS.Signals) {
  for (;;) {
    await server.thinkAtFullLength();
    const id = await gameWithBots(player, 'ninjan', ['strong', 'casual', 'casual']);
    await player.resign(id);
    await server.restart(signal);
    // On a very busy machine, the bots can finish before the signal is sent.
    if ((await player.view(id)).status === 'running') return id;
  }
}

describe('a bot’s turn', () => {
  const clock = new TestClock();
  const server = useServer({ clock });

  it.each(['SIGKILL', 'SIGTERM'] as const)('is taken after a restart by %s', async (signal) => {
    const player = await server.player();
    const id = await strandedGame(server, player, signal);

    await clock.advance(5 * SECOND);

    expect((await afterBots(player, id)).status).toBe('finished');
    expectEachTurnTakenOnce(await player.events(id, '&as=all'), [1, 2, 3]);
    expect(server.log).not.toMatch(/search failed|bot turn put off/);
  });
});

describeWithPostgres('a stranded turn', () => {
  const clock = new TestClock();
  const [first, second] = useTwoInstances({ clock });

  it('is taken once, though every instance finds it', async () => {
    const player = await first.player();
    const id = await strandedGame(first, player, 'SIGKILL');

    await clock.advance(5 * SECOND);

    expect((await afterBots(player, id)).status).toBe('finished');
    expectEachTurnTakenOnce(await player.events(id, '&as=all'), [1, 2, 3]);
    expect(first.log + second.log).not.toMatch(/search failed|bot turn put off/);
  });

  it('is taken by another instance if its own never comes back', async () => {
    const player = await first.player();
    const id = await strandedGame(first, player, 'SIGKILL');
    await first.stop('SIGKILL');

    await clock.advance(5 * SECOND);

    expect((await afterBots(player.at(second), id)).status).toBe('finished');
  });
});
