import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Schemas } from '../api/types.js';
import { prefersStillness } from '../platform/preferences.js';
import type { Scene } from './kind.js';

interface Spot {
  readonly zone: string | undefined;
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

const FLIGHT = { duration: 520, easing: 'cubic-bezier(.3, .7, .2, 1)', fill: 'backwards' } as const;
const STAGGER_MS = 70;
/** Of more, as in a shuffle or a skip to the present, only the last are shown. */
const MAX_FLIGHTS = 8;

/** Marks a card that keeps its name, so that it is seen to fly when it turns up in another zone. */
export function flight(card: string | number, zone: string): Record<string, string> {
  return { 'data-flight': String(card), 'data-zone': zone };
}

/** Marks where a zone of the events' `movements` is. Of two marks for one zone, the later counts. */
export function place(zone: string): Record<string, string> {
  return { 'data-place': zone };
}

function spotOf(element: HTMLElement, table: DOMRect): Spot {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { zone: element.dataset.zone, x: x + width / 2 - table.x, y: y + height / 2 - table.y, width };
}

function fly(element: HTMLElement, from: Spot, to: Spot, delay = 0): Animation {
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  return element.animate({ transform: [start, 'none'], zIndex: [5, 5] }, { ...FLIGHT, delay });
}

/** For a card that is not drawn where it lands, as in another seat's hand: a card's back makes the trip. */
function flyGhost(table: HTMLElement, from: Spot, to: Spot, delay: number): void {
  const ghost = table.querySelector('.ghost[hidden]')?.cloneNode(true);
  if (!(ghost instanceof HTMLElement)) return;
  ghost.hidden = false;
  Object.assign(ghost.style, { left: `${to.x}px`, top: `${to.y}px` });
  table.append(ghost);
  const trip = fly(ghost, { ...from, width: 1 }, { ...to, width: 1 }, delay);
  trip.onfinish = trip.oncancel = () => ghost.remove();
}

/** Flies the cards that were not drawn where they came from. */
function flyBetweenZones(table: HTMLElement, movements: readonly Schemas['CardMovement'][]): void {
  const frame = table.getBoundingClientRect();
  const marks = [...table.querySelectorAll<HTMLElement>('[data-place]')].filter(
    ({ offsetWidth }) => offsetWidth > 0,
  );
  const zones = new Map(marks.map((mark) => [mark.dataset.place, mark]));
  movements.slice(-MAX_FLIGHTS).forEach(({ from, to, card, slot }, index) => {
    const [source, target] = [from, to].map((zone) => zones.get(zone) ?? zones.get('middle'));
    if (!source || !target || source === target) return;
    const landed = [...target.querySelectorAll<HTMLElement>('[data-flight], [data-card]')].find(
      ({ dataset }) => (dataset.flight ? dataset.flight === String(slot ?? card) : dataset.card === card),
    );
    const [start, end, delay] = [spotOf(source, frame), spotOf(landed ?? target, frame), index * STAGGER_MS];
    if (landed) fly(landed, { ...start, width: end.width / 2 }, end, delay);
    else flyGhost(table, start, end, delay);
  });
}

export function useFlights(table: RefObject<HTMLElement | null>, scene: Scene): void {
  const before = useRef({ cards: new Map<string | undefined, Spot>(), seq: Infinity });
  const onMoment = useEffectEvent(() => {
    if (!table.current || prefersStillness()) return;
    const frame = table.current.getBoundingClientRect();
    const cards = [...table.current.querySelectorAll<HTMLElement>('[data-flight]')];
    const now = new Map(cards.map((card) => [card.dataset.flight, spotOf(card, frame)]));
    const { cards: then, seq } = before.current;
    for (const card of cards) {
      const [from, to] = [then.get(card.dataset.flight), now.get(card.dataset.flight)];
      if (from && to && from.zone !== to.zone) fly(card, from, to);
    }
    const events = scene.past ?? scene.recent;
    const hasFlown = (name: string): boolean => then.has(name) && now.has(name);
    flyBetweenZones(
      table.current,
      events
        .flatMap((event) => (event.seq > seq && event.movements) || [])
        .filter(({ from, to, card, slot }) => from !== to && !hasFlown(String(slot ?? card))),
    );
    before.current = { cards: now, seq: events.at(-1)?.seq ?? Infinity };
  });
  useLayoutEffect(() => onMoment(), [scene.table]);
}
