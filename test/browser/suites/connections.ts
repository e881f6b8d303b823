import type { Page } from 'playwright-core';
import type { Json } from '../../support/api.js';
import { bufferingProxy } from '../../support/buffering-proxy.js';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { button, type Stage } from '../support/browser.js';

export function connections({ server, visit }: Stage) {
  /** Plays a round in each of two games, going from one to the other within the page. */
  async function playInTwoGames(prepare: (page: Page) => Promise<unknown>) {
    const players = await server.players(2);
    const tables = [];
    while (tables.length < 2) tables.push(await startGame(server, {}, players));
    const page = await visit('/settings', { as: players[0] });
    const seen = { sockets: 0, paths: new Set<string>() };
    await prepare(page);
    page.on('websocket', () => seen.sockets++);
    page.on('request', (request) => seen.paths.add(new URL(request.url()).pathname.split('/').at(-1)!));
    await page.goto('/');

    for (const { id } of tables) {
      await page.locator(`a[href="/games/${id}"]`).first().click();
      const { card } = (await players[0]!.view(id)).legalMoves.find((move: Json) => !move.card.includes('-'));
      await button(page, card.replace(':', ' ')).dblclick();
      await eventually(async () => expect((await players[0]!.view(id)).waitingFor).toEqual([1]));
      await players[1]!.resign(id);
      await page.getByRole('button', { name: /rematch/i }).waitFor();
      await page.goBack();
    }
    return seen;
  }

  it('is one socket for all games and turns', async () => {
    const { sockets, paths } = await playInTwoGames(async () => undefined);

    expect([sockets, paths.has('stream'), paths.has('moves')]).toEqual([1, false, false]);
  });

  it('falls back to streams and REST where sockets are blocked', async () => {
    const { paths } = await playInTwoGames((page) =>
      page.routeWebSocket(/\/v1\/socket/, (socket) => socket.close()),
    );

    expect([paths.has('stream'), paths.has('moves')]).toEqual([true, true]);
  });

  it('plays on by waiting requests behind a proxy that blocks sockets and buffers streams', async () => {
    const proxy = await bufferingProxy(server);
    const { id, players } = await startGame(server);
    const page = await visit(`/games/${id}`, { as: players[0], on: proxy });

    const { card } = (await players[0]!.view(id)).legalMoves.find((move: Json) => !move.card.includes('-'));
    await button(page, card.replace(':', ' ')).dblclick();
    await eventually(async () => expect((await players[0]!.view(id)).waitingFor).toEqual([1]));
    await players[1]!.resign(id);
    await page.getByRole('button', { name: /rematch/i }).waitFor();
    await players[1]!.ok('POST', `/v1/games/${id}/messages`, { text: 'Through the proxy' });
    await page.getByRole('tab', { name: /chat/i }).click();
    await page.getByText('Through the proxy').first().waitFor();

    expect(proxy.paths.filter((path) => path.includes('newerThan'))).not.toEqual([]);
    await page.close();
    proxy.close();
  });
}
