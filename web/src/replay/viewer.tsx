import './replay.css';
import { type ReactNode, useMemo } from 'react';
import type { Replay, Schemas } from '../api/types.js';
import { type Fetched, ONCE, useFetched } from '../api/use-fetched.js';
import { lastCommand } from '../game/last-turn.js';
import { kindOf } from '../kinds.js';
import { isolated, t } from '../platform/words.js';
import { ArrangedBanner } from '../table/arranged.js';
import { Cloth } from '../table/cloth.js';
import { useControls } from '../table/controls.js';
import type { Scene } from '../table/kind.js';
import { RulesPanel } from '../table/rules-panel.js';
import { Story } from '../table/story.js';
import { CopyField } from '../ui/copy-field.js';
import { Failure } from '../ui/failure.js';
import { Select } from '../ui/fields.js';
import { Tabs } from '../ui/tabs.js';
import { useTitle } from '../ui/use-title.js';
import { Analysis, Remark } from './analysis.js';
import { type PageLoader, wholeReplay } from './pages.js';
import { Transport } from './transport.js';
import { useMoment } from './use-moment.js';

interface ViewerProps {
  /** Tells this game or file from others in the cache. */
  source: string;
  /** With all cards shown. */
  replay: Replay;
  load: PageLoader;
  review?: Fetched<Schemas['Review']>;
  fairness: ReactNode;
  isLinkable?: boolean;
  children: ReactNode;
}

function sceneAt({ frames, seats, you, cards, result, version }: Replay, seq: number): Scene | null {
  const frame = frames[seq - 1];
  if (!frame?.table) return null;
  return {
    table: frame.table,
    seats: seats.map((occupant, seat) => ({ ...occupant, left: frame.left.includes(seat) })),
    you,
    waitingFor: frame.waitingFor,
    winners: (seq === version && result?.winners) || [],
    cards,
    recent: lastCommand(frames.slice(0, seq).map(({ event }) => event)),
  };
}

export function Viewer({
  source,
  replay,
  load,
  review,
  fairness,
  isLinkable = false,
  children,
}: ViewerProps): ReactNode {
  const kind = kindOf(replay);
  const stops = useMemo(() => {
    const dealt = replay.frames.findLast(({ event }) => event.type === 'CardsDealt')?.seq ?? replay.version;
    return replay.frames
      .filter(({ seq, event }) => seq >= dealt && !kind.minor.includes(event.type))
      .map(({ seq }) => seq);
  }, [replay, kind]);
  const seatEyes = replay.seats.map(
    ({ name }, seat) => [String(seat), isolated(name ?? t('web.table.seat', { seat }))] as const,
  );
  const allEyes = [
    ['all', t('web.replay.allCards')] as const,
    ...seatEyes,
    ['spectator', t('web.replay.spectator')] as const,
  ];
  const moment = useMoment(
    stops,
    allEyes.map(([eyes]) => eyes),
    isLinkable,
  );
  const { seq, eyes } = moment;
  const through = useFetched(
    eyes === 'all' ? null : ['replay', source, eyes],
    () => wholeReplay(load, eyes),
    ONCE,
  );
  const shown = eyes === 'all' ? replay : through.data;
  const scene = shown && sceneAt(shown, seq);
  const controls = useControls(kind, []);
  const title = t('web.replay.title', { game: kind.name });
  useTitle(title);

  const past = shown?.frames.slice(0, seq).map(({ event }) => event) ?? [];
  const caption = past.at(-1)?.text ?? t('web.common.loading');
  return (
    <div className="table-page">
      <div className="stack">
        <div className="viewer-head">
          <h1>
            {title} <small>{scene && kind.progress(scene.table)}</small>
          </h1>
          <Select label={t('web.replay.seenBy')} options={allEyes} value={eyes} onChange={moment.setEyes} />
        </div>
        {replay.arranged && <ArrangedBanner />}
        <Failure error={through.error} />
        {stops.length > 1 && <Transport moment={moment} stops={stops} />}
        {scene ? (
          <Cloth kind={kind} scene={scene} controls={controls}>
            <p className="caption" role="status">
              {caption}
            </p>
            <Remark review={review?.data} seq={seq} seats={replay.seats} />
          </Cloth>
        ) : (
          <p className="cloth bare">{caption}</p>
        )}
        {stops.length > 1 && (
          <Analysis kind={kind} replay={replay} review={review} stops={stops} moment={moment} />
        )}
        <div className="panel stack">
          {isLinkable && <CopyField label={t('web.replay.link')} value={moment.link} />}
          <div className="row">{children}</div>
        </div>
      </div>
      <Tabs
        tabs={[
          {
            name: t('web.common.story'),
            content: (
              <Story events={past.filter(({ type }) => !kind.minor.includes(type))} onSeek={moment.seek} />
            ),
          },
          { name: t('web.common.rules'), content: <RulesPanel kind={kind} cards={replay.cards} /> },
          { name: t('web.common.fairness'), content: fairness },
        ]}
      />
    </div>
  );
}
