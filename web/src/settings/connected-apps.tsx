import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { api, unwrap } from '../api/client.js';
import { powersOf } from '../apps/scope-words.js';
import { useConsents } from '../apps/use-consents.js';
import { dateAndTime } from '../platform/time.js';
import { rich, say, t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { Loaded } from '../ui/failure.js';
import { Section } from '../ui/section.js';

export function ConnectedApps(): ReactNode {
  const consents = useConsents();
  const disconnect = async (clientId: string): Promise<void> => {
    await unwrap(api.DELETE('/v1/me/consents/{clientId}', { params: { path: { clientId } } }));
    await consents.mutate();
  };
  return (
    <Section title={t('web.settings.apps')}>
      <Loaded from={consents}>
        {({ items }) => (
          <ul className="ruled">
            {items.length === 0 && <li className="muted">{t('web.settings.noApps')}</li>}
            {items.map(({ clientId, name, ownerName, scopes, createdAt }) => (
              <li key={clientId} className="row spread">
                <span>
                  <bdi>{name}</bdi>
                  <br />
                  <small>
                    {rich(
                      say('web.settings.app', {
                        owner: ownerName,
                        since: dateAndTime(createdAt),
                        powers: powersOf(scopes).reduce((first, rest) =>
                          t('web.text.clauses', { first, rest }),
                        ),
                      }),
                    )}
                  </small>
                </span>
                <ActionButton
                  className="small"
                  label={t('web.settings.disconnectApp', { name })}
                  action={() => disconnect(clientId)}
                >
                  {t('web.settings.disconnect')}
                </ActionButton>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <Link href="/device">{t('web.settings.enterCode')}</Link>
    </Section>
  );
}
