import type { Player } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { useServer } from '../../support/server.js';
import { DAY, HOUR, MINUTE, TestClock } from '../../support/test-clock.js';
import { button, gameIdOf, region, type Stage, tab } from '../support/browser.js';
import { clockOf, lay, ninjitsu } from '../support/deals.js';
import { DESKTOP, SMALL_PHONE } from '../support/devices.js';
import { inspect } from '../support/inspection.js';

export function returning({ server, visit }: Stage) {
  const clock = new TestClock();
  // The page takes the time from the Date header, which is real, so this clock is moved up towards the present.
  clock.now = Date.now() - DAY;
  const slowServer = useServer({ clock });

  it('lists every game where it belongs, the most urgent first, and leads from one to the next', async () => {
    const players = await server.players(3);
    const [me, other] = players as [Player, Player];
    const start = (terms: object, count = 2) => startGame(server, terms, players.slice(0, count));
    const old = await start({ title: 'Old' });
    const urgent = await start({ title: 'Urgent', clock: clockOf(1800) });
    const soon = await start({ title: 'Soon', clock: clockOf(7200) });
    for (let count = 0; count < 6; count++) await start({ clock: clockOf(3 * 86_400) });
    await other.resign((await start({ title: 'New' })).id);
    await me.resign((await start({ title: 'Given up' }, 3)).id);
    await me.ok(
      'POST',
      `/v1/games/${(await me.create({ ruleset: 'ninjan', seats: 2, title: 'Called off' })).id}/cancellation`,
    );
    const page = await visit('/', { as: me, ...SMALL_PHONE });
    const titlesIn = (list: string) => region(page, list).locator('.game-title').allInnerTexts();
    await region(page, 'Finished').waitFor();
    await other.resign(old.id);

    await eventually(async () => {
      const lists = ['Your turn', 'Waiting for others', 'Going on without you', 'Finished', 'Cancelled'];
      expect(await Promise.all(lists.map(titlesIn))).toEqual([
        ['Urgent', 'Soon'],
        [],
        ['Given up'],
        ['Old', 'New'],
        ['Called off'],
      ]);
    });
    const timers = await region(page, 'Your turn')
      .locator('.tag')
      .evaluateAll((tags) => tags.map(({ className }) => className));
    expect(timers.slice(0, 3)).toEqual(['tag urgent', 'tag soon', 'tag']);
    expect(await inspect(page, 'lists')).toEqual([]);

    await region(page, 'Your turn').getByRole('link').last().click();
    for (const { id } of [urgent, soon]) {
      await page.locator(`a[href="/games/${id}"]`, { hasText: 'Next game' }).click();
      expect(gameIdOf(page)).toBe(id);
    }
  });

  it('says that time ran out, counts towards the forfeit, and dates a game by its last move', async () => {
    const players = await slowServer.players(3);
    const idle = await startGame(slowServer, { title: 'Idle', clock: clockOf(3 * 86_400) }, players);
    const { id } = await startGame(slowServer, { ...ninjitsu(['shuriken']), clock: clockOf(600) }, players);
    const page = await visit(`/games/${id}`, { as: players[0], on: slowServer, ...SMALL_PHONE });
    const oversleep = async () => {
      await clock.advance(11 * MINUTE);
      for (let view = await players[0]!.view(id); view.waitingFor[0] > 0;) {
        await players[view.waitingFor[0]]!.move(id, { type: 'draw' });
        view = await players[0]!.view(id);
        if (view.seats[0].left) break;
      }
    };

    await oversleep();
    await page.getByText('Your time ran out, so the server moved for you. 2 more times in a row').waitFor();
    await page.getByRole('group', { name: 'Player 0' }).getByText('Late 1/3').waitFor();
    await oversleep();
    await oversleep();
    await page.getByText('You did not move in time, and have forfeited this game.').waitFor();
    expect(await inspect(page, 'forfeited')).toEqual([]);

    await slowServer.stop();
    await clock.outage(DAY - HOUR);
    await slowServer.start();
    await slowServer.runJobs();
    await page.goto('/');
    expect(await page.locator(`a[href="/games/${idle.id}"] small`).innerText()).toMatch(/^1 day ago/);
  });

  it('keeps the recap true as the game goes on, and notes on every device', async () => {
    const { id, players } = await startGame(server, {
      ...ninjitsu(['shuriken shuriken caltrops caltrops', 'jade-mask']),
      seats: 3,
    });
    await players[0]!.move(id, { type: 'draw' });
    await lay(players[1]!, id, 'jade-mask', 'treasure');
    const page = await visit(`/games/${id}`, { as: players[0], ...DESKTOP });
    const recap = region(page, 'Since your last turn');
    await recap.getByText('Player 1 plays Jade Mask').waitFor();
    await players[2]!.move(id, { type: 'draw' });
    await recap.getByText('Player 2 draws a card.').first().waitFor();
    await button(page, 'Play back from my last move').click();
    await button(page, 'Skip').click();
    await players[0]!.move(id, { type: 'draw' });
    await recap.waitFor({ state: 'detached' });

    await tab(page, 'Notes').click();
    await page.getByLabel('Your notes on this game').fill('Watch the mask');
    await tab(page, 'Story').click();
    const notesOf = async (player: Player) => (await player.ok('GET', `/v1/games/${id}/notes`)).text;
    await eventually(async () =>
      expect(await Promise.all(players.map(notesOf))).toEqual(['Watch the mask', '', '']),
    );
  });

  it('shows what was seen of a hand, and the same page for games that differ only in unseen cards', async () => {
    const players = await server.players(2);
    const [me, other] = players as [Player, Player];
    const page = await visit('/', { as: me, ...DESKTOP });
    const pageOf = async (drawn: string, hidden: string) => {
      const hands = [
        'keyhole shuriken shuriken caltrops',
        'jade-mask tripwire typhoon golden-acorn',
        'lantern',
        drawn,
      ];
      const { id } = await startGame(
        server,
        ninjitsu(hands, { decks: ['academy', 'night-school'] }),
        players,
      );
      await lay(me, id, 'keyhole', 'action');
      await other.move(id, { type: 'choose', card: 'golden-acorn' });
      await other.move(id, { type: 'draw' });
      await page.goto(`/games/${id}`);
      await tab(page, 'Notes').click();
      await page.getByLabel('Your notes on this game').waitFor();
      const sure = await page.locator('.memory .card-line').allInnerTexts();
      await lay(me, id, 'shuriken', 'treasure');
      await lay(other, id, hidden, 'secret');
      await button(page, /^Secret in slot/).click();
      const texts = [await page.locator('.table-page').textContent()];
      await tab(page, 'Story').click();
      texts.push(await page.locator('.table-page').ariaSnapshot());
      await other.resign(id);
      return { sure: sure.map((line) => line.split('\n').find((part) => part.includes('In hand'))), texts };
    };

    const one = await pageOf('cursed-idol caltrops', 'tripwire');
    expect(one.sure).toEqual([
      'Jade Mask In hand Rank 9',
      'Tripwire In hand Rank 5',
      'Typhoon In hand Rank wild',
    ]);
    expect(one.texts[0]).toContain('Tripwire Was in hand, but a card has left it unseen since');
    expect(await pageOf('soft-paws acorn-hoard', 'soft-paws')).toEqual(one);
  });
}
