## The settings file

settings-not-toml = it is not TOML; mend or delete it
settings-syntax = line { $line } (“{ $text }”) is not TOML and was skipped; words go in quotes
settings-value = line { $line }: { $name } cannot be { $value }; use { $allowed }
settings-clash = line { $line }: { $key } clashes; it now does { $winner }, not { $loser }
settings-name = line { $line }: “{ $name }” is unknown and was skipped; the nearest name is “{ $nearest }”
settings-encoding = it is not in UTF-8, and rewriting it would lose letters; save it as UTF-8
settings-too-large = it is too large for settings, which may take { $limit } KiB; shorten or delete it

## The Settings panel

settings-file = Settings are kept in this file:
animation-system = System
trackpad = Trackpad swipes
trackpad-natural = Natural
trackpad-reversed = Reversed
trackpad-off = Off
trackpad-about = Two fingers move the tiles. A wheel never does.

## The Keys panel. $command is a command's name, such as Undo, and $key is a key, such as Ctrl+Z.

keys = Keys
keys-about = Choose a key to change it, or + to add one.
keys-add = Add a key for { $command }
keys-press = Press a key for “{ $command }”.
keys-fixed = Esc cancels. Tab and Enter keep their jobs.
keys-remove = Remove
keys-cancel = Cancel
keys-clash = { $key } is in use for “{ $command }”.
keys-take = Use it here
keys-needed = “{ $command }” must keep a key. Add another to it first.
keys-of-system = That key belongs to the system. Press another.
keys-bound = { $key } now does “{ $command }”.
keys-removed = { $key } no longer does “{ $command }”.
keys-restore = Restore defaults
keys-restore-question = Undo all your changes to the keys?
keys-restore-confirm = Restore
keys-restored = The default keys are back.
