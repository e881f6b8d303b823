import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { useEdits } from '../api/use-edits.js';
import { useFetched } from '../api/use-fetched.js';
import { useConsents } from '../apps/use-consents.js';
import { dateAndTime, duration } from '../platform/time.js';
import { rich, say, t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { Loaded, Saving } from '../ui/failure.js';
import { Checkbox, type Options, Select } from '../ui/fields.js';
import { channelName, TestButton } from './channel-form.js';

type Channel = Schemas['Channel'];

const NOTICES = [
  ['game.turn', t('web.notices.onTurn')],
  ['game.deadline', t('web.notices.onDeadline')],
  ['game.started', t('web.notices.onStart')],
  ['game.ended', t('web.notices.onEnd')],
  ['game.rematch', t('web.notices.onRematch')],
] as const;
const TOPICS = [
  ['standing', t('web.notices.onStanding')],
  ['silence', t('web.notices.onSilence')],
  ['challenges', t('web.notices.onChallenge')],
  ['tournaments', t('web.notices.onPairing')],
] as const;
const QUIET_SECONDS = [0, 60, 300, 900, 3600];

function Deliveries({ channelId }: { channelId: string }): ReactNode {
  const params = { path: { channelId }, query: { limit: 5, topics: true } };
  const deliveries = useFetched(['deliveries', channelId], () =>
    unwrap(api.GET('/v1/me/channels/{channelId}/deliveries', { params })),
  );
  return (
    <Loaded from={deliveries}>
      {({ items }) => (
        <ul className="muted" aria-label={t('web.notices.deliveries')}>
          {items.length === 0 && <li>{t('web.notices.noneSent')}</li>}
          {items.map(({ id, createdAt, type, status, outcome }) => (
            <li key={id}>
              <small>
                {t('web.notices.delivery', {
                  time: dateAndTime(createdAt),
                  type,
                  status: say(`web.notices.status.${status}`),
                })}{' '}
                <bdi>{outcome}</bdi>
              </small>
            </li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}

interface TicksProps<Value> {
  options: Options<Value>;
  ticked: readonly Value[];
  onChange: (ticked: Value[]) => void;
}

function Ticks<Value extends string>({ options, ticked, onChange }: TicksProps<Value>): ReactNode {
  return options.map(([option, words]) => (
    <Checkbox
      key={option}
      checked={ticked.includes(option)}
      onChange={({ target }) =>
        onChange(target.checked ? [...ticked, option] : ticked.filter((each) => each !== option))
      }
    >
      {words}
    </Checkbox>
  ));
}

function MadeByApp({ clientId }: { clientId: string }): ReactNode {
  const app = useConsents().data?.items.find((consent) => consent.clientId === clientId);
  return (
    <small>
      <br />
      {app ? rich(say('web.notices.setUpBy', { app: app.name })) : t('web.notices.setUpByAnApp')}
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
  const { id, kind, disabledReason, disabledAdvice } = channel;
  const [isOpen, setOpen] = useState(false);
  const params = { path: { channelId: id } };
  const { value, change, busy, error } = useEdits(
    {
      enabled: channel.enabled,
      quietSeconds: channel.quietSeconds,
      notices: NOTICES.map(([notice]) => notice).filter((notice) => channel.notices.includes(notice)),
      topics: channel.topics,
    },
    (body) => unwrap(api.PATCH('/v1/me/channels/{channelId}', { params, body })).then(onChanged),
  );
  const { enabled, quietSeconds, notices, topics } = value;
  const waits = [...new Set([...QUIET_SECONDS, quietSeconds])].sort((a, b) => a - b);

  return (
    <li>
      <Checkbox checked={enabled} onChange={() => change({ enabled: !enabled })}>
        <b>{channelName(channel)}</b>
        {kind === 'push' && <small> {dateAndTime(channel.createdAt)}</small>}
        {channel.clientId && <MadeByApp clientId={channel.clientId} />}
        {disabledReason === 'gone' && <small>{disabledAdvice ?? t('web.notices.gone')}</small>}
      </Checkbox>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{t('web.notices.details')}</summary>
        <div className="stack">
          <div>
            <Ticks options={NOTICES} ticked={notices} onChange={(notices) => change({ notices })} />
            <Ticks options={TOPICS} ticked={topics} onChange={(topics) => change({ topics })} />
          </div>
          <Select
            label={t('web.notices.quiet')}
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
                {t('web.common.remove')}
              </ActionButton>
            )}
          </div>
          {isOpen && <Deliveries channelId={id} />}
        </div>
      </details>
      <Saving busy={busy} error={error} />
    </li>
  );
}
