import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import { useFetched } from '../api/use-fetched.js';
import { t } from '../platform/words.js';
import { Loaded } from '../ui/failure.js';
import { Section } from '../ui/section.js';
import { ChannelForm, type NewHook } from './channel-form.js';
import { ChannelRow } from './channel-row.js';
import { Mentions } from './mentions.js';

export function Channels(): ReactNode {
  const channels = useFetched(['channels'], () => unwrap(api.GET('/v1/me/channels')));
  const add = async (body: NewHook): Promise<{ secret?: string | null }> => {
    const channel = await unwrap(api.POST('/v1/me/channels', { body }));
    await channels.mutate();
    return channel;
  };
  return (
    <Section title={t('web.notices.title')}>
      <Loaded from={channels}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="muted">{t('web.notices.why')}</p>
          ) : (
            <ul className="ruled">
              {items.map((channel) => (
                <ChannelRow key={channel.id} channel={channel} onChanged={() => channels.mutate()} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <ChannelForm submit={t('web.common.add')} onAdd={add} />
      <Mentions />
    </Section>
  );
}
