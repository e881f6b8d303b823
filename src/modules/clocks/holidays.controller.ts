import { Controller, Delete, Get, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Idempotency } from '../../infra/http/idempotency.js';
import { Operation } from '../../infra/http/operation.js';
import { Body } from '../../infra/http/request-input.js';
import { type Holiday, holidaySchema, TakeHoliday } from './holidays.dto.js';
import { HolidaysService } from './holidays.service.js';

@ApiTags('Clocks')
@Controller('v1/me/holiday')
export class HolidaysController {
  constructor(
    private readonly holidays: HolidaysService,
    private readonly idempotency: Idempotency,
  ) {}

  @Get()
  @Operation({
    id: 'getHoliday',
    summary: 'See my holiday',
    description: 'Until when I am away, and how many days I have left this year.',
    access: 'read',
    answers: [{ status: 200, description: 'The holiday and the allowance.', schema: holidaySchema }],
  })
  get(@CurrentCaller() caller: Caller): Promise<Holiday> {
    return this.holidays.of(caller.playerId);
  }

  @Post()
  @Operation({
    id: 'takeHoliday',
    summary: 'Take a holiday, or extend it',
    description:
      'It stops my clock in every game that is untimed or counts in days, and shows to the others there. I can still move.',
    access: 'play',
    answers: [{ status: 201, description: 'The holiday and the allowance.', schema: holidaySchema }],
    problems: ['holiday-used-up'],
    idempotent: true,
  })
  take(
    @Req() request: FastifyRequest,
    @CurrentCaller() caller: Caller,
    @Body() body: TakeHoliday,
  ): Promise<Holiday> {
    return this.idempotency.once(request, (id) => this.holidays.take(id, caller.playerId, body.days));
  }

  @Delete()
  @Operation({
    id: 'endHoliday',
    summary: 'Come back early',
    description: 'My clocks run again. The days that have not begun go back to the allowance.',
    access: 'play',
    answers: [{ status: 200, description: 'The allowance.', schema: holidaySchema }],
    problems: ['holiday-not-found'],
  })
  end(@CurrentCaller() caller: Caller): Promise<Holiday> {
    return this.holidays.end(caller.playerId);
  }
}
