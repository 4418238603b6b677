## Строгие партии

strict = Строгая
strict-about = На время, без помощи
strict-switched = Прежняя партия ждёт вас.
strict-title = Строгая · без помощи
strict-ready = Первый ход запускает часы
strict-pace = { $rate } хода в секунду
strict-goal = { $tile } за { $time }!
strict-goal-record = { $tile } за { $time }: ваш рекорд!
strict-end-game = Закончить партию
strict-end-question = Закончить здесь? Счёт и время сохранятся.
strict-end-daily-question = Закончить здесь? Без нормы медали не будет.
strict-end = Закончить
strict-ended = Партия закончена
strict-no-help = В строгой партии нет помощи до самого конца.
strict-stands = Результат остаётся. В разборе можно продолжить с любого хода.
strict-no-help-yet = Эта строгая партия не закончена. Сначала продолжите и закончите её.
strict-board-guarded = Это поле строгой партии, в которой нет помощи до самого конца.
strict-lost = Вы заглянули в этот расклад дальше, и партия больше не строгая.
clock-hide = Скрыть часы
clock-show = Показать часы
clock-hidden = Часы скрыты
splits = Отсечки
splits-against = К рекорду
split-to-beat = рекорд
split-target = { $tile }: рекорд { $time }
stats-strict = Строгие партии
