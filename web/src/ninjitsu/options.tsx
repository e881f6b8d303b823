import type { ReactNode } from 'react';
import type { Card } from '../api/types.js';
import { listed, t } from '../platform/words.js';
import type { GameOptions, OptionsProps } from '../table/kind.js';
import { Choice } from '../ui/fields.js';
import { DeckPicker } from './deck-picker.js';
import { definitions } from './scene.js';

const BY_CHANCE = -1;

export function Options({ options, onChange, isPaired }: OptionsProps): ReactNode {
  return (
    <>
      <DeckPicker
        chosen={options.decks ?? ['academy']}
        onChange={(decks) => onChange({ ...options, decks })}
      />
      <Choice
        label={t('web.ninjitsu.victory')}
        options={[
          ['automatic', t('web.ninjitsu.automatic')],
          ['claim', t('web.ninjitsu.claim')],
        ]}
        value={options.victory ?? 'automatic'}
        onChange={(victory) => onChange({ ...options, victory })}
      />
      {!isPaired && (
        <Choice<number>
          label={t('web.ninjitsu.firstTurn')}
          options={[
            [BY_CHANCE, t('web.ninjitsu.byChance')],
            [0, t('web.ninjitsu.me')],
            [1, t('web.ninjitsu.firstToJoin')],
          ]}
          value={options.firstSeat ?? BY_CHANCE}
          onChange={(seat) => onChange({ ...options, firstSeat: seat === BY_CHANCE ? undefined : seat })}
        />
      )}
    </>
  );
}

export function Terms({
  options: { victory, firstSeat },
  cards,
  isPaired,
}: {
  options: GameOptions;
  cards: readonly Card[];
  isPaired?: boolean;
}): ReactNode {
  const decks = new Set(definitions(cards).map(({ deck }) => deck));
  return (
    <>
      <dt>{t('web.ninjitsu.decks')}</dt>
      <dd>{listed([...decks])}</dd>
      <dt>{t('web.ninjitsu.victory')}</dt>
      <dd>{victory === 'claim' ? t('web.ninjitsu.claim') : t('web.ninjitsu.automatic')}</dd>
      <dt>{t('web.ninjitsu.firstTurn')}</dt>
      <dd>
        {firstSeat === undefined
          ? t('web.ninjitsu.byChance')
          : firstSeat === 0 && !isPaired
            ? t('web.ninjitsu.theHost')
            : t('web.table.seat', { seat: firstSeat })}
      </dd>
    </>
  );
}
