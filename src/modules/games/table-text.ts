import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { sceneText } from '../../domain/pictures/scene-text.js';
import { etagOf, sendRevalidated } from '../../infra/http/etag.js';
import type { SeenScene } from './game-scenes.js';

/** Some libraries list both types for every request, and have always been given JSON. */
export function prefersText({ headers }: FastifyRequest): boolean {
  if (!headers.accept?.includes('text/plain')) return false;
  const [first, second] = new Negotiator({ headers }).mediaTypes(['application/json', 'text/plain']);
  return first === 'text/plain' && (second === undefined || headers.accept.includes('q='));
}

export function sendTableText(reply: FastifyReply, { scene, isForAnyone }: SeenScene): Promise<void> {
  const text = sceneText(scene, reply.request.speech);
  return sendRevalidated(
    reply,
    { type: 'text/plain; charset=utf-8', etag: etagOf(text), isForAnyone },
    () => text,
  );
}
