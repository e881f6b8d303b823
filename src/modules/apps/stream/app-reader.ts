import type { CallingApp } from '../../../infra/http/access.js';
import { type EventStream, frame } from '../../streams/event-stream.js';
import type { TurnOutlet } from '../../streams/outlets.js';
import type { TurnStreams } from '../../streams/turn-streams.js';
import { PacedStream } from './paced-stream.js';

/** One open `/v1/app/stream`, with an outlet for each player whom it tells of. */
export class AppReader {
  /** For each player, what is to be called when their outlet closes. */
  private readonly closers = new Map<string, (() => void)[]>();
  private readonly paced: PacedStream;

  constructor(
    readonly app: CallingApp,
    readonly stream: EventStream,
    private readonly turns: TurnStreams,
  ) {
    this.paced = new PacedStream(stream);
    stream.onClose(() => {
      for (const playerId of this.closers.keys()) this.remove(playerId);
    });
  }

  tellsOf(playerId: string): boolean {
    return this.closers.has(playerId);
  }

  /** From now on it tells of these players, and of no others. */
  follow(playerIds: ReadonlySet<string>): void {
    for (const playerId of this.closers.keys()) if (!playerIds.has(playerId)) this.remove(playerId);
    for (const playerId of playerIds) if (this.stream.open && !this.tellsOf(playerId)) this.add(playerId);
  }

  private add(playerId: string): void {
    const closers: (() => void)[] = [];
    this.closers.set(playerId, closers);
    // No message has an id: a cursor over all players would make each as long as the whole.
    const tell = (type: string, data: object): void => {
      if (this.closers.get(playerId) === closers) this.paced.send(frame(type, null, { ...data, playerId }));
    };
    const outlet: TurnOutlet = {
      onClose: (listener) => closers.push(listener),
      room: () => this.paced.room(),
      turn: (turn) => tell('turn', turn),
      waiting: (gameIds) => tell('waiting', { gameIds }),
      news: ({ type, ...data }) => tell(type, data),
      follows: () => false,
    };
    this.turns.attach(outlet, { playerId }, '');
    tell('consent', {});
  }

  private remove(playerId: string): void {
    for (const close of this.closers.get(playerId) ?? []) close();
    this.closers.delete(playerId);
    this.paced.send(frame('withdrawal', null, { playerId }));
  }
}
