## Тренер и повторы

hint-points = Ожидаемые очки
hint-ranking = Оценка ходов
hint-blocked = Нельзя
hint-thinking = Думаю…
hint-game-over = Разбор покажет удачи и промахи этой партии.
hint-spoken = Лучший ход: { $direction }.
hint-all-moves = Все четыре хода
hint-safety = Запас прочности после: { $percent } %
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
review-safety = Запас прочности поля
review-safety-short = Запас
review-safe = Запас { $percent } %
review-progress = Разбор… { $percent } %
review-flawless = Тренер не нашёл явных ошибок.
review-small-losses = Явных ошибок нет, но мелкие потери накопились.
review-praise = Что удалось: { $words }
review-see-moments = Вернитесь к ключевому моменту и попробуйте ход получше.
review-spoken-accuracy = Точность { $percent } %.
review-spoken = { $moments-count ->
    [0] Ключевых ходов нет.
    [one] { $moments } ключевой ход.
    [few] { $moments } ключевых хода.
    [many] { $moments } ключевых ходов.
   *[other] { $moments } ключевого хода.
}
review-moments = Ключевые ходы
review-move-verdict = { $verdict } · ход { $number }
review-lost = Здесь всё решилось
review-slow-decline = Явной ошибки не было: с этого места поле понемногу заполнялось.
review-sudden-end = Явной ошибки не было.
review-was-best = «{ $played }» — лучший ход.
review-was-good = «{ $played }» почти не хуже, чем «{ $best }».
review-was-weaker = «{ $played }» допустимо, но «{ $best }» чуть лучше.
review-best-line = Лучшая линия
review-line-move = Ход { $number } варианта: { $way }
review-earlier = Предыдущий ключевой ход
review-later = Следующий ключевой ход
review-try = Попробовать
trial-your-move = Ваш ход
trial-about = Играйте отсюда: ментор оценит каждый ход. Ничего не сохраняется.
trial-about-help = Ментор оценит каждый пробный ход. Партия будет считаться сыгранной с помощью.
trial-verdict = { $verdict } · { $way }
trial-over = Ходов нет. Отмените ход и попробуйте другой.
trial-back = К разбору
review-lesson = Вывод
review-work-on = Учтите: { $habit }
verdict-inaccuracy = Неточность
verdict-mistake = Ошибка
verdict-blunder = Зевок
