import { complete as completeAt } from '../../../src/domain/decks/completion.js';
import {
  cardDefinitions,
  type DeckFault,
  deckFileCalled,
  deckIn,
  draftIn,
  MAX_DECK_BYTES,
  textOf,
  Unreadable,
} from '../../../src/domain/decks/language.js';
import { writeDeck } from '../../../src/domain/decks/write-deck.js';
import { say } from '../../../src/domain/messages/message.js';
import type { Speech } from '../../../src/domain/messages/speech.js';
import type { Completion, DeckJobs, Draft, DraftFault, Inspection } from './deck-jobs.js';

/** A sound spreadsheet becomes YAML. Any other file stays as it was typed, with its comments and its faults. */
export async function open({ from }: DeckJobs['open']['input'], speech: Speech): Promise<Draft> {
  if (!(from instanceof File)) return { text: writeDeck(from) };
  if (from.size > MAX_DECK_BYTES)
    throw new Error(speech.text(say('deck.tooLarge', { size: MAX_DECK_BYTES / 1024 })));
  const [bytes, file] = [new Uint8Array(await from.arrayBuffer()), deckFileCalled(from.name)];
  const deck = file.isSheet ? deckIn(bytes, file).deck : null;
  try {
    return deck
      ? { text: writeDeck(deck) }
      : { text: textOf(bytes), sheet: file.isSheet ? from.name : undefined };
  } catch (error) {
    throw error instanceof Unreadable ? new Error(speech.text(error.detail)) : error;
  }
}

export function inspect({ text, sheet }: Draft, speech: Speech): Record<keyof Inspection, unknown> {
  const draft = draftIn(new TextEncoder().encode(text), deckFileCalled(sheet ?? ''));
  const [{ deck, faults }, cards] = [draft.reading, draft.cards()];
  const indexOf = ({ pointer }: DeckFault): number | undefined => {
    const index = Number(/^\/cards\/(\d+)/.exec(pointer)?.[1]);
    return index < cards.length ? index : undefined;
  };
  const indexes = faults.map(indexOf);
  const faultsAt = (index?: number): DraftFault[] =>
    faults
      .filter((_fault, place) => indexes[place] === index)
      .map(({ line, field, detail }) => ({ line, field, detail: speech.text(detail) }));
  return {
    deck,
    faults: faultsAt(),
    cards: cards.map(({ line, name, card }, index) => ({
      line,
      name,
      face: card && cardDefinitions({ name: '', guest: draft.isGuest, cards: [card] }, speech)[0],
      faults: faultsAt(index),
    })),
  };
}

export function complete({ text, caret }: DeckJobs['complete']['input']): Completion {
  return text.length > MAX_DECK_BYTES ? { from: caret, to: caret, suggestions: [] } : completeAt(text, caret);
}
