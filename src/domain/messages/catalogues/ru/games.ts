export const games = {
  'text.sentences': '{first} {rest}',
  'text.clauses': '{first}; {rest}',
  'time.days': '{count, plural, one {# день} few {# дня} many {# дней} other {# дня}}',
  'time.hours': '{count, plural, one {# час} few {# часа} many {# часов} other {# часа}}',
  'time.minutes': '{count, plural, one {# минута} few {# минуты} many {# минут} other {# минуты}}',
  'time.seconds': '{count, plural, one {# секунда} few {# секунды} many {# секунд} other {# секунды}}',
  'name.bot': '{level, select, random {Случайный} casual {Простой} other {Сильный}} бот {seat, number}',
  'name.seat': 'Место {seat, number}',
  'name.erased': 'Удалённый игрок',
  'name.unknown': 'Игрок {id}',

  'match.created':
    'Создаётся партия в «{game}» на {seats, plural, one {# игрока} few {# игроков} many {# игроков} other {# игрока}}{arranged, select, true {, с заданной раздачей} other {}}.',
  'match.seatTaken': '{player} занимает место {seat, number}.',
  'match.botSeated':
    '{level, select, random {Случайный} casual {Простой} other {Сильный}} бот занимает место {seat, number}.',
  'match.aBot': 'Бот',
  'match.seatFreed':
    '{player} {removed, select, true {лишается места} other {освобождает место}} {seat, number}.',
  'match.started':
    'Партия начинается, за столом {seats, plural, one {# игрок} few {# игрока} many {# игроков} other {# игрока}}.',
  'match.seatLeft':
    '{player} {reason, select, resigned {сдаётся} forfeited {получает техническое поражение} other {исключается из партии}}.',
  'match.orderSet': '{player} меняет своё постоянное указание.',
  'match.timeRanOut':
    '{player} не укладывается во время, {penalty, select, autoplay {и ход делает сервер} other {и теряет место}}.',
  'match.nudged':
    '{player} молчит неделю, {by} торопит, и {penalty, select, autoplay {ход делает сервер} other {молчащий игрок теряет место}}.',
  'match.holidayStarted': '{player} в отпуске до {until} по всемирному времени.',
  'match.holidayEnded': '{player} возвращается из отпуска.',
  'match.outage': 'Сервис не работал ({duration}), и это время ни у кого не вычитается.',
  'match.won':
    '{winners} {shared, select, true {делят победу} other {побеждает}}: {score, plural, one {# очко} few {# очка} many {# очков} other {# очка}}.',
  'match.wonTiebreak':
    '{winners} {shared, select, true {делят победу} other {побеждает}} после розыгрыша ничьей: {score, plural, one {# очко} few {# очка} many {# очков} other {# очка}}.',
  'match.wonAtLimit':
    'Партия достигает предела, и {winners} {shared, select, true {делят победу} other {побеждает}}: {score, plural, one {# очко} few {# очка} many {# очков} other {# очка}}.',
  'match.wonAsLast': '{winner} побеждает: больше за столом никого нет.',
  'match.absentSeated': '{player} не приходит и получает место {seat, number}.',
  'match.cancelled.declined': 'Партия отменяется: приглашение отклонено.',
  'match.cancelled.tournament': 'Партия отменяется вместе с турниром.',
  'match.cancelled.host': 'Организатор отменяет партию.',
  'match.cancelled.operator': 'Администратор отменяет партию.',
  'match.cancelled.expired': 'Партия отменяется: места так и не были заняты.',
  'match.cancelled.abandoned': 'Партия отменяется: никто не продолжил игру.',
  'match.cancelled.host-erased': 'Партия отменяется: учётная запись организатора удалена.',
  'match.cancelled.all-forfeited': 'Партия отменяется: время у всех истекло одновременно.',

  'ninjan.name': 'Ниндзян',
  'ninjan.summary':
    'Девять раундов все втайне выбирают карту, а затем забирают колоды по правилам «камень, ножницы, бумага».',
  'ninjan.suit': '{suit, select, rock {камень} scissors {ножницы} other {бумага}}',
  'ninjan.card': '{suit} {value, number}',
  'ninjan.cardText':
    'Забирает колоду, если её верхняя карта — {victim}. Тому, кто её заберёт, даёт {value, plural, one {# очко} few {# очка} many {# очков} other {# очка}}.',
  'ninjan.pile': '{pile, select, 0 {первую} 1 {вторую} other {третью}} колоду',
  'ninjan.prompt.throw': 'Покажите камень, ножницы или бумагу',
  'ninjan.prompt.pick': 'Выберите карту',
  'ninjan.prompt.capture': 'Выберите колоду, которую заберёте картой «{card}»',
  'ninjan.prompt.stack': 'Выберите колоду, на которую положите карту «{card}»',
  'ninjan.move.pick': 'Выбрать карту «{card}»',
  'ninjan.move.capture':
    'Забрать {pile} ({points, plural, one {# очко} few {# очка} many {# очков} other {# очка}})',
  'ninjan.move.stack':
    'Положить на {pile} ({points, plural, one {# очко} few {# очка} many {# очков} other {# очка}})',
  'ninjan.move.throw': 'Показать: {suit}',
  'ninjan.dealt': 'Карты розданы, колоды начинают {piles}.',
  'ninjan.dealtShown': 'Карты розданы, колоды начинают {piles}; {hands}.',
  'ninjan.holds': '{player} держит в руке: {cards}',
  'ninjan.picked': '{player} выбирает карту «{card}».',
  'ninjan.pickedUnseen': '{player} выбирает {forced, select, true {свою последнюю карту} other {карту}}.',
  'ninjan.shows': '{player} — {shown}',
  'ninjan.revealed': 'Раунд {round, number}: {picks}.',
  'ninjan.captured':
    '{player} забирает {pile} картой «{card}» и получает {points, plural, one {# очко} few {# очка} many {# очков} other {# очка}}.',
  'ninjan.stacked': '{player} кладёт карту «{card}» на {pile}.',
  'ninjan.tied':
    'Ничья: {players} набирают по {score, plural, one {# очку} few {# очка} many {# очков} other {# очка}} и играют в «камень, ножницы, бумага».',
  'ninjan.thrown': '{player} загадывает: {suit}.',
  'ninjan.thrownUnseen': '{player} загадывает втайне.',
  'ninjan.boutDrawn': 'Попытка {bout, number}: {throws}. Никто не выбывает.',
  'ninjan.bout':
    'Попытка {bout, number}: {throws}. {losers} {several, select, true {выбывают} other {выбывает}}.',
  'ninjan.withdrawn': '{player} убирает несыгранные карты из игры.',

  'ninjitsu.name': 'Ниндзюцу',
  'ninjitsu.summary':
    'Собирайте сокровища и секреты, крадите у соперников, если не боитесь ловушек, и начните ход с 21 очком.',
  'ninjitsu.chance': 'Жребий',
  'ninjitsu.liesAs':
    '{as, select, curse {проклятие} treasure {сокровище} secret {секрет} other {постоянную карту}}',
  'ninjitsu.aCard': 'карту',
  'ninjitsu.theCard': 'карту «{card}»',
  'ninjitsu.fromDiscards': 'из сброса',
  'ninjitsu.fromHand': 'из руки игрока {player}',
  'ninjitsu.movedSecret': 'секрет из ячейки {slot, number}',
  'ninjitsu.movedCard': '{kind} «{card}»',
  'ninjitsu.shuffled':
    'Колода из {size, plural, one {# карты} few {# карт} many {# карт} other {# карты}} перемешивается.',
  'ninjitsu.dealt':
    '{player} получает {count, plural, one {# карту} few {# карты} many {# карт} other {# карты}}.',
  'ninjitsu.dealtShown':
    '{player} получает {count, plural, one {# карту} few {# карты} many {# карт} other {# карты}}: {cards}.',
  'ninjitsu.firstSeat': 'По жребию начинает {player}.',
  'ninjitsu.turn': 'Ход {turn, number}: играет {player}.',
  'ninjitsu.turnSkipped': 'Ход {turn, number}: {player} пропускает этот ход.',
  'ninjitsu.claimed':
    '{player} объявляет победу, {upheld, select, true {и очков хватает} other {но очков не хватает}}.',
  'ninjitsu.targetReached':
    '{player} начинает ход с {score, plural, one {# очком} few {# очками} many {# очками} other {# очка}}, а нужно {target, number}.',
  'ninjitsu.withdrew': '{player} сдаёт все карты.',
  'ninjitsu.drawn': '{player} берёт {card}.',
  'ninjitsu.reshuffled':
    'Сброс перемешивается в новую колоду из {size, plural, one {# карты} few {# карт} many {# карт} other {# карты}}.',
  'ninjitsu.fellShort':
    'Брать больше нечего, и {player} недополучает {missing, plural, one {# карту} few {# карты} many {# карт} other {# карты}}.',
  'ninjitsu.played':
    '{player} играет карту «{card}» как {as, select, action {действие} treasure {сокровище} other {постоянную}}.',
  'ninjitsu.secretPlayed': '{player} кладёт {card} как секрет в ячейку {slot, number}.',
  'ninjitsu.secretStolen': '{player} крадёт у игрока {victim} секрет из ячейки {slot, number}: это «{card}».',
  'ninjitsu.stolen': '{player} крадёт у игрока {victim} {kind} «{card}».',
  'ninjitsu.revealed': 'Секрет игрока {player} в ячейке {slot, number} открывается: это «{card}».',
  'ninjitsu.hidden':
    'Карта «{card}» игрока {player} переворачивается и становится секретом в ячейке {slot, number}.',
  'ninjitsu.pointless': 'Карта «{card}» не даёт очков и уходит в сброс.',
  'ninjitsu.discarded':
    'Карта «{card}» уходит в сброс из {from, select, hand {руки} other {коллекции}} игрока {player}.',
  'ninjitsu.moved': '{player} получает от игрока {giver} {moved}.',
  'ninjitsu.swapped': '{player} отдаёт игроку {other} {given} в обмен на {received}.',
  'ninjitsu.taken': '{player} забирает {card} {source}.',
  'ninjitsu.peeked': '{player} смотрит {zone, select, hand {руку} other {секреты}} игрока {owner}.',
  'ninjitsu.peekedShown':
    '{player} смотрит {zone, select, hand {руку} other {секреты}} игрока {owner}: {cards}.',
  'ninjitsu.skipImposed': '{player} пропустит ход.',
  'ninjitsu.trapSprung': '«{card}» — ловушка, и {player} в неё попадается!',
  'ninjitsu.trapProof': '«{card}» — ловушка, но {player} не боится ловушек.',
  'ninjitsu.trapSpent': '«{card}» — ловушка, но в этот ход она уже сработала.',
  'ninjitsu.stepStarted':
    'Карта «{card}» велит {verb, select, draw {взять карты} play {сыграть карту} skip {пропустить ход} steal {украсть} move {переложить карту} swap {обменяться} discard {сбросить} reveal {открыть секрет} hide {перевернуть сокровище} peek {подсмотреть} other {забрать карту}}{possible, select, true {} other {, но это невозможно}}.',
  'ninjitsu.asked':
    'По карте «{card}» {player} {kind, select, option {выбирает вариант} name {называет карту} accept {соглашается или отказывается} seat {выбирает игрока} receiver {выбирает, кто получит карты} slot {выбирает карту на столе} card {выбирает карту} other {играет карту}}.',
  'ninjitsu.accepted': '{player} соглашается.',
  'ninjitsu.declined': '{player} отказывается.',
  'ninjitsu.seatChosen': '{player} выбирает игрока {chosen}.',
  'ninjitsu.receiverChosen': '{player} решает, что карты получит {chosen}.',
  'ninjitsu.slotPicked': '{picker} выбирает карту игрока {owner} в ячейке {slot, number}.',
  'ninjitsu.cardPicked': '{picker} выбирает {card} {source}.',
  'ninjitsu.effectEnded':
    'Эффект карты «{card}» {reason, select, done {заканчивается} cancelled {отменяется} limit {обрывается: за ход можно не больше {limit, plural, one {# шага} few {# шагов} many {# шагов} other {# шага}}} other {заканчивается с уходом её игрока}}{discarded, select, true {, и карта уходит в сброс} other {}}.',

  'ninjitsu.prompt.turn':
    'Ваш ход: возьмите карты, сыграйте карту{canClaim, select, true {, украдите секрет или объявите победу} other { или украдите секрет}}',
  'ninjitsu.prompt.accept': '{card}: {step} Сделаете это?',
  'ninjitsu.prompt.seat': '{card}: {step} Выберите игрока',
  'ninjitsu.prompt.receiver': '{card}: {step} Выберите соперника',
  'ninjitsu.prompt.play': '{card}: сыграйте карту из руки',
  'ninjitsu.prompt.pick':
    '{card}: выберите {noun, select, curse {проклятие} secret {секрет} treasure {сокровище} permanent {постоянную карту} other {карту}} {source}, {purpose, select, steal {чтобы украсть} take {чтобы забрать} stolen {чтобы отдать вору} taken {чтобы отдать} move {чтобы переложить} swap {чтобы обменять} discard {чтобы сбросить} reveal {чтобы открыть} other {чтобы перевернуть}}',
  'ninjitsu.prompt.counted': '{prompt} ({number, number} из {count, number})',
  'ninjitsu.fromOwn': 'из своей {zone, select, hand {руки} other {коллекции}}',
  'ninjitsu.fromCollection': 'из коллекции игрока {player}',
  'ninjitsu.move.draw': 'Взять {count, plural, one {# карту} few {# карты} many {# карт} other {# карты}}',
  'ninjitsu.move.play':
    'Сыграть карту «{card}» как {as, select, action {действие} treasure {сокровище} secret {секрет} other {постоянную}}',
  'ninjitsu.move.slot':
    '{verb, select, steal {Украсть} other {Выбрать}} {kind}{seen, select, true { «{card}»} other {}} {own, select, true {из своей ячейки} other {игрока {owner} из ячейки}} {slot, number}',
  'ninjitsu.move.claim': 'Объявить победу',
  'ninjitsu.move.choose': 'Выбрать: {choice}',
  'ninjitsu.move.chooseYourself': 'Выбрать себя',
  'ninjitsu.move.accept': 'Согласиться',
  'ninjitsu.move.decline': 'Отказаться',

  'step.subject':
    '{who, select, them {Этот игрок} next {Следующий игрок} previous {Предыдущий игрок} left {Игрок слева} right {Игрок справа} neighbours {Каждый ваш сосед} rest {Каждый другой соперник} winner {Победитель торга} you {Вы} richest {Игрок с наибольшим видимым счётом} poorest {Игрок с наименьшим видимым счётом} victim {Жертва} opponent {Соперник по вашему выбору} anyone {Игрок по вашему выбору} opponents {Каждый соперник} other {Каждый игрок}}',
  'step.made':
    '{who, select, them {этого игрока} next {следующего игрока} previous {предыдущего игрока} left {игрока слева} right {игрока справа} neighbours {каждого вашего соседа} rest {каждого другого соперника} winner {победителя торга} richest {игрока с наибольшим видимым счётом} poorest {игрока с наименьшим видимым счётом} victim {жертву} opponent {соперника по вашему выбору} anyone {игрока по вашему выбору} opponents {каждого соперника} other {каждого игрока}}',
  'step.owner':
    '{who, select, them {этого игрока} next {следующего игрока} previous {предыдущего игрока} left {игрока слева} right {игрока справа} neighbours {каждого соседа} rest {каждого другого соперника} winner {победителя торга} richest {лидера} poorest {отстающего игрока} you {у вас} victim {жертвы} opponent {соперника} anyone {любого игрока} opponents {каждого соперника} other {каждого игрока}}',
  'step.place':
    '{own, select, true {вашей {zone, select, hand {руки} other {коллекции}}} other {{zone, select, hand {руки} other {коллекции}} {owner}}}',
  'step.discards': 'сброса',
  'step.cards.card': '{count, plural, =1 {карту} one {# карту} few {# карты} many {# карт} other {# карты}}',
  'step.cards.faceUp':
    '{count, plural, =1 {открытую карту} one {# открытую карту} few {# открытые карты} many {# открытых карт} other {# открытой карты}}',
  'step.cards.secret':
    '{count, plural, =1 {секрет} one {# секрет} few {# секрета} many {# секретов} other {# секрета}}',
  'step.cards.treasure':
    '{count, plural, =1 {сокровище} one {# сокровище} few {# сокровища} many {# сокровищ} other {# сокровища}}',
  'step.cards.permanent':
    '{count, plural, =1 {постоянную карту} one {# постоянную карту} few {# постоянные карты} many {# постоянных карт} other {# постоянной карты}}',
  'step.allCards':
    'все {noun, select, curse {проклятия} faceUp {открытые карты} secret {секреты} treasure {сокровища} permanent {постоянные карты} other {карты}}',
  'step.atMost':
    '{cards} не дороже {points, plural, one {# очка} few {# очков} many {# очков} other {# очка}}',
  'step.picked':
    '{by, select, them { (выбирает этот игрок)} you { (выбираете вы)} owner { (выбирает владелец)} victim { (выбирает жертва)} chance { (наугад)} chanceButYou { (наугад; из своей руки выбираете вы)} chanceButVictim { (наугад; из своей руки выбирает жертва)} other {}}',

  'step.draw':
    '{mood, select, must {Возьмите} may {Можете взять} does {{seat} берёт} other {Можете заставить {seat} взять}} {cards}.',
  'step.skip':
    '{mood, select, must {Пропустите} may {Можете пропустить} does {{seat} пропускает} other {Можете заставить {seat} пропустить}} следующий ход.',
  'step.steal':
    '{mood, select, must {Украдите} may {Можете украсть} does {{seat} крадёт} other {Можете заставить {seat} украсть}} {cards} из {place}{picked}.',
  'step.take':
    '{mood, select, must {Заберите} may {Можете забрать} does {{seat} забирает} other {Можете заставить {seat} забрать}} {cards} из {place}{picked}.',
  'step.play': '{may, select, true {Можете сыграть} other {Сыграйте}} {cards} из руки.',
  'step.move':
    '{may, select, true {Можете переложить} other {Переложите}} {cards} из {place} в {toYou, select, true {свою} other {коллекцию {receiver}}}{picked}.',
  'step.swap':
    '{may, select, true {Можете обменять} other {Обменяйте}} {cards} из своей коллекции на {cards} из коллекции {owner}.',
  'step.discard': '{may, select, true {Можете сбросить} other {Сбросьте}} {cards} из {place}{picked}.',
  'step.reveal': '{may, select, true {Можете открыть} other {Откройте}} {cards} из {place}{picked}.',
  'step.hide':
    '{may, select, true {Можете перевернуть} other {Переверните}} лицом вниз {cards} из {place}{picked}.',
  'step.peek':
    '{may, select, true {Можете посмотреть} other {Посмотрите}} {zone, select, hand {руку} other {секреты}} {owner}.',

  'ability.points': '{points, plural, one {# очко} few {# очка} many {# очков} other {# очка}}.',
  'ability.noPoints': 'Без очков.',
  'ability.headed':
    '{kind, select, reaction {Реакция} curse {Проклятие, для получившего его соперника} trigger {Срабатывание} action {Действие} trap {Ловушка, для вора} key {Ключ} chest {Сундук} other {Постоянная карта}}: {text}',
  'ability.each':
    '{per, select, secrets {каждый ваш секрет} treasures {каждое ваше сокровище} permanents {каждую вашу постоянную карту} hand {каждую карту в вашей руке} other {каждый секрет соперников}}',
  'ability.key':
    'Как секрет даёт {base, plural, one {# очко} few {# очка} many {# очков} other {# очка}}, {less, select, true {минус} other {плюс}} {change, number} за {each}{itself, select, true {, считая этот} other {}}.',
  'ability.extraDraw':
    'Когда вашим ходом вы берёте карты, берите на {count, plural, one {# карту} few {# карты} many {# карт} other {# карты}} больше.',
  'ability.bonus':
    '{less, select, true {Вы теряете} other {Вы получаете ещё}} {points, plural, one {# очко} few {# очка} many {# очков} other {# очка}}{counted, select, true { за {each}} other {}}.',
  'ability.target':
    'Для победы вам нужно на {points, plural, one {# очко} few {# очка} many {# очков} other {# очка}} {less, select, true {меньше} other {больше}}.',
  'ability.protects':
    'Ваши {kind, select, treasure {сокровища} other {постоянные карты}} нельзя украсть, сбросить, переложить или обменять.',
  'ability.trapProof': 'Ловушки, которые вы крадёте, не срабатывают.',

  'rank.wild': 'джокер',
  'deck.academy': 'Академия',
  'deck.night-school': 'Ночная школа',
  'deck.harbour': 'Гавань',
  'card.caltrops': 'Шипы',
  'card.shuriken': 'Сюрикэн',
  'card.hidden-scroll': 'Тайный свиток',
  'card.sleight-of-hand': 'Ловкость рук',
  'card.tripwire': 'Растяжка',
  'card.lantern': 'Фонарь',
  'card.acorn-hoard': 'Запас желудей',
  'card.soft-paws': 'Мягкие лапы',
  'card.cursed-idol': 'Проклятый идол',
  'card.jade-mask': 'Нефритовая маска',
  'card.golden-acorn': 'Золотой жёлудь',
  'card.grappling-hook': 'Крюк-кошка',
  'card.flash-powder': 'Слепящий порох',
  'card.exploding-tag': 'Взрывная печать',
  'card.shadow-clone': 'Теневой двойник',
  'card.typhoon': 'Тайфун',
  'card.second-wind': 'Второе дыхание',
  'card.sleeping-dart': 'Сонный дротик',
  'card.sensei': 'Сэнсэй',
  'card.decoy': 'Приманка',
  'card.keyhole': 'Замочная скважина',
  'card.smoke-bomb': 'Дымовая бомба',
  'card.nightingale-floor': 'Соловьиный пол',
  'card.cannon': 'Пушка',
  'card.boarding-party': 'Абордажная команда',
  'card.lookout': 'Дозорный',
  'card.doubloon': 'Дублон',
  'card.lighthouse': 'Маяк',
  'card.flagship': 'Флагман',
  'card.whirlpool': 'Водоворот',
  'card.sea-serpent': 'Морской змей',
  'deck.cuttle': 'Каттл',
  'card.cuttle-a': 'Туз',
  'card.cuttle-2': 'Двойка',
  'card.cuttle-3': 'Тройка',
  'card.cuttle-4': 'Четвёрка',
  'card.cuttle-5': 'Пятёрка',
  'card.cuttle-6': 'Шестёрка',
  'card.cuttle-7': 'Семёрка',
  'card.cuttle-8': 'Восьмёрка',
  'card.cuttle-9': 'Девятка',
  'card.cuttle-10': 'Десятка',
  'card.cuttle-j': 'Валет',
  'card.cuttle-q': 'Дама',
  'card.cuttle-k': 'Король',
};
