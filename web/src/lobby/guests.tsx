import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import { useFetched } from '../api/use-fetched.js';
import { t } from '../platform/words.js';
import { Checkbox } from '../ui/fields.js';

const OFFERED = 8;

interface GuestsProps {
  /** Somebody whose page the host came from, who may be no recent opponent. */
  first: string | null;
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
}

/** Whom to challenge. A seat is kept for each. */
export function Guests({ first, chosen, onChange }: GuestsProps): ReactNode {
  const recent = useFetched(['opponents', 'to challenge'], () =>
    unwrap(api.GET('/v1/me/opponents', { params: { query: { limit: OFFERED } } })),
  );
  const named = useFetched(first ? ['player', first] : null, () =>
    unwrap(api.GET('/v1/players/{id}', { params: { path: { id: first ?? '' } } })),
  );
  const others = recent.data?.items.filter(({ playerId, blocked }) => !blocked && playerId !== first) ?? [];
  const people = named.data ? [{ playerId: named.data.id, name: named.data.name }, ...others] : others;
  if (people.length === 0) return null;
  return (
    <fieldset className="field">
      <legend>{t('web.new.guests')}</legend>
      {people.map(({ playerId, name }) => (
        <Checkbox
          key={playerId}
          checked={chosen.includes(playerId)}
          onChange={({ target }) =>
            onChange(target.checked ? [...chosen, playerId] : chosen.filter((id) => id !== playerId))
          }
        >
          <bdi>{name}</bdi>
        </Checkbox>
      ))}
      <small>{t('web.new.guestsHint')}</small>
    </fieldset>
  );
}
