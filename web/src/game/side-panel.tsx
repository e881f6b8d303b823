import type { ReactNode } from 'react';
import { client, hasEnded } from '../api/client.js';
import type { Card, GameEvent, GameView } from '../api/types.js';
import { KeptSoFar } from '../fairness/kept-so-far.js';
import { GameAudit } from '../fairness/report.js';
import { kindOf } from '../kinds.js';
import { t } from '../platform/words.js';
import { PaceChoice } from '../settings/display.js';
import { RulesPanel } from '../table/rules-panel.js';
import { Story } from '../table/story.js';
import { ActionButton } from '../ui/action-button.js';
import { Tabs } from '../ui/tabs.js';
import { useChatTab } from './chat.js';
import { GroupChannel } from './group-channel.js';
import type { LiveGame } from './live-game.js';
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
      {isPlaying && Orders && <Orders view={view} onView={game.accept} />}
      <h2>{t('web.game.thisGame')}</h2>
      <Terms view={view} cards={cards} />
      <PaceChoice />
      {isPlaying && view.you === 0 && <GroupChannel gameId={view.id} />}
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

export function SidePanel({ story, ...props }: PanelProps & { story: readonly GameEvent[] }): ReactNode {
  const { game, view, cards } = props;
  const chat = useChatTab(game);
  const fairness = hasEnded(view) ? <GameAudit id={view.id} /> : <KeptSoFar view={view} />;
  return (
    <Tabs
      tabs={[
        { name: t('web.common.story'), content: <Story events={story} /> },
        ...(view.you === null ? [] : [chat]),
        { name: t('web.common.rules'), content: <RulesPanel kind={kindOf(view)} cards={cards} /> },
        { name: t('web.common.fairness'), content: fairness },
        { name: t('web.game.more'), content: <More {...props} /> },
      ]}
    />
  );
}
