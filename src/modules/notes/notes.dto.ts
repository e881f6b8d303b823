import { z } from 'zod';
import { TextField } from '../../infra/http/fields.js';

const MAX_NOTES_LENGTH = 2000;

export class SetNotes {
  @TextField({
    description: 'Plain text. An empty one deletes the notes.',
    max: MAX_NOTES_LENGTH,
    example: 'Ren kept the paper 10.',
  })
  text!: string;
}

export const notesSchema = z.object({ text: z.string().describe('Empty if there are none.') }).meta({
  id: 'GameNotes',
  description: 'What a player has noted about a game. Nobody else is ever shown it.',
});

export type GameNotes = z.infer<typeof notesSchema>;
