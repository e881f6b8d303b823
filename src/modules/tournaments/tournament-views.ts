import { Injectable } from '@nestjs/common';
import { playerName, type PlayerNames } from '../../domain/match/names.js';
import type { Speech } from '../../domain/messages/speech.js';
import { Database } from '../../infra/database/database.js';
import type { Prisma } from '../../infra/database/generated/client.js';
import { scopeRefusal } from '../../infra/http/access-policy.js';
import type { Caller } from '../../infra/http/access.js';
import { type Page, pageOf } from '../../infra/http/page.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { isInside, requireVisible } from './tournament-access.js';
import { TournamentStore } from './tournament-store.js';
import { summaryOf, type TournamentSummary } from './tournament-summary.js';
import type { ShownTournament, TournamentsQuery } from './tournaments.dto.js';

function shown(
  summary: TournamentSummary,
  names: PlayerNames,
  speech: Speech,
  own: Pick<ShownTournament, 'invite' | 'entered'>,
): ShownTournament {
  return { ...summary, organiserName: speech.text(playerName(names(summary.organiserId))), ...own };
}

/** Tournaments as one caller sees them. */
@Injectable()
export class TournamentViews {
  constructor(
    private readonly database: Database,
    private readonly store: TournamentStore,
    private readonly directory: PlayerDirectory,
  ) {}

  async one(
    id: string,
    caller: Caller | null,
    speech: Speech,
    given?: string | null,
  ): Promise<ShownTournament> {
    const { tournament, invite } = requireVisible(await this.store.load(id), caller, given);
    const mayInvite =
      caller && tournament.status === 'open' && isInside(tournament, caller) && !scopeRefusal(caller, 'play');
    const own = {
      invite: mayInvite ? invite : null,
      entered: caller !== null && tournament.entrants.get(caller.playerId) === null,
    };
    return shown(
      summaryOf(tournament),
      await this.directory.namesOf([tournament.terms.organiserId]),
      speech,
      own,
    );
  }

  listPublic(caller: Caller | null, query: TournamentsQuery, speech: Speech): Promise<Page<ShownTournament>> {
    return this.list({ visibility: 'public' }, caller, query, speech);
  }

  async listMine(caller: Caller, query: TournamentsQuery, speech: Speech): Promise<Page<ShownTournament>> {
    const entries = await this.database.prisma.tournamentEntry.findMany({
      where: { playerId: caller.playerId },
    });
    const OR = [
      { organiserId: caller.playerId },
      { id: { in: entries.map(({ tournamentId }) => tournamentId) } },
    ];
    return this.list({ OR }, caller, query, speech);
  }

  private async list(
    among: Prisma.TournamentWhereInput,
    caller: Caller | null,
    { status, after, limit }: TournamentsQuery,
    speech: Speech,
  ): Promise<Page<ShownTournament>> {
    const rows = await this.database.prisma.tournament.findMany({
      select: { summary: true, entries: { where: { playerId: { in: caller ? [caller.playerId] : [] } } } },
      where: { ...among, status, id: after ? { lt: after } : {} },
      orderBy: { id: 'desc' },
      take: limit + 1,
    });
    const found = rows.map(({ summary, entries }) => ({
      summary: summary as unknown as TournamentSummary,
      entered: entries.length > 0,
    }));
    const names = await this.directory.namesOf(found.map(({ summary }) => summary.organiserId));
    return pageOf(
      found.map(({ summary, entered }) => shown(summary, names, speech, { invite: null, entered })),
      limit,
      ({ id }) => id,
    );
  }
}
