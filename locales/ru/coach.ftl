## Тренер и повторы

hint-points = Ожидаемые очки
hint-ranking = Оценка ходов
hint-blocked = Нельзя
hint-thinking = Думаю…
hint-game-over = Разбор покажет удачи и промахи этой партии.
hint-spoken = Лучший ход: { $direction }.
hint-all-moves = Все четыре хода
hint-chance = Шанс на { $goal } при ровной игре: { $percent } %
hint-best = Лучший
hint-good = Хорош
hint-playable = Годится
hint-engine = Выбор движка: «{ $direction }».
hint-figure = { $figure }
warning-reason = { $verdict }. { $reason }.
warning-plain = { $verdict }. Лучше было «{ $better }».
warning-take-back = Вернуть ход
autoplay-mentor = Ментор играет копию
autoplay-engine = Движок играет копию
autoplay-step = Один ход
autoplay-over = Тренер доиграл
autoplay-stop = К моей партии
speed-slow = Шагом
speed-steady = Бегом
speed-fast = Вскачь
speed-flat-out = Вихрем
replay-position = Ход { $moves } из { $total }
replay-scrubber = Ход
replay-first = Начало
replay-back = Ход назад
replay-play = Смотреть
replay-pause = Пауза
replay-forward = Ход вперёд
replay-last = Конец
play-from-here = Играть отсюда
review-outlook = Прогноз очков от движка
review-room = Место на поле
review-progress = Разбор… { $percent } %
review-summary = Точность { $percent } % · { $blunders-count ->
    [one] { $blunders } зевок
    [few] { $blunders } зевка
    [many] { $blunders } зевков
   *[other] { $blunders } зевка
} · { $mistakes-count ->
    [one] { $mistakes } ошибка
    [few] { $mistakes } ошибки
    [many] { $mistakes } ошибок
   *[other] { $mistakes } ошибки
}
review-flawless = Разбирать нечего. Отлично!
review-no-habit = Явной привычки нет. Посмотрите ключевые моменты.
review-move = Ход { $number }: { $played }
review-better = Лучше: { $best }
review-chance = Шанс на { $goal } при ровной игре
review-accuracy = Точность { $percent } %
review-spoken = Точность { $percent } %. { $moments-count ->
    [0] Ключевых ходов нет.
    [one] { $moments } ключевой ход.
    [few] { $moments } ключевых хода.
    [many] { $moments } ключевых ходов.
   *[other] { $moments } ключевого хода.
}
review-moments = Ключевые ходы
review-move-verdict = Ход { $number } · { $verdict }
review-yours = Вы: { $direction }
review-instead = Лучше: { $direction }
review-unexplained = Лучше было «{ $best }». Сравните, где будут крупные плитки.
review-lesson = Вывод
review-work-on = Учтите: { $habit }
verdict-inaccuracy = Неточность
verdict-mistake = Ошибка
verdict-blunder = Зевок
