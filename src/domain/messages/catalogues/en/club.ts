export const club = {
  'tournament.withPoints': '{player} ({points, number})',
  'tournament.created': '{organiser} opens the tournament.',
  'tournament.entered': '{player} enters.',
  'tournament.withdrew':
    '{player} {reason, select, withdrew {withdraws} removed {is removed by the organiser} absent {did not come, and is out} other {has no account any more, and is out}}.',
  'tournament.started': 'The tournament starts.',
  'tournament.paired': 'Round {round, number} is paired.',
  'tournament.pairedWithBye': 'Round {round, number} is paired, and {player} has the bye.',
  'tournament.opened': 'The games of round {round, number} are open.',
  'tournament.scored': 'A game of round {round, number} ends: {scores}.',
  'tournament.void': 'A game of round {round, number} is cancelled: {scores}.',
  'tournament.ruled':
    'The organiser rules on a game of round {round, number}: {scores}. The reason: {reason}',
  'tournament.finished': 'The tournament is over.',
  'tournament.cancelled':
    '{by, select, organiser {The organiser cancels the tournament.} other {The tournament is cancelled, because it was never started.}}',
};
