import { outcome, TestApp } from '../../support/apps.js';
import { button, region, type Stage } from '../support/browser.js';
import { inspect } from '../support/inspection.js';

export function apps({ server, visit }: Stage) {
  it('leads a newcomer through the code grant, and a faulty request nowhere', async () => {
    // The page may ask no other host for anything, so the app's own page is one of the server's.
    const redirect_uri = `${server.url}/replay`;
    const app = await TestApp.of(await server.player('Bela'), {
      name: '<i>Go</i> club',
      redirectUris: [redirect_uri],
    });
    const start = `/oauth/authorize?${app.request({ redirect_uri, scope: 'play notices' })}`;
    const page = await visit(start);
    const answer = async (name: string) => {
      await button(page, name).click();
      await page.waitForURL(`${redirect_uri}?*`);
      return new URL(page.url()).searchParams;
    };

    await page.getByLabel('Your name').fill('Aiko');
    await button(page, 'Continue').click();
    await page.getByText('<i>Go</i> club').waitFor();
    expect(await inspect(page, 'consent')).toEqual([]);
    expect((await answer('Refuse')).get('error')).toBe('access_denied');
    await page.goto(start);
    const { body: tokens } = await app.exchange((await answer('Allow')).get('code')!, { redirect_uri });
    expect((await app.with(tokens).ok('GET', '/v1/me')).name).toBe('Aiko');

    await page.goto(`/oauth/authorize?${app.request({ redirect_uri: `${redirect_uri}/` })}`);
    await page.getByRole('alert').getByText('not exactly one of those').waitFor();
    expect(await button(page, 'Allow').count()).toBe(0);
  });

  it('connects a device after signing in on the way, and disconnects it in the settings', async () => {
    const me = await server.player('Aiko');
    const app = await TestApp.of(await server.player('Bela'));
    const { body: device } = await app.post('device', { scope: 'play notices' });

    const page = await visit(device.verification_uri_complete);
    await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
    await page.getByLabel('Pairing or recovery code').fill(me.account.recoveryCode);
    await button(page, 'Sign in').click();
    await button(page, 'See what it asks').click();
    await button(page, 'Allow').waitFor();
    expect(await inspect(page, 'device')).toEqual([]);
    expect(outcome(await app.poll(device))).toBe('400 authorization_pending');
    await button(page, 'Allow').click();
    await page.getByText('is connected').waitFor();
    const { body: tokens } = await app.poll(device);
    await app.with(tokens).ok('POST', '/v1/me/channels', { kind: 'webhook', url: `${server.url}/unused` });

    await page.getByRole('link', { name: 'See your connected apps' }).click();
    await page.getByText('Set up by Chat bot').waitFor();
    expect(await inspect(page, 'connected-apps')).toEqual([]);
    await button(page, 'Disconnect Chat bot').click();
    await region(page, 'Connected apps').getByText('You have let no app in.').waitFor();
    await page.getByText('Set up by').waitFor({ state: 'detached' });
    expect(await app.statusesOf(tokens)).toEqual([401]);
  });
}
