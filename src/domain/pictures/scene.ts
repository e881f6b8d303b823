import type { SeatView, View } from '../match/view-schema.js';
import type { Language } from '../messages/languages.js';
import { type Message, say, type Text } from '../messages/message.js';
import type { Speech } from '../messages/speech.js';
import type { CardInfo } from '../rules/ruleset.js';
import type { Laid, SeatLayout, Zone } from './artist.js';
import { artistOf } from './artists.js';

export interface ShownCard {
  readonly id: string | null;
  readonly caption: string;
  readonly mark?: string;
  readonly isFaceDown?: boolean;
}

export interface ShownZone extends Omit<Zone, 'label' | 'cards'> {
  readonly label: string;
  readonly cards: readonly ShownCard[];
}

export interface ShownSeat {
  readonly name: string;
  readonly isFree: boolean;
  readonly isBot: boolean;
  readonly standing: 'winner' | 'awaited' | 'left' | null;
  readonly score: string;
  readonly notes: readonly string[];
  readonly zones: readonly ShownZone[];
}

/** All that a picture or a text of the table says, in its reader's words. It names no game, moment or player by id. */
export interface Scene {
  readonly ruleset: string;
  readonly language: Language;
  readonly heading: string;
  readonly stage: string;
  readonly status: string;
  readonly middle: readonly ShownZone[];
  readonly seats: readonly ShownSeat[];
  /** The viewer's own. */
  readonly hand: ShownZone | null;
  /** The definitions of the cards in sight. */
  readonly cards: readonly CardInfo[];
}

function nameOf({ name }: SeatView): Text {
  return name ?? say('picture.freeSeat');
}

function statusOf({ status, result, prompt, waitingFor, seats }: View): Text {
  const names = (numbers: readonly number[]): Text[] =>
    seats.filter((_, seat) => numbers.includes(seat)).map(nameOf);
  if (status === 'open')
    return say('picture.open', { free: seats.filter(({ name }) => name === null).length });
  if (status === 'cancelled') return say('picture.cancelled');
  if (result) return say('picture.won', { count: result.winners.length, players: names(result.winners) });
  if (prompt) return prompt.text;
  return waitingFor.length > 0 ? say('picture.waiting', { players: names(waitingFor) }) : '';
}

function standingOf({ result, waitingFor, seats }: View, seat: number): ShownSeat['standing'] {
  if (result?.winners.includes(seat)) return 'winner';
  if (seats[seat]?.left) return 'left';
  return waitingFor.includes(seat) ? 'awaited' : null;
}

function handOf(label: Message, layout: SeatLayout | undefined): Zone[] {
  return layout?.hand ? [{ label, cards: layout.hand.map((id) => ({ id })) }] : [];
}

/** It reads the view alone. `gameName` and `definitions` are the same for every viewer. */
export function sceneOf(view: View, gameName: Text, definitions: readonly CardInfo[], speech: Speech): Scene {
  const layout = view.table && artistOf(view.ruleset).layOut(view.table);
  const byId = new Map(definitions.map((card) => [card.id, card]));
  const inSight = new Set<string | null>();
  const showCard = ({ id, mark, isFaceDown, caption }: Laid): ShownCard => {
    inSight.add(id);
    const name = id === null ? say('picture.faceDown') : (byId.get(id)?.name ?? id);
    return { id, caption: speech.text(caption?.(name) ?? name), mark: mark && speech.text(mark), isFaceDown };
  };
  const show = (zone: Zone): ShownZone => ({
    ...zone,
    label: speech.text(zone.label),
    cards: zone.cards.map(showCard),
  });

  const seats = view.seats.map((seat, index): ShownSeat => {
    const own = layout?.seats[index];
    const [standing, finalScore] = [standingOf(view, index), view.result?.scores[index]];
    const notes = [
      ...(standing === 'left' ? [say('picture.left')] : []),
      ...(own ? [say('picture.handSize', { count: own.handSize }), ...own.notes] : []),
    ];
    // Only those who see every card see a hand that is not theirs.
    const openHand = index === view.you ? [] : handOf(say('picture.hand'), own);
    return {
      name: speech.text(nameOf(seat)),
      isFree: seat.name === null,
      isBot: seat.bot !== null,
      standing,
      score: speech.text(
        finalScore === undefined ? (own?.score ?? '') : say('picture.points', { points: finalScore }),
      ),
      notes: notes.map((note) => speech.text(note)),
      zones: [...(own?.zones ?? []), ...openHand].map(show),
    };
  });
  const [hand] = handOf(say('picture.yourHand'), layout?.seats[view.you ?? -1]).map(show);
  const middle = layout?.middle.map(show) ?? [];
  return {
    ruleset: view.ruleset,
    language: speech.language,
    heading: speech.text(
      view.title === null ? gameName : say('picture.titled', { game: gameName, title: view.title }),
    ),
    stage: speech.text(layout?.stage ?? ''),
    status: speech.text(statusOf(view)),
    middle,
    seats,
    hand: hand?.cards.length ? hand : null,
    cards: definitions.filter(({ id }) => inSight.has(id)),
  };
}
