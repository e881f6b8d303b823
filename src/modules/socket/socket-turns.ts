import type { TurnOutlet } from '../streams/outlets.js';
import type { Session } from './session.js';
import type { Notice } from './socket.dto.js';

/** "My turn anywhere" on a socket, until it closes or `stopTurns` is called. */
export function turnOutletOf(session: Session): TurnOutlet {
  const { wire } = session;
  let isOn = true;
  const send = (notice: Notice): void => {
    if (isOn) wire.send(JSON.stringify(notice));
  };
  return {
    onClose(listener) {
      const forget = wire.onClose(listener);
      session.stopTurns = () => {
        isOn = false;
        session.stopTurns = undefined;
        forget();
        listener();
      };
    },
    room: () => wire.room(),
    turn: (turn, cursor) => send({ type: 'turn', cursor, turn }),
    waiting: (gameIds) => send({ type: 'waiting', gameIds: [...gameIds] }),
    news(news) {
      const { type, ...data } = news;
      if (news.type !== 'chat') send({ type, [type]: data } as Notice);
      // A followed game brings its own chat.
      else if (!session.followings.has(news.gameId))
        send({ type: 'chat', game: news.gameId, message: news.message });
    },
    follows: (gameId) => session.followings.has(gameId),
  };
}
