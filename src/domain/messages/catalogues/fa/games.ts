export const games = {
  'text.sentences': '{first} {rest}',
  'text.clauses': '{first}؛ {rest}',
  'time.days': '{count, number} روز',
  'time.hours': '{count, number} ساعت',
  'time.minutes': '{count, number} دقیقه',
  'time.seconds': '{count, number} ثانیه',
  'name.bot': 'ربات {level, select, random {تصادفی} casual {معمولی} other {قوی}} {seat, number}',
  'name.seat': 'صندلی {seat, number}',
  'name.erased': 'بازیکن حذف‌شده',
  'name.unknown': 'بازیکن {id}',

  'match.created':
    'یک بازی {game} برای {seats, number} نفر ساخته می‌شود{arranged, select, true {، با کارت‌های ازپیش‌چیده} other {}}.',
  'match.seatTaken': '{player} روی صندلی {seat, number} می‌نشیند.',
  'match.botSeated':
    'یک ربات {level, select, random {تصادفی} casual {معمولی} other {قوی}} روی صندلی {seat, number} می‌نشیند.',
  'match.aBot': 'یک ربات',
  'match.seatFreed':
    '{player} {removed, select, true {از صندلی {seat, number} کنار گذاشته می‌شود} other {صندلی {seat, number} را ترک می‌کند}}.',
  'match.started': 'بازی با {seats, number} بازیکن شروع می‌شود.',
  'match.seatLeft':
    '{player} {reason, select, resigned {تسلیم می‌شود} forfeited {بازندهٔ فنی می‌شود} other {از بازی کنار گذاشته می‌شود}}.',
  'match.orderSet': '{player} دستور همیشگی خود را تغییر می‌دهد.',
  'match.timeRanOut':
    'وقت {player} تمام می‌شود، پس {penalty, select, autoplay {سرور به جای او بازی می‌کند} other {صندلی‌اش را از دست می‌دهد}}.',
  'match.nudged':
    '{by} پس از یک هفته سکوت به {player} تلنگر می‌زند، پس {penalty, select, autoplay {سرور به جای او بازی می‌کند} other {او صندلی‌اش را از دست می‌دهد}}.',
  'match.holidayStarted': '{player} تا {until} به وقت جهانی در مرخصی است.',
  'match.holidayEnded': '{player} از مرخصی برمی‌گردد.',
  'match.outage': 'سرویس {duration} از کار افتاده بود و این زمان از وقت کسی کم نمی‌شود.',
  'match.won':
    '{winners} با {score, number} امتیاز {shared, select, true {با هم برنده می‌شوند} other {برنده می‌شود}}.',
  'match.wonTiebreak':
    '{winners} پس از شکستن تساوی، با {score, number} امتیاز {shared, select, true {با هم برنده می‌شوند} other {برنده می‌شود}}.',
  'match.wonAtLimit':
    'بازی به سقف خود می‌رسد و {winners} با {score, number} امتیاز {shared, select, true {با هم برنده می‌شوند} other {برنده می‌شود}}.',
  'match.wonAsLast': '{winner} تنها بازیکن باقی‌مانده است و برنده می‌شود.',
  'match.absentSeated': '{player} نیامده است و صندلی {seat, number} به او داده می‌شود.',
  'match.cancelled.declined': 'بازی لغو می‌شود، چون دعوت رد شد.',
  'match.cancelled.tournament': 'بازی همراه با مسابقاتش لغو می‌شود.',
  'match.cancelled.host': 'میزبان بازی را لغو می‌کند.',
  'match.cancelled.operator': 'مدیر سرور بازی را لغو می‌کند.',
  'match.cancelled.expired': 'بازی لغو می‌شود، چون صندلی‌هایش پر نشد.',
  'match.cancelled.abandoned': 'بازی لغو می‌شود، چون کسی ادامه نداد.',
  'match.cancelled.host-erased': 'بازی لغو می‌شود، چون حساب میزبانش حذف شد.',
  'match.cancelled.all-forfeited': 'بازی لغو می‌شود، چون وقت همه با هم تمام شد.',

  'ninjan.name': 'نینجان',
  'ninjan.summary':
    'در نُه دور، هر کس پنهانی کارتی انتخاب می‌کند و با قانون سنگ، کاغذ، قیچی دسته‌ها را می‌گیرد.',
  'ninjan.suit': '{suit, select, rock {سنگ} scissors {قیچی} other {کاغذ}}',
  'ninjan.card': '{suit} {value, number}',
  'ninjan.cardText':
    'دسته‌ای را می‌گیرد که رویش {victim} باشد. هر کس آن را بگیرد {value, number} امتیاز می‌گیرد.',
  'ninjan.pile': 'دستهٔ {pile, select, 0 {اول} 1 {دوم} other {سوم}}',
  'ninjan.prompt.throw': 'سنگ، کاغذ یا قیچی بیاورید',
  'ninjan.prompt.pick': 'یک کارت انتخاب کنید',
  'ninjan.prompt.capture': 'دسته‌ای را انتخاب کنید که با {card} می‌گیرید',
  'ninjan.prompt.stack': 'دسته‌ای را انتخاب کنید که {card} رویش می‌رود',
  'ninjan.move.pick': 'انتخاب {card}',
  'ninjan.move.capture': 'گرفتن {pile} ({points, number} امتیاز)',
  'ninjan.move.stack': 'گذاشتن روی {pile} ({points, number} امتیاز)',
  'ninjan.move.throw': 'آوردن {suit}',
  'ninjan.dealt': 'کارت‌ها پخش می‌شود و دسته‌ها با {piles} شروع می‌شوند.',
  'ninjan.dealtShown': 'کارت‌ها پخش می‌شود و دسته‌ها با {piles} شروع می‌شوند؛ {hands}.',
  'ninjan.holds': '{player} این‌ها را در دست دارد: {cards}',
  'ninjan.picked': '{player} کارت {card} را انتخاب می‌کند.',
  'ninjan.pickedUnseen': '{player} {forced, select, true {آخرین کارتش را} other {یک کارت}} انتخاب می‌کند.',
  'ninjan.shows': '{player} با {shown}',
  'ninjan.revealed': 'دور {round, number}: {picks}.',
  'ninjan.captured': '{player} با {card}، {pile} را می‌گیرد: {points, number} امتیاز.',
  'ninjan.stacked': '{player} کارت {card} را روی {pile} می‌گذارد.',
  'ninjan.tied': '{players} با {score, number} امتیاز مساوی‌اند و سنگ، کاغذ، قیچی بازی می‌کنند.',
  'ninjan.thrown': '{player} {suit} می‌آورد.',
  'ninjan.thrownUnseen': '{player} پنهانی انتخاب می‌کند.',
  'ninjan.boutDrawn': 'دست {bout, number}: {throws}؛ پس کسی حذف نمی‌شود.',
  'ninjan.bout':
    'دست {bout, number}: {throws}؛ پس {losers} حذف {several, select, true {می‌شوند} other {می‌شود}}.',
  'ninjan.withdrawn': 'کارت‌های بازی‌نشدهٔ {player} از بازی بیرون می‌رود.',

  'ninjitsu.name': 'نینجیتسو',
  'ninjitsu.summary':
    'گنج و کارت سری جمع کنید، اگر از تله‌ها نمی‌ترسید از دیگران بدزدید، و نوبتی را با ۲۱ امتیاز شروع کنید.',
  'ninjitsu.chance': 'قرعه',
  'ninjitsu.liesAs': '{as, select, treasure {گنج} secret {کارت سری} other {کارت دائمی}}',
  'ninjitsu.aCard': 'یک کارت',
  'ninjitsu.theCard': 'کارت «{card}» را',
  'ninjitsu.fromDiscards': 'از دسته کارت سوخته',
  'ninjitsu.fromHand': 'از دست {player}',
  'ninjitsu.movedSecret': 'کارت سری جایگاه {slot, number}',
  'ninjitsu.movedCard': '{kind} «{card}»',
  'ninjitsu.shuffled': 'دسته کارت با {size, number} کارت بُر می‌خورد.',
  'ninjitsu.dealt': '{player} {count, number} کارت می‌گیرد.',
  'ninjitsu.dealtShown': '{player} {count, number} کارت می‌گیرد: {cards}.',
  'ninjitsu.firstSeat': 'قرعه به نام {player} می‌افتد تا شروع کند.',
  'ninjitsu.turn': 'نوبت {turn, number}: {player} بازی می‌کند.',
  'ninjitsu.turnSkipped': 'نوبت {turn, number}: {player} این نوبت را از دست می‌دهد.',
  'ninjitsu.claimed':
    '{player} اعلام پیروزی می‌کند {upheld, select, true {و امتیازش کافی است} other {اما امتیازش کم است}}.',
  'ninjitsu.targetReached':
    '{player} نوبت را با {score, number} امتیاز شروع می‌کند و {target, number} امتیاز لازم دارد.',
  'ninjitsu.withdrew': '{player} همهٔ کارت‌هایش را وامی‌گذارد.',
  'ninjitsu.drawn': '{player} {card} می‌کشد.',
  'ninjitsu.reshuffled': 'کارت‌های سوخته بُر می‌خورند و دسته کارت تازه‌ای با {size, number} کارت می‌سازند.',
  'ninjitsu.fellShort': 'کارتی برای کشیدن نمانده، پس {player} {missing, number} کارت کمتر می‌گیرد.',
  'ninjitsu.played':
    '{player} «{card}» را به‌عنوان {as, select, action {اکشن} treasure {گنج} other {کارت دائمی}} بازی می‌کند.',
  'ninjitsu.secretPlayed': '{player} {card} به‌صورت سری در جایگاه {slot, number} بازی می‌کند.',
  'ninjitsu.secretStolen': '{player} کارت سری جایگاه {slot, number} را از {victim} می‌دزدد: «{card}» است.',
  'ninjitsu.stolen': '{player} {kind} «{card}» را از {victim} می‌دزدد.',
  'ninjitsu.revealed': 'کارت سری {player} در جایگاه {slot, number} رو می‌شود: «{card}» است.',
  'ninjitsu.hidden': '«{card}» از مجموعهٔ {player} پشت‌ورو می‌شود و اکنون کارت سری جایگاه {slot, number} است.',
  'ninjitsu.pointless': '«{card}» امتیازی ندارد و می‌سوزد.',
  'ninjitsu.discarded': '«{card}» از {from, select, hand {دست} other {مجموعهٔ}} {player} می‌سوزد.',
  'ninjitsu.moved': '{player} {moved} را از {giver} می‌گیرد.',
  'ninjitsu.swapped': '{player} {given} را به {other} می‌دهد و در عوض {received} را می‌گیرد.',
  'ninjitsu.taken': '{player} {card} {source} برمی‌دارد.',
  'ninjitsu.peeked': '{player} به {zone, select, hand {دست} other {کارت‌های سری}} {owner} نگاه می‌کند.',
  'ninjitsu.peekedShown':
    '{player} به {zone, select, hand {دست} other {کارت‌های سری}} {owner} نگاه می‌کند: {cards}.',
  'ninjitsu.skipImposed': '{player} یک نوبت را از دست خواهد داد.',
  'ninjitsu.trapSprung': '«{card}» تله است و {player} در آن می‌افتد!',
  'ninjitsu.trapProof': '«{card}» تله است، اما تله‌ها بر {player} اثر ندارند.',
  'ninjitsu.trapSpent': '«{card}» تله است، اما در این نوبت یک بار عمل کرده است.',
  'ninjitsu.stepStarted':
    '«{card}» دستور {verb, select, draw {کارت کشیدن} play {بازی کردن یک کارت} skip {از دست دادن نوبت} steal {دزدیدن} move {جابه‌جا کردن کارت} swap {عوض کردن کارت} discard {سوزاندن} reveal {رو کردن کارت سری} hide {پشت‌ورو کردن گنج} peek {نگاه کردن} other {برداشتن کارت}} می‌دهد{possible, select, true {} other {، اما این کار ممکن نیست}}.',
  'ninjitsu.asked':
    '«{card}» از {player} می‌خواهد {kind, select, accept {بپذیرد یا رد کند} seat {بازیکنی را انتخاب کند} receiver {گیرندهٔ کارت‌ها را انتخاب کند} slot {کارتی از روی میز انتخاب کند} card {کارتی انتخاب کند} other {کارتی بازی کند}}.',
  'ninjitsu.accepted': '{player} می‌پذیرد.',
  'ninjitsu.declined': '{player} رد می‌کند.',
  'ninjitsu.seatChosen': '{player}، {chosen} را انتخاب می‌کند.',
  'ninjitsu.receiverChosen': '{player}، {chosen} را برای گرفتن کارت‌ها انتخاب می‌کند.',
  'ninjitsu.slotPicked': '{picker} کارت {owner} در جایگاه {slot, number} را انتخاب می‌کند.',
  'ninjitsu.cardPicked': '{picker} {card} {source} انتخاب می‌کند.',
  'ninjitsu.effectEnded':
    'اثر «{card}» {reason, select, done {تمام می‌شود} limit {به سقف {limit, number} گام در هر نوبت می‌رسد و قطع می‌شود} other {با رفتن بازیکنش تمام می‌شود}}{discarded, select, true { و کارت می‌سوزد} other {}}.',

  'ninjitsu.prompt.turn':
    'نوبت شماست: کارت بکشید، کارتی بازی کنید{canClaim, select, true {، کارت سری بدزدید یا اعلام پیروزی کنید} other { یا کارت سری بدزدید}}',
  'ninjitsu.prompt.accept': '{card}: {step} می‌پذیرید؟',
  'ninjitsu.prompt.seat': '{card}: {step} بازیکن را انتخاب کنید',
  'ninjitsu.prompt.receiver': '{card}: {step} حریف را انتخاب کنید',
  'ninjitsu.prompt.play': '{card}: کارتی از دستتان بازی کنید',
  'ninjitsu.prompt.pick':
    '{card}: یک {noun, select, secret {کارت سری} treasure {گنج} permanent {کارت دائمی} other {کارت}} {source} {purpose, select, steal {برای دزدیدن} take {برای برداشتن} stolen {برای دزدیده شدن} taken {برای برداشته شدن} move {برای جابه‌جا شدن} swap {برای عوض کردن} discard {برای سوزاندن} reveal {برای رو کردن} other {برای پشت‌ورو کردن}} انتخاب کنید',
  'ninjitsu.prompt.counted': '{prompt} ({number, number} از {count, number})',
  'ninjitsu.fromOwn': 'از {zone, select, hand {دست} other {مجموعهٔ}} خودتان',
  'ninjitsu.fromCollection': 'از مجموعهٔ {player}',
  'ninjitsu.move.draw': 'کشیدن {count, number} کارت',
  'ninjitsu.move.play':
    'بازی «{card}» به‌عنوان {as, select, action {اکشن} treasure {گنج} secret {کارت سری} other {کارت دائمی}}',
  'ninjitsu.move.slot':
    '{verb, select, steal {دزدیدن} other {انتخاب}} {kind}{seen, select, true { «{card}»} other {}} از جایگاه {slot, number} {own, select, true {خودتان} other {در مجموعهٔ {owner}}}',
  'ninjitsu.move.claim': 'اعلام پیروزی',
  'ninjitsu.move.choose': 'انتخاب {choice}',
  'ninjitsu.move.chooseYourself': 'انتخاب خودتان',
  'ninjitsu.move.accept': 'پذیرفتن',
  'ninjitsu.move.decline': 'رد کردن',

  'step.subject':
    '{who, select, victim {قربانی} opponent {حریفی به انتخاب شما} anyone {بازیکنی به انتخاب شما} opponents {هر حریف} other {هر بازیکن}}',
  'step.made':
    '{who, select, victim {قربانی} opponent {حریفی به انتخاب خود} anyone {بازیکنی به انتخاب خود} opponents {هر حریف} other {هر بازیکن}}',
  'step.owner':
    '{who, select, you {خودتان} victim {قربانی} opponent {یک حریف} anyone {یکی از بازیکنان} opponents {هر حریف} other {هر بازیکن}}',
  'step.place': '{zone, select, hand {دست} other {مجموعهٔ}} {own, select, true {شما} other {{owner}}}',
  'step.discards': 'دسته کارت سوخته',
  'step.cards.card': '{count, number} کارت',
  'step.cards.faceUp': '{count, number} کارت رو',
  'step.cards.secret': '{count, number} کارت سری',
  'step.cards.treasure': '{count, number} گنج',
  'step.cards.permanent': '{count, number} کارت دائمی',
  'step.allCards':
    'همهٔ {noun, select, faceUp {کارت‌های رو} secret {کارت‌های سری} treasure {گنج‌ها} permanent {کارت‌های دائمی} other {کارت‌ها}} را',
  'step.atMost': '{cards} (با حداکثر {points, number} امتیاز)',
  'step.picked':
    '{by, select, you { (به انتخاب شما)} owner { (به انتخاب صاحبش)} victim { (به انتخاب قربانی)} chance { (به‌صورت تصادفی)} chanceButYou { (به‌صورت تصادفی؛ از دست خودتان، خودتان انتخاب می‌کنید)} chanceButVictim { (به‌صورت تصادفی؛ قربانی از دست خودش انتخاب می‌کند)} other {}}',

  'step.draw':
    '{mood, select, must {{cards} بکشید} may {می‌توانید {cards} بکشید} does {{seat} {cards} می‌کشد} other {می‌توانید {seat} را وادار کنید {cards} بکشد}}.',
  'step.skip':
    '{mood, select, must {نوبت بعدی‌تان را از دست می‌دهید} may {می‌توانید از نوبت بعدی‌تان بگذرید} does {{seat} نوبت بعدی‌اش را از دست می‌دهد} other {می‌توانید {seat} را از نوبت بعدی‌اش محروم کنید}}.',
  'step.steal':
    '{mood, select, must {{cards} از {place} بدزدید} may {می‌توانید {cards} از {place} بدزدید} does {{seat} {cards} از {place} می‌دزدد} other {می‌توانید {seat} را وادار کنید {cards} از {place} بدزدد}}{picked}.',
  'step.take':
    '{mood, select, must {{cards} از {place} بردارید} may {می‌توانید {cards} از {place} بردارید} does {{seat} {cards} از {place} برمی‌دارد} other {می‌توانید {seat} را وادار کنید {cards} از {place} بردارد}}{picked}.',
  'step.play': '{may, select, true {می‌توانید } other {}}{cards} از دستتان بازی کنید.',
  'step.move':
    '{may, select, true {می‌توانید } other {}}{cards} از {place} به مجموعهٔ {toYou, select, true {خودتان} other {{receiver}}} ببرید{picked}.',
  'step.swap':
    '{may, select, true {می‌توانید } other {}}{cards} از مجموعهٔ خودتان را با {cards} از مجموعهٔ {owner} عوض کنید.',
  'step.discard': '{may, select, true {می‌توانید } other {}}{cards} از {place} بسوزانید{picked}.',
  'step.reveal': '{may, select, true {می‌توانید } other {}}{cards} در {place} رو کنید{picked}.',
  'step.hide': '{may, select, true {می‌توانید } other {}}{cards} در {place} پشت‌ورو کنید{picked}.',
  'step.peek':
    '{may, select, true {می‌توانید } other {}}به {zone, select, hand {دست} other {کارت‌های سری}} {owner} نگاه کنید.',

  'ability.points': '{points, number} امتیاز.',
  'ability.noPoints': 'بدون امتیاز.',
  'ability.headed':
    '{kind, select, action {اکشن} trap {تله، برای دزد} key {کلید} chest {صندوقچه} other {کارت دائمی}}: {text}',
  'ability.each':
    '{per, select, secrets {هر کارت سری شما} treasures {هر گنج شما} permanents {هر کارت دائمی شما} hand {هر کارت در دست شما} other {هر کارت سری حریفان}}',
  'ability.key':
    'به‌صورت سری {base, number} امتیاز دارد، {less, select, true {منهای} other {به‌علاوهٔ}} {change, number} برای {each}{itself, select, true {، از جمله همین کارت} other {}}.',
  'ability.extraDraw': 'وقتی در نوبتتان کارت می‌کشید، {count, number} کارت بیشتر بکشید.',
  'ability.bonus':
    '{counted, select, true {برای {each} } other {}}{points, number} امتیاز {less, select, true {از دست می‌دهید} other {بیشتر می‌گیرید}}.',
  'ability.target': 'برای بردن {points, number} امتیاز {less, select, true {کمتر} other {بیشتر}} لازم دارید.',
  'ability.protects':
    '{kind, select, treasure {گنج‌های} other {کارت‌های دائمی}} شما امن‌اند: دزدیده، سوزانده، جابه‌جا یا عوض نمی‌شوند.',
  'ability.trapProof': 'تله‌هایی که می‌دزدید عمل نمی‌کنند.',

  'rank.wild': 'جوکر',
  'deck.academy': 'آکادمی',
  'deck.night-school': 'مدرسهٔ شبانه',
  'deck.harbour': 'بندر',
  'card.caltrops': 'خارخسک',
  'card.shuriken': 'شوریکن',
  'card.hidden-scroll': 'طومار پنهان',
  'card.sleight-of-hand': 'تردستی',
  'card.tripwire': 'سیم تله',
  'card.lantern': 'فانوس',
  'card.acorn-hoard': 'انبار بلوط',
  'card.soft-paws': 'پنجه‌های نرم',
  'card.cursed-idol': 'بت نفرین‌شده',
  'card.jade-mask': 'نقاب یشم',
  'card.golden-acorn': 'بلوط طلایی',
  'card.grappling-hook': 'کمند چنگک‌دار',
  'card.flash-powder': 'باروت خیره‌کننده',
  'card.exploding-tag': 'طلسم انفجاری',
  'card.shadow-clone': 'همزاد سایه',
  'card.typhoon': 'توفان',
  'card.second-wind': 'نفس تازه',
  'card.sleeping-dart': 'تیر خواب‌آور',
  'card.sensei': 'استاد',
  'card.decoy': 'طعمه',
  'card.keyhole': 'سوراخ کلید',
  'card.smoke-bomb': 'بمب دودزا',
  'card.nightingale-floor': 'کف بلبلی',
  'card.cannon': 'توپ جنگی',
  'card.boarding-party': 'گروه یورش',
  'card.lookout': 'دیده‌بان',
  'card.doubloon': 'سکهٔ طلا',
  'card.lighthouse': 'فانوس دریایی',
  'card.flagship': 'ناو فرماندهی',
  'card.whirlpool': 'گرداب',
  'card.sea-serpent': 'مار دریایی',
};
