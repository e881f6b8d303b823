import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { DECK_FILES, uploadDeck, useDeck, useDecks } from '../api/decks.js';
import { useAction } from '../api/use-action.js';
import { t } from '../platform/words.js';
import { Failure, Loaded } from '../ui/failure.js';
import { Checkbox, FileButton } from '../ui/fields.js';
import { DeckFacts, DeleteDeck, ReadCards } from './deck-row.js';

/** Another player's deck, to which a link has led. No list has it. */
function SharedDeck({ id, onDrop }: { id: string; onDrop: () => void }): ReactNode {
  const { data: deck } = useDeck(id);
  return (
    <div className="row spread">
      <Checkbox checked onChange={onDrop}>
        <bdi>{deck?.name ?? id}</bdi>
      </Checkbox>
      {deck && <ReadCards deck={deck} />}
    </div>
  );
}

interface DeckPickerProps {
  chosen: readonly string[];
  onChange: (decks: string[]) => void;
}

export function DeckPicker({ chosen, onChange }: DeckPickerProps): ReactNode {
  const decks = useDecks();
  const { error, run } = useAction();
  const drop = (id: string): void => onChange(chosen.filter((other) => other !== id));
  const toggle = (id: string): void => (chosen.includes(id) ? drop(id) : onChange([...chosen, id]));
  const add = async (file: File): Promise<void> => {
    const { id, name } = await uploadDeck(file);
    // A deck of the same name is an earlier version, whose cards would clash with these.
    const earlier = decks.data?.filter((deck) => deck.name === name).map((deck) => deck.id) ?? [];
    await decks.mutate();
    onChange([...chosen.filter((other) => !earlier.includes(other)), id]);
  };
  return (
    <fieldset className="field">
      <legend>{t('web.ninjitsu.chooseDecks')}</legend>
      <Loaded from={decks}>
        {(list) => (
          <>
            {list.map((deck) => (
              <div key={deck.id} className="row spread">
                <Checkbox checked={chosen.includes(deck.id)} onChange={() => toggle(deck.id)}>
                  <bdi>{deck.name}</bdi> <DeckFacts deck={deck} />
                </Checkbox>
                <div className="row deck-buttons">
                  {!deck.shipped && <DeleteDeck deck={deck} onGone={() => drop(deck.id)} />}
                  <ReadCards deck={deck} />
                </div>
              </div>
            ))}
            {chosen.map(
              (id) =>
                !list.some((deck) => deck.id === id) && (
                  <SharedDeck key={id} id={id} onDrop={() => drop(id)} />
                ),
            )}
          </>
        )}
      </Loaded>
      <div className="row">
        <FileButton accept={DECK_FILES} onFile={(file) => run(() => add(file))}>
          {t('web.ninjitsu.upload')}
        </FileButton>
        <Link href="/decks">{t('web.ninjitsu.workshop')}</Link>
      </div>
      <Failure error={error} />
    </fieldset>
  );
}
