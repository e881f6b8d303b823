import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Uptime } from '../../infra/database/uptime.js';
import { Operation } from '../../infra/http/operation.js';

const healthSchema = z.object({ status: z.literal('ok') }).meta({ id: 'Health' });
type Health = z.infer<typeof healthSchema>;

@ApiTags('Health')
@Controller('health')
export class HealthController {
  constructor(private readonly uptime: Uptime) {}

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
    description: '503 while the database is away or the instance is stopping.',
    access: 'public',
    answers: [{ status: 200, description: 'They can.', schema: healthSchema }],
  })
  async ready(): Promise<Health> {
    await this.uptime.requireDatabase();
    return { status: 'ok' };
  }
}
