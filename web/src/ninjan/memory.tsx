import type { ReactNode } from 'react';
import { numeral } from '../platform/numbers.js';
import { commaListed, t } from '../platform/words.js';
import type { NinjanScene } from './board.js';
import { suitOf, valueOf } from './reasons.js';
import { SUITS, SuitToken } from './suit.js';

/** Every card that has been seen still lies open, so what is worth remembering is the rest. */
export function Memory({ scene: { table, cards } }: { scene: NinjanScene }): ReactNode {
  const seen = new Set<string | null>([
    ...table.piles.flat(),
    ...table.seats.flatMap(({ hand, pick, captured, withdrawn }) => [
      ...(hand ?? []),
      pick,
      ...captured,
      ...withdrawn,
    ]),
  ]);
  const unseen = cards.map(({ id }) => id).filter((id) => !seen.has(id));
  return (
    <>
      <h2>{t('web.ninjan.unseen')}</h2>
      <p className="muted">{t('web.ninjan.unseenWhere')}</p>
      <ul className="ruled">
        {SUITS.map((suit) => {
          const values = unseen.filter((id) => suitOf(id) === suit).map(valueOf);
          return (
            <li key={suit} className="card-line">
              <SuitToken suit={suit} />
              <span>
                {values.length > 0
                  ? commaListed(values.sort((a, b) => a - b).map(numeral))
                  : t('web.ninjan.allSeen')}
              </span>
            </li>
          );
        })}
      </ul>
    </>
  );
}
