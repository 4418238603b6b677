## Редактор поля

editor-title = Редактор поля
editor-footer = Ваша партия не изменится.
editor-set-up = Задать
editor-follow = Повторять
editor-play-on = Играть
editor-clear = Очистить поле
editor-take-game = Взять поле из партии
editor-smaller = Уменьшить поле
editor-larger = Увеличить поле
editor-palette = Плитки
editor-empty-cell = Очистить клетку
editor-halve = Уменьшить плитку вдвое
editor-double = Удвоить плитку

editor-guide-set-up = Выберите клетку и плитку, введите число или крутите колесо.
editor-guide-move = Повторите ход из своей другой партии.
editor-guide-place = Где новая плитка? Нажмите клетку или её букву. Если это 4, нажмите ещё раз или введите 4.

editor-not-a-tile = Плитки { $value } нет. Есть { $below } и { $above }.
editor-too-large = Самая крупная плитка — { $limit }.
editor-no-tiles = Поле пусто. Сначала поставьте плитку.
editor-no-moves = На этом поле нет ходов.
editor-does-not-fit = Плиткам тесно на { $size }. Уберите лишние.
editor-cell-taken = Клетка занята. Выберите пустую.
editor-two-or-four = Новая плитка — это 2 или 4.
editor-tile-first = Сначала поставьте плитку.
editor-move-first = Сначала сделайте ход. Сменить плитку можно в «Задать».
editor-no-review = Ходов для разбора здесь нет. Спросите совет.
editor-cannot-paste = Не удалось вставить: { $cause }

## Озвучивание

editor-cleared = Поле очищено.
editor-taken = Это поле из партии.
editor-pasted = Поле вставлено.
editor-undone = Отменено.
editor-redone = Возвращено.
