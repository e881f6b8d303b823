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
  'notice.labelled': '{headline} ({label})',
  'notice.timeout':
    '{players}، سرور در {game} به‌جای شما بازی کرد{left, plural, =0 {} one {؛ با # بار دیگر تمام شدن پیاپی وقت، بازی را می‌بازید} other {؛ با # بار دیگر تمام شدن پیاپی وقت، بازی را می‌بازید}}',
  'notice.left':
    '{players}، {forfeited, select, true {صندلی‌تان را در {game} از دست دادید} other {از {game} کنار گذاشته شدید}}',
  'notice.removed': 'میزبان شما را از یک بازی {game} کنار گذاشت',
  'notice.nudge': '{players}، {silent} یک هفته است که بازی نکرده و می‌توانید {game} را بدون او پیش ببرید',
  'notice.expiry': '{players}، اگر تا {left} دیگر کسی کاری نکند، {game} لغو می‌شود',
  'notice.challenge': '{host} شما را به یک بازی {rated, select, true {امتیازی } other {}}{game} دعوت می‌کند',
  'notice.declined':
    '{players}، {guest} دعوت شما به {game} را نپذیرفت{isOff, select, true { و بازی لغو شد} other {}}',
  'notice.pairing': 'قرعهٔ دور {round, number} شما در {game} مشخص شد: تا {left} دیگر سر میز بنشینید',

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
