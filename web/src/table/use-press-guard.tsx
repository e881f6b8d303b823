import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';

/** The longest that systems take two presses for one double press, by default. */
const DOUBLE_PRESS_MS = 500;

/** Null for a press by the keyboard. */
type Spot = { readonly left: number; readonly top: number } | null;

export interface PressGuard {
  /** For the element around all that can be pressed. */
  readonly listeners: {
    onClickCapture: (event: MouseEvent) => void;
    onKeyDownCapture: (event: KeyboardEvent) => void;
  };
  /** The press that is being handled has made a move. */
  readonly afterMove: () => void;
  /** It has selected a piece, which can bring the bar's buttons under the finger. */
  readonly afterSelecting: () => void;
  readonly shield: ReactNode;
}

/**
 * A press can put the next question where the finger or the focus is. So the same spot, or the same key, is
 * dead until a moment after the answer has come. Any other press is meant, and goes through at once.
 */
export function usePressGuard(isBusy: boolean): PressGuard {
  const last = useRef<{ spot: Spot; confirms: boolean }>({ spot: null, confirms: false });
  const [guarded, setGuarded] = useState<{ spot: Spot }>();
  useEffect(() => {
    if (!guarded || isBusy) return undefined;
    const timer = setTimeout(() => setGuarded(undefined), DOUBLE_PRESS_MS);
    return () => clearTimeout(timer);
  }, [guarded, isBusy]);

  const onClickCapture = ({ detail, clientX, clientY, target }: MouseEvent): void => {
    last.current = {
      spot: detail > 0 ? { left: clientX, top: clientY } : null,
      confirms: target instanceof Element && target.closest('[data-confirms]') !== null,
    };
  };
  const onKeyDownCapture = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') setGuarded(undefined);
    else if (event.repeat || guarded?.spot === null) event.preventDefault();
  };
  return {
    listeners: { onClickCapture, onKeyDownCapture },
    afterMove: () => setGuarded({ spot: last.current.spot }),
    afterSelecting: () => {
      const { spot, confirms } = last.current;
      if (spot && !confirms) setGuarded({ spot });
    },
    shield:
      guarded?.spot &&
      createPortal(
        // Without this, the press would take the focus away from the next question.
        <div className="shield" style={guarded.spot} onMouseDown={(event) => event.preventDefault()} />,
        document.body,
      ),
  };
}
