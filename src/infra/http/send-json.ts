import type { OutgoingHttpHeaders } from 'node:http';
import type { FastifyReply } from 'fastify';
import type { Utf8Text } from '../platform/utf8-text.js';

export const JSON_TYPE = 'application/json; charset=utf-8';

/** Answers 200 with JSON that is encoded already, which Fastify would measure and encode again. */
export function sendJson(reply: FastifyReply, json: Utf8Text): void {
  const headers = reply.type(JSON_TYPE).header('content-length', json.length).hijack().getHeaders();
  reply.raw.writeHead(200, headers as OutgoingHttpHeaders).end(json, 'latin1');
}
