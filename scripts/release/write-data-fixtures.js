// Plays on a throw-away PostgreSQL server, and keeps its backup, its SQL dump and what it answered.
import { readFileSync, writeFileSync } from 'node:fs';
import { Cluster } from '../../bench/support/postgres.js';
import { startMakimono } from '../../bench/support/server.js';
import { MakimonoClient, unwrap } from '../../dist/client/index.js';
import { rulesets } from '../../dist/domain/offline/index.js';
import { packagePath } from '../../dist/infra/platform/package-root.js';
import { writeBackupAndDump } from './backup-and-dump.js';
import { releaseFile } from './folder.js';

const CLOCK = { startSeconds: 86_400, incrementSeconds: 3600, capSeconds: 259_200, onTimeout: 'forfeit' };

const cluster = await Cluster.create();
const server = await startMakimono({ DATABASE_URL: cluster.url });
const clients = [0, 1].map(() => new MakimonoClient({ baseUrl: server.url }));
const players = [await clients[0].signUp({ name: 'Zoë' }), await clients[1].signUp({ name: '李雷' })];
const post = (path, body, more) => unwrap(clients[0].api.POST(path, { body, ...more }));

async function played(terms, moves) {
  const { id, invite } = await clients[0].createGame({ seats: 2, ...terms });
  let view = await clients[1].takeSeat(id, { invite, entropy: 'guest' });
  for (let made = 0; made < moves && view.status === 'running'; made++) {
    const client = clients[view.waitingFor[0]];
    const { legalMoves } = await client.getGame(id);
    view = await client.move(id, legalMoves.at(-1 - (made % legalMoves.length)));
  }
  if (view.status !== (moves === Infinity ? 'finished' : 'running'))
    throw new Error(`A game is ${view.status}.`);
  await post(`/v1/games/${id}/messages`, { text: 'Good luck 🍀' });
  return id;
}

const yaml = { bodySerializer: String, headers: { 'content-type': 'application/yaml' } };
const deck = await post('/v1/decks', readFileSync(packagePath('examples/decks/pirates.yaml')), yaml);
const [running, finished] = [[], []];
for (const { id: ruleset } of rulesets) {
  running.push(await played({ ruleset, clock: CLOCK, visibility: 'private' }, 5));
  finished.push(await played({ ruleset, visibility: 'public' }, Infinity));
}
running.push(await played({ ruleset: 'ninjitsu', options: { decks: ['academy', deck.id] } }, 5));
const { id, invite } = await clients[0].createGame({ ruleset: 'ninjan', seats: 2 });
await post('/v1/me/tokens', { name: 'A reader', scope: 'read' });

const paths = ['/v1/me', '/v1/me/tokens', '/v1/keys', `/v1/decks/${deck.id}`];
paths.push(...finished.flatMap((game) => [`/v1/games/${game}`, `/v1/games/${game}/receipt`]));
for (const game of running) {
  paths.push(
    `/v1/games/${game}/messages`,
    `/v1/games/${game}?at=${(await clients[0].getGame(game)).version}`,
  );
}
const answers = [];
for (const [player, { api }] of clients.entries()) {
  for (const path of paths) answers.push({ path, player, answer: await unwrap(api.GET(path)) });
}
const saved = { savedAt: new Date(), players, open: { id, invite }, running, finished, answers };
writeFileSync(releaseFile('answers.json'), `${JSON.stringify(saved)}\n`);
await server.stop();

writeBackupAndDump(packagePath('dist/cli/main.js'), cluster, releaseFile('.'));
await cluster.dispose();
