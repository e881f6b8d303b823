import type { Speech } from '../../domain/messages/speech.js';
import { type EventStream, frame, jsonFrame } from './event-stream.js';
import type { GameOutlet, TurnOutlet } from './outlets.js';

export function gameOutletOf(stream: EventStream, speech: Speech): GameOutlet {
  return {
    speech,
    onClose: (listener) => stream.onClose(listener),
    room: () => stream.room(),
    update(update, eyes, isPresent) {
      for (const event of update.events) stream.send(jsonFrame(null, event.seq, update.event(event, eyes)));
      if (isPresent) stream.send(jsonFrame('view', update.game.state.version, update.view(eyes)));
    },
    // Chat messages have no id, which leaves `Last-Event-ID` to the events.
    chat: (message) => stream.send(frame('chat', null, message)),
    reset: (reset) => stream.send(frame('reset', null, reset)),
    end: () => stream.end(),
  };
}

export function turnOutletOf(stream: EventStream): TurnOutlet {
  return {
    onClose: (listener) => stream.onClose(listener),
    room: () => stream.room(),
    turn: (turn, cursor) => stream.send(frame('turn', cursor, turn)),
    waiting: (gameIds) => stream.send(frame('waiting', null, { gameIds })),
    news: ({ type, ...data }) => stream.send(frame(type, null, data)),
    follows: () => false,
  };
}
