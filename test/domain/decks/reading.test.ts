import { stringify } from 'yaml';
import { ninjitsu } from '../../../src/domain/rules/ninjitsu/ninjitsu.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import { cardFaults, read } from '../../support/deck-files.js';

const DECK = {
  name: 'Колода',
  guest: false,
  cards: [
    {
      id: 'wire',
      name: 'تله\u200cها',
      rank: '5',
      points: 5,
      trap: [{ do: 'discard', cards: 'treasure', count: 'all', atMost: 3, may: true }],
      key: { base: -1, plus: 2, per: 'your-secrets' },
    },
  ],
};
const YAML = `name: Колода
guest: false
cards:
  - id: wire
    name: تله\u200cها
    rank: "5"
    points: 5
    trap:
      - { do: discard, cards: treasure, count: all, atMost: 3, may: true }
    key: { base: -1, plus: 2, per: your-secrets }
`;
const JSON_TEXT = JSON.stringify(DECK, null, 2);
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('a deck is the same', () => {
  it.each([
    ['as YAML', YAML],
    ['as JSON', JSON_TEXT],
    ['as JSON on one line', JSON.stringify(DECK)],
    ['as JSON with tabs', JSON.stringify(DECK, null, '\t')],
    [
      'as JSON in ASCII',
      JSON_TEXT.replace(/[^\0-~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`),
    ],
    [
      'as JSON with comments',
      `// mine\n${JSON_TEXT.replace('"points": 5,', '/* a\nlot */ "points": 5, // it\'s "five"')}`,
    ],
    ['as JSON with a trailing comma', JSON_TEXT.replace('"your-secrets"', '"your-secrets",')],
    ['as JSON that names its schema', JSON.stringify({ $schema: 'http://localhost/schema.json', ...DECK })],
    ['with a byte-order mark', `\ufeff${YAML}`],
    ['with CRLF', YAML.replaceAll('\n', '\r\n')],
    ['with CR', YAML.replaceAll('\n', '\r')],
    ['in UTF-16', utf16(`\ufeff${JSON_TEXT}`)],
    ['in UTF-16, big-endian', utf16(`\ufeff${YAML}`).swap16()],
    ['in UTF-16 without a mark', utf16(YAML)],
    ['with comments', `# mine\n${YAML.replaceAll('\n', ' # note\n')}`],
    ['between document marks', `---\n${YAML}---\n`],
    ['indented with no-break spaces', YAML.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length))],
    ['with no-break spaces after its colons', YAML.replaceAll(': ', ':\u00a0')],
    ['in a Markdown fence', `\`\`\`yaml\n${YAML}\`\`\`\n`],
    ['with full-width letters', YAML.replace('all', 'ａｌｌ')],
    ['with a rank without quotes', YAML.replace('"5"', '5')],
    ['with points in quotes', YAML.replace('points: 5', "points: '5'")],
    ['with Persian digits', YAML.replace('points: 5', 'points: ۵')],
    ['with signs', YAML.replace('-1', '\u22121').replace('plus: 2', 'plus: +2')],
    ['with yes and no', YAML.replace('true', 'Yes').replace('false', 'no')],
    ['with fields in capitals', YAML.replace(/\w+:/g, (field) => field.toUpperCase())],
    ['with keywords in capitals', YAML.replace(/discard|treasure|all/g, (word) => word.toUpperCase())],
    ['with other word breaks', YAML.replace('atMost', 'at_most').replace('your-secrets', 'Your Secrets')],
    ['with fields left empty', `${YAML}    action:\n    chest: null\n`],
  ])('%s', (_, file) => {
    expect(read(file)).toEqual({ deck: DECK, faults: [] });
  });

  it.each([...ninjitsu.decks.shipped])('for %s in JSON and YAML', (_, deck) => {
    expect([read(JSON.stringify(deck)).deck, read(stringify(deck)).deck]).toEqual([deck, deck]);
  });

  it('with aliases and merges as without', () => {
    const { deck } = read(
      'name: T\ncards:\n- &a { id: a, name: A, trap: &t [{ do: skip }] }\n- { <<: *a, id: b, action: *t }',
    );
    const steps = [{ do: 'skip' }];

    expect(deck.cards[1]).toEqual({ id: 'b', name: 'A', action: steps, trap: steps });
  });
});

describe('text stays as it was typed', () => {
  it.each(['No', '007', '1e3', '0x10', '2024-01-01', '<b>x</b>', '🥷\u200d♀️'])('%s', (name) => {
    expect(read(`name: T\ncards:\n- id: x\n  name: ${name}`).deck.cards[0].name).toBe(name);
  });

  it('where JSON has slashes in it', () => {
    const deck = { name: 'a // b /* c "\\', cards: [{ id: 'x', name: '*/ #1' }] };

    expect(read(JSON.stringify(deck)).deck).toEqual(deck);
  });

  it('but in one Unicode form', () => {
    expect(read('name: Zoe\u0308\ncards: [{ id: x, name: X }]').deck.name).toBe('Zo\u00eb');
  });
});

describe('faults', () => {
  it('are all listed at once, each with its line, card and field', () => {
    const { deck, faults } = read(`name: Broken
cards:
  - id: one
    name: One
    pionts: 3
    action:
      - { do: dicsard, cards: tresure, of: victim }
  - name: Two
    copies: 30
    chest:
      - bonus: lots
`);

    expect(deck).toBeNull();
    expect(faults.map(({ line, card, field, suggestion }) => [line, card, field, suggestion])).toEqual([
      [5, 'one', 'pionts', 'points'],
      [7, 'one', 'action[0].do', 'discard'],
      [7, 'one', 'action[0].cards', 'treasure'],
      [7, 'one', 'action[0].of', null],
      [9, 'Two', 'copies', null],
      [10, 'Two', 'chest', null],
      [11, 'Two', 'chest[0].bonus', null],
    ]);
  });

  it.each([
    [{ action: [{ do: 'destroy', cards: 'treasure' }] }, 'discard'],
    [{ action: [{ do: 'darw' }] }, 'draw'],
    [{ action: [{ do: 'draw', from: 'you' }] }, 'of'],
    [{ actions: [{ do: 'draw' }] }, 'action'],
    [{ id: 'Café Noir' }, 'cafe-noir'],
    [{ action: [{ do: 'draw', to: 'you' }] }, null],
    [{ flavour: 'Sweet' }, null],
  ])('suggest for %j: %s', (fields, suggestion) => {
    expect(cardFaults(fields).map((fault) => fault.suggestion)).toEqual([suggestion]);
  });

  it.each([
    [
      'an old code page',
      Buffer.from([...Buffer.from('guest: no\nname: '), 0xca, 0xee, 0xeb]),
      2,
      /Save it as UTF-8/,
    ],
    [
      'a field given twice',
      YAML.replace('points: 5', 'points: 5\n    Points: 6'),
      8,
      /already given on line 7/,
    ],
    ['a JSON field given twice', '{"name": "A",\n"name": "B", "cards": []}', 2, /already given on line 1/],
    ['a number sign in a name', YAML.replace('Колода', 'Deck #2'), 1, /comment or part of this text/],
    ['a colon in a name', YAML.replace('Колода', 'Deck: two'), 1, /put it in quotes/],
    ['a comma in a name', 'name: T\ncards: [{ id: x, name: Hide, Seek }]', 2, /before the comma/],
    ['no space after a colon', YAML.replace('do: discard', 'do:discard'), 9, /space after the colon/],
    ['a thousands separator', YAML.replace('points: 5', 'points: 1.000'), 7, /whole number. It is "1.000"/],
    ['a step outside a list', YAML.replace('- { do', '{ do'), 8, /must be a list/],
    ['a tab', YAML.replace('    points', '\tpoints'), 7, /Indent with spaces/],
    ['an empty count', YAML.replace('count: all', 'count: '), 9, /has no value/],
    ['two decks', `${YAML}---\n${YAML}`, 12, /one deck/],
    ['an empty file', '# nothing\n', 1, /empty/],
    ['a list of cards alone', '- id: x', 1, /set of fields/],
    ['an alias of itself', 'name: T\ncards: &a [*a]', 2, /no anchor/],
  ])('name the cause of %s', (_, file, line, cause) => {
    expect(read(file).faults).toContainEqual(
      expect.objectContaining({ line, detail: expect.stringMatching(cause) }),
    );
  });

  it('never repeat control codes', () => {
    expect(JSON.stringify(cardFaults({ id: '\x1b[2J', '\x1b[2J': 1 }))).not.toContain('\\u001b');
  });

  it('stop at 400, and say how many more there are', () => {
    const { faults } = read(
      `${YAML}${Array.from({ length: 900 }, (_, index) => `unknown${index}: 1\n`).join('')}`,
    );

    expect(faults).toHaveLength(401);
    expect(faults.at(-1).detail).toBe('500 more faults follow.');
  });
});

describe('a file built to exhaust the reader is refused for that', () => {
  const levels = Array.from({ length: 30 }, (_, n) => `l${n + 1}: &l${n + 1} [${Array(9).fill(`*l${n}`)}]`);

  it.each([
    ['an alias bomb', ['l0: &l0 lol', ...levels].join('\n'), /aliases/],
    ['many aliases of a long text', `a: &a ${'x'.repeat(100_000)}\nb: [${'*a,'.repeat(1000)}]`, /aliases/],
    ['deep brackets', '['.repeat(200_000), /nested/],
    ['deep lists', '- '.repeat(100_000), /nested/],
    ['a flood of values', `{${'a,'.repeat(101_000)}}`, /values/],
  ])('%s', (_, file, cause) => {
    expect(read(file).faults).toMatchObject([{ detail: expect.stringMatching(cause) }]);
  });
});

it('gives a valid deck or a fault, and never throws, for damaged files', () => {
  const rng = new Rng('damage');
  const signs = [
    ...'{}[]:,-#&*!|>"\'\n\t ?%@`\\0é',
    '<<: ',
    '!!binary ',
    '!!set ',
    '__proto__: ',
    '---\n',
    '? ',
  ];
  const outcomes = Array.from({ length: 600 }, () => {
    let text = rng.pick([YAML, JSON_TEXT]);
    for (let edits = 1 + rng.below(3); edits > 0; edits--) {
      const at = rng.below(text.length);
      text = text.slice(0, at) + rng.pick(signs) + text.slice(at + rng.below(4));
    }
    const { deck, faults } = read(text);
    expect(deck === null ? faults.length > 0 : ninjitsu.decks.schema.safeParse(deck).success).toBe(true);
    return deck === null;
  });

  expect(new Set(outcomes).size).toBe(2);
});
