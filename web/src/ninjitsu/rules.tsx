import type { ReactNode } from 'react';
import type { Card } from '../api/types.js';
import { CardBack } from '../art/card-back.js';
import { Icon, type IconName } from '../ui/icon.js';
import { CardLine, SmallCard } from './card.js';
import { definitions, type Face } from './scene.js';

const ICONS: readonly (readonly [IconName, string])[] = [
  ['action', 'An action happens when you play the card for it. The card is then discarded.'],
  ['trap', 'A trap strikes whoever steals the card from a collection, face up or down.'],
  ['key', 'A key gives the card another worth while it is a secret.'],
  ['chest', 'A chest works while the card is a treasure.'],
  ['permanent', 'A permanent, from a sister game, lies face up for its ability and scores nothing.'],
];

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
  return (
    <>
      <p>
        You win if you <strong>start your turn</strong> with 21 points, or 17 with five players, so everyone
        else gets a turn to stop you. On your turn, do one thing:
      </p>
      <ul className="bullets">
        <li>
          <strong>Draw</strong> two cards. A hand has no limit.
        </li>
        <li>
          <strong>Play</strong> a card: face up as a treasure, face down as a secret, or for its action.
          Treasures and secrets both count.
        </li>
        <li>
          <strong>Steal</strong> an opponent’s secret. It is turned up, and becomes your treasure if it has
          points.
        </li>
      </ul>
      <ul className="ruled">
        {ICONS.map(([name, meaning]) => (
          <li key={name}>
            <Icon name={name} /> {meaning}
          </li>
        ))}
      </ul>
      <p>
        Where victory must be claimed, a false claim turns up all your secrets and ends your turn. After turn
        500, the highest score wins.
      </p>
      {deck.length > 0 && <h2>The cards in this game</h2>}
      {deck.map((card) => (
        <CardLine key={card.id} face={card} note={`×${card.copies}`} />
      ))}
    </>
  );
}
