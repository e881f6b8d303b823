export const notices = {
  'notice.game': '«{game}»{alone, select, true {} other { (за столом также {others})}}',
  'notice.startedTurn': '{players}, ваша партия в {game} началась, и сейчас ваш ход',
  'notice.started': 'Началась партия в «{game}», играют {players}',
  'notice.turn': '{players}, ваш ход в партии в {game}',
  'notice.deadline': '{players}, на ход в партии в {game} остаётся {left}',
  'notice.ended':
    'Партия в «{game}» {finished, select, true {окончена} other {отменена}}, за столом {players}',
  'notice.rematch': 'Для вас оставлено место в реванше в {game}',
  'notice.test': '{player}, уведомления Макимоно будут приходить сюда',
  'notice.earlier':
    '… и ещё {count, plural, one {# событие} few {# события} many {# событий} other {# события}} раньше',
  'notice.labelled': '{headline} ({label})',
  'notice.timeout':
    '{players}, сервер сделал ход за вас в партии в {game}{left, plural, =0 {} one {; ещё # просрочка подряд — и вам засчитают поражение} few {; ещё # просрочки подряд — и вам засчитают поражение} many {; ещё # просрочек подряд — и вам засчитают поражение} other {; ещё # просрочки подряд — и вам засчитают поражение}}',
  'notice.left':
    '{players}, {forfeited, select, true {вам засчитано поражение в партии} other {вас удалили из партии}} в {game}',
  'notice.removed': 'Организатор удалил вас из партии в «{game}»',
  'notice.nudge': '{players}, {silent} молчит уже неделю, и вы можете продолжить партию в {game}',
  'notice.expiry':
    '{players}, если никто ничего не сделает, партия в {game} будет отменена. Осталось: {left}',
  'notice.challenge': '{host} вызывает вас на {rated, select, true {рейтинговую } other {}}партию в «{game}»',
  'notice.declined':
    '{players}, {guest} отказывается от партии в «{game}»{isOff, select, true {, и она отменяется} other {}}',
  'notice.pairing': 'Жеребьёвка тура {round, number} в «{game}» готова. Займите своё место, осталось: {left}',

  'mail.moveBy': 'Сделайте ход до {deadline} по всемирному времени.',
  'mail.receipt':
    'Во вложении квитанция: подписанное сервером свидетельство о ходе партии. Сохраните её, чтобы проверить запись.',
  'mail.stop': 'Отказаться от этих писем:',
  'mail.confirm.subject': 'Подтвердите адрес для Макимоно',
  'mail.confirm.asked':
    'Игрок на сайте {site} просит присылать на этот адрес уведомления и ссылки для входа.',
  'mail.confirm.ifYou': 'Если это были вы, откройте ссылку в течение суток:',
  'mail.confirm.ifNot': 'Если нет, ничего не делайте: уведомлений не будет.',
  'mail.signIn.subject': 'Вход в Макимоно',
  'mail.signIn.how': 'Чтобы войти, откройте ссылку под своим именем. Она действует один раз, в течение часа.',
  'mail.signIn.account': '{name}:',
  'mail.signIn.ifNot': 'Если вы этого не запрашивали, ничего не делайте.',
};
