import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { type Attested, type Receipt, type Signer, signReceipt } from '../../domain/record/receipt.js';
import { Database } from '../../infra/database/database.js';
import type { SigningKey } from '../../infra/database/generated/client.js';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { ed25519Signer } from '../../infra/platform/ed25519.js';
import { OperatorError } from '../../infra/platform/operator-error.js';
import { OperatorTasks, type TaskOutput } from '../../infra/platform/operator-tasks.js';
import { SETTINGS, type Settings } from '../../infra/platform/settings.js';
import type { PublicKey } from './replays.dto.js';

/** How soon an instance takes up a key that another process has made. */
const REFRESH_SECONDS = 10;

/** The key that signs receipts: the one in the settings, or else the newest that the instances share. */
@Injectable()
export class SigningKeys {
  private signer: Signer | undefined;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: Settings,
    background: Background,
    tasks: OperatorTasks,
  ) {
    background.every('signing key', REFRESH_SECONDS * 1000, async () => {
      await this.refresh();
    });
    tasks.register('rotate-key', (_args, output) => this.rotate(output));
  }

  /** A receipt for a game at one version: a `MatchState` or a view will do. */
  async receiptFor(game: Attested): Promise<Receipt> {
    return signReceipt(this.signer ?? (await this.refresh()), game);
  }

  /** Newest first. */
  async list(): Promise<PublicKey[]> {
    const signer = await this.refresh();
    const keys = await this.database.prisma.signingKey.findMany({
      select: { publicKey: true, createdAt: true },
      orderBy: [{ createdAt: 'desc' }, { generation: 'desc' }],
    });
    return keys.map(({ publicKey, createdAt }) => ({
      publicKey,
      current: publicKey === signer.publicKey,
      createdAt: createdAt.toISOString(),
    }));
  }

  private async refresh(): Promise<Signer> {
    const { SIGNING_KEY } = this.settings;
    if (SIGNING_KEY) return (this.signer ??= await this.publish(SIGNING_KEY, null));
    const newest = await this.newest();
    if (newest?.secret) return (this.signer = ed25519Signer(newest.secret));
    // Of instances that start at once, one gets its key in, and all read that one back.
    await this.makeAfter(newest);
    return this.refresh();
  }

  private newest(): Promise<SigningKey | null> {
    const where = { generation: { not: null } };
    return this.database.prisma.signingKey.findFirst({ where, orderBy: { generation: 'desc' } });
  }

  private async makeAfter(newest: SigningKey | null): Promise<void> {
    const generation = (newest?.generation ?? 0) + 1;
    await this.publish(randomBytes(32).toString('hex'), generation);
    const where = { generation: { lt: generation } };
    await this.database.prisma.signingKey.updateMany({ where, data: { secret: null } });
  }

  /** A secret from the settings, which has no generation, is never stored. */
  private async publish(secret: string, generation: number | null): Promise<Signer> {
    const signer = ed25519Signer(secret);
    const stored = generation === null ? {} : { generation, secret };
    await this.database.prisma.signingKey.createMany({
      data: { publicKey: signer.publicKey, createdAt: this.clock.date(), ...stored },
      skipDuplicates: true,
    });
    return signer;
  }

  private async rotate(output: TaskOutput): Promise<number> {
    if (this.settings.SIGNING_KEY) {
      throw new OperatorError(
        'The key comes from SIGNING_KEY. To rotate it, change that setting and restart.',
      );
    }
    await this.makeAfter(await this.newest());
    const { publicKey } = await this.refresh();
    output.print(`Within ${REFRESH_SECONDS} seconds every instance signs with the key ${publicKey}.`);
    output.print('Earlier keys stay listed at /v1/keys, and their secrets are erased.');
    return 0;
  }
}
