// Makes the pictures in docs/images, from games on a throw-away server. Run `npm run build` first.
import { fileURLToPath } from 'node:url';
import { startMakimono } from '../bench/support/server.js';
import { MakimonoClient } from '../dist/client/index.js';
import { launchChromium } from '../test/browser/support/chromium.js';

const server = await startMakimono();
const browser = await launchChromium();

async function startGame(terms, names) {
  const players = [];
  for (const name of names) {
    const client = new MakimonoClient({ baseUrl: server.url });
    players.push({ client, account: await client.signUp({ name }) });
  }
  const { id, invite } = await players[0].client.createGame({ ...terms, seats: names.length });
  for (const { client } of players.slice(1)) await client.takeSeat(id, { invite });
  return { id, players };
}

/** Plays until `choose` gives no move, or the game ends. */
async function play({ id, players }, choose) {
  for (let view = await players[0].client.getGame(id); view.status === 'running';) {
    const { client } = players[view.waitingFor[0]];
    const move = choose(await client.getGame(id));
    if (!move) return;
    view = await client.move(id, move);
  }
}

async function open(path, { account }, colorScheme) {
  const localStorage = [{ name: 'makimono.session', value: JSON.stringify(account) }];
  const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    colorScheme,
    storageState,
  });
  await page.goto(server.url + path);
  return page;
}

/** Down to the foot of `last`. */
async function save(page, name, last) {
  const bottom = await last.evaluate(
    (element) => element.getBoundingClientRect().bottom + globalThis.scrollY,
  );
  await page.setViewportSize({ width: 1280, height: Math.ceil(bottom) + 8 });
  await page.screenshot({ path: fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url)) });
}

async function table() {
  const clock = {
    startSeconds: 259_200,
    incrementSeconds: 86_400,
    capSeconds: 604_800,
    onTimeout: 'autoplay',
  };
  const game = await startGame({ ruleset: 'ninjitsu', options: { firstSeat: 0 }, clock }, [
    'Aiko',
    'Bela',
    'Chidi',
    'Dagny',
  ]);
  const waysByRound = ['treasure', 'draw', 'secret', 'treasure', 'draw'];
  await play(game, ({ table, legalMoves }) => {
    const way = waysByRound[Math.floor((table.turn - 1) / 4)];
    return way && (legalMoves.find(({ as }) => as === way) ?? legalMoves[0]);
  });
  const page = await open(`/games/${game.id}`, game.players[0], 'light');
  await page.getByRole('button', { name: 'Got it' }).click();
  await page.locator('.held').filter({ hasText: 'Action.' }).or(page.locator('.held').last()).first().click();
  await save(page, 'table', page.locator('.cloth'));
}

async function replay() {
  const game = await startGame({ ruleset: 'ninjan' }, ['Aiko', 'Bela', 'Chidi']);
  await play(game, ({ legalMoves, version }) => legalMoves[(version * 7) % legalMoves.length]);
  const events = await game.players[0].client.listEvents(game.id);
  const { seq } = events.find(({ type, data }) => type === 'PicksRevealed' && data.round === 5);
  const page = await open(`/games/${game.id}/replay?at=${seq}`, game.players[0], 'dark');
  await page.getByText('Winning chances', { exact: true }).waitFor({ timeout: 120_000 });
  await save(page, 'replay', page.getByRole('region', { name: 'How the game went' }));
}

try {
  await table();
  await replay();
} finally {
  await browser.close();
  await server.stop();
}
