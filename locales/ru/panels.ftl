## Панели

board-size = Размер поля
size-and-best = { $size }, рекорд { $best }
shapes-more = Ещё
shapes-all = Все поля
shapes-about = Строки × столбцы. Точкой отмечены уже сыгранные.
games = Партии
settings = Опции
help = Справка
copy = Копировать поле
paste = Вставить поле

sort-date = Дата
sort-score = Счёт
loading = Загрузка…
games-empty = Партий пока нет. Здесь сохранится каждая.
games-unreadable = { $files-count ->
    [one] { $files } файл не прочитан и оставлен как есть
    [few] { $files } файла не прочитаны и оставлены как есть
    [many] { $files } файлов не прочитаны и оставлены как есть
   *[other] { $files } файла не прочитаны и оставлены как есть
}
game-summary = Счёт { $score }, старшая плитка { $tile }, { $details }
scroll = Прокрутка
resume = Доиграть
watch = Запись
delete = Удалить
delete-confirm = Точно?

theme = Тема
theme-glass = Стекло
theme-dark = Тёмная
theme-light = Светлая
theme-contrast = Контраст
theme-system = Авто
animation = Анимация
animation-normal = Норма
animation-fast = Быстро
animation-off = Нет
language = Язык
language-system = Авто
language-machine-made = Переводы выполнены машиной.
coach = Тренер
coach-mentor = Ментор
coach-engine = Движок
coach-mentor-about = Ментор советует ходы, понятные человеку, и объясняет их.
coach-engine-about = Движок набирает куда больше, но только если все ходы делает сам.
warn-me = Сигнал
warn-me-about = Сразу указывает на ошибку и помечает партии: «с помощью».

sound = Звук
volume = Уровень
mute = Без звука
unmute = Включить звук
sound-on = Звук включён.
sound-off = Звук выключен.
help-mute = Звук: вкл. или выкл.

help-goal = Равные плитки сливаются. Соберите { $goal } и больше.
help-move = Ход (или свайп)
help-review = Разбор партии
help-read-board = Прочитать поле вслух
help-focus = Фокус, нажать, закрыть
help-full-screen = Во весь экран
help-quit = Выход
help-unbound = не задано
help-step = Ход назад, вперёд
help-play-pause = Смотреть, пауза
help-jump = Прыжок назад, вперёд
help-ends = Начало, конец
help-paused-step = Один ход на паузе
help-pick-cell = Выбрать клетку
help-type-tile = Ввести плитку
help-next-cell = Следующая клетка
