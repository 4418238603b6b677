## El archivo de ajustes

settings-not-toml = no es TOML; corrígelo o bórralo
settings-syntax = la línea { $line } («{ $text }») no es TOML y se omitió; las palabras van entre comillas
settings-value = línea { $line }: { $name } no puede ser { $value }; usa { $allowed }
settings-clash = línea { $line }: { $key } está repetida; ahora hace { $winner }, no { $loser }
settings-name = línea { $line }: no se conoce «{ $name }» y se omitió; el nombre más parecido es «{ $nearest }»
settings-encoding = no está en UTF-8 y reescribirlo perdería letras; guárdalo como UTF-8
settings-too-large = es demasiado grande para unos ajustes, que admiten { $limit } KiB; acórtalo o bórralo

## El panel de ajustes

settings-file = Los ajustes se guardan en este archivo:
animation-system = Sistema
trackpad = Gestos del panel táctil
trackpad-natural = Natural
trackpad-reversed = Invertido
trackpad-off = Ninguno
trackpad-about = Dos dedos mueven las fichas. La rueda, nunca.

## El panel de teclas

keys = Teclas
keys-about = Elige una tecla para cambiarla, o + para añadir otra.
keys-add = Añadir una tecla para { $command }
keys-press = Pulsa una tecla para «{ $command }».
keys-fixed = Esc cancela. Tab y Enter no cambian.
keys-remove = Quitar
keys-cancel = Cancelar
keys-clash = { $key } ya se usa para «{ $command }».
keys-take = Usarla aquí
keys-needed = «{ $command }» necesita una tecla. Añádele otra antes.
keys-of-system = Esa tecla es del sistema. Pulsa otra.
keys-bound = { $key } ahora hace «{ $command }».
keys-removed = { $key } ya no hace «{ $command }».
keys-restore = Restablecer teclas
keys-restore-question = ¿Deshacer todos tus cambios de teclas?
keys-restore-confirm = Restablecer
keys-restored = Han vuelto las teclas originales.
