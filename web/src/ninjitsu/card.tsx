import './card.css';
import type { CSSProperties, ReactNode } from 'react';
import { emblemOf, tintOf } from '../../../src/domain/pictures/ninjitsu/emblems.js';
import { Shapes } from '../art/shapes.js';
import { numeral } from '../platform/numbers.js';
import { rich, say, t } from '../platform/words.js';
import { Icon } from '../ui/icon.js';
import type { Face } from './scene.js';

function tinted({ abilities }: Face): CSSProperties {
  const { ground, mark } = tintOf(abilities[0]?.kind);
  return { '--tint': ground, '--mark': mark } as CSSProperties;
}

export function Emblem({ id }: { id: string }): ReactNode {
  return (
    <svg className="emblem" viewBox="0 0 48 48" aria-hidden>
      <Shapes of={emblemOf(id)} />
    </svg>
  );
}

export function Abilities({ face }: { face: Face }): ReactNode {
  return face.abilities.map(({ kind, text }) => (
    <span key={kind} className="ability" data-ability={kind}>
      <Icon name={kind} />{' '}
      {rich(say('web.ninjitsu.ability', { kind: say(`web.ninjitsu.kind.${kind}`), text }))}
    </span>
  ));
}

export function describe({ name, text }: Face): string {
  return t('web.text.headed', { head: name, text });
}

/** A rank is a code of the deck's own, unless it is a number. */
function Rank({ rank }: { rank: string }): ReactNode {
  return /^[1-9]\d?$/.test(rank) ? numeral(Number(rank)) : <code className="rank">{rank}</code>;
}

/** What steps can select the card by. */
function Labels({ face: { rank, tags = [] } }: { face: Face }): ReactNode {
  if (rank === undefined && tags.length === 0) return null;
  return (
    <small className="card-labels">
      {rank !== undefined && (
        <span>
          {t('web.ninjitsu.rank')} <Rank rank={rank} />
        </span>
      )}
      {tags.map((tag, index) => (
        <bdi key={index}>{tag}</bdi>
      ))}
    </small>
  );
}

export function FullCard({ face, copies = 1 }: { face: Face; copies?: number }): ReactNode {
  return (
    <span className="full-card" data-card={face.id} style={tinted(face)}>
      <span className="picture">
        {face.points !== undefined && <span className="points">{numeral(face.points)}</span>}
        <Emblem id={face.id} />
        {copies > 1 && <span className="copies">{t('web.ninjitsu.copies', { copies })}</span>}
      </span>
      <bdi className="title">{face.name}</bdi>
      <Labels face={face} />
      <Abilities face={face} />
    </span>
  );
}

/** A card in miniature. `worth` takes the place of its printed points. */
export function SmallCard({
  face,
  worth = face.points,
  isNamed = true,
}: {
  face: Face;
  worth?: number;
  isNamed?: boolean;
}): ReactNode {
  return (
    <span className="small-card" data-card={face.id} style={tinted(face)} title={describe(face)}>
      <span className="corner">
        {worth === undefined ? <i>{face.rank && <Rank rank={face.rank} />}</i> : <b>{numeral(worth)}</b>}
        <span>
          {face.abilities.slice(0, 2).map(({ kind }) => (
            <Icon key={kind} name={kind} />
          ))}
        </span>
      </span>
      <Emblem id={face.id} />
      {isNamed && <bdi className="card-name">{face.name}</bdi>}
    </span>
  );
}

/** A card as a line of text, for lists and for the prompt. */
export function CardLine({ face, note }: { face: Face; note?: string }): ReactNode {
  return (
    <div className="card-line">
      <SmallCard face={face} isNamed={false} />
      <div>
        <strong>
          <bdi>{face.name}</bdi>
        </strong>{' '}
        <small>{note}</small> <Labels face={face} />
        <Abilities face={face} />
      </div>
    </div>
  );
}
