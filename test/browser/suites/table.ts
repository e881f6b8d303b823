import type { Json } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { useServer } from '../../support/server.js';
import { DAY, TestClock } from '../../support/test-clock.js';
import { button, confirm, gameIdOf, region, tab, type Stage } from '../support/browser.js';
import { TIED_NINJAN, until } from '../support/crowded-games.js';
import { inspect } from '../support/inspection.js';

const MARKUP = '<img src=x onerror=alert(1)><b>x</b>';

/** Each seat's highest card captures the one pile that it beats, so the second pick sets off a whole round. */
const TWO_CAPTURES = {
  deal: [
    ...['scissors:5', 'rock:4', 'paper:3'],
    ...[1, 2, 3, 5, 6, 7, 8, 9, 10].map((value) => `rock:${value}`),
    ...[-2, -1, 1, 2, 3, 4, 6, 7, 8].map((value) => `scissors:${value}`),
  ],
};

export function table({ server, visit }: Stage) {
  const clock = new TestClock();
  // The page takes the time from the Date header, which is real, so this clock is moved up to the present.
  clock.now = Date.now() - 8 * DAY;
  const slowServer = useServer({ clock });

  it.each([
    ['no-preference', true],
    ['reduce', false],
  ] as const)(
    'shows the reveal and then each capture, with motion set to %s',
    async (reducedMotion, moves) => {
      const { id, players } = await startGame(server, TWO_CAPTURES);
      await players[1]!.move(id, { type: 'pick', card: 'scissors:8' });
      const page = await visit(`/games/${id}`, { as: players[0], pace: 'quick', reducedMotion });
      await button(page, 'rock 10').waitFor();
      await page.evaluate(`{
      window.seen = { scores: new Set(), flights: new Set() };
      new MutationObserver(() => {
        const text = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent).join();
        seen.scores.add(text('.score') + ' ' + text('.pick .tag'));
        for (const { effect } of document.getAnimations()) seen.flights.add(effect.target.dataset.flight);
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
    }`);
      await button(page, 'rock 10').dblclick();
      await page.getByText('Round 2 of 9').waitFor();

      const { scores, flights } = await page.evaluate<Json>(
        '({ scores: [...seen.scores], flights: [...seen.flights] })',
      );
      expect(scores).toEqual(['0,0 ', '0,0 Next,2nd', '5,0 Next', '5,3 ']);
      expect(flights).toEqual(moves ? expect.arrayContaining(['rock:10', 'scissors:5', 'paper:3']) : []);
    },
  );

  it('follows a standing order, and settles a tie', async () => {
    const table = await startGame(server, TIED_NINJAN);
    const [me, other] = table.players;
    const page = await visit(`/games/${table.id}`, { as: me });
    await page.getByRole('note').getByText('Arranged deal.').waitFor();
    await tab(page, 'More').click();
    await page.getByLabel('When it beats none').selectOption('poorest');
    await eventually(async () =>
      expect((await me!.view(table.id)).standingOrder).toMatchObject({ stack: 'poorest' }),
    );

    await until(
      table,
      (view) => view.table.phase === 'tiebreak',
      (view) => view.legalMoves.at(-1),
    );
    for (const player of table.players) await player.move(table.id, { type: 'throw', suit: 'rock' });
    await other!.move(table.id, { type: 'throw', suit: 'rock' });
    await page.getByText('Has thrown').waitFor();
    expect(await inspect(page, 'tie-break')).toEqual([]);
    await button(page, /^Throw paper/).click();
    await page.getByRole('heading', { name: 'You win!' }).waitFor();
  });

  it('tells someone who returns what they missed, and lets them nudge and resign', async () => {
    const { id, players } = await startGame(slowServer, {
      ruleset: 'ninjitsu',
      seats: 3,
      options: { firstSeat: 0 },
      deal: Array(3).fill('lantern').concat('typhoon', 'golden-acorn'),
    });
    await players[0]!.move(id, { type: 'draw' });
    await players[1]!.move(id, { type: 'play', card: 'golden-acorn', as: 'treasure' });
    await clock.advance(8 * DAY);

    const page = await visit(`/games/${id}`, { on: slowServer, as: players[0] });
    expect(await region(page, 'Since your last turn').innerText()).toMatch(
      /1 week ago[^]*Player 1 plays Golden Acorn as a treasure/,
    );
    // The second moment never comes, so the first stays until it is skipped.
    let moments = 0;
    await page.route(/[?&]at=/, (route) => (moments++ === 0 ? route.continue() : undefined));
    await button(page, 'Watch it').click();
    await page.getByText('Turn 1', { exact: true }).waitFor();
    await button(page, 'Skip').click();
    await confirm(page, 'Play on without them');
    await page.getByRole('group', { name: 'Player 2' }).getByText('Forfeited').waitFor();
    await tab(page, 'More').click();
    await confirm(page, 'Resign');
    await region(page, 'Result').getByText('Player 1 wins as the last one in the game.').waitFor();
  });

  it('asks each question of an effect, and takes the answers from the table', async () => {
    const deal = [
      'shuriken',
      'second-wind',
      'lantern',
      'typhoon',
      'golden-acorn',
      'jade-mask',
      'tripwire',
      'caltrops',
    ];
    const { id, players } = await startGame(server, { ruleset: 'ninjitsu', options: { firstSeat: 1 }, deal });
    const lay = (card: string, as = 'treasure') => players[1]!.move(id, { type: 'play', card, as });
    await lay('golden-acorn');
    await players[0]!.move(id, { type: 'draw' });
    await lay('jade-mask');
    const page = await visit(`/games/${id}`, { as: players[0] });
    const answer = async (piece: RegExp, move: string | RegExp) => {
      await page.locator('.playable').filter({ hasText: piece }).first().click();
      await button(page, move).click();
    };

    await button(page, /^Lantern/).click();
    await page.keyboard.press('Escape');
    expect(await page.locator(':focus').innerText()).toMatch(/^Lantern/);
    await answer(/^Shuriken/, 'Play Shuriken as an action');
    await page.getByText("Shuriken: Choose a treasure from Player 1's collection to discard").waitFor();
    await answer(/Golden Acorn/, /^Choose .*Golden Acorn/);
    await page.getByText('Discards 2').waitFor();
    await button(page, 'Look through the discards').click();
    await page.getByRole('dialog').getByText('Golden Acorn', { exact: true }).waitFor();
    expect(await inspect(page, 'discards')).toEqual([]);
    await button(page, 'Close').click();

    await lay('tripwire', 'secret');
    await answer(/^Second Wind/, 'Play Second Wind as an action');
    await page.getByRole('heading', { name: 'The discards' }).waitFor();
    expect(await inspect(page, 'question')).toEqual([]);
    await answer(/^Golden Acorn/, 'Choose Golden Acorn');
    await answer(/^Lantern/, 'Play Lantern as an action');
    await button(page, /^Secret in slot 3: Tripwire/).waitFor();
    await button(page, 'Accept').click();
    await page.getByRole('alert').getByText('Trap! You sprang').waitFor();
  });

  it('keeps markup in names, chat and an uploaded deck as text', async () => {
    const [me, other] = [await server.player(MARKUP), await server.player('Bela')];
    const page = await visit('/new?game=ninjitsu', { as: me });
    const upload = (text: string) =>
      page
        .getByLabel('Upload a deck')
        .setInputFiles({ name: 'deck.yaml', mimeType: '', buffer: Buffer.from(text) });
    const deck = `name: "${MARKUP}"\ncards:\n  - { id: constructor, name: "${MARKUP}", copies: 20, points: 3 }\n`;
    await upload(deck.replace('points', 'pionts'));
    await page
      .getByRole('alert')
      .getByText(/pionts/)
      .first()
      .waitFor();
    await upload(deck);
    await page.getByText('20 cards, yours').waitFor();
    await page.getByRole('checkbox', { name: 'Academy' }).uncheck();
    await page.getByLabel('Public').check();
    await button(page, 'Create the game').click();
    await region(page, 'Invite the others').waitFor();
    await other.join({ id: gameIdOf(page) });
    await other.ok('POST', `/v1/games/${gameIdOf(page)}/messages`, { text: MARKUP });

    expect(await page.locator('.full-card .title').innerText()).toBe(MARKUP);
    await page.getByRole('tab', { name: 'Chat 1' }).click();
    await page.getByLabel('Say to the table').fill('<script>alert(2)</script>');
    await button(page, 'Send').click();
    await eventually(async () =>
      expect(await page.locator('.chat p').allInnerTexts()).toEqual(['<script>alert(2)</script>', MARKUP]),
    );
    expect(await page.locator('.seat .name').allInnerTexts()).toEqual(['Bela', MARKUP]);
    expect(await page.locator('main :is(img, script)').count()).toBe(0);
  });
}
