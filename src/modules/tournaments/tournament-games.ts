import { Injectable } from '@nestjs/common';
import type { Cause } from '../../domain/match/commands.js';
import { hasEnded, type MatchState } from '../../domain/match/state.js';
import type { Happening, Round } from '../../domain/tournament/events.js';
import { termsOfGame } from '../../domain/tournament/rounds.js';
import { type Tournament, unscoredGames } from '../../domain/tournament/tournament.js';
import { GameCommands } from '../games/game-commands.js';
import { GameIndex } from '../games/game-index.js';
import type { Summarised } from '../games/game-summaries.js';
import { submitAll } from '../games/submit-all.js';

/** So many games are changed at a time, which leaves room for everybody else's moves. */
const AT_ONCE = 16;

async function forEach<Item>(items: readonly Item[], work: (item: Item) => Promise<unknown>): Promise<void> {
  for (let from = 0; from < items.length; from += AT_ONCE)
    await Promise.all(items.slice(from, from + AT_ONCE).map(work));
}

/** A player who is out is seated, so that nobody waits for them, and leaves as soon as the game has started. */
function takeOut(state: MatchState, { entrants }: Tournament): Cause | null {
  const isOpen = state.status === 'open';
  const seat = state.terms.reserved.findIndex(
    (id, index) => entrants.get(id) && (isOpen ? !state.seats[index] : !state.seats[index]?.left),
  );
  if (seat < 0 || hasEnded(state)) return null;
  return { by: 'tournament', command: { type: isOpen ? 'seat-absent' : 'resign', seat } };
}

/** In a Swiss, whoever has lost on time without a single move would only waste another table's round. */
function noShows({ terms, entrants }: Tournament, { summary: { seats, conduct } }: Summarised): Happening[] {
  return seats.flatMap(({ playerId }, seat) => {
    const wasAbsent = conduct?.[seat]?.forfeited && conduct[seat].moves === 0;
    const isDropped = terms.format === 'swiss' && playerId && wasAbsent && !entrants.get(playerId);
    return isDropped ? { type: 'Withdrew' as const, data: { playerId, reason: 'absent' as const } } : [];
  });
}

/** What a tournament does to its games, and learns from them. All of it is safe to repeat. */
@Injectable()
export class TournamentGames {
  constructor(
    private readonly commands: GameCommands,
    private readonly index: GameIndex,
  ) {}

  open(tournament: Tournament, round: Round): Promise<void> {
    return forEach(round.games, (game) => {
      const command = { type: 'create', terms: termsOfGame(tournament, round, game), entropy: '' } as const;
      return this.commands.create(game.id, { by: 'tournament', command }, tournament.terms.name);
    });
  }

  takeOutThoseWhoLeft(tournament: Tournament): Promise<void> {
    const games = unscoredGames(tournament).filter(({ players }) =>
      players.some((id) => tournament.entrants.get(id)),
    );
    return forEach(games, ({ id }) =>
      submitAll(this.commands, id, ({ state }) => takeOut(state, tournament)),
    );
  }

  /** What follows from the games that have ended since they were last looked at. */
  async results(tournament: Tournament): Promise<Happening[]> {
    const ended = await this.index.summariesOf(
      unscoredGames(tournament).map(({ id }) => id),
      { endedAt: { not: null } },
    );
    return ended.flatMap((game) => [
      { type: 'GameScored', data: { gameId: game.gameId, ranks: game.summary.result?.ranks ?? null } },
      ...noShows(tournament, game),
    ]);
  }

  async cancelAll(tournament: Tournament): Promise<void> {
    const unended = await this.index.summariesOf(
      unscoredGames(tournament).map(({ id }) => id),
      { endedAt: null },
    );
    const cause: Cause = { by: 'tournament', command: { type: 'cancel' } };
    await forEach(unended, ({ gameId }) =>
      this.commands.submit(gameId, ({ state }) => (hasEnded(state) ? null : cause)),
    );
  }
}
