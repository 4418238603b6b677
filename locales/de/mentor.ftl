## Die Worte des Mentors

two-sentences = { $first } { $second }
as-sentence = { $words }.
a-tile = eine { $tile }
a-tile-from-8 = eine { $tile }
corner-top-left = Ecke oben links
corner-top-right = Ecke oben rechts
corner-bottom-left = Ecke unten links
corner-bottom-right = Ecke unten rechts
edge-left = linken Spalte
edge-right = rechten Spalte
edge-top = oberen Reihe
edge-bottom = unteren Reihe

why-ends-game = Bei { $way } beendet jeder neue Stein das Spiel.
why-risks-end = { $risk-count ->
    [one] Bei { $way } beendet der neue Stein das Spiel in { $risk } von 10 Fällen.
   *[other] Bei { $way } beendet der neue Stein das Spiel in { $risk } von 10 Fällen.
}
why-leaves-corner = { $way } zieht die { $tile } aus der Ecke, ein neuer Stein kann dort landen.
why-leaves-corner-gap = In der { $row } ist Platz, also zieht { $way } die { $tile } aus der Ecke.
why-leaves-corner-merge = { $way } verbindet in der { $row } und zieht so die { $tile } aus der Ecke.
why-misses-corner = { $way } verpasst es, die { $tile } in eine Ecke zu bringen.
why-strays = { $way } entfernt die { $tile } von den Ecken.
why-stays-out = { $way } lässt die { $tile } fern der Ecken.
why-lifts-row = { $way } zieht die { $tile } aus der { $row }; kleine Steine können dahinter landen.
why-opens-row = { $way } lässt eine Lücke in der { $row }, so kann sie rutschen.
why-forces = Bei { $way } kann ein neuer Stein { $forced } erzwingen. Das stört in der { $row }.
why-shuts-in = { $way } sperrt { $small } hinter der { $high } ein, umringt von größeren Steinen.
why-wedges = { $way } klemmt { $small } zwischen { $low } und { $high }.
why-wedges-pair = { $way } klemmt { $small } zwischen zwei { $high }er.
why-leaves-trapped = { $way } lässt { $small } neben der { $high } gefangen.
why-misses-merge = { $way } lässt zwei { $tile }er unverbunden.
why-parts-pair = { $way } trennt zwei { $tile }er, die schon bereitlagen.
why-misses-pair = { $way } lässt zwei { $tile }er getrennt.
why-breaks-chain = { $way } trennt die { $small } von der nächstgrößeren { $large }.
why-misses-chain = { $way } lässt die { $small } von der { $large } getrennt.
why-loses-room = { $free-count ->
    [one] { $way } lässt { $free } Feld frei.
   *[other] { $way } lässt { $free } Felder frei.
}
why-covers = { $way } lässt { $large } vor der { $small } der { $row }, wo sie im Weg ist.
why-starves-row = { $way } fügt der { $row } nichts hinzu.
why-merges-early = { $way } verbindet zwei { $tile }er, die warten könnten.
why-merges-astray = { $way } verbindet zwei { $tile }er so, dass neben der neuen { $made } weder { $made } noch { $large } liegt.
why-too-tight = Bei { $way } wird es so eng, dass selbst das sicherste Spiel zu { $risk } % binnen { $tiles } neuer Steine verliert.
why-no-pair = { $way } lässt kein Paar zum Verbinden.
why-fewer-pairs = { $pairs-count ->
    [one] { $way } legt nur { $pairs } Paar für den nächsten Zug bereit.
   *[other] { $way } legt nur { $pairs } Paare für den nächsten Zug bereit.
}
why-strands = Bei { $way } grenzt kein freies Feld an eine 2, eine neue 2 bleibt also ohne Partner.
why-costs-safety = { $way } hinterlässt schwer verbindbare Steine und ein Brett, das zu { $percent } % sicher ist.
why-costs-points = { $way } verschenkt etwa { $percent } % der noch möglichen Punkte.

but-is-safe = Bei { $way } kann das keiner.
but-is-safer = Bei { $way } nur in { $risk } von 10.
but-keeps-it-there = { $way } hält die Ecke.
but-brings-it-nearer = { $way } bringt sie näher.
but-takes-it-no-further = { $way } tut das nicht.
but-keeps-it-in-row = { $way } hält sie in der { $row }.
but-keeps-it-full = { $way } hält sie voll.
but-fills-it = { $way } füllt sie.
but-cannot-force = Bei { $way } passiert das nicht.
but-makes-way = { $way } legt sie frei.
but-does-not = { $way } vermeidet das.
but-keeps-them-together = { $way } hält sie zusammen.
but-pairs-them = { $way } legt sie zum Verbinden bereit.
but-joins-them = { $way } bringt sie zusammen.
but-leaves-more = { $way } verbindet mehr und lässt { $free }.
but-uncovers = { $way } setzt nichts Größeres vor die { $small }.
but-feeds-it = { $way } bildet dort { $made }.
but-saves-pair = { $way } hebt das Paar für später auf.
but-is-looser = Bei { $way } sind es { $risk } %.
but-lines-up = { $pairs-count ->
    [one] { $way } legt { $pairs } Paar bereit.
   *[other] { $way } legt { $pairs } Paare bereit.
}
but-leaves-a-two = { $way } lässt Platz neben einer 2.
but-is-easier = Bei { $way } sind es { $percent } %.
but-scores-most = { $way } bringt auf Dauer am meisten.

why-only-move = { $way } ist der einzige Zug.
why-only-safe = Nur bei { $way } kann kein neuer Stein das Spiel beenden.
why-takes-corner = { $way } bringt die { $tile } in die { $corner }.
why-keeps-corner = Nur { $way } hält die { $tile } in ihrer Ecke.
why-fills-row = { $way } füllt alle Felder der { $row } und sichert sie.
why-keeps-row = { $way } bewegt nur Steine außerhalb der { $row }.
why-packs = { $way } schiebt die übrigen Steine zur { $row }.
why-avoids-force = { $way } ist sicherer: Bei { $other } bleibt dir vielleicht nur { $forced }.
why-frees = { $way } legt die { $small } frei, die hinter der { $high } gefangen ist.
why-keeps-chain = { $way } hält die { $small } neben der { $large }; { $other } würde sie trennen.
why-builds-chain = { $way } bringt { $small } neben die { $large }.
why-makes-pair = { $way } legt zwei { $tile }er zum Verbinden bereit.
why-merges = { $way } macht aus zwei { $tile }ern { $made }.
why-merges-beside = { $way } bildet { $made } direkt neben der { $large }.
why-merges-to-pair = { $way } bildet { $made } neben einer { $tile }, bereit zum Verbinden.
why-starts-run = { $way } bildet { $made } und bereitet eine Kette bis zur { $end } vor.
why-makes-room = { $way } verbindet { $pairs } Paare zugleich. Freie Felder: { $free }.
why-gathers = { $way } sammelt die Steine auf einer Seite, mit viel Platz.
why-is-safer = Bei { $way } ist das Brett zu { $percent } % sicher, bei { $other } zu { $lower } %.
why-is-close = { $way } zahlt sich später aus; vorerst ist { $other } etwa gleich sicher.
why-is-equal = { $way } und { $other } sind hier gleich gut.
why-is-bolder = { $way } hält besser Ordnung, auch wenn { $other } vorerst sicherer ist.
why-nears-corner = Bei { $way } gelingt das im nächsten Zug zu { $percent } %.
why-sure-of-corner = Bei { $way } gelingt das im nächsten Zug, egal welcher Stein kommt.
plan-now = Die { $tile } ist nicht in der Ecke: Hol sie jetzt zurück.
plan-open-way = Die { $tile } ist nicht in der Ecke: Bring sie zurück.
plan-wait = Die { $tile } ist nicht in der Ecke: Bau daneben auf, bis ein Weg frei wird.
plan-can-wait = Die { $tile } ist nicht in der Ecke: Das kann warten.
plan-play = Bester Zug: { $way }.
rule-corner = { $way } bricht eine Regel: Es gibt die Ecke auf.
rule-home-row = { $way } bricht eine Regel: Es zieht Steine aus der { $row }.
why-leaves-room = { $free-count ->
    [one] { $way } lässt { $free } Feld für neue Steine frei.
   *[other] { $way } lässt { $free } Felder für neue Steine frei.
}

did-end-game = Letzten Ausweg verbaut
did-risk-end = Das Spielende riskiert
did-leave-corner = Die { $tile } aus der Ecke gezogen
did-miss-corner = Ecke für die { $tile } verpasst
did-stray = Die { $tile } abdriften lassen
did-lift-row = Die { $tile } vom Rand gezogen
did-open-row = Lücke in der { $row }
did-force = Zwangszug { $forced } riskiert
did-trap = An der { $high } { $small } eingeklemmt
did-leave-trapped = Nicht befreit: { $small }
did-miss-merge = Zwei { $tile }er nicht verbunden
did-part-pair = Zwei { $tile }er getrennt
did-miss-pair = Ein { $tile }er-Paar verpasst
did-break-chain = Die { $small } von der { $large } getrennt
did-miss-chain = { $small } nicht zur { $large } gebracht
did-lose-room = Zu wenig Platz gemacht
did-cover = Die { $small } durch { $large } verdeckt
did-starve-row = Nichts zur { $row } gebracht
did-merge-early = Zwei { $tile }er zu früh verbunden
did-get-tight = Das Brett zu eng werden lassen
did-leave-no-pair = Kein Paar behalten
did-leave-fewer-pairs = Weniger Paare gebildet
did-strand = Neue 2 ohne Partner gelassen
did-cost-safety = Ein zähes Brett hinterlassen
did-cost-points = Künftige Punkte verschenkt

word-risks-the-end = Riskiert das Ende
word-leaves-corner = Verlässt Ecke
word-misses-corner = Verpasst Ecke
word-strays-from-corner = Fern der Ecke
word-lifts-home-row = Weg vom Rand
word-opens-home-row = Lässt Lücke
word-forces-bad-move = Stau droht
word-traps-tile = Klemmt Stein ein
word-breaks-chain = Trennt Steine
word-misses-chain = Steine getrennt
word-misses-merge = Verbindet nicht
word-misses-pair = Verpasst Paar
word-loses-room = Weniger Platz
word-covers-tile = Verdeckt Stein
word-starves-home-row = Stillstand
word-merges-too-soon = Zu früh
word-too-tight = Zu eng
word-fewer-pairs = Weniger Paare
word-strands-new-tile = Isoliert 2
word-costs-safety = Unsicherer
word-costs-points = Weniger Punkte
word-only-move = Einziger Zug
word-avoids-the-end = Überlebt
word-keeps-corner = Hält die Ecke
word-takes-corner = Nimmt die Ecke
word-fills-home-row = Füllt Lücke
word-keeps-home-row = Hält Ordnung
word-avoids-bad-move = Vermeidet Stau
word-frees-tile = Befreit Stein
word-keeps-chain = Hält die Kette
word-builds-chain = Baut Kette
word-merges = Verbindet
word-makes-pair = Bildet Paar
word-makes-room = Lässt Platz
word-avoids-harm = Meidet Schaden
word-nears-corner = Richtung Ecke
word-looks-ahead = Lohnt sich später

habit-leaves-corner = Halte den größten Stein in der Ecke
advice-leaves-corner = Du hast deinen größten Stein { $times }-mal aus der Ecke gezogen, obwohl es besser ging. Bevorzuge die zwei Züge zur Ecke hin und nimm andere nur, wenn er nicht rutschen kann.
habit-misses-corner = Bring den größten Stein in eine Ecke
advice-misses-corner = Bei { $times } deiner Fehler lag dein größter Stein nicht in der Ecke. Bring ihn zuerst dorthin: Da stört er nicht beim Verbinden.
habit-lifts-home-row = Halte große Steine an ihrem Rand
advice-lifts-home-row = Du hast { $times }-mal Steine vom Rand mit deinem größten Stein gezogen. Der Zug weg von diesem Rand ist nur der letzte Ausweg.
habit-opens-home-row = Halte die Grundreihe voll
advice-opens-home-row = Du hast { $times }-mal eine Lücke in der Reihe oder Spalte des größten Steins gelassen. Fülle sie zuerst: Voll und ohne Paar erlaubt sie Züge in beide Richtungen.
habit-forces-bad-move = Halte dir einen Zug frei
advice-forces-bad-move = In { $times } Zügen hätte ein neuer Stein dich zwingen können, die großen vom Rand zu ziehen. Hüte dich vor einem festen Block ohne Paar.
habit-traps-tile = Halte kleine Steine von großen fern
advice-traps-tile = In { $times } Zügen steckte ein kleiner Stein zwischen größeren fest, wo er schwer zu verbinden ist. Schau vor dem Zug, wo die kleinsten landen.
habit-breaks-chain = Ordne die Steine nach Größe
advice-breaks-chain = In { $times } Zügen blieben zwei Steine getrennt, die zusammengehören. Halte jeden neben dem nächstgrößeren, wie 16, 32, 64, damit ein Paar das nächste ergibt.
habit-misses-merge = Verbinde, was bereitliegt
advice-misses-merge = Du hast { $times }-mal ein nützliches Paar übergangen. Prüfe vor jedem Zug, ob sich dein größtes Paar zu den großen Steinen hin verbinden lässt.
habit-misses-pair = Plane das nächste Paar
advice-misses-pair = In { $times } Zügen hättest du zwei gleiche Steine zusammenbringen können. Denk voraus: Auch ein Zug, der nichts verbindet, kann ein Paar bilden.
habit-merges-too-soon = Verbinde nicht alles sofort
advice-merges-too-soon = Du hast { $times }-mal ein Paar zu früh verbunden. Schau, wo der neue Stein landet: Er gehört neben einen gleichen oder den nächstgrößeren.
habit-loses-room = Mach Platz, bevor das Brett voll ist
advice-loses-room = In { $times } Zügen hätte ein besserer mehr Platz gelassen. Sind nur wenige Felder frei, lass dir Zeit und räum erst die kleinen Steine auf.

praise-comeback = In Zug { $number } hast du der { $tile } wieder eine Ecke erobert und sie { $moves } Züge gehalten.
praise-corner = Ab Zug { $number } hast du deinen größten Stein { $moves } Züge lang in einer Ecke gehalten.
praise-streak = Ab Zug { $number } hast du { $moves } gute Züge in Folge gemacht.
praise-milestone = In Zug { $number } hast du { $tile } geschafft.
