import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { BY_POST, entered } from '../../modules/club/support.js';
import type { Player } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { button, confirm, copyField, gameIdOf, region, type Stage } from '../support/browser.js';
import { inspect } from '../support/inspection.js';
import { untranslated } from '../support/translation.js';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const LONG = 'W'.repeat(64);

export function club({ server, visit }: Stage) {
  async function rivals(...names: string[]) {
    const players = (await Promise.all(names.map((name) => server.player(name)))) as [Player, Player];
    for (const loser of [1, 1, 0, 1]) {
      const { id } = await startGame(server, { rated: true, clock: BY_POST, visibility: 'public' }, players);
      await players[loser]!.resign(id);
    }
    await eventually(async () =>
      expect(await server.api.ok('GET', `/v1/players/${players[0].id}`)).toMatchObject({
        ratings: { ninjan: { games: 4 } },
        stats: { games: 4 },
      }),
    );
    return players;
  }

  it('leads from a leaderboard to a player’s page, a challenge, a block and a quick game', async () => {
    const [me, rival] = await rivals('Aiko', LONG);
    const page = await visit('/', { as: me });
    await link(page, 'Find opponents').click();
    await region(page, 'Recent opponents').getByText('4 games').waitFor();
    const faults = await inspect(page, 'club');

    await region(page, 'The best at Ninjan').getByRole('link', { name: LONG }).click();
    await page.getByText('The last 4 games').waitFor();
    expect(await region(page, 'Head to head').getByRole('row').last().innerText()).toMatch(
      /Aiko\s+4\s+1\s+3/,
    );
    faults.push(...(await inspect(page, 'player')));

    await link(page, `Challenge ${LONG}`).click();
    expect(await page.getByLabel(LONG).isChecked()).toBe(true);
    await page.getByLabel('By post').check();
    await page.getByLabel('Rated').check();
    await button(page, 'Create the game').click();
    await page.getByText(`Kept for ${LONG}`).waitFor();
    expect(await rival.join({ id: gameIdOf(page) })).toMatchObject({ status: 'running', rated: true });

    await page.goto(`/players/${rival.id}`);
    await button(page, `Block ${LONG}`).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Block' }).click();
    await button(page, `Unblock ${LONG}`).waitFor();
    await link(page, 'Club').click();
    await button(page, 'Find a game').click();
    await page.getByText('Free seat').waitFor();
    const { ruleset, clock } = await me.view(gameIdOf(page));
    const ask = async (player: Player) =>
      (await player.ok('POST', '/v1/quick-games', { ruleset, clock, seats: 2, rated: true })).id;
    expect([(await ask(rival)) === gameIdOf(page), await ask(await server.player())]).toEqual([
      false,
      gameIdOf(page),
    ]);
    expect(faults).toEqual([]);
  });

  it('runs a tournament from its form to its spreadsheet, for an organiser and for a newcomer with the link', async () => {
    const page = await visit('/tournaments/new', { as: await server.player('Chie') });
    await page.getByLabel('Name').fill('Winter <b>cup</b>');
    await page.getByLabel('Rounds').selectOption('1');
    const faults = await inspect(page, 'new-tournament');
    await button(page, 'Open it for entries').click();
    const invitation = new URL(await copyField(page, 'Invite link').innerText());
    const path = `/v1${invitation.pathname}`;

    const guest = await visit(invitation.href);
    await guest.getByLabel('Your name').fill('Dara');
    await button(guest, 'Continue').click();
    await button(guest, 'Enter as Dara').click();
    await guest.getByText('You are in.').waitFor();
    const others = [await server.player(LONG), await server.player('نیکا')];
    for (const other of others)
      await other.ok('POST', `${path}/entries`, { invite: invitation.searchParams.get('invite') });
    await page.reload();
    await confirm(page, 'Start with 3 players');

    await region(guest, 'Your games').getByRole('link', { name: 'To the table' }).click();
    await button(guest, 'Join as Dara').click();
    await guest.getByText(`Kept for ${LONG}`).waitFor();
    faults.push(...(await inspect(guest, 'pairing')));
    const id = gameIdOf(guest);
    for (const other of others) await other.join({ id });
    for (const other of others) await other.resign(id);
    await link(guest, 'Standings').click();
    await guest.getByText('Finished', { exact: true }).waitFor();

    await page.reload();
    await button(page, 'Make a ruling').click();
    await page.getByRole('dialog').getByLabel('Dara').fill('0,25');
    await page.getByLabel('Reason').fill('Looked at the cards');
    await button(page, 'Save').click();
    await page.getByText('By the organiser’s ruling: Looked at the cards').waitFor();
    faults.push(...(await inspect(page, 'tournament')));
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download for a spreadsheet').click(),
    ]);

    expect(readFileSync(await file.path(), 'utf8')).toMatch(
      /^\ufeffrank,.*\r\n1,نیکا,0\.5,.*\r\n2,Dara,0\.25,/,
    );
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('Winter <b>cup</b>');
    expect(faults).toEqual([]);
  });

  it.each(['fa', 'ru'] as const)('has its pages in %s', async (language) => {
    const players = await rivals(...(language === 'fa' ? ['سارا', 'Алёна'] : ['Миша', 'کیان']));
    const cup = await entered(server, players, { name: 'جام', rounds: 2, roundDays: 7 });
    await cup.start();
    await cup.decide((await cup.games())[0]);
    const faults: string[] = [];
    const pages = {
      club: '/club',
      player: `/players/${players[1].id}`,
      tournament: `/tournaments/${cup.id}`,
      'new-tournament': '/tournaments/new',
    };
    const page = await visit('/club', { as: players[0], locale: language });

    for (const [name, path] of Object.entries(pages)) {
      await page.goto(path, { waitUntil: 'networkidle' });
      faults.push(
        ...(await untranslated(page, language, ['Organiser', 'Aiko', LONG])),
        ...(await inspect(page, `${language}-${name}`, { audit: false })),
      );
    }

    expect(faults).toEqual([]);
  });
}
