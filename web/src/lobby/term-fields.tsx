import type { ReactNode } from 'react';
import type { Schemas } from '../api/types.js';
import { findKind, KINDS } from '../kinds.js';
import { numeral } from '../platform/numbers.js';
import { SECONDS_IN } from '../platform/time.js';
import { t } from '../platform/words.js';
import type { GameKind } from '../table/kind.js';
import { Checkbox, Choice } from '../ui/fields.js';

// The terms that a game, a quick game and a tournament are all asked for.

const SEAT_COUNTS = [2, 3, 4, 5];

export function GameChoice({
  kind,
  onChange,
}: {
  kind: GameKind;
  onChange: (kind: GameKind) => void;
}): ReactNode {
  return (
    <Choice
      label={t('web.new.game')}
      hint={kind.pitch}
      options={KINDS.map(({ id, name }) => [id, name])}
      value={kind.id}
      onChange={(id) => onChange(findKind(id) ?? kind)}
    />
  );
}

export function SeatsChoice({
  label,
  seats,
  onChange,
}: {
  label: string;
  seats: number;
  onChange: (seats: number) => void;
}): ReactNode {
  return (
    <Choice
      label={label}
      options={SEAT_COUNTS.map((count) => [count, numeral(count)])}
      value={seats}
      onChange={onChange}
    />
  );
}

interface VisibilityProps {
  visibility: Schemas['Visibility'];
  hint: string;
  onChange: (visibility: Schemas['Visibility']) => void;
}

export function VisibilityChoice({ visibility, hint, onChange }: VisibilityProps): ReactNode {
  return (
    <Choice
      label={t('web.terms.openTo')}
      hint={hint}
      options={[
        ['unlisted', t('web.new.unlisted')],
        ['public', t('web.new.public')],
        ['private', t('web.new.private')],
      ]}
      value={visibility}
      onChange={onChange}
    />
  );
}

export function RatedBox({
  rated,
  onChange,
}: {
  rated: boolean;
  onChange: (rated: boolean) => void;
}): ReactNode {
  return (
    <Checkbox checked={rated} onChange={({ target }) => onChange(target.checked)}>
      {t('web.new.rated')}
    </Checkbox>
  );
}

interface HolidaysProps {
  clock: Schemas['Clock'] | null;
  holidays: boolean;
  onChange: (holidays: boolean) => void;
}

/** Only a clock that counts in days has the choice. */
export function HolidaysBox({ clock, holidays, onChange }: HolidaysProps): ReactNode {
  if (!clock || Math.max(clock.startSeconds, clock.incrementSeconds) < SECONDS_IN.day) return null;
  return (
    <Checkbox checked={holidays} onChange={({ target }) => onChange(target.checked)}>
      {t('web.new.holidays')}
    </Checkbox>
  );
}
