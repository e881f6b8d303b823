import { type ChainEvent, isMatchEvent } from '../match/events.js';
import { createdMatch, evolve } from '../match/evolve.js';
import { type MatchNames, namesOf } from '../match/names.js';
import { sameMove } from '../match/same-move.js';
import { type MatchState, rulesetOf } from '../match/state.js';
import type { Text } from '../messages/message.js';
import type { ShownMessage } from '../messages/shown-message.js';
import { SILENT } from '../messages/speech.js';
import { at } from '../rules/lists.js';
import type { DomainEvent, Move } from '../rules/ruleset.js';
import { strategyFor } from './catalogue.js';
import { MAX_REMEMBERED_EVENTS, moveIn, situationIn } from './decisions.js';
import { Rng } from './rng.js';
import { bestMove, meanChances } from './search.js';
import type { Situation } from './strategy.js';

/** A game with more decisions than this gets less thought for each. */
const DECISIONS_AT_FULL_EFFORT = 150;
/** Only a deck that is built to loop gets this far. The last ones are then judged. */
const MAX_DECISIONS = 1000;
const COSTLIEST_PER_SEAT = 3;
/** A smaller cost could be the noise of the play-outs. */
const LEAST_NOTABLE_COST = 0.05;
/** A noncharacter, which Unicode keeps for a program's own use. */
const SEAT_MARK = '\uFDD0';
const SEAT_MARKS = new RegExp(`${SEAT_MARK}\\d`, 'g');
const ONLY_MARK = new RegExp(`^${SEAT_MARK}\\d$`);

export interface AppraisedMove<Label = Text> {
  readonly move: Move;
  readonly label: Label;
  readonly message?: ShownMessage;
  /** The seat's winning chances after it, from what the seat knew. */
  readonly chance: number;
}

export interface ReviewedDecision<Label = Text> extends AppraisedMove<Label> {
  readonly seq: number;
  readonly seat: number;
  readonly preferred: AppraisedMove<Label>;
  readonly cost: number;
}

export interface Review<Label = Text> {
  readonly decisions: ReviewedDecision<Label>[];
  /** The `seq` of the moves that cost most, dearest first. */
  readonly costliest: number[];
}

/**
 * Reviews a game as it is given the events, so the work can be put down between any two. The same game
 * always gets the same review. One without a strategy gets an empty one.
 */
export class Reviewer {
  private readonly decisions: ReviewedDecision[] = [];
  private readonly share: number;
  private state: MatchState | undefined;
  private past: DomainEvent[] | null = [];

  /** `moves` is how many of the game's events make a move. `effort` scales the number of play-outs. */
  constructor(
    private readonly gameId: string,
    private moves: number,
    effort = 1,
  ) {
    this.share = effort * Math.min(1, DECISIONS_AT_FULL_EFFORT / Math.min(moves, MAX_DECISIONS));
  }

  get version(): number {
    return this.state?.version ?? 0;
  }

  get review(): Review {
    return { decisions: this.decisions, costliest: costliestOf(this.decisions) };
  }

  add(event: ChainEvent): void {
    const { gameId, state } = this;
    const { seq, type, data } = event;
    if (!state) return void (this.state = createdMatch(gameId, event));
    const made = moveIn(event);
    if (made && this.moves-- <= MAX_DECISIONS) {
      const situation = situationIn(state, this.past ?? [], made.seat);
      const appraisal = appraise(state, situation, made.move, new Rng(`${gameId}/${seq}`), this.share);
      if (appraisal) this.decisions.push({ seq, seat: made.seat, ...appraisal });
    }
    evolve(state, event);
    if (seq > MAX_REMEMBERED_EVENTS) this.forgetPast();
    if (!isMatchEvent(event)) this.past?.push({ type, data });
  }

  /** From here on, moves are judged by the table alone. */
  forgetPast(): void {
    this.past = null;
  }
}

/** Release 1.0 kept labels as English text, with the marks in it. */
export function isOnlyEnglish({ decisions }: Review): boolean {
  return decisions.some(({ label }) => typeof label === 'string');
}

function withSeats(label: Text, names: MatchNames): Text {
  const seatOf = (mark: string): Text => names.seat(Number(mark.slice(SEAT_MARK.length)));
  if (typeof label === 'string') return label.replace(SEAT_MARKS, (mark) => names.speech.text(seatOf(mark)));
  const params = Object.entries(label.params ?? {}).map(
    ([name, value]) =>
      [name, typeof value === 'string' && ONLY_MARK.test(value) ? seatOf(value) : value] as const,
  );
  return { key: label.key, params: Object.fromEntries(params) };
}

/** A review can be kept for ever, while players rename themselves or are erased: its labels only mark the seats. */
export function withNames({ decisions, costliest }: Review, names: MatchNames): Review<string> {
  const worded = ({ label }: AppraisedMove): Pick<AppraisedMove<string>, 'label' | 'message'> => {
    const { text, ...beside } = names.speech.told(withSeats(label, names));
    return { label: text, ...beside };
  };
  return {
    decisions: decisions.map((decision) => ({
      ...decision,
      ...worded(decision),
      preferred: { ...decision.preferred, ...worded(decision.preferred) },
    })),
    costliest,
  };
}

function labelIn(state: MatchState, seat: number, move: Move): Text {
  const names = { ...namesOf(state, String, SILENT), seat: (other: number) => `${SEAT_MARK}${other}` };
  return state.position === null ? '' : rulesetOf(state).label(state.position, seat, move, names);
}

function appraise(
  state: MatchState,
  situation: Situation,
  move: Move,
  rng: Rng,
  effort: number,
): Omit<ReviewedDecision, 'seq' | 'seat'> | null {
  const strategy = strategyFor(situation.ruleset);
  if (strategy === undefined) return null;
  const { moves, seat } = situation;
  const simulation = strategy.simulate(situation, rng);
  const playOuts = Math.ceil(simulation.playOuts * effort);
  const played = moves.findIndex((legal) => sameMove(legal, move));
  const best = bestMove(simulation, moves.length, playOuts, rng);
  // The chances are measured anew, because the search's own figure for the move that it chose is too high.
  const chances = meanChances(simulation, [...new Set([played, best])], playOuts).map(rounded);
  const appraised = (index: number, chance: number): AppraisedMove => ({
    move: at(moves, index),
    label: labelIn(state, seat, at(moves, index)),
    chance,
  });
  const own = appraised(played, at(chances, 0));
  const rival = appraised(best, chances[1] ?? 0);
  const preferred = rival.chance > own.chance ? rival : own;
  return { ...own, preferred, cost: rounded(preferred.chance - own.chance) };
}

function rounded(chance: number): number {
  return Math.round(chance * 1000) / 1000;
}

function costliestOf(decisions: readonly ReviewedDecision[]): number[] {
  const dearest = decisions.filter(({ cost }) => cost >= LEAST_NOTABLE_COST).sort((a, b) => b.cost - a.cost);
  const listed = new Map<number, number>();
  return dearest.flatMap(({ seat, seq }) => {
    const count = listed.get(seat) ?? 0;
    listed.set(seat, count + 1);
    return count < COSTLIEST_PER_SEAT ? [seq] : [];
  });
}
