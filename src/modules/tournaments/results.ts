import { Injectable } from '@nestjs/common';
import { playerName, type PlayerNames } from '../../domain/match/names.js';
import type { Status } from '../../domain/match/terms.js';
import type { Speech } from '../../domain/messages/speech.js';
import { rounded } from '../../domain/tournament/points.js';
import { standingsOf } from '../../domain/tournament/standings.js';
import { countedPoints, type Tournament } from '../../domain/tournament/tournament.js';
import type { Caller } from '../../infra/http/access.js';
import { type Page, pageOf } from '../../infra/http/page.js';
import { GameIndex } from '../games/game-index.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { narrate } from './narration.js';
import type {
  PlacesQuery,
  ShownEvent,
  ShownGame,
  ShownStanding,
  TournamentGamesQuery,
} from './results.dto.js';
import { requireVisible } from './tournament-access.js';
import { TournamentStore } from './tournament-store.js';

/** The cursor is the number of items that came before. */
function slice<Item>(
  all: readonly Item[],
  { after = 0, limit }: Pick<PlacesQuery, 'after' | 'limit'>,
): Page<Item, number> {
  return { items: all.slice(after, after + limit), next: all.length > after + limit ? after + limit : null };
}

/** A tournament's games, standings and history, for whoever may see it. */
@Injectable()
export class Results {
  constructor(
    private readonly store: TournamentStore,
    private readonly index: GameIndex,
    private readonly directory: PlayerDirectory,
  ) {}

  async games(
    id: string,
    caller: Caller | null,
    query: TournamentGamesQuery,
    speech: Speech,
  ): Promise<Page<ShownGame, number>> {
    const tournament = await this.visible(id, caller, query.invite);
    const wanted = [...tournament.games.values()].filter(
      ({ round, players }) =>
        round <= tournament.opened &&
        (query.round ?? round) === round &&
        (!query.player || players.includes(query.player)),
    );
    const { items, next } = slice(wanted, query);
    const [names, stored] = await Promise.all([
      this.namesIn(tournament),
      this.index.summariesOf(items.map((game) => game.id)),
    ]);
    const statuses = new Map(stored.map(({ gameId, status }) => [gameId, status as Status]));
    const games = items.map((game) => ({
      id: game.id,
      round: game.round,
      status: statuses.get(game.id) ?? 'open',
      reserved: game.players,
      names: game.players.map((player) => speech.text(playerName(names(player)))),
      ranks: game.ranks,
      points: countedPoints(game)?.map(rounded) ?? null,
      ruling: game.ruling,
    }));
    return { items: games, next };
  }

  async standings(
    id: string,
    caller: Caller | null,
    query: Pick<PlacesQuery, keyof PlacesQuery>,
    speech: Speech,
  ): Promise<Page<ShownStanding, number>> {
    const tournament = await this.visible(id, caller, query.invite);
    const names = await this.namesIn(tournament);
    const { items, next } = slice(standingsOf(tournament), query);
    return {
      items: items.map((row) => ({ ...row, name: speech.text(playerName(names(row.playerId))) })),
      next,
    };
  }

  async history(
    id: string,
    caller: Caller | null,
    { invite, after = 0, limit }: PlacesQuery,
    speech: Speech,
  ): Promise<Page<ShownEvent, number>> {
    const tournament = await this.visible(id, caller, invite);
    const events = await this.store.events(
      id,
      after,
      Math.max(0, Math.min(limit + 1, tournament.version - after)),
    );
    const names = await this.namesIn(
      tournament,
      events.flatMap(({ data }) => ('playerId' in data ? data.playerId : [])),
    );
    const shown = events.map((event) => {
      const { seq, at, type, data } = event;
      const { playerId = null, gameId = null }: { playerId?: string | null; gameId?: string | null } =
        data as object;
      return { seq, at, type, playerId, gameId, ...speech.told(narrate(event, tournament, names)) };
    });
    return pageOf(shown, limit, ({ seq }) => seq);
  }

  private async visible(id: string, caller: Caller | null, invite: string | undefined): Promise<Tournament> {
    return requireVisible(await this.store.load(id), caller, invite).tournament;
  }

  private namesIn({ terms, entrants }: Tournament, others: readonly string[] = []): Promise<PlayerNames> {
    return this.directory.distinctNames([...new Set([terms.organiserId, ...entrants.keys(), ...others])]);
  }
}
