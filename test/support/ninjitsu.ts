import { ENGLISH } from '../../src/domain/messages/english.js';
import { cardDefinitions } from '../../src/domain/rules/ninjitsu/decks/cards.js';
import { languageOf } from '../../src/domain/rules/ninjitsu/decks/first-language.js';
import { deckSchema } from '../../src/domain/rules/ninjitsu/decks/refusals.js';
import type { StoredEvent } from '../../src/domain/rules/ninjitsu/events.js';
import type { NinjitsuMove } from '../../src/domain/rules/ninjitsu/moves.js';
import { ninjitsu, ninjitsuV2 } from '../../src/domain/rules/ninjitsu/ninjitsu.js';
import { EVERYONE, type State } from '../../src/domain/rules/ninjitsu/state.js';
import type { Ninjitsu } from '../../src/domain/rules/ninjitsu/types.js';
import type { Ending, Names, Viewer } from '../../src/domain/rules/ruleset.js';
import { LocalPlay } from '../../src/domain/strategy/local-play.js';

export interface SeatPosition {
  hand?: string[];
  treasures?: string[];
  secrets?: string[];
  permanents?: string[];
}

export interface Position {
  /** Slots are numbered from 1, seat by seat: treasures, secrets, permanents. Seat 0 has the turn. */
  seats: SeatPosition[];
  /** Besides `p1` to `p10`, which are worth that many points, and `blank`, which has none. */
  cards?: Record<string, object>;
  guests?: Record<string, object>;
  /** Whole decks to mix in. */
  decks?: object[];
  /** Top first. */
  deck?: string[];
  discards?: string[];
  victory?: 'automatic' | 'claim';
  /** What chance gives, use by use. A shuffle reverses. */
  rolls?: number[];
  turnsPlayed?: number;
  eventCount?: number;
}

const PLAIN = {
  ...Object.fromEntries(Array.from({ length: 10 }, (_, index) => [`p${index + 1}`, { points: index + 1 }])),
  blank: {},
};

export function deckOf(cards: Record<string, object>, guest = false) {
  const list = Object.entries(cards).map(([id, card]) => ({ id, name: id.toUpperCase(), ...card }));
  return deckSchema.parse({ name: 'Test', guest, cards: list });
}

/** A Ninjitsu game from a drawn position. Every move must be legal, and every event fit its schema. */
export class Game {
  readonly state: State;
  readonly events: StoredEvent[] = [];
  /** The bounds that chance was asked for. */
  readonly bounds: number[] = [];
  ending: Ending | null = null;
  private readonly rules: typeof ninjitsuV2;
  private readonly run: LocalPlay<Ninjitsu>;
  private readonly names: Names;
  private commandStart = 0;

  constructor(position: Position) {
    const { seats, cards, guests, victory = 'automatic', rolls = [] } = position;
    const decks = [
      deckOf({ ...PLAIN, ...cards }),
      ...(guests ? [deckOf(guests, true)] : []),
      ...(position.decks ?? []),
    ];
    this.rules = decks.every((deck) => languageOf(deck) === 1) ? ninjitsu : ninjitsuV2;
    const named = new Map(
      decks.flatMap((deck) => cardDefinitions(deck, ENGLISH)).map(({ id, name }) => [id, name]),
    );
    this.names = { seat: (seat) => ['Aiko', 'Bo', 'Cai', 'Dee', 'Eli'][seat], card: (id) => named.get(id) };
    this.state = this.rules.initial({
      seats: seats.length,
      options: { decks: [], victory },
      decks,
      deal: null,
    });
    this.lay(position);
    let stream = 0;
    const chance = {
      shuffle: (items) => ({ stream: stream++, items: items.toReversed() }),
      below: (bound) => ({ stream: stream++, value: rolls[this.bounds.push(bound) - 1] }),
    };
    this.run = new LocalPlay(this.rules, this.state, chance, position.eventCount ?? 0, this.events);
    this.command(() => {});
  }

  private lay({ seats, deck = Array(30).fill('p1'), discards = [], turnsPlayed = 0 }: Position) {
    const { state } = this;
    Object.assign(state, { deck: deck.toReversed(), discards: [...discards], turn: turnsPlayed });
    if (turnsPlayed > 0) state.active = state.regular = seats.length - 1;
    seats.forEach((given, seat) => {
      state.seats[seat].hand = (given.hand ?? []).toSorted();
      for (const as of ['treasure', 'secret', 'permanent'] as const) {
        for (const card of given[`${as}s`] ?? []) {
          const seenBy = as === 'secret' ? 1 << seat : EVERYONE;
          state.seats[seat].collection.push({ slot: state.nextSlot++, as, card, seenBy });
        }
      }
    });
  }

  private command(act: () => void) {
    this.commandStart = this.events.length;
    act();
    this.ending = this.rules.advance(this.run);
    for (const { type, data } of this.last)
      expect(this.rules.schemas.events[type].parse(data)).toStrictEqual(data);
    return this;
  }

  /** The seat that is waited for makes the move. */
  move(move: NinjitsuMove) {
    expect(this.moves).toContainEqual(move);
    return this.command(() => this.rules.decide(this.run, this.asked, move));
  }

  draw = () => this.move({ type: 'draw' });
  play = (card: string, as = 'action') => this.move({ type: 'play', card, as } as NinjitsuMove);
  steal = (slot: number) => this.move({ type: 'steal', slot });
  curse = (card: string, seat: number) => this.move({ type: 'play', card, as: 'curse', seat });
  cure = (slot: number) => this.move({ type: 'cure', slot });
  pass = () => this.move({ type: 'pass' });
  react = (card: string) => this.move({ type: 'react', card });
  option = (option: number) => this.move({ type: 'choose', option });
  claim = () => this.move({ type: 'claim' });
  accept = () => this.move({ type: 'accept' });
  decline = () => this.move({ type: 'decline' });
  chooseSeat = (seat: number) => this.move({ type: 'choose', seat });
  pick = (choice: number | string) =>
    this.move(
      typeof choice === 'number' ? { type: 'choose', slot: choice } : { type: 'choose', card: choice },
    );
  leave = (seat: number) => this.command(() => this.rules.leave(this.run, seat));

  get asked() {
    return this.rules.waitingFor(this.state)[0];
  }

  get waiting() {
    return this.rules.waitingFor(this.state);
  }

  get moves() {
    return this.rules.legalMoves(this.state, this.asked);
  }

  /** The seats, slots or cards that can be chosen. */
  get choices() {
    return this.moves.map((move) =>
      move.type === 'choose' ? (move.seat ?? move.slot ?? move.card) : move.type,
    );
  }

  /** The events of the last command. */
  get last() {
    return this.events.slice(this.commandStart);
  }

  get discards() {
    return this.view().discards;
  }

  get prompt() {
    const { text, card } = this.rules.prompt(this.state, this.asked, this.names);
    return { text: ENGLISH.text(text), card };
  }

  get labels() {
    return this.moves.map((move) => ENGLISH.text(this.rules.label(this.state, this.asked, move, this.names)));
  }

  view(viewer: Viewer = 'all') {
    return this.rules.view(this.state, viewer, ENGLISH);
  }

  seat(seat: number, viewer: Viewer = 'all') {
    return this.view(viewer).seats[seat];
  }

  hand(seat: number) {
    return this.seat(seat).hand;
  }

  /** Such as `['treasure p3', 'secret ?']`. */
  collection(seat: number, viewer: Viewer = 'all') {
    return this.seat(seat, viewer).collection.map(({ as, card }) => `${as} ${card ?? '?'}`);
  }

  /** The data of all events of this type, as the viewer gets it. */
  all(type: StoredEvent['type'], viewer: Viewer = 'all') {
    return this.events
      .filter((event) => event.type === type)
      .map((event) => this.rules.redact(event, viewer).data);
  }

  /** The last command in words. */
  story(viewer: Viewer = 'all') {
    return this.last.map((event) =>
      ENGLISH.text(this.rules.narrate(this.rules.redact(event, viewer), this.names)),
    );
  }
}

export const position = (given: Position) => new Game(given);

/** Seat 0 has just played `act`, a card with these steps, as an action. */
export function acting(steps: object[], seats: SeatPosition[], rest: Partial<Position> = {}) {
  const [first, ...others] = seats;
  return position({
    ...rest,
    cards: { ...rest.cards, act: { action: steps } },
    seats: [{ ...first, hand: [...(first.hand ?? []), 'act'] }, ...others],
  }).play('act');
}

/** Seat 0 has just stolen `trap`, a 1-point card with these steps, which was the last secret of seat 1. */
export function trapped(steps: object[], seats: SeatPosition[], rest: Partial<Position> = {}) {
  const [thief, victim, ...others] = seats;
  const game = position({
    ...rest,
    cards: { ...rest.cards, trap: { points: 1, trap: steps } },
    seats: [thief, { ...victim, secrets: [...(victim.secrets ?? []), 'trap'] }, ...others],
  });
  return game.steal(game.seat(1).collection.find(({ card }) => card === 'trap').slot);
}
