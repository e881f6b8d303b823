import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { useAction } from '../api/use-action.js';
import { useFetched } from '../api/use-fetched.js';
import { useConsents } from '../apps/use-consents.js';
import { dateAndTime, duration } from '../platform/time.js';
import { ActionButton } from '../ui/action-button.js';
import { Failure, Loaded } from '../ui/failure.js';
import { Checkbox, Select } from '../ui/fields.js';
import { channelName, TestButton } from './channel-form.js';

type Channel = Schemas['Channel'];

const NOTICES = [
  ['game.turn', 'It is my turn'],
  ['game.deadline', 'My time is running out'],
  ['game.started', 'A game starts'],
  ['game.ended', 'A game ends'],
  ['game.rematch', 'A rematch is offered'],
] as const;
const QUIET_SECONDS = [0, 60, 300, 900, 3600];

function Deliveries({ channelId }: { channelId: string }): ReactNode {
  const params = { path: { channelId }, query: { limit: 5 } };
  const deliveries = useFetched(['deliveries', channelId], () =>
    unwrap(api.GET('/v1/me/channels/{channelId}/deliveries', { params })),
  );
  return (
    <Loaded from={deliveries}>
      {({ items }) => (
        <ul className="muted" aria-label="Latest deliveries">
          {items.length === 0 && <li>Nothing has been sent yet.</li>}
          {items.map(({ id, createdAt, type, status, outcome }) => (
            <li key={id}>
              <small>
                {dateAndTime(createdAt)}: {type}, {status}. {outcome}
              </small>
            </li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}

function MadeByApp({ clientId }: { clientId: string }): ReactNode {
  const app = useConsents().data?.items.find((consent) => consent.clientId === clientId);
  return (
    <small>
      <br />
      Set up by <bdi>{app?.name ?? 'an app'}</bdi>
    </small>
  );
}

export function ChannelRow({
  channel,
  onChanged,
}: {
  channel: Channel;
  onChanged: () => Promise<unknown>;
}): ReactNode {
  const { id, kind, enabled, quietSeconds, disabledReason, disabledAdvice } = channel;
  const notices = channel.notices.filter((notice) => notice !== 'channel.test');
  const [isOpen, setOpen] = useState(false);
  const { error, run } = useAction();
  const params = { path: { channelId: id } };
  const change = (body: Schemas['ChangeChannel']): void =>
    run(() => unwrap(api.PATCH('/v1/me/channels/{channelId}', { params, body })).then(onChanged));
  const waits = [...new Set([...QUIET_SECONDS, quietSeconds])].sort((a, b) => a - b);

  return (
    <li>
      <Checkbox checked={enabled} onChange={() => change({ enabled: !enabled })}>
        <b>{channelName(channel)}</b>
        {channel.clientId && <MadeByApp clientId={channel.clientId} />}
        {disabledReason === 'gone' && <small>{disabledAdvice ?? 'It says that it is gone.'}</small>}
      </Checkbox>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>When, and what was sent</summary>
        <div className="stack">
          <div>
            {NOTICES.map(([notice, words]) => (
              <Checkbox
                key={notice}
                checked={notices.includes(notice)}
                onChange={({ target }) =>
                  change({
                    notices: target.checked
                      ? [...notices, notice]
                      : notices.filter((each) => each !== notice),
                  })
                }
              >
                {words}
              </Checkbox>
            ))}
          </div>
          <Select
            label="Before a turn notice, wait"
            options={waits.map((seconds) => [String(seconds), duration(seconds)])}
            value={String(quietSeconds)}
            onChange={(seconds) => change({ quietSeconds: Number(seconds) })}
          />
          <div className="row">
            <TestButton channelId={id} />
            {kind !== 'email' && (
              <ActionButton
                className="small"
                action={() => unwrap(api.DELETE('/v1/me/channels/{channelId}', { params })).then(onChanged)}
              >
                Remove
              </ActionButton>
            )}
          </div>
          {isOpen && <Deliveries channelId={id} />}
        </div>
      </details>
      <Failure error={error} />
    </li>
  );
}
