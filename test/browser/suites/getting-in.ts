import type { Player } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { button, confirm, copyField, region, type Stage, tab } from '../support/browser.js';
import { comeBack, DESKTOP, SMALL_PHONE } from '../support/devices.js';
import { inspect } from '../support/inspection.js';

export function gettingIn({ server, visit }: Stage) {
  it('says why a cut-off invite fails, and shows a guest their way back before they sign out', async () => {
    const host = await server.player('Aiko');
    const { id, invite } = await host.create({ ruleset: 'ninjan', seats: 2 });
    const page = await visit(`/games/${id}?invite=${invite.slice(0, -3)}`, SMALL_PHONE);
    await page.getByLabel('Your name').fill('Bela');
    await button(page, 'Join the game').click();
    await button(page, 'Join as Bela').waitFor();
    expect(await page.getByRole('alert').innerText()).toMatch(/^This invite link is cut off/);

    await page.goto(`/games/${id}?invite=${invite}`);
    await button(page, 'Join as Bela').click();
    await region(page, 'Table').waitFor();
    await page.getByText('Save your recovery code').click();
    const code = await copyField(page, 'Recovery code').innerText();
    await page.getByRole('link', { name: 'Settings' }).click();
    await button(page, 'Sign out').click();
    expect(await page.getByRole('dialog').innerText()).toContain(code);
    await page.getByRole('dialog').getByRole('button', { name: 'Sign out' }).click();
    await page.getByLabel('Your name').waitFor();
    expect(await page.getByText('has been signed out').count()).toBe(0);
  });

  it.each(['private', 'unlisted'])(
    'says that a game that is %s has filled while one read its terms',
    async (visibility) => {
      const [host, quicker] = await server.players(2);
      const game = await host!.create({ ruleset: 'ninjan', seats: 2, visibility });
      const page = await visit(`/games/${game.id}?invite=${game.invite}`, SMALL_PHONE);
      await region(page, 'Terms').waitFor();
      await quicker!.join(game);
      expect(await page.getByText('has started without you').innerText()).not.toContain('id');
    },
  );

  it('gives a game its title, and the host a new invite when a guest is removed', async () => {
    const [host, guest] = await server.players(2);
    const page = await visit('/new', { as: host, ...DESKTOP });
    await page.getByLabel('3', { exact: true }).check();
    await page.getByLabel('Title, if you like').fill('Friday club');
    await button(page, 'Create the game').click();
    const link = await copyField(page, 'Invite link').innerText();
    const [{ id, title }] = (await host!.ok('GET', '/v1/me/games')).items;
    await guest!.join({ id, invite: new URL(link).searchParams.get('invite')! });
    await button(page, 'Remove Player 1').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();

    await eventually(async () => expect(await copyField(page, 'Invite link').innerText()).not.toBe(link));
    expect(title).toBe('Friday club');
  });

  it('keeps all who played in one chat while a rematch is offered, and lets it be declined or missed', async () => {
    const { id, players } = await startGame(server, { seats: 4, matchVersion: 2 });
    const [asker, decliner, sleeper, joiner] = players as [Player, Player, Player, Player];
    for (const player of players.slice(1)) await player.resign(id);
    const host = await visit(`/games/${id}`, { as: asker, ...DESKTOP });
    const late = await visit(`/games/${id}`, { as: sleeper, ...SMALL_PHONE });
    await button(host, 'Rematch').click();
    await host.getByText('Kept for Player 1').waitFor();
    await button(late, 'Accept the rematch').waitFor();

    await tab(host, 'Chat').click();
    await host.getByLabel('Say to the table').pressSequentially('Again?\n');
    await late.locator('.toast').getByText('Again?').waitFor();
    expect(await inspect(late, 'offer')).toEqual([]);
    await sleeper.ok('POST', `/v1/games/${id}/messages`, { text: 'In a minute' });
    await host.locator('.chat').getByText('In a minute').waitFor();

    const lobby = await visit('/', { as: decliner, ...SMALL_PHONE });
    await region(lobby, 'Not yet started').getByText('Rematch offered').waitFor();
    await confirm(lobby, 'Decline');
    await region(lobby, 'Not yet started').waitFor({ state: 'detached' });
    await joiner.ok('POST', `/v1/games/${id}/rematch`, {});
    await comeBack(host);
    await host.getByText('Player 1 has declined').waitFor();

    await button(host, 'Start with 2 players').click();
    await region(host, 'Table').waitFor();
    await host.getByText('The game has started, and it is your turn.').waitFor();
    await comeBack(late);
    await late.getByText('The rematch has started without you.').waitFor();
    expect(await button(late, 'Accept the rematch').count()).toBe(0);
  });
}
