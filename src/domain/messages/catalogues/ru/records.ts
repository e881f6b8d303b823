export const records = {
  'refusal.exists': 'Эта партия уже существует.',
  'refusal.beginsWithCreate': 'Партия начинается с команды create.',
  'refusal.sender': 'Команда {command} не может исходить от {by}.',
  'refusal.over': 'Партия {status, select, finished {окончена} other {отменена}}.',
  'refusal.started': 'Партия уже началась. Игрок может сдаться.',
  'refusal.notStarted': 'Партия ещё не началась. Дождитесь, пока займут все места.',
  'refusal.notSeated': 'У вас нет места в этой партии.',
  'refusal.notHost': 'Это может сделать только организатор, сидящий на месте 0.',
  'refusal.emptySeat': 'На месте {seat, number} никого нет.',
  'refusal.noSuchSeat': 'В этой партии нет места {seat, number}.',
  'refusal.seatLeft': 'Место {seat, number} выбыло из партии.',
  'refusal.notYourSeat': 'Место {seat, number} не ваше.',
  'refusal.alreadySeated': 'У вас уже есть место.',
  'refusal.removed': 'Вас удалили из этой партии.',
  'refusal.seatsKept': 'Свободные места оставлены для других игроков.',
  'refusal.rematchBot': 'Сервер сажает ботов только в реванше и никогда на последнее место.',
  'refusal.full': 'Все места заняты, и партия уже началась.',
  'refusal.tooManySeatings':
    'За этот стол садились уже {count, plural, one {# раз} few {# раза} many {# раз} other {# раза}}. Создайте новый.',
  'refusal.tooFewPlayers':
    'Чтобы начать партию в «{game}», нужно занять {count, plural, one {# место} few {# места} many {# мест} other {# места}}.',
  'refusal.notYourTurn': 'Партия не ждёт хода от места {seat, number}.',
  'refusal.wrongDecision': 'Сейчас открыто решение n={open}, а не n={n}. Загрузите партию заново.',
  'refusal.illegalMove': 'Правила сейчас не допускают такого хода. Отправьте один из ходов в legalMoves.',
  'refusal.noMover': 'У места {seat, number} нет {by}, чтобы ходить за него.',
  'refusal.botResigns': 'Бот сдаётся, только когда в партии не осталось людей.',
  'refusal.noSuchOrder': 'В игре «{game}» нет такого постоянного указания.',
  'refusal.tooManyOrders':
    'За партию указание можно изменить {count, plural, one {# раз} few {# раза} many {# раз} other {# раза}}.',
  'refusal.seatUnlimited': 'У места {seat, number} нет ограничения по времени.',
  'refusal.seatHasTime': 'У места {seat, number} есть время до {until}.',
  'refusal.gameUnlimited': 'У партии нет ограничения по времени.',
  'refusal.gameHasTime': 'У партии есть время до {until}.',
  'refusal.penalty':
    'Наказание для места {seat, number} — {penalty, select, autoplay {автоматический ход} other {техническое поражение}}.',
  'refusal.anotherFirst': 'У другого места время истекло раньше, чем у места {seat, number}.',
  'refusal.untimed': 'В партии без часов время не истекает.',
  'refusal.nudgeSelf': 'Нельзя поторопить самого себя. Сделайте ход или сдайтесь.',
  'refusal.timed': 'В этой партии за молчащими игроками следят часы.',
  'refusal.botHoliday': 'У бота не бывает отпуска.',
  'refusal.holidayClock': 'Отпуск останавливает только часы, где счёт идёт на дни.',
  'refusal.holidayOver': 'Этот отпуск уже закончился.',
  'refusal.holidayTooLong': 'Этот отпуск длиннее любого допустимого.',
  'refusal.outages': 'Простои должны идти по порядку и заканчиваться между прошлой командой и этой.',

  'terms.ruleset': 'Игра должна быть одной из этих: {ids}.',
  'terms.versions': 'Версии игры «{game}»: {versions}.',
  'terms.unknownVersion':
    'Этот выпуск не знает версии {version, number} игры {ruleset} с версией матча {matchVersion, number}.',
  'terms.matchVersion':
    'Версии {version, number} игры «{game}» нужна версия матча {lowest, number} или новее.',
  'terms.seats': 'В игре «{game}» мест может быть от {min, number} до {max, number}.',
  'terms.cap': 'Значение capSeconds должно быть не меньше startSeconds.',
  'terms.otherDecks': 'Колоды не те, что названы в настройках.',
  'terms.wholeNumber': 'Значение {name} должно быть целым числом.',
  'terms.noSuchDeck': 'Колоды с названием {name} нет.',
  'terms.unknownCard': 'Карты {card} нет в этой партии.',
  'terms.cardTooOften': 'Карта {card} указана больше раз, чем она есть в колоде.',
  'terms.sharedIds':
    'Идентификаторы карт этой колоды совпадают с одной из предыдущих ({examples}). Уберите одну колоду или измените её идентификаторы.',
  'terms.cardCount':
    'В этих колодах {count, plural, one {# карта} few {# карты} many {# карт} other {# карты}}, а для партии на {seats, plural, one {# место} few {# места} many {# мест} other {# места}} нужно от {needed, number} до {max, number}.',
  'terms.firstSeat': 'Места в этой партии — от 0 до {last, number}.',
  'terms.entropy': 'Случайная строка слишком длинная.',

  'deckRule.unprintable': 'Уберите перенос строки, управляющий символ или символ смены направления.',
  'deckRule.id': 'Используйте только буквы от a до z, цифры и дефисы.',
  'deckRule.guest': 'Гостевая колода не может упоминать секреты.',
  'deckRule.ownCardsOf': 'С «{of}» игрок может получить свои же карты. Укажите «opponent» или «opponents».',
  'deckRule.ownCards':
    'Так вы получите свои же карты. Укажите в «of» или «to» другого игрока, например «opponent».',
  'deckRule.ownCardsTo':
    'Так игрок может получить свои же карты. В одном из полей «of» и «to» должно стоять «you».',
  'deckRule.victim': 'Жертва бывает только у ловушки.',
  'deckRule.discardsOwner': 'У сброса нет владельца.',
  'deckRule.discardsOf': 'Сброс никому не принадлежит. Укажите в «to», кто получает карты.',
  'deckRule.swap': 'Для обмена в «of» должно стоять «opponent» или «victim».',
  'deckRule.atMost': 'Это поле сочетается только с «cards: treasure» или с «hide».',
  'deckRule.oneEffect': 'В каждом пункте списка должно быть ровно одно из полей: {effects}.',
  'deckRule.per': 'Это поле сочетается только с «bonus».',
  'deckRule.chest': 'Сундук действует на сокровище, поэтому карте нужно поле «points».',
  'deckRule.sameId':
    'Такой идентификатор уже есть у другой карты. Для нескольких одинаковых карт используйте «copies».',
  'deckRule.size':
    'Вместе с копиями в колоде {size, plural, one {# карта} few {# карты} many {# карт} other {# карты}}, а можно не больше {max, number}.',

  'schema.at': '{pointer}: {detail}',
  'schema.unknownField': 'Неизвестное поле.',
  'schema.invalid': 'Недопустимое значение.',
  'schema.wrongType': 'Недопустимое значение: ожидается {expected}, а получено: {received}.',
  'schema.wrongValue': 'Недопустимое значение: ожидается {value}.',
  'schema.wrongOption': 'Недопустимый вариант: ожидается один из {values}.',
  'schema.wrongKind': 'Недопустимый вид. Ожидается один из {values}.',
  'schema.tooBig':
    'Слишком много: ожидается {type} {bound, select, exact {ровно} inclusive {не больше} other {меньше}} {limit, number}.',
  'schema.tooSmall':
    'Слишком мало: ожидается {type} {bound, select, exact {ровно} inclusive {не меньше} other {больше}} {limit, number}.',
  'schema.textTooLong':
    'Строка слишком длинная: символов должно быть {exact, select, true {ровно} other {не больше}} {limit, number}.',
  'schema.textTooShort':
    'Строка слишком короткая: символов должно быть {exact, select, true {ровно} other {не меньше}} {limit, number}.',
  'schema.listTooLong':
    'Список слишком длинный: элементов должно быть {exact, select, true {ровно} other {не больше}} {limit, number}.',
  'schema.listTooShort':
    'Список слишком короткий: элементов должно быть {exact, select, true {ровно} other {не меньше}} {limit, number}.',
  'schema.pattern': 'Недопустимая строка: она должна соответствовать шаблону {pattern}.',
  'schema.format.guid': 'Недопустимый GUID.',
  'schema.format.datetime': 'Дата и время не в формате ISO.',
  'schema.type.string': 'строка',
  'schema.type.number': 'число',
  'schema.type.int': 'целое число',
  'schema.type.boolean': 'логическое значение',
  'schema.type.array': 'список',
  'schema.type.object': 'объект',
  'schema.type.undefined': 'ничего',

  'value.nothing': 'ничего',
  'value.list': 'список длиной {length, number}',
  'value.object': 'объект',

  'unreadable.gzip': 'Файл сжат gzip. Сначала распакуйте его.',
  'unreadable.zip': 'Это архив zip. Сначала распакуйте его.',
  'unreadable.encoding': 'Это не текст в UTF-8 или UTF-16. Скачайте файл заново и сохраните без изменений.',
  'unreadable.tooLarge': 'Файл больше {size, number} МиБ, а это предел для записи партии.',
  'unreadable.tooDeep': 'Глубина вложенности больше {depth, number}.',
  'unreadable.tooManyValues': 'Здесь больше значений, чем бывает в записи партии.',
  'unreadable.empty': 'Файл пуст.',
  'unreadable.markup': 'Это веб-страница или XML, а не JSON.',
  'unreadable.start': "Файл начинается с {start}, а не с «'{'».",
  'unreadable.cutOff': 'Файл оборван: JSON не закончен. Скачайте его заново.',
  'unreadable.several': 'Здесь несколько документов JSON. Нужен один.',
  'unreadable.notJson': 'Это некорректный JSON: {cause}.',
  'unreadable.malformed':
    '{what, select, record {Запись партии составлена} receipt {Квитанция составлена} other {Список ключей составлен}} неверно. {pointer}: {detail}',
  'unreadable.notObject': 'Здесь {value}, а запись партии — это один объект JSON.',
  'unreadable.laterFormat': 'Формат файла — {format}, а этот выпуск читает «{known}». Обновите Макимоно.',
  'unreadable.problem': 'Это ошибка сервера, а не запись партии: {detail}',
  'unreadable.receipt': "Это квитанция, а не запись партии. Запись выдаёт GET /v1/games/'{id}'/record.",
  'unreadable.view': "Это вид партии или повтор, а не запись. Запись выдаёт GET /v1/games/'{id}'/record.",
  'unreadable.otherFormat': 'Это не запись Макимоно: в поле «format» — {format}, а не «{known}».',
  'unreadable.events': 'В поле «events» — {value}, а не список.',
  'unreadable.tooManyEvents': 'Событий больше {max, number}, а это предел для записи партии.',
  'unreadable.players': 'Поле «players» слишком велико.',
  'unreadable.hex': 'Нужны 64 шестнадцатеричные цифры.',
  'unreadable.laterRules':
    'Это партия по версии {version} игры {ruleset} с версией матча {matchVersion}, которой этот выпуск не знает. Обновите Макимоно.',
  'unreadable.laterTerms':
    'В условиях партии, в {where}, есть то, чего этот выпуск не знает. Обновите Макимоно.',

  'flaw.at': 'Событие {seq, number}: {reason}',
  'flaw.changed': 'Это не то событие, от которого взят хеш: изменено оно само или цепочка.',
  'flaw.accents': 'Диакритика записана в другой форме Юникода. Не переписала ли файл какая-то программа?',
  'flaw.noEvent': 'В записи на месте этого события — {value}.',
  'flaw.seq': 'В поле seq — {value}, а не число. Не переписала ли файл какая-то программа?',
  'flaw.order': 'Это событие пропущено или стоит не по порядку: на его месте событие с номером {seq}.',
  'flaw.inexactTime':
    'Время события — {value}, без точности до миллисекунды, как в 2027-01-01T12:00:00.123Z. Не переписала ли файл какая-то программа?',
  'flaw.time': 'Время события записано не в ISO 8601 по UTC с миллисекундами.',
  'flaw.idleCommand': 'Его команда ничего не делает.',
  'flaw.refused': 'Правила отклоняют его команду: {reason}',
  'flaw.midCommand': 'Запись обрывается посреди команды, перед {type}.',
  'flaw.difference': 'В {pointer} по правилам должно быть {expected}, а в записи — {found}.',
  'flaw.noCreation': 'Запись начинается не с события, которое создаёт партию и содержит обязательство.',
  'flaw.seed': 'Зерно не то, о котором сервер дал обязательство: его SHA-256 с обязательством не совпадает.',
  'flaw.noCause': 'Это событие не следует ни из команды, ни из правил.',
  'flaw.largeCommand': 'Его команда слишком велика.',
  'flaw.malformedCommand': 'Его команда составлена неверно. {pointer}: {detail}',
  'flaw.noEnding': 'Запись оборвана: её последнее событие не завершает партию.',
  'flaw.noReceipt': 'Квитанции в записи нет, или она составлена неверно.',
  'flaw.receiptGame': 'Квитанция относится к другой партии.',
  'flaw.receiptEvent': 'Квитанция относится не к последнему событию.',
  'flaw.signature': 'Подпись квитанции неверна.',
  'flaw.keptKey': 'Запись подписана ключом {key}, которого нет среди указанных вами.',
  'flaw.keptCommitment': 'Обязательство в записи не то, которое вы сохранили.',
  'flaw.keptEntropy': 'Вашей случайной строки нет ни у одного места: её отбросили или изменили.',
  'flaw.keptSignature': 'Подпись вашей квитанции неверна, поэтому она ничего не доказывает.',
  'flaw.keptGame': 'Ваша квитанция относится к другой партии: {id}.',
  'flaw.keptOtherCommitment':
    'В вашей квитанции другое обязательство. Историю переписали после того, как она была подписана.',
  'flaw.keptLaterEvent':
    'Ваша квитанция относится к событию, которого нет в записи. Историю переписали после того, как она была подписана.',
  'flaw.keptOtherEvent':
    'Это или более раннее событие не совпадает с вашей квитанцией. Историю переписали после того, как она была подписана.',

  'audit.commitment': 'Зерно — то самое, о котором сервер дал обязательство при создании партии.',
  'audit.chain': 'События идут по порядку, и каждое связано хешем с предыдущим.',
  'audit.rules': 'Повторное выполнение команд даёт те же самые события: каждую тасовку, каждый ход и счёт.',
  'audit.ending': 'Последнее событие завершает партию.',
  'audit.receipt': 'Квитанция относится к последнему событию, и её подпись верна.',
  'audit.keptKey': 'Запись подписана ключом, которому вы доверяете.',
  'audit.keptCommitment': 'Обязательство в записи — то, которое вы сохранили.',
  'audit.keptEntropy':
    'Ваша случайная строка есть в событии {seq, number}{dealt, select, true { и повлияла на раздачу} other { партии, которая так и не началась}}.',
  'audit.keptReceipt':
    'События с 1 по {last, number} совпадают с вашей квитанцией.{otherKey, select, true { Она подписана другим ключом.} other {}}',
  'audit.skipped': 'Не проверено до конца.',

  'unproven.arranged': 'Раздача подготовлена: первые карты выбраны организатором.',
  'unproven.emptyEntropy':
    'Раздачу определяет последняя случайная строка, в событии {seq, number}. Она пуста, поэтому администратор мог подобрать раздачу.',
  'unproven.yourEntropy':
    'Раздачу определяет последняя случайная строка, в событии {seq, number}. Она ваша, поэтому тасовка честная, если только администратор не мог её угадать.',
  'unproven.otherEntropy':
    'Раздачу определяет последняя случайная строка, в событии {seq, number}. Тасовка честная, только если её прислал тот, кто не знал зерна.',
  'unproven.earlyStart':
    'Партия начата организатором досрочно. Зная зерно, можно было дождаться выгодной раздачи.',
  'unproven.otherDeck': 'Колода, названная в записи «{id}», отличается от той, что входит в этот выпуск.',
  'unproven.operator': 'Администратор видел все карты и мог кому-то о них сообщить.',
  'unproven.moves':
    'Игроки не подписывают ходы, поэтому заметить чужой ход от своего имени может только сам игрок.',
  'unproven.names': 'Имена не подписаны, а время известно только со слов сервера.',
  'unproven.key':
    'Доказано лишь, что {afterReceipt, select, true {часть записи после вашей квитанции} other {запись}} непротиворечива: ничто из указанного вами не подтверждает её ключ, {key}.',
};
