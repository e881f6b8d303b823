import type { OpenAPIObject } from '@nestjs/swagger';
import { schemaRef } from '../../infra/http/schema-ref.js';
import { noticeSchema } from './notice.js';

const HEADERS = {
  'webhook-id': 'The same on every attempt.',
  'webhook-timestamp': 'The time of this attempt, in seconds since 1970.',
  'webhook-signature': '`v1,` and the base64 HMAC-SHA256 of id, timestamp and body, joined by dots.',
};

/** The requests that the server makes, for the OpenAPI document. */
export const WEBHOOKS: OpenAPIObject['webhooks'] = {
  notice: {
    post: {
      operationId: 'receiveNotice',
      tags: ['Notices'],
      summary: 'Receive a notice',
      description: 'What a channel of kind `webhook` is posted. Any Standard Webhooks library verifies it.',
      security: [],
      parameters: Object.entries(HEADERS).map(([name, description]) => ({
        name,
        in: 'header',
        required: true,
        description,
        schema: { type: 'string' },
      })),
      requestBody: { required: true, content: { 'application/json': { schema: schemaRef(noticeSchema) } } },
      responses: {
        '2XX': { description: 'Delivered.' },
        410: { description: 'The channel is disabled.' },
        default: { description: 'It is tried again, no sooner than any `Retry-After`.' },
      },
    },
  },
};
