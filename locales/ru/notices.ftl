## Уведомления

notice-new-game = Новая партия. Прежняя сохранена.
notice-no-record = Новая партия. В рекорды не идёт.
notice-retry = Вы уже видели этот расклад, поэтому партия идёт вне зачёта.
notice-previous-game = К прежней
notice-copied = Поле скопировано
notice-opened = Открыто. В рекорды не идёт.
notice-opened-unfinished = Открыта на ходе { $moves }. В рекорды не идёт.
notice-not-saving = Не сохранено: { $cause }. Играйте: всё сохранится, как только получится.
notice-saving-again = Сохранение снова работает. Всё цело.
unsaved-cause = Последние ходы не сохранены: { $cause }.
unsaved-advice = Если выйти сейчас, они пропадут. Останьтесь, и они сохранятся при первой возможности.
unsaved-copied = Партия с поля скопирована. Вставьте её в надёжное место перед выходом. Если потом вставить её сюда, она откроется.
unsaved-stay = Остаться
unsaved-copy = Скопировать партию
unsaved-quit = Всё равно выйти
notice-gone = Этой партии больше нет.
notice-nothing-to-review = Сделайте ход, и тренер его разберёт.
notice-cannot-open = Не удалось открыть: { $cause }
notice-cannot-delete = Не удалось удалить партию: { $cause }
notice-record-stays = Удалено. Её рекорд остаётся в силе.
notice-forget-record = Сбросить рекорд
notice-record-forgotten = Теперь рекорд взят из оставшихся партий.
notice-no-clipboard = Буфер обмена недоступен или без текста.
notice-clipboard-not-unicode = Скопированный текст не в Юникоде. Если он из файла, откройте сам файл.
notice-no-dialog = Диалог выбора файла не открылся. Скопируйте текст файла и вставьте его.
notice-more = { $first } (и ещё { $others })

## Запуск

cannot-run = Не удаётся запустить 2048
cannot-open = Не удалось открыть. { $cause }
