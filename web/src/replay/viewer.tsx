import './replay.css';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Replay } from '../api/types.js';
import { type Fetched, ONCE, useFetched } from '../api/use-fetched.js';
import { kindOf } from '../kinds.js';
import { showTable } from '../local/show-table.js';
import { isolated, t } from '../platform/words.js';
import { ArrangedBanner } from '../table/arranged.js';
import { isTold } from '../table/news.js';
import { RulesPanel } from '../table/rules-panel.js';
import { nameOf } from '../table/seat.js';
import { Story } from '../table/story.js';
import { Select } from '../ui/fields.js';
import { Retry } from '../ui/retry.js';
import { Tabs } from '../ui/tabs.js';
import { useTitle } from '../ui/use-title.js';
import { type Branching, branchingAt } from '../variation/branching.js';
import { Variation } from '../variation/variation.js';
import { type Review, seenReview } from './advice.js';
import { Analysis } from './analysis.js';
import { MomentLink } from './moment-link.js';
import { type Eyes, type PageLoader, wholeReplay } from './pages.js';
import { ReplayTable } from './replay-table.js';
import { stopsOf } from './stops.js';
import { Transport } from './transport.js';
import { type Moment, useMoment } from './use-moment.js';

/** A game on the server, or a file. */
export interface Source {
  /** Tells it from others in the cache. */
  readonly key: string;
  readonly isLinkable: boolean;
  readonly load: PageLoader;
  readonly review: () => Promise<Review>;
  readonly record: () => Promise<Blob>;
}

interface ViewerProps {
  source: Source;
  /** With all cards shown. */
  replay: Replay;
  verdict: ReactNode;
  fairness: ReactNode;
  children: ReactNode;
}

interface WatchingProps extends ViewerProps {
  review: Fetched<Review>;
  stops: readonly number[];
  moment: Moment;
  /** The viewer has just left a variation. */
  isBack: boolean;
  onTry: (branching: Branching) => void;
}

function eyesOf(replay: Replay): (readonly [Eyes, string])[] {
  return [
    ['all', t('web.replay.allCards')],
    ...replay.seats.map((_occupant, seat) => [String(seat), isolated(nameOf(replay, seat))] as const),
    ['spectator', t('web.replay.spectator')],
  ];
}

/** Whatever could name a card is drawn from `shown` and `seen`, which hold only what the chosen eyes knew. */
function Watching(props: WatchingProps): ReactNode {
  const { source, replay, review, stops, moment, verdict, fairness, isBack, onTry, children } = props;
  const { seq, eyes } = moment;
  const kind = kindOf(replay);
  const title = t('web.replay.title', { game: kind.name });
  useTitle(title);
  const through = useFetched(
    eyes === 'all' ? null : ['replay', source.key, eyes],
    () => wholeReplay(source.load, eyes),
    ONCE,
  );
  const shown = [replay, through.data].find((each) => each?.as === eyes);
  const hasReview = replay.result !== null && eyes !== 'spectator';
  const seen = shown && hasReview && review.data ? seenReview(review.data, shown) : undefined;
  const table = shown?.frames[seq - 1]?.table;
  const past = shown?.frames.slice(0, seq).map(({ event }) => event) ?? [];
  const branching = shown && branchingAt(shown, seq);
  const tryAnother = (): void => branching && onTry(branching);

  const page = useRef<HTMLDivElement>(null);
  const [timesLed, setTimesLed] = useState(0);
  const show = (to: number): void => {
    moment.seek(to);
    setTimesLed(timesLed + 1);
  };
  useEffect(() => {
    if (timesLed === 0 || !page.current) return;
    page.current.querySelector<HTMLElement>('.narration')?.focus({ preventScroll: true });
    showTable(
      page.current,
      '.piece:has(.piece-marks)',
      page.current.querySelector('.transport')?.clientHeight,
    );
  }, [timesLed]);

  return (
    <div ref={page} className="table-page">
      <div className="stack">
        <div className="viewer-head">
          <h1>
            {title} <small>{table && kind.progress(table)}</small>
          </h1>
          <Select
            label={t('web.replay.seenBy')}
            options={eyesOf(replay)}
            value={eyes}
            onChange={moment.setEyes}
          />
        </div>
        <div className="viewer-head">
          {verdict}
          {branching && (
            <button className="small" autoFocus={isBack} onClick={tryAnother}>
              {t('web.variation.try')}
            </button>
          )}
        </div>
        {replay.arranged && <ArrangedBanner />}
        {!shown && <Retry error={through.error} onRetry={() => through.mutate()} />}
        {stops.length > 1 && <Transport moment={moment} stops={stops} />}
        {shown ? (
          <ReplayTable key={eyes} kind={kind} replay={shown} review={seen} seq={seq} onTry={tryAnother} />
        ) : (
          <p className="cloth bare">{!through.error && t('web.common.loading')}</p>
        )}
        {shown && stops.length > 1 && (
          <Analysis
            kind={kind}
            replay={shown}
            review={seen}
            reviewing={hasReview ? review : undefined}
            stops={stops}
            moment={moment}
            onShow={show}
          />
        )}
        <div className="panel stack">
          {source.isLinkable && <MomentLink replay={replay} link={moment.link} />}
          <div className="row">{children}</div>
        </div>
      </div>
      <Tabs
        tabs={[
          {
            name: t('web.common.story'),
            content: <Story kind={kind} events={past.filter((event) => isTold(kind, event))} onSeek={show} />,
          },
          { name: t('web.common.rules'), content: <RulesPanel kind={kind} cards={replay.cards} /> },
          { name: t('web.common.fairness'), content: fairness },
        ]}
      />
    </div>
  );
}

/** A replay, or the variation that has been begun from it. The moment waits meanwhile. */
export function Viewer(props: ViewerProps): ReactNode {
  const { source, replay } = props;
  const stops = useMemo(() => stopsOf(replay, kindOf(replay)), [replay]);
  const allEyes = eyesOf(replay).map(([eyes]) => eyes);
  const moment = useMoment(stops, allEyes, source.isLinkable);
  const [variation, setVariation] = useState<Branching | 'left'>();
  const branching = variation === 'left' ? undefined : variation;
  const review = useFetched(replay.result ? ['review', source.key] : null, source.review, ONCE);
  const record = useFetched(branching ? ['record', source.key] : null, source.record, ONCE);

  if (branching)
    return (
      <Variation replay={replay} record={record} branching={branching} onLeave={() => setVariation('left')} />
    );
  const onTry = (chosen: Branching): void => {
    moment.seek(moment.seq);
    setVariation(chosen);
  };
  return (
    <Watching
      {...props}
      review={review}
      stops={stops}
      moment={moment}
      isBack={variation === 'left'}
      onTry={onTry}
    />
  );
}
