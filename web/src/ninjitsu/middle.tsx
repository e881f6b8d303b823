import { type ReactNode, use, useState } from 'react';
import { CardBack } from '../art/card-back.js';
import { t } from '../platform/words.js';
import { TableControls } from '../table/controls.js';
import { Piece } from '../table/piece.js';
import { PieceMark } from '../table/piece-mark.js';
import { place } from '../table/use-flights.js';
import { Dialog } from '../ui/dialog.js';
import { CardLine, describe, SmallCard } from './card.js';
import { faceOf, grouped, type NinjitsuScene } from './scene.js';

function Deck({ size }: { size: number }): ReactNode {
  const { movesOf, play } = use(TableControls);
  const draw = movesOf(null).find(({ type }) => type === 'draw');
  const back = size > 0 && <CardBack />;
  return (
    <figure {...place('deck')}>
      {draw ? (
        <button
          className="piece heap playable"
          aria-label={t('web.ninjitsu.draw')}
          onClick={() => play(draw)}
        >
          {back}
          <PieceMark piece="deck" />
        </button>
      ) : (
        <div className="piece heap">{back}</div>
      )}
      <figcaption>{t('web.ninjitsu.deckSize', { size })}</figcaption>
    </figure>
  );
}

function Discards({ scene }: { scene: NinjitsuScene }): ReactNode {
  const { discards } = scene.table;
  const [isOpen, setOpen] = useState(false);
  const top = discards.at(-1);
  return (
    <figure {...place('discards')}>
      {top === undefined ? (
        <div className="piece heap" />
      ) : (
        <button className="piece heap" onClick={() => setOpen(true)}>
          <span className="unseen">{t('web.ninjitsu.lookThrough')}</span>
          <span className="face" aria-hidden>
            <SmallCard key={discards.length} face={faceOf(scene, top)} />
          </span>
        </button>
      )}
      <figcaption>{t('web.ninjitsu.discardsSize', { size: discards.length })}</figcaption>
      {isOpen && (
        <Dialog
          title={t('web.ninjitsu.discardsTitle', { size: discards.length })}
          onClose={() => setOpen(false)}
        >
          {grouped(discards.toReversed()).map(([id, copies]) => (
            <CardLine
              key={id}
              face={faceOf(scene, id)}
              note={copies > 1 ? t('web.ninjitsu.copies', { copies }) : undefined}
            />
          ))}
        </Dialog>
      )}
    </figure>
  );
}

/** The deck, the discards, and the card whose effect is being carried out. */
export function Middle({ scene }: { scene: NinjitsuScene }): ReactNode {
  const { deckSize, effects, turnedUp, announcements } = scene.table;
  const effect = effects.at(-1);
  const inPlay = turnedUp ?? announcements?.findLast(({ asked }) => asked.length > 0)?.card ?? effect?.card;
  return (
    <div className="middle" {...place('middle')}>
      <Deck size={deckSize} />
      <Discards scene={scene} />
      {inPlay !== undefined && (
        <figure key={inPlay} className="in-play" {...place(turnedUp ? 'turned-up' : 'effects')}>
          <Piece
            id={`shown:${inPlay}:in-play`}
            className="heap"
            click="select"
            label={t('web.text.headed', {
              head: t('web.ninjitsu.inPlay'),
              text: describe(faceOf(scene, inPlay)),
            })}
          >
            <SmallCard face={faceOf(scene, inPlay)} />
          </Piece>
          <figcaption>{t('web.ninjitsu.inPlay')}</figcaption>
        </figure>
      )}
    </div>
  );
}
