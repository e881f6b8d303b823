import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { SignUpForm } from '../account/sign-up.js';
import { api, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import type { Schemas } from '../api/types.js';
import { KINDS } from '../kinds.js';
import { CLOCK_PRESETS, ClockFields } from '../lobby/clock-fields.js';
import { GameChoice, HolidaysBox, RatedBox, SeatsChoice, VisibilityChoice } from '../lobby/term-fields.js';
import { numeral } from '../platform/numbers.js';
import { useStore } from '../platform/store.js';
import { duration, SECONDS_IN } from '../platform/time.js';
import { t } from '../platform/words.js';
import type { GameOptions } from '../table/kind.js';
import { Choice, Input, type Options, Select } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Sheet } from '../ui/sheet.js';

const choices = (values: readonly number[], words: (value: number) => string): Options<string> =>
  values.map((value) => [String(value), words(value)]);

const ROUNDS = choices([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20], numeral);
const JOIN_HOURS = choices([1, 6, 12, 24, 48, 72, 168], (hours) => duration(hours * SECONDS_IN.hour));
const ROUND_DAYS = choices([1, 3, 7, 14, 21, 30, 60, 90], (days) => duration(days * SECONDS_IN.day));

function NewTournamentForm(): ReactNode {
  const [, navigate] = useLocation();
  const [kind, setKind] = useState(KINDS[0]);
  const [seats, setSeats] = useState(4);
  const [format, setFormat] = useState<Schemas['Tournament']['format']>('swiss');
  const [options, setOptions] = useState<GameOptions>({});
  const [clock, setClock] = useState<Schemas['Clock']>(CLOCK_PRESETS.post);
  const [visibility, setVisibility] = useState<Schemas['Visibility']>('unlisted');
  const [rounds, setRounds] = useState('');
  const [joinHours, setJoinHours] = useState('48');
  const [roundDays, setRoundDays] = useState('');
  const [rated, setRated] = useState(false);
  const [holidays, setHolidays] = useState(true);

  const create = async (entries: Entries): Promise<void> => {
    const times = {
      joinHours: Number(joinHours),
      roundDays: Number(roundDays) || undefined,
      rounds: (format === 'swiss' && Number(rounds)) || undefined,
    };
    const games = { ruleset: kind.id, seats, clock, rated, holidays, options: kind.Options && options };
    const { id } = await unwrap(
      api.POST('/v1/tournaments', {
        body: { name: entries.text('name'), format, visibility, ...times, ...games },
      }),
    );
    navigate(`/tournaments/${id}`);
  };
  return (
    <Form submit={t('web.tournament.create')} onSubmit={create}>
      <Input label={t('web.settings.name')} name="name" required autoComplete="off" />
      <GameChoice kind={kind} onChange={setKind} />
      <SeatsChoice label={t('web.tournament.seats')} seats={seats} onChange={setSeats} />
      <Choice
        label={t('web.tournament.format')}
        hint={t('web.tournament.formatMeans', { isSwiss: format === 'swiss' })}
        options={[
          ['swiss', t('web.tournament.swiss')],
          ['round-robin', t('web.tournament.roundRobin')],
        ]}
        value={format}
        onChange={setFormat}
      />
      {format === 'swiss' && (
        <Select
          label={t('web.tournament.rounds')}
          options={[['', t('web.tournament.byPlayers')], ...ROUNDS]}
          value={rounds}
          onChange={setRounds}
        />
      )}
      {kind.Options && <kind.Options options={options} onChange={setOptions} isPaired />}
      <ClockFields clock={clock} onChange={(chosen) => setClock(chosen ?? clock)} isRequired />
      <Select
        label={t('web.tournament.joinHours')}
        hint={t('web.tournament.joinHoursMeans')}
        options={JOIN_HOURS}
        value={joinHours}
        onChange={setJoinHours}
      />
      <Select
        label={t('web.tournament.roundDays')}
        hint={t('web.tournament.roundDaysMeans')}
        options={[['', t('web.tournament.noLimit')], ...ROUND_DAYS]}
        value={roundDays}
        onChange={setRoundDays}
      />
      <RatedBox rated={rated} onChange={setRated} />
      <HolidaysBox clock={clock} holidays={holidays} onChange={setHolidays} />
      <VisibilityChoice
        visibility={visibility}
        hint={t('web.tournament.visibility', { visibility })}
        onChange={setVisibility}
      />
    </Form>
  );
}

export function NewTournamentPage(): ReactNode {
  return (
    <Sheet title={t('web.club.organise')}>
      {useStore(session) ? <NewTournamentForm /> : <SignUpForm submit={t('web.common.continue')} />}
    </Sheet>
  );
}
