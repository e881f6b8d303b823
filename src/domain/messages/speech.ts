import type { Language } from './languages.js';
import type { ShownMessage } from './shown-message.js';
import type { Text } from './text.js';

/** A text as an answer gives it. */
export interface Told {
  text: string;
  message?: ShownMessage;
}

/** How one reader is spoken to. There is one of each kind, so it can key a cache. */
export interface Speech {
  readonly language: Language;
  /** The reader wants each text's message beside it. */
  readonly showsMessages: boolean;
  text(text: Text): string;
  /** Undefined unless the reader wants it. */
  message(text: Text): ShownMessage | undefined;
  told(text: Text): Told;
}

/** For bots and the rules themselves, which read no words and should not pay for any. */
export const SILENT: Speech = {
  language: 'en',
  showsMessages: false,
  text: () => '',
  message: () => undefined,
  told: () => ({ text: '' }),
};
