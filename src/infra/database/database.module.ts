import { Global, Module } from '@nestjs/common';
import { Distribute } from './distribute.js';
import { Uptime } from './uptime.js';
import { Vacuum } from './vacuum.js';
import { WakeUps } from './wake-ups.js';

@Global()
@Module({ providers: [Distribute, Uptime, Vacuum, WakeUps], exports: [Uptime, WakeUps] })
export class DatabaseModule {}
