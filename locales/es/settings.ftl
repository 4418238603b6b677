## El archivo de ajustes

settings-not-toml = no es TOML; corrígelo o bórralo
settings-syntax = la línea { $line } («{ $text }») no es TOML y se omitió; las palabras van entre comillas
settings-value = línea { $line }: { $name } no puede ser { $value }; usa { $allowed }
settings-command = línea { $line }: no existe la orden «{ $name }»
settings-clash = línea { $line }: { $key } está repetida; ahora hace { $winner }, no { $loser }
