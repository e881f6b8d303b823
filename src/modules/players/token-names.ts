import { say, type Text } from '../../domain/messages/message.js';

// What a token is stored as when its owner gave it no name.
export const SIGN_UP_TOKEN = 'Sign-up';
export const SIGN_IN_TOKEN = 'Sign-in';

/** The service's own names are in the reader's language, and any other is as it was given. */
export function tokenName(stored: string): Text {
  if (stored === SIGN_UP_TOKEN) return say('tokenName.signUp');
  return stored === SIGN_IN_TOKEN ? say('tokenName.signIn') : stored;
}
