import type { ReactNode } from 'react';
import { api, at, unwrap } from '../api/client.js';
import { useFetched } from '../api/use-fetched.js';
import { t } from '../platform/words.js';
import { ChannelForm, channelName, type NewHook, TestButton } from '../settings/channel-form.js';
import { ActionButton } from '../ui/action-button.js';

/** For the host: a webhook that tells the whole group whose turn it is. */
export function GroupChannel({ gameId }: { gameId: string }): ReactNode {
  const path = '/v1/games/{id}/channel';
  const { data: channel, mutate } = useFetched(
    ['group', gameId],
    async () => (await api.GET(path, at(gameId))).data ?? null,
  );
  const set = async (body: NewHook): Promise<{ secret?: string | null }> => {
    const created = await unwrap(api.PUT(path, { ...at(gameId), body }));
    await mutate();
    return created;
  };
  return (
    <details>
      <summary>{t('web.game.groupChat')}</summary>
      <div className="stack">
        {channel && (
          <div className="row">
            {channelName(channel)}
            <TestButton channelId={channel.id} />
            <ActionButton
              className="small"
              action={() => unwrap(api.DELETE(path, at(gameId))).then(() => mutate())}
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
