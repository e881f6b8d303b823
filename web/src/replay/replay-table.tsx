import type { ReactNode } from 'react';
import type { Replay } from '../api/types.js';
import { lastCommand } from '../game/last-turn.js';
import { frameScene } from '../local/frame-scene.js';
import { t } from '../platform/words.js';
import { Cloth } from '../table/cloth.js';
import { useControls } from '../table/controls.js';
import type { GameKind } from '../table/kind.js';
import { PieceMarks } from '../table/piece-mark.js';
import { costlyMoves, criticism, marksOf, movesCompared, positionBefore, type Review } from './advice.js';

interface ReplayTableProps {
  kind: GameKind;
  /** Both through the chosen eyes. */
  replay: Replay;
  review: Review | undefined;
  seq: number;
  onTry: () => void;
}

/** One moment of a replay. It needs a `key` for each pair of eyes, so that no card stays selected. */
export function ReplayTable({ kind, replay, review, seq, onTry }: ReplayTableProps): ReactNode {
  const frame = replay.frames[seq - 1];
  const past = replay.frames.slice(0, seq).map(({ event }) => event);
  const recent = lastCommand(past);
  const costly = costlyMoves(review);
  const coming = costly.find((decision) => positionBefore(decision) === seq);
  const made = costly.find((decision) => decision.seq === recent[0]?.seq);
  const controls = useControls(kind, coming ? movesCompared(coming) : [], onTry);
  const scene = frame && frameScene(replay, frame, past, recent);
  if (!scene) return <p className="cloth bare">{frame?.text}</p>;

  const remarked = [coming, made].filter((decision) => decision !== undefined);
  return (
    <PieceMarks value={coming ? marksOf(coming, kind) : []}>
      {/* Only the hand of the seat that is looked from is laid out, with room for marks. */}
      <Cloth kind={kind} scene={coming ? { ...scene, you: coming.seat } : scene} controls={controls}>
        <div className="narration" role="status" tabIndex={0}>
          {remarked.map((decision) => (
            <p key={decision.seq} className="remark">
              {t('web.replay.advice', {
                isComing: decision === coming,
                criticism: criticism(decision, replay),
              })}
            </p>
          ))}
          <p className="caption">{frame.text}</p>
          {frame.event.type === 'ChoiceAsked' &&
            frame.prompts.map(({ seat, text }) => <small key={seat}>{text}</small>)}
        </div>
      </Cloth>
    </PieceMarks>
  );
}
