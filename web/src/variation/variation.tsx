import './variation.css';
import { type ReactNode, useState } from 'react';
import type { Replay } from '../api/types.js';
import type { Fetched } from '../api/use-fetched.js';
import { kindOf } from '../kinds.js';
import { useLocalGame } from '../local/use-local-game.js';
import { isolated, t } from '../platform/words.js';
import { nameOf } from '../table/seat.js';
import { Loading } from '../ui/failure.js';
import { Select } from '../ui/fields.js';
import { Retry } from '../ui/retry.js';
import type { Fork } from '../worker/jobs.js';
import type { Branching } from './branching.js';
import { VariationHead } from './variation-head.js';
import { LocalTable } from '../local/local-table.js';

interface VariationProps {
  /** The real game. */
  replay: Replay;
  record: Fetched<Blob>;
  branching: Branching;
  onLeave: () => void;
}

interface NotYetProps extends Pick<VariationProps, 'replay' | 'onLeave'> {
  error: Error | undefined;
  onRetry: () => unknown;
}

function NotYet({ replay, onLeave, error, onRetry }: NotYetProps): ReactNode {
  return (
    <div className="stack">
      <VariationHead game={kindOf(replay).name} onLeave={onLeave} />
      {error ? <Retry error={error} onRetry={onRetry} /> : <Loading />}
    </div>
  );
}

interface SeatedProps extends Pick<VariationProps, 'replay' | 'onLeave'> {
  fork: Fork;
  seat: number;
  seatChoice: ReactNode;
}

function Seated({ replay, fork, seat, seatChoice, onLeave }: SeatedProps): ReactNode {
  const kind = kindOf(replay);
  const game = useLocalGame(fork, seat);
  const stretch = game.stretches.at(-1);
  if (!stretch) return <NotYet replay={replay} onLeave={onLeave} error={game.error} onRetry={game.retry} />;
  const head = (progress: string | null): ReactNode => (
    <VariationHead game={kind.name} progress={progress} onLeave={onLeave}>
      {game.stretches.length > 1 ? (
        <button className="small" onClick={game.takeBack}>
          {t('web.variation.takeBack')}
        </button>
      ) : (
        seatChoice
      )}
    </VariationHead>
  );
  const realEnding = replay.frames.at(-1)?.text ?? '';
  return <LocalTable kind={kind} game={game} stretch={stretch} realEnding={realEnding} head={head} />;
}

/** A game that is played on from one of its positions, against the strong bot. It sends and stores nothing. */
export function Variation({ replay, record, branching: { seq, seats }, onLeave }: VariationProps): ReactNode {
  const [seat, setSeat] = useState(seats[0]);
  if (!record.data)
    return <NotYet replay={replay} onLeave={onLeave} error={record.error} onRetry={() => record.mutate()} />;
  const seatChoice = seats.length > 1 && (
    <Select
      label={t('web.variation.seat')}
      options={seats.map((each) => [String(each), isolated(nameOf(replay, each))] as const)}
      value={String(seat)}
      onChange={(chosen) => setSeat(Number(chosen))}
    />
  );
  const fork = { file: record.data, seq };
  return (
    <Seated key={seat} replay={replay} fork={fork} seat={seat} seatChoice={seatChoice} onLeave={onLeave} />
  );
}
