## Уведомления

notice-new-game = Новая партия. Прежняя сохранена.
notice-no-record = Новая партия. В рекорды не идёт.
notice-bring-back = Вернуть её
notice-copied = Поле скопировано
notice-opened = Открыто. В рекорды не идёт.
notice-not-saving = Не сохранено: { $cause }. Играйте: всё сохранится, как только получится.
notice-saving-again = Сохранение снова работает. Всё цело.
notice-gone = Этой партии больше нет.
notice-nothing-to-review = Сделайте ход, и тренер его разберёт.
notice-cannot-open = Не удалось открыть: { $cause }
notice-cannot-delete = Не удалось удалить партию: { $cause }
notice-no-clipboard = Буфер обмена недоступен или без текста.
notice-more = { $first } (и ещё { $others })

## Запуск

cannot-run = Не удаётся запустить 2048
cannot-open = Не удалось открыть. { $cause }
