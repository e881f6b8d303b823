import { Param } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import { say } from '../../domain/messages/message.js';
import type { Tournament } from '../../domain/tournament/tournament.js';
import type { Caller } from '../../infra/http/access.js';
import { Problem } from '../../infra/http/problem.js';
import { idPipe } from '../../infra/http/validation.js';
import { sameSecret } from '../../infra/platform/secrets.js';

const NOT_FOUND = say('lookup.tournament');

export interface Stored {
  readonly tournament: Tournament;
  readonly invite: string;
}

/** The tournament's id, from the path parameter `id`. */
export function TournamentId(): ParameterDecorator {
  return (target, key = '', index) => {
    Param('id', idPipe('tournament-not-found', NOT_FOUND))(target, key, index);
    const documented = ApiParam({
      name: 'id',
      description: 'The tournament’s id.',
      format: 'uuid',
      type: String,
    });
    documented(target, key, Object.getOwnPropertyDescriptor(target, key) ?? {});
  };
}

export function isInside({ terms, entrants }: Tournament, caller: Caller | null): boolean {
  const out = caller ? entrants.get(caller.playerId) : undefined;
  return terms.organiserId === caller?.playerId || (out !== undefined && out !== 'removed');
}

/** One answer for a tournament that does not exist and for one that the caller may not know of. */
export function requireVisible(
  stored: Stored | undefined,
  caller: Caller | null,
  invite?: string | null,
): Stored {
  if (stored) {
    const { tournament } = stored;
    const isInvited = tournament.status === 'open' && sameSecret(invite ?? undefined, stored.invite);
    if (tournament.terms.game.visibility !== 'private' || isInside(tournament, caller) || isInvited)
      return stored;
  }
  throw new Problem('tournament-not-found', NOT_FOUND);
}

export function requireOrganiser({ terms }: Tournament, { playerId }: Caller): void {
  if (terms.organiserId !== playerId) throw new Problem('not-organiser', say('denied.notOrganiser'));
}

export function requireNotOver({ status }: Tournament): void {
  if (status === 'finished' || status === 'cancelled')
    throw new Problem('tournament-over', say('denied.tournamentOver'));
}

export function requireOpen(tournament: Tournament): void {
  requireNotOver(tournament);
  if (tournament.status !== 'open') throw new Problem('tournament-started', say('denied.tournamentStarted'));
}
