import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import { useFetched } from '../api/use-fetched.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { Failure } from '../ui/failure.js';
import { Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Section } from '../ui/section.js';

export function MailAddress(): ReactNode {
  const { data: email, error, mutate } = useFetched(['email'], () => unwrap(api.GET('/v1/me/email')));
  const give = async (entries: Entries): Promise<void> => {
    await mutate(await unwrap(api.PUT('/v1/me/email', { body: { address: entries.text('address') } })));
  };
  return (
    <Section title={t('web.notices.mail')}>
      <p className="muted">{t('web.settings.mailWhy')}</p>
      <Failure error={error} />
      {email?.address && (
        <div className="row">
          <b>
            <bdi>{email.address}</bdi>
          </b>
          <ActionButton
            className="small"
            label={t('web.settings.removeAddress')}
            action={() => unwrap(api.DELETE('/v1/me/email')).then(() => mutate())}
          >
            {t('web.common.remove')}
          </ActionButton>
        </div>
      )}
      {email?.pending && (
        <p className="notice" role="status">
          {t('web.settings.mailAsked', { address: email.pending })}
        </p>
      )}
      <Form submit={t('web.settings.sendLink')} inline quiet clears onSubmit={give}>
        <Input
          label={email?.address ? t('web.settings.anotherAddress') : t('web.common.mailAddress')}
          name="address"
          type="email"
          required
          autoComplete="email"
        />
      </Form>
    </Section>
  );
}
