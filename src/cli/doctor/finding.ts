/** One line of the report. Only `fix` fails the command: `note` is for what may well be meant. */
export interface Finding {
  readonly verdict: 'ok' | 'note' | 'fix';
  readonly text: string;
}

export const ok = (text: string): Finding => ({ verdict: 'ok', text });
export const note = (text: string): Finding => ({ verdict: 'note', text });
export const fix = (text: string): Finding => ({ verdict: 'fix', text });
