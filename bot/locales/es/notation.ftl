## Illegal moves

illegal-game-over = La partida terminó, con victoria de las { $winner }.
illegal-no-such-point = Este tablero no tiene la casilla { $point }.
illegal-void = { $point } es un hueco, donde no se pone nada. Elige otra casilla.
illegal-occupied = { $point } está ocupada. Elige una casilla libre.
illegal-empty-stock = No quedan fichas en la reserva, así que hay que capturar.
illegal-same-attacker = Una captura necesita dos atacantes distintos, pero { $point } aparece dos veces.
illegal-empty-target = En { $point } no hay nada que capturar.
illegal-own-target = La pila de { $point } es tuya. Indica primero tus dos atacantes, y luego su objetivo.
illegal-empty-attacker = En { $point } no hay nada. Indica dos pilas tuyas, y luego su objetivo.
illegal-not-yours = La pila de { $point } no es tuya. Indica dos pilas tuyas, y luego su objetivo.
illegal-tower-target = { $point } es una torre, y no se puede capturar.
illegal-tower-attacker = { $point } es una torre, y no se puede mover.
illegal-not-in-line = Ninguna línea recta une { $attacker } y { $target }.
illegal-blocked = { $blocker } está entre { $attacker } y { $target }.
illegal-too-high = La pila de { $point } tendría altura { $height }, y el límite es { $limit }.

## Moves as typed

typed-empty = Escribe una jugada: `c3` coloca una ficha, y `d1,d5-d3` captura d3.
typed-unreadable = «{ $text }» no es una jugada. `c3` coloca una ficha, y `d1,d5-d3` captura d3.
typed-pass = No se puede pasar: coloca una ficha o captura.
typed-several = Haz una sola jugada a la vez. Una captura se escribe `d1,d5-d3`.
typed-no-such-row = No existe la casilla { $point }: las filas van de «a» a «{ $last }».
typed-no-such-number = No existe la casilla { $point }: la fila { $row } va de { $row }1 a { $last }.
typed-one-attacker = Para capturar { $target } hacen falta dos atacantes, no solo { $attacker }.
typed-no-target = Indica la pila que capturan { $a } y { $b }.
typed-capturable = { $point } está ocupada, pero puedes capturarla.
typed-no-capture = No tienes dos pilas que puedan capturar { $point }.
typed-ambiguous = Hay más de una forma de capturar { $point }.
typed-suggestion = { $problem } Podrías jugar: { $moves }

## Positions

position-variant = Debe empezar con classic, modern o grand.
position-fields = Escríbela así: `{ $example }`.
position-rows = El tablero tiene { $expected } filas, no { $found }.
position-row-length = La fila { $row } tiene { $expected } casillas, no { $found }.
position-symbol = En la fila { $row } aparece «{ $text }», pero una casilla se escribe `.`, `w` o `b`.
position-height = La pila de { $point } tiene altura { $height }, imposible en esta variante.
position-void = { $point } es un hueco, donde no se pone nada.
position-turn = El bando que juega es `w` o `b`, no «{ $text }».
position-stock = «{ $text }» no es un número de fichas en reserva.
position-too-many-pieces = Las { $colour } no tienen fichas suficientes para esas pilas y esa reserva.
position-two-winners = Los dos bandos tienen torres suficientes para ganar.
position-impossible = Ninguna partida podría llegar a ella.
position-unreadable = No entiendo esa posición. { $reason }
position-other-variant = Esa posición es de { $stated }, no de { $chosen }. Omite la opción `variant`.
position-is-over = En esa posición la partida ya terminó. Elige una anterior.

## Records

record-too-large = Un registro puede ocupar como máximo { $limit } KB.
record-not-text = Eso no es un archivo de texto. Guarda el registro como texto sin formato y vuelve a intentarlo.
record-no-moves = Ahí no encuentro jugadas. Un registro es así: `1. d1 d3 2. d5 a1 3. d1,d5-d3`.
record-not-attangle = Ese JSON no es el registro de una partida de Attangle de Abstract Play.
record-line = Línea { $line }: { $problem }
record-bad-tag = «{ $text }» no es una etiqueta como `[White "Alice"]`.
record-repeated-tag = la etiqueta { $text } aparece dos veces.
record-several-games = aquí empieza una segunda partida. Impórtalas una por una.
record-unclosed-comment = a este comentario le falta el cierre.
record-unknown-variant = «{ $text }» no es una variante. Escribe classic, modern o grand.
record-wrong-variant = el registro dice { $stated }, no { $expected }.
record-bad-position = no entiendo la posición inicial. { $reason }
record-wrong-number = la jugada { $expected } lleva el número { $found }. ¿Falta o se repite alguna?
record-move = la jugada { $number } de las { $colour }, «{ $text }»
record-bad-move = { $at }, no es posible en la variante { $variant }. { $reason }
record-grand-stock = { $at }, necesita una ficha, y la reserva está vacía. Abstract Play empieza Grand con { $theirs } en reserva, pero las reglas dan { $ours }.
record-unknown-result = «{ $text }» no es un resultado. Escribe `1-0`, `0-1` o `*`.
record-wrong-result = el resultado indicado es «{ $text }», pero en el tablero ganaron las { $winner }.
record-two-results = se indican dos resultados: «{ $first }» y «{ $second }».
record-bad-json = el JSON está dañado o cortado en la columna { $column }.
