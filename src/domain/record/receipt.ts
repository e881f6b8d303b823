import { z } from 'zod';
import type { MatchState } from '../match/state.js';
import { hashSchema, idSchema } from '../match/terms.js';
import { canonicalJson } from './canonical.js';
import type { Primitives } from './primitives.js';

const RECEIPT_FORMAT = 'makimono-receipt/1';

export const receiptSchema = z
  .object({
    gameId: idSchema,
    version: z.int().min(1).describe('The `seq` of the event that it is for.'),
    head: hashSchema.describe('The hash of that event.'),
    commitment: hashSchema,
    publicKey: hashSchema.describe('The server’s Ed25519 key, in hex.'),
    signature: z.string().regex(/^[0-9a-f]{128}$/),
  })
  .meta({ id: 'Receipt', description: 'The server’s signed word on a game’s history up to one event.' });

/** Some languages write a UUID in capitals. */
export const givenIdSchema = idSchema.toLowerCase();

export const givenReceiptSchema = receiptSchema.extend({ gameId: givenIdSchema });

export type Receipt = z.infer<typeof receiptSchema>;

/** A game at one version, as far as a receipt tells of it. */
export type Attested = Pick<MatchState, 'id' | 'version' | 'head' | 'commitment'>;

/** An Ed25519 key. Key and signature are in hex. */
export interface Signer {
  readonly publicKey: string;
  sign(message: string): string;
}

export function receiptMessage(receipt: Omit<Receipt, 'publicKey' | 'signature'>): string {
  return canonicalJson([RECEIPT_FORMAT, receipt.gameId, receipt.version, receipt.head, receipt.commitment]);
}

export function signReceipt(signer: Signer, { id, version, head, commitment }: Attested): Receipt {
  const claim = { gameId: id, version, head, commitment };
  return { ...claim, publicKey: signer.publicKey, signature: signer.sign(receiptMessage(claim)) };
}

export function isWellSigned(primitives: Primitives, receipt: Receipt): boolean {
  return primitives.verify(receipt.publicKey, receiptMessage(receipt), receipt.signature);
}
