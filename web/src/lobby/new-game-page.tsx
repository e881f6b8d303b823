import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { SignUpForm } from '../account/sign-up.js';
import { session } from '../api/session.js';
import type { Schemas } from '../api/types.js';
import { BOT_LEVELS } from '../game/seat-list.js';
import { VISIBILITY_MEANS } from '../game/terms.js';
import { findKind, KINDS } from '../kinds.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import type { GameOptions } from '../table/kind.js';
import { Choice, Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Sheet } from '../ui/sheet.js';
import { ClockFields } from './clock-fields.js';
import { createGame } from './create-game.js';
import { Guests } from './guests.js';
import { GameChoice, HolidaysBox, RatedBox, SeatsChoice, VisibilityChoice } from './term-fields.js';

function NewGameForm(): ReactNode {
  const [search] = useSearchParams();
  const [, navigate] = useLocation();
  const [kind, setKind] = useState(findKind(search.get('game') ?? '') ?? KINDS[0]);
  const [seats, setSeats] = useState(2);
  const [rivals, setRivals] = useState<Schemas['BotLevel'] | 'people'>('people');
  const [options, setOptions] = useState<GameOptions>(
    search.has('deck') ? { decks: search.getAll('deck') } : {},
  );
  const [clock, setClock] = useState<Schemas['Clock'] | null>(null);
  const [visibility, setVisibility] = useState<Schemas['Visibility']>('unlisted');
  const against = search.get('against');
  const [guests, setGuests] = useState(against ? [against] : []);
  const [rated, setRated] = useState(false);
  const [holidays, setHolidays] = useState(true);
  const canBeRated = rivals === 'people' && clock !== null;

  const create = async (entries: Entries): Promise<void> => {
    const deal =
      entries
        .code('deal')
        .toLowerCase()
        .match(/[^\s,;\u060c\u061b"'[\]]+/g) ?? undefined;
    const terms = {
      ruleset: kind.id,
      seats,
      visibility,
      title: entries.text('title') || undefined,
      reserved: rivals === 'people' ? guests : [],
      rated: canBeRated && rated,
      holidays: holidays || !clock,
      deal,
      clock: clock ?? undefined,
      options: kind.Options && options,
    };
    const { id } = await createGame(terms, rivals === 'people' ? undefined : rivals);
    navigate(`/games/${id}`);
  };
  return (
    <Form submit={t('web.new.create')} onSubmit={create}>
      <GameChoice kind={kind} onChange={setKind} />
      <SeatsChoice label={t('web.new.players')} seats={seats} onChange={setSeats} />
      <Choice
        label={t('web.new.against')}
        hint={rivals === 'people' ? t('web.new.peopleHint') : undefined}
        options={[
          ['people', t('web.new.people')],
          ...BOT_LEVELS.map((level) => [level, t('web.new.bots', { level })] as const),
        ]}
        value={rivals}
        onChange={setRivals}
      />
      {rivals === 'people' && <Guests first={against} chosen={guests} onChange={setGuests} />}
      {kind.Options && <kind.Options options={options} onChange={setOptions} />}
      <ClockFields clock={clock} onChange={setClock} />
      {canBeRated && <RatedBox rated={rated} onChange={setRated} />}
      <HolidaysBox clock={clock} holidays={holidays} onChange={setHolidays} />
      <VisibilityChoice
        visibility={visibility}
        hint={VISIBILITY_MEANS[visibility]}
        onChange={setVisibility}
      />
      <Input label={t('web.new.title')} name="title" hint={t('web.new.titleHint')} autoComplete="off" />
      <details>
        <summary>{t('web.new.arrange')}</summary>
        <Input label={t('web.new.deal')} name="deal" autoCapitalize="none" hint={t('web.new.dealHint')} />
      </details>
    </Form>
  );
}

export function NewGamePage(): ReactNode {
  return (
    <Sheet title={t('web.lobby.create')}>
      {useStore(session) ? <NewGameForm /> : <SignUpForm submit={t('web.common.continue')} />}
    </Sheet>
  );
}
