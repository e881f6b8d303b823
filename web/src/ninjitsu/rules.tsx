import type { ReactNode } from 'react';
import type { Card } from '../api/types.js';
import { CardBack } from '../art/card-back.js';
import { rich, say, t } from '../platform/words.js';
import { Icon, type IconName } from '../ui/icon.js';
import { CardLine, SmallCard } from './card.js';
import { definitions, type Face } from './scene.js';

const ICONS: readonly (readonly [IconName, string])[] = [
  ['action', t('web.ninjitsu.rules.action')],
  ['trap', t('web.ninjitsu.rules.trap')],
  ['key', t('web.ninjitsu.rules.key')],
  ['chest', t('web.ninjitsu.rules.chest')],
  ['permanent', t('web.ninjitsu.rules.permanent')],
];

/** Told only in a game that has such a card. */
const RARER_ICONS = ['reaction', 'curse', 'trigger'] as const;

export function Cover(): ReactNode {
  const face = (id: string, points: number, kind: 'action' | 'key'): Face => ({
    id,
    name: '',
    text: '',
    points,
    abilities: [{ kind, text: '' }],
  });
  return (
    <>
      <SmallCard face={face('shuriken', 2, 'action')} />
      <CardBack />
      <SmallCard face={face('jade-mask', 9, 'key')} />
    </>
  );
}

export function Rules({ cards }: { cards: readonly Card[] }): ReactNode {
  const deck = definitions(cards);
  const kinds = new Set(deck.flatMap(({ abilities }) => abilities.map(({ kind }) => kind)));
  const rarer = RARER_ICONS.filter((kind) => kinds.has(kind)).map(
    (kind) => [kind, t(`web.ninjitsu.rules.${kind}`)] as const,
  );
  return (
    <>
      <p>{rich(say('web.ninjitsu.rules.aim'))}</p>
      <ul className="bullets">
        <li>{rich(say('web.ninjitsu.rules.draw'))}</li>
        <li>{rich(say('web.ninjitsu.rules.play'))}</li>
        <li>{rich(say('web.ninjitsu.rules.steal'))}</li>
      </ul>
      <ul className="ruled">
        {[...ICONS, ...rarer].map(([name, meaning]) => (
          <li key={name}>
            <Icon name={name} /> {meaning}
          </li>
        ))}
      </ul>
      <p>{t('web.ninjitsu.rules.claim')}</p>
      {deck.length > 0 && <h2>{t('web.ninjitsu.rules.cards')}</h2>}
      {deck.map((card) => (
        <CardLine key={card.id} face={card} note={t('web.ninjitsu.copies', { copies: card.copies })} />
      ))}
    </>
  );
}
