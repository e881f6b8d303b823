import './guide.css';
import { type ReactNode, useState } from 'react';
import { session } from '../api/session.js';
import { useLocalGame } from '../local/use-local-game.js';
import { useStore } from '../platform/store.js';
import type { GameKind } from '../table/kind.js';
import { Loading } from '../ui/failure.js';
import { Retry } from '../ui/retry.js';
import { Sheet } from '../ui/sheet.js';
import { useTitle } from '../ui/use-title.js';
import { GuidedTable } from './guided-table.js';
import type { Lesson } from './lesson.js';
import { ninjanLesson } from './ninjan-lesson.js';
import { ninjitsuLesson } from './ninjitsu-lesson.js';
import { t } from './words.js';

const LESSONS: Record<GameKind['id'], Lesson> = { ninjan: ninjanLesson, ninjitsu: ninjitsuLesson };

function GuidedGame({ kind, onAgain }: { kind: GameKind; onAgain: () => void }): ReactNode {
  const lesson = LESSONS[kind.id];
  const names = [useStore(session)?.name ?? t('web.guide.pupil'), t('web.guide.teacher')];
  const game = useLocalGame({ terms: lesson.terms, replies: lesson.replies, names }, 0);
  const stretch = game.stretches.at(-1);
  const title = t('web.guide.title', { game: kind.name });
  useTitle(title);
  if (stretch)
    return <GuidedTable kind={kind} lesson={lesson} game={game} stretch={stretch} onAgain={onAgain} />;
  if (!game.error) return <Loading />;
  return (
    <Sheet title={title}>
      <Retry error={game.error} onRetry={game.retry} />
    </Sheet>
  );
}

export default function GuidePage({ kind }: { kind: GameKind }): ReactNode {
  const [attempt, setAttempt] = useState(0);
  return <GuidedGame key={attempt} kind={kind} onAgain={() => setAttempt(attempt + 1)} />;
}
