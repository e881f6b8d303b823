import { type RefObject, useEffect, useRef } from 'react';

function isInSight(piece: Element, bar: Element): boolean {
  const { top, bottom } = piece.getBoundingClientRect();
  const middle = (top + bottom) / 2;
  return middle > 0 && middle < bar.getBoundingClientRect().top;
}

/** Takes the keyboard, and if need be the screen, to whatever is to be pressed next. */
export function usePromptFocus(
  prompt: RefObject<HTMLElement | null>,
  decision: number | undefined,
  selected: string | null,
): void {
  useEffect(() => {
    if (selected !== null)
      prompt.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }, [prompt, selected]);

  const onArrival = useRef(decision);
  useEffect(() => {
    const [bar, cloth] = [prompt.current?.closest('.bar'), prompt.current?.closest('.cloth')];
    const { activeElement, body } = document;
    const isElsewhere = activeElement !== body && !activeElement?.matches('.piece');
    const isNew = decision !== undefined && decision !== onArrival.current;
    if (decision === undefined) onArrival.current = undefined;
    if (!bar || !cloth || !isNew || isElsewhere) return;
    const pieces = [...cloth.querySelectorAll<HTMLElement>('.playable')];
    const next =
      pieces.find((piece) => isInSight(piece, bar)) ??
      pieces[0] ??
      bar.querySelector<HTMLElement>('.primary');
    next?.focus({ preventScroll: true });
    if (next && pieces.includes(next) && !isInSight(next, bar)) next.scrollIntoView({ block: 'nearest' });
  }, [prompt, decision]);
}
