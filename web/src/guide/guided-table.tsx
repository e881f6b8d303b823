import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import { hasEnded } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { Prompt } from '../game/prompt.js';
import { KINDS } from '../kinds.js';
import { frameScene } from '../local/frame-scene.js';
import { LocalPanel } from '../local/local-panel.js';
import { LocalResult } from '../local/local-result.js';
import { eventsUpTo, presentOf } from '../local/present.js';
import { showTable } from '../local/show-table.js';
import type { LocalGame } from '../local/use-local-game.js';
import { useUnfolding } from '../local/use-unfolding.js';
import { Cloth } from '../table/cloth.js';
import { useControls } from '../table/controls.js';
import type { GameKind } from '../table/kind.js';
import { isNews } from '../table/news.js';
import { Retry } from '../ui/retry.js';
import type { Stretch } from '../worker/jobs.js';
import { Coach } from './coach.js';
import { isMove, type Lesson } from './lesson.js';
import { t } from './words.js';

interface GuidedTableProps {
  kind: GameKind;
  lesson: Lesson;
  game: LocalGame;
  stretch: Stretch;
  onAgain: () => void;
}

function WhatNext({ kind, onAgain }: Pick<GuidedTableProps, 'kind' | 'onAgain'>): ReactNode {
  return (
    <div className="row">
      <Link href="/" className="button primary">
        {t('web.guide.playForReal')}
      </Link>
      {KINDS.filter((other) => other !== kind).map(({ id, name }) => (
        <Link key={id} href={`/learn/${id}`} className="button">
          {t('web.guide.title', { game: name })}
        </Link>
      ))}
      <button onClick={onAgain}>{t('web.guide.again')}</button>
    </div>
  );
}

export function GuidedTable({ kind, lesson, game, stretch, onAgain }: GuidedTableProps): ReactNode {
  const { view, replay } = stretch;
  const events = eventsUpTo(view.version, game.stretches);
  const notesOn = ({ seq }: Schemas['Frame']): string[] =>
    lesson.notes.filter(({ on }) => events.find(on)?.seq === seq).map(({ text }) => text);
  const { beat, next, skip } = useUnfolding(kind, stretch, notesOn);
  const sight = beat?.frame ?? presentOf(stretch);
  const past = events.filter(({ seq }) => seq <= sight.seq);
  const step = lesson.steps[game.stretches.length - 1];
  // While a lesson leads, its notes tell what has happened, and an alarm that stayed would hide a phone's table.
  const lasting = step ? [] : eventsUpTo(sight.seq, [stretch]);
  const scene = frameScene(replay, sight, past, beat ? [beat.frame.event] : lasting);

  const offered = view.legalMoves.filter((legal) => !step || isMove(step.move, legal));
  const moves = beat || game.isThinking ? [] : offered;
  const controls = useControls(kind, moves, game.play);
  const [decision, note] = [moves[0]?.n, beat?.note];
  const { selected } = controls;

  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (page.current && (decision !== undefined || note)) showTable(page.current, '.playable');
    if (decision !== undefined)
      page.current?.querySelector<HTMLElement>('.playable')?.focus({ preventScroll: true });
  }, [decision, note]);
  // A card that is read out of curiosity makes the bar taller, which could hide the one that is asked for.
  const isAstray = step !== undefined && selected !== null && controls.movesOf(selected).length === 0;
  useEffect(() => {
    if (page.current && isAstray) showTable(page.current, '.playable');
  }, [isAstray, selected]);

  const readOn = (): void => {
    controls.select(null);
    next();
  };
  const isOver = hasEnded(view) && !beat;
  const prompt = step ? { text: step.text, card: null } : view.prompt;
  return (
    <div ref={page} className="table-page guide" data-led={step !== undefined}>
      <div className="stack">
        <h1>
          {t('web.guide.title', { game: kind.name })} <small>{scene && kind.progress(scene.table)}</small>
        </h1>
        {isOver && (
          <LocalResult view={view}>
            <p>{past.at(-1)?.text}</p>
            <p>{lesson.farewell}</p>
            <WhatNext kind={kind} onAgain={onAgain} />
          </LocalResult>
        )}
        {scene && (
          <Cloth kind={kind} scene={scene} controls={{ ...controls, isBusy: game.isThinking }}>
            {note && <Coach key={note} note={note} onNext={readOn} />}
            {!note && !isOver && (
              <Prompt
                view={{ ...view, prompt, waitingFor: [] }}
                decision={decision}
                news={step && !beat ? undefined : past.findLast((event) => isNews(kind, event))}
                onSkip={beat && skip}
              />
            )}
            <Retry error={game.error} onRetry={game.retry} />
          </Cloth>
        )}
      </div>
      <LocalPanel kind={kind} cards={replay.cards} past={past} />
    </div>
  );
}
