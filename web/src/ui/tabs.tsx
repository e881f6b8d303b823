import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { direction } from '../platform/language.js';
import { numeral } from '../platform/numbers.js';

export interface Tab {
  readonly name: string;
  /** How many new things wait behind it. */
  readonly news?: number;
  readonly content: ReactNode;
}

const RIGHTWARDS = direction === 'rtl' ? -1 : 1;
const STEPS: Partial<Record<string, number>> = { ArrowLeft: -RIGHTWARDS, ArrowRight: RIGHTWARDS };

interface TabsProps {
  tabs: readonly Tab[];
  /** The name of the chosen tab and a way to change it, where something else can open a tab too. */
  choice?: readonly [string | undefined, (name: string | undefined) => void];
}

export function Tabs({ tabs, choice }: TabsProps): ReactNode {
  const id = useId();
  const ownChoice = useState<string>();
  const [chosen, choose] = choice ?? ownChoice;
  const index = Math.max(
    0,
    tabs.findIndex(({ name }) => name === chosen),
  );

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = (index + step + tabs.length) % tabs.length;
    choose(tabs[next]?.name);
    event.currentTarget.querySelectorAll('button')[next]?.focus();
  };

  return (
    <div className="tabs panel">
      <div role="tablist" onKeyDown={onKeyDown}>
        {tabs.map(({ name, news = 0 }, place) => (
          <button
            key={name}
            id={`${id}-${place}`}
            role="tab"
            aria-selected={place === index}
            aria-controls={id}
            tabIndex={place === index ? 0 : -1}
            onClick={() => choose(name)}
          >
            {name}
            {news > 0 && <span className="count">{numeral(news)}</span>}
          </button>
        ))}
      </div>
      <div key={index} id={id} role="tabpanel" aria-labelledby={`${id}-${index}`} tabIndex={0}>
        {tabs[index]?.content}
      </div>
    </div>
  );
}
