import { Global, Module } from '@nestjs/common';
import { HeartbeatRow } from './heartbeat-row.js';
import { Outages } from './outages.js';
import { Rewinds } from './rewinds.js';
import { Uptime } from './uptime.js';

const shared = [Outages, Rewinds, Uptime];

@Global()
@Module({ providers: [...shared, HeartbeatRow], exports: shared })
export class UptimeModule {}
