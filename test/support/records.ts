import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { waitingFor } from '../../src/domain/match/state.js';
import { sealerOf } from '../../src/domain/record/chain.js';
import { type Evidence, RECORD_FORMAT, verify } from '../../src/domain/record/index.js';
import { signReceipt } from '../../src/domain/record/receipt.js';
import { Rng } from '../../src/domain/strategy/rng.js';
import { ed25519Signer } from '../../src/infra/platform/ed25519.js';
import { nodePrimitives } from '../../src/infra/platform/node-primitives.js';
import type { Json } from './api.js';
import { cleanEnv, CLI } from './cli.js';
import { GAME_ID, playerId, playerName, type TestMatch } from './match.js';
import { ROOT } from './store.js';

export const SIGNER = ed25519Signer('11'.repeat(32));
export const OTHER_SIGNER = ed25519Signer('22'.repeat(32));

export const FIXTURES = join(ROOT, 'test/fixtures/records');
export const fixturePath = (name: string) => join(FIXTURES, `${name}.json`);
export const fixtureText = (name: string) => readFileSync(fixturePath(name), 'utf8');
export const fixture = (name: string): Json => JSON.parse(fixtureText(name));

/** Makes random moves, to the end unless `moves` comes first. */
export function playOn(match: TestMatch, seed: string | number = 1, moves = Infinity) {
  const rng = new Rng(seed);
  for (let made = 0; made < moves && match.state.status === 'running'; made++) {
    const seat = rng.pick(waitingFor(match.state));
    match.move(seat, rng.pick(match.legalMoves(seat)));
  }
  return match;
}

/** As a server would give it, and free to be changed. */
export function recordOf({ seed, events, state }: TestMatch): Json {
  const players = state.seats.map((_, index) => ({ id: playerId(index), name: playerName(playerId(index)) }));
  const receipt = signReceipt(SIGNER, state);
  const record = { format: RECORD_FORMAT, gameId: GAME_ID, seed, events, receipt, players };
  return JSON.parse(JSON.stringify(record));
}

/** The receipt that the server would have given at that event. */
export function receiptAt({ gameId, events }: Json, version: number, signer = SIGNER) {
  const { commitment } = events[0].data;
  return signReceipt(signer, { id: gameId, version, head: events[version - 1].hash, commitment });
}

/** What a forger who has the seed and the key does: numbers, hashes and signs the events again. */
export function resealed(record: Json): Json {
  const sealer = sealerOf(nodePrimitives, record.gameId, record.seed);
  let head = record.gameId;
  const events = record.events.map((old: Json, index: number) => {
    const event = { ...old, seq: index + 1, hash: undefined };
    return { ...event, hash: (head = sealer.hash(head, event)) };
  });
  return { ...record, events, receipt: receiptAt({ ...record, events }, events.length) };
}

export const judge = (record: Json, evidence: Evidence = {}) =>
  verify(JSON.stringify(record), evidence, nodePrimitives);

/** A verdict in brief: `valid`, or the check that failed and where, as in `chain at 7`. */
export function verdict(record: Json, evidence: Evidence = {}) {
  const { valid, checks, failure } = judge(record, evidence);
  return valid ? 'valid' : `${checks.find(({ outcome }) => outcome === 'failed')?.name} at ${failure?.seq}`;
}

/** The report of `makimono verify`, which is told of no server or database. */
export function verifyOffline(file: string | Uint8Array, env: Record<string, string> = {}): Promise<Json> {
  const child = spawn(process.execPath, [CLI, 'verify', '-', '--json'], { env: cleanEnv(env) });
  child.stdin.end(file);
  return json(child.stdout);
}
