import { z } from 'zod';

export const MAX_SEATS = 5;

export const imageField = {
  image: z
    .string()
    .optional()
    .describe(
      'The URL of its face as SVG; with `.png` for `.svg`, as PNG. In the lists of a game’s or a deck’s cards.',
    ),
};

export const seatSchema = z.int().min(0).describe('A seat number, from 0.');

export const streamSchema = z.int().min(0).describe('The stream of chance that this event used.');

/** The union of `{type, data}` for a map from event types to the schemas of their data. */
export type EventOf<Schemas extends Record<string, z.ZodObject>> = {
  [Type in keyof Schemas & string]: { readonly type: Type; readonly data: z.infer<Schemas[Type]> };
}[keyof Schemas & string];
