## Озвучивание

board-spoken = Поле { $rows } на { $columns }
row-spoken = Ряд { $row }
cell-spoken = { $tile }, ряд { $row }, столбец { $column }
cell-empty = пусто
spoken-merged = Собрано: { $tiles }. Счёт { $score }.
spoken-spawn = Новая { $tile }: ряд { $row }, столбец { $column }.
spoken-blocked = { $direction } хода нет.
spoken-undone = Отменено. Счёт { $score }.
