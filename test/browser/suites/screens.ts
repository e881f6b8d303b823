import type { Page } from 'playwright-core';
import type { Player } from '../../support/api.js';
import { play, startGame } from '../../support/games.js';
import { button, copyField, region, tab, untilReviewed, type Stage } from '../support/browser.js';
import { awkwardPlayers, BY_POST, CROWDED_NINJITSU, fillTable, until } from '../support/crowded-games.js';
import { inspect } from '../support/inspection.js';

export function screens({ server, mailbox, visit }: Stage) {
  let players: Player[];
  let me: Player;
  const faults: string[] = [];
  const look = async (page: Page, screen: string) => void faults.push(...(await inspect(page, screen)));

  beforeAll(async () => {
    players = await awkwardPlayers(server);
    me = players[0]!;
  });
  afterEach(() => expect(faults.splice(0)).toEqual([]));

  it('fits Ninjan, its result and its replay', async () => {
    const table = await startGame(server, { clock: BY_POST, visibility: 'public' }, players);
    await until(
      table,
      ({ table, waitingFor }) =>
        (table.round >= 5 && table.phase === 'place' && waitingFor.includes(0)) || table.round === 8,
    );
    const page = await visit(`/games/${table.id}`, { as: me });
    await region(page, 'Since your last turn').waitFor();
    await look(page, 'ninjan');

    await play(table);
    await button(page, /Verified/).click();
    await look(page, 'audit');
    await button(page, 'Close').click();
    await look(page, 'result');
    await page.goto(`/games/${table.id}/replay?at=50`);
    await untilReviewed(page);
    await look(page, 'ninjan-replay');
  });

  it('fits Ninjitsu with a hand of 20 cards, a trap and a question', async () => {
    const table = await startGame(server, CROWDED_NINJITSU, players);
    await fillTable(table);
    expect((await me.view(table.id)).table.seats[0].hand).toHaveLength(20);
    for (const player of players.slice(1)) {
      await player.ok('POST', `/v1/games/${table.id}/messages`, { text: `${player.account.name}!` });
    }
    const page = await visit(`/games/${table.id}`, { as: me });
    await button(page, /^Lantern/).click();
    await tab(page, 'Chat').click();
    await look(page, 'ninjitsu');

    await button(page, /^Secret in slot 1$/).click();
    await button(page, /^Steal/).click();
    await page.getByRole('alert').filter({ hasText: 'Trap! You sprang' }).waitFor();
    await tab(page, 'Rules').click();
    await look(page, 'trap');

    for (const player of players.slice(1)) await player.resign(table.id);
    // This review would take the server many seconds, so the screen is seen while it waits for one.
    await page.route('**/review', () => undefined);
    await page.goto(
      `/games/${table.id}/replay?at=${(await me.events(table.id)).findLast(({ type }) => type === 'TrapTriggered').seq}`,
    );
    await page.getByText('The strong bot is going over the game').waitFor();
    await look(page, 'ninjitsu-replay');
  });

  it('fits the pages before a game', async () => {
    const open = await me.create({ ruleset: 'ninjitsu', seats: 5, visibility: 'public', clock: BY_POST });
    for (const player of players.slice(1, 4)) await player.join(open);
    await startGame(server, { clock: BY_POST }, players);

    const stranger = await visit('/');
    await region(stranger, 'Open tables').getByRole('link').waitFor();
    await look(stranger, 'welcome');
    await region(stranger, 'Open tables').getByRole('link').click();
    await button(stranger, 'Join the game').waitFor();
    await look(stranger, 'invite');
    await stranger.getByRole('link', { name: 'Sign in' }).first().click();
    await button(stranger, 'Mail me a link').waitFor();
    await look(stranger, 'sign-in');

    const page = await visit('/', { as: me });
    await region(page, 'Your turn').waitFor();
    await look(page, 'home');
    await region(page, 'Not yet started').getByRole('link').click();
    await region(page, 'Invite the others').waitFor();
    await look(page, 'waiting-room');
    await page.goto('/new?game=ninjitsu');
    await page.getByLabel('Custom').check();
    await page.getByRole('checkbox', { name: 'Academy' }).waitFor();
    await look(page, 'new-game');
  });

  it('fits the settings', async () => {
    await mailbox.confirm(players[1]!, 'a.rather.long.address.for.a.small.phone@example.org');
    const page = await visit('/settings', { as: players[1] });
    await page.getByText('When, and what was sent').click();
    await button(page, 'Get a pairing code').click();
    await copyField(page, 'Pairing code').waitFor();
    await look(page, 'settings');
  });
}
