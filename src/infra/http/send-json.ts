import type { OutgoingHttpHeaders } from 'node:http';
import type { FastifyReply } from 'fastify';
import type { Utf8Text } from '../platform/utf8-text.js';
import { LARGE_ANSWER_BYTES } from './unread-answers.js';

export const JSON_TYPE = 'application/json; charset=utf-8';

/** Answers 200 with JSON that is encoded already, which Fastify would measure and encode again. */
export function sendJson(reply: FastifyReply, json: Utf8Text): void {
  // A large one goes the ordinary way, where its reader is watched.
  if (json.length >= LARGE_ANSWER_BYTES) return void reply.type(JSON_TYPE).send(Buffer.from(json, 'latin1'));
  const headers = reply.type(JSON_TYPE).header('content-length', json.length).hijack().getHeaders();
  reply.raw.writeHead(200, headers as OutgoingHttpHeaders).end(json, 'latin1');
}
