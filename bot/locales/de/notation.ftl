## Illegal moves

illegal-game-over = Die Partie ist vorbei: { $winner } hat gewonnen.
illegal-no-such-point = Auf diesem Brett gibt es kein Feld { $point }.
illegal-void = { $point } ist ein Loch, dort darf nichts stehen. Wähle ein anderes Feld.
illegal-occupied = { $point } ist besetzt. Wähle ein freies Feld.
illegal-empty-stock = Der Vorrat ist leer, also muss geschlagen werden.
illegal-same-attacker = Zum Schlagen braucht es zwei verschiedene Angreifer, aber { $point } steht zweimal da.
illegal-empty-target = Auf { $point } gibt es nichts zu schlagen.
illegal-own-target = Der Stapel auf { $point } ist dein eigener. Nenne zuerst deine zwei Angreifer, dann ihr Ziel.
illegal-empty-attacker = Auf { $point } steht nichts. Nenne zwei deiner Stapel, dann ihr Ziel.
illegal-not-yours = Der Stapel auf { $point } gehört dir nicht. Nenne zwei deiner Stapel, dann ihr Ziel.
illegal-tower-target = { $point } ist ein Turm und kann nicht geschlagen werden.
illegal-tower-attacker = { $point } ist ein Turm und kann nicht ziehen.
illegal-not-in-line = { $attacker } und { $target } liegen nicht auf einer geraden Linie.
illegal-blocked = { $blocker } steht zwischen { $attacker } und { $target }.
illegal-too-high = Der Stapel auf { $point } wäre { $height } hoch, erlaubt sind { $limit }.

## Moves as typed

typed-empty = Gib einen Zug ein: `c3` setzt einen Stein, und `d1,d5-d3` schlägt d3.
typed-unreadable = „{ $text }“ ist kein Zug. `c3` setzt einen Stein, und `d1,d5-d3` schlägt d3.
typed-pass = Passen gibt es nicht: Setze einen Stein oder schlage.
typed-several = Bitte nur einen Zug auf einmal. Einen Schlagzug schreibt man `d1,d5-d3`.
typed-no-such-row = Es gibt kein Feld { $point }: Die Reihen gehen von a bis { $last }.
typed-no-such-number = Es gibt kein Feld { $point }: Reihe { $row } geht von { $row }1 bis { $last }.
typed-one-attacker = Um { $target } zu schlagen, braucht es zwei Angreifer, nicht nur { $attacker }.
typed-no-target = Nenne den Stapel, den { $a } und { $b } schlagen.
typed-capturable = { $point } ist besetzt, aber du kannst dort schlagen.
typed-no-capture = Du hast keine zwei Stapel, die { $point } schlagen können.
typed-ambiguous = { $point } lässt sich auf mehrere Arten schlagen.
typed-suggestion = { $problem } Möglich wäre: { $moves }

## Positions

position-variant = Sie muss mit classic, modern oder grand beginnen.
position-fields = Schreib sie so: `{ $example }`.
position-rows = Das Brett hat { $expected } Reihen, nicht { $found }.
position-row-length = Reihe { $row } hat { $expected } Felder, nicht { $found }.
position-symbol = In Reihe { $row } steht „{ $text }“, aber ein Feld schreibt man `.`, `w` oder `b`.
position-height = Der Stapel auf { $point } ist { $height } hoch, was in dieser Variante nicht vorkommt.
position-void = { $point } ist ein Loch, dort darf nichts stehen.
position-turn = Am Zug ist `w` oder `b`, nicht „{ $text }“.
position-stock = „{ $text }“ ist keine Anzahl von Steinen im Vorrat.
position-too-many-pieces = { $colour } hat nicht genug Steine für diese Stapel und diesen Vorrat.
position-two-winners = Beide Seiten haben genug Türme für den Sieg.
position-impossible = Sie kann in keiner Partie entstehen.
position-unreadable = Diese Stellung kann ich nicht lesen. { $reason }
position-other-variant = Diese Stellung gehört zu { $stated }, nicht zu { $chosen }. Lass die Option `variant` weg.
position-is-over = In dieser Stellung ist die Partie schon vorbei. Wähle eine frühere.

## Records

record-too-large = Eine Notation darf höchstens { $limit } KB groß sein.
record-not-text = Das ist keine Textdatei. Speichere die Notation als reinen Text und versuch es noch einmal.
record-no-moves = Darin finde ich keine Züge. Eine Notation sieht so aus: `1. d1 d3 2. d5 a1 3. d1,d5-d3`.
record-not-attangle = Dieses JSON ist keine Attangle-Partie von Abstract Play.
record-line = Zeile { $line }: { $problem }
record-bad-tag = „{ $text }“ ist keine Kopfzeile wie `[White "Alice"]`.
record-repeated-tag = Die Kopfzeile { $text } kommt zweimal vor.
record-several-games = Hier beginnt eine zweite Partie. Importiere sie einzeln.
record-unclosed-comment = Diesem Kommentar fehlt die schließende Klammer.
record-unknown-variant = „{ $text }“ ist keine Variante. Schreib classic, modern oder grand.
record-wrong-variant = Die Notation nennt { $stated }, nicht { $expected }.
record-bad-position = Die Startstellung ist nicht lesbar. { $reason }
record-wrong-number = Zug { $expected } trägt die Nummer { $found }. Fehlt ein Zug, oder steht einer doppelt?
record-move = Zug { $number } von { $colour }, „{ $text }“
record-bad-move = { $at }, ist in der Variante { $variant } nicht möglich. { $reason }
record-grand-stock = { $at }, braucht einen Stein, aber der Vorrat ist leer. Bei Abstract Play beginnt Grand mit { $theirs } im Vorrat, nach den Regeln sind es { $ours }.
record-unknown-result = „{ $text }“ ist kein Ergebnis. Schreib `1-0`, `0-1` oder `*`.
record-wrong-result = Als Ergebnis steht „{ $text }“, aber auf dem Brett hat { $winner } gewonnen.
record-two-results = Als Ergebnis steht sowohl „{ $first }“ als auch „{ $second }“.
record-bad-json = Das JSON ist in Spalte { $column } fehlerhaft oder abgeschnitten.
