export const notices = {
  'notice.game': '{game}{alone, select, true {} other { در برابر {others}}}',
  'notice.startedTurn': '{players}، بازی {game} شروع شده و نوبت شماست',
  'notice.started': '{game} برای {players} شروع شد',
  'notice.turn': '{players}، در {game} نوبت شماست',
  'notice.deadline': '{players}، برای حرکت در {game} {left} وقت دارید',
  'notice.ended': '{game} برای {players} {finished, select, true {تمام شد} other {لغو شد}}',
  'notice.rematch': 'در بازی دوبارهٔ {game} برایتان جا نگه داشته‌اند',
  'notice.test': '{player}، اعلان‌های ماکیمونو به اینجا می‌رسد',
  'notice.earlier': '… و {count, number} رویداد پیش از این‌ها',

  'mail.moveBy': 'تا {deadline} به وقت جهانی حرکت کنید.',
  'mail.receipt':
    'رسید پیوست، گواهی امضاشدهٔ سرور دربارهٔ بازی تا این لحظه است. آن را برای بررسی سابقهٔ بازی نگه دارید.',
  'mail.stop': 'برای قطع این ایمیل‌ها:',
  'mail.confirm.subject': 'نشانی خود را برای ماکیمونو تأیید کنید',
  'mail.confirm.asked': 'بازیکنی در {site} خواسته است اعلان‌ها و پیوندهای ورود به این نشانی فرستاده شود.',
  'mail.confirm.ifYou': 'اگر خودتان بوده‌اید، این پیوند را تا یک روز دیگر باز کنید:',
  'mail.confirm.ifNot': 'اگر نه، کاری نکنید؛ اعلانی نخواهد آمد.',
  'mail.signIn.subject': 'ورود به ماکیمونو',
  'mail.signIn.how': 'برای ورود، پیوند زیر نامتان را باز کنید. این پیوند فقط یک بار و تا یک ساعت کار می‌کند.',
  'mail.signIn.account': '{name}:',
  'mail.signIn.ifNot': 'اگر این را نخواسته‌اید، کاری نکنید.',
};
