## Commands

command-challenge = Wyzwij kogoś albo każdego chętnego na partię Attangle
command-challenge-opponent = Z kim chcesz zagrać. Pomiń, aby mógł przyjąć każdy
command-challenge-handicap-for = Kto dostaje dodatkowe piony. Pomiń, a dostanie je słabsza strona
handicap-for-me = Ja
handicap-for-opponent = Przeciwnik
command-challenge-to-attangle = Wyzwij do Attangle
command-play = Znajdź partię z kimkolwiek lub zobacz, kto czeka
command-play-keep = Miej zawsze tyle partii w toku. 0 wyłącza
command-move = Wykonaj ruch
command-move-move = c3 stawia pion. d1,d5-d3 bije d3 z d1 i d5
command-board = Zobacz planszę partii
command-board-position = Próbuj ruchów na prywatnej planszy: pozycja albo classic, modern lub grand
command-games = Zobacz swoje partie lub znajdź cudze
command-games-member = Czyje partie. Pomiń, aby zobaczyć swoje
command-games-opponent = Tylko przeciwko tej osobie
command-games-show = Które partie
command-resign = Poddaj partię. Poproszę o potwierdzenie
command-export = Pobierz zapis partii jako plik
command-takeback = Poproś o cofnięcie swojego ostatniego ruchu
command-plan = Zaplanuj prywatnie odpowiedzi na ruchy przeciwnika
command-plan-lines = Np.: jeśli d1,d5-d3 to c3; jeśli any to a2. Pomiń, aby zobaczyć swoje plany

## Challenges

challenge-to = **{ $name }** ({ $rating }) wyzywa { $user } na partię Attangle!
challenge-open = **{ $name }** ({ $rating }) szuka partii Attangle. Każdy może przyjąć wyzwanie!
challenge-handicap = Dla równych szans rankingi podpowiadają `/challenge handicap:{ $stones }`.
challenge-rematch = **{ $name }** ({ $rating }) proponuje { $user } rewanż za partię #{ $game }!
challenge-stones-for = Dodatkowe piony dostaje { $name }.
challenge-stones-for-anyone = Dodatkowe piony dostaje ten, kto przyjmie wyzwanie.
challenge-open-already = Twoje wyzwanie już czeka. Poczekaj na odpowiedź albo wycofaj je w `/games`.
handicap-for-alone = Podaj też liczbę pionów, na przykład `handicap:2`.
challenge-not-first-game = To opcja na pierwszą partię, a ty masz już jedną za sobą. Przyjmij wyzwanie lub rzuć własne przez `/challenge rated:false`.
one-beginning = Wybierz tylko jedną z opcji `opening`, `handicap` i `position`.
challenge-colour = { $colour }: { $name }
challenge-expires = Wygasa { $at }
challenge-posted = Twoje wyzwanie trafi na { $channel }.
challenge-declined = **{ $name }** odrzuca wyzwanie, które rzuca **{ $challenger }**.
challenge-cancelled = **{ $name }** wycofuje wyzwanie.
challenge-over = To wyzwanie jest już nieaktualne. Rzuć nowe przez `/challenge`.
challenge-self = Nie możesz wyzwać siebie. Spróbuj `/computer`!
challenge-bot = Botów nie można wyzywać. Aby zagrać ze mną, użyj `/computer`.
challenge-own = To twoje własne wyzwanie. Poczekaj na odpowiedź albo naciśnij Anuluj.
challenge-not-for-you = To wyzwanie jest dla { $user }. Rzuć własne przez `/challenge`.
challenge-only-challenger = To wyzwanie może wycofać tylko **{ $name }**.
challenge-closed = To wyzwanie ma już odpowiedź albo wygasło. Rzuć nowe przez `/challenge`.
challenge-would-be-unrated = To wyzwanie jest rankingowe, ale wasza partia by nie była: jedno z was mogłoby w ciągu 90 dni mieć ponad pięć zwycięstw przewagi. Zagrać mimo to?
challenge-pending = Twoje wyzwanie dla { $user } już czeka. Poczekaj na odpowiedź albo anuluj je w `/games`.
challenge-not-available = Ta osoba nie może teraz z tobą zagrać.
challenger-has-too-many-games = **{ $name }** ma za dużo trwających partii, aby zacząć kolejną.
too-many-challenges = Limit otwartych wyzwań to { $limit }. Anuluj jedno w `/games`.
too-many-games = Limit trwających partii to { $limit }. Najpierw którąś dokończ.
too-many-computer-games = Limit partii z komputerem to { $limit }. Najpierw którąś dokończ lub poddaj.
barred = Organizator zabronił ci tu nowych partii.
rematch-nobody = Twojego przeciwnika już tu nie ma. Znajdź innego przez `/challenge`.
button-accept = Przyjmij
button-play-unrated = Zagraj bez rankingu
button-first-game = Pierwsza partia? Graj bez rankingu
button-how-to-play = Jak grać
button-decline = Odrzuć
button-cancel = Anuluj
button-rematch = Rewanż
rematch-pending = Rewanż jest już zaproponowany. Zacznie się, gdy druga strona go przyjmie albo też naciśnie Rewanż.
rematch-offered = 🔁 Propozycja rewanżu od: **{ $name }**.
button-accept-from = Przyjmij: { $name }
button-accept-unrated-from = Graj bez rankingu: { $name }

## Boards

thread-name = #{ $game } { $white } – { $black }
game-heading = **Partia #{ $game }** · ⚪ { $white } – ⚫ { $black }
game-footer = Partia #{ $game } · { $white } – { $black } · { $variant }
game-against = #{ $game } kontra { $name } · { $stone } { $variant }
game-between = #{ $game } { $white } – { $black } · { $variant }
game-in-event = { $game } · 🏆 { $event }
time-in-hand = { $name } ma w zapasie { $left }
move-not-played = Ruch `{ $mv }` dotyczył wcześniejszej planszy, więc nie został zagrany. Oto aktualny stan partii.
move-made = **{ $name }** { $deed }.
move-planned = **{ $name }** { $deed }, zgodnie z planem.
deed-place = stawia pion na { $point }
deed-capture = bije { $point } z { $a } i { $b }
deed-tower = bije { $point } z { $a } i { $b }, tworząc pełną wieżę
turn = Ruch ma { $name }.
turn-until = Ruch ma { $name }. Czas mija { $deadline }.
turn-overdue = Ruch ma { $name }. Czas minął { $deadline }.
turn-computer = Komputer myśli…
how-to-move = Wybierz ruch z menu albo wpisz `/move`. Pierwszy raz? Spróbuj `/learn`.
taken-back = ↩️ Cofnięto: `{ $moves }`.
adjourned = ⏸️ Przez jakiś czas nie było ze mną kontaktu. Przepraszam!
adjourned-rule = Partia jest odłożona: nikt nie przegra na czas, dopóki obie strony nie wrócą do gry.
restored = ⚠️ Moje dane przywrócono z kopii zapasowej, więc późniejsze ruchy przepadły. Partia toczy się dalej od tego miejsca.
game-lost = ⚠️ Moje dane przywrócono z kopii zapasowej. Partia #{ $game } przepadła i się nie liczy. Przepraszam! Zacznij nową przez `/challenge`.
on-vacation = 🏖️ **{ $name }** ma urlop i zatrzymany zegar, wraca { $until }.
board-has-changed = To dotyczyło wcześniejszej planszy. Oto aktualny stan partii.
board-game-or-position = Wybierz tylko jedno: `game` albo `position`.
picture-to-move = na ruchu
picture-wins = wygrywają
alt-board = Plansza Attangle, wariant { $variant }. { $state }
alt-to-move = { $colour } na ruchu.
alt-won = { $colour } wygrały.
alt-over = Partia zakończona.
alt-last-move = Ostatni ruch { $mv }.
alt-suggestion = Proponowany ruch { $mv }.
alt-marked = Zaznaczone pola: { $points }.
alt-singles = { $colour } piony na { $points }.
alt-stacks = { $colour } wieże o wysokości { $height } na { $points }.
alt-towers = { $colour } pełne wieże na { $points }.
alt-stock = { $colour } mają w zapasie { $stock }.
alt-voids = Pola wyłączone to { $points }.
button-show-board = Pokaż planszę
button-go-to-game = Do partii #{ $game }
button-more = Więcej

## Moving

which-game = Która partia?
which-game-for-move = Gdzie zagrać `{ $mv }`?
name-the-game = Wskaż partię opcją `game` albo użyj polecenia w jej wątku.
not-a-game-number = „{ $text }” to nie numer partii. Wybierz z listy albo zobacz `/games`.
no-such-game = Nie ma tu partii #{ $game }. Zobacz `/games`.
no-running-game = Nie masz partii w toku. Znajdź ją przez `/play` lub wypróbuj `/computer`.
no-finished-game = Nie masz jeszcze zakończonej partii. Wskaż jakąś opcją `game` albo użyj `/import`.
no-game-waiting = Żadna partia nie czeka na twój ruch. Zobacz `/games`.
not-your-game = Nie grasz w partii #{ $game }. Zacznij własną przez `/challenge`.
not-your-turn = W partii #{ $game } ruch ma **{ $name }**.
game-is-over = Partia #{ $game } jest zakończona. Przejrzyj ją przez `/replay`.
too-late = Czas w partii #{ $game } już minął, więc jest ona zakończona.
illegal-everywhere = Ten ruch nie jest dozwolony w żadnej z czekających partii. Wskaż partię opcją `game`, a powiem dlaczego.
suggestion-for-other-game = Ta podpowiedź dotyczyła partii #{ $game }. Wybierz najpierw partię, potem ruch.
menu-place = Postaw pion
menu-capture = Bicie
menu-move = Wybierz ruch
menu-more-moves = Więcej ruchów…
option-capture = Zbij { $point } z { $a } i { $b }
option-tower = Wieża na { $point }, z { $a } i { $b }
preview = Zagrać `{ $mv }` w partii #{ $game }? Twój kolor: { $colour }. Ten ruch { $deed }.
move-played = ✅ Zagrano `{ $mv }` w partii #{ $game }.
games-waiting = { $count ->
    [one] Czeka na ciebie jeszcze jedna partia.
    [few] Czekają na ciebie jeszcze { $count } partie.
   *[many] Czeka na ciebie jeszcze { $count } partii.
}
suggest-place = postaw pion
suggest-capture = bij { $point }, wysokość { $height }
suggest-tower = bij { $point }, pełna wieża!
suggest-running = trwa
suggest-finished = zakończona { $date }
suggest-import = #{ $game } · wczytana
button-confirm = Potwierdź
button-board-above = Na mojej prywatnej planszy
button-next-game = Dalej: { $game }
button-play-here = Graj tutaj

## Endings

ended-towers = 🏆 **{ $winner }** wygrywa, mając { $towers ->
    [few] { $towers } pełne wieże
   *[many] { $towers } pełnych wież
}!
ended-no-move = 🏆 **{ $winner }** wygrywa: { $loser } nie ma dozwolonego ruchu.
ended-resignation = 🏆 **{ $winner }** wygrywa: { $loser } poddaje partię.
ended-time = 🏆 **{ $winner }** wygrywa: { $loser } przekracza czas.
ended-last-day = 🏆 **{ $winner }** wygrywa: minął ostatni dzień, a { $loser } ma mniej czasu.
ended-walkover = 🏆 **{ $winner }** wygrywa: { $loser } oddaje partię walkowerem.
ended-ruling = ⚖️ Decyzją organizatora wygrywa **{ $winner }**.
ended-void = ⚖️ Organizator unieważnia partię.
ended-abort = Partia została przerwana.
ended-silence = Partia została zamknięta po długiej ciszy.
ended-out-of-reach = Partia kończy się bez wyniku, bo nie udało się dotrzeć do osoby na ruchu.
ruling-reason = Powód: { $reason }
rating-change = { $name } **{ $rating }** ({ $change })
resign-question = Poddać partię #{ $game } (przeciwnik: **{ $name }**)? To liczy się jako porażka.
abort-question = Przerwać partię #{ $game } (przeciwnik: **{ $name }**)? Nie było jeszcze ruchu obu stron, więc nie będzie się liczyć.
abort-rest = Jeśli przerwiesz, następnego przeciwnika znajdę ci dopiero { $until }.
abort-too-late = W partii #{ $game } obie strony mają już za sobą ruch, więc nie da się jej przerwać. Nadal możesz użyć `/resign`.
exported = Oto zapis partii #{ $game }.
button-resign = Poddaj
button-abort = Przerwij
button-export = Zapis

## Clocks

overdue = ⏰ **{ $name }** nie ma już czasu w partii #{ $game }. { $user }, to partia towarzyska, więc możesz dodać czas albo przyjąć wygraną.
claimed = **{ $name }** przyjmuje wygraną w partii #{ $game }.
claim-not-yours = O tym decyduje **{ $name }**. Nadal możesz wykonać ruch.
claim-has-time = **{ $name }** ma jeszcze czas.
time-given = { $user }, **{ $name }** dodaje ci czas w partii #{ $game }. Teraz mija on { $deadline }.
past-overdue = ⏰ **{ $name }**: w jednej z tur partii #{ $game } skończył się czas.
past-time-given = **{ $name }**: w partii #{ $game } doliczono czas.
past-away = 🏖️ **{ $name }**: tu była przerwa na urlop.
time-given-thanks = To miłe. **{ $name }** ma więcej czasu: termin mija { $deadline }.
button-give-time = Dodaj { $gift }
button-claim = Przyjmij wygraną

## Takebacks and plans

takeback-asked = **{ $name }** prosi o cofnięcie `{ $moves }` w partii #{ $game }. { $user }, zgadzasz się?
takeback-sent = Prośba wysłana. Wygaśnie wraz z następnym ruchem.
takeback-done = Cofnięto. Znów twój ruch.
takeback-allowed = **{ $name }** zgadza się na cofnięcie.
takeback-declined = **{ $name }** nie zgadza się na cofnięcie. Gramy dalej.
takeback-was-declined = { $user }, twoja prośba o cofnięcie w partii #{ $game } została odrzucona. Gra toczy się dalej.
takeback-drops-plans = Cofnięcie usuwa plany obojga graczy w tej partii.
takeback-plans-dropped = Twoje plany w partii #{ $game } przepadły wraz z cofnięciem. Ułóż nowe przez `/plan`.
past-takeback-asked = Prośba o cofnięcie w partii #{ $game } jest już zamknięta.
past-takeback-declined = Prośba o cofnięcie w partii #{ $game } została odrzucona.
takeback-withdrawn = **{ $name }** wycofuje prośbę o cofnięcie.
takeback-in-tournament = W turnieju nie cofa się ruchów.
takeback-nothing = Nie masz jeszcze ruchu do cofnięcia.
takeback-pending = Prośba o cofnięcie już czeka na odpowiedź.
takeback-once = W tej turze była już twoja prośba. Gramy dalej.
takeback-lapsed = Ta prośba jest już nieaktualna.
takeback-needs-consent = Zgodzić się może tylko **{ $name }**.
plans-none = Nie masz planów w partii #{ $game }. Czekając na rywala, możesz odpowiedzieć z góry: wskaż jego ruch i swoją odpowiedź albo wpisz `/plan lines: jeśli d1,d5-d3 to c3; jeśli any to a2`.
plans-heading = Twoje plany w partii #{ $game }. Widzisz je tylko ty, a pasujący ruch zagram od razu.
plans-remove-one = Usuń plan
plan-step = jeśli { $theirs } to { $mine }
plan-steps = { $first }, potem { $next }
plan-on-own-turn = W partii #{ $game } jest twój ruch. Najpierw go wykonaj, potem planuj odpowiedzi.
plan-unfinished = Każdy ruch przeciwnika wymaga twojej odpowiedzi, np. `jeśli d1,d5-d3 to c3`. Nic nie zapisano.
plan-illegal = Ruchu nr { $number } w planie nie da się zagrać, więc nic nie zapisano. { $reason }
plan-conflict = Na `{ $after }` planujesz już w tym miejscu `{ $planned }`. Najpierw usuń tamten plan w `/plan`.
plan-too-many = Limit planów w partii to { $limit }. Najpierw usuń któryś w `/plan`.
plan-too-deep = Limit odpowiedzi w jednym planie to { $limit }. Skróć go i spróbuj ponownie.
plan-any = cokolwiek
plan-any-answer = `any` oznacza ruch rywala i nie może być twoją odpowiedzią. Nic nie zapisano.
plan-past-end = Ten wariant trwa po końcu partii, więc nic nie zapisano.
button-plan-by-tapping = Zaplanuj na planszy
button-takeback = Cofnij ruch
button-allow = Zgoda
button-plans = Plany
button-remove-all = Usuń wszystkie

## The list of games

games-heading = **Twoje partie** (trwające: { $count }, czekające na ciebie: { $waiting })
games-your-move = twój ruch
games-their-move = ruch przeciwnika
games-paused = 🏖️ pauza
games-challenged = ⚔️ **{ $name }** rzuca ci wyzwanie: { $terms }
games-challenge-sent = Dla: { $name } · { $variant } · do { $until }
games-cancel-challenge = Anuluj któreś ze swoich wyzwań
button-my-games = Moje partie
games-stranger = { $user } nie ma tu jeszcze żadnej partii. Zaproś tę osobę przez `/challenge`!
imports-private = Importy są prywatne i nie mają tu rywala. Swoje zobaczysz przez samo `/games show:imported`.
shelf-running = W toku
shelf-finished = Zakończone
shelf-imported = Zaimportowane
shelf-server = Wszystkie w toku
list-against = przeciwko: { $name }
list-pairing = { $white } – { $black }
list-empty = Nie ma takich partii. Zacznij nową przez `/play`!
list-footnote = Strona { $page }. Naciśnij numer, aby otworzyć partię.
list-to-move = na ruchu: { $name }
list-moves = ruchy: { $count }
list-won = wygrana
list-lost = przegrana
list-winner = wygrywa { $name }
list-no-result = bez wyniku
list-exported = Oto zapisy w jednym pliku. Partie: { $count }.
list-cut-short = To najnowsze partie i więcej się nie mieści. Aby dostać starsze, zawęź listę przez `/games`.
button-export-list = Eksportuj wszystkie

## Pings and reminders

ping-turn = { $user }, twój ruch w partii #{ $game } (przeciwnik: **{ $name }**).
ping-turn-until = { $user }, twój ruch w partii #{ $game } (przeciwnik: **{ $name }**). Czas mija { $deadline }.
ping-answer = { $user }, partia #{ $game } (przeciwnik: **{ $name }**) czeka na twoją decyzję.
ping-ended = { $user }, partia #{ $game } (przeciwnik: **{ $name }**) jest zakończona.
ping-challenge = { $user }, **{ $name }** wyzywa cię na partię Attangle.
ping-begun = { $user }, zaczęła się partia #{ $game }, w której gra z tobą **{ $name }**. Dam znać, gdy przyjdzie twój ruch.
ping-declined = { $user }, { $opponent } odrzuca twoje wyzwanie. Spróbuj `/challenge` dla każdego albo `/computer`.
ping-expired = { $user }, twoje wyzwanie ({ $variant }) wygasło bez odpowiedzi. Spróbuj ponownie `/challenge` albo `/computer`.
ping-tournament = { $user }, turniej **{ $name }** ruszył. Swoje partie znajdziesz w `/games`.
reminder = 🔔 { $user }, na twój ruch { $count ->
    [one] czeka partia
    [few] czekają { $count } partie
   *[many] czeka { $count } partii
}.
last-warning = ⏰ { $user }, czas się kończy! Na twój ruch { $count ->
    [one] czeka partia
    [few] czekają { $count } partie
   *[many] czeka { $count } partii
}.
reminder-deadline = - { $game }: czas mija { $at }
reminder-closing = - { $game }: bez ruchu zostanie zamknięta jako nierankingowa { $at }

## The lobby

lobby-heading = **Gotowi do gry z tobą**
lobby-empty = Nikt inny teraz nie czeka. Może w międzyczasie partia z komputerem?
lobby-entry = **{ $number }.** { $name } ({ $rating }) · { $terms }
lobby-more = …i jeszcze { $count }.
lobby-likewise = Twoje wyzwanie jest wystawione, ale ktoś już szuka takiej partii. Naciśnij, aby zacząć od razu, a ja wycofam twoje.
lobby-keep-tip = Aby partie zaczynały się same, spróbuj `/play keep:2`.
wait-status = ⏳ Czekasz na partię: { $terms }. Zawołam cię, gdy się zacznie, a przestanę szukać { $until }.
wait-stopped = Już na to nie czekasz.
wait-was = Ktoś szukał tu partii Attangle. Też masz ochotę?
wait-over = Ta osoba już nie czeka. Znajdź partię przez `/play`.
wait-own = To ty! Zawołam cię, gdy ktoś się zgłosi. Aby przestać czekać, użyj `/play`.
wait-already-playing = Macie już partię w toku:
wait-not-yours = O tym decyduje **{ $name }**. Własną partię znajdziesz przez `/play`.
wait-on-vacation = Na urlopie nikogo nie kojarzę. Zakończ urlop przez `/vacation` i spróbuj ponownie.
wait-resting = Twoja partia została przerwana, więc następnego przeciwnika znajdę ci dopiero { $until }. Na razie wyzwij wybraną osobę przez `/challenge`.
wait-in-live-game = Grasz już partię na żywo. Najpierw ją dokończ albo wybierz `clock` liczony w dniach.
wait-expired = { $user }, tym razem nikt się nie zgłosił. `/play keep:1` czeka do skutku, a `/computer` jest zawsze gotowy.
keep-set = { $count ->
    [0] Nie zacznę ci już nowych partii. Trwające toczą się dalej.
   *[other] 🔁 Będę pilnować, by twoich partii w toku było: { $count }. `/play keep:0` to wyłącza.
}
keep-status = 🔁 Stałe partie: { $playing } z { $count } · { $terms }. { $state }
keep-state-looking = Szukam kolejnego rywala i zawołam cię.
keep-state-full = Gdy któraś się skończy, znajdę następną.
keep-state-away = Wrócę do tego po twoim urlopie.
keep-state-resting = Twoja partia została przerwana, więc wrócę do szukania { $until }.
keep-state-paused = **Wstrzymane**, bo w jednej z partii skończył ci się czas.
keep-paused = { $user }, w jednej z partii skończył ci się czas, więc wstrzymuję zaczynanie nowych. Wznów, kiedy zechcesz.
keep-needs-days = Partie, które zaczynają się same, wymagają zegara liczonego w dniach. Wybierz inny `clock` lub pomiń `keep`.
button-lobby-entry = { $number }. Graj: { $name }
button-stop-waiting = Przestań czekać
button-stop-keeping = Koniec nowych partii
button-resume = Wznów
button-refresh = Odśwież
button-find-game = Znajdź partię
button-watch = Oglądaj
button-play-computer = Graj z komputerem
