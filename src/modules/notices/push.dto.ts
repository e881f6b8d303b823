import { ECDH } from 'node:crypto';
import { say } from '../../domain/messages/message.js';
import { field, NestedField, rule } from '../../infra/http/fields.js';
import { UrlField } from './url-field.js';

const AUTH_BYTES = 16;
const POINT_BYTES = 65;

function bytesOf(value: unknown, length: number): Buffer | undefined {
  const bytes =
    typeof value === 'string' && /^[\w-]{1,100}=*$/.test(value) ? Buffer.from(value, 'base64url') : undefined;
  return bytes?.length === length ? bytes : undefined;
}

function isOnCurve(value: unknown): boolean {
  try {
    return ECDH.convertKey(bytesOf(value, POINT_BYTES) ?? Buffer.of(1), 'prime256v1').length > 0;
  } catch {
    return false;
  }
}

const isKey = (check: (value: unknown) => boolean): PropertyDecorator =>
  rule((field) => say('field.pushKey', { field }), check);

export class PushSubscriptionKeys {
  @field(
    { description: 'The browser’s public key on P-256, in base64url.' },
    { type: 'string' },
    isKey(isOnCurve),
  )
  p256dh!: string;

  @field(
    { description: 'Its secret of 16 bytes, in base64url.' },
    { type: 'string' },
    isKey((value) => bytesOf(value, AUTH_BYTES) !== undefined),
  )
  auth!: string;
}

/** What a browser's `PushSubscription.toJSON()` gives. */
export class PushSubscription {
  @UrlField('Where the push service takes messages.')
  endpoint!: string;

  @field(
    { description: 'It is not used: an ended subscription is found out by its 404 or 410.', optional: true },
    { type: 'number' },
    rule((field) => say('field.number', { field }), Number.isFinite),
  )
  expirationTime?: number | null;

  @NestedField({ description: 'What messages are encrypted with.', dto: PushSubscriptionKeys })
  keys!: PushSubscriptionKeys;
}
