import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { button, confirm, copyField, gameIdOf, region, type Stage, tab } from '../support/browser.js';
import { inspect } from '../support/inspection.js';
import { DESKTOP, watchWrites } from '../support/sight.js';
import { untranslated } from '../support/translation.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const file = (name: string, text: string | Buffer) => ({ name, mimeType: '', buffer: Buffer.from(text) });
const editor = (page: Page) => page.getByRole('textbox', { name: /text$/ });
const open = (page: Page, name: string, text: string | Buffer) =>
  page.getByLabel('From a file or a spreadsheet').setInputFiles(file(name, text));
const isSound = (page: Page, size: number) =>
  page.locator('[aria-busy=false]').getByText(`${size} cards, and no faults.`).waitFor();

async function playAs(page: Page, card: string, way: string) {
  await page.locator('.held.playable', { hasText: card }).click();
  await page.locator('.bar').getByText(way, { exact: true }).click();
}

export function workshop({ server, visit }: Stage) {
  const faulty = `name: Mine\ncards:\n${[1, 2, 3, 4].map((n) => `  - { name: Card ${n}, pionts: 1, action: [{ do: discard }] }\n`).join('')}  - { name: "${MARKUP}", rank: Q }\n`;

  it('shows every fault at its card, completes words, and keeps the text over a reload', async () => {
    const page = await visit('/decks', { viewport: DESKTOP });
    await page.getByRole('link', { name: 'Cuttle' }).waitFor();
    expect(await inspect(page, 'workshop-shelf')).toEqual([]);
    await open(page, 'mine.yaml', faulty);
    await page.locator('.proofs .full-card').waitFor();

    const shown = await page.locator('.proofs .failure').allInnerTexts();
    expect(shown).toEqual(
      [1, 2, 3, 4].map((n) =>
        expect.stringMatching(new RegExp(`^Card ${n}\n[^]*Did you mean "points"[^]*action\\[0\\]\\.cards`)),
      ),
    );
    expect(await page.locator('.proofs .full-card').innerText()).toContain(`${MARKUP}\nRank Q`);
    expect(await inspect(page, 'workshop-faults')).toEqual([]);
    await button(page, /^Line 5: pionts/).click();
    expect(
      await editor(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)),
    ).toContain('Card 3');

    await editor(page).fill('name: Mine\ncards:\n  - name: Feast');
    await page.keyboard.press('Enter');
    for (const [begun, word, rest] of [
      ['cop', 'copies', '2\n'],
      ['ac', 'action', '[{ do: '],
      ['dr', 'draw', ' }]'],
    ]) {
      await page.keyboard.type(begun);
      await eventually(async () =>
        expect(await page.locator('.suggestions[aria-busy=false] button').allInnerTexts()).toEqual([word]),
      );
      await page.keyboard.press('Tab');
      await page.keyboard.type(rest);
    }
    await page.reload();
    await isSound(page, 2);
    expect(await page.locator('.proofs .ability').innerText()).toContain('Draw a card.');
  });

  it('saves a spreadsheet, replaces it, shares it for a game, and deletes it', async () => {
    const [me, friend] = await server.players(2);
    const page = await visit('/decks', { as: me });
    await open(page, 'latin.csv', Buffer.from('name;points\nCaf\xe9;3\n', 'latin1'));
    await page.getByRole('alert').getByText(/UTF-8/).waitFor();
    await open(page, 'market.csv', readFileSync('examples/decks/market.csv'));
    await button(page, 'Save the deck').click();
    const first = await copyField(page, 'Anyone with this link').innerText();

    await editor(page).fill((await editor(page).inputValue()).replace('copies: 3', 'copies: 5'));
    await confirm(page, 'Replace the saved deck');
    const link = await copyField(page, 'Anyone with this link').innerText();
    const own = async () => (await me.ok('GET', '/v1/decks')).items.filter(({ shipped }) => !shipped);
    expect(link).not.toBe(first);
    expect(await own()).toMatchObject([{ id: link.split('/').at(-1), name: 'Night Market', size: 11 }]);

    const theirs = await visit(new URL(link).pathname, { as: friend });
    await isSound(theirs, 11);
    expect(await button(theirs, /^Delete/).count()).toBe(0);
    await theirs.getByRole('link', { name: 'Create a game with it' }).click();
    await theirs.getByRole('checkbox', { name: 'Night Market', checked: true }).waitFor();
    await button(theirs, 'Create the game').click();
    await region(theirs, 'Invite the others').waitFor();
    expect((await friend.view(gameIdOf(theirs))).options.decks).toEqual(['academy', (await own())[0].id]);

    await button(page, 'Delete Night Market').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await page.getByRole('heading', { name: 'Deck workshop' }).waitFor();
    expect(await own()).toEqual([]);
  });

  it('simulates a deck and tries a card, with nothing sent', async () => {
    const page = await visit('/decks', { viewport: DESKTOP });
    const writes = watchWrites(page);
    await button(page, 'From a card of each kind').click();
    await isSound(page, 34);
    await page.getByLabel('5000').check();
    await button(page, 'Run the simulation').click();
    await page.locator('progress:not([value="0"])').waitFor();
    await button(page, 'Stop').click();
    await page.getByLabel('200', { exact: true }).check();
    await button(page, 'Run the simulation').click();
    await page.getByText(/^Over 200 games/).waitFor();
    expect(await page.locator('.card-plot tr.own').count()).toBe(30);
    expect(await inspect(page, 'workshop')).toEqual([]);

    await button(page, 'Try Bad Debt').click();
    await playAs(page, 'Bad Debt', 'Curse for Bo');
    await page.getByRole('tabpanel').getByText('plays Bad Debt as a curse').waitFor();

    await page.getByLabel('I play every seat').check();
    await page.getByText('Arrange the hands').click();
    const arrange = (seat: string, place: number, label: string) =>
      page
        .getByRole('group', { name: seat, exact: true })
        .getByLabel(`Card ${place}`)
        .selectOption({ value: label });
    await arrange('Aiko', 1, 'scout');
    await arrange('Bo', 1, 'gilding');
    await arrange('Top of the deck', 1, 'jade-mask');
    await arrange('Aiko', 2, 'parry');
    await arrange('Aiko', 3, 'parry');
    await page.locator('.held', { hasText: 'Parry' }).getByText('×2').waitFor();
    await playAs(page, 'Scout', 'Action');
    await button(page, 'Pass').click();
    await page
      .getByRole('group', { name: 'From the deck' })
      .getByRole('button', { name: /^Jade Mask/ })
      .click();
    expect(await inspect(page, 'workshop-trial')).toEqual([]);
    await page.locator('.bar .primary').click();
    await page.locator('.held.playable', { hasText: 'Gilding' }).waitFor();
    await button(page, 'Back to the deck').click();
    await page.getByText(/^Over 200 games/).waitFor();
    expect(writes).toEqual([]);
  });

  it('tells two uploads of a deck apart, and lists all faults of a third', async () => {
    const page = await visit('/new?game=ninjitsu', { as: await server.player() });
    const upload = (text: string) => page.getByLabel('Upload a deck').setInputFiles(file('mine.yaml', text));
    for (const copies of [2, 3]) {
      await upload(`name: Mine\ncards: [{ name: Coin, points: 1, copies: ${copies} }]`);
      await page
        .getByRole('checkbox', {
          name: new RegExp(`^Mine ${copies} cards, yours, .*\\d:\\d\\d`),
          checked: true,
        })
        .waitFor();
    }
    expect(await page.getByRole('checkbox', { name: /^Mine/, checked: true }).count()).toBe(1);
    await upload(faulty);
    await page.getByRole('alert').waitFor();
    expect(
      await page
        .getByRole('alert')
        .getByText(/card-\d|Card \d/)
        .count(),
    ).toBe(8);
    expect(await inspect(page, 'deck-picker')).toEqual([]);
    await button(page, 'Cards of Mine').first().click();
    await page.getByRole('dialog').getByText('Coin').last().waitFor();
  });

  it('reacts, attaches and sets a standing order at a live table', async () => {
    const deal = ['2', 'j', 'k', '9', '10', '5', '3', '3'].map((rank) => `cuttle-${rank}`);
    const { id, players } = await startGame(server, {
      ruleset: 'ninjitsu',
      options: { decks: ['cuttle'], firstSeat: 1 },
      deal,
    });
    const [me, other] = players;
    await other.move(id, { type: 'play', card: 'cuttle-10', as: 'treasure' });
    const page = await visit(`/games/${id}`, { as: me });
    await playAs(page, 'Jack', 'Permanent');
    await page.getByText('on #1', { exact: true }).waitFor();
    expect(await page.locator('.slot .card-name').allInnerTexts()).toEqual(['Ten', 'Jack']);

    await other.move(id, { type: 'play', card: 'cuttle-5', as: 'action' });
    await button(page, 'Pass').waitFor();
    expect(await inspect(page, 'reaction')).toEqual([]);
    await button(page, /^React with/).click();
    await tab(page, 'More').click();
    await page.getByText('the others can tell').waitFor();
    await page.getByLabel('When I could react').selectOption('never');

    await eventually(async () => expect((await me.view(id)).standingOrder).toEqual({ react: 'never' }));
    expect((await other.move(id, { type: 'pass' })).table.discards).toEqual(['cuttle-5', 'cuttle-2']);
  });

  it.each([
    ['fa', 'fa-IR'],
    ['ru', 'ru-RU'],
  ])('speaks %s', async (language, locale) => {
    const page = await visit('/decks/cuttle', { locale });
    await page.locator('.proofs .full-card').first().waitFor();
    await page.locator('.bench .panel:last-child .primary').last().click();
    await page.locator('.card-plot').waitFor();

    const text = await page.locator('textarea').inputValue();
    const left = await untranslated(page, language, [text, 'Cuttle', 'Tab']);
    expect(left).toEqual([]);
    expect(await inspect(page, `workshop-${language}`, { audit: false })).toEqual([]);
  });
}
