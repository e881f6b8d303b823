import { at, range } from '../../rules/lists.js';
import type { SeenEvent } from '../../rules/ninjitsu/events.js';
import { movements } from '../../rules/ninjitsu/movements.js';
import { cardOf, type State } from '../../rules/ninjitsu/state.js';
import { scaled } from './features.js';

interface Lying {
  readonly seat: number;
  /** How near it brings its seat to a win. Null while it is face down. */
  readonly points: number | null;
}

/** A seat's turn: the table that it faced, and then its move. */
interface Turn {
  readonly faced: readonly number[];
  made: readonly number[];
}

const MOVES = [
  'CardDrawn',
  'ActionPlayed',
  'TreasurePlayed',
  'SecretPlayed',
  'PermanentPlayed',
  'SecretStolen',
];
const NO_MOVE: readonly number[] = [...MOVES.map(() => 0), 0];
const POINTS_OF_A_SECRET = 6;
const TURNS_RECALLED = 3;

function seatOf(zone: string, name: string): number | null {
  return zone.startsWith(`${name}:`) ? Number(zone.slice(name.length + 1)) : null;
}

/** What the seats have done in plain sight, and at what sort of table. It hints at the cards that they hide. */
export class Tells {
  private readonly slots = new Map<number, Lying>();
  private readonly turns: Turn[][];
  /** By slot: the number of its holder's turn on which it was played. */
  private readonly playedOn = new Map<number, number>();
  private readonly handSizes: number[];
  /** The cards that each seat has got since its turn last began. */
  private readonly fresh: number[];
  private mover: number | null = null;
  private readonly noTurn: Turn;

  constructor(private readonly state: State) {
    this.turns = state.seats.map(() => []);
    this.handSizes = state.seats.map(() => 0);
    this.fresh = state.seats.map(() => 0);
    this.noTurn = { faced: this.tableFor(0).fill(0), made: NO_MOVE };
  }

  see(event: SeenEvent): void {
    if (event.type === 'TurnStarted') {
      this.mover = event.data.seat;
      at(this.turns, this.mover).push({ faced: this.tableFor(this.mover), made: NO_MOVE });
      this.fresh[this.mover] = 0;
    }
    this.noteMove(event);
    for (const { from, to, slot, card } of movements(event, this.state)) {
      const [giver, taker, holder] = [seatOf(from, 'hand'), seatOf(to, 'hand'), seatOf(to, 'collection')];
      if (giver !== null) this.handSizes[giver] = at(this.handSizes, giver) - 1;
      if (taker !== null) {
        this.handSizes[taker] = at(this.handSizes, taker) + 1;
        this.fresh[taker] = at(this.fresh, taker) + 1;
      }
      if (slot === undefined) continue;
      if (holder === null) this.slots.delete(slot);
      else this.slots.set(slot, { seat: holder, points: this.pointsAfter(event, slot, card) });
    }
  }

  /** For a card of the seat's hand, or for its secret in a slot. */
  features(seat: number, slot: number | null): number[] {
    const turns = at(this.turns, seat);
    const playedOn = slot === null ? undefined : this.playedOn.get(slot);
    const size = at(this.handSizes, seat);
    const told = [turns[playedOn ?? -1], ...range(TURNS_RECALLED).map((ago) => turns.at(-1 - ago))];
    return [
      Number(slot !== null),
      Number(this.turns.length > 2),
      slot === null ? Math.min(1, at(this.fresh, seat) / Math.max(1, size)) : 0,
      playedOn === undefined ? 0 : scaled(turns.length - 1 - playedOn, 2),
      ...this.tableFor(seat),
      ...told.flatMap(({ faced, made } = this.noTurn) => [...faced, ...made]),
    ];
  }

  private noteMove({ type, data }: SeenEvent): void {
    if (this.mover === null || !MOVES.includes(type)) return;
    const turns = at(this.turns, this.mover);
    const isOpen = type === 'TreasurePlayed' || type === 'ActionPlayed';
    const points = isOpen ? (cardOf(this.state, data.card).points ?? 0) : 0;
    at(turns, turns.length - 1).made = [...MOVES.map((move) => Number(move === type)), scaled(points, 10)];
    if (type === 'SecretPlayed') this.playedOn.set(data.slot, turns.length - 1);
    this.mover = null;
  }

  private pointsAfter({ type, data }: SeenEvent, slot: number, id: string | undefined): number | null {
    if (type === 'SecretPlayed' || type === 'TreasureHidden' || (type === 'CardSent' && data.isSecret))
      return null;
    const before = this.slots.get(slot);
    if (before && type !== 'SecretStolen' && type !== 'SecretRevealed') return before.points;
    if (id === undefined || type === 'CursePlayed') return 0;
    const { points, permanent } = cardOf(this.state, id);
    if (type !== 'PermanentPlayed') return points ?? 0;
    return permanent.reduce((sum, { target, targetBySet }) => sum - (target ?? targetBySet?.[0] ?? 0), 0);
  }

  private tableFor(seat: number): number[] {
    const standings = this.turns.map(() => ({ shown: 0, secrets: 0, best: 0 }));
    for (const { seat: holder, points } of this.slots.values()) {
      const standing = at(standings, holder);
      if (points === null) standing.secrets++;
      else Object.assign(standing, { shown: standing.shown + points, best: Math.max(standing.best, points) });
    }
    const guess = ({ shown, secrets }: { shown: number; secrets: number }): number =>
      shown + POINTS_OF_A_SECRET * secrets;
    const [own, rivals] = [
      at(standings, seat),
      standings.toSpliced(seat, 1).sort((a, b) => guess(b) - guess(a)),
    ];
    const leader = at(rivals, 0);
    const target = standings.length === 5 ? 17 : 21;
    return [
      scaled(own.shown, 10),
      scaled(own.secrets, 2),
      scaled(at(this.handSizes, seat), 4),
      scaled(leader.shown, 10),
      scaled(leader.secrets, 2),
      Number(guess(leader) >= target - 2),
      Number(leader.shown >= target),
      scaled(Math.max(...rivals.map(({ best }) => best)), 10),
    ];
  }
}
