import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import { useFetched } from '../api/use-fetched.js';
import { dateAndTime } from '../platform/time.js';
import { counted } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { Loaded } from '../ui/failure.js';
import { Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Section } from '../ui/section.js';

export function Holiday(): ReactNode {
  const holiday = useFetched(['holiday'], () => unwrap(api.GET('/v1/me/holiday')));
  const start = async (entries: Entries): Promise<void> => {
    await unwrap(api.POST('/v1/me/holiday', { body: { days: Number(entries.text('days')) } }));
    await holiday.mutate();
  };
  const end = (): Promise<unknown> => unwrap(api.DELETE('/v1/me/holiday')).then(() => holiday.mutate());
  return (
    <Section title="Holiday">
      <Loaded from={holiday}>
        {({ until, daysLeft, daysAYear }) => (
          <>
            <p className="muted">
              A holiday stops your clocks in games that are untimed or count in days. You have{' '}
              {counted(daysLeft, 'day')} left, of {daysAYear} a year.
            </p>
            {until !== null && (
              <div className="notice row">
                You are on holiday until {dateAndTime(until)}.
                <ActionButton className="small" action={end}>
                  Come back now
                </ActionButton>
              </div>
            )}
            <Form submit={until === null ? 'Go on holiday' : 'Stay longer'} inline quiet onSubmit={start}>
              <Input label="Days" name="days" type="number" min={1} defaultValue={7} required />
            </Form>
          </>
        )}
      </Loaded>
    </Section>
  );
}
