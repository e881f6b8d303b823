import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { type Language, LANGUAGES } from '../../domain/messages/languages.js';
import { say } from '../../domain/messages/message.js';
import { speechOf } from '../../domain/messages/speeches.js';
import { NOT_MODIFIED, sendIfChanged, type Tagged, tagged } from '../../infra/http/etag.js';
import { Operation } from '../../infra/http/operation.js';
import { Problem } from '../../infra/http/problem.js';
import { languageOfTag } from '../../infra/http/speech.js';

const catalogueSchema = z
  .record(z.string(), z.string())
  .meta({ id: 'MessageCatalogue', description: 'ICU messages, by key.' });

@ApiTags('Languages')
@Controller('v1/messages')
export class MessagesController {
  private readonly written: Partial<Record<Language, Tagged>> = {};

  @Get(':lang')
  @ApiParam({ name: 'lang', description: `One of ${LANGUAGES.join(', ')}.`, type: String, example: 'fa' })
  @Operation({
    id: 'getMessages',
    summary: 'Read the messages of a language',
    description:
      'With `messages=true`, each text names its message here, so a client can bring a language of its own.',
    access: 'public',
    answers: [{ status: 200, description: 'The catalogue.', schema: catalogueSchema }, NOT_MODIFIED],
    problems: ['language-not-found'],
  })
  read(@Param('lang') tag: string, @Res() reply: FastifyReply): void {
    const language = languageOfTag(tag);
    if (!language)
      throw new Problem('language-not-found', say('input.unknownLanguage', { languages: LANGUAGES }));
    reply.header('content-language', language);
    sendIfChanged(reply, (this.written[language] ??= tagged(speechOf(language).catalogue)));
  }
}
