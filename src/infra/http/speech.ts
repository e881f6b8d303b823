import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';
import { ENGLISH } from '../../domain/messages/english.js';
import { isLanguage, type Language, LANGUAGES } from '../../domain/messages/languages.js';
import { say } from '../../domain/messages/message.js';
import type { Speech } from '../../domain/messages/speech.js';
import { speechOf } from '../../domain/messages/speeches.js';
import { invalidRequest, type Problem } from './problem.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** Unset for what Fastify refuses before any hook has run. */
    speech: Speech;
  }
}

/** Every answer of the API depends on these headers. */
export const VARY = 'Authorization, Accept-Language';

const accepted = new LRUCache<string, Language>({
  max: 1000,
  maxEntrySize: 1000,
  maxSize: 100_000,
  sizeCalculation: (_language, header) => header.length + 1,
  memoMethod: (header) =>
    (new Negotiator({ headers: { 'accept-language': header } }).language(LANGUAGES) as
      Language | undefined) ?? ENGLISH.language,
});

export function acceptedLanguage({ headers }: Pick<FastifyRequest, 'headers'>): Language {
  const header = headers['accept-language'];
  return header ? accepted.memo(header) : ENGLISH.language;
}

/** A tag such as `fa-IR` names its language. */
export function languageOfTag(tag: unknown): Language | undefined {
  const code = typeof tag === 'string' ? tag.toLowerCase().split(/[-_]/)[0] : undefined;
  return isLanguage(code) ? code : undefined;
}

function askedSpeech(request: FastifyRequest): Speech {
  const { lang, messages } = (request.query ?? {}) as Record<string, unknown>;
  return speechOf(languageOfTag(lang) ?? acceptedLanguage(request), messages === 'true');
}

/** For a refusal, which can come before any hook has run. */
export function speechOfRequest(request: FastifyRequest): Speech {
  return (request as { speech?: Speech | null }).speech ?? askedSpeech(request);
}

/** Takes `lang` and `messages` out of the query, since every route has them. */
function chooseSpeech(request: FastifyRequest, reply: FastifyReply): Problem | undefined {
  const query = request.query as Record<string, unknown>;
  const { lang, messages } = query;
  request.speech = askedSpeech(request);
  if (!request.url.startsWith('/v1/') && lang === undefined && messages === undefined) return undefined;
  reply.header('content-language', request.speech.language).header('vary', VARY);
  if (lang === undefined && messages === undefined) return undefined;
  delete query.lang;
  delete query.messages;
  if (lang !== undefined && !languageOfTag(lang)) {
    return invalidRequest([
      {
        pointer: '/lang',
        detail: say('input.unknownLanguage', { languages: LANGUAGES }),
      },
    ]);
  }
  const isBoolean = messages === undefined || messages === 'true' || messages === 'false';
  return isBoolean ? undefined : invalidRequest([{ pointer: '/messages', detail: say('input.trueOrFalse') }]);
}

/** Call it before any hook that can refuse a request, so that the refusal is in the caller's language. */
export function useSpeech(fastify: FastifyInstance): void {
  fastify.decorateRequest('speech', null as unknown as Speech);
  fastify.addHook('onRequest', (request, reply, done) => done(chooseSpeech(request, reply)));
}

export const CurrentSpeech = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<FastifyRequest>().speech,
);
