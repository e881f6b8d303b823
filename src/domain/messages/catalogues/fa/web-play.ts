/** Words of the lists, the table and the settings. `web.ts` spreads them. */
export const webPlay = {
  'web.ui.saving': 'در حال ذخیره…',
  'web.ui.wasUnreachable':
    'اتصال مدتی قطع بود و شاید این کار انجام نشده باشد. حالا برقرار است: دوباره امتحان کنید.',

  'web.fault.invite': 'این پیوند دعوت ناقص یا قدیمی است. پیوند کامل را دوباره از یکی از بازیکنان بخواهید.',
  'web.fault.noGame': 'اینجا بازی‌ای نیست که بتوانید ببینید. مطمئن شوید که همهٔ پیوند کپی شده است.',
  'web.fault.movedOn': 'بازی جلو رفته بود، پس آن حرکت انجام نشد.',
  'web.fault.oddAnswer': 'پاسخ سرور خوانده نشد. کمی بعد دوباره امتحان کنید.',
  'web.fault.tooLarge': 'برای فرستادن بیش از حد بزرگ است.',
  'web.fault.length': 'از {min, number} تا {max, number} نویسه بنویسید.',
  'web.fault.tooLong': 'بیش از حد بلند است. حداکثر {max, number} نویسه.',
  'web.fault.wholeNumber': 'عددی صحیح از {min, number} تا {max, number} بدهید.',
  'web.fault.blank': 'این را نمی‌شود خالی گذاشت.',
  'web.fault.controls': 'متن نویسه‌های پنهانی دارد که مجاز نیستند. به جای چسباندن، آن را تایپ کنید.',
  'web.fault.address': 'این نشانی ایمیل نیست.',
  'web.fault.url': 'این نشانی وب نیست. همهٔ آن را کپی کنید.',
  'web.fault.chatId': 'شناسهٔ حساب را که از نمایه‌اش کپی می‌شود بدهید، نه نامش را.',
  'web.fault.deal': 'فقط شناسهٔ کارت‌ها را بنویسید، حداکثر {max, number} تا.',
  'web.fault.noDeck': 'دست‌کم یک دسته کارت انتخاب کنید.',
  'web.fault.manyDecks': 'دسته‌های زیادی انتخاب شده است. حداکثر {max, number} تا.',
  'web.fault.other': 'چیزی اینجا درست پر نشده است.',

  'web.account.revoked':
    'این مرورگر از دستگاهی دیگر یا از سوی سرور از حساب خارج شده است. <link>دوباره وارد شوید</link>',
  'web.account.saveCode': 'کد بازیابی‌تان را ذخیره کنید: گذرواژه‌ای در کار نیست',
  'web.account.brand':
    '{brand, select, edge {اج} opera {اپرا} firefox {فایرفاکس} chrome {کروم} other {سافاری}}',
  'web.account.browserOnDevice': '{browser} روی {device}',
  'web.account.deviceName': 'نام این دستگاه',
  'web.account.deviceNameWhy': 'در تنظیمات، این دستگاه را از بقیهٔ دستگاه‌هایتان جدا می‌کند.',

  'web.table.inARow': 'بار {count, number} پشت سر هم. بار سوم، بازی را می‌بازد.',
  'web.table.byOrder': 'با دستور همیشگی گذاشته شد.',
  'web.table.timeUnknown': '–:––',
  'web.table.leftBecause': '{reason, select, resigned {تسلیم شد} forfeited {وقتش تمام شد} other {حذف شد}}',
  'web.table.timeouts': 'تأخیر {count, number} از {max, number}',

  'web.game.lost.seen': 'این بازی بدون شما شروع شده، یا دیگر با این پیوند باز نمی‌شود.',
  'web.game.lost.invite': 'این پیوند دعوت ناقص یا قدیمی است، یا بازی‌اش شروع شده است.',
  'web.game.startedWithout': 'بازی بدون شما شروع شد. می‌توانید تماشا کنید.',
  'web.game.hasStarted': 'بازی شروع شد{isYourTurn, select, true { و نوبت شماست} other {}}.',
  'web.game.sending': 'در حال فرستادن…',
  'web.game.sendingMove':
    '{isOnline, select, true {در حال فرستادن «{move}»…} other {«{move}» با برگشتن اتصال فرستاده می‌شود.}}',
  'web.game.dismissChat': 'گفت‌وگو خوانده شد',
  'web.game.announcements': 'آنچه می‌گذرد',
  'web.game.youLeft':
    '{reason, select, resigned {شما تسلیم شده‌اید.} forfeited {به‌موقع حرکت نکردید و این بازی را باختید.} other {شما از این بازی حذف شده‌اید.}} بقیه ادامه می‌دهند و رتبهٔ شما پس از آن‌هاست.',
  'web.game.youTimedOut':
    'وقتتان تمام شد و سرور به جایتان بازی کرد. اگر {more, number} بار دیگر پشت سر هم تمام شود، می‌بازید.',
  'web.game.youWereNudged': 'یک هفته حرکت نکرده بودید، پس بقیه خواستند سرور به جایتان بازی کند.',
  'web.game.ranksBehind':
    '{reason, select, resigned {تسلیم شد} forfeited {وقتش تمام شد} other {حذف شد}}، پس رتبه‌اش بعد از کسانی است که ماندند',
  'web.game.nextGame': 'بازی بعدی',
  'web.game.playBack': 'پخش از آخرین حرکت من',
  'web.game.notes': 'یادداشت',
  'web.game.yourNotes': 'یادداشت‌های شما دربارهٔ این بازی',
  'web.game.notesArePrivate': 'فقط خودتان آن‌ها را می‌بینید، روی هر دستگاهتان.',
  'web.game.notSavedYet': 'هنوز ذخیره نشده',
  'web.game.decline': 'رد کردن',
  'web.game.declineWarning': 'بقیه باخبر می‌شوند و بازی از فهرست‌های شما می‌رود.',
  'web.game.youDeclined': 'بازی دوباره را رد کرده‌اید.',
  'web.game.rematchStarted': 'بازی دوباره بدون شما شروع شده است.',
  'web.game.keptSeat': '{hasDeclined, select, true {{name} رد کرده است} other {نگه داشته برای {name}}}',
  'web.game.removeGuestWarning':
    'او دیگر نمی‌تواند به این بازی بپیوندد. پیوند دعوت عوض می‌شود، پس پیوند تازه را برای کسانی که هنوز نیامده‌اند بفرستید.',

  'web.lobby.offered': '{isRematch, select, true {پیشنهاد بازی دوباره} other {صندلی‌ای برای شماست}}',
  'web.lobby.goingOn': 'بدون شما ادامه دارد',
  'web.lobby.cancelled': 'لغوشده',
  'web.lobby.cancelledOne': 'لغو شد',
  'web.new.title': 'عنوان، اگر می‌خواهید',
  'web.new.titleHint': 'در فهرست‌ها و اعلان‌ها، این بازی را از بقیه جدا می‌کند.',

  'web.ninjan.beats': '{suit} از {victim} قوی‌تر است',
  'web.ninjan.victim': '{suit, select, rock {سنگ} scissors {قیچی} other {کاغذ}}',
  'web.ninjan.whyCaptured':
    '{beats}{forced, select, true {، و کارتی که از دسته‌ای قوی‌تر است باید آن را بگیرد} other {}}.',
  'web.ninjan.whyStacked': 'از کارت روی هیچ دسته‌ای قوی‌تر نیست.',
  'web.ninjan.whyOrder': 'بزرگ‌ترین کارت اول گذاشته می‌شود.',
  'web.ninjan.youTook': 'کارت {card} شما ناچار دسته‌ای با امتیاز {points} را گرفت.',
  'web.ninjan.cardIs': '{beats}. هر که بعداً {card} را بگیرد {value, number} امتیاز می‌گیرد.',
  'web.ninjan.wouldStack': 'با دسته‌های فعلی، روی یکی از آن‌ها گذاشته می‌شود.',
  'web.ninjan.wouldTake':
    'با دسته‌های فعلی، باید {several, select, true {یکی از این‌ها را بگیرد: {sums}} other {دستهٔ {sums} را بگیرد}}.',
  'web.ninjan.would': '{would, select, take {می‌گیرد} other {رویش}}',
  'web.ninjan.pileIs':
    'از بالا: {cards}. هر که آن را با {top, select, rock {کاغذ} scissors {سنگ} other {قیچی}} بگیرد، {sum, number} امتیاز می‌گیرد.',
  'web.ninjan.capturedAre': '{player} این‌ها را گرفته است: {cards}. جمعشان امتیاز اوست: {score, number}.',
  'web.ninjan.handIs': '{player} این‌ها را در دست دارد: {cards}.',
  'web.ninjan.unseen': 'کارت‌هایی که ندیده‌اید',
  'web.ninjan.unseenWhere': 'هر کدام یا در دست دیگری است یا پخش نشده.',
  'web.ninjan.allSeen': 'هیچ',

  'web.ninjitsu.falseClaim':
    'از {target, number} امتیاز لازم، {points, number} امتیاز دارید. اعلام نادرست همهٔ کارت‌های سری‌تان را رو می‌کند و نوبتتان را به پایان می‌برد.',
  'web.ninjitsu.seen': 'کارت‌های پنهانی که دیده‌اید',
  'web.ninjitsu.noneSeen':
    'فعلاً هیچ. آنچه با نگاه کردن یا جابه‌جایی می‌فهمید، تا وقتی درست است اینجا می‌ماند.',
  'web.ninjitsu.seenInHand': 'دیده‌شده در دست',
  'web.ninjitsu.maybeInHand': 'در دست بود، اما بعد کارتی نادیده از دست بیرون رفت',

  'web.notices.push': 'اعلان در مرورگر',
  'web.notices.onStanding': 'وقتم تمام می‌شود یا صندلی‌ام را از دست می‌دهم',
  'web.notices.onSilence': 'بازی‌ای بی‌حرکت مانده است',
  'web.notices.onChallenge': 'به بازی دعوت می‌شوم یا پیشنهادم رد می‌شود',
  'web.notices.onPairing': 'در مسابقه‌ای حریفم معلوم می‌شود',

  'web.settings.mailAsked':
    '{address} هنوز تأیید نشده است. اگر تا چند دقیقه پیوندی نرسید، املای آن را بررسی کنید یا بعداً امتحان کنید: ممکن است ایمیل رد شود، و به هر نشانی در ساعت فقط سه ایمیل می‌رود.',
  'web.settings.pairingExpired': 'کد اتصال منقضی شد.',
  'web.settings.paired': '{name} وارد شد.',
  'web.settings.newRecovery': 'کد بازیابی تازهٔ شما، که فقط همین حالا نشان داده می‌شود',
  'web.settings.unsavedCode': 'هنوز کد بازیابی‌تان را ذخیره نکرده‌اید',
  'web.settings.firstDevice': 'جایی که ثبت‌نام کردید',
  'web.settings.revokeWarning': '{name} بی‌درنگ دسترسی‌اش را از دست می‌دهد.',
};
