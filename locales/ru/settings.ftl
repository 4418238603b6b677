## Файл настроек

settings-not-toml = это не TOML; исправьте или удалите файл
settings-syntax = строка { $line } («{ $text }») — не TOML и пропущена; слова пишутся в кавычках
settings-value = строка { $line }: { $name } не может быть { $value }; допустимо: { $allowed }
settings-clash = строка { $line }: конфликт { $key }; теперь это { $winner }, а не { $loser }
settings-name = строка { $line }: неизвестное имя «{ $name }» пропущено; самое похожее — «{ $nearest }»
settings-encoding = файл не в UTF-8, при записи пропали бы буквы; сохраните его в UTF-8
settings-too-large = файл слишком велик для настроек, предел — { $limit } КиБ; сократите или удалите его

## Панель настроек

settings-file = Настройки хранятся в этом файле:
animation-system = Авто
trackpad = Свайпы тачпада
trackpad-natural = Прямые
trackpad-reversed = Обратные
trackpad-off = Нет
trackpad-about = Ходить можно двумя пальцами. Колесом — нет.

## Панель клавиш

keys = Клавиши
keys-about = Выберите клавишу для замены или + для новой.
keys-add = Добавить клавишу для «{ $command }»
keys-press = Нажмите клавишу для «{ $command }».
keys-fixed = Esc — отмена. Tab и Enter не меняются.
keys-remove = Убрать
keys-cancel = Отмена
keys-clash = { $key } уже занята: «{ $command }».
keys-take = Назначить
keys-needed = Для «{ $command }» нужна клавиша. Сначала добавьте другую.
keys-of-system = Это системная клавиша. Нажмите другую.
keys-bound = { $key } теперь — «{ $command }».
keys-removed = { $key } больше не «{ $command }».
keys-restore = Сбросить клавиши
keys-restore-question = Отменить все изменения клавиш?
keys-restore-confirm = Сбросить
keys-restored = Клавиши снова стандартные.
