import { Global, Module } from '@nestjs/common';
import { Distribute } from './distribute.js';
import { Vacuum } from './vacuum.js';
import { WakeUps } from './wake-ups.js';

@Global()
@Module({ providers: [Distribute, Vacuum, WakeUps], exports: [WakeUps] })
export class DatabaseModule {}
