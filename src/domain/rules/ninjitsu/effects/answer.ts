import { at } from '../../lists.js';
import { announce, endAnnouncement, isUnderWay, withoutCard } from '../announcements.js';
import { isBlock, picksAtOnce } from '../decks/compile-steps.js';
import { hasLeft, type Announcement, type Effect } from '../state.js';
import type { NinjitsuPlay } from '../types.js';
import { endEffect, type Share, type Task } from './task.js';

// How an ability in progress waits for an answer, and the verbs that answer a move.

/** Says whether the thief is asked first. */
export function announceTrap(play: NinjitsuPlay, { ability, seat, victim, notes }: Effect): boolean {
  if (ability !== 'trap' || victim === null || notes?.warned.length !== 0 || hasLeft(play.state, victim))
    return false;
  return announce(play, withoutCard(victim, 'trap', seat));
}

/** Says whether one of the seats is asked first. Each is asked once, and before the step has done anything. */
export function announceHit({ play, effect, step }: Task, seats: readonly number[]): boolean {
  const { ability, notes, picked, pending } = effect;
  if (ability !== 'action' || notes === null || !play.state.traits.answered.hit) return false;
  const hasBegun = notes.did || picked.length > 0 || pending !== null || effect.played > 0;
  if (hasBegun || isBlock(step.verb) || picksAtOnce(step.verb)) return false;
  return seats.some(
    (seat) =>
      seat !== effect.seat &&
      !notes.warned.includes(seat) &&
      announce(play, withoutCard(effect.seat, 'hit', seat)),
  );
}

function answeredBy({ play, effect }: Task): Announcement | undefined {
  return play.state.announcements.find(({ id }) => id === effect.notes?.answers);
}

export const cancel: Share = (task) => {
  const { play } = task;
  const answered = answeredBy(task);
  if (!answered) return true;
  endAnnouncement(play, answered, 'cancelled');
  if (isUnderWay(answered)) endEffect(play, at(play.state.effects, answered.depth - 1), 'cancelled');
  return true;
};

function turn(task: Task, to: number | null): true {
  const { play, effect } = task;
  const answered = answeredBy(task);
  if (answered?.as !== 'hit') return true;
  const { card } = at(play.state.effects, answered.depth - 1);
  play.emit({ type: 'ActionTurned', data: { id: answered.id, seat: effect.seat, card, to } });
  return true;
}

export const dodge: Share = (task) => turn(task, null);
export const redirect: Share = turn;
