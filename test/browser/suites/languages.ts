import type { Player } from '../../support/api.js';
import { button, copyField, gameIdOf, region, type Stage } from '../support/browser.js';
import { inspect } from '../support/inspection.js';
import { clickNinjanMove, isAsked, playToTheEnd } from '../support/playing.js';
import { untranslated, watchScripts, WORDS } from '../support/translation.js';

const READERS = [
  {
    language: 'fa',
    locale: 'fa-IR',
    direction: 'rtl',
    name: 'نیک\u200cنام',
    rivals: ['Ali', 'Alireza'],
    piles: 'rock:-۶، paper:٣، scissors:۱۰',
    // The mark keeps the sign on the left of the digits.
    sums: ['\u200e−۶', '\u200e+۳', '\u200e+۱۰'],
  },
  {
    language: 'ru',
    locale: 'ru-RU',
    direction: 'ltr',
    name: 'Алёна',
    rivals: ['علی', 'علیرضا'],
    piles: 'rock:−6, paper:3, scissors:10',
    sums: ['−6', '+3', '+10'],
  },
] as const;

/** The readers share a server, and so see each other's public games. */
const EVERY_NAME = READERS.flatMap(({ rivals }) => rivals);

/** Seat 0 wins with three treasures. */
const RICH_HAND = 'golden-acorn golden-acorn golden-acorn tripwire';

export function languages({ server, visit }: Stage) {
  it.each(READERS)('plays both games from sign-up to replay in $language', async (reader) => {
    const { language, locale, name, rivals } = reader;
    const words = WORDS[language];
    const faults: string[] = [];
    const read = async (screen: string) => {
      const texts = await untranslated(page, language, EVERY_NAME);
      faults.push(...texts.map((text) => `${screen} is untranslated: ${text}`));
    };
    const look = async (screen: string) => {
      await read(screen);
      faults.push(...(await inspect(page, `${language}-${screen}`, { audit: false })));
    };
    const choose = (label: string) => page.getByLabel(label, { exact: true }).check();
    const create = async (deal: string) => {
      await choose(words['web.new.public']);
      await page.getByText(words['web.new.arrange'], { exact: true }).click();
      await page.getByLabel(words['web.new.deal']).fill(deal);
      await look('new-game');
      await button(page, words['web.new.create']).click();
    };
    const seat = async (players: Player[]) => {
      await copyField(page, words['web.game.inviteLink']).waitFor();
      await look('waiting-room');
      for (const player of players) await player.join({ id: gameIdOf(page) });
      await isAsked(page);
    };
    const openReplay = async () => {
      await page.getByRole('link', { name: words['web.game.watchReplay'] }).click();
      await button(page, words['web.replay.toEnd']).click();
    };

    const page = await visit('/sign-in', { locale });
    const scripts = watchScripts(page);
    await page.goto('/');
    await region(page, words['web.lobby.open']).waitFor();
    expect(await page.evaluate('[document.documentElement.lang, document.dir]')).toEqual([
      language,
      reader.direction,
    ]);
    await look('welcome');
    await page.getByLabel(words['web.account.yourName']).fill(name);
    await button(page, words['web.lobby.start']).click();

    await region(page, words['web.ninjitsu.name']).getByText(words['web.lobby.withFriends']).click();
    await page.getByRole('group', { name: words['web.new.players'] }).getByRole('radio').nth(1).check();
    await choose(words['web.ninjitsu.me']);
    await choose(words['web.new.byPost']);
    await create(RICH_HAND);
    const others = await Promise.all(rivals.map((rival) => server.player(rival)));
    await seat(others);
    for (let turn = 0; await isAsked(page); turn++) {
      await page.locator('.held.playable', { hasText: (10).toLocaleString(language) }).click();
      if (turn === 1) {
        for (const each of await page.getByRole('tab').all()) {
          await each.click();
          await read('side-panel');
        }
        await page.getByRole('tab', { name: words['web.common.rules'] }).click();
        await look('ninjitsu');
      }
      await page.locator('.bar').getByText(words['web.ninjitsu.kind.treasure'], { exact: true }).click();
      // Each name is isolated whole, although the one begins with the other.
      for (const other of others) {
        await page.locator('.prompt strong', { hasText: `\u2068${other.account.name}\u2069` }).waitFor();
        await other.move(gameIdOf(page), { type: 'draw' });
      }
    }
    await page.getByRole('heading', { name: words['web.game.win'] }).waitFor();
    expect((await server.api.view(gameIdOf(page))).seats[0].name).toBe(name);
    await page.locator('.outcome button.verdict').click();
    await look('audit');
    await button(page, words['web.ui.close']).click();
    await openReplay();
    await page.getByText(words['web.replay.chances'], { exact: true }).waitFor({ timeout: 200_000 });
    await look('ninjitsu-replay');

    // The review of a whole game of Ninjan is dear, and has no words of its own.
    await page.route('**/review', () => undefined);
    await page.getByRole('link', { name: words['web.common.games'], exact: true }).click();
    await region(page, words['web.lobby.finished']).waitFor();
    await look('home');
    await region(page, words['web.ninjan.name']).getByText(words['web.lobby.withFriends']).click();
    await page.getByRole('group', { name: words['web.new.against'] }).getByRole('radio').nth(1).check();
    await create(reader.piles);
    await isAsked(page);
    expect(await page.locator('.piles .sum').allTextContents()).toEqual(reader.sums);
    await page.getByRole('tab', { name: words['web.common.rules'] }).click();
    await playToTheEnd(page, async (_, made) => {
      if (made === 6) await look('ninjan');
      await clickNinjanMove(page);
    });
    await page.locator('.outcome button.verdict').waitFor();
    await look('result');
    await openReplay();
    await look('ninjan-replay');

    await page.getByRole('link', { name: words['web.common.settings'] }).click();
    await page.getByText(words['web.settings.thisBrowser']).waitFor();
    await look('settings');

    expect(faults).toEqual([]);
    expect(await scripts()).toEqual([`${language} web.lobby.open`, `${language} audit.skipped`]);
  });

  it('keeps a chosen language with the account, and takes its digits and says its errors', async () => {
    const { fa } = WORDS;
    const me = await server.player('Aiko');
    const page = await visit('/settings', { as: me });
    await page.getByRole('banner').getByLabel('Language').click();
    await page.getByRole('dialog').getByText('model-made').waitFor();
    await page.getByRole('dialog').getByRole('button', { name: 'فارسی' }).click();

    const days = page.getByLabel(fa['web.settings.days']);
    await days.fill('۲٫۵');
    await days.press('Enter');
    expect(await page.getByRole('alert').innerText()).toMatch(/^\P{L}*\p{Script=Arabic}/u);
    await days.fill('۳');
    await days.press('Enter');
    await button(page, fa['web.settings.comeBack']).waitFor();
    expect((await me.ok('GET', '/v1/me')).language).toBe('fa');

    const other = await visit('/replay', { as: me, locale: 'ru' });
    const file = { name: 'record.json', mimeType: 'application/json', buffer: Buffer.from('{}') };
    await other.getByLabel(fa['web.replay.chooseFile']).setInputFiles(file);
    expect(await other.getByRole('alert').innerText()).toMatch(/^\P{L}*\p{Script=Arabic}/u);
  });
}
