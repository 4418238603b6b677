## Успехи

stats = Статистика
stats-games = Партии
stats-wins = Победы
stats-best-tile = Топ-плитка
stats-moves = Ходы
stats-best-score = Рекорд
stats-unassisted = Без помощи
stats-time = Время игры
stats-scores = Счёт
stats-one-game = График появится после новой партии
stats-empty = На таком поле партий пока нет
stats-win-rate = % побед
stats-average = Средний счёт
stats-unfinished = Доля побед и средний счёт не учитывают { $games-count ->
    [one] { $games } неоконченную партию
    [few] { $games } неоконченные партии
   *[other] { $games } неоконченных партий
}
stats-tiles = Партии, где собрана плитка
stats-tile-spoken = { $tile }: { $share }, { $games-count ->
    [one] { $games } партия
    [few] { $games } партии
    [many] { $games } партий
   *[other] { $games } партии
}
stats-accuracy = Точность
stats-no-accuracy = Доиграйте партию, и ментор её оценит
stats-rating = Оценка партий: { $rated } из { $games }
stats-recent = { $games-count ->
    [1] Последняя: { $now }
   *[other] Последние { $games }: { $now }
}
stats-recent-and-before = Последние { $games }: { $now }, ранее: { $before }
stats-running-average = В среднем
stats-dot = { $games-count ->
    [1] Партия
    [one] { $games } партия
    [few] { $games } партии
    [many] { $games } партий
   *[other] { $games } партии
}
stats-assisted = С помощью
stats-habit = Частая привычка
stats-habit-games = { $of-count ->
    [1] Главная привычка в последней партии
    [one] Главная привычка в { $games } из { $of } последней партии
    [few] Главная привычка в { $games } из { $of } последних партий
    [many] Главная привычка в { $games } из { $of } последних партий
   *[other] Главная привычка в { $games } из { $of } последних партий
}
