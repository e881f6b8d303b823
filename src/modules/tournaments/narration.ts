import { playerName, type PlayerNames } from '../../domain/match/names.js';
import { say, type Text } from '../../domain/messages/message.js';
import type { TournamentEvent } from '../../domain/tournament/events.js';
import { pointsOf } from '../../domain/tournament/points.js';
import type { Tournament } from '../../domain/tournament/tournament.js';

export function withPoints(player: Text, points: number): Text {
  return say('tournament.withPoints', { player, points: Math.round(points * 100) / 100 });
}

export function narrate({ type, data }: TournamentEvent, { games }: Tournament, nameOf: PlayerNames): Text {
  const named = (id: string): Text => playerName(nameOf(id));
  const table = (gameId: string, points: readonly number[]): { round: number; scores: Text[] } => {
    const { round = 0, players = [] } = games.get(gameId) ?? {};
    return { round, scores: players.map((id, seat) => withPoints(named(id), points[seat] ?? 0)) };
  };
  switch (type) {
    case 'Created':
      return say('tournament.created', { organiser: named(data.organiserId) });
    case 'Entered':
      return say('tournament.entered', { player: named(data.playerId) });
    case 'Withdrew':
      return say('tournament.withdrew', { player: named(data.playerId), reason: data.reason });
    case 'Started':
      return say('tournament.started');
    case 'RoundPaired':
      return data.bye
        ? say('tournament.pairedWithBye', { round: data.round, player: named(data.bye) })
        : say('tournament.paired', { round: data.round });
    case 'GamesOpened':
      return say('tournament.opened', { round: data.round });
    case 'GameScored':
      return say(
        data.ranks ? 'tournament.scored' : 'tournament.void',
        table(data.gameId, data.ranks ? pointsOf(data.ranks) : []),
      );
    case 'RulingMade':
      return say('tournament.ruled', { ...table(data.gameId, data.points), reason: data.reason });
    case 'Finished':
      return say('tournament.finished');
    case 'Cancelled':
      return say('tournament.cancelled', { by: data.by });
  }
}
