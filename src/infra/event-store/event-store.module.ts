import { Global, Module } from '@nestjs/common';
import { EventReader } from './event-reader.js';
import { ProjectionBacklog } from './projection-backlog.js';
import { Projections } from './projection.js';

const shared = [EventReader, ProjectionBacklog, Projections];

/** `EventWriter` is not among these: the games module alone provides it, so that every event takes its path. */
@Global()
@Module({ providers: shared, exports: shared })
export class EventStoreModule {}
