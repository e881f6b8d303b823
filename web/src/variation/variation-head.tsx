import { type ReactNode, useEffect, useRef } from 'react';
import { t } from '../platform/words.js';
import { useTitle } from '../ui/use-title.js';

interface HeadProps {
  game: string;
  progress?: string | null;
  onLeave: () => void;
  children?: ReactNode;
}

/** It marks the table as no real game, and holds the way back to that. */
export function VariationHead({ game, progress, onLeave, children }: HeadProps): ReactNode {
  const title = t('web.variation.title', { game });
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className="variation-head">
      <h1 ref={heading} tabIndex={-1}>
        {title} <small>{progress}</small>
      </h1>
      <p role="note">{t('web.variation.about')}</p>
      <div className="row">
        <button className="small" onClick={onLeave}>
          {t('web.variation.leave')}
        </button>
        {children}
      </div>
    </div>
  );
}
