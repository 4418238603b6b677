## Игра

score = Счёт
best = Рекорд
new-game = Новая партия
undo = Отмена
redo = Вернуть
hint = Совет
autoplay = Автоигра
menu = Меню
close = Закрыть
back = Назад
how-to-play = Ходите стрелками, { $keys } или свайпом · соберите из плиток { $goal }
how-to-play-rebound = Ходите клавишами или свайпом · соберите из плиток { $goal }
welcome-slide = Ходите стрелками или свайпом.
welcome-slide-rebound = Ходите клавишами или свайпом.
welcome-merge = Соберите из плиток { $goal }.
move-number = Ход { $moves }
size-and-seed = { $size } · сид { $seed }
not-saving = Не сохранено
ladder-next = Далее: { $tile }
ladder-never = Это будет впервые
ladder-times = Собрана в { $times } из { $games-count ->
    [one] { $games } партии
    [few] { $games } партий
    [many] { $games } партий
   *[other] { $games } партий
}

mark-assisted = с помощью
mark-strict = строгая
mark-daily = дневная
mark-daily-retry = повтор
mark-retry = повтор
mark-scripted = по скрипту
mark-played-on = из записи
mark-late = с опозданием
mark-typed = задана
mark-imported = импорт
mark-coach = автоигра
mark-unfinished = не окончена
mark-given-up = прервана
mark-current = идёт сейчас

## Карточки

win-title = Есть { $goal }!
keep-going = Дальше
over-title = Ходов нет
try-again = Ещё раз
card-new-best = Новый рекорд
card-new-strict-best = Рекорд строгих партий
card-first-tile = Впервые { $tile }
card-time = Время
card-mistake = Ход { $number }: { $what }
review = Разбор
