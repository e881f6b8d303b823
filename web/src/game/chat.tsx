import { type ReactNode, useEffect } from 'react';
import { api, at, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import { latest, Saved } from '../platform/saved.js';
import { useStore } from '../platform/store.js';
import { ago, useNow } from '../platform/time.js';
import { t } from '../platform/words.js';
import { Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import type { Tab } from '../ui/tabs.js';
import type { LiveGame } from './live-game.js';

/** By game, the `n` of the last message that was shown. */
const readUpTo = new Saved<Record<string, number>>('chat-read', {});

function Chat({ game }: { game: LiveGame }): ReactNode {
  const { messages } = useStore(game);
  const now = useNow(30_000);
  const last = messages.at(-1)?.n;
  useEffect(() => {
    if (last !== undefined) readUpTo.set(latest({ ...readUpTo.get(), [game.id]: last }));
  }, [game, last]);

  const send = async (entries: Entries, form: HTMLFormElement): Promise<void> => {
    await unwrap(
      api.POST('/v1/games/{id}/messages', { ...at(game.id), body: { text: entries.text('text') } }),
    );
    form.reset();
  };
  return (
    <div className="stack">
      <Form submit={t('web.game.send')} inline onSubmit={send}>
        <Input label={t('web.game.say')} name="text" required autoComplete="off" />
      </Form>
      <div role="log" aria-label={t('web.game.chatLog')} className="chat">
        {messages.toReversed().map(({ n, name, at: time, text }) => (
          <div key={n}>
            <b>
              <bdi>{name}</bdi>
            </b>{' '}
            <small>{ago(time, now)}</small>
            <p dir="auto">{text}</p>
          </div>
        ))}
      </div>
    </div>
  );
}

export function useChatTab(game: LiveGame): Tab {
  const { messages } = useStore(game);
  const read = useStore(readUpTo)[game.id] ?? 0;
  const me = useStore(session)?.id;
  const news = messages.filter(({ n, playerId }) => n > read && playerId !== me).length;
  return { name: t('web.game.chat'), news, content: <Chat game={game} /> };
}
