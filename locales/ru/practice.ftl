## Практика

practice = Практика
puzzles-due = Задач на сегодня: { $due }
lessons-detail = От первого слияния до игры после 2048, по паре минут на урок.
mistakes = Ваши ошибки
mistakes-empty = После партии её явные ошибки попадут сюда.
mistakes-due = Пора решить: { $due } из { $total } в вашей тетради.
mistakes-later = Пока всё решено. { $date } вернётся следующая.
drills = Упражнения
drills-detail = Пропустите долгое начало и соберите новую плитку.
practice-editor-detail = Играете не здесь? Задайте поле и получите совет.
notice-newcomer = Впервые? Стрелки или мышь.

## Задачи

practise-these = Отработать
puzzles-none-clear = Здесь нет позиций, где другой ход явно лучше.
puzzles-position = { $number } из { $total }
puzzles-position-again = Повтор: { $number } из { $total }
puzzles-find = В этой вашей позиции был ход лучше. Найдите его.
puzzles-again = Здесь вы только что ошиблись. Найдите ход лучше.
puzzles-try-another = Ищите другой ход.
puzzles-play-it = Сделайте этот ход.
puzzles-right = Да. В партии был ход «{ $way }».
puzzles-withdrawn = Ваш ход «{ $way }» всё же не был явной ошибкой. Эта задача снимается.
puzzles-no = Не этот.
puzzles-as-played = Так вы и сыграли.
puzzles-finished = С первой попытки: { $solved } из { $total }. Задачи вернутся в «Практике».
puzzles-show = Показать
puzzles-next = Дальше
puzzles-done = Готово

## Упражнения

drills-about = Начните с одной плитки и соберите следующую. Попытки с помощью не в счёт.
drill-order = Порядок
drill-trouble = Завал
drill-title = { $from }–{ $goal } · { $shape }
drill-resume = Далее: { $drill }
drill-untried = Нет попыток
drill-tally = { $made } из { $tries } · { $percent } %
drill-uncounted = Не в счёт
drill-task-order = Соберите { $goal }, сохраняя порядок на поле.
drill-task-trouble = Соберите { $goal }. Освободите место, затем почините цепочку.
drill-made = Вы собрали { $goal } за { $moves }.
drill-missed = Ходов нет. Разбор покажет, что пошло не так.
drill-another = Новое поле

## Неполадки

practice-damaged = { $path } повреждён, впервые в строке { $line }. Все целые строки прочитаны.
practice-all-damaged = { $path } повреждён со строки { $line }, и ничего из него прочитать не удалось.
practice-unreadable = Файл { $path } не читается или создан более новой версией. Он оставлен как есть, его заменяет другой.
