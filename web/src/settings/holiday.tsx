import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import { useFetched } from '../api/use-fetched.js';
import { numeral } from '../platform/numbers.js';
import { dateAndTime } from '../platform/time.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { Loaded } from '../ui/failure.js';
import { Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Section } from '../ui/section.js';

export function Holiday(): ReactNode {
  const holiday = useFetched(['holiday'], () => unwrap(api.GET('/v1/me/holiday')));
  const start = async (entries: Entries): Promise<void> => {
    await unwrap(api.POST('/v1/me/holiday', { body: { days: entries.number('days') } }));
    await holiday.mutate();
  };
  const end = (): Promise<unknown> => unwrap(api.DELETE('/v1/me/holiday')).then(() => holiday.mutate());
  return (
    <Section title={t('web.settings.holiday')}>
      <Loaded from={holiday}>
        {({ until, daysLeft, daysAYear }) => (
          <>
            <p className="muted">{t('web.settings.holidayLeft', { daysLeft, daysAYear })}</p>
            {until !== null && (
              <div className="notice row">
                {t('web.settings.holidayUntil', { until: dateAndTime(until) })}
                <ActionButton className="small" action={end}>
                  {t('web.settings.comeBack')}
                </ActionButton>
              </div>
            )}
            <Form
              submit={until === null ? t('web.settings.goOnHoliday') : t('web.settings.stayLonger')}
              inline
              quiet
              onSubmit={start}
            >
              <Input
                label={t('web.settings.days')}
                name="days"
                inputMode="numeric"
                dir={undefined}
                defaultValue={numeral(7)}
                required
              />
            </Form>
          </>
        )}
      </Loaded>
    </Section>
  );
}
