import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deckJsonSchema } from '../../src/domain/rules/ninjitsu/decks/json-schema.js';
import { makimono } from '../support/cli.js';

const folder = mkdtempSync(join(tmpdir(), 'decks-'));
const deck = (...args) => makimono(['deck', ...args], {}, folder);
const DOJO = readFileSync('examples/decks/dojo.yaml', 'utf8');

beforeAll(() => {
  writeFileSync(join(folder, 'dojo.yaml'), DOJO);
  writeFileSync(
    join(folder, 'bad.yaml'),
    DOJO.replace('atMost', 'atMots').replace('copies: 3', 'copies: 30'),
  );
  writeFileSync(
    join(folder, 'gold.yaml'),
    'name: Gold\ncards: [{ id: gold, name: Gold, copies: 20, points: 21 }]',
  );
});
afterAll(() => rmSync(folder, { recursive: true }));

describe('deck check', () => {
  it('shows what each card of a valid deck does', async () => {
    const { code, stdout } = await deck('check', 'dojo.yaml');

    expect(code).toBe(0);
    expect(stdout).toContain(
      'dojo.yaml: Dojo is a valid deck of size 8.\n  3 × Rice Bowl (rice-bowl): 4 points.\n',
    );
  });

  it('lists every fault with its line, card and field, and exits 1', async () => {
    expect(await deck('check', 'bad.yaml')).toEqual({
      code: 1,
      stdout:
        'bad.yaml:6: card rice-bowl, copies: This can be 20 at most. It is "30".\n' +
        'bad.yaml:16: card pickpocket, action[0].atMots: There is no such field. Did you mean "atMost"?\n',
      stderr: '',
    });
  });

  it('goes on after a file that it cannot open, and exits 2', async () => {
    const { code, stdout } = await deck('check', '--json', 'missing.yaml', '.', 'harbour');

    expect(code).toBe(2);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { valid: false, error: expect.stringContaining('no such file') },
      { valid: false, error: expect.stringContaining('folder') },
      { valid: true, deck: { name: 'Harbour' } },
    ]);
  });
});

describe('deck simulate', () => {
  it('reports the same for one seed, and something else for another', async () => {
    const run = async (seed) =>
      (await deck('simulate', 'academy', 'dojo.yaml', '--seats', '3', '--games', '30', '--seed', seed))
        .stdout;
    const figures = (report) => report.slice(report.indexOf('Turns'));
    const first = await run('a');

    expect(first).toMatch(/Wins: seat 0 [\d.]+%, seat 1 [\d.]+%, seat 2 [\d.]+%/);
    expect(first).toMatch(/^pickpocket +2 +\d/m);
    expect(await run('a')).toBe(first);
    expect(figures(await run('b'))).not.toBe(figures(first));
  });

  it('gives figures that add up', async () => {
    const { stdout } = await deck(
      'simulate',
      'gold.yaml',
      '--seats',
      '2',
      '--games',
      '50',
      '--bot',
      'random',
      '--json',
    );
    const { wins, turns, cards } = JSON.parse(stdout);
    const [gold] = cards;

    expect(wins[0] + wins[1]).toBe(50);
    expect(turns.least).toBe(3);
    // Each turn but the winning one draws two cards, plays one or steals one.
    expect((gold.drawn - 8 * 50) / 2 + gold.treasure + gold.secret + gold.stolen).toBeCloseTo(
      (turns.mean - 1) * 50,
    );
    expect(gold).toMatchObject({ id: 'gold', copies: 20, action: 0, permanent: 0, sprung: 0 });
    expect(gold.wins).toBeLessThanOrEqual(50);
    expect(gold.players).toBeGreaterThan(gold.wins);
  });

  it.each([
    [['bad.yaml', 'academy'], /bad\.yaml:16: card pickpocket/],
    [['dojo.yaml'], /have 8 cards; a game of 4 seats takes 18 to 200/],
    [['academy', 'dojo.yaml', 'dojo.yaml'], /dojo\.yaml: The deck Dojo shares card ids with Dojo/],
    [['academy', '--seats', '6'], /from 2 to 5/],
    [['academy', '--bot', 'clever'], /random, casual, strong/],
  ])('says why it cannot play %j', async (args, cause) => {
    expect(await deck('simulate', ...args)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
  });
});

it('deck schema prints the JSON Schema', async () => {
  expect(JSON.parse((await deck('schema')).stdout)).toEqual(deckJsonSchema());
});
