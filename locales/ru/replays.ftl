## Replays of other programs

replay-at-move = запись не читается на ходу { $number }: { $cause }
replay-blocked = «{ $way }» не сдвигает ни одной плитки
replay-cell-taken = новая плитка стоит в ряду { $row }, столбце { $column }, а там занято
replay-cell-outside = новая плитка стоит в ряду { $row }, столбце { $column }, за краем поля
replay-tile-value = новая плитка — не 2 и не 4
replay-tile-missing = за ним нет новой плитки
replay-tile-unasked = плитка появляется без хода
replay-letter = «{ $letter }» ничего не значит в этом формате
replay-record = элемент { $record } неизвестного вида
replay-cut-short = она обрывается
replay-json = её JSON повреждён
replay-other-board = она перескакивает на другое поле
replay-other-end = она кончается не на том поле, что указано в заголовке: ходы пропущены или изменены
replay-start = заголовок или начальные плитки записи повреждены
replay-size = поле записи — { $rows }×{ $columns }, а каждая сторона должна быть от 2 до 8
replay-unknown = «{ $name }» — неизвестный вид записи
replay-flags = у записи флаги { $flags }, их смысл неизвестен
replay-rules = это запись игры с другими правилами: «{ $name }»
replay-base64 = Base64 записи повреждён или обрывается
replay-checksum = контрольная сумма записи не сходится: она повреждена
