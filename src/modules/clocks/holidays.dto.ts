import { z } from 'zod';
import { HOLIDAY_DAYS_A_YEAR } from '../../domain/match/time-banks.js';
import { timeSchema } from '../../domain/match/terms.js';
import { IntegerField } from '../../infra/http/fields.js';

export class TakeHoliday {
  @IntegerField({
    description: 'How many days of 24 hours: from now, or from the end of the holiday under way.',
    min: 1,
    max: HOLIDAY_DAYS_A_YEAR,
    example: 7,
  })
  days!: number;
}

export const holidaySchema = z
  .object({
    until: timeSchema.nullable().describe('When the holiday under way ends; null if there is none.'),
    daysLeft: z.int().describe('Of this calendar year’s allowance, without the days that are booked.'),
    daysAYear: z.int().describe('The allowance.'),
    renewsAt: timeSchema.describe('When the next year’s allowance begins.'),
  })
  .meta({ id: 'Holiday', description: 'A player’s holiday, and what is left of their allowance.' });

export type Holiday = z.infer<typeof holidaySchema>;
