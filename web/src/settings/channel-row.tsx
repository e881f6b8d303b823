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
import { Checkbox, Select } from '../ui/fields.js';
import { channelName, TestButton } from './channel-form.js';

type Channel = Schemas['Channel'];

const NOTICES = [
  ['game.turn', t('web.notices.onTurn')],
  ['game.deadline', t('web.notices.onDeadline')],
  ['game.started', t('web.notices.onStart')],
  ['game.ended', t('web.notices.onEnd')],
  ['game.rematch', t('web.notices.onRematch')],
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
      notices: channel.notices.filter((notice) => notice !== 'channel.test'),
    },
    (body) => unwrap(api.PATCH('/v1/me/channels/{channelId}', { params, body })).then(onChanged),
  );
  const { enabled, quietSeconds, notices } = value;
  const waits = [...new Set([...QUIET_SECONDS, quietSeconds])].sort((a, b) => a - b);

  return (
    <li>
      <Checkbox checked={enabled} onChange={() => change({ enabled: !enabled })}>
        <b>{channelName(channel)}</b>
        {channel.clientId && <MadeByApp clientId={channel.clientId} />}
        {disabledReason === 'gone' && <small>{disabledAdvice ?? t('web.notices.gone')}</small>}
      </Checkbox>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{t('web.notices.details')}</summary>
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
