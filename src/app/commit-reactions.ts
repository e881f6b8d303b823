import { Injectable } from '@nestjs/common';
import { hasEnded } from '../domain/match/state.js';
import { Projections } from '../infra/event-store/projection.js';
import { BotTurns } from '../modules/bots/bot-turns.js';
import { GameHolidays } from '../modules/clocks/game-holidays.js';
import { EndedGames } from '../modules/games/feed/ended-games.js';
import { GameCommands } from '../modules/games/game-commands.js';
import { gamePlayersProjection } from '../modules/games/projections/game-players-projection.js';
import { gamesProjection } from '../modules/games/projections/games-projection.js';
import { ProjectionRunner } from '../modules/games/projections/projection-runner.js';
import { GameWaits } from '../modules/games/waiting/game-waits.js';
import { Metrics } from '../modules/metrics/metrics.js';
import { NoticesProjection } from '../modules/notices/notices-projection.js';
import { ratingsProjection } from '../modules/ratings/ratings-projection.js';
import { statisticsProjection } from '../modules/ratings/statistics-projection.js';
import { GameStreams } from '../modules/streams/game-streams.js';
import { TurnStreams } from '../modules/streams/turn-streams.js';
import { TournamentRunner } from '../modules/tournaments/tournament-runner.js';

/** All that reacts to a commit. docs/architecture.md has the same list, with what each one is for. */
@Injectable()
export class CommitReactions {
  constructor(
    projections: Projections,
    commands: GameCommands,
    runner: ProjectionRunner,
    endedGames: EndedGames,
    notices: NoticesProjection,
    waits: GameWaits,
    gameStreams: GameStreams,
    turnStreams: TurnStreams,
    bots: BotTurns,
    holidays: GameHolidays,
    tournaments: TournamentRunner,
    metrics: Metrics,
  ) {
    // Projections are durable: they commit with the events, or leave a note that does.
    projections.add(gamesProjection);
    projections.add(gamePlayersProjection);
    projections.add(endedGames);
    projections.add(notices);
    projections.add(ratingsProjection);
    projections.add(statisticsProjection);

    // Listeners only make things prompt. What a crash keeps from one, a poll or a sweep finds later.
    commands.onCommit((commit) => gameStreams.committed(commit));
    commands.onCommit((commit) => turnStreams.committed(commit));
    commands.onCommit((commit) => waits.committed(commit));
    commands.onCommit(({ game }) => hasEnded(game.state) && runner.hurry());
    commands.onCommit((commit) => bots.attend(commit.game.state));
    commands.onCommit((commit) => holidays.noteNewcomers(commit));
    commands.onCommit((commit) => tournaments.committed(commit));
    commands.onCommit((commit) => metrics.countCommit(commit));
  }
}
