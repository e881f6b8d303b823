import type { ReactNode } from 'react';
import { pace, theme } from '../platform/preferences.js';
import { useStore } from '../platform/store.js';
import { Choice } from '../ui/fields.js';
import { Section } from '../ui/section.js';

export function PaceChoice(): ReactNode {
  return (
    <Choice
      label="Pace"
      hint="How long the table dwells on each thing that happens."
      options={[
        ['relaxed', 'Relaxed'],
        ['quick', 'Quick'],
        ['instant', 'Instant'],
      ]}
      value={useStore(pace)}
      onChange={(chosen) => pace.set(chosen)}
    />
  );
}

export function Display(): ReactNode {
  return (
    <Section title="Display">
      <Choice
        label="Theme"
        options={[
          ['system', 'As the device'],
          ['light', 'Light'],
          ['dark', 'Dark'],
        ]}
        value={useStore(theme)}
        onChange={(chosen) => theme.set(chosen)}
      />
      <PaceChoice />
    </Section>
  );
}
