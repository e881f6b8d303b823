/** Words of the lists, the table and the settings. `web.ts` spreads them. */
export const webPlay = {
  'web.ui.saving': 'Сохраняем…',
  'web.ui.wasUnreachable':
    'Связь ненадолго пропадала, и это могло не сработать. Теперь она есть: попробуйте ещё раз.',

  'web.fault.invite':
    'Эта ссылка-приглашение обрезана или устарела. Попросите у игроков ссылку целиком ещё раз.',
  'web.fault.noGame': 'Здесь нет партии, которая вам доступна. Проверьте, что ссылка скопирована целиком.',
  'web.fault.movedOn': 'Партия уже ушла вперёд, поэтому этот ход не сделан.',
  'web.fault.oddAnswer': 'Не удалось прочитать ответ сервера. Попробуйте чуть позже.',
  'web.fault.tooLarge': 'Это слишком велико для отправки.',
  'web.fault.length': 'Число знаков должно быть от {min, number} до {max, number}.',
  'web.fault.tooLong':
    'Слишком длинно. Самое большее — {max, plural, one {# знак} few {# знака} many {# знаков} other {# знака}}.',
  'web.fault.wholeNumber': 'Укажите целое число от {min, number} до {max, number}.',
  'web.fault.blank': 'Это нельзя оставить пустым.',
  'web.fault.controls': 'В тексте есть недопустимые скрытые знаки. Наберите его вручную, а не вставляйте.',
  'web.fault.address': 'Это не почтовый адрес.',
  'web.fault.url': 'Это не веб-адрес. Скопируйте его целиком.',
  'web.fault.chatId': 'Укажите идентификатор учётной записи из её профиля, а не имя.',
  'web.fault.deal': 'Перечислите только идентификаторы карт, не больше {max, number}.',
  'web.fault.noDeck': 'Выберите хотя бы одну колоду.',
  'web.fault.manyDecks': 'Выбрано слишком много колод. Самое большее — {max, number}.',
  'web.fault.other': 'Что-то здесь заполнено неверно.',

  'web.account.revoked':
    'Вход в этом браузере отменён с другого устройства или сервером. <link>Войти снова</link>',
  'web.account.saveCode': 'Сохраните код восстановления: пароля здесь нет',
  'web.account.brand':
    '{brand, select, edge {Edge} opera {Opera} firefox {Firefox} chrome {Chrome} other {Safari}}',
  'web.account.browserOnDevice': '{browser} на {device}',
  'web.account.deviceName': 'Название этого устройства',
  'web.account.deviceNameWhy': 'По нему вы отличите его от других в настройках.',

  'web.table.inARow':
    '{count, plural, one {#-й} few {#-й} many {#-й} other {#-й}} раз подряд. На третий засчитывается поражение.',
  'web.table.byOrder': 'Сделано по постоянному указанию.',
  'web.table.timeUnknown': '–:––',
  'web.table.leftBecause': '{reason, select, resigned {Сдача} forfeited {Просрочка} other {Удаление}}',
  'web.table.timeouts': 'Опозданий: {count, number}/{max, number}',

  'web.game.lost.seen': 'Эта партия началась без вас или больше не открывается по этой ссылке.',
  'web.game.lost.invite': 'Эта ссылка-приглашение обрезана или устарела, либо партия уже началась.',
  'web.game.startedWithout': 'Партия началась без вас. За ней можно наблюдать.',
  'web.game.hasStarted': 'Партия началась{isYourTurn, select, true {, и сейчас ваш ход} other {}}.',
  'web.game.sending': 'Отправляем…',
  'web.game.sendingMove':
    '{isOnline, select, true {Отправляем ход «{move}»…} other {Ход «{move}» отправится, когда появится связь.}}',
  'web.game.dismissChat': 'Отметить чат прочитанным',
  'web.game.announcements': 'Что происходит',
  'web.game.youLeft':
    '{reason, select, resigned {Вы сдались.} forfeited {Вы не сделали ход вовремя и выбыли из партии.} other {Вас удалили из этой партии.}} Остальные играют дальше, а ваше место будет ниже.',
  'web.game.youTimedOut':
    'Ваше время вышло, и ход сделал сервер. Ещё {more, plural, one {# раз} few {# раза} many {# раз} other {# раза}} подряд — и вам засчитают поражение.',
  'web.game.youWereNudged': 'Вы не ходили неделю, и по просьбе остальных ход за вас сделал сервер.',
  'web.game.ranksBehind':
    '{reason, select, resigned {Сдача} forfeited {Просрочка} other {Удаление}}: место ниже тех, кто остался',
  'web.game.nextGame': 'Следующая партия',
  'web.game.playBack': 'Показать всё с моего хода',
  'web.game.notes': 'Заметки',
  'web.game.yourNotes': 'Ваши заметки об этой партии',
  'web.game.notesArePrivate': 'Их видите только вы, на любом своём устройстве.',
  'web.game.notSavedYet': 'Ещё не сохранено',
  'web.game.decline': 'Отказаться',
  'web.game.declineWarning': 'Остальные об этом узнают, а партия исчезнет из ваших списков.',
  'web.game.youDeclined': 'Вы отказались от реванша.',
  'web.game.rematchStarted': 'Реванш начался без вас.',
  'web.game.keptSeat': '{hasDeclined, select, true {Отказ: {name}} other {Место ждёт игрока {name}}}',
  'web.game.removeGuestWarning':
    'Игрок больше не сможет войти в эту партию. Ссылка-приглашение сменится: отправьте новую тем, кого ещё ждёте.',

  'web.lobby.offered': '{isRematch, select, true {Предложен реванш} other {Вас ждёт место}}',
  'web.lobby.goingOn': 'Идут без вас',
  'web.lobby.cancelled': 'Отменённые',
  'web.lobby.cancelledOne': 'Отменена',
  'web.new.title': 'Название, если хотите',
  'web.new.titleHint': 'По нему эту партию легко отличить в списках и уведомлениях.',

  'web.ninjan.beats': '{suit} сильнее {victim}',
  'web.ninjan.victim': '{suit, select, rock {камня} scissors {ножниц} other {бумаги}}',
  'web.ninjan.whyCaptured':
    '{beats}{forced, select, true {, а карта, которая сильнее колоды, обязана её забрать} other {}}.',
  'web.ninjan.whyStacked': 'Она не сильнее ни одной верхней карты.',
  'web.ninjan.whyOrder': 'Старшую карту кладут первой.',
  'web.ninjan.youTook': 'Вашей карте «{card}» пришлось забрать колоду ценой {points}.',
  'web.ninjan.cardIs': '{beats}. Кто потом заберёт карту «{card}», получит {value, number}.',
  'web.ninjan.wouldStack': 'При нынешних колодах она легла бы на любую из них.',
  'web.ninjan.wouldTake':
    'При нынешних колодах ей пришлось бы забрать {several, select, true {одну из этих: {sums}} other {колоду ценой {sums}}}.',
  'web.ninjan.would': '{would, select, take {Заберёт} other {Ляжет}}',
  'web.ninjan.pileIs':
    'Сверху вниз: {cards}. Даст {sum, number} тому, кто заберёт её {top, select, rock {бумагой} scissors {камнем} other {ножницами}}.',
  'web.ninjan.capturedAre': 'Игрок {player} уже имеет: {cards}. Их сумма и есть счёт: {score, number}.',
  'web.ninjan.handIs': '{player} держит в руке: {cards}.',
  'web.ninjan.unseen': 'Карты, которых вы не видели',
  'web.ninjan.unseenWhere': 'Каждая либо в чужой руке, либо не была роздана.',
  'web.ninjan.allSeen': 'Нет',

  'web.ninjitsu.falseClaim':
    'У вас {points, number} из нужных {target, number}. Ложное объявление открывает все ваши секреты и завершает ваш ход.',
  'web.ninjitsu.seen': 'Скрытые карты, которые вы видели',
  'web.ninjitsu.noneSeen':
    'Пока ни одной. Что вы узнаете, подсмотрев или обменявшись, хранится здесь, пока это верно.',
  'web.ninjitsu.seenInHand': 'Замечено в руке',
  'web.ninjitsu.maybeInHand': 'Была в руке, но с тех пор одна карта ушла оттуда втёмную',

  'web.notices.push': 'Уведомления в браузере',
  'web.notices.onStanding': 'Моё время вышло или я теряю место',
  'web.notices.onSilence': 'В партии давно не ходят',
  'web.notices.onChallenge': 'Меня вызывают или моё предложение отклонено',
  'web.notices.onPairing': 'Мне назначена партия в турнире',

  'web.settings.mailAsked':
    'Адрес {address} ещё не подтверждён. Если ссылка не придёт за несколько минут, проверьте написание или попробуйте позже: письмо могут отклонить, а на один адрес уходит не больше трёх в час.',
  'web.settings.pairingExpired': 'Срок кода привязки истёк.',
  'web.settings.paired': 'Выполнен вход: {name}.',
  'web.settings.newRecovery': 'Новый код восстановления: он виден только сейчас',
  'web.settings.unsavedCode': 'Вы ещё не сохранили код восстановления',
  'web.settings.firstDevice': 'Где вы зарегистрировались',
  'web.settings.revokeWarning': '{name} сразу потеряет доступ.',
};
