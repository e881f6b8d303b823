import type { ReactNode } from 'react';
import { api, at, unwrap } from '../api/client.js';
import { useFetched } from '../api/use-fetched.js';
import { t } from '../platform/words.js';
import { ChannelForm, channelName, type NewHook, TestButton } from '../settings/channel-form.js';
import { ActionButton } from '../ui/action-button.js';

/** For a host or an organiser: a webhook that tells the whole group. */
export function GroupChannel({ of, id }: { of: 'game' | 'tournament'; id: string }): ReactNode {
  const path = of === 'game' ? '/v1/games/{id}/channel' : '/v1/tournaments/{id}/channel';
  const { data: channel, mutate } = useFetched(
    ['group', id],
    async () => (await api.GET(path, at(id))).data ?? null,
  );
  const set = async (body: NewHook): Promise<{ secret?: string | null }> => {
    const created = await unwrap(api.PUT(path, { ...at(id), body }));
    await mutate();
    return created;
  };
  return (
    <details>
      <summary>{of === 'game' ? t('web.game.groupChat') : t('web.tournament.clubChat')}</summary>
      <div className="stack">
        {channel && (
          <div className="row">
            {channelName(channel)}
            <TestButton channelId={channel.id} />
            <ActionButton
              className="small"
              action={() => unwrap(api.DELETE(path, at(id))).then(() => mutate())}
            >
              {t('web.common.remove')}
            </ActionButton>
          </div>
        )}
        <ChannelForm submit={channel ? t('web.game.replace') : t('web.common.add')} onAdd={set} />
      </div>
    </details>
  );
}
