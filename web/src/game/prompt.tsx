import { type ReactNode, use, useRef } from 'react';
import { isConnected } from '../api/connection.js';
import type { GameEvent, GameView, LegalMove } from '../api/types.js';
import { Avatar } from '../art/avatar.js';
import { findKindFor } from '../kinds.js';
import { numeral } from '../platform/numbers.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { TableControls } from '../table/controls.js';
import { nameOf } from '../table/seat.js';
import { usePromptFocus } from './use-prompt-focus.js';

interface PromptProps {
  view: GameView;
  /** The `n` of the decision that can be answered now. */
  decision: number | undefined;
  news: GameEvent | undefined;
  /** A move that the server has yet to answer. */
  pending?: LegalMove;
  /** Given while an earlier moment is on show. */
  onSkip: (() => void) | undefined;
}

/** A seat that is offered as a choice has the face and the score that it has on the table. */
function MoveWords({ move, view }: { move: LegalMove; view: GameView }): ReactNode {
  if (move.type === 'play' && move.seat !== undefined)
    return t('web.ninjitsu.curseFor', { player: nameOf(view, move.seat) });
  if (move.type === 'play') return t(`web.ninjitsu.kind.${move.as}`);
  if (move.type !== 'choose' || move.seat === undefined || !view.table) return move.label;
  const score = findKindFor(view)?.scores(view.table)[move.seat];
  return (
    <>
      <Avatar seat={move.seat} bot={Boolean(view.seats[move.seat]?.bot)} />
      <bdi>{nameOf(view, move.seat)}</bdi>
      {score !== undefined && <span className="tag">{numeral(score)}</span>}
    </>
  );
}

export function Prompt({ view, decision, news, pending, onSkip }: PromptProps): ReactNode {
  const { selected, movesOf, play } = use(TableControls);
  const isOnline = useStore(isConnected);
  const prompt = useRef<HTMLDivElement>(null);
  usePromptFocus(prompt, decision, selected);
  const moves = movesOf(selected);
  const isAsking = decision !== undefined;

  const awaited = view.waitingFor.filter((seat) => seat !== view.you).map((seat) => nameOf(view, seat));
  const waiting = awaited.length > 0 && !onSkip ? t('web.game.waitingFor', { names: awaited }) : '';
  const sending = pending && t('web.game.sendingMove', { move: pending.label, isOnline });
  const question = isAsking && view.prompt?.text;
  const told = news?.text;
  const headline = sending || question || waiting || told;
  const reason = news && findKindFor(view)?.reasonFor?.(news);

  return (
    <div ref={prompt} className={isAsking ? 'prompt asking' : 'prompt'}>
      <p className={moves.length > 0 && selected !== null ? 'unseen' : undefined}>
        {headline !== told && news?.type !== 'TrapTriggered' && <small>{told}</small>}
        <span role="status">
          {/* The same question twice running is two turns, and each is read out. */}
          <strong key={decision}>{headline}</strong>
        </span>
        {headline === told && reason && <small className="reason">{reason}</small>}
      </p>
      <div className="row">
        {moves[0]?.type === 'play' && <span aria-hidden>{t('web.game.playAs')}</span>}
        {moves.map((move) => (
          <button
            key={JSON.stringify(move)}
            className={move.type === 'claim' ? undefined : 'primary'}
            aria-label={move.type === 'play' || move.type === 'choose' ? move.label : undefined}
            onClick={() => play(move)}
          >
            <MoveWords move={move} view={view} />
          </button>
        ))}
        {onSkip && moves.length === 0 && <button onClick={onSkip}>{t('web.game.skip')}</button>}
      </div>
    </div>
  );
}
