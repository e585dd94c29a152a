## Illegal moves

illegal-game-over = Partia jest zakończona. Wygrały { $winner }.
illegal-no-such-point = Na tej planszy nie ma pola { $point }.
illegal-void = { $point } to pole wyłączone, na którym nic nie może stać. Wybierz inne.
illegal-occupied = Pole { $point } jest zajęte. Wybierz wolne.
illegal-empty-stock = W zapasie nie ma już pionów, więc trzeba bić.
illegal-same-attacker = Do bicia potrzeba dwóch różnych wież, a { $point } podano dwa razy.
illegal-empty-target = Na { $point } nie ma czego bić.
illegal-own-target = Wieża na { $point } jest twoja. Podaj najpierw dwie atakujące, potem ich cel.
illegal-empty-attacker = Na { $point } nic nie stoi. Podaj dwie swoje wieże, potem ich cel.
illegal-not-yours = Wieża na { $point } nie jest twoja. Podaj dwie swoje, potem ich cel.
illegal-tower-target = Na { $point } stoi pełna wieża, której nie można bić.
illegal-tower-attacker = Na { $point } stoi pełna wieża, która nie może się ruszać.
illegal-not-in-line = Pól { $attacker } i { $target } nie łączy linia prosta.
illegal-blocked = { $blocker } stoi między { $attacker } a { $target }.
illegal-too-high = Wieża na { $point } miałaby wysokość { $height }, a limit to { $limit }.

## Moves as typed

typed-empty = Wpisz ruch: `c3` stawia pion, a `d1,d5-d3` bije d3.
typed-unreadable = „{ $text }” to nie ruch. `c3` stawia pion, a `d1,d5-d3` bije d3.
typed-pass = Nie można pasować: postaw pion albo bij.
typed-several = Graj po jednym ruchu. Bicie zapisuje się `d1,d5-d3`.
typed-no-such-row = Nie ma pola { $point }: rzędy idą od a do { $last }.
typed-no-such-number = Nie ma pola { $point }: rząd { $row } idzie od { $row }1 do { $last }.
typed-one-attacker = Do bicia { $target } potrzeba dwóch wież, a nie tylko { $attacker }.
typed-no-target = Podaj wieżę, którą biją { $a } i { $b }.
typed-capturable = Pole { $point } jest zajęte, ale możesz tam bić.
typed-no-capture = Żadne dwie twoje wieże nie mogą bić { $point }.
typed-ambiguous = { $point } można bić na więcej niż jeden sposób.
typed-suggestion = { $problem } Możesz zagrać: { $moves }

## Positions

position-variant = Musi zaczynać się od classic, modern albo grand.
position-fields = Zapisz ją tak: `{ $example }`.
position-rows = Liczba rzędów planszy to { $expected }, a nie { $found }.
position-row-length = Liczba pól w rzędzie { $row } to { $expected }, a nie { $found }.
position-symbol = W rzędzie { $row } jest „{ $text }”, a pole zapisuje się jako `.`, `w` albo `b`.
position-height = Wieża na { $point } ma wysokość { $height }, niemożliwą w tym wariancie.
position-void = { $point } to pole wyłączone, na którym nic nie może stać.
position-turn = Stronę na ruchu oznacza `w` albo `b`, a nie „{ $text }”.
position-stock = „{ $text }” to nie liczba pionów w zapasie.
position-too-many-pieces = { $colour } mają za mało pionów na takie wieże i taki zapas.
position-two-winners = Obie strony mają dość pełnych wież, aby wygrać.
position-impossible = Nie może powstać w żadnej partii.
position-unreadable = Nie mogę odczytać tej pozycji. { $reason }
position-other-variant = Ta pozycja to { $stated }, a nie { $chosen }. Pomiń opcję `variant`.
position-is-over = W tej pozycji partia jest już skończona. Wybierz wcześniejszą.

## Records

record-too-large = Zapis może mieć najwyżej { $limit } KB.
record-not-text = To nie jest plik tekstowy. Zapisz go jako zwykły tekst i spróbuj ponownie.
record-no-moves = Nie widzę tu ruchów. Zapis wygląda tak: `1. d1 d3 2. d5 a1 3. d1,d5-d3`.
record-not-attangle = Ten JSON nie jest zapisem partii Attangle z Abstract Play.
record-line = Wiersz { $line }: { $problem }
record-bad-tag = „{ $text }” nie jest znacznikiem, takim jak `[White "Alicja"]`.
record-repeated-tag = znacznik { $text } podano dwa razy.
record-several-games = tu zaczyna się druga partia. Wczytuj po jednej.
record-unclosed-comment = ten komentarz nie ma nawiasu zamykającego.
record-unknown-variant = „{ $text }” to nie wariant. Wpisz classic, modern albo grand.
record-wrong-variant = zapis podaje wariant { $stated }, a nie { $expected }.
record-bad-position = nie da się odczytać pozycji początkowej. { $reason }
record-wrong-number = ruch { $expected } ma numer { $found }. Czy któregoś brakuje albo się powtarza?
record-move = ruch { $number } ({ $colour }), „{ $text }”
# A key can't hold "Współczesny", so that is the default.
record-bad-move = { $at }, jest niemożliwy w wariancie { $variant ->
    [Klasyczny] Klasycznym
    [Wielki] Wielkim
   *[other] Współczesnym
}. { $reason }
record-grand-stock = { $at }, wymaga piona, a zapas jest pusty. Abstract Play daje w wariancie Wielkim { $theirs } w zapasie, a zasady { $ours }.
record-unknown-result = „{ $text }” to nie wynik. Wpisz `1-0`, `0-1` albo `*`.
record-wrong-result = podano wynik „{ $text }”, ale na planszy wygrały { $winner }.
record-two-results = wynik podano i jako „{ $first }”, i jako „{ $second }”.
record-bad-json = JSON jest uszkodzony lub ucięty w kolumnie { $column }.
