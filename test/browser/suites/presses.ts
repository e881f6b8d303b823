import type { Locator, Page } from 'playwright-core';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { button, type Stage } from '../support/browser.js';
import { clockOf, lay, ninjitsu } from '../support/deals.js';
import { DESKTOP, SMALL_PHONE, snapshot } from '../support/devices.js';
import { isAsked, tabTo } from '../support/playing.js';

/** The page's time then passes only as the test lets it, so a slow machine cannot part a double press. */
async function stopTime(page: Page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
}

const untilShown = (page: Page, wanted: Locator) =>
  eventually(async () => {
    await page.clock.runFor(0);
    expect(await wanted.count()).toBe(1);
  });

async function middleOf(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

export function presses({ server, visit }: Stage) {
  it('takes a double tap for one answer, and shows whom the next question offers', async () => {
    const hands = [
      'lantern typhoon shuriken shuriken',
      'golden-acorn tripwire',
      'caltrops caltrops',
      'jade-mask',
    ];
    const { id, players } = await startGame(server, { ...ninjitsu(hands), seats: 3 });
    await players[0]!.move(id, { type: 'draw' });
    await lay(players[1]!, id, 'golden-acorn', 'secret');
    await lay(players[2]!, id, 'jade-mask', 'secret');
    let view = await lay(players[0]!, id, 'lantern', 'action');
    while (view.legalMoves[0].type !== 'accept') view = await players[0]!.move(id, view.legalMoves[0]);
    const page = await visit(`/games/${id}`, { as: players[0], ...SMALL_PHONE });
    const spot = await middleOf(button(page, 'Accept'));
    await stopTime(page);

    await page.touchscreen.tap(...spot);
    await untilShown(page, button(page, 'Choose Player 1'));
    await page.clock.runFor(250);
    await page.touchscreen.tap(...spot);
    await page.clock.resume();

    await snapshot(page, 'choice-of-seat');
    expect(await button(page, 'Choose Player 2').locator('.avatar, .tag').count()).toBe(2);
    await button(page, 'Choose Player 2').click();
    await page.getByText(/^Waiting for/).waitFor();
    const thefts = (await players[0]!.events(id)).filter(({ type }) => type === 'SecretStolen');
    expect(thefts.map(({ data }) => data.victim)).toEqual([2]);
  });

  it.each(['mouse', 'keyboard'])('spends one turn on a double press of Draw by %s', async (way) => {
    const { id, players } = await startGame(server, ninjitsu(['shuriken shuriken caltrops caltrops']));
    const page = await visit(`/games/${id}`, { as: players[0], ...DESKTOP });
    const draw = button(page, 'Draw from the deck');
    const spot = await middleOf(draw);
    await draw.focus();
    const press = () => (way === 'mouse' ? page.mouse.click(...spot) : page.keyboard.press('Enter'));
    await stopTime(page);

    await press();
    await untilShown(page, page.getByText(/^Waiting for/));
    await players[1]!.move(id, { type: 'draw' });
    await untilShown(page, draw);
    await draw.focus();
    await page.clock.runFor(250);
    await press();
    await page.clock.resume();

    await button(page, /^Shuriken/).click();
    await button(page, 'Play Shuriken as a treasure').click();
    await eventually(async () =>
      expect((await players[0]!.view(id)).table.seats[0]).toMatchObject({
        handSize: 5,
        collection: [{ card: 'shuriken' }],
      }),
    );
  });

  it('asks before a claim that must fail', async () => {
    const { id, players } = await startGame(server, ninjitsu(['shuriken'], { victory: 'claim' }));
    const page = await visit(`/games/${id}`, { as: players[0], ...SMALL_PHONE });
    await button(page, 'Claim victory').dblclick();
    await page.getByRole('dialog').getByText('You have 0 of the 21 points').waitFor();
    await button(page, 'Go back').click();
    expect((await players[0]!.view(id)).waitingFor).toEqual([0]);

    await button(page, 'Claim victory').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Claim victory' }).click();
    await page.locator('.story').getByText('but falls short').waitFor();
  });

  it('leaves the hand free while a round is shown and one’s own clock runs', async () => {
    const { id, players } = await startGame(server, { seats: 5, clock: clockOf(1800) });
    for (const player of players) {
      await player.ok('PUT', `/v1/games/${id}/standing-order`, { capture: 'richest', stack: 'poorest' });
    }
    const pick = async (seat: number) =>
      players[seat]!.move(id, (await players[seat]!.view(id)).legalMoves[0]);
    for (const seat of [0, 1, 2, 3]) await pick(seat);
    const page = await visit(`/games/${id}`, { as: players[0], pace: 'relaxed', ...SMALL_PHONE });
    await page.getByText(/^Waiting for/).waitFor();
    // No moment of the round ever comes, so the table stays behind.
    await page.route(/[?&]at=/, () => undefined);
    await pick(4);

    await button(page, 'Skip').waitFor();
    await page.locator('.held.playable').first().click();
    await page.getByText('Round 2 of 9').waitFor();
    await button(page, /^Pick /).click();
    await eventually(async () => expect((await players[0]!.view(id)).waitingFor).toEqual([1, 2, 3, 4]));
  });

  it('lets Ninjitsu be won by keyboard alone, and tells a screen reader of each event and turn', async () => {
    const hands = ['golden-acorn golden-acorn golden-acorn shuriken', 'jade-mask caltrops caltrops tripwire'];
    const { id, players } = await startGame(server, ninjitsu(hands));
    const page = await visit(`/games/${id}`, { as: players[0], ...DESKTOP });
    const from = (await players[0]!.view(id)).version;
    const byKeys = async (piece: string, move: string) => {
      await page
        .getByRole('status')
        .filter({ hasText: /^Your turn/ })
        .waitFor();
      await page.keyboard.press('Tab');
      await tabTo(page, piece);
      await page.keyboard.press('Enter');
      await tabTo(page, `.bar button:has-text("${move}")`);
      await page.keyboard.press('Enter');
      await page.getByRole('status').filter({ hasText: 'Waiting for Player 1' }).waitFor();
    };

    await byKeys('.held:has-text("Golden Acorn")', 'Treasure');
    await lay(players[1]!, id, 'jade-mask', 'secret');
    await byKeys('.slot.playable', 'Steal');
    await players[1]!.move(id, { type: 'draw' });
    await byKeys('.held:has-text("Golden Acorn")', 'Secret');
    await players[1]!.move(id, { type: 'draw' });

    expect(await isAsked(page)).toBe(false);
    await page.locator('.outcome:focus').getByText('You win!').waitFor();
    const happened = (await players[0]!.events(id)).slice(from).map(({ text }) => text);
    expect(await page.getByRole('log', { name: 'What is happening' }).locator('p').allTextContents()).toEqual(
      happened,
    );
  });
}
