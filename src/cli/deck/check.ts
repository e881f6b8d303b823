import { cardDefinitions, type Deck, unshuffled } from '../../domain/decks/language.js';
import { ENGLISH } from '../../domain/messages/english.js';
import { complaints, exitCodeOf, loadDeck } from './load.js';

/** The text shows the author what each card was understood to do. */
function cardLines(file: string, deck: Deck): string[] {
  const kind = deck.guest ? 'guest deck' : 'deck';
  return [
    `${file}: ${deck.name} is a valid ${kind} of size ${unshuffled([deck]).length}.`,
    ...cardDefinitions(deck, ENGLISH).map(
      ({ copies, name, id, text }) => `  ${copies} × ${name} (${id}): ${text}`,
    ),
  ];
}

export async function checkDecks(files: readonly string[], json: boolean): Promise<number> {
  const all = [];
  for (const file of files) {
    const loaded = await loadDeck(file);
    const { deck, faults, error } = loaded;
    if (json) console.log(JSON.stringify({ file, valid: deck !== null, deck, faults, error }));
    else console.log((deck ? cardLines(file, deck) : complaints(loaded)).join('\n'));
    all.push(loaded);
  }
  return exitCodeOf(all);
}
