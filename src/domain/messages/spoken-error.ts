import type { Speech } from './speech.js';
import type { Text } from './text.js';

let speech: Speech | undefined;

/** English does this as it loads, so that whoever throws an error need not load a language. */
export function speakErrorsIn(given: Speech): void {
  speech = given;
}

/** For logs, libraries and the command line. A page that has loaded no English gets the key. */
export function inErrorSpeech(text: Text): string {
  return speech?.text(text) ?? (typeof text === 'string' ? text : text.key);
}

/** An error that a person may read, in whatever language. Nothing is rendered until somebody does. */
export class SpokenError extends Error {
  constructor(readonly text: Text = '', options?: ErrorOptions) {
 super(undefined, options);
}

  override get message(): string {
    return inErrorSpeech(this.text);
  }

  /** Callers may add to an error's message, as they can to any other's. */
  override set message(value: string) {
    Object.defineProperty(this, 'message', { value, writable: true, configurable: true });
  }
}
