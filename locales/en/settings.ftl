## The settings file

settings-not-toml = it is not TOML; mend or delete it
settings-syntax = line { $line } (“{ $text }”) is not TOML and was skipped; words go in quotes
settings-value = line { $line }: { $name } cannot be { $value }; use { $allowed }
settings-command = line { $line }: there is no command “{ $name }”
settings-clash = line { $line }: { $key } clashes; it now does { $winner }, not { $loser }
