import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { useAction } from '../api/use-action.js';
import { useFetched } from '../api/use-fetched.js';
import { t } from '../platform/words.js';
import { Failure, Loaded } from '../ui/failure.js';
import { Checkbox, FileButton } from '../ui/fields.js';

async function allDecks(after?: string): Promise<Schemas['DeckSummary'][]> {
  const { items, next } = await unwrap(api.GET('/v1/decks', { params: { query: { after } } }));
  return next === null ? items : [...items, ...(await allDecks(next))];
}

/** The file goes as it is, so that faults are reported with its own line numbers. */
function upload(file: File): Promise<Schemas['Deck']> {
  const headers = { 'content-type': /\.json$/i.test(file.name) ? 'application/json' : 'application/yaml' };
  return unwrap(
    api.POST('/v1/decks', { headers, body: { name: '', cards: [] }, bodySerializer: () => file }),
  );
}

interface DeckPickerProps {
  chosen: readonly string[];
  onChange: (decks: string[]) => void;
}

export function DeckPicker({ chosen, onChange }: DeckPickerProps): ReactNode {
  const decks = useFetched(['decks'], () => allDecks());
  const { error, run } = useAction();
  const toggle = (id: string): void =>
    onChange(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const add = async (file: File): Promise<void> => {
    const { id } = await upload(file);
    await decks.mutate();
    toggle(id);
  };
  return (
    <fieldset className="field">
      <legend>{t('web.ninjitsu.chooseDecks')}</legend>
      <Loaded from={decks}>
        {(list) =>
          list.map(({ id, name, size, guest, shipped }) => (
            <Checkbox key={id} checked={chosen.includes(id)} onChange={() => toggle(id)}>
              <bdi>{name}</bdi> <small>{t('web.ninjitsu.deckFacts', { size, guest, shipped })}</small>
            </Checkbox>
          ))
        }
      </Loaded>
      <div className="row">
        <FileButton accept=".json,.yaml,.yml,.txt" onFile={(file) => run(() => add(file))}>
          {t('web.ninjitsu.upload')}
        </FileButton>
      </div>
      <Failure error={error} />
    </fieldset>
  );
}
