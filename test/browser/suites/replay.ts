import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { Json } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { FIXED_NINJAN_DEAL, play, startGame, type Table } from '../../support/games.js';
import { button, copyField, tab, untilReviewed, type Stage } from '../support/browser.js';
import { inspect } from '../support/inspection.js';

export function replays({ server, visit }: Stage) {
  let table: Table;
  let record: Json;

  beforeAll(async () => {
    // A game that its cards decide from the start has no costly move to mark.
    table = await startGame(server, { deal: FIXED_NINJAN_DEAL });
    await play(table);
    record = await server.api.ok('GET', `/v1/games/${table.id}/record`);
  });

  const caption = (page: Page) => page.locator('.caption');
  const openFile = (page: Page, text: string) =>
    page
      .getByLabel('Choose a record file')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) });

  it('is scrubbed, stepped and played, through any seat’s eyes', async () => {
    const replayAs = (as: string) => server.api.ok('GET', `/v1/games/${table.id}/replay?as=${as}`);
    const [all, second] = [await replayAs('all'), await replayAs('1')];
    const page = await visit(`/games/${table.id}`);
    const shows = ({ frames }: Json, seq: number) =>
      eventually(async () => expect(await caption(page).innerText()).toBe(frames[seq - 1].text));
    const dealt = all.frames.find(({ event }: Json) => event.type === 'CardsDealt').seq;
    await shows(all, dealt);
    expect(await page.locator('.open-hand').count()).toBe(2);

    await page.keyboard.press('ArrowRight');
    await shows(all, dealt + 1);
    await page.getByLabel('Moment', { exact: true }).fill('12');
    await shows(all, dealt + 12);
    await button(page, 'Step back').click();
    await page.getByLabel('Seen by').selectOption('1');
    const { hand } = second.frames[dealt + 10].table.seats[1];
    const held = () =>
      page
        .locator('.held .unseen')
        .evaluateAll((cards) => cards.map((card) => card.textContent.replace(' ', ':')));
    await eventually(async () => expect(await held()).toEqual(hand));
    expect(await page.locator('.open-hand').count()).toBe(0);

    const link = await copyField(page, 'Link to this moment').innerText();
    expect(link).toMatch(new RegExp(`/replay\\?at=${dealt + 11}&as=1$`));
    await page.waitForURL(link);
    await page.reload();
    await shows(second, dealt + 11);
    await page.keyboard.press('End');
    await shows(second, all.version);
    await button(page, 'Step back').click();
    await button(page, 'Step back').click();
    await button(page, 'Play').click();
    await shows(second, all.version);
    await button(page, 'Play').waitFor();
  });

  it('marks the costly moves, and leads to each', async () => {
    const page = await visit(`/games/${table.id}/replay`);
    await untilReviewed(page);
    const { costliest } = await server.api.ok('GET', `/v1/games/${table.id}/review`);
    expect(await page.locator('.mark').count()).toBe(costliest.length);
    await page.getByText('Costly moves').click();
    await page.getByRole('list', { name: 'Costly moves' }).getByRole('button').first().click();
    await page.getByText('The next move is costly.').waitFor();
    await page.waitForURL(new RegExp(`at=${Math.min(...costliest) - 1}&`));
  });

  it('downloads the record and replays it from the file, asking the server for nothing', async () => {
    const page = await visit(`/games/${table.id}/replay`);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download the record').click(),
    ]);
    const text = readFileSync(await download.path(), 'utf8');
    expect(JSON.parse(text)).toEqual(record);

    await page.goto('/replay');
    await page.getByText('Choose a record file').waitFor();
    const requests: string[] = [];
    page.on('request', (request) => request.url().includes('/v1/') && requests.push(request.url()));
    await openFile(page, text);
    await page.getByLabel('Seen by').selectOption('0');
    await page.locator('.held').first().waitFor();
    await tab(page, 'Fairness').click();
    await page.getByRole('tabpanel').getByText('Verified here: all 5 checks passed').waitFor();
    expect(requests).toEqual([]);
  });

  it('shows where a tampered record fails, and why a file is no record', async () => {
    const forged = structuredClone(record);
    const capture = forged.events.find(({ type }: Json) => type === 'PileCaptured');
    capture.data.points += 1;
    const page = await visit('/replay');
    await openFile(page, JSON.stringify(forged));
    await page.getByRole('alert').getByText(`The record fails at event ${capture.seq}`).waitFor();
    expect(await page.locator('[data-outcome=failed]').innerText()).toContain(
      `Hash chain. Event ${capture.seq}:`,
    );
    expect(await inspect(page, 'tampered')).toEqual([]);

    await openFile(page, JSON.stringify(record.receipt));
    await page.getByRole('alert').getByText('It is a receipt, and no record.').waitFor();
  });

  it.each([
    ['Your commitment', { commitment: 'ab'.repeat(32) }],
    ['Your entropy', { entropies: ['dropped by the server'] }],
  ])('fails a sound record that disagrees with what the browser kept: %s', async (check, change) => {
    const page = await visit('/replay', { as: table.players[0] });
    const kept = {
      [table.id]: { commitment: record.receipt.commitment, entropies: [], receipts: [], ...change },
    };
    await page.evaluate((text) => localStorage.setItem('makimono.kept', text), JSON.stringify(kept));
    await page.goto(`/games/${table.id}`);
    await button(page, /^The record fails/).click();
    expect(await page.locator('[data-outcome=failed] b').innerText()).toBe(`${check}.`);
  });

  it('does not miss the entropy of a bot that the host removed', async () => {
    const [host, guest] = table.players;
    const game = await host!.create({ ruleset: 'ninjan', seats: 3 });
    const page = await visit(`/games/${game.id}`, { as: host });
    await button(page, 'Add a random bot').click();
    await button(page, 'Remove Random bot 1').click();
    await button(page, 'Remove Random bot 1').waitFor({ state: 'detached' });
    await guest!.join(game);
    await button(page, 'Start with 2 players').click();
    await page.locator('.prompt.asking').waitFor();
    await guest!.resign(game.id);
    await button(page, /^Verified here/).waitFor();
  });
}
