import { type ReactNode, useEffect, useState } from 'react';
import { asError } from '../api/use-action.js';
import { numeral } from '../platform/numbers.js';
import { Failure } from '../ui/failure.js';
import { Choice } from '../ui/fields.js';
import type { DeckJobs, Mix } from '../worker/deck-jobs.js';
import { RulesWorker } from '../worker/rules-worker.js';
import { Report } from './report.js';
import { t } from './words.js';

const SIZES = [200, 1000, 5000];

interface Run {
  readonly mix: Mix;
  readonly games: number;
  readonly played?: number;
  readonly report?: DeckJobs['simulate']['output'];
  readonly error?: Error;
}

export function Simulator({ mix }: { mix: Mix | null }): ReactNode {
  const [worker] = useState(() => new RulesWorker());
  const [games, setGames] = useState(1000);
  const [run, setRun] = useState<Run>();
  useEffect(() => () => worker.stop(), [worker]);
  const start = (mix: Mix): void => {
    setRun({ mix, games, played: 0 });
    worker
      .run('simulate', { ...mix, games }, (played) => setRun({ mix, games, played }))
      .then(
        (report) => setRun({ mix, games, report }),
        (thrown: unknown) => setRun({ mix, games, error: asError(thrown) }),
      );
  };
  const stop = (): void => {
    worker.stop();
    setRun(undefined);
  };
  const isRunning = run?.played !== undefined;
  return (
    <>
      <Choice
        label={t('web.workshop.games')}
        options={SIZES.map((size) => [size, numeral(size)] as const)}
        value={games}
        onChange={setGames}
      />
      <div className="row">
        <button
          className="primary"
          disabled={!mix && !isRunning}
          onClick={isRunning ? stop : () => mix && start(mix)}
        >
          {isRunning ? t('web.workshop.stop') : t('web.workshop.simulate')}
        </button>
        {isRunning && <progress aria-label={t('web.workshop.progress')} max={run.games} value={run.played} />}
      </div>
      <Failure error={run?.error} />
      {run?.report && JSON.stringify(run.mix) !== JSON.stringify(mix) && (
        <p className="notice">{t('web.workshop.outdated')}</p>
      )}
      {run?.report && <Report report={run.report} own={run.mix.deck.cards.map(({ id }) => id)} />}
    </>
  );
}
