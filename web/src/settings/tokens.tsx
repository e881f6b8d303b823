import { type ReactNode, useState } from 'react';
import { useTokens } from '../account/use-me.js';
import { api, unwrap } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { dateAndTime, duration, SECONDS_IN } from '../platform/time.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { CopyField } from '../ui/copy-field.js';
import { Loaded } from '../ui/failure.js';
import { Choice, Input, Select } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Section } from '../ui/section.js';

const SCOPE_WORDS = {
  read: t('web.settings.canWatch'),
  play: t('web.settings.canPlay'),
  account: t('web.settings.signedIn'),
} as const;
const LIVES = [SECONDS_IN.hour, SECONDS_IN.day, 30 * SECONDS_IN.day, 365 * SECONDS_IN.day];

/** Two browsers of one kind have one name. The end of the id tells them apart, and each shows its own. */
const markOf = (id: string): string => `#${id.slice(-4)}`;

function named(token: Schemas['Token']): Schemas['Token'] {
  return token.message?.key === 'tokenName.signUp'
    ? { ...token, name: t('web.settings.firstDevice') }
    : token;
}

export function Tokens(): ReactNode {
  const tokens = useTokens();
  const [scope, setScope] = useState<'read' | 'play'>('play');
  const [life, setLife] = useState('');
  const [secret, setSecret] = useState<string>();
  const create = async (entries: Entries): Promise<void> => {
    const { token } = await unwrap(
      api.POST('/v1/me/tokens', {
        body: { name: entries.text('name'), scope, expiresInSeconds: Number(life) || undefined },
      }),
    );
    setSecret(token);
    await tokens.mutate();
  };
  const revoke = async (tokenId: string): Promise<void> => {
    await unwrap(api.DELETE('/v1/me/tokens/{tokenId}', { params: { path: { tokenId } } }));
    await tokens.mutate();
  };
  return (
    <Section title={t('web.settings.tokens')}>
      <Loaded from={tokens}>
        {({ items }) => (
          <ul className="ruled">
            {items.map(named).map(({ id, name, scope, createdAt, expiresAt, current }) => (
              <li key={id} className="row spread">
                <span>
                  <bdi>{name}</bdi> <code>{markOf(id)}</code>
                  <br />
                  <small>
                    {t('web.settings.token', {
                      scope: SCOPE_WORDS[scope],
                      since: dateAndTime(createdAt),
                      expires: Boolean(expiresAt),
                      until: expiresAt ? dateAndTime(expiresAt) : '',
                    })}
                  </small>
                </span>
                {current ? (
                  <span className="tag">{t('web.settings.thisBrowser')}</span>
                ) : (
                  <ActionButton
                    className="small"
                    label={t('web.settings.revokeToken', { name: `${name} ${markOf(id)}` })}
                    warning={t('web.settings.revokeWarning', { name: `${name} ${markOf(id)}` })}
                    action={() => revoke(id)}
                  >
                    {t('web.settings.revoke')}
                  </ActionButton>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <Choice
        label={t('web.settings.newToken')}
        options={[
          ['read', SCOPE_WORDS.read],
          ['play', SCOPE_WORDS.play],
        ]}
        value={scope}
        onChange={setScope}
      />
      <Select
        label={t('web.settings.lasts')}
        options={[
          ['', t('web.settings.untilRevoked')],
          ...LIVES.map((seconds) => [String(seconds), duration(seconds)] as const),
        ]}
        value={life}
        onChange={setLife}
      />
      <Form submit={t('web.settings.makeToken')} inline quiet clears onSubmit={create}>
        <Input label={t('web.settings.purpose')} name="name" required />
      </Form>
      {secret && <CopyField label={t('web.settings.tokenSecret')} value={secret} />}
    </Section>
  );
}
