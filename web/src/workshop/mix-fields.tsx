import type { ReactNode } from 'react';
import { useDecks } from '../api/decks.js';
import { SeatsChoice } from '../lobby/term-fields.js';
import { Checkbox } from '../ui/fields.js';
import type { Mix } from '../worker/deck-jobs.js';
import { t } from './words.js';

export type Company = Omit<Mix, 'deck'>;

/** What the deck is tried with. */
export function MixFields({
  company,
  onChange,
}: {
  company: Company;
  onChange: (company: Company) => void;
}): ReactNode {
  const { shipped, seats } = company;
  const toggle = (id: string): void =>
    onChange({
      seats,
      shipped: shipped.includes(id) ? shipped.filter((other) => other !== id) : [...shipped, id],
    });
  const decks = useDecks().data?.filter((deck) => deck.shipped);
  return (
    <>
      <fieldset className="field">
        <legend>{t('web.workshop.shuffleIn')}</legend>
        <div className="row">
          {decks?.map(({ id, name }) => (
            <Checkbox key={id} checked={shipped.includes(id)} onChange={() => toggle(id)}>
              {name}
            </Checkbox>
          ))}
        </div>
      </fieldset>
      <SeatsChoice
        label={t('web.new.players')}
        seats={seats}
        onChange={(seats) => onChange({ shipped, seats })}
      />
    </>
  );
}
