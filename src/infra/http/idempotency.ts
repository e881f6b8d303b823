import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../../domain/match/refusal.js';
import { canonicalJson } from '../../domain/record/canonical.js';
import { DAY_MS, isoTime } from '../../domain/time.js';
import { Database } from '../database/database.js';
import { Background } from '../platform/background.js';
import { Clock } from '../platform/clock.js';
import { newId, sha256Hex } from '../platform/secrets.js';
import { invalidRequest, Problem } from './problem.js';

const KEEP_MS = DAY_MS;
/** After this long, a request that was never answered is taken to have died with its instance. */
const LEASE_MS = 15_000;
const PRUNE_MS = 10 * 60 * 1000;

interface Key {
  readonly playerId: string;
  readonly route: string;
  readonly key: string;
}

function keyOf(request: FastifyRequest): Key | null {
  const header = request.headers['idempotency-key'];
  if (header === undefined || !request.caller) return null;
  const key = String(header).replace(/^"(.*)"$/, '$1');
  if (!/^[\x20-\x7e]{1,255}$/.test(key)) {
    throw invalidRequest([{ pointer: '/Idempotency-Key', detail: 'It must be 1 to 255 ASCII characters.' }]);
  }
  const route = [request.routeOptions.url, ...Object.values(request.params as Record<string, string>)].join(
    ' ',
  );
  return { playerId: request.caller.playerId, route: route.toLowerCase(), key };
}

/** An id begins with its time, in 48 bits. */
function timeOfId(id: string): number {
  return Number.parseInt(id.replace('-', '').slice(0, 12), 16);
}

function fingerprintOf({ body }: FastifyRequest): string {
  return sha256Hex(Buffer.isBuffer(body) ? body : canonicalJson(body ?? {}));
}

@Injectable()
export class Idempotency {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    background: Background,
  ) {
    background.every('prune idempotency keys', PRUNE_MS, async () => {
      const createdAt = { lt: new Date(clock.now() - KEEP_MS) };
      await database.prisma.idempotencyKey.deleteMany({ where: { createdAt } });
    });
  }

  /**
   * Runs `create`, unless this request has been answered under its `Idempotency-Key`. Every attempt
   * under one key gets the same id, so `create` must take a thing with that id as its own work. For
   * a thing with no id, `triedAt` is when an earlier attempt began that may have made it.
   */
  async once<Answer extends object>(
    request: FastifyRequest,
    create: (id: string, triedAt?: number) => Promise<Answer>,
  ): Promise<Answer> {
    const key = keyOf(request);
    if (!key) return create(newId(this.clock.now()));
    const fingerprint = fingerprintOf(request);
    const freshId = newId(this.clock.now());
    const id = await this.lease(key, fingerprint, freshId);
    if (!id) return (await this.firstAnswer(key, fingerprint)) as Answer;

    // If a note below cannot be written, the lease runs out and a retry finds the thing by its id.
    const keys = this.database.prisma.idempotencyKey;
    try {
      const answer = await create(id, id === freshId ? undefined : timeOfId(id));
      await keys.updateMany({ where: key, data: { answer: JSON.stringify(answer) } }).catch(() => undefined);
      return answer;
    } catch (error) {
      const mayExist = id !== freshId || !(error instanceof Problem || error instanceof Refusal);
      await (
        mayExist
          ? keys.updateMany({ where: key, data: { leasedUntil: new Date(0) } })
          : keys.deleteMany({ where: key })
      ).catch(() => undefined);
      throw error;
    }
  }

  private async lease(
    { playerId, route, key }: Key,
    fingerprint: string,
    id: string,
  ): Promise<string | undefined> {
    const now = this.clock.now();
    const rows = await this.database.query<{ resource_id: string }>(
      `INSERT INTO idempotency_keys AS known (player_id, route, key, fingerprint, resource_id, leased_until, created_at)
       VALUES ($1, $2, $3, $4, $5, $6, $7)
       ON CONFLICT (player_id, route, key) DO UPDATE SET leased_until = EXCLUDED.leased_until
       WHERE known.answer IS NULL AND known.fingerprint = EXCLUDED.fingerprint AND known.leased_until <= EXCLUDED.created_at
       RETURNING resource_id`,
      [playerId, route, key, fingerprint, id, isoTime(now + LEASE_MS), isoTime(now)],
    );
    return rows[0]?.resource_id;
  }

  private async firstAnswer(key: Key, fingerprint: string): Promise<unknown> {
    const known = await this.database.prisma.idempotencyKey.findFirst({ where: key });
    if (known && known.fingerprint !== fingerprint) {
      throw new Problem('idempotency-key-reused', 'This key was sent with another body. Use a new key.');
    }
    if (!known?.answer) throw new Problem('idempotency-key-in-use', 'Wait a moment, then send it again.');
    return JSON.parse(known.answer);
  }
}
