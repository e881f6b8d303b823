import { applyDecorators } from '@nestjs/common';
import { isEmail } from 'class-validator';
import { z } from 'zod';
import { idSchema, timeSchema } from '../../domain/match/terms.js';
import { say } from '../../domain/messages/message.js';
import { messageField } from '../../domain/messages/shown-message.js';
import { type Scope, SCOPES } from '../../infra/http/access.js';
import {
  EnumField,
  field,
  fromText,
  IntegerField,
  rule,
  ShownTextField,
  TextField,
} from '../../infra/http/fields.js';
import { pageSchema } from '../../infra/http/page.js';
import {
  MAX_NAME_LENGTH,
  playerSchema,
  recoveryCodeSchema,
  tokenSecretSchema,
} from '../players/players.dto.js';

const MAX_ADDRESS_LENGTH = 254;
/** Room for a whole link. */
const MAX_CODE_LENGTH = 500;
const MAX_TOKEN_SECONDS = 3650 * 86_400;

/** A quoted local part can hold nearly anything, another address included. */
function isPlainAddress(value: unknown): boolean {
  return typeof value === 'string' && isEmail(value) && !/["\s\p{C}]/u.test(value);
}

function AddressField(): PropertyDecorator {
  return applyDecorators(
    field(
      { description: 'A mail address.', example: 'aiko@example.org' },
      { type: 'string', maxLength: MAX_ADDRESS_LENGTH },
      rule((field) => say('field.address', { field, example: 'aiko@example.org' }), isPlainAddress),
    ),
    fromText((text) => text.trim()),
  );
}

class TokenExpiry {
  @IntegerField({
    description: 'The token ends so long after it is made. Without this, it lasts until it is revoked.',
    min: 1,
    max: MAX_TOKEN_SECONDS,
    optional: true,
  })
  expiresInSeconds?: number | null;
}

export class CreatePairingCode extends TokenExpiry {
  @EnumField({
    description: 'Of the token that the code gives; `account` if left out.',
    values: SCOPES,
    optional: true,
  })
  scope?: Scope | null;
}

export class CreateToken extends TokenExpiry {
  @ShownTextField({ description: 'What it is for.', max: MAX_NAME_LENGTH, example: 'My bot' })
  name!: string;

  @EnumField({
    description: '`read` sees what you see; `play` also plays for you.',
    values: ['read', 'play'],
  })
  scope!: 'read' | 'play';
}

export class GivenCode {
  @TextField({
    description: 'The code, in any case and spacing, or the whole link that ends in it.',
    min: 1,
    max: MAX_CODE_LENGTH,
    example: '7KQ2M-X9D4T',
  })
  code!: string;
}

export class SignIn extends GivenCode {
  @ShownTextField({
    description: 'A name for the new token, such as the device’s.',
    max: MAX_NAME_LENGTH,
    optional: true,
  })
  tokenName?: string | null;
}

export class GivenAddress {
  @AddressField()
  address!: string;
}

const scopeSchema = z.enum(SCOPES).meta({ id: 'TokenScope' });

const tokenSchema = z
  .object({
    id: idSchema,
    name: z.string(),
    ...messageField,
    scope: scopeSchema,
    createdAt: timeSchema,
    expiresAt: timeSchema.nullable(),
    current: z.boolean().describe('True of the token that this request came with.'),
  })
  .meta({ id: 'Token' });

export const tokenPageSchema = pageSchema('TokenPage', tokenSchema);
export const newTokenSchema = z
  .object({ ...tokenSchema.shape, token: tokenSecretSchema })
  .meta({ id: 'NewToken' });
export const signedInSchema = z
  .object({ ...playerSchema.shape, token: tokenSecretSchema, scope: scopeSchema })
  .meta({ id: 'SignedIn' });
export const newRecoveryCodeSchema = z
  .object({ recoveryCode: recoveryCodeSchema })
  .meta({ id: 'RecoveryCode' });

export const pairingCodeSchema = z
  .object({
    code: z.string(),
    url: z.string().describe('A page that signs in with the code.'),
    expiresAt: timeSchema,
  })
  .meta({ id: 'PairingCode' });

export const emailSchema = z
  .object({
    address: z.string().nullable().describe('The confirmed address.'),
    pending: z.string().nullable().describe('An address that takes its place once it is confirmed.'),
  })
  .meta({ id: 'Email' });

export type Token = z.infer<typeof tokenSchema>;
export type NewToken = z.infer<typeof newTokenSchema>;
export type SignedIn = z.infer<typeof signedInSchema>;
export type RecoveryCode = z.infer<typeof newRecoveryCodeSchema>;
export type PairingCode = z.infer<typeof pairingCodeSchema>;
export type Email = z.infer<typeof emailSchema>;
