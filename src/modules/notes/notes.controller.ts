import { Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import { Body } from '../../infra/http/request-input.js';
import { GameId } from '../games/game-access.js';
import { type GameNotes, notesSchema, SetNotes } from './notes.dto.js';
import { Notes } from './notes.js';

const ANSWER = { status: 200, description: 'The caller’s notes.', schema: notesSchema };

@ApiTags('Play')
@Controller('v1/games/:id/notes')
export class NotesController {
  constructor(private readonly notes: Notes) {}

  @Get()
  @Operation({
    id: 'getNotes',
    summary: 'Read my notes on a game',
    description: 'For those who have a seat. They are no part of the record.',
    access: 'read',
    answers: [ANSWER],
    problems: ['game-not-found', 'not-seated'],
  })
  read(@GameId() id: string, @CurrentCaller() caller: Caller): Promise<GameNotes> {
    return this.notes.read(id, caller);
  }

  @Put()
  @Operation({
    id: 'setNotes',
    summary: 'Write my notes on a game',
    description: 'They replace what was there, and go when the account is erased.',
    access: 'play',
    answers: [ANSWER],
    problems: ['game-not-found', 'not-seated'],
  })
  write(@GameId() id: string, @CurrentCaller() caller: Caller, @Body() body: SetNotes): Promise<GameNotes> {
    return this.notes.write(id, caller, body.text);
  }
}
