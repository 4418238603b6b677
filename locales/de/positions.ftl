## Positions

position-missing = kein Brett gefunden; schreib Reihen aus Zahlen, etwa 2 2 0 0/0 0 0 0/0 4 0 0/0 0 0 0
position-row = Reihe { $row } hat { $found-count ->
    [one] { $found } Wert
   *[other] { $found } Werte
} ({ $values }), die anderen haben { $wanted }; schreib 0 für ein leeres Feld
position-not-a-tile = Reihe { $row }: „{ $value }“ ist kein Stein; nimm 2, 4, 8 usw. oder 0 für ein leeres Feld
position-tile-limit = die Summe der Steine übersteigt die Grenze von { $limit }
position-not-square = das Brett ist nicht quadratisch, sondern hat { $rows } mal { $columns } Felder; wenn das stimmt, ergänze die Zeile Size: { $rows }x{ $columns }
position-size = das Brett ist { $rows }×{ $columns } groß; möglich sind 2×2 bis 8×8
position-count = { $found-count ->
    [one] { $found } Wert ergibt
   *[other] { $found } Werte ergeben
} kein Quadrat; 4×4 braucht 16, oder vier Reihen mit / dazwischen
position-no-tiles = das Brett hat keinen Stein; setz mindestens einen
position-blank-rows = unklar, welche leeren Reihen zum Brett gehören; schreib 0 in leere Felder
position-score = „{ $value }“ ist keine Punktzahl; nimm eine ganze Zahl bis { $limit }
position-two-scores = es gibt zwei verschiedene Punktzahlen; behalte eine
position-seed = „{ $value }“ ist kein Seed; nimm eine ganze Zahl von 0 bis 18446744073709551615
position-json = das JSON bricht ab oder ist fehlerhaft in Zeile { $line }
position-blank-cells = unklar, welche Felder leer sind; schreib 0 in leere Felder
position-stray = unklar, was „{ $text }“ ist; entferne es oder schreib Score: vor die Punktzahl
position-integer = Programme lesen „{ $text }“ von verschiedenen Enden; schreib das Brett als Reihen von Steinen
position-unclear-score = die Punktzahl in „{ $text }“ ist unklar; schreib sie als Score: 1234
position-two-boards = es gibt mehr als ein Brett; behalte eins
position-two-seeds = es gibt zwei verschiedene Seeds; behalte einen
position-place = der Stein { $value } hat kein eigenes Feld auf dem Brett
position-other-size = als Größe ist { $stated } angegeben, die Reihen ergeben aber { $found }
position-trimmed = dieses { $side }×{ $side } kann ein größeres Brett sein, dessen leere Ränder abgeschnitten wurden; schreib 0 in leere Felder oder ergänze die Zeile Size: { $side }
position-indented = jede Reihe beginnt mit einem Tabulator, der ein Einzug oder eine leere Spalte sein kann; schreib 0 in leere Felder
position-columns = „{ $text }“ deutet darauf hin, dass das Brett spaltenweise angegeben ist; schreib es in Reihen
position-commented = die Reihen beginnen mit „{ $mark }“ und sind damit Kommentare; entferne das Zeichen
position-encoding = Zeile { $line } hat eine Kodierung, die sich nicht lesen lässt; speichere den Text als UTF-8
position-exponents = Die Felder wurden als Exponenten gelesen: 1 ist eine 2, 2 eine 4, 3 eine 8.
