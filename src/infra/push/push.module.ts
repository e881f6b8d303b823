import { Module } from '@nestjs/common';
import { PushKeys } from './push-keys.js';

@Module({ providers: [PushKeys], exports: [PushKeys] })
export class PushModule {}
