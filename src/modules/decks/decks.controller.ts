import { Controller, Delete, Get, Param, Post, Req } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import {
  type Deck,
  deckJsonSchema,
  deckSchema,
  MAX_DECK_BYTES,
  shippedDecks,
} from '../../domain/decks/language.js';
import type { Speech } from '../../domain/messages/speech.js';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Idempotency } from '../../infra/http/idempotency.js';
import { Operation } from '../../infra/http/operation.js';
import type { Page } from '../../infra/http/page.js';
import { Query } from '../../infra/http/request-input.js';
import { schemaRef } from '../../infra/http/schema-ref.js';
import { CurrentSpeech } from '../../infra/http/speech.js';
import {
  type DeckAnswer,
  deckAnswerSchema,
  deckPageSchema,
  DecksQuery,
  type DeckSummary,
  jsonSchemaSchema,
  MAX_DECKS_PER_PLAYER,
} from './decks.dto.js';
import { DecksService } from './decks.service.js';

const MEDIA_TYPES = ['application/json', 'application/yaml'];
/** What tools sent for YAML before it had a registered type. */
const OLDER_MEDIA_TYPES = ['application/x-yaml', 'text/yaml', 'text/x-yaml', 'text/plain'];
/** Windows gives the last to any file that Excel opens. */
const SHEET_MEDIA_TYPES = [
  'text/csv',
  'text/tab-separated-values',
  'application/csv',
  'application/vnd.ms-excel',
];

export const DECK_ID = ApiParam({ name: 'id', description: 'The deck’s id.', example: 'academy' });

@ApiTags('Decks')
@Controller('v1/decks')
export class DecksController {
  constructor(
    private readonly decks: DecksService,
    private readonly idempotency: Idempotency,
  ) {}

  @Post()
  @ApiConsumes(...MEDIA_TYPES)
  @ApiBody({ schema: schemaRef(deckSchema), examples: { guest: { value: shippedDecks.get('harbour') } } })
  @Operation({
    id: 'uploadDeck',
    summary: 'Upload a deck',
    description:
      `As JSON, YAML or, with \`text/csv\`, a spreadsheet, of ${MAX_DECK_BYTES / 1024} KiB at most. A refusal lists every fault, with its line. ` +
      `A stored deck never changes, and a player can keep ${MAX_DECKS_PER_PLAYER}.`,
    access: 'play',
    answers: [{ status: 201, description: 'The deck as it was understood.', schema: deckAnswerSchema }],
    problems: ['invalid-deck', 'too-many-decks'],
    idempotent: true,
    upload: {
      maxBytes: MAX_DECK_BYTES,
      mediaTypes: [...MEDIA_TYPES, ...OLDER_MEDIA_TYPES, ...SHEET_MEDIA_TYPES],
    },
  })
  async upload(
    @Req() request: FastifyRequest<{ Body?: Buffer }>,
    @CurrentCaller() caller: Caller,
  ): Promise<DeckAnswer> {
    const isSheet = SHEET_MEDIA_TYPES.includes(request.mediaType ?? '');
    const file = { bytes: request.body ?? new Uint8Array(), isSheet };
    const answer = await this.idempotency.once(request, (id) => this.decks.upload(id, caller, file));
    return this.decks.reworded(answer, request.speech);
  }

  @Get()
  @Operation({
    id: 'listDecks',
    summary: 'List decks',
    description: 'The shipped decks, then the caller’s own, newest first. Other players’ decks are unlisted.',
    access: 'optional',
    answers: [{ status: 200, description: 'A page of decks.', schema: deckPageSchema }],
  })
  list(
    @CurrentCaller() caller: Caller | null,
    @Query() query: DecksQuery,
    @CurrentSpeech() speech: Speech,
  ): Promise<Page<DeckSummary>> {
    return this.decks.list(caller, query, speech);
  }

  @Get('schema.json')
  @Operation({
    id: 'getDeckSchema',
    summary: 'Get the JSON Schema of a deck file',
    description: 'For an editor, to complete and check a deck as it is typed.',
    access: 'public',
    answers: [{ status: 200, description: 'The schema.', schema: jsonSchemaSchema }],
  })
  schema(): object {
    return deckJsonSchema();
  }

  @Get(':id')
  @DECK_ID
  @Operation({
    id: 'getDeck',
    summary: 'Read a deck',
    description: 'Anyone who has a deck’s id can read it and play with it.',
    access: 'public',
    answers: [
      { status: 200, description: 'The deck, with the text of each card.', schema: deckAnswerSchema },
    ],
    problems: ['deck-not-found'],
  })
  read(@Param('id') id: string, @CurrentSpeech() speech: Speech): Promise<DeckAnswer> {
    return this.decks.read(id, speech);
  }

  @Get(':id/file')
  @DECK_ID
  @Operation({
    id: 'getDeckFile',
    summary: 'Download a deck',
    description: 'In the form that an upload takes, to start a new deck from.',
    access: 'public',
    answers: [{ status: 200, description: 'The deck file.', schema: deckSchema }],
    problems: ['deck-not-found'],
  })
  file(@Param('id') id: string): Promise<Deck> {
    return this.decks.file(id);
  }

  @Delete(':id')
  @DECK_ID
  @Operation({
    id: 'deleteDeck',
    summary: 'Delete a deck of mine',
    description: 'Games that use it, and their records, keep their own copy.',
    access: 'play',
    answers: [{ status: 204, description: 'It is gone.' }],
    problems: ['deck-not-found', 'not-allowed'],
  })
  remove(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<void> {
    return this.decks.remove(id, caller);
  }
}
