// Makes the records in test/fixtures/records. Those of a release must verify for ever, so a file
// that exists is only compared, unless it is named after --replace and is not in released.sha256.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { readDeck } from '../dist/domain/decks/read-deck.js';
import { defaultRulesets } from '../dist/domain/rules/catalogue.js';
import { DAY_MS, isoTime } from '../dist/domain/time.js';
import { ScriptedGame } from './scripted-game.js';

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

function withOwnDeck(name) {
  const { shipped } = defaultRulesets.get('ninjitsu').decks;
  const dojo = readDeck(readFileSync(inRepository('examples/decks/dojo.yaml'))).deck;
  const decks = ['academy', 'night-school', 'harbour', '0194f3a0-0000-7000-8000-00000000d0d0'];
  const game = new ScriptedGame(name, 'ninjitsu', {
    seats: 5,
    options: { decks, victory: 'claim', firstSeat: 1 },
    decks: decks.map((id) => shipped.get(id) ?? dojo),
    deal: ['pickpocket', 'creaky-stair', 'tea-master'],
  });
  return game.join(1, 2, 3, 4).play(15).bySeat(3, { type: 'resign', seat: 3 }).play();
}

function byPost(name) {
  const game = new ScriptedGame(name, 'ninjan', { seats: 5 }).join(1, 2);
  game.by(0, { type: 'join', entropy: '', bot: 'casual' }).by(0, { type: 'free-seat', seat: 1 });
  game.by(0, { type: 'start' });
  game.bySeat(0, { type: 'set-order', seat: 0, order: { capture: 'richest', stack: 'poorest' } });
  game.bySeat(1, { type: 'holiday', seat: 1, until: isoTime(game.now + 3 * DAY_MS) });
  game.bySeat(1, { type: 'holiday', seat: 1, until: null });
  game.now += 8 * DAY_MS;
  return game.bySeat(0, { type: 'nudge', penalty: 'autoplay', ...game.decision(1) }).play();
}

function onTheClock(name) {
  const clock = { startSeconds: 300, incrementSeconds: 10, capSeconds: 600, onTimeout: 'autoplay' };
  const game = new ScriptedGame(name, 'ninjitsu', { clock }).join(1).play(4);
  const outages = [{ from: isoTime(game.now), to: isoTime((game.now += 120_000)) }];
  game.run({ by: 'clock', command: { type: 'credit', outages } });
  while (game.state.status === 'running') {
    const decision = game.decision();
    const forfeits = game.state.seats[decision.seat].timeoutsInARow === 2;
    game.now += 600_000;
    game.run({ by: 'clock', command: { type: 'time-out', ...decision, ...(forfeits && { move: null }) } });
  }
  return game;
}

const GAMES = {
  ninjan: (name) => new ScriptedGame(name, 'ninjan', { seats: 4 }).join(1, 2, 3).play(),
  ninjitsu: (name) => new ScriptedGame(name, 'ninjitsu', { seats: 4 }).join(1, 2, 3).play(),
  'ninjan-by-post': byPost,
  'ninjitsu-own-deck': withOwnDeck,
  'ninjitsu-on-the-clock': onTheClock,
  cancelled: (name) => new ScriptedGame(name, 'ninjan').by(0, { type: 'cancel' }),
};

/** An event to a line, so that a difference can be read. */
function textOf(record) {
  const field = ([key, value]) =>
    key === 'events'
      ? `"events":[\n${value.map((event) => JSON.stringify(event)).join(',\n')}\n]`
      : `"${key}":${JSON.stringify(value)}`;
  return `{\n${Object.entries(record).map(field).join(',\n')}\n}\n`;
}

const { values } = parseArgs({
  options: {
    replace: { type: 'string', multiple: true, default: [] },
    folder: { type: 'string', default: inRepository('test/fixtures/records') },
  },
});
const readIfThere = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
const released = readIfThere(join(values.folder, 'released.sha256'))?.split(/\s+/) ?? [];

function settle(name, text) {
  const path = join(values.folder, `${name}.json`);
  const stored = readIfThere(path);
  if (stored === text) return 'unchanged';
  const frozen = released.includes(`${name}.json`);
  if (!frozen && (stored === undefined || values.replace.includes(name))) {
    writeFileSync(path, text);
    return 'written';
  }
  process.exitCode = 1;
  return frozen
    ? 'differs from the released file, which stays. Give the new game another name'
    : `differs, and stays. To overwrite it: npm run fixtures:records -- --replace ${name}`;
}

mkdirSync(values.folder, { recursive: true });
for (const [name, play] of Object.entries(GAMES)) {
  console.log(`${name}.json: ${settle(name, textOf(play(name).record()))}`);
}
