import type { ReactNode } from 'react';
import { client, hasEnded } from '../api/client.js';
import type { Card, GameEvent, GameView } from '../api/types.js';
import { KeptSoFar } from '../fairness/kept-so-far.js';
import { GameAudit } from '../fairness/report.js';
import { kindOf } from '../kinds.js';
import { t } from '../platform/words.js';
import { PaceChoice } from '../settings/display.js';
import type { Scene } from '../table/kind.js';
import { RulesPanel } from '../table/rules-panel.js';
import { Story } from '../table/story.js';
import { ActionButton } from '../ui/action-button.js';
import { ChatTabs } from './chat.js';
import { GroupChannel } from './group-channel.js';
import type { LiveGame } from './live-game.js';
import { PrivateNotes } from './private-notes.js';
import { Terms } from './terms.js';

interface PanelProps {
  game: LiveGame;
  view: GameView;
  cards: readonly Card[];
}

function More({ game, view, cards }: PanelProps): ReactNode {
  const { Orders } = kindOf(view);
  const isPlaying = view.you !== null && !hasEnded(view) && !view.seats[view.you]?.left;
  return (
    <div className="stack">
      {isPlaying && Orders && <Orders view={view} cards={cards} onView={game.accept} />}
      <h2>{t('web.game.thisGame')}</h2>
      <Terms view={view} cards={cards} />
      <PaceChoice />
      {isPlaying && view.you === 0 && !view.pairing && <GroupChannel of="game" id={view.id} />}
      {isPlaying && (
        <ActionButton
          action={async () => game.accept(await client.resign(view.id))}
          warning={t('web.game.resignWarning')}
        >
          {t('web.game.resign')}
        </ActionButton>
      )}
    </div>
  );
}

interface SidePanelProps {
  game: LiveGame;
  view: GameView;
  scene: Scene;
  story: readonly GameEvent[];
  /** Plays back all since the viewer's last move, if they have made one. */
  onRewind: (() => void) | undefined;
}

export function SidePanel({ game, view, scene, story, onRewind }: SidePanelProps): ReactNode {
  const kind = kindOf(view);
  const { cards } = scene;
  const fairness = hasEnded(view) ? <GameAudit id={view.id} /> : <KeptSoFar view={view} />;
  const rewind = (): void => {
    document.querySelector('.cloth')?.scrollIntoView({ block: 'nearest' });
    onRewind?.();
  };
  const happenings = (
    <div className="stack">
      {onRewind && !hasEnded(view) && (
        <button className="small" onClick={rewind}>
          {t('web.game.playBack')}
        </button>
      )}
      <Story kind={kind} events={story} />
    </div>
  );
  const notes = (
    <div className="stack">
      <PrivateNotes gameId={view.id} />
      {kind.Memory && !hasEnded(view) && <kind.Memory scene={scene} />}
    </div>
  );
  return (
    <ChatTabs
      game={game}
      before={[{ name: t('web.common.story'), content: happenings }]}
      after={[
        ...(view.you === null ? [] : [{ name: t('web.game.notes'), content: notes }]),
        { name: t('web.common.rules'), content: <RulesPanel kind={kind} cards={cards} /> },
        { name: t('web.common.fairness'), content: fairness },
        { name: t('web.game.more'), content: <More game={game} view={view} cards={cards} /> },
      ]}
    />
  );
}
