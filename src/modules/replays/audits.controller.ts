import { Controller, Post, Res } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Evidence } from '../../domain/record/evidence.js';
import { recordSchema, Unreadable } from '../../domain/record/format.js';
import { readHex, readReceipt } from '../../domain/record/read.js';
import { reportSchema } from '../../domain/record/report.js';
import { Operation } from '../../infra/http/operation.js';
import { invalidRequest } from '../../infra/http/problem.js';
import { Body, Query } from '../../infra/http/request-input.js';
import { schemaRef } from '../../infra/http/schema-ref.js';
import { RECORD_UPLOAD, uploaded } from './record-memory.js';
import { RecordWorkers } from './record-workers.js';
import { wordingOf } from './replay-page.js';
import { AuditQuery } from './replays.dto.js';

function evidenceIn(query: AuditQuery): Evidence {
  const read = <Value>(name: keyof AuditQuery, reader: (text: string) => Value): Value | undefined => {
    const text = query[name];
    try {
      return text === undefined ? undefined : reader(text);
    } catch (error) {
      throw error instanceof Unreadable
        ? invalidRequest([{ pointer: `/${name}`, detail: error.text }])
        : error;
    }
  };
  return {
    keys: read('key', (text) => text.split(',').map(readHex)),
    commitment: read('commitment', readHex),
    entropy: query.entropy,
    receipts: read('receipt', (text) => [readReceipt(text)]),
  };
}

@ApiTags('Records')
@Controller('v1/audits')
export class AuditsController {
  constructor(private readonly workers: RecordWorkers) {}

  @Post()
  @ApiBody({ schema: schemaRef(recordSchema) })
  @Operation({
    id: 'auditRecord',
    summary: 'Audit a record',
    description:
      'Checks a record from any server, and holds it to what you kept. Nothing is stored. If it is this server that you doubt, run `makimono verify` yourself.',
    access: 'public',
    upload: RECORD_UPLOAD,
    answers: [{ status: 200, description: 'The verdict, valid or not.', schema: reportSchema }],
    problems: ['unreadable-record'],
  })
  audit(@Body() body: unknown, @Query() query: AuditQuery, @Res() reply: FastifyReply): Promise<void> {
    return this.workers.answer(
      reply,
      { kind: 'audit', evidence: evidenceIn(query), ...wordingOf(reply.request.speech) },
      uploaded(body),
    );
  }
}
