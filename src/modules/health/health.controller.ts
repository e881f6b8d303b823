import { setTimeout as sleep } from 'node:timers/promises';
import { Controller, Get, Inject } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { DatabaseUnreachable } from '../../infra/database/failures.js';
import { Operation } from '../../infra/http/operation.js';
import { SETTINGS, type Settings } from '../../infra/platform/settings.js';
import { Uptime } from '../../infra/uptime/uptime.js';

const healthSchema = z.object({ status: z.literal('ok') }).meta({ id: 'Health' });
type Health = z.infer<typeof healthSchema>;

@ApiTags('Health')
@Controller('health')
export class HealthController {
  constructor(
    private readonly uptime: Uptime,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  @Get('live')
  @Operation({
    id: 'getLiveness',
    summary: 'Is the process alive',
    description: 'It does not ask the database, so an outage there gets no instance restarted.',
    access: 'public',
    answers: [{ status: 200, description: 'It is.', schema: healthSchema }],
  })
  live(): Health {
    return { status: 'ok' };
  }

  @Get('ready')
  @Operation({
    id: 'getReadiness',
    summary: 'Can games be played',
    description:
      '503 while the database is away, read-only or full, or the instance is stopping. The problem names the cause.',
    access: 'public',
    answers: [{ status: 200, description: 'They can.', schema: healthSchema }],
  })
  async ready(): Promise<Health> {
    const tooLate = sleep(this.settings.DATABASE_TIMEOUT_MS, undefined, { ref: false }).then(() => {
      throw new DatabaseUnreachable('The heartbeat is taking too long.');
    });
    await Promise.race([this.uptime.beat(), tooLate]);
    return { status: 'ok' };
  }
}
