## Партия дня

daily = Партия дня
daily-title = День
daily-unranked = Не в счёт
daily-of = Партия дня за { $date }
daily-unranked-of = Партия дня за { $date }, не в счёт
daily-today = Сегодня, { $date }
daily-not-played = Не сыграна
daily-score = Счёт { $score }
daily-par = Норма
daily-against-par = норма { $par }
daily-made = плитка { $tile }, { $outcome }
daily-first-counts = Один расклад. В счёт — первая попытка.
daily-will-be-strict = Будет строгой, без помощи. В зачёт идёт первая попытка.
daily-until-noon = Ещё в счёт, если начать до полудня.
daily-unfinished = Не окончена. Можно доиграть.
daily-retry-unranked = Это ваш итог. Повторы не в счёт.
daily-retries = { $games-count ->
    [one] { $games } повтор
    [few] { $games } повтора
    [many] { $games } повторов
   *[other] { $games } повтора
} · лучший: { $score }
daily-missed = Уже не в счёт, но сыграть можно.
daily-seen = Расклад уже знаком, он вне зачёта.
daily-clock-set-back = Сыграны будущие дни. Часы не сбились?
daily-not-yet = Этот день ещё не настал.
daily-play = Играть
daily-play-unranked = Играть не в счёт
daily-streak = Серия
daily-longest = Рекорд
daily-days-played = Дней
daily-calendar = Календарь
daily-earlier-month = Месяц назад
daily-later-month = Месяц вперёд
daily-retry-begun = Расклад дня, не в счёт.
daily-new-day = Настал новый день. Эта партия за { $date } идёт в счёт.
weekdays = пн вт ср чт пт сб вс
months-in-full = Январь Февраль Март Апрель Май Июнь Июль Август Сентябрь Октябрь Ноябрь Декабрь
month-and-year = { $month } { $year } г.
day-and-month = { $day } { $month }
daily-row-not-played = Не сыграна
daily-row-unfinished = Не окончена
medal-bronze = Бронза
medal-silver = Серебро
medal-gold = Золото
medal-bronze-short = бронза
medal-silver-short = серебро
medal-gold-short = золото
medal-silver-takes = Серебро дают за норму
medal-gold-takes = Золото дают за { $score }
medal-gold-earned = Две нормы или больше
medal-none = Без медали: прервана до нормы
