import { Global, Module } from '@nestjs/common';
import { Distribute } from '../database/distribute.js';
import { Uptime } from '../database/uptime.js';
import { Vacuum } from '../database/vacuum.js';
import { WakeUps } from '../database/wake-ups.js';
import { EventReader } from './event-reader.js';
import { EventWriter } from './event-writer.js';

@Global()
@Module({
  providers: [Distribute, EventReader, EventWriter, Uptime, Vacuum, WakeUps],
  exports: [EventReader, EventWriter, Uptime, WakeUps],
})
export class StoreModule {}
