import type { ReactNode } from 'react';
import type { Card } from '../api/types.js';
import type { GameOptions, OptionsProps } from '../table/kind.js';
import { listed } from '../platform/words.js';
import { Choice } from '../ui/fields.js';
import { DeckPicker } from './deck-picker.js';
import { definitions } from './scene.js';

const BY_CHANCE = -1;

export function Options({ options, onChange }: OptionsProps): ReactNode {
  return (
    <>
      <DeckPicker
        chosen={options.decks ?? ['academy']}
        onChange={(decks) => onChange({ ...options, decks })}
      />
      <Choice
        label="Victory"
        options={[
          ['automatic', 'The server counts'],
          ['claim', 'Must be claimed'],
        ]}
        value={options.victory ?? 'automatic'}
        onChange={(victory) => onChange({ ...options, victory })}
      />
      <Choice<number>
        label="First turn"
        options={[
          [BY_CHANCE, 'By chance'],
          [0, 'Me'],
          [1, 'The first to join'],
        ]}
        value={options.firstSeat ?? BY_CHANCE}
        onChange={(seat) => onChange({ ...options, firstSeat: seat === BY_CHANCE ? undefined : seat })}
      />
    </>
  );
}

export function Terms({
  options: { victory, firstSeat },
  cards,
}: {
  options: GameOptions;
  cards: readonly Card[];
}): ReactNode {
  const decks = new Set(definitions(cards).map(({ deck }) => deck));
  return (
    <>
      <dt>Decks</dt>
      <dd>{listed([...decks])}</dd>
      <dt>Victory</dt>
      <dd>{victory === 'claim' ? 'Must be claimed' : 'The server counts'}</dd>
      <dt>First turn</dt>
      <dd>{firstSeat === undefined ? 'By chance' : firstSeat === 0 ? 'The host' : `Seat ${firstSeat}`}</dd>
    </>
  );
}
