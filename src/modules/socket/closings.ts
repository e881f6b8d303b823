import { WebSocket } from 'ws';
import { MAX_BODY_BYTES } from '../../infra/http/body-parser.js';

/** Why the server ends a socket. The close frame's reason is the name, a colon and the sentence, in 123 bytes. */
export const CLOSINGS = {
  'shutting-down': [1001, 'This instance is stopping. Connect again.'],
  'protocol-error': [1002, 'A frame breaks the WebSocket protocol.'],
  'malformed-message': [
    1007,
    'Each message must be a JSON object, as UTF-8 text, with a number or a short text as its id.',
  ],
  'message-too-large': [1009, `A message may take ${MAX_BODY_BYTES} bytes.`],
  unauthenticated: [1008, 'The token has been revoked.'],
  'slow-reader': [1008, 'Too many messages lie unread.'],
  flood: [1008, 'Too many requests. Wait for replies, and heed the rate limits.'],
  silent: [1008, 'A ping was not answered.'],
} as const satisfies Record<string, readonly [code: number, sentence: string]>;

export type Closing = keyof typeof CLOSINGS;

const BY_LIBRARY: Partial<Record<number, Closing>> = {
  1002: 'protocol-error',
  1007: 'malformed-message',
  1008: 'flood',
  1009: 'message-too-large',
};

/** `ws` refuses a bad frame with a code alone. This adds the reason. */
export class ExplainingSocket extends WebSocket {
  closing: Closing | undefined;

  closeFor(closing: Closing): void {
    const [code, sentence] = CLOSINGS[closing];
    this.closing ??= closing;
    super.close(code, `${closing}: ${sentence}`);
  }

  override close(code?: number, reason?: string | Buffer): void {
    const closing = reason === undefined && code !== undefined ? BY_LIBRARY[code] : undefined;
    if (closing) this.closeFor(closing);
    else super.close(code, reason);
  }
}
