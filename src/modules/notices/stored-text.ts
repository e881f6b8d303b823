import { ENGLISH } from '../../domain/messages/english.js';
import type { Message } from '../../domain/messages/message.js';
import type { Speech, Told } from '../../domain/messages/speech.js';
import { messageIn } from '../../domain/rules/issue-text.js';

/** An outcome is stored as its message, since its reader's language is not known yet. */
export function stored(message: Message): string {
  return JSON.stringify(message);
}

/** Earlier releases stored English sentences, which stay as they are. */
export function retold(text: string | null, speech: Speech = ENGLISH): Partial<Told> {
  return text === null ? {} : speech.told(messageIn(text) ?? text);
}
