import { type ReactNode, useEffect, useId, useRef } from 'react';
import { t } from './words.js';

/** A note that holds the game until it has been read. It needs a `key`, so that each is read out. */
export function Coach({ note, onNext }: { note: string; onNext: () => void }): ReactNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <div className="coach">
      <p id={id}>{note}</p>
      <button
        ref={button}
        className="primary"
        aria-describedby={id}
        // The second press of a double one would pass over a note unread.
        onClick={({ detail }) => detail < 2 && onNext()}
      >
        {t('web.guide.next')}
      </button>
    </div>
  );
}
