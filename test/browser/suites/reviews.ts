import type { Page } from 'playwright-core';
import type { Json } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { FIXED_NINJAN_DEAL, play, startGame, type Table } from '../../support/games.js';
import { button, region, untilReviewed, type Stage } from '../support/browser.js';
import { inspect, layoutFaults } from '../support/inspection.js';
import { openRecord, raceAgainstSecrets, recordOf, WASTED_TYPHOON } from '../support/records.js';
import { DESKTOP, isInSight, SMALL_PHONE } from '../support/sight.js';

const costlyMoves = (page: Page) => page.getByRole('list', { name: 'Costly moves' }).getByRole('button');
const marked = (page: Page, mark: string) => page.locator(`.piece:has([data-mark=${mark}])`);

/** The buttons that step stay at the top of the screen, over a table that has scrolled under them. */
async function inspectFromTop(...[page, ...rest]: Parameters<typeof inspect>) {
  await page.evaluate(() => scrollTo(0, 0));
  return inspect(page, ...rest);
}

export function reviews({ server, visit }: Stage) {
  let table: Table;
  let link: string;

  beforeAll(async () => {
    await server.thinkAtFullLength();
    table = await startGame(server, { deal: FIXED_NINJAN_DEAL });
    await play(table);
    link = `/games/${table.id}/replay`;
  });

  it('shows the position before a costly move, with both moves marked, on a small phone', async () => {
    const page = await visit(link, { viewport: SMALL_PHONE });
    await untilReviewed(page);
    const { decisions, costliest } = await server.api.ok('GET', `/v1/games/${table.id}/review`);
    const costly = decisions.filter(({ seq }: Json) => costliest.includes(seq));
    const pick = costly.findIndex(({ move }: Json) => move.type === 'pick');
    const { move, preferred, seq, label } = costly[pick];
    await page.getByText('Costly moves').click();
    await costlyMoves(page).nth(pick).click();

    await page.waitForURL(new RegExp(`at=${seq - 1}&`));
    expect(await marked(page, 'played').textContent()).toContain(move.card.replace(':', ' '));
    expect(await marked(page, 'better').textContent()).toContain(preferred.move.card.replace(':', ' '));
    expect([await isInSight(marked(page, 'played')), await isInSight(marked(page, 'better'))]).toEqual([
      true,
      true,
    ]);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/costly-phone.png` });
    expect(await inspectFromTop(page, 'costly-move')).toEqual([]);
    await page.keyboard.press('ArrowRight');
    await page.getByText('A costly move.').waitFor();
    expect(await page.getByText('A costly move.').innerText()).toContain(label);
  });

  it('gives a file the server’s review, and its verdict without being asked', async () => {
    const [served, opened] = [await visit(link), await visit('/replay', { viewport: SMALL_PHONE })];
    await openRecord(opened, await server.api.ok('GET', `/v1/games/${table.id}/record`));
    expect(await isInSight(button(opened, /^Verified here/))).toBe(true);
    const analysis = async (page: Page) => {
      await untilReviewed(page);
      return region(page, 'How the game went').innerHTML();
    };
    expect(await analysis(opened)).toBe(await analysis(served));
    expect(await opened.locator('.mark').count()).toBeGreaterThan(0);
  });

  it('marks one card twice when it was played in the wrong way, but not for other eyes', async () => {
    const page = await visit('/replay', { viewport: SMALL_PHONE });
    await openRecord(page, raceAgainstSecrets(WASTED_TYPHOON));
    await untilReviewed(page);
    await page.getByText('Costly moves').click();
    await costlyMoves(page).filter({ hasText: 'Play Typhoon as a secret' }).click();
    expect(await marked(page, 'played').locator('[data-mark]').allTextContents()).toEqual([
      'Played',
      'Better',
    ]);
    expect(await inspectFromTop(page, 'costly-secret', { audit: false })).toEqual([]);
    await page.getByLabel('Seen by').selectOption('0');
    await page.getByText('Only this player’s moves').waitFor();
    expect(await page.content()).not.toContain('Typhoon');
  });

  it('stops at a choice inside an effect, and says when no move was costly', async () => {
    const deal = [
      'golden-acorn',
      'tripwire',
      'caltrops',
      'caltrops',
      'shuriken',
      'lantern',
      'lantern',
      'lantern',
    ];
    const moves = [
      { type: 'play', card: 'golden-acorn', as: 'treasure' },
      { type: 'play', card: 'lantern', as: 'treasure' },
      { type: 'play', card: 'tripwire', as: 'treasure' },
      { type: 'play', card: 'shuriken', as: 'action' },
    ];
    const record = recordOf({ ruleset: 'ninjitsu', options: { firstSeat: 0 }, deal }, (match) => {
      moves.forEach((move, turn) => match.move(turn % 2, move));
      const choice = { type: 'choose', slot: 1 };
      match.move(1, choice);
      match.resign(0);
    });
    const page = await visit('/replay');
    await openRecord(page, record);
    const slider = page.getByLabel('Moment', { exact: true });
    const stops: string[] = [];
    for (let stop = 0; stop <= Number(await slider.getAttribute('max')); stop++) {
      await slider.fill(String(stop));
      stops.push(record.events[Number(/\d+/.exec((await slider.getAttribute('aria-valuetext'))!)) - 1]!.type);
    }
    expect(stops.join()).toContain('ActionPlayed,ChoiceAsked,SlotPicked');

    await button(page, 'Open another record').click();
    await openRecord(
      page,
      recordOf({ ruleset: 'ninjan' }, (match) => match.resign(0)),
    );
    await page.getByText('The strong bot found no costly move.').waitFor();
  });

  it('raises an alarm above the table when the kept commitment does not match', async () => {
    const page = await visit('/replay', { viewport: SMALL_PHONE });
    const kept = { [table.id]: { commitment: 'ab'.repeat(32), entropies: [], receipts: [] } };
    await page.evaluate((text) => localStorage.setItem('makimono.kept', text), JSON.stringify(kept));
    await page.goto(link);
    expect(await isInSight(page.getByRole('alert').filter({ hasText: 'The record fails' }))).toBe(true);
    expect(await inspect(page, 'failed-verdict')).toEqual([]);
  });

  it('says who can open a link, and keeps five seats’ table in sight under a long caption', async () => {
    const { id, players } = await startGame(server, { seats: 5, visibility: 'private' });
    for (const player of players.slice(1)) await player.resign(id);
    const page = await visit(`/games/${id}/replay`, { as: players[0], viewport: SMALL_PHONE });
    await page.getByText('This game is private: only its players can open the link').waitFor();
    expect((await page.locator('.bar').boundingBox())!.height).toBeLessThan(SMALL_PHONE.height / 4);
    expect(await isInSight(page.locator('.seat').first())).toBe(true);
    await page.goto(link);
    await page.getByText('Anyone who has the link can open it.').waitFor();
  });

  it('blames the network when it is the network, and tries again', async () => {
    const page = await visit('/replay');
    await page.clock.install();
    await page.route('**/v1/**', (route) => route.abort());
    await page.goto(link);
    await eventually(async () => {
      await page.clock.fastForward(10_000);
      expect(await page.getByRole('alert').allInnerTexts()).toEqual([
        expect.stringContaining('cannot be reached'),
      ]);
    });
    expect(await page.locator('main').innerText()).not.toContain('private');
    await Promise.all([page.waitForRequest(/v1.*replay/), button(page, 'Try again').click()]);
    await page.unrouteAll();
    await page.locator('.caption').waitFor();
  });

  it('plays on Space after a pointer has used the slider or a button', async () => {
    const page = await visit(link, { viewport: DESKTOP });
    for (const control of [page.getByLabel('Moment', { exact: true }), button(page, 'Step back')]) {
      await control.click();
      await page.keyboard.press('Space');
      await button(page, 'Pause').waitFor();
      await page.keyboard.press('Space');
      await button(page, 'Play').waitFor();
    }
  });

  it('lets a spectator go back from the replay of a game that they watched end', async () => {
    const { id, players } = await startGame(server);
    const page = await visit('/settings');
    await page.goto(`/games/${id}`);
    await page.locator('.cloth').waitFor();
    await players[0]!.resign(id);
    await page.getByRole('link', { name: /replay/ }).click();
    await page.locator('.caption').waitFor();
    await page.goBack();
    await page.getByRole('heading', { name: 'Settings' }).waitFor();
  });

  it('shortens the bar of points for a secret that is worth less than nothing', async () => {
    const cards = [
      { id: 'gem', name: 'Gem', copies: 10, points: 9 },
      { id: 'debt', name: 'Debt', copies: 1, points: -4 },
    ];
    const options = { decks: ['own'], firstSeat: 0 };
    const terms = { ruleset: 'ninjitsu', options, decks: { own: { name: 'Own', cards } }, deal: ['debt'] };
    const record = recordOf(terms, (match) => {
      const gem = { type: 'play', card: 'gem', as: 'treasure' };
      [gem, gem, { ...gem, card: 'debt', as: 'secret' }].forEach((move, turn) => match.move(turn % 2, move));
      match.resign(1);
    });
    const page = await visit('/replay');
    await openRecord(page, record);
    await page.keyboard.press('End');
    const bar = page.getByRole('group', { name: 'Aiko' }).locator('.progress span');
    const points = () =>
      bar.evaluateAll((parts) => parts.map((part) => Math.round((parseFloat(part.style.width) * 21) / 100)));
    await eventually(async () => expect(await points()).toEqual([5, 5]));
  });

  it('keeps the words of the headers whole at twice the size, in the wordiest language', async () => {
    const page = await visit(link, { viewport: SMALL_PHONE, locale: 'ru' });
    await page.locator('button.verdict').waitFor();
    await page.evaluate(() => {
      document.documentElement.style.fontSize = '200%';
      for (const rest of document.querySelectorAll('.cloth, section.panel, .tabs, .panel.stack, footer'))
        rest.remove();
    });
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    const lines = await page.locator('.brand').evaluate((brand) => {
      const range = new Range();
      range.selectNode(brand.lastChild!);
      return range.getClientRects().length;
    });
    expect(lines).toBe(1);
  });
}
