import type { ReactNode } from 'react';
import { pace, theme } from '../platform/preferences.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { Choice } from '../ui/fields.js';
import { Section } from '../ui/section.js';

export function PaceChoice(): ReactNode {
  return (
    <Choice
      label={t('web.settings.pace')}
      hint={t('web.settings.paceHint')}
      options={[
        ['relaxed', t('web.settings.relaxed')],
        ['quick', t('web.settings.quick')],
        ['instant', t('web.settings.instant')],
      ]}
      value={useStore(pace)}
      onChange={(chosen) => pace.set(chosen)}
    />
  );
}

export function Display(): ReactNode {
  return (
    <Section title={t('web.settings.display')}>
      <Choice
        label={t('web.settings.theme')}
        options={[
          ['system', t('web.settings.system')],
          ['light', t('web.settings.light')],
          ['dark', t('web.settings.dark')],
        ]}
        value={useStore(theme)}
        onChange={(chosen) => theme.set(chosen)}
      />
      <PaceChoice />
    </Section>
  );
}
