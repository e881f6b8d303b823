import type { Json } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { useReceiver } from '../../support/receiver.js';
import { button, gameIdOf, region, type Stage, tab } from '../support/browser.js';
import { BAD_CAPTURE, clockOf } from '../support/deals.js';
import { DESKTOP, SMALL_PHONE, snapshot } from '../support/devices.js';
import { SLOW_MS, useLine } from '../support/line.js';

export function slowLines({ server, visit }: Stage) {
  const line = useLine(server);
  const newEndpoint = useReceiver();

  it('keeps all that is typed and chosen at the table, with 800 ms of latency', async () => {
    const { id, players } = await startGame(server);
    const page = await visit(`/games/${id}`, { as: players[0], on: line, ...SMALL_PHONE });
    await tab(page, 'Chat').click();
    const field = page.getByLabel('Say to the table');
    line.latencyMs = SLOW_MS;

    await field.pressSequentially('ok\none more ');
    await page.locator('.chat p', { hasText: 'ok' }).waitFor();
    await page.keyboard.type('game then');
    await tab(page, 'More').click();
    await page.getByLabel('When my card beats several piles').selectOption('richest');
    await page.getByLabel('When it beats none').selectOption('poorest');
    await tab(page, 'Chat').click();
    await field.press('Enter');

    await eventually(async () => {
      const { items } = await players[1]!.ok('GET', `/v1/games/${id}/messages`);
      expect(items.map(({ text }: Json) => text)).toEqual(['ok', 'one more game then']);
      expect((await players[0]!.view(id)).standingOrder).toEqual({ capture: 'richest', stack: 'poorest' });
    });
  });

  it('saves every notice and topic that is unticked, with 800 ms of latency', async () => {
    const me = await server.player();
    await me.ok('POST', '/v1/me/channels', {
      kind: 'webhook',
      url: newEndpoint().url,
      topics: ['standing', 'silence'],
    });
    const page = await visit('/settings', { as: me, on: line, ...DESKTOP });
    await page.getByText('When, and what was sent').click();
    await page.getByText('Nothing has been sent yet').waitFor();
    line.latencyMs = SLOW_MS;

    for (const words of ['A game starts', 'A game ends', 'A game has gone silent'])
      await page.getByLabel(words).uncheck();
    line.latencyMs = 0;
    await page.getByText('Saving…').waitFor({ state: 'detached' });

    const [{ notices, topics }] = (await me.ok('GET', '/v1/me/channels')).items;
    expect([notices, topics]).toEqual([['game.turn', 'game.deadline', 'game.rematch'], ['standing']]);
    await button(page, 'Send a test').click();
    await page.getByText('The test was delivered.').waitFor();
    expect(await page.getByText('Nothing has been sent yet').count()).toBe(0);
  });

  it('shows a move as pending while the line is cut, and sends it when it is back', async () => {
    const { id, players } = await startGame(server, { ...BAD_CAPTURE, clock: clockOf(1800) });
    const page = await visit(`/games/${id}`, { as: players[0], on: line, ...SMALL_PHONE });
    await button(page, 'rock 7').click();
    line.cut();
    await page.getByText('Connection lost').waitFor();
    await button(page, 'Pick rock 7').click();
    await page.getByText('“Pick rock 7” will be sent when the connection is back.').waitFor();
    expect((await page.getByRole('timer').allInnerTexts()).join()).not.toMatch(/\d/);
    await snapshot(page, 'pending-move');

    line.mend();
    await page.getByText('Waiting for Player 1').waitFor();
    await page.getByText('Connection lost').waitFor({ state: 'detached' });
    expect(await page.getByRole('alert').count()).toBe(0);
    expect((await players[0]!.view(id)).table.seats[0].pick).toBe('rock:7');
  });

  it.each([
    ['the same terms', '3', ['running']],
    ['other terms', '2', ['running', 'cancelled']],
  ])(
    'leaves no stray game when a creation is cut short, and made again on %s',
    async (_terms, seats, statuses) => {
      const me = await server.player();
      const page = await visit('/new', { as: me, on: line, ...DESKTOP });
      await page.getByLabel('3', { exact: true }).check();
      await page.getByLabel('Random bots').check();
      await page.clock.install();
      await page.route(
        /\/seats/,
        async (route) => {
          line.cut();
          await route.abort();
        },
        { times: 1 },
      );
      await button(page, 'Create the game').click();
      await page.getByText('Connection lost').waitFor();
      // The client tries on for a while before it gives up.
      await eventually(async () => {
        await page.clock.fastForward(10_000);
        expect(await page.getByRole('alert').allInnerTexts()).toEqual([
          expect.stringContaining('cannot be reached'),
        ]);
      });

      line.mend();
      await eventually(async () => {
        await page.clock.fastForward(1000);
        expect(await page.getByRole('alert').innerText()).toContain('It is back');
      });
      await page.getByLabel(seats, { exact: true }).check();
      await button(page, 'Create the game').click();
      await region(page, 'Table').waitFor();
      const { items } = await me.ok('GET', '/v1/me/games');
      expect([items[0].id, items.map(({ status }: Json) => status)]).toEqual([gameIdOf(page), statuses]);
    },
  );
}
