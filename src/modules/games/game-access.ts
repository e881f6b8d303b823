import { Param, type PipeTransform } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import { hasEnded, type MatchState, seatOfPlayer } from '../../domain/match/state.js';
import { say } from '../../domain/messages/message.js';
import type { Viewer } from '../../domain/rules/ruleset.js';
import { scopeRefusal } from '../../infra/http/access-policy.js';
import type { Caller } from '../../infra/http/access.js';
import { Problem } from '../../infra/http/problem.js';
import { idPipe } from '../../infra/http/validation.js';
import { sameSecret, sha256Hex } from '../../infra/platform/secrets.js';
import type { Game } from './game.js';

const NOT_FOUND = say('lookup.game');

/** One answer for a game that does not exist and for one that the caller may not know of. */
export function gameNotFound(): Problem {
  return new Problem('game-not-found', NOT_FOUND);
}

export const gameIdPipe = idPipe('game-not-found', NOT_FOUND);

const GameIdParam = ApiParam({
  name: 'id',
  description: 'The game’s id.',
  format: 'uuid',
  type: String,
});

/** The game's id, from the path parameter `id`. */
export function GameId(): ParameterDecorator {
  return (target, key = '', index) => {
    Param('id', gameIdPipe)(target, key, index);
    GameIdParam(target, key, Object.getOwnPropertyDescriptor(target, key) ?? {});
  };
}

/** It changes whenever the host removes a guest, who could otherwise come back under another account. */
export function inviteOf({ state, secrets }: Pick<Game, 'state' | 'secrets'>): string {
  const removals = state.removedPlayers.length;
  return removals === 0 ? secrets.invite : sha256Hex(`invite ${removals} ${secrets.seed}`).slice(0, 32);
}

export function canSee(game: Game, caller: Caller | null, invite?: string): boolean {
  const { state } = game;
  const { visibility, reserved, pairing } = state.terms;
  if (visibility !== 'private' || seatOfPlayer(state, caller?.playerId) !== null) return true;
  if (pairing) return caller !== null && [pairing.organiserId, ...reserved].includes(caller.playerId);
  if (state.status !== 'open') return false;
  return (caller !== null && reserved.includes(caller.playerId)) || sameSecret(invite, inviteOf(game));
}

export function requireVisible(game: Game | undefined, caller: Caller | null, invite?: string): Game {
  if (!game || !canSee(game, caller, invite)) throw gameNotFound();
  return game;
}

/** An invite lets anyone join, so a token that may not act is shown none. */
export function inviteFor(game: Pick<Game, 'state' | 'secrets'>, caller: Caller | null): string | undefined {
  return caller && !scopeRefusal(caller, 'play') ? inviteOf(game) : undefined;
}

export function requireEnded(state: MatchState, what: 'review' | 'replay' | 'record' | 'as'): void {
  if (!hasEnded(state)) throw new Problem('game-not-over', say(`untilEnd.${what}`));
}

/**
 * Whose eyes the caller has in `state`. Seats are renumbered at an early start, so never show
 * events that are newer than the state that the viewer was taken from.
 */
export function ownViewer(state: MatchState, caller: Caller | null): Viewer {
  return seatOfPlayer(state, caller?.playerId) ?? 'spectator';
}

/** The viewer that `as` asks for. */
export function borrowedViewer(state: MatchState, as: string): Viewer {
  if (as === 'all' || as === 'spectator') return as;
  if (Number(as) >= state.seats.length) {
    throw new Problem('seat-not-found', say('lookup.seat', { last: state.seats.length - 1 }));
  }
  return Number(as);
}

export const seatPipe: PipeTransform<string, number> = {
  transform: (seat) => {
    if (!/^\d$/.test(seat)) throw new Problem('seat-not-found', say('lookup.seatNumber'));
    return Number(seat);
  },
};
