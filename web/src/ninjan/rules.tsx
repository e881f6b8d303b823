import type { ReactNode } from 'react';
import { rich, say, t } from '../platform/words.js';
import { NinjanCard } from './card.js';
import { SuitCycle } from './suit.js';

export function Cover(): ReactNode {
  return ['rock:7', 'scissors:-3', 'paper:10'].map((id) => <NinjanCard key={id} id={id} />);
}

export function Rules(): ReactNode {
  return (
    <>
      <p>{t('web.ninjan.rules.aim')}</p>
      <SuitCycle />
      <ol className="bullets">
        <li>{rich(say('web.ninjan.rules.pick'))}</li>
        <li>{rich(say('web.ninjan.rules.order'))}</li>
        <li>{rich(say('web.ninjan.rules.capture'))}</li>
        <li>{rich(say('web.ninjan.rules.stack'))}</li>
      </ol>
      <p>{t('web.ninjan.rules.forced')}</p>
      <p>{t('web.ninjan.rules.tie')}</p>
    </>
  );
}
