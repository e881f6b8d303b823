import { type RefObject, useLayoutEffect, useRef } from 'react';
import { prefersStillness } from '../platform/preferences.js';

interface Spot {
  readonly zone: string | undefined;
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

const FLIGHT = { duration: 520, easing: 'cubic-bezier(.3, .7, .2, 1)' };

/** Marks a card, so that it is seen to fly when it turns up in another zone. */
export function flight(card: string | number, zone: string): Record<string, string> {
  return { 'data-flight': String(card), 'data-zone': zone };
}

function spotOf(element: HTMLElement, table: DOMRect): Spot {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { zone: element.dataset.zone, x: x + width / 2 - table.x, y: y + height / 2 - table.y, width };
}

function fly(element: HTMLElement, from: Spot, to: Spot): void {
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  element.animate({ transform: [start, 'none'], zIndex: [5, 5] }, FLIGHT);
}

export function useFlights(table: RefObject<HTMLElement | null>, moment: unknown): void {
  const before = useRef(new Map<string | undefined, Spot>());
  useLayoutEffect(() => {
    if (!table.current || prefersStillness()) return;
    const frame = table.current.getBoundingClientRect();
    const cards = [...table.current.querySelectorAll<HTMLElement>('[data-flight]')];
    const now = new Map(cards.map((card) => [card.dataset.flight, spotOf(card, frame)]));
    for (const card of cards) {
      const [from, to] = [before.current.get(card.dataset.flight), now.get(card.dataset.flight)];
      if (from && to && from.zone !== to.zone) fly(card, from, to);
    }
    before.current = now;
  }, [table, moment]);
}
