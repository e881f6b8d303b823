import type { ReactNode } from 'react';
import type { Card, GameEvent } from '../api/types.js';
import { Announcer } from '../game/announcer.js';
import { t } from '../platform/words.js';
import type { GameKind } from '../table/kind.js';
import { isTold } from '../table/news.js';
import { RulesPanel } from '../table/rules-panel.js';
import { Story } from '../table/story.js';
import { Tabs } from '../ui/tabs.js';

interface LocalPanelProps {
  kind: GameKind;
  cards: readonly Card[];
  past: readonly GameEvent[];
  /** What stands at the beginning of the story. */
  children?: ReactNode;
}

/** The story and the rules beside a local game's table. A screen reader is told the story as it goes. */
export function LocalPanel({ kind, cards, past, children }: LocalPanelProps): ReactNode {
  const story = past.filter((event) => isTold(kind, event));
  const told = (
    <>
      <Story kind={kind} events={story} />
      {children}
    </>
  );
  return (
    <>
      <Tabs
        tabs={[
          { name: t('web.common.story'), content: told },
          { name: t('web.common.rules'), content: <RulesPanel kind={kind} cards={cards} /> },
        ]}
      />
      <Announcer kind={kind} story={story} />
    </>
  );
}
