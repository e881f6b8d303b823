import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../../domain/match/refusal.js';
import { say } from '../../domain/messages/message.js';
import { canonicalJson } from '../../domain/record/canonical.js';
import { DAY_MS, MINUTE_MS } from '../../domain/time.js';
import { Database } from '../database/database.js';
import { Background } from '../platform/background.js';
import { Clock } from '../platform/clock.js';
import { newId, sha256Hex } from '../platform/secrets.js';
import { Rewinds } from '../uptime/rewinds.js';
import { invalidRequest, Problem } from './problem.js';

const KEEP_MS = DAY_MS;
/** After this long, a request that was never answered is taken to have died with its instance. */
const LEASE_MS = 15_000;
const PRUNE_MS = 10 * MINUTE_MS;

interface Key {
  readonly playerId: string;
  readonly route: string;
  readonly key: string;
}

/** For an answer that holds what must not be stored, such as other players' names. */
export interface AnswerKeeping<Answer, Kept> {
  keep(answer: Answer): Kept;
  restore(kept: Kept): Promise<Answer>;
}

function keyOf(request: FastifyRequest): Key | null {
  const header = request.headers['idempotency-key'];
  if (header === undefined || !request.caller) return null;
  const key = String(header).replace(/^"(.*)"$/, '$1');
  if (!/^[\x20-\x7e]{1,255}$/.test(key)) {
    throw invalidRequest([{ pointer: '/Idempotency-Key', detail: say('input.idempotencyKey') }]);
  }
  const { playerId, consentId } = request.caller;
  const parameters = Object.values(request.params as Record<string, string>);
  // An app has keys of its own, so that it is never given an answer that was meant for its player.
  const route = [request.routeOptions.url, ...parameters, ...(consentId ? [consentId] : [])].join(' ');
  return { playerId, route: route.toLowerCase(), key };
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
    rewinds: Rewinds,
  ) {
    rewinds.add((tables, now) =>
      tables.idempotencyKey.updateMany({ where: { leasedUntil: { gt: now } }, data: { leasedUntil: now } }),
    );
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
  async once<Answer extends object, Kept>(
    request: FastifyRequest,
    create: (id: string, triedAt?: number) => Promise<Answer>,
    keeping?: AnswerKeeping<Answer, Kept>,
    freshId = newId(this.clock.now()),
  ): Promise<Answer> {
    const key = keyOf(request);
    if (!key) return create(freshId);
    const fingerprint = fingerprintOf(request);
    const id = await this.lease(key, fingerprint, freshId);
    if (!id) {
      const kept = await this.firstAnswer(key, fingerprint);
      return keeping ? keeping.restore(kept as Kept) : (kept as Answer);
    }

    // If a note below cannot be written, the lease runs out and a retry finds the thing by its id.
    const keys = this.database.prisma.idempotencyKey;
    try {
      const answer = await create(id, id === freshId ? undefined : timeOfId(id));
      const kept = JSON.stringify(keeping ? keeping.keep(answer) : answer);
      await keys.updateMany({ where: key, data: { answer: kept } }).catch(() => undefined);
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

  async forgetPlayer(playerId: string): Promise<void> {
    await this.database.prisma.idempotencyKey.deleteMany({ where: { playerId } });
  }

  /** The id to create under, if the key is new, or its last attempt has died without an answer. */
  private async lease(key: Key, fingerprint: string, resourceId: string): Promise<string | undefined> {
    const keys = this.database.prisma.idempotencyKey;
    const [now, leasedUntil] = [this.clock.date(), new Date(this.clock.now() + LEASE_MS)];
    const data = { ...key, fingerprint, resourceId, leasedUntil, createdAt: now };
    if ((await keys.createMany({ data, skipDuplicates: true })).count > 0) return resourceId;
    const abandoned = { ...key, fingerprint, answer: null, leasedUntil: { lte: now } };
    return (await keys.updateManyAndReturn({ where: abandoned, data: { leasedUntil } }))[0]?.resourceId;
  }

  private async firstAnswer(key: Key, fingerprint: string): Promise<unknown> {
    const known = await this.database.prisma.idempotencyKey.findFirst({ where: key });
    if (known && known.fingerprint !== fingerprint) {
      throw new Problem('idempotency-key-reused', say('request.keyReused'));
    }
    if (!known?.answer) throw new Problem('idempotency-key-in-use', say('request.keyInUse'));
    return JSON.parse(known.answer);
  }
}
