import { Global, Module } from '@nestjs/common';
import { Distribute } from './distribute.js';
import { EventReader } from './event-reader.js';
import { EventWriter } from './event-writer.js';
import { Uptime } from './uptime.js';
import { Vacuum } from './vacuum.js';
import { WakeUps } from './wake-ups.js';

@Global()
@Module({
  providers: [Distribute, EventReader, EventWriter, Uptime, Vacuum, WakeUps],
  exports: [EventReader, EventWriter, Uptime, WakeUps],
})
export class StoreModule {}
