import { Webhook } from 'standardwebhooks';
import type { Json, Player } from './api.js';
import { holdToSchema } from './contract.js';
import { eventually } from './eventually.js';
import type { Endpoint, Received } from './receiver.js';
import type { TestServer } from './server.js';
import { MINUTE, SECOND } from './test-clock.js';

export const TO_LOOPBACK = { ALLOW_PRIVATE_WEBHOOKS: 'on' };
/** How long a game must stand still before it is announced. */
export const SETTLE = 2 * SECOND;

export function addChannel(player: Player, { url }: Pick<Endpoint, 'url'>, more: object = {}) {
  return player.ok('POST', '/v1/me/channels', { kind: 'webhook', url, ...more });
}

export async function deliveriesOf(player: Player, channel: { id: string }): Promise<Json[]> {
  return (await player.ok('GET', `/v1/me/channels/${channel.id}/deliveries`)).items;
}

/** Lets time pass, and waits until every notice that is then due has been dealt with. */
export async function deliver(server: TestServer, ms = SETTLE) {
  const clock = server.options.clock!;
  const finish = () => Promise.all(clock.running().map((each) => each.call('finishNotices')));
  // A sender that the clock overtook would lose its lease, and its notice would be sent twice.
  await finish();
  await clock.advance(ms, { runJobs: false });
  await finish();
  await server.call('announce');
  await eventually(async () => {
    // The clock stands still, so whatever is leased from here on is leased until one known time.
    const announcing = await server.sql('SELECT name FROM projections WHERE leased_until = $1', [
      clock.iso(10 * SECOND),
    ]);
    const sending = await server.sql(
      `SELECT id FROM channels WHERE free_at = $2
       OR (free_at <= $1 AND id IN (SELECT channel_id FROM deliveries WHERE due_at <= $1))`,
      [clock.iso(), clock.iso(MINUTE)],
    );
    expect([...announcing, ...sending]).toEqual([]);
  });
}

/** The notice, if the library takes its signature at the time given. */
export function verified({ text, headers }: Received, secret: string, now: number): Json {
  const realNow = Date.now;
  Date.now = () => now;
  try {
    const notice = new Webhook(secret).verify(text, headers as Record<string, string>);
    holdToSchema('Notice', notice);
    return notice;
  } finally {
    Date.now = realNow;
  }
}

/** Makes the player's first legal move. */
export async function moveOnce(player: Player, gameId: string) {
  return player.move(gameId, (await player.view(gameId)).legalMoves[0]);
}
