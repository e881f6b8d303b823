import { type ReactNode, useState } from 'react';
import { cache, ownKey } from '../api/cache.js';
import { api, unwrap } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { CopyField } from '../ui/copy-field.js';
import { Choice, Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';

const KIND_NAMES = {
  email: t('web.notices.mail'),
  discord: t('web.notices.discord'),
  slack: t('web.notices.slack'),
  push: t('web.notices.push'),
  webhook: t('web.notices.webhook'),
} as const;
const HOOK_KINDS = ['discord', 'slack', 'webhook'] as const;

export interface NewHook {
  kind: (typeof HOOK_KINDS)[number];
  url: string;
}

/** The rest of a webhook's address is its password. */
export function channelName({ kind, url }: Schemas['Channel']): string {
  return url && kind !== 'push'
    ? t('web.notices.channelAt', { kind: KIND_NAMES[kind], host: new URL(url).host })
    : KIND_NAMES[kind];
}

export function TestButton({ channelId }: { channelId: string }): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  const test = async (): Promise<void> => {
    setOutcome(undefined);
    const delivery = await unwrap(
      api.POST('/v1/me/channels/{channelId}/tests', { params: { path: { channelId } } }),
    );
    await cache.refetchQueries({ queryKey: ownKey('deliveries', channelId), type: 'active' });
    setOutcome(
      delivery.status === 'delivered'
        ? t('web.notices.testDelivered')
        : (delivery.outcome ?? t('web.notices.testPending')),
    );
  };
  return (
    <>
      <ActionButton className="small" action={test}>
        {t('web.notices.test')}
      </ActionButton>
      {outcome && <small role="status">{outcome}</small>}
    </>
  );
}

interface ChannelFormProps {
  submit: string;
  onAdd: (hook: NewHook) => Promise<{ secret?: string | null }>;
}

export function ChannelForm({ submit, onAdd }: ChannelFormProps): ReactNode {
  const [kind, setKind] = useState<NewHook['kind']>('discord');
  const [secret, setSecret] = useState<string | null>();
  const add = async (entries: Entries): Promise<void> => {
    setSecret((await onAdd({ kind, url: entries.text('url') })).secret);
  };
  return (
    <>
      <Choice
        label={t('web.notices.sendTo')}
        options={HOOK_KINDS.map((each) => [each, KIND_NAMES[each]])}
        value={kind}
        onChange={setKind}
      />
      <Form submit={submit} inline quiet clears onSubmit={add}>
        <Input label={t('web.notices.address')} name="url" type="url" required placeholder="https://" />
      </Form>
      {secret && <CopyField label={t('web.notices.secret')} value={secret} />}
    </>
  );
}
