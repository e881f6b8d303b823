import { Injectable } from '@nestjs/common';
import { SetsByKey } from '../../infra/platform/sets-by-key.js';
import type { TurnWatcher } from './turn-watcher.js';

/** This instance's readers of "my turn anywhere", by player. */
@Injectable()
export class TurnWatchers extends SetsByKey<TurnWatcher> {}
