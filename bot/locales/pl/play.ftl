## Commands

command-challenge = Wyzwij kogoś albo każdego chętnego na partię Attangle
command-challenge-opponent = Z kim chcesz zagrać. Pomiń, aby mógł przyjąć każdy
command-move = Wykonaj ruch
command-move-move = c3 stawia pion. d1,d5-d3 bije d3 z d1 i d5
command-board = Zobacz planszę partii
command-games = Twoje partie, najpierw te, które czekają na ciebie
command-resign = Poddaj partię. Poproszę o potwierdzenie
command-export = Pobierz zapis partii jako plik
command-takeback = Poproś o cofnięcie swojego ostatniego ruchu
command-plan = Zaplanuj prywatnie odpowiedzi na ruchy przeciwnika
command-plan-lines = Np.: jeśli d1,d5-d3 to c3; jeśli a1 to a2. Pomiń, aby zobaczyć swoje plany

## Challenges

challenge-to = **{ $name }** wyzywa { $user } na partię Attangle!
challenge-open = **{ $name }** szuka chętnych na partię Attangle. Przyjąć może każdy!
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
barred = Organizator zabronił ci nowych partii na tym serwerze.
rematch-nobody = Twojego przeciwnika już tu nie ma. Znajdź innego przez `/challenge`.
button-accept = Przyjmij
button-play-unrated = Zagraj bez rankingu
button-decline = Odrzuć
button-cancel = Anuluj
button-rematch = Rewanż
rematch-pending = Rewanż jest już zaproponowany. Zacznie się, gdy druga strona go przyjmie albo też naciśnie Rewanż.
button-accept-from = Przyjmij: { $name }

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
how-to-move = Dotknij rzędu, aby postawić pion, albo wpisz `/move`. Pierwszy raz? Zobacz `/rules`.
taken-back = ↩️ Cofnięto: `{ $moves }`.
on-vacation = 🏖️ **{ $name }** ma urlop i zatrzymany zegar, wraca { $until }.
board-has-changed = To dotyczyło wcześniejszej planszy. Oto aktualny stan partii.
picture-to-move = na ruchu
picture-wins = wygrywają
alt-board = Plansza Attangle, wariant { $variant }. { $state }
alt-to-move = { $colour } na ruchu.
alt-won = { $colour } wygrały.
alt-over = Partia zakończona.
alt-last-move = Ostatni ruch { $mv }.
alt-suggestion = Proponowany ruch { $mv }.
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
no-running-game = Nie masz trwającej partii. Zacznij przez `/challenge` albo `/computer`.
no-finished-game = Nie masz jeszcze zakończonej partii. Wskaż jakąś opcją `game` albo użyj `/import`.
no-game-waiting = Żadna partia nie czeka na twój ruch. Zobacz `/games`.
not-your-game = Nie grasz w partii #{ $game }. Zacznij własną przez `/challenge`.
not-your-turn = W partii #{ $game } ruch ma **{ $name }**. Dam znać, gdy przyjdzie twoja kolej.
game-is-over = Partia #{ $game } jest zakończona. Przejrzyj ją przez `/replay`.
too-late = Czas w partii #{ $game } już minął, więc jest ona zakończona.
illegal-everywhere = Ten ruch nie jest dozwolony w żadnej z czekających partii. Wskaż partię opcją `game`, a powiem dlaczego.
suggestion-for-other-game = Ta podpowiedź dotyczyła partii #{ $game }. Wybierz najpierw partię, potem ruch.
pick-point = Gdzie postawić pion?
pick-target = Którą wieżę bijesz?
pick-capture = Które bicie? Najpierw dwie atakujące wieże, potem ich cel.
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
suggest-finished = zakończona
suggest-import = #{ $game } · wczytana
button-capture = Bicie
button-confirm = Potwierdź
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
ended-walkover = 🏆 **{ $winner }** wygrywa: { $loser } oddaje partię walkowerem.
ended-ruling = ⚖️ Decyzją organizatora wygrywa **{ $winner }**.
ended-void = ⚖️ Organizator unieważnia partię.
ended-abort = Partia została przerwana.
ended-silence = Partia została zamknięta po długiej ciszy.
ruling-reason = Powód: { $reason }
rating-change = { $name } **{ $rating }** ({ $change })
resign-question = Poddać partię #{ $game } (przeciwnik: **{ $name }**)? To liczy się jako porażka.
abort-question = Przerwać partię #{ $game } (przeciwnik: **{ $name }**)? Nie było jeszcze ruchu obu stron, więc nie będzie się liczyć.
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
takeback-sent = Pytam przeciwnika na { $channel }. Prośba wygasa z następnym ruchem.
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
plans-none =
    Nie masz planów w partii #{ $game }. Czekając na przeciwnika, możesz odpowiedzieć z góry:
    `/plan lines: jeśli d1,d5-d3 to c3; jeśli a1 to a2, potem jeśli b1 to b2`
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
button-takeback = Cofnij ruch
button-allow = Zgoda
button-plans = Plany
button-remove-all = Usuń wszystkie

## The list of games

games-heading = **Twoje partie** (trwające: { $count }, czekające na ciebie: { $waiting })
games-your-move = twój ruch
games-their-move = ruch przeciwnika
games-paused = 🏖️ pauza
games-challenged = ⚔️ **{ $name }** rzuca ci wyzwanie na kanale { $channel }: { $terms }
games-challenge-sent = Dla: { $name } · { $variant } · do { $until }
games-cancel-challenge = Anuluj któreś ze swoich wyzwań
button-my-games = Moje partie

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
