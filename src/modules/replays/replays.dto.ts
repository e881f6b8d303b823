import { z } from 'zod';
import { hashSchema, MAX_ENTROPY_CODE_POINTS, timeSchema } from '../../domain/match/terms.js';
import { IntegerField, TextField } from '../../infra/http/fields.js';
import { InviteField } from '../games/lobby.dto.js';
import { MAX_SEQ, MovementsField, ViewerField } from '../games/play.dto.js';

export class UploadedReplayQuery {
  @ViewerField
  as?: string;

  @IntegerField({
    description: 'The `next` of the page before.',
    min: 0,
    max: MAX_SEQ,
    optional: true,
    inQuery: true,
  })
  after = 0;

  @MovementsField
  movements = false;
}

export class ReplayQuery extends UploadedReplayQuery {
  @InviteField
  invite?: string;
}

export class AuditQuery {
  @TextField({
    description: 'Public keys that you trust, in hex, with commas between.',
    max: 4096,
    optional: true,
  })
  key?: string;

  @TextField({ description: 'The commitment that you were shown, in hex.', max: 128, optional: true })
  commitment?: string;

  @TextField({ description: 'The entropy that you sent.', max: MAX_ENTROPY_CODE_POINTS, optional: true })
  entropy?: string;

  @TextField({ description: 'A receipt that you kept, as JSON.', max: 4096, optional: true })
  receipt?: string;
}

const publicKeySchema = z
  .object({
    publicKey: hashSchema.describe('An Ed25519 key, in hex.'),
    current: z.boolean().describe('New receipts are signed with it.'),
    createdAt: timeSchema,
  })
  .meta({ id: 'PublicKey' });

export type PublicKey = z.infer<typeof publicKeySchema>;

export const keyListSchema = z.object({ items: z.array(publicKeySchema) }).meta({ id: 'PublicKeyList' });
