export const cards = {
  'step.cards.curse':
    '{count, plural, =1 {проклятие} one {# проклятие} few {# проклятия} many {# проклятий} other {# проклятия}}',
  'step.someCards':
    '{noun, select, faceUp {открытые карты} secret {секреты} treasure {сокровища} permanent {постоянные карты} curse {проклятия} other {карты}}',
  'step.half': '{cards} — половину (с округлением {isUp, select, true {вверх} other {вниз}})',
  'step.this': 'эту карту',
  'step.it': '{isSeveral, select, true {те же карты} other {ту же карту}}',
  'step.host': 'карту, к которой прикреплена эта',
  'step.among': '{cards} из их числа',
  'step.from': '{cards} из {place}',
  'step.deck': 'всей колоды',
  'step.topOf': 'верхних карт {isDeck, select, true {колоды} other {сброса}} ({top, number})',
  'step.topCards':
    '{count, plural, =1 {верхнюю карту} one {# верхнюю карту} few {# верхние карты} many {# верхних карт} other {# верхней карты}} {isDeck, select, true {колоды} other {сброса}}',
  'filter.atLeast':
    '{cards} не дешевле {points, plural, one {# очка} few {# очков} many {# очков} other {# очка}}',
  'filter.rank': '{cards} ранга {rank}',
  'filter.tag': '{cards} с меткой «{tag}»',
  'filter.has':
    '{cards} {has, select, points {с очками} nopoints {без очков} action {с действием} trap {с ловушкой} key {с ключом} chest {с сундуком} permanent {с постоянным свойством} reaction {с реакцией} other {с проклятием}}',
  'filter.lacks':
    '{cards} {has, select, points {без очков} nopoints {с очками} action {без действия} trap {без ловушки} key {без ключа} chest {без сундука} permanent {без постоянного свойства} reaction {без реакции} other {без проклятия}}',
  'filter.compared':
    '{cards}, где очков {how, select, above {больше, чем} below {меньше, чем} other {столько же, сколько}} {other}',
  'filter.only': '{cards} с {isHighest, select, true {наибольшим} other {наименьшим}} числом очков',
  'filter.named': '{cards} из названных',

  'count.whose':
    '{whose, select, your {у вас} all {у всех игроков} their {у этого игрока} other {у соперников}}',
  'count.each':
    '{what, select, secrets {каждый секрет {whose}} treasures {каждое сокровище {whose}} permanents {каждую постоянную карту {whose}} curses {каждое проклятие {whose}} hand {каждую карту в руке {whose}} score {каждое видимое очко {whose}} target {каждое очко цели {whose}} cards {каждую карту в коллекции {whose}} points {каждое очко сокровищ {whose}} highest {каждое очко лучшего сокровища {whose}} lowest {каждое очко худшего сокровища {whose}} pairs {каждую пару равных по очкам сокровищ {whose}} values {каждое различное число очков среди сокровищ {whose}} highestscore {каждое очко лучшего видимого счёта соперников} lowestscore {каждое очко худшего видимого счёта соперников} remembered {каждую единицу запомненного числа} once {один раз} mostsecrets {каждый секрет соперника, у которого их больше всех} mosttreasures {каждое сокровище соперника, у которого их больше всех} mostpermanents {каждую постоянную карту соперника, у которого их больше всех} fewestsecrets {каждый секрет соперника, у которого их меньше всех} fewesttreasures {каждое сокровище соперника, у которого их меньше всех} players {каждого игрока} opponents {каждого соперника} discards {каждую карту в сбросе} deck {каждую карту в колоде} smallest {каждую карту в самой малой руке соперников} largest {каждую карту в самой большой руке соперников} counters {каждый жетон на этой карте} its {каждое очко той карты} other {каждую из тех карт}}',
  'count.number':
    '{what, select, secrets {число секретов {whose}} treasures {число сокровищ {whose}} permanents {число постоянных карт {whose}} curses {число проклятий {whose}} hand {число карт в руке {whose}} score {видимый счёт {whose}} target {цель {whose}} cards {число карт в коллекции {whose}} points {сумма очков сокровищ {whose}} highest {цена лучшего сокровища {whose}} lowest {цена худшего сокровища {whose}} pairs {число пар равных по очкам сокровищ {whose}} values {число различных цен среди сокровищ {whose}} highestscore {лучший видимый счёт соперников} lowestscore {худший видимый счёт соперников} remembered {запомненное число} once {единица} mostsecrets {наибольшее число секретов у одного соперника} mosttreasures {наибольшее число сокровищ у одного соперника} mostpermanents {наибольшее число постоянных карт у одного соперника} fewestsecrets {наименьшее число секретов у одного соперника} fewesttreasures {наименьшее число сокровищ у одного соперника} players {число игроков} opponents {число соперников} discards {число карт в сбросе} deck {число карт в колоде} smallest {размер самой малой руки соперников} largest {размер самой большой руки соперников} counters {число жетонов на этой карте} its {число очков той карты} other {число тех карт}}',
  'count.cards': 'карты',
  'count.matching': '{text} (только {cards})',
  'count.every': 'каждые полные {every, number} в величине «{number}»',
  'count.limit': '{each} (считая не больше {limit, number})',
  'condition.if': 'Если {clauses}: {text}',
  'condition.unless': 'Если неверно, что {clauses}: {text}',
  'condition.word':
    '{word, select, ahead {ваш видимый счёт выше всех} behind {видимый счёт соперника выше вашего} won {вы выиграли торг} itishost {это карта, к которой прикреплена эта} did {это удалось} other {сейчас ваш ход}}',
  'condition.bound': '{number} {isLeast, select, true {не меньше} other {не больше}} {bound, number}',
  'condition.none': '{number} — ноль',
  'condition.compared':
    '{number} {hasMargin, select, true {хотя бы на {margin, number} } other {}}{how, select, above {больше, чем} below {меньше, чем} other {столько же, сколько}} {other}',
  'condition.parity': '{number} — {isOdd, select, true {нечётное} other {чётное}} число',
  'condition.group': '{isAny, select, true {верно одно} other {неверно всё}} из этого ({members})',
  'condition.member': '{clauses}',
  'condition.who':
    '{whom, select, you {у вас} them {у этого игрока} opponents {у соперника} other {у кого-то}}',
  'condition.happened':
    '{during, select, this {в этот ход} last {в свой прошлый ход} other {после вашего прошлого хода}} {who} {doing, select, draw {был добор карт} drawmove {ход ушёл на добор карт} steal {была удачная кража} robbed {украли карту} discard {карта ушла в сброс} trap {сработала чужая ловушка} turnedup {открылся секрет} play {сыграна карта} action {сыграно действие} treasure {сыграно сокровище} secret {сыгран секрет} permanent {сыграна постоянная карта} curse {сыграно проклятие} cure {снято проклятие} cursed {появилось проклятие} other {сыграна реакция}}',
  'condition.it': 'это {card}',
  'condition.aCard': 'карта',

  'step.optional': 'По желанию: {text}',
  'step.per': 'За {each}: {text}',
  'handle.given.steal': 'Украдите {what}{toYou, select, true {} other { в пользу {receiver}}}{picked}.',
  'handle.given.move':
    'Переложите {what} в {toYou, select, true {свою коллекцию} other {коллекцию {receiver}}}{picked}.',
  'handle.given.take': 'Положите {what} в {toYou, select, true {свою руку} other {руку {receiver}}}{picked}.',
  'handle.place':
    'Выложите {what} в {toYou, select, true {свою коллекцию} other {коллекцию {receiver}}} {isSecret, select, true {лицом вниз} other {лицом вверх}}{picked}.',
  'handle.put': 'Положите {what} {isUnder, select, true {под колоду} other {на колоду}}{picked}.',
  'handle.show': 'Покажите всем {what}{picked}.',
  'handle.cards.reveal': 'Откройте {what}{picked}.',
  'handle.cards.return': 'Верните {what} в руку владельца{picked}.',
  'handle.cards.discard': 'Сбросьте {what}{picked}.',
  'handle.cards.hide': 'Переверните лицом вниз {what}{picked}.',
  'handle.cards.peek': 'Посмотрите {what}{picked}.',
  'handle.cards.play': 'Сыграйте {what}{picked}.',
  'handle.cards.copy': 'Выберите {what} и выполните её действие{picked}.',
  'handle.cards.pick': 'Выберите {what}{picked}.',
  'handle.cards.attach': 'Выберите {what} и прикрепите туда эту карту{picked}.',
  'handle.swapHands': 'Обменяйте свою руку на руку {owner}.',
  'handle.pass':
    'Каждый передаёт {isWhole, select, true {свою руку} other {{count, plural, one {# карту} few {# карты} many {# карт} other {# карты}} по своему выбору}} {to, select, next {следующему игроку} previous {предыдущему игроку} left {налево} other {направо}}.',
  'handle.arrange': 'Посмотрите верхние карты колоды ({count, number}) и верните их в любом порядке.',
  'handle.shuffle': '{withDiscards, select, true {Замешайте сброс в колоду} other {Перемешайте колоду}}.',
  'handle.seat.extra-turn':
    '{isYou, select, true {Сделайте} other {{seat} делает}} ещё один ход после этого.',
  'handle.seat.win': '{isYou, select, true {Вы побеждаете} other {{seat} побеждает}}.',
  'handle.seat.lose': '{isYou, select, true {Вы выбываете} other {{seat} выбывает}} из игры.',
  'handle.name':
    'Назовите {isGiven, select, true {{by, select, rank {её ранг} points {её очки} other {ту карту}}} other {{by, select, rank {ранг} points {число очков} other {карту}}}}.',
  'handle.remember':
    '{change, select, add {Прибавьте к запомненному числу} subtract {Вычтите из запомненного числа} other {Запомните}}: {number}.',
  'handle.roll': 'Бросьте кубик (граней: {sides, number}) и запомните число.',
  'handle.bid':
    '{seat} торгуется с вами: каждый втайне выбирает карту из руки, и все они {keep, select, all {показываются} other {сбрасываются}}. Побеждает единственная {isLowest, select, true {младшая} other {старшая}}{keep, select, winner {, и она остаётся в руке} other {}}.',
  'handle.redirect': 'Действие задевает {seat} вместо вас.',
  'handle.plain.reflect': 'Действие продолжается так, будто вы сыграли его против этого игрока.',
  'handle.plain.dodge': 'Действие вас не задевает.',
  'handle.plain.end-turn': 'В этом ходу больше нельзя ходить и играть карты.',
  'handle.plain.reverse': 'Смените направление игры.',
  'handle.plain.cancel': 'Отмените этот ход.',
  'aside.shown':
    '{toAll, select, true {Сначала {isDeck, select, true {эти карты открывают} other {руку показывают}} всем} other {Сначала вы смотрите {isDeck, select, true {эти карты} other {руку}}}}.',
  'aside.level':
    'Пока {isDraw, select, true {в руке не станет {level, number}} other {не останется {level, number}}}.',
  'aside.as':
    'Сыграть можно только как {as, select, action {действие} treasure {сокровище} secret {секрет} permanent {постоянную} other {проклятие}}.',
  'aside.lock': 'В свой следующий ход он не может её сыграть.',
  'aside.who': 'Учитывайте игрока, только если {clauses}.',
  'aside.most':
    'Учитывайте игрока, только если {number} {isMost, select, true {не меньше} other {не больше}}, чем у остальных.',
  'aside.gather': 'Считайте эти карты вместе с прежними.',
  'aside.sifted': 'Все видят, что именно.',
  'block.group': '[{text}]',
  'block.otherwise': '{then} Иначе: {text}',
  'block.option': '({number, number}) {text}',
  'block.either':
    '{by, select, you {Выберите} them {Этот игрок выбирает} victim {Жертва выбирает} other {Жребий выбирает}} одно: {options}',
  'block.for': '{seat}: {text}',
  'block.repeat':
    '{isEndless, select, true {{may, select, true {Сколько угодно раз} other {Снова и снова}}} other {{may, select, true {Не больше чем } other {}}{count, plural, one {# раз} few {# раза} many {# раз} other {# раза}}}}: {text}',
  'block.until': 'Остановитесь, как только {clauses}.',
  'block.have': '{seat} получает указание: «{text}»',
  'block.apply':
    '{isYou, select, true {Вы получаете} other {{seat} получает}} правило {lasts, select, thisturn {на этот ход} untilyourturn {до вашего следующего хода} throughtheirturn {до конца своего следующего хода} untilused {до первого срабатывания} other {до конца игры}}: «{rules}»',
  'block.you': 'Вы',

  'ongoing.protects': 'Нельзя украсть, сбросить, переложить или обменять {cards}.',
  'ongoing.thisCard': 'эту карту',
  'ongoing.yourCards':
    'ваши {others, select, true {другие } other {}}{kind, select, secret {секреты} collection {карты в коллекции} treasure {сокровища} other {постоянные карты}}',
  'ongoing.you': '{isHand, select, true {вашу руку} other {вас}}',
  'ongoing.spared':
    '{isHand, select, true {Другие игроки не могут видеть и трогать вашу руку} other {Карты и кражи других игроков вас не задевают}}.',
  'ongoing.against': '{evenYou, select, true {Никакие} other {Чужие}} {threats} не задевают {what}.',
  'ongoing.threat':
    '{threat, select, action {действия} curse {проклятия} steal {кражи} move {перекладывания} swap {обмены} discard {сбросы} take {изъятия} return {возвраты в руку} put {возвраты в колоду} peek {подглядывания} reveal {раскрытия} hide {переворачивания} attach {прикрепления} other {пропуски хода}}',
  'ongoing.set':
    'Набор ваших {isTagged, select, true {открытых карт с меткой «{tag}»} other {копий этой карты}} меняет {isTarget, select, true {вашу цель} other {ваш счёт}} на {sizes}.',
  'ongoing.setSize': '{amount, number} при {size, number}',
  'ongoing.lessDraw':
    'Когда вашим ходом вы берёте карты, берите на {count, plural, one {# карту} few {# карты} many {# карт} other {# карты}} меньше, но хотя бы одну.',
  'ongoing.extraPlay':
    'Каждый ход после основного действия можете сыграть ещё {count, plural, one {# карту} few {# карты} many {# карт} other {# карты}}.',
  'ongoing.handLimit':
    'В конце хода оставьте в руке только {count, plural, one {# карту} few {# карты} many {# карт} other {# карты}}, сбросив остальные.',
  'ongoing.forbids':
    'Вам нельзя {what, select, draw {брать карты} cure {снимать проклятия} win {побеждать} steal {красть} action {играть действия} treasure {играть сокровища} secret {играть секреты} permanent {играть постоянные карты} curse {играть проклятия} other {играть реакции}}.',
  'ongoing.forbidsSome': '{text} Сюда входят только {cards}.',
  'ongoing.mutes':
    '{what, select, chest {Сундуки ваших сокровищ} permanent {Ваши постоянные карты} key {Ключи ваших секретов} other {Ловушки ваших карт}} не действуют.',
  'ongoing.openHand': 'Ваша рука открыта для всех.',
  'ongoing.seesHands': 'Вы видите руки соперников.',
  'ongoing.exactTarget': 'Вы побеждаете, только набрав ровно свою цель.',
  'ongoing.for':
    'На каждого {isEveryone, select, true {игрока} other {соперника}} действует правило: «{rule}»',
  'ongoing.when': '{moment}{once, select, true { (раз за ход)} other {}}: {text}',
  'ongoing.cure': 'Можете потратить ход, чтобы сбросить эту карту.',
  'moment.turn-start':
    'В начале {whom, select, you {вашего хода} opponents {хода каждого соперника} other {хода каждого игрока}}',
  'moment.turn-end':
    'В конце {whom, select, you {вашего хода} opponents {хода каждого соперника} other {хода каждого игрока}}',
  'moment.draw': 'Когда {whom, select, you {вы берёте} opponents {соперник берёт} other {игрок берёт}} карты',
  'moment.steal': 'Когда {whom, select, you {вы крадёте} opponents {соперник крадёт} other {игрок крадёт}}',
  'moment.robbed':
    'Когда {whom, select, you {вы отдаёте} opponents {соперник отдаёт} other {игрок отдаёт}} карту вору',
  'moment.discard':
    'Когда {whom, select, you {вы теряете} opponents {соперник теряет} other {игрок теряет}} карту в сброс',
  'moment.play':
    'Когда {whom, select, you {вы играете} opponents {соперник играет} other {игрок играет}} карту',
  'moment.action':
    'Когда {whom, select, you {вы играете} opponents {соперник играет} other {игрок играет}} действие',
  'moment.treasure':
    'Когда {whom, select, you {вы играете} opponents {соперник играет} other {игрок играет}} сокровище',
  'moment.secret':
    'Когда {whom, select, you {вы играете} opponents {соперник играет} other {игрок играет}} секрет',
  'moment.permanent':
    'Когда {whom, select, you {вы играете} opponents {соперник играет} other {игрок играет}} постоянную карту',
  'moment.curse':
    'Когда {whom, select, you {вы играете} opponents {соперник играет} other {игрок играет}} проклятие',
  'moment.reaction':
    'Когда {whom, select, you {вы играете} opponents {соперник играет} other {игрок играет}} реакцию',
  'moment.cursed':
    'Когда {whom, select, you {вы получаете} opponents {соперник получает} other {игрок получает}} проклятие',
  'moment.cure':
    'Когда {whom, select, you {вы снимаете} opponents {соперник снимает} other {игрок снимает}} проклятие',
  'moment.trap':
    'Когда {whom, select, you {вы попадаете} opponents {соперник попадает} other {игрок попадает}} в ловушку',
  'moment.turned-up':
    'Когда {whom, select, you {вы открываете} opponents {соперник открывает} other {игрок открывает}} свой секрет',
  'trigger.own':
    'Когда эту карту {when, select, played {играют лицом вверх} drawn {берут из колоды, она идёт в сброс} cured {снимают как проклятие} revealed {открывают} other {сбрасывают}}: {text}',
  'attach.steals': 'Вы крадёте ту карту; она вернётся, когда эта покинет стол.',
  'attach.protects': 'Ту карту нельзя украсть, сбросить, переложить или обменять.',
  'attach.mutes': 'Сундук, постоянные свойства, ключ и ловушка той карты не действуют.',
  'attach.points':
    'Та карта даёт на {points, plural, one {# очко} few {# очка} many {# очков} other {# очка}} {less, select, true {меньше} other {больше}}.',
  'reaction.answers': 'Отвечает на {moves}.',
  'reaction.move':
    '{move, select, action {действие} hit {действие} trap {ловушку, в которую вы попали} draw {добор карт вместо хода} win {победу по очкам} reaction {реакцию} treasure {сокровище} secret {секрет} permanent {постоянную карту} curse {проклятие} secrettheft {кражу вашего секрета} other {кражу вашего сокровища}}',

  'ninjitsu.fromDeck': 'из колоды',
  'prompt.react': '{move} Ответите?',
  'prompt.extraPlay': 'Можете сыграть ещё одну карту',
  'prompt.option': '{card}: выберите одно{isOwn, select, true {} other { («вы» — это {player})}}',
  'prompt.name': '{card}: назовите {by, select, rank {ранг} points {число очков} other {карту}}',
  'prompt.play': '{card}: сыграйте предложенную карту',
  'prompt.pick':
    '{card}: выберите карту {source}{purpose, select, return {, чтобы вернуть} put {, чтобы положить на колоду} under {, чтобы положить под колоду} place {, чтобы выложить} copy {, чтобы выполнить её действие} arrange {, которая ляжет следующей сверху} bid {, чтобы поставить на торг} pass {, чтобы передать} attach {, чтобы прикрепить к ней} peek {, чтобы посмотреть} reveal {, чтобы показать} other {}}',
  'move.curse': 'Наложить проклятие «{card}» на игрока {player}',
  'move.pass': 'Пропустить',
  'move.react': 'Ответить картой «{card}»',
  'move.cure': 'Потратить ход, чтобы снять «{card}»',
  'move.name': '{isRank, select, true {Ранг} other {Очки}}: {value}',

  'later.announced':
    '{player} собирается сыграть {isKnown, select, true {карту «{card}»} other {карту}} {as, select, action {как действие} treasure {как сокровище} secret {как секрет} permanent {как постоянную} curse {как проклятие на игрока {other}} other {в ответ игроку {other}}}.',
  'later.announcedTheft': '{player} собирается украсть у игрока {victim} карту из ячейки {slot, number}.',
  'later.announcedOther':
    '{as, select, hit {Действие игрока {player} вот-вот заденет игрока {other}} trap {Ловушка игрока {player} вот-вот поймает игрока {other}} draw {{player} собирается взять карты} other {{player} вот-вот победит}}.',
  'later.answeredUnseen': '{player} отвечает втайне.',
  'later.answered': '{player} {isKnown, select, true {готовит в ответ карту «{card}»} other {пропускает}}.',
  'later.reacted': '{player} играет карту «{card}» как реакцию.',
  'later.settled':
    'Ход игрока {player} {outcome, select, stands {остаётся в силе} cancelled {отменяется} other {ни к чему не приводит}}{isKnown, select, true {, и карта «{card}» уходит в сброс} other {}}.',
  'later.dodged': 'Карта «{card}» не задевает игрока {player}.',
  'later.redirected': '{player} направляет карту «{card}» на игрока {other}.',
  'later.surfaced': '{player} берёт карту «{card}», и она сразу срабатывает.',
  'later.cursed': '{player} накладывает проклятие «{card}» на игрока {victim}.',
  'later.cured': '{player} тратит ход, чтобы снять проклятие «{card}».',
  'later.sent':
    '{isKnown, select, true {Карта «{card}»} other {Карта}} переходит {from} {to}{isSecret, select, true { лицом вниз} other {}}{locked, select, true {; в следующий ход её нельзя сыграть} other {}}.',
  'later.from':
    '{zone, select, hand {из руки игрока {player}} collection {из коллекции игрока {player}} discards {из сброса} effects {со стола} other {из колоды}}',
  'later.to':
    '{zone, select, hand {в руку игрока {player}} collection {в коллекцию игрока {player}} discards {в сброс} underdeck {под колоду} other {на колоду}}',
  'later.slot': 'ячейка {slot, number}',
  'later.chosenSlots': 'В коллекции игрока {player} выбрано: {slots}.',
  'later.chosenDiscards': 'В сбросе выбрано: {cards}.',
  'later.shown': '{player} показывает всем: {isKnown, select, true {{cards}} other {пустую руку}}.',
  'later.watched':
    'Руку игрока {player} видят {toAll, select, true {все} other {— {watchers}}}{isKnown, select, true {: {cards}} other {}}.',
  'later.unwatched': 'Рука игрока {player} снова скрыта.',
  'later.passed':
    '{player} передаёт игроку {other} {count, plural, one {# карту} few {# карты} many {# карт} other {# карты}}{isKnown, select, true {: {cards}} other {}}.',
  'later.named': '{player} называет карту «{card}».',
  'later.askedFor': 'У игрока {player} {isHeld, select, true {есть карта} other {нет карты}} «{card}».',
  'later.namedValue': '{player} называет {isRank, select, true {ранг} other {очки:}} {value}.',
  'later.sifted':
    'В руке игрока {player} {count, plural, =0 {ничего не нашлось} one {нашлась # карта} few {нашлись # карты} many {нашлось # карт} other {нашлось # карты}}.',
  'later.bidWon': '{player} выигрывает торг.',
  'later.bidTied': 'Торг никто не выигрывает.',
  'later.handedOver': '{player} выполняет указание карты «{card}».',
  'later.applied': 'Карта «{card}» теперь действует на игрока {player}.',
  'later.number': 'Карта «{card}»: {isRolled, select, true {выпало} other {запомнено}} {number, number}.',
  'later.deckPeeked':
    '{player} {toAll, select, true {открывает} other {смотрит}} {count, plural, one {# карту} few {# карты} many {# карт} other {# карты}} с верха колоды{isKnown, select, true {: {cards}} other {}}.',
  'later.arranged':
    '{player} меняет порядок верхних карт колоды{isKnown, select, true {: {cards}} other {}}.',
  'later.mixed': '{withDiscards, select, true {Сброс замешивается в колоду} other {Колода перемешивается}}.',
  'later.attached': 'Карта «{card}» прикрепляется к карте «{host}».',
  'later.returned': 'Карта «{card}» покинула стол, и «{host}» возвращается игроку {player}.',
  'later.detached':
    'Карта «{card}» больше не прикреплена{isDiscarded, select, true { и уходит в сброс} other {}}.',
  'later.triggered': 'Карта «{card}» срабатывает у игрока {player}.',
  'later.copied': '{player} выполняет действие карты «{card}».',
  'later.option': '{picker} выбирает вариант {number, number} карты «{card}».',
  'later.branch':
    '{outcome, select, for {Карта «{card}» обращается к игроку {player}} repeat {Карта «{card}» повторяет свои шаги} met {Условие карты «{card}» для игрока {player} выполнено} other {Условие карты «{card}» для игрока {player} не выполнено}}.',
  'later.unmet': 'Карта «{card}» пропускает шаг из-за его условия.',
  'later.lastRound': 'Карта «{card}» больше не повторяет свои шаги.',
  'later.step':
    'Карта «{card}» велит сделать следующий шаг{possible, select, true {} other {, но это невозможно}}.',
  'later.seat.resumed': 'Ходит {player}.',
  'later.seat.extraPlay': '{player} может сыграть ещё одну карту.',
  'later.seat.noExtraPlay': '{player} больше не играет.',
  'later.seat.ending': 'Ход игрока {player} подходит к концу.',
  'later.seat.cutShort': 'Ход игрока {player} прерывается.',
  'later.seat.extraTurn': '{player} получит дополнительный ход.',
  'later.reversed': 'Направление игры меняется.',
  'later.won': 'Карта «{card}» приносит победу игроку {player}.',
  'later.lost': 'Из-за карты «{card}» {player} выбывает из игры.',
  'filter.others': '{cards} (кроме этой карты)',
  'condition.play': 'Можно сыграть, только если {clauses}.',
  'condition.treasure': 'Как сокровище можно сыграть, только если {clauses}.',
  'key.conditional':
    'Как секрет даёт {base, plural, one {# очко} few {# очка} many {# очков} other {# очка}}. {more}',
  'key.change':
    'Даёт на {change, number} {less, select, true {меньше} other {больше}}{isCounted, select, true { за {each}} other {}}.',
  'handle.mark':
    '{removes, select, true {Снимите с этой карты} other {Положите на эту карту}} {count, plural, one {# жетон} few {# жетона} many {# жетонов} other {# жетона}}.',
  'ongoing.shields':
    'Если {kind, select, treasure {другое ваше сокровище} permanent {другую вашу постоянную карту} secret {ваш секрет} other {другую карту вашей коллекции}} крадут или сбрасывает соперник, вместо этого сбрасывается эта карта.',
  'attach.times': 'Очки той карты умножаются на {times, number}.',
  'attach.follows': 'Эта карта переходит из коллекции в коллекцию вместе с той.',
  'moment.draw-move':
    'Когда {whom, select, you {вы тратите} opponents {соперник тратит} other {игрок тратит}} ход на добор карт',
  'later.followed': 'Карта «{card}» следует за своей картой к игроку {player}.',
  'later.shielded': '{player} сбрасывает карту «{card}» вместо карты в ячейке {slot, number}.',
  'later.counters':
    'На карте «{card}» {count, plural, one {# жетон} few {# жетона} many {# жетонов} other {# жетона}}.',
  'deckRule.notInPlay':
    'Жетоны бывают только на карте в коллекции. Используйте это в срабатывании, ловушке или постоянном эффекте.',
  'deckRule.inPlay':
    'Эта карта уже в коллекции. Чтобы перевернуть её, используйте "hide", а чтобы переложить — "move".',
  'filter.parity': '{cards} с {isOdd, select, true {нечётным} other {чётным}} числом очков',
  'filter.exactly':
    '{cards} ровно на {points, plural, one {# очко} few {# очка} many {# очков} other {# очка}}',
  'handle.placeCurse':
    'Выложите {what} в {toYou, select, true {свою коллекцию} other {коллекцию {receiver}}} как проклятие{picked}.',
  'aside.orFewer': 'Можно выбрать и меньше.',
  'attach.bound': 'Эта карта сбрасывается, когда та покидает вашу коллекцию.',
  'reaction.onYou': 'Ход должен быть направлен на вас.',
  'move.stop': 'Хватит',
  'later.stopped': '{player} больше не выбирает.',
  'deckRule.bound': 'Это только для вашей карты и не сочетается с "follows".',
  'deckRule.oneSeat':
    'Здесь нужны карты одного игрока, колода или сброс. Для нескольких игроков используйте шаг "for".',
  'deckRule.onYou': 'На игрока направлены только действия, проклятия, реакции, кражи и ловушки.',
};
