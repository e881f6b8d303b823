export const club = {
  'tournament.withPoints': '{player} ({points, number})',
  'tournament.created': '{organiser} открывает турнир.',
  'tournament.entered': '{player} записывается.',
  'tournament.withdrew':
    '{player} {reason, select, withdrew {снимается с турнира} removed {выбывает по решению организатора} absent {не приходит и выбывает} other {больше не имеет аккаунта и выбывает}}.',
  'tournament.started': 'Турнир начинается.',
  'tournament.paired': 'Проходит жеребьёвка тура {round, number}.',
  'tournament.pairedWithBye': 'Проходит жеребьёвка тура {round, number}, и {player} его пропускает.',
  'tournament.opened': 'Партии тура {round, number} открыты.',
  'tournament.scored': 'Партия тура {round, number} заканчивается: {scores}.',
  'tournament.void': 'Партия тура {round, number} отменяется: {scores}.',
  'tournament.ruled':
    'Организатор выносит решение по партии тура {round, number}: {scores}. Причина: {reason}',
  'tournament.finished': 'Турнир окончен.',
  'tournament.cancelled':
    '{by, select, organiser {Организатор отменяет турнир.} other {Турнир отменяется, потому что так и не начался.}}',
};
