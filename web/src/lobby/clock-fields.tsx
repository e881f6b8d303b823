import { type ReactNode, useState } from 'react';
import type { Schemas } from '../api/types.js';
import { clockText } from '../game/terms.js';
import { duration, SECONDS_IN } from '../platform/time.js';
import { t } from '../platform/words.js';
import { Choice, Select } from '../ui/fields.js';

type Clock = Schemas['Clock'];

const { minute, hour, day, week } = SECONDS_IN;

export const CLOCK_PRESETS = {
  none: null,
  live: { startSeconds: 5 * minute, incrementSeconds: 20, capSeconds: 10 * minute, onTimeout: 'autoplay' },
  post: { startSeconds: 3 * day, incrementSeconds: day, capSeconds: week, onTimeout: 'autoplay' },
} as const;

const LENGTHS = [
  5,
  10,
  20,
  30,
  minute,
  2 * minute,
  5 * minute,
  10 * minute,
  30 * minute,
  hour,
  4 * hour,
  12 * hour,
  day,
  2 * day,
  3 * day,
  week,
  2 * week,
  4 * week,
  8 * week,
];

interface ClockProps<Value> {
  clock: Value;
  onChange: (clock: Value) => void;
}

function CustomClock({ clock, onChange }: ClockProps<Clock>): ReactNode {
  const length = (label: string, field: Exclude<keyof Clock, 'onTimeout'>, least: number): ReactNode => (
    <Select
      label={label}
      options={[0, ...LENGTHS]
        .filter((seconds) => seconds >= least)
        .map((seconds) => [String(seconds), duration(seconds)])}
      value={String(clock[field])}
      onChange={(seconds) => {
        const changed = { ...clock, [field]: Number(seconds) };
        onChange({ ...changed, capSeconds: Math.max(changed.capSeconds, changed.startSeconds) });
      }}
    />
  );
  return (
    <>
      <div className="inline-form">
        {length(t('web.new.atStart'), 'startSeconds', minute)}
        {length(t('web.new.perMove'), 'incrementSeconds', 0)}
        {length(t('web.new.atMost'), 'capSeconds', clock.startSeconds)}
      </div>
      <Choice
        label={t('web.new.onTimeout')}
        options={[
          ['autoplay', t('web.new.autoplay')],
          ['forfeit', t('web.new.forfeit')],
        ]}
        value={clock.onTimeout}
        onChange={(onTimeout) => onChange({ ...clock, onTimeout })}
      />
    </>
  );
}

export function ClockFields({
  clock,
  onChange,
  isRequired = false,
}: ClockProps<Clock | null> & { isRequired?: boolean }): ReactNode {
  const [style, setStyle] = useState<keyof typeof CLOCK_PRESETS | 'custom'>(isRequired ? 'post' : 'none');
  return (
    <>
      <Choice
        label={t('web.terms.clock')}
        hint={clockText(clock)}
        options={[
          ...(isRequired ? [] : [['none', t('web.new.noClock')] as const]),
          ['live', t('web.new.live')],
          ['post', t('web.new.byPost')],
          ['custom', t('web.new.custom')],
        ]}
        value={style}
        onChange={(chosen) => {
          setStyle(chosen);
          onChange(chosen === 'custom' ? (clock ?? CLOCK_PRESETS.post) : CLOCK_PRESETS[chosen]);
        }}
      />
      {style === 'custom' && clock && <CustomClock clock={clock} onChange={onChange} />}
    </>
  );
}
