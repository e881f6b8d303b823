export const cards = {
  'step.cards.curse':
    '{count, plural, =1 {проклятие} one {# проклятие} few {# проклятия} many {# проклятий} other {# проклятия}}',
  'step.someCards':
    '{noun, select, faceUp {открытые карты} secret {секреты} treasure {сокровища} permanent {постоянные карты} curse {проклятия} other {карты}}',
  'step.this': 'эту карту',
  'step.it': 'ту же карту',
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
  'filter.only': '{cards} с {isHighest, select, true {наибольшим} other {наименьшим}} числом очков',
  'filter.named': '{cards} с названным именем',

  'count.whose': '{whose, select, your {у вас} their {у этого игрока} other {у соперников}}',
  'count.each':
    '{what, select, secrets {каждый секрет {whose}} treasures {каждое сокровище {whose}} permanents {каждую постоянную карту {whose}} curses {каждое проклятие {whose}} hand {каждую карту в руке {whose}} score {каждое видимое очко {whose}} target {каждое очко цели {whose}} opponents {каждого соперника} discards {каждую карту в сбросе} deck {каждую карту в колоде} smallest {каждую карту в самой малой руке соперников} largest {каждую карту в самой большой руке соперников} counters {каждый жетон на этой карте} its {каждое очко той карты} other {каждую из тех карт}}',
  'count.number':
    '{what, select, secrets {число секретов {whose}} treasures {число сокровищ {whose}} permanents {число постоянных карт {whose}} curses {число проклятий {whose}} hand {число карт в руке {whose}} score {видимый счёт {whose}} target {цель {whose}} opponents {число соперников} discards {число карт в сбросе} deck {число карт в колоде} smallest {размер самой малой руки соперников} largest {размер самой большой руки соперников} counters {число жетонов на этой карте} its {число очков той карты} other {число тех карт}}',
  'condition.if': 'Если {clauses}: {text}',
  'condition.unless': 'Если неверно, что {clauses}: {text}',
  'condition.word':
    '{word, select, ahead {ваш видимый счёт выше всех} behind {видимый счёт соперника выше вашего} did {это удалось} other {сейчас ваш ход}}',
  'condition.bound': '{number} {isLeast, select, true {не меньше} other {не больше}} {bound, number}',
  'condition.compared': '{number} {isAbove, select, true {больше} other {меньше}}, чем {other}',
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
    'Каждый передаёт {isWhole, select, true {свою руку} other {{count, plural, one {# карту} few {# карты} many {# карт} other {# карты}} по своему выбору}} {isNext, select, true {следующему} other {предыдущему}} игроку.',
  'handle.arrange': 'Посмотрите верхние карты колоды ({count, number}) и верните их в любом порядке.',
  'handle.shuffle': '{withDiscards, select, true {Замешайте сброс в колоду} other {Перемешайте колоду}}.',
  'handle.seat.extra-turn':
    '{isYou, select, true {Сделайте} other {{seat} делает}} ещё один ход после этого.',
  'handle.seat.win': '{isYou, select, true {Вы побеждаете} other {{seat} побеждает}}.',
  'handle.seat.lose': '{isYou, select, true {Вы выбываете} other {{seat} выбывает}} из игры.',
  'handle.plain.name': 'Назовите карту.',
  'handle.plain.reverse': 'Смените направление игры.',
  'handle.plain.cancel': 'Отмените этот ход.',
  'aside.shown':
    '{toAll, select, true {Сначала {isDeck, select, true {эти карты открывают} other {руку показывают}} всем} other {Сначала вы смотрите {isDeck, select, true {эти карты} other {руку}}}}.',
  'aside.level':
    'Пока {isDraw, select, true {в руке не станет {level, number}} other {не останется {level, number}}}.',
  'aside.as':
    'Сыграть можно только как {as, select, action {действие} treasure {сокровище} secret {секрет} permanent {постоянную} other {проклятие}}.',
  'aside.lock': 'В свой следующий ход он не может её сыграть.',
  'block.group': '[{text}]',
  'block.otherwise': '{then} Иначе: [{text}]',
  'block.option': '({number, number}) [{text}]',
  'block.either':
    '{by, select, you {Выберите} them {Этот игрок выбирает} victim {Жертва выбирает} other {Жребий выбирает}} одно: {options}',
  'block.for': '{seat}: [{text}]',
  'block.you': 'Вы',

  'ongoing.protects': 'Нельзя украсть, сбросить, переложить или обменять {cards}.',
  'ongoing.thisCard': 'эту карту',
  'ongoing.yourCards':
    'ваши {others, select, true {другие } other {}}{kind, select, treasure {сокровища} other {постоянные карты}}',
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
    'Вам нельзя {what, select, steal {красть} action {играть действия} treasure {играть сокровища} secret {играть секреты} permanent {играть постоянные карты} curse {играть проклятия} other {играть реакции}}.',
  'ongoing.openHand': 'Ваша рука открыта для всех.',
  'ongoing.seesHands': 'Вы видите руки соперников.',
  'ongoing.exactTarget': 'Вы побеждаете, только набрав ровно свою цель.',
  'ongoing.for':
    'На каждого {isEveryone, select, true {игрока} other {соперника}} действует правило: «{rule}»',
  'ongoing.when': '{moment}: {text}',
  'ongoing.cure': 'Можете потратить ход, чтобы сбросить эту карту.',
  'moment.turn-start':
    'В начале {whom, select, you {вашего хода} opponents {хода каждого соперника} other {хода каждого игрока}}',
  'moment.turn-end':
    'В конце {whom, select, you {вашего хода} opponents {хода каждого соперника} other {хода каждого игрока}}',
  'moment.draw':
    'Раз за ход, когда {whom, select, you {вы берёте} opponents {соперник берёт} other {игрок берёт}} карты',
  'moment.steal':
    'Раз за ход, когда {whom, select, you {вы крадёте} opponents {соперник крадёт} other {игрок крадёт}}',
  'moment.robbed':
    'Раз за ход, когда {whom, select, you {вы отдаёте} opponents {соперник отдаёт} other {игрок отдаёт}} карту вору',
  'moment.discard':
    'Раз за ход, когда {whom, select, you {вы теряете} opponents {соперник теряет} other {игрок теряет}} карту в сброс',
  'moment.play':
    'Раз за ход, когда {whom, select, you {вы играете} opponents {соперник играет} other {игрок играет}} карту',
  'moment.action':
    'Раз за ход, когда {whom, select, you {вы играете} opponents {соперник играет} other {игрок играет}} действие',
  'moment.treasure':
    'Раз за ход, когда {whom, select, you {вы играете} opponents {соперник играет} other {игрок играет}} сокровище',
  'moment.secret':
    'Раз за ход, когда {whom, select, you {вы играете} opponents {соперник играет} other {игрок играет}} секрет',
  'trigger.own':
    'Когда эту карту {when, select, played {играют лицом вверх} turnedup {открывают} other {сбрасывают}}: {text}',
  'attach.steals': 'Вы крадёте ту карту; она вернётся, когда эта покинет стол.',
  'attach.protects': 'Ту карту нельзя украсть, сбросить, переложить или обменять.',
  'attach.points':
    'Та карта даёт на {points, plural, one {# очко} few {# очка} many {# очков} other {# очка}} {less, select, true {меньше} other {больше}}.',
  'reaction.answers': 'Отвечает на {moves}.',
  'reaction.move':
    '{move, select, action {действие} reaction {реакцию} treasure {сокровище} secret {секрет} permanent {постоянную карту} curse {проклятие} secrettheft {кражу вашего секрета} other {кражу вашего сокровища}}',

  'ninjitsu.fromDeck': 'из колоды',
  'prompt.react': '{move} Ответите?',
  'prompt.extraPlay': 'Можете сыграть ещё одну карту',
  'prompt.option': '{card}: выберите одно{isOwn, select, true {} other { («вы» — это {player})}}',
  'prompt.name': '{card}: назовите карту',
  'prompt.play': '{card}: сыграйте предложенную карту',
  'prompt.pick':
    '{card}: выберите карту {source}{purpose, select, return {, чтобы вернуть} put {, чтобы положить на колоду} under {, чтобы положить под колоду} place {, чтобы выложить} copy {, чтобы выполнить её действие} arrange {, которая ляжет следующей сверху} pass {, чтобы передать} attach {, чтобы прикрепить к ней} peek {, чтобы посмотреть} reveal {, чтобы показать} other {}}',
  'move.curse': 'Наложить проклятие «{card}» на игрока {player}',
  'move.pass': 'Пропустить',
  'move.react': 'Ответить картой «{card}»',
  'move.cure': 'Потратить ход, чтобы снять «{card}»',

  'later.announced':
    '{player} собирается сыграть {isKnown, select, true {карту «{card}»} other {карту}} {as, select, action {как действие} treasure {как сокровище} secret {как секрет} permanent {как постоянную} curse {как проклятие на игрока {other}} other {в ответ игроку {other}}}.',
  'later.announcedTheft': '{player} собирается украсть у игрока {victim} карту из ячейки {slot, number}.',
  'later.answeredUnseen': '{player} отвечает втайне.',
  'later.answered': '{player} {isKnown, select, true {готовит в ответ карту «{card}»} other {пропускает}}.',
  'later.reacted': '{player} играет карту «{card}» как реакцию.',
  'later.settled':
    'Ход игрока {player} {outcome, select, stands {остаётся в силе} cancelled {отменяется} other {ни к чему не приводит}}{isKnown, select, true {, и карта «{card}» уходит в сброс} other {}}.',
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
    '{outcome, select, for {Карта «{card}» обращается к игроку {player}} met {Условие карты «{card}» для игрока {player} выполнено} other {Условие карты «{card}» для игрока {player} не выполнено}}.',
  'later.unmet': 'Карта «{card}» пропускает шаг из-за его условия.',
  'later.step':
    'Карта «{card}» велит сделать следующий шаг{possible, select, true {} other {, но это невозможно}}.',
  'later.seat.resumed': 'Ходит {player}.',
  'later.seat.extraPlay': '{player} может сыграть ещё одну карту.',
  'later.seat.noExtraPlay': '{player} больше не играет.',
  'later.seat.ending': 'Ход игрока {player} подходит к концу.',
  'later.seat.extraTurn': '{player} получит дополнительный ход.',
  'later.reversed': 'Направление игры меняется.',
  'later.won': 'Карта «{card}» приносит победу игроку {player}.',
  'later.lost': 'Из-за карты «{card}» {player} выбывает из игры.',
  'filter.others': '{cards} (кроме этой карты)',
  'condition.play': 'Можно сыграть, только если {clauses}.',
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
  'deckRule.onYou': 'При объявлении на игрока направлены только проклятия, реакции и кражи.',
};
