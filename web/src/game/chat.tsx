import { type ReactNode, useEffect, useRef, useState } from 'react';
import { session } from '../api/session.js';
import type { Schemas } from '../api/types.js';
import { latest, Saved } from '../platform/saved.js';
import { useStore } from '../platform/store.js';
import { ago, useNow } from '../platform/time.js';
import { t } from '../platform/words.js';
import { Failure } from '../ui/failure.js';
import { Input } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import { Name } from '../ui/name.js';
import { type Tab, Tabs } from '../ui/tabs.js';
import type { LiveGame } from './live-game.js';
import { useOutbox } from './use-outbox.js';

type Message = Schemas['ChatMessage'] & { readonly room: string };

/** By game, the `n` of the last message that was shown. */
const readUpTo = new Saved<Record<string, number>>('chat-read', {});

function markRead(messages: readonly Message[]): void {
  const fresh = messages.filter(({ room, n }) => n > (readUpTo.get()[room] ?? 0));
  if (fresh.length === 0) return;
  readUpTo.set(latest({ ...readUpTo.get(), ...Object.fromEntries(fresh.map(({ room, n }) => [room, n])) }));
}

function Chat({ room, messages }: { room: string; messages: readonly Message[] }): ReactNode {
  const now = useNow(30_000);
  const { draft, type, send, pending, error } = useOutbox(room);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // On a phone the open tab can be far below the table.
    const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && markRead(messages), {
      rootMargin: '0px 0px -64px',
    });
    if (form.current) observer.observe(form.current);
    return () => observer.disconnect();
  }, [messages]);

  return (
    <div className="stack">
      <form
        ref={form}
        className="inline-form"
        onSubmit={(event) => {
          event.preventDefault();
          send();
        }}
      >
        <Input
          label={t('web.game.say')}
          value={draft}
          onChange={({ target }) => type(target.value)}
          autoComplete="off"
        />
        <button className="primary">{t('web.game.send')}</button>
        <Failure error={error} />
      </form>
      {pending.length > 0 && (
        <div className="chat unsent">
          {pending.toReversed().map(({ key, text }) => (
            <div key={key}>
              <small>{t('web.game.sending')}</small>
              <blockquote dir="auto">{text}</blockquote>
            </div>
          ))}
        </div>
      )}
      <div role="log" aria-label={t('web.game.chatLog')} className="chat">
        {messages.toReversed().map(({ room, n, name, at: time, text }) => (
          <div key={`${room} ${n}`}>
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

interface ChatTabsProps {
  game: LiveGame;
  /** The game that this one is a rematch of, while some of its players are still there. */
  earlier?: LiveGame;
  before: readonly Tab[];
  after: readonly Tab[];
}

/** Tabs with the chat among them, for those who have a seat. A message that is not in sight shows at the top of the screen. */
export function ChatTabs({ game, earlier = game, before, after }: ChatTabsProps): ReactNode {
  const [here, there] = [useStore(game), useStore(earlier)];
  const read = useStore(readUpTo);
  const me = useStore(session)?.id;
  const choice = useState<string>();
  const anchor = useRef<HTMLDivElement>(null);
  if (here.view?.you === null) return <Tabs tabs={[...before, ...after]} />;

  const messages = [
    ...(earlier === game ? [] : there.messages.map((message) => ({ ...message, room: earlier.id }))),
    ...here.messages.map((message) => ({ ...message, room: game.id })),
  ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const unread = messages.filter(({ room, n, playerId }) => n > (read[room] ?? 0) && playerId !== me);
  const allWereThere = here.view?.seats.every(
    ({ playerId }) => playerId === null || there.view?.seats.some((seat) => seat.playerId === playerId),
  );
  const room = allWereThere ? earlier.id : game.id;
  const chat = {
    name: t('web.game.chat'),
    news: unread.length,
    content: <Chat room={room} messages={messages} />,
  };
  const newest = unread.at(-1);
  const open = (): void => {
    choice[1](chat.name);
    markRead(messages);
    const tabs = anchor.current?.previousElementSibling;
    tabs?.scrollIntoView({ block: 'center' });
    tabs?.querySelectorAll<HTMLElement>('[role=tab]')[before.length]?.focus();
  };
  return (
    <>
      <Tabs tabs={[...before, chat, ...after]} choice={choice} />
      <div ref={anchor} className="toasts" aria-live="polite">
        {newest && (
          <div className="toast">
            <button onClick={open}>
              <Name name={newest.name} />
              <span dir="auto">{newest.text}</span>
            </button>
            <button
              className="plain"
              aria-label={t('web.game.dismissChat')}
              onClick={() => markRead(messages)}
            >
              <Icon name="cross" />
            </button>
          </div>
        )}
      </div>
    </>
  );
}
