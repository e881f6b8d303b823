export const cards = {
  'step.cards.curse': '{count, number} نفرین',
  'step.someCards':
    '{noun, select, faceUp {کارت رو} secret {کارت سری} treasure {گنج} permanent {کارت دائمی} curse {نفرین} other {کارت}}',
  'step.half': 'نیمی از {cards} (با گرد کردن به {isUp, select, true {بالا} other {پایین}})',
  'step.this': 'این کارت را',
  'step.it': '{isSeveral, select, true {آن‌ها را} other {آن را}}',
  'step.host': 'کارتی را که این کارت به آن چسبیده',
  'step.among': '{cards} از میان آن‌ها',
  'step.from': '{cards} از {place}',
  'step.deck': 'کل دسته کارت',
  'step.topOf': '{top, number} کارت بالای {isDeck, select, true {دسته کارت} other {دسته کارت سوخته}}',
  'step.topCards': '{count, number} کارت بالای {isDeck, select, true {دسته کارت} other {دسته کارت سوخته}} را',
  'filter.atLeast': '{cards} (با دست‌کم {points, number} امتیاز)',
  'filter.rank': '{cards} (با رتبهٔ {rank})',
  'filter.tag': '{cards} (با برچسب «{tag}»)',
  'filter.has':
    '{cards} ({has, select, points {امتیازدار} nopoints {بی‌امتیاز} action {دارای اکشن} trap {دارای تله} key {دارای کلید} chest {دارای صندوقچه} permanent {دارای ویژگی دائمی} reaction {دارای واکنش} other {دارای نفرین}})',
  'filter.lacks':
    '{cards} ({has, select, points {بی‌امتیاز} nopoints {امتیازدار} action {بدون اکشن} trap {بدون تله} key {بدون کلید} chest {بدون صندوقچه} permanent {بدون ویژگی دائمی} reaction {بدون واکنش} other {بدون نفرین}})',
  'filter.compared':
    '{cards} (با امتیازی {how, select, above {بیشتر از} below {کمتر از} other {برابر با}} {other})',
  'filter.only': '{cards} (با {isHighest, select, true {بیشترین} other {کمترین}} امتیاز)',
  'filter.named': '{cards} (از آنچه نام برده شد)',

  'count.whose': '{whose, select, your {شما} all {همهٔ بازیکنان} their {آن بازیکن} other {حریفان}}',
  'count.each':
    '{what, select, secrets {هر کارت سری {whose}} treasures {هر گنج {whose}} permanents {هر کارت دائمی {whose}} curses {هر نفرین {whose}} hand {هر کارت در دست {whose}} score {هر امتیاز آشکار {whose}} target {هر امتیازِ هدف {whose}} cards {هر کارت در مجموعهٔ {whose}} points {هر امتیاز گنج‌های {whose}} highest {هر امتیاز بهترین گنج {whose}} lowest {هر امتیاز کم‌ارزش‌ترین گنج {whose}} pairs {هر جفت گنج هم‌امتیاز {whose}} values {هر امتیاز متفاوت میان گنج‌های {whose}} highestscore {هر امتیاز آشکارِ بهترین حریف} lowestscore {هر امتیاز آشکارِ عقب‌ترین حریف} remembered {هر واحد از عدد یادداشت‌شده} once {یک بار} mostsecrets {هر کارت سریِ حریفی که از همه بیشتر دارد} mosttreasures {هر گنجِ حریفی که از همه بیشتر دارد} mostpermanents {هر کارت دائمیِ حریفی که از همه بیشتر دارد} fewestsecrets {هر کارت سریِ حریفی که از همه کمتر دارد} fewesttreasures {هر گنجِ حریفی که از همه کمتر دارد} players {هر بازیکن} opponents {هر حریف} discards {هر کارت سوخته} deck {هر کارت در دسته کارت} smallest {هر کارت در کوچک‌ترین دستِ حریفان} largest {هر کارت در بزرگ‌ترین دستِ حریفان} counters {هر مهره روی این کارت} its {هر امتیاز آن کارت} other {هر یک از آن کارت‌ها}}',
  'count.number':
    '{what, select, secrets {تعداد کارت‌های سری {whose}} treasures {تعداد گنج‌های {whose}} permanents {تعداد کارت‌های دائمی {whose}} curses {تعداد نفرین‌های {whose}} hand {تعداد کارت‌های دست {whose}} score {امتیاز آشکار {whose}} target {هدف {whose}} cards {تعداد کارت‌های مجموعهٔ {whose}} points {جمع امتیاز گنج‌های {whose}} highest {امتیاز بهترین گنج {whose}} lowest {امتیاز کم‌ارزش‌ترین گنج {whose}} pairs {تعداد جفت‌گنج‌های هم‌امتیاز {whose}} values {تعداد امتیازهای متفاوت میان گنج‌های {whose}} highestscore {امتیاز آشکارِ بهترین حریف} lowestscore {امتیاز آشکارِ عقب‌ترین حریف} remembered {عدد یادداشت‌شده} once {یک} mostsecrets {بیشترین تعداد کارت‌های سریِ یک حریف} mosttreasures {بیشترین تعداد گنج‌های یک حریف} mostpermanents {بیشترین تعداد کارت‌های دائمیِ یک حریف} fewestsecrets {کمترین تعداد کارت‌های سریِ یک حریف} fewesttreasures {کمترین تعداد گنج‌های یک حریف} players {تعداد بازیکنان} opponents {تعداد حریفان} discards {تعداد کارت‌های سوخته} deck {تعداد کارت‌های دسته کارت} smallest {اندازهٔ کوچک‌ترین دستِ حریفان} largest {اندازهٔ بزرگ‌ترین دستِ حریفان} counters {تعداد مهره‌های روی این کارت} its {امتیاز آن کارت} other {تعداد آن کارت‌ها}}',
  'count.cards': 'کارت‌ها',
  'count.matching': '{text} (فقط {cards})',
  'count.every': 'هر {every, number} واحد کامل از {number}',
  'count.limit': '{each} (حداکثر {limit, number} تا شمرده می‌شود)',
  'condition.if': 'اگر {clauses}: {text}',
  'condition.unless': 'مگر آنکه {clauses}: {text}',
  'condition.word':
    '{word, select, ahead {امتیاز آشکار شما از همه بیشتر باشد} behind {امتیاز آشکار حریفی از شما بیشتر باشد} won {مزایده را برده باشید} itishost {آن همان کارتی باشد که این کارت به آن چسبیده} did {این کار انجام شده باشد} other {نوبت شما باشد}}',
  'condition.bound': '{number} {isLeast, select, true {دست‌کم} other {حداکثر}} {bound, number} باشد',
  'condition.none': '{number} صفر باشد',
  'condition.compared':
    '{number} {hasMargin, select, true {دست‌کم {margin, number} تا } other {}}{how, select, above {بیشتر از} below {کمتر از} other {برابر با}} {other} باشد',
  'condition.parity': '{number} {isOdd, select, true {فرد} other {زوج}} باشد',
  'condition.group':
    '{isAny, select, true {یکی از این‌ها برقرار باشد} other {هیچ‌یک از این‌ها برقرار نباشد}} ({members})',
  'condition.member': '{clauses}',
  'condition.who': '{whom, select, you {شما} them {آن بازیکن} opponents {حریفی} other {بازیکنی}}',
  'condition.happened':
    '{during, select, this {در این نوبت} last {در نوبت قبلی خود} other {پس از نوبت قبلی شما}} برای {who} {doing, select, draw {کشیدن کارت} drawmove {صرف نوبت برای کشیدن کارت} steal {دزدیدن} robbed {باختن کارت به دزد} discard {سوختن کارت} trap {افتادن در تله} turnedup {رو شدن کارت سری} play {بازی کردن کارت} action {بازی کردن اکشن} treasure {بازی کردن گنج} secret {بازی کردن کارت سری} permanent {بازی کردن کارت دائمی} curse {بازی کردن نفرین} cure {رفع نفرین} cursed {نفرین شدن} other {بازی کردن واکنش}} رخ داده باشد',
  'condition.it': 'آن {card} باشد',
  'condition.aCard': 'کارتی',

  'step.optional': 'اگر بخواهید: {text}',
  'step.per': 'برای {each}: {text}',
  'handle.given.steal': '{what} {toYou, select, true {} other {برای {receiver} }}بدزدید{picked}.',
  'handle.given.move': '{what} به مجموعهٔ {toYou, select, true {خودتان} other {{receiver}}} ببرید{picked}.',
  'handle.given.take': '{what} در دست {toYou, select, true {خودتان} other {{receiver}}} بگذارید{picked}.',
  'handle.place':
    '{what} {isSecret, select, true {به پشت} other {به رو}} در مجموعهٔ {toYou, select, true {خودتان} other {{receiver}}} بگذارید{picked}.',
  'handle.put': '{what} {isUnder, select, true {زیر} other {روی}} دسته کارت بگذارید{picked}.',
  'handle.show': '{what} به همه نشان بدهید{picked}.',
  'handle.cards.reveal': '{what} رو کنید{picked}.',
  'handle.cards.return': '{what} به دست صاحبش برگردانید{picked}.',
  'handle.cards.discard': '{what} بسوزانید{picked}.',
  'handle.cards.hide': '{what} پشت‌ورو کنید{picked}.',
  'handle.cards.peek': '{what} ببینید{picked}.',
  'handle.cards.play': '{what} بازی کنید{picked}.',
  'handle.cards.copy': '{what} در نظر بگیرید و اکشنش را انجام بدهید{picked}.',
  'handle.cards.pick': '{what} انتخاب کنید{picked}.',
  'handle.cards.attach': '{what} انتخاب کنید و این کارت را به آن بچسبانید{picked}.',
  'handle.swapHands': 'دستتان را با دست {owner} عوض کنید.',
  'handle.pass':
    'همه {isWhole, select, true {دستشان را} other {{count, number} کارت به انتخاب خود}} به بازیکن {to, select, next {بعدی} previous {قبلی} left {سمت چپ} other {سمت راست}} می‌دهند.',
  'handle.arrange': '{count, number} کارت بالای دسته کارت را ببینید و به هر ترتیبی که می‌خواهید برگردانید.',
  'handle.shuffle': 'دسته کارت را {withDiscards, select, true {با کارت‌های سوخته } other {}}بُر بزنید.',
  'handle.seat.extra-turn':
    '{isYou, select, true {پس از این نوبت، یک نوبت دیگر بازی کنید} other {{seat} پس از این نوبت، یک نوبت دیگر بازی می‌کند}}.',
  'handle.seat.win': '{isYou, select, true {بازی را می‌برید} other {{seat} بازی را می‌برد}}.',
  'handle.seat.lose': '{isYou, select, true {از بازی حذف می‌شوید} other {{seat} از بازی حذف می‌شود}}.',
  'handle.name':
    '{isGiven, select, true {{by, select, rank {رتبهٔ آن} points {امتیاز آن} other {آن کارت}}} other {{by, select, rank {رتبه‌ای} points {امتیازی} other {کارتی}}}} را نام ببرید.',
  'handle.remember':
    '{number} را {change, select, add {به عدد یادداشت‌شده بیفزایید} subtract {از عدد یادداشت‌شده کم کنید} other {یادداشت کنید}}.',
  'handle.roll': 'تاسی {sides, number} وجهی بیندازید و عددش را یادداشت کنید.',
  'handle.bid':
    '{seat} با شما مزایده می‌کند: هر کس پنهانی کارتی از دستش برمی‌گزیند و همه {keep, select, all {نشان داده می‌شوند} other {می‌سوزند}}. تنها کارتِ {isLowest, select, true {کم‌امتیازتر} other {پرامتیازتر}} می‌برد{keep, select, winner { و در دست می‌ماند} other {}}.',
  'handle.redirect': 'اکشن به‌جای شما به {seat} می‌خورد.',
  'handle.plain.reflect': 'اکشن چنان ادامه می‌یابد که گویی شما آن را علیه آن بازیکن بازی کرده‌اید.',
  'handle.plain.dodge': 'اکشن بر شما اثر نمی‌کند.',
  'handle.plain.end-turn': 'در این نوبت دیگر حرکت یا بازی‌ای انجام نمی‌شود.',
  'handle.plain.reverse': 'جهت بازی را برعکس کنید.',
  'handle.plain.cancel': 'آن حرکت را باطل کنید.',
  'aside.shown':
    '{toAll, select, true {{isDeck, select, true {آن کارت‌ها اول برای همه رو می‌شوند} other {آن دست اول به همه نشان داده می‌شود}}} other {اول {isDeck, select, true {آن کارت‌ها} other {آن دست}} را می‌بینید}}.',
  'aside.level':
    'تا وقتی که {isDraw, select, true {دست به {level, number} کارت برسد} other {فقط {level, number} تا بماند}}.',
  'aside.as':
    'فقط به‌عنوان {as, select, action {اکشن} treasure {گنج} secret {کارت سری} permanent {کارت دائمی} other {نفرین}} بازی می‌شود.',
  'aside.lock': 'در نوبت بعدی‌اش نمی‌تواند آن را بازی کند.',
  'aside.who': 'بازیکنی را فقط وقتی به حساب بیاورید که {clauses}.',
  'aside.most':
    'بازیکنی را فقط وقتی به حساب بیاورید که {number} از همه {isMost, select, true {بیشتر} other {کمتر}} باشد.',
  'aside.gather': 'آن کارت‌ها را با قبلی‌ها یک‌جا حساب کنید.',
  'aside.sifted': 'همه می‌بینند کدام است.',
  'block.group': '[{text}]',
  'block.otherwise': '{then} وگرنه: {text}',
  'block.option': '({number, number}) {text}',
  'block.either':
    '{by, select, you {یکی را انتخاب کنید} them {آن بازیکن یکی را انتخاب می‌کند} victim {قربانی یکی را انتخاب می‌کند} other {قرعه یکی را انتخاب می‌کند}}: {options}',
  'block.for': '{seat}: {text}',
  'block.repeat':
    '{isEndless, select, true {{may, select, true {هر چند بار که بخواهید} other {پشت سر هم}}} other {{may, select, true {تا } other {}}{count, number} بار}}: {text}',
  'block.until': 'همین که {clauses} دست بکشید.',
  'block.have': '{seat} این دستور را می‌گیرد: «{text}»',
  'block.apply':
    '{seat} {lasts, select, thisturn {در این نوبت} untilyourturn {تا نوبت بعدی شما} throughtheirturn {تا پایان نوبت بعدی خود} untilused {تا وقتی یک بار عمل کند} other {تا پایان بازی}} این قانون را {isYou, select, true {دارید} other {دارد}}: «{rules}»',
  'block.you': 'شما',

  'ongoing.protects': 'این‌ها دزدیده، سوزانده، جابه‌جا یا عوض نمی‌شوند: {cards}.',
  'ongoing.thisCard': 'همین کارت',
  'ongoing.yourCards':
    '{kind, select, secret {کارت‌های سری} collection {کارت‌های مجموعهٔ} treasure {گنج‌های} other {کارت‌های دائمی}} {others, select, true {دیگر } other {}}شما',
  'ongoing.you': '{isHand, select, true {دست شما} other {شما}}',
  'ongoing.spared':
    '{isHand, select, true {دیگران نمی‌توانند دست شما را ببینند یا به آن دست بزنند} other {کارت‌ها و دزدی‌های دیگران بر شما اثر ندارند}}.',
  'ongoing.against': '{threats} از سوی {evenYou, select, true {هر کسی} other {دیگران}} بر {what} اثر ندارد.',
  'ongoing.threat':
    '{threat, select, action {اکشن} curse {نفرین} steal {دزدی} move {جابه‌جایی} swap {تعویض} discard {سوزاندن} take {گرفتن} return {برگرداندن به دست} put {گذاشتن در دسته کارت} peek {دیدن} reveal {رو کردن} hide {پشت‌ورو کردن} attach {چسباندن} other {سوزاندن نوبت}}',
  'ongoing.set':
    'مجموعه‌ای از {isTagged, select, true {کارت‌های روی شما با برچسب «{tag}»} other {نسخه‌های این کارت نزد شما}}، {isTarget, select, true {هدفتان} other {امتیازتان}} را چنین تغییر می‌دهد: {sizes}.',
  'ongoing.setSize': '{amount, number} با {size, number} کارت',
  'ongoing.lessDraw': 'وقتی در نوبتتان کارت می‌کشید، {count, number} کارت کمتر بکشید، ولی دست‌کم یکی.',
  'ongoing.extraPlay': 'در هر نوبت پس از حرکتتان می‌توانید {count, number} کارت دیگر بازی کنید.',
  'ongoing.handLimit': 'در پایان نوبتتان آن‌قدر بسوزانید که {count, number} کارت در دستتان بماند.',
  'ongoing.forbids':
    'نمی‌توانید {what, select, draw {کارت بکشید} cure {از نفرین رها شوید} win {ببرید} steal {بدزدید} action {اکشن بازی کنید} treasure {گنج بازی کنید} secret {کارت سری بازی کنید} permanent {کارت دائمی بازی کنید} curse {نفرین بازی کنید} other {واکنش بازی کنید}}.',
  'ongoing.forbidsSome': '{text} این فقط دربارهٔ {cards} است.',
  'ongoing.mutes':
    '{what, select, chest {صندوقچه‌های گنج‌های شما} permanent {کارت‌های دائمی شما} key {کلیدهای کارت‌های سری شما} other {تله‌های کارت‌های شما}} بی‌اثرند.',
  'ongoing.openHand': 'دست شما برای همه رو است.',
  'ongoing.seesHands': 'دست حریفانتان را می‌بینید.',
  'ongoing.exactTarget': 'فقط با امتیازی دقیقاً برابر هدفتان می‌برید.',
  'ongoing.for': '{isEveryone, select, true {هر بازیکن} other {هر حریف}} این قانون را دارد: «{rule}»',
  'ongoing.when': '{moment}{once, select, true { (یک بار در هر نوبت)} other {}}: {text}',
  'ongoing.cure': 'می‌توانید یک نوبت صرف سوزاندن این کارت کنید.',
  'moment.turn-start': 'در آغاز نوبت {whom, select, you {شما} opponents {هر حریف} other {هر بازیکن}}',
  'moment.turn-end': 'در پایان نوبت {whom, select, you {شما} opponents {هر حریف} other {هر بازیکن}}',
  'moment.draw':
    'وقتی {whom, select, you {کارت می‌کشید} opponents {حریفی کارت می‌کشد} other {بازیکنی کارت می‌کشد}}',
  'moment.steal': 'وقتی {whom, select, you {می‌دزدید} opponents {حریفی می‌دزدد} other {بازیکنی می‌دزدد}}',
  'moment.robbed':
    'وقتی {whom, select, you {کارتی را به دزد می‌بازید} opponents {حریفی کارتی را به دزد می‌بازد} other {بازیکنی کارتی را به دزد می‌بازد}}',
  'moment.discard':
    'وقتی {whom, select, you {کارتی می‌سوزانید} opponents {حریفی کارتی می‌سوزاند} other {بازیکنی کارتی می‌سوزاند}}',
  'moment.play':
    'وقتی {whom, select, you {کارتی بازی می‌کنید} opponents {حریفی کارتی بازی می‌کند} other {بازیکنی کارتی بازی می‌کند}}',
  'moment.action':
    'وقتی {whom, select, you {اکشن بازی می‌کنید} opponents {حریفی اکشن بازی می‌کند} other {بازیکنی اکشن بازی می‌کند}}',
  'moment.treasure':
    'وقتی {whom, select, you {گنج بازی می‌کنید} opponents {حریفی گنج بازی می‌کند} other {بازیکنی گنج بازی می‌کند}}',
  'moment.secret':
    'وقتی {whom, select, you {کارت سری بازی می‌کنید} opponents {حریفی کارت سری بازی می‌کند} other {بازیکنی کارت سری بازی می‌کند}}',
  'moment.permanent':
    'وقتی {whom, select, you {کارت دائمی بازی می‌کنید} opponents {حریفی کارت دائمی بازی می‌کند} other {بازیکنی کارت دائمی بازی می‌کند}}',
  'moment.curse':
    'وقتی {whom, select, you {نفرین بازی می‌کنید} opponents {حریفی نفرین بازی می‌کند} other {بازیکنی نفرین بازی می‌کند}}',
  'moment.reaction':
    'وقتی {whom, select, you {واکنش بازی می‌کنید} opponents {حریفی واکنش بازی می‌کند} other {بازیکنی واکنش بازی می‌کند}}',
  'moment.cursed':
    'وقتی {whom, select, you {نفرین می‌شوید} opponents {حریفی نفرین می‌شود} other {بازیکنی نفرین می‌شود}}',
  'moment.cure':
    'وقتی {whom, select, you {نفرینی را رفع می‌کنید} opponents {حریفی نفرینی را رفع می‌کند} other {بازیکنی نفرینی را رفع می‌کند}}',
  'moment.trap':
    'وقتی {whom, select, you {در تله می‌افتید} opponents {حریفی در تله می‌افتد} other {بازیکنی در تله می‌افتد}}',
  'moment.turned-up':
    'وقتی {whom, select, you {کارت سری‌تان رو می‌شود} opponents {حریفی کارت سری‌اش رو می‌شود} other {بازیکنی کارت سری‌اش رو می‌شود}}',
  'trigger.own':
    'وقتی این کارت {when, select, played {به رو بازی می‌شود} drawn {کشیده می‌شود، می‌سوزد} cured {رفع می‌شود} revealed {رو می‌شود} other {می‌سوزد}}: {text}',
  'attach.steals': 'آن کارت را می‌دزدید و وقتی این کارت از بازی بیرون برود، برمی‌گردد.',
  'attach.protects': 'آن کارت دزدیده، سوزانده، جابه‌جا یا عوض نمی‌شود.',
  'attach.mutes': 'صندوقچه، ویژگی دائمی، کلید و تلهٔ آن کارت بی‌اثرند.',
  'attach.points': 'آن کارت {points, number} امتیاز {less, select, true {کمتر} other {بیشتر}} می‌ارزد.',
  'reaction.answers': 'پاسخی است به {moves}.',
  'reaction.move':
    '{move, select, action {اکشن} hit {اکشن} trap {تله‌ای که در آن می‌افتید} draw {صرف نوبت برای کشیدن کارت} win {بردن با امتیاز} reaction {واکنش} treasure {گنج} secret {کارت سری} permanent {کارت دائمی} curse {نفرین} secrettheft {دزدیدن کارت سری شما} other {دزدیدن گنج شما}}',

  'ninjitsu.fromDeck': 'از دسته کارت',
  'prompt.react': '{move} واکنش نشان می‌دهید؟',
  'prompt.extraPlay': 'می‌توانید یک کارت دیگر بازی کنید',
  'prompt.option': '{card}: یکی را انتخاب کنید{isOwn, select, true {} other { (خطاب به {player})}}',
  'prompt.name': '{card}: {by, select, rank {رتبه‌ای} points {امتیازی} other {کارتی}} را نام ببرید',
  'prompt.play': '{card}: یکی از کارت‌های پیشنهادی را بازی کنید',
  'prompt.pick':
    '{card}: کارتی {source} {purpose, select, return {برای برگرداندن } put {برای گذاشتن روی دسته کارت } under {برای گذاشتن زیر دسته کارت } place {برای گذاشتن در مجموعه } copy {برای انجام اکشنش } arrange {برای جای بعدی از بالا } bid {برای مزایده } pass {برای رد کردن } attach {برای چسباندن } peek {برای دیدن } reveal {برای نشان دادن } other {}}انتخاب کنید',
  'move.curse': 'بازی «{card}» به‌عنوان نفرین برای {player}',
  'move.pass': 'گذشتن',
  'move.react': 'واکنش با «{card}»',
  'move.cure': 'صرف نوبت برای رهایی از «{card}»',
  'move.name': '{isRank, select, true {رتبه} other {امتیاز}}: {value}',

  'later.announced':
    '{player} می‌خواهد {isKnown, select, true {«{card}» را} other {کارتی را}} {as, select, action {به‌عنوان اکشن} treasure {به‌عنوان گنج} secret {به‌صورت سری} permanent {به‌عنوان کارت دائمی} curse {به‌عنوان نفرین برای {other}} other {در پاسخ به {other}}} بازی کند.',
  'later.announcedTheft': '{player} می‌خواهد کارت جایگاه {slot, number} را از {victim} بدزدد.',
  'later.announcedOther':
    '{as, select, hit {اکشن {player} دارد به {other} می‌خورد} trap {تلهٔ {player} دارد {other} را می‌گیرد} draw {{player} می‌خواهد کارت بکشد} other {{player} در آستانهٔ بردن است}}.',
  'later.answeredUnseen': '{player} پنهانی پاسخ می‌دهد.',
  'later.answered': '{player} {isKnown, select, true {«{card}» را برای واکنش آماده می‌کند} other {می‌گذرد}}.',
  'later.reacted': '{player} «{card}» را به‌عنوان واکنش بازی می‌کند.',
  'later.settled':
    'حرکت {player} {outcome, select, stands {انجام می‌شود} cancelled {باطل می‌شود} other {بی‌اثر می‌ماند}}{isKnown, select, true { و «{card}» می‌سوزد} other {}}.',
  'later.dodged': '«{card}» بر {player} اثر نمی‌کند.',
  'later.redirected': '{player} «{card}» را به سوی {other} برمی‌گرداند.',
  'later.surfaced': '{player} «{card}» را می‌کشد که بی‌درنگ عمل می‌کند.',
  'later.cursed': '{player} «{card}» را به‌عنوان نفرین برای {victim} بازی می‌کند.',
  'later.cured': '{player} نوبتش را صرف رهایی از «{card}» می‌کند.',
  'later.sent':
    '{isKnown, select, true {«{card}»} other {کارتی}} {from} {isSecret, select, true {به پشت } other {}}{to} می‌رود{locked, select, true { و در نوبت بعدی او بازی نمی‌شود} other {}}.',
  'later.from':
    'از {zone, select, hand {دست {player}} collection {مجموعهٔ {player}} discards {دسته کارت سوخته} effects {میز} other {دسته کارت}}',
  'later.to':
    'به {zone, select, hand {دست {player}} collection {مجموعهٔ {player}} discards {دسته کارت سوخته} underdeck {زیر دسته کارت} other {روی دسته کارت}}',
  'later.slot': 'جایگاه {slot, number}',
  'later.chosenSlots': 'از مجموعهٔ {player} انتخاب می‌شود: {slots}.',
  'later.chosenDiscards': 'از دسته کارت سوخته انتخاب می‌شود: {cards}.',
  'later.shown': '{player} به همه نشان می‌دهد: {isKnown, select, true {{cards}} other {دست خالی}}.',
  'later.watched':
    'دست {player} برای {toAll, select, true {همه} other {{watchers}}} رو است{isKnown, select, true {: {cards}} other {}}.',
  'later.unwatched': 'دست {player} دوباره پنهان است.',
  'later.passed':
    '{player} {count, number} کارت به {other} می‌دهد{isKnown, select, true {: {cards}} other {}}.',
  'later.named': '{player} «{card}» را نام می‌برد.',
  'later.askedFor': '{player} «{card}» را در دست {isHeld, select, true {دارد} other {ندارد}}.',
  'later.namedValue': '{player} {isRank, select, true {رتبهٔ} other {امتیاز}} {value} را نام می‌برد.',
  'later.sifted': 'در دست {player} {count, number} کارت پیدا می‌شود.',
  'later.bidWon': '{player} مزایده را می‌برد.',
  'later.bidTied': 'کسی مزایده را نمی‌برد.',
  'later.handedOver': '{player} باید دستور «{card}» را انجام بدهد.',
  'later.applied': '«{card}» اکنون بر {player} اثر دارد.',
  'later.number': '«{card}» {number, number} {isRolled, select, true {می‌آورد} other {را یادداشت می‌کند}}.',
  'later.deckPeeked':
    '{player} {count, number} کارت بالای دسته کارت را {toAll, select, true {رو می‌کند} other {می‌بیند}}{isKnown, select, true {: {cards}} other {}}.',
  'later.arranged':
    '{player} کارت‌های بالای دسته کارت را مرتب می‌کند{isKnown, select, true {: {cards}} other {}}.',
  'later.mixed': 'دسته کارت {withDiscards, select, true {با کارت‌های سوخته } other {}}بُر می‌خورد.',
  'later.attached': '«{card}» به «{host}» می‌چسبد.',
  'later.returned': '«{card}» از بازی بیرون رفته، پس «{host}» به {player} برمی‌گردد.',
  'later.detached': '«{card}» دیگر به کارتی نچسبیده است{isDiscarded, select, true { و می‌سوزد} other {}}.',
  'later.triggered': '«{card}» برای {player} عمل می‌کند.',
  'later.copied': '{player} اکشن «{card}» را انجام می‌دهد.',
  'later.option': '{picker} گزینهٔ {number, number} از «{card}» را انتخاب می‌کند.',
  'later.branch':
    '{outcome, select, for {«{card}» سراغ {player} می‌رود} repeat {«{card}» یک دور از گام‌هایش را انجام می‌دهد} met {شرط «{card}» برای {player} برقرار است} other {شرط «{card}» برای {player} برقرار نیست}}.',
  'later.unmet': '«{card}» به دلیل شرطش از یک گام می‌گذرد.',
  'later.lastRound': '«{card}» دور دیگری انجام نمی‌دهد.',
  'later.step':
    '«{card}» دستور گام بعدی‌اش را می‌دهد{possible, select, true {} other {، اما این کار ممکن نیست}}.',
  'later.seat.resumed': '{player} حرکت می‌کند.',
  'later.seat.extraPlay': '{player} می‌تواند یک کارت دیگر بازی کند.',
  'later.seat.noExtraPlay': '{player} دیگر بازی نمی‌کند.',
  'later.seat.ending': 'نوبت {player} به پایان می‌رسد.',
  'later.seat.cutShort': 'نوبت {player} زودتر تمام می‌شود.',
  'later.seat.extraTurn': '{player} یک نوبت اضافه خواهد داشت.',
  'later.reversed': 'جهت بازی برعکس می‌شود.',
  'later.won': '«{card}» {player} را برنده می‌کند.',
  'later.lost': '«{card}» {player} را از بازی حذف می‌کند.',
  'filter.others': '{cards} به‌جز همین کارت',
  'condition.play': 'فقط وقتی بازی می‌شود که {clauses}.',
  'condition.treasure': 'فقط وقتی به‌عنوان گنج بازی می‌شود که {clauses}.',
  'key.conditional': 'به‌صورت سری {base, number} امتیاز دارد. {more}',
  'key.change':
    '{isCounted, select, true {برای {each} } other {}}{change, number} امتیاز {less, select, true {کمتر} other {بیشتر}} می‌ارزد.',
  'handle.mark':
    '{count, number} مهره {removes, select, true {از روی این کارت بردارید} other {روی این کارت بگذارید}}.',
  'ongoing.shields':
    'اگر قرار باشد {kind, select, treasure {گنج} permanent {کارت دائمی} secret {کارت سری} other {کارتِ}} دیگری از مجموعهٔ شما دزدیده شود یا حریفی آن را بسوزاند، این کارت به‌جایش می‌سوزد.',
  'attach.times': 'امتیاز آن کارت در {times, number} ضرب می‌شود.',
  'attach.follows': 'این کارت همراه آن کارت به هر مجموعه‌ای می‌رود.',
  'moment.draw-move':
    'وقتی {whom, select, you {نوبتتان را صرف کارت کشیدن می‌کنید} opponents {حریفی نوبتش را صرف کارت کشیدن می‌کند} other {بازیکنی نوبتش را صرف کارت کشیدن می‌کند}}',
  'later.followed': '«{card}» همراه کارتش نزد {player} می‌رود.',
  'later.shielded': '{player} «{card}» را به‌جای کارتِ جایگاه {slot, number} می‌سوزاند.',
  'later.counters': '«{card}» {count, number} مهره دارد.',
  'deckRule.notInPlay':
    'فقط کارتی که در مجموعه است مهره دارد. این را در محرک، تله یا اثر ماندگار به کار ببرید.',
  'deckRule.inPlay':
    'این کارت از پیش در یک مجموعه است. برای پشت‌ورو کردنش "hide" یا برای جابه‌جایی "move" را به کار ببرید.',
  'filter.parity': '{cards} با امتیاز {isOdd, select, true {فرد} other {زوج}}',
  'filter.exactly': '{cards} با دقیقاً {points, number} امتیاز',
  'handle.placeCurse':
    '{what} به‌عنوان نفرین در مجموعهٔ {toYou, select, true {خودتان} other {{receiver}}} بگذارید{picked}.',
  'aside.orFewer': 'کسی که انتخاب می‌کند می‌تواند کمتر هم بردارد.',
  'attach.bound': 'وقتی آن کارت از مجموعهٔ شما برود، این کارت می‌سوزد.',
  'reaction.onYou': 'آن حرکت باید علیه شما باشد.',
  'move.stop': 'کافی است',
  'later.stopped': '{player} دیگر کارتی انتخاب نمی‌کند.',
  'deckRule.bound': 'این برای کارتِ خودتان است و با "follows" نمی‌آید.',
  'deckRule.oneSeat':
    'این به کارت‌های یک بازیکن، دسته کارت یا کارت‌های سوخته نیاز دارد. برای چند بازیکن از گام "for" استفاده کنید.',
  'deckRule.onYou': 'فقط اکشن، نفرین، واکنش، دزدی و تله بازیکنی را هدف می‌گیرند.',
};
