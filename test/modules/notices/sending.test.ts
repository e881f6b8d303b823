import fc from 'fast-check';
import { readSettings } from '../../../src/infra/platform/settings.js';
import type { Notice } from '../../../src/modules/notices/notice.js';
import { outcomeOfAnswer, retryDelay } from '../../../src/modules/notices/sending/outcomes.js';
import { discordPost, slackPost } from '../../../src/modules/notices/sending/post-formats.js';
import { post } from '../../../src/modules/notices/sending/post.js';
import { Resolver } from '../../../src/modules/notices/sending/resolver.js';
import { isPublicAddress, Targets } from '../../../src/modules/notices/sending/targets.js';
import type { Json } from '../../support/api.js';
import { useReceiver } from '../../support/receiver.js';
import { DAY } from '../../support/test-clock.js';

jest.mock('../../../src/infra/platform/package-root.js', () => ({ VERSION: '0' }));

const endpoint = useReceiver();

describe('addresses', () => {
  const PUBLIC = '93.184.215.14';
  /** It resolves no real name, and connects to nothing. */
  const targetsWith = (...answers: string[][]) =>
    new Targets({ fromDns: async () => answers.shift()! } as unknown as Resolver, readSettings({}));
  const url = new URL('https://hook.invalid/');

  it('are public only if the whole internet can reach them', () => {
    const v4 = [
      '0.0.0.0',
      '10.1.2.3',
      '100.64.0.1',
      '127.8.8.8',
      '169.254.1.1',
      '172.31.0.1',
      '192.168.0.1',
      '224.0.0.1',
    ];
    const v6 = [
      '::',
      '::1',
      '::a01:203',
      '::ffff:a01:203',
      '64:ff9b::a01:203',
      '2002:a01:203::',
      'fd00::1',
      'fe80::1',
    ];

    expect([...v4, ...v6, PUBLIC, '2606:2800::1'].filter(isPublicAddress)).toEqual([PUBLIC, '2606:2800::1']);
  });

  it('are refused if any of a name’s is private, as if it had none', async () => {
    const mixed = await targetsWith([PUBLIC, '127.0.0.1']).find(url);

    expect(mixed).toHaveProperty('refusal');
    expect(await targetsWith([]).find(url)).toEqual(mixed);
  });

  it('are looked up and checked anew for each connection', async () => {
    const targets = targetsWith([PUBLIC], ['127.0.0.1']);

    expect(await targets.find(url)).toEqual({ addresses: [PUBLIC] });
    expect(await targets.find(url)).toHaveProperty('refusal');
  });

  it('come from the hosts file too, where the operator allows private ones', async () => {
    const targets = new Targets(new Resolver(), readSettings({ ALLOW_PRIVATE_WEBHOOKS: 'on' }));

    expect(await targets.find(new URL('http://localhost/'))).toEqual({
      addresses: expect.arrayContaining(['127.0.0.1']),
    });
  });

  it('are connected to as they were checked, with no second look-up', async () => {
    const hook = endpoint();

    await post({ url: new URL(hook.url.replace('127.0.0.1', 'hook.invalid')), body: '{}' }, ['127.0.0.1']);

    expect(hook.received[0]!.headers.host).toMatch(/^hook\.invalid:/);
  });
});

describe('waits', () => {
  const now = Date.parse('2027-01-01T00:00:00Z');

  it.each([
    ['120', 120_000],
    ['Fri, 01 Jan 2027 00:01:00 GMT', 60_000],
    ['Thu, 01 Jan 1998 00:00:00 GMT', 0],
    ['9'.repeat(400), DAY],
    ['soon', 0],
    ['..', 0],
  ])('follow Retry-After, case %#', (retryAfter, pauseMs) => {
    expect(outcomeOfAnswer('webhook', { status: 503, retryAfter, body: '' }, now).pauseMs).toBe(pauseMs);
  });

  it('are spread by chance', () => {
    expect([0, 0.5, 1].map((chance) => retryDelay(1, chance))).toEqual([54_000, 60_000, 66_000]);
  });
});

it('fits any names and any number of events into a chat message, with no live markup', () => {
  const pieces = [
    '@everyone',
    '<!here>',
    '<@1>',
    '*',
    '_',
    '`',
    '\\',
    '&',
    '\n',
    '\u2028',
    '😀',
    '[a](http://b)',
    '# ',
    'x',
  ];
  const words = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 150, size: 'max' });
  const link = 'https://cards.invalid/games/1';
  const fits = (title: string, texts: string[]) => {
    const notice = {
      data: { language: 'en', title, url: link, events: texts.map((text) => ({ text })), earlierEvents: 0 },
    } as Notice;
    const { content } = JSON.parse(discordPost(link, notice, []).body);
    const slack = JSON.parse(slackPost(link, notice, []).body);

    expect(content.length).toBeLessThanOrEqual(2000);
    const unescaped = content.replace(/\\./g, '');
    expect(unescaped).toMatch(/^\*\*[^*_`<>[#\n]*\*\*\n[^*_`<>[#]*<https:[\w./]+>$/);
    expect(unescaped).not.toMatch(/@everyone|http:|\p{Surrogate}/u);
    for (const { text } of slack.blocks.slice(0, -1).map((block: Json) => block.text)) {
      expect(text.length).toBeLessThanOrEqual(3000);
      expect(text).not.toMatch(/[<>]|&(?!amp;|lt;|gt;)|@everyone|\p{Surrogate}/u);
    }
  };
  fc.assert(fc.property(words, fc.array(words, { maxLength: 60 }), fits), { seed: 5, numRuns: 40 });
});
