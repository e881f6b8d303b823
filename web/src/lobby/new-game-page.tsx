import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { SignUpForm } from '../account/sign-up.js';
import { session } from '../api/session.js';
import type { Schemas } from '../api/types.js';
import { BOT_LEVELS } from '../game/seat-list.js';
import { VISIBILITY_MEANS } from '../game/terms.js';
import { findKind, KINDS } from '../kinds.js';
import { useStore } from '../platform/store.js';
import { capitalised } from '../platform/words.js';
import type { GameOptions } from '../table/kind.js';
import { Choice, Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Sheet } from '../ui/sheet.js';
import { ClockFields } from './clock-fields.js';
import { createGame } from './create-game.js';

const SEAT_COUNTS = [2, 3, 4, 5];

function NewGameForm(): ReactNode {
  const [search] = useSearchParams();
  const [, navigate] = useLocation();
  const [kind, setKind] = useState(findKind(search.get('game') ?? '') ?? KINDS[0]);
  const [seats, setSeats] = useState(2);
  const [rivals, setRivals] = useState<Schemas['BotLevel'] | 'people'>('people');
  const [options, setOptions] = useState<GameOptions>({});
  const [clock, setClock] = useState<Schemas['Clock'] | null>(null);
  const [visibility, setVisibility] = useState<Schemas['Visibility']>('unlisted');

  const create = async (entries: Entries): Promise<void> => {
    const deal =
      entries
        .text('deal')
        .toLowerCase()
        .replaceAll('−', '-')
        .match(/[^\s,;"'[\]]+/g) ?? undefined;
    const terms = {
      ruleset: kind.id,
      seats,
      visibility,
      deal,
      clock: clock ?? undefined,
      options: kind.Options && options,
    };
    const { id } = await createGame(terms, rivals === 'people' ? undefined : rivals);
    navigate(`/games/${id}`);
  };
  return (
    <Form submit="Create the game" onSubmit={create}>
      <Choice
        label="Game"
        hint={kind.pitch}
        options={KINDS.map(({ id, name }) => [id, name])}
        value={kind.id}
        onChange={(id) => setKind(findKind(id) ?? kind)}
      />
      <Choice
        label="Players"
        options={SEAT_COUNTS.map((count) => [count, String(count)])}
        value={seats}
        onChange={setSeats}
      />
      <Choice
        label="Against"
        hint={rivals === 'people' ? 'You get a link to share, and can fill any seat with a bot.' : undefined}
        options={[
          ['people', 'People'],
          ...BOT_LEVELS.map((level) => [level, `${capitalised(level)} bots`] as const),
        ]}
        value={rivals}
        onChange={setRivals}
      />
      {kind.Options && <kind.Options options={options} onChange={setOptions} />}
      <ClockFields clock={clock} onChange={setClock} />
      <Choice
        label="Open to"
        hint={VISIBILITY_MEANS[visibility]}
        options={[
          ['unlisted', 'Unlisted'],
          ['public', 'Public'],
          ['private', 'Private'],
        ]}
        value={visibility}
        onChange={setVisibility}
      />
      <details>
        <summary>Arrange the deal</summary>
        <Input
          label="Cards to put on top of the deck"
          name="deal"
          autoCapitalize="none"
          hint="Ids such as rock:7 or shuriken, with commas between. Every player is told that the deal is arranged."
        />
      </details>
    </Form>
  );
}

export function NewGamePage(): ReactNode {
  return (
    <Sheet title="Create a game">
      {useStore(session) ? <NewGameForm /> : <SignUpForm submit="Continue" />}
    </Sheet>
  );
}
