import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Background } from '../platform/background.js';
import { randomSecret } from '../platform/secrets.js';
import { SETTINGS, type Settings } from '../platform/settings.js';
import { Database } from './database.js';
import type { Connection } from './server/connection.js';
import { dial } from './server/dial.js';
import { targetOf } from './server/target.js';

const CHANNEL = 'makimono';
/** A payload holds 8,000 bytes. */
const HINTS_PER_NOTIFY = 150;
/** NOTIFY takes a cluster-wide lock, so a busy instance sends no more than one in this time. */
const PAUSE_MS = 50;
const MAX_PENDING = 10_000;
const CHECK_MS = 2000;

/**
 * `game` and `chat` carry a game's id, `player` that of a player whose tokens changed, and `app` that of an app whose
 * tokens or consents did. `ended` is for the log of ended games.
 */
export type Topic = 'game' | 'chat' | 'player' | 'app' | 'ended';

/** Hints between instances that something changed. They can be lost: listeners also poll. */
@Injectable()
export class WakeUps implements OnModuleDestroy {
  private readonly instance = randomSecret(6);
  private readonly listeners = new Map<string, ((id: string) => void)[]>();
  private readonly pending = new Set<string>();
  private sending: Promise<void> | undefined;
  private connection: Connection | undefined;

  constructor(
    private readonly database: Database,
    @Inject(SETTINGS) private readonly settings: Settings,
    background: Background,
  ) {
    if (!database.embedded) background.every('listen', CHECK_MS, () => this.keepListening());
  }

  on(topic: Topic, listener: (id: string) => void): void {
    this.listeners.set(topic, [...(this.listeners.get(topic) ?? []), listener]);
  }

  /** Tells the other instances. */
  tellOthers(topic: Topic, id: string): void {
    if (this.database.embedded || this.pending.size >= MAX_PENDING) return;
    this.pending.add(`${topic}:${id}`);
    this.sending ??= this.sendPending();
  }

  /** Tells every instance, this one included. */
  tellAll(topic: Topic, id: string): void {
    this.deliver(topic, id);
    this.tellOthers(topic, id);
  }

  async onModuleDestroy(): Promise<void> {
    this.hangUp();
    await this.sending;
  }

  private deliver(topic: string, id: string): void {
    for (const listener of this.listeners.get(topic) ?? []) listener(id);
  }

  private async sendPending(): Promise<void> {
    while (this.pending.size > 0) {
      const hints = [...this.pending];
      this.pending.clear();
      const payloads: string[] = [];
      while (hints.length > 0) payloads.push([this.instance, ...hints.splice(0, HINTS_PER_NOTIFY)].join(' '));
      const notify = 'SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload';
      await this.database.query(notify, [CHANNEL, payloads], { frequent: true }).catch(() => undefined);
      await sleep(PAUSE_MS);
    }
    this.sending = undefined;
  }

  private receive(payload: string): void {
    if (payload.startsWith(this.instance)) return;
    for (const hint of payload.split(' ').slice(1)) {
      const [topic = '', id = ''] = hint.split(':');
      this.deliver(topic, id);
    }
  }

  /** Saying LISTEN again changes nothing, and shows whether the connection still lives. */
  private async keepListening(): Promise<void> {
    try {
      this.connection ??= await this.connect();
      await this.connection.send({ text: `LISTEN ${CHANNEL}` });
    } catch (error) {
      this.hangUp();
      throw error;
    }
  }

  private async connect(): Promise<Connection> {
    const { DATABASE_LISTEN_URL, DATABASE_TIMEOUT_MS } = this.settings;
    const target = targetOf(this.settings, DATABASE_LISTEN_URL ? 'DATABASE_LISTEN_URL' : 'DATABASE_URL');
    const { connection } = await dial(target, {
      application_name: 'makimono-listener',
      connectionTimeoutMillis: DATABASE_TIMEOUT_MS,
      query_timeout: DATABASE_TIMEOUT_MS,
    });
    return connection.on('notification', ({ payload }) => this.receive(payload ?? ''));
  }

  private hangUp(): void {
    void this.connection?.end().catch(() => undefined);
    this.connection = undefined;
  }
}
