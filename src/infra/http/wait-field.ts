import { IntegerField } from './fields.js';

export const MAX_WAIT_SECONDS = 60;

export function WaitField(until: string): PropertyDecorator {
  return IntegerField({
    description: `Hold the answer for up to so many seconds, until ${until}.`,
    min: 0,
    max: MAX_WAIT_SECONDS,
    optional: true,
    inQuery: true,
  });
}
