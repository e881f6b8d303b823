import { Controller, Delete, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Speech } from '../../../domain/messages/speech.js';
import { type Caller, CurrentCaller } from '../../../infra/http/access.js';
import { Operation } from '../../../infra/http/operation.js';
import { Query } from '../../../infra/http/request-input.js';
import { CurrentSpeech } from '../../../infra/http/speech.js';
import { SEAT_PROBLEMS } from '../answers.js';
import { GameId } from '../game-access.js';
import { InviteQuery } from '../play.dto.js';
import { type Reservation, reservationListSchema } from './reservations.dto.js';
import { Reservations } from './reservations.js';

@ApiTags('Lobby')
@Controller('v1/games/:id')
export class ReservationsController {
  constructor(private readonly reservations: Reservations) {}

  @Get('reservations')
  @Operation({
    id: 'listReservations',
    summary: 'See for whom seats are kept',
    description: 'The players of the view’s `reserved`, each with their name and their answer so far.',
    access: 'optional',
    answers: [{ status: 200, description: 'The kept seats.', schema: reservationListSchema }],
    problems: ['game-not-found'],
  })
  async list(
    @GameId() id: string,
    @CurrentCaller() caller: Caller | null,
    @Query() { invite }: InviteQuery,
    @CurrentSpeech() speech: Speech,
  ): Promise<{ items: Reservation[] }> {
    return { items: await this.reservations.list(id, caller, invite, speech) };
  }

  @Delete('reservation')
  @Operation({
    id: 'declineSeat',
    summary: 'Decline a challenge or a rematch',
    description:
      'The game leaves your lists, and its players are told. It is cancelled if too few are left to play it; otherwise you can still change your mind and join.',
    access: 'play',
    answers: [{ status: 204, description: 'It is declined.' }],
    problems: [...SEAT_PROBLEMS, 'game-started', 'not-allowed'],
  })
  decline(@GameId() id: string, @CurrentCaller() caller: Caller): Promise<void> {
    return this.reservations.decline(id, caller);
  }
}
