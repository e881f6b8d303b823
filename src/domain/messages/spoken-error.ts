import type { Speech } from './speech.js';
import type { Message, Text } from './text.js';

const keyOf = (text: Text): string => (typeof text === 'string' ? text : text.key);

let speech: Speech = {
  language: 'en',
  showsMessages: false,
  text: keyOf,
  message: () => undefined,
  told: (text) => ({ text: keyOf(text) }),
};

/** English does this as it loads, so that whoever throws an error need not load a language. */
export function speakErrorsIn(given: Speech): void {
  speech = given;
}

/** For logs, libraries and the command line. A page that has loaded no English gets the keys. */
export function errorSpeech(): Speech {
  return speech;
}

/** An error that a person may read, in whatever language. Nothing is rendered until somebody does. */
export class SpokenError extends Error {
  constructor(
    readonly text: Message,
    options?: ErrorOptions,
  ) {
    super(undefined, options);
  }

  /** A program that makes one of the libraries' errors may give a string, or nothing. */
  override get message(): string {
    return speech.text((this as { text?: Text }).text ?? '');
  }

  /** Callers may add to an error's message, as they can to any other's. */
  override set message(value: string) {
    Object.defineProperty(this, 'message', { value, writable: true, configurable: true });
  }
}
