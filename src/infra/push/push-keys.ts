import { createECDH } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { MINUTE_MS } from '../../domain/time.js';
import { Database } from '../database/database.js';
import { Background } from '../platform/background.js';

/** On P-256, in base64url, as VAPID (RFC 8292) has them. */
export interface KeyPair {
  readonly publicKey: string;
  readonly privateKey: string;
}

const ONLY = { id: 1 };
const PRIVATE_KEY_DIGITS = 64;

function newPair(): KeyPair {
  const curve = createECDH('prime256v1');
  const publicKey = curve.generateKeys('base64url');
  // Node drops a private key's leading zeros.
  const privateKey = Buffer.from(curve.getPrivateKey('hex').padStart(PRIVATE_KEY_DIGITS, '0'), 'hex');
  return { publicKey, privateKey: privateKey.toString('base64url') };
}

/** The pair by which push services know this server. It never changes, since every subscription is bound to it. */
@Injectable()
export class PushKeys {
  private known: KeyPair | undefined;

  constructor(
    private readonly database: Database,
    background: Background,
  ) {
    // A restore can bring another pair.
    background.every('push keys', MINUTE_MS, async () => {
      await this.read();
    });
  }

  async pair(): Promise<KeyPair> {
    return this.known ?? this.read();
  }

  private async read(): Promise<KeyPair> {
    const keys = this.database.prisma.pushKey;
    const stored = await keys.findUnique({ where: ONLY, omit: { id: true } });
    if (stored) return (this.known = stored);
    // Of instances that start at once, one gets its pair in, and all read that one back.
    await keys.createMany({ data: { ...ONLY, ...newPair() }, skipDuplicates: true });
    return this.read();
  }
}
