import type { Page } from 'playwright-core';
import type { Json } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { FIXED_NINJAN_DEAL, startGame } from '../../support/games.js';
import { button, region, type Stage, tab } from '../support/browser.js';
import { until } from '../support/crowded-games.js';
import { BAD_CAPTURE, clockOf, lay, ninjitsu } from '../support/deals.js';
import { DESKTOP, SMALL_PHONE, snapshot } from '../support/devices.js';
import { inspect } from '../support/inspection.js';

const barOf = (page: Page) => page.locator('.bar').innerText();

/** Runs in the page. */
function cardsUnderTheBar() {
  const { top } = document.querySelector('.bar')!.getBoundingClientRect();
  return [...document.querySelectorAll('.held')].filter((card) => card.getBoundingClientRect().bottom > top)
    .length;
}

export function reasons({ server, visit }: Stage) {
  it('says whom a trap struck and how, for as long as that is news, and when a card did nothing', async () => {
    const hands = ['cursed-idol shuriken caltrops caltrops'];
    const { id, players } = await startGame(server, { ...ninjitsu(hands), seats: 3 });
    const page = await visit(`/games/${id}`, { as: players[0], ...SMALL_PHONE });
    await region(page, 'Table').waitFor();
    await lay(players[0]!, id, 'cursed-idol', 'secret');
    await players[1]!.move(id, { type: 'steal', slot: 1 });
    expect(await page.locator('.trap-alarm').innerText()).toBe(
      'Trap! Player 1 sprang Cursed Idol. Player 1 will lose a turn.',
    );

    await players[2]!.move(id, { type: 'draw' });
    await page.getByText(/^Your turn/).waitFor();
    expect(await page.locator('.trap-alarm').count()).toBe(0);

    const bare = await startGame(server, ninjitsu(hands), players.slice(0, 2));
    await page.goto(`/games/${bare.id}`);
    await button(page, /^Shuriken/).click();
    await button(page, 'Play Shuriken as an action').click();
    await page.getByText(/^Waiting for/).waitFor();
    expect(await barOf(page)).toContain('Shuriken calls for a discard, but that cannot be done.');
  });

  it('shows both traps when one springs another', async () => {
    const { id, players } = await startGame(
      server,
      ninjitsu(['cursed-idol shuriken caltrops caltrops', 'exploding-tag']),
    );
    await lay(players[0]!, id, 'cursed-idol', 'treasure');
    await lay(players[1]!, id, 'exploding-tag', 'secret');
    await players[0]!.move(id, { type: 'steal', slot: 2 });
    const page = await visit(`/games/${id}`, { as: players[0], ...DESKTOP });
    await page.locator('.trap-alarm').waitFor();
    expect(await page.locator('.trap-alarm p').allInnerTexts()).toEqual([
      expect.stringMatching(/^Trap! You sprang Exploding Tag\. The victim steals/),
      'Trap! Player 1 sprang Cursed Idol. Turn 4: Player 1 loses this turn.',
    ]);
  });

  it('explains any Ninjan card, shows where it would go, and says why it had to', async () => {
    const { id, players } = await startGame(server, BAD_CAPTURE);
    const page = await visit(`/games/${id}`, { as: players[0], ...SMALL_PHONE });
    await button(page, /^3rd pile/).click();
    expect(await barOf(page)).toContain('Worth 3 to whoever takes it, with scissors.');
    await button(page, 'rock 10').click();
    expect(await barOf(page)).toMatch(/Rock beats scissors\..*it would have to take the pile of −5/);
    expect(
      await page
        .locator('.pile')
        .evaluateAll((piles) => piles.map((pile) => pile.querySelector('.would')?.textContent)),
    ).toEqual(['Takes', undefined, undefined]);
    await snapshot(page, 'preview');

    await button(page, 'Pick rock 10').click();
    await page.getByText(/^Waiting for/).waitFor();
    await players[1]!.ok('PUT', `/v1/games/${id}/standing-order`, { capture: 'richest', stack: 'poorest' });
    await players[1]!.move(id, { type: 'pick', card: 'paper:1' });
    await page.getByText('Round 2 of 9').waitFor();
    expect(await barOf(page)).toContain(
      'Your rock 10 had to take a pile of −5. Rock beats scissors, and a card that beats a pile must take it.',
    );
    await button(page, /^Captured: scissors/).click();
    expect(await barOf(page)).toContain('Player 0 has captured scissors');
    await tab(page, 'Notes').click();
    await page.getByText('Cards that you have not seen').waitFor();
    expect(await inspect(page, 'ninjan-notes')).toEqual([]);
  });

  it('flies cards between zones, turns up the winning secret, and says why a leader came last', async () => {
    const hands = [
      'golden-acorn golden-acorn golden-acorn shuriken',
      'caltrops caltrops tripwire tripwire',
      'jade-mask',
    ];
    const { id, players } = await startGame(server, { ...ninjitsu(hands), seats: 3 });
    const page = await visit(`/games/${id}`, { as: players[1], reducedMotion: 'no-preference', ...DESKTOP });
    await region(page, 'Table').waitFor();
    await page.evaluate(`{
      window.flown = [];
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) {
        flown.push(this.dataset.flight ?? this.dataset.card ?? this.className);
        return animate.apply(this, how);
      };
    }`);
    const flies = async (move: Promise<unknown>, cards: unknown[]) => {
      await move;
      await eventually(async () => expect(await page.evaluate<Json>('flown')).toEqual(cards));
      await page.evaluate('flown.length = 0');
    };
    await flies(lay(players[0]!, id, 'golden-acorn', 'secret'), ['1']);
    await flies(players[1]!.move(id, { type: 'draw' }), [
      expect.not.stringMatching('ghost'),
      expect.not.stringMatching('ghost'),
    ]);
    await flies(players[2]!.move(id, { type: 'draw' }), ['ghost', 'ghost']);

    await players[2]!.resign(id);
    for (const as of ['treasure', 'treasure']) {
      await lay(players[0]!, id, 'golden-acorn', as);
      await players[1]!.move(id, { type: 'draw' });
    }
    await region(page, 'Result').getByText('Resigned, and so ranks behind those who stayed').waitFor();
    await button(page, /^Secret in slot 1: Golden Acorn/).waitFor();
  });

  it('keeps the hand above the bar of a small phone late in a game of five', async () => {
    const table = await startGame(server, { seats: 5, deal: FIXED_NINJAN_DEAL, clock: clockOf(1800) });
    await until(table, ({ table }) => table.round === 7);
    const page = await visit(`/games/${table.id}`, { as: table.players[0], ...SMALL_PHONE });
    await button(page, 'Got it').click();
    // An ordinary game has no such banner.
    await page.getByRole('note').evaluate((banner) => void (banner.hidden = true));
    await snapshot(page, 'small-Ninjan-late');
    expect(await page.evaluate(cardsUnderTheBar)).toBe(0);
  });

  it.each([
    ['Ninjan', 'en', { ruleset: 'ninjan' }],
    ['Ninjan', 'fa', { ruleset: 'ninjan' }],
    ['Ninjitsu', 'en', { ruleset: 'ninjitsu', options: { firstSeat: 0 } }],
  ])('fits five seats of %s and the whole hand on a small phone, in %s', async (name, locale, terms) => {
    const me = await server.player('Aiko');
    const { id } = await me.create({ ...terms, seats: 5, clock: clockOf(1800) });
    for (let bots = 0; bots < 4; bots++) await me.join({ id }, { bot: 'casual' });
    const page = await visit(`/games/${id}`, { as: me, locale, ...SMALL_PHONE });
    await page.locator('.held.playable').first().waitFor();
    await snapshot(page, `small-${name}-${locale}`);

    const cutNames = await page
      .locator('.seat .name bdi')
      .evaluateAll(
        (names) =>
          names.filter(
            (name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 4,
          ).length,
      );
    expect([cutNames, await page.evaluate(cardsUnderTheBar)]).toEqual([0, 0]);
    await page.locator('.held.playable').first().click();
    await snapshot(page, `small-${name}-${locale}-selected`);
  });
}
