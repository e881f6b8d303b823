export const club = {
  'tournament.withPoints': '{player} ({points, number})',
  'tournament.created': '{organiser} مسابقات را باز می‌کند.',
  'tournament.entered': '{player} ثبت‌نام می‌کند.',
  'tournament.withdrew':
    '{player} {reason, select, withdrew {انصراف می‌دهد} removed {به دست برگزارکننده کنار گذاشته می‌شود} absent {نیامده است و کنار می‌رود} other {دیگر حساب ندارد و کنار می‌رود}}.',
  'tournament.started': 'مسابقات شروع می‌شود.',
  'tournament.paired': 'قرعهٔ دور {round, number} مشخص می‌شود.',
  'tournament.pairedWithBye': 'قرعهٔ دور {round, number} مشخص می‌شود و {player} استراحت دارد.',
  'tournament.opened': 'بازی‌های دور {round, number} باز شده‌اند.',
  'tournament.scored': 'یک بازی از دور {round, number} تمام می‌شود: {scores}.',
  'tournament.void': 'یک بازی از دور {round, number} لغو می‌شود: {scores}.',
  'tournament.ruled':
    'برگزارکننده دربارهٔ یک بازی از دور {round, number} رأی می‌دهد: {scores}. دلیل: {reason}',
  'tournament.finished': 'مسابقات تمام می‌شود.',
  'tournament.cancelled':
    '{by, select, organiser {برگزارکننده مسابقات را لغو می‌کند.} other {مسابقات لغو می‌شود، چون هرگز شروع نشد.}}',
};
