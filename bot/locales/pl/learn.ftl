## Commands

command-computer = Zagraj od razu z komputerem
command-computer-level = Siła gry. Pomiń, aby zagrać na pierwszym niepokonanym poziomie
command-replay = Przejrzyj partię, sprawdź inne ruchy lub opublikuj ją jako GIF
command-review = Sprawdź, co rozstrzygnęło zakończoną partię
command-import = Wczytaj zapis partii, aby ją przejrzeć i przeanalizować
command-import-record = Wklejone ruchy
command-import-file = Zapis tekstowy albo JSON z Abstract Play
command-import-variant = Zasady, jeśli zapis ich nie podaje
command-puzzle = Rozwiąż zadanie dnia albo poćwicz
command-puzzle-move = Twoja odpowiedź w otwartym zadaniu
command-puzzle-practice = Zadanie treningowe o tej trudności
command-rules = Naucz się Attangle w minutę
command-help = Zobacz, co potrafi ten bot

## The computer

hint = 💡 Spróbuj `{ $mv }`: { $reason }
hint-wins = to wygrywa partię!
hint-forces-win = to wymusza wygraną w { $moves } ruchach.
hint-tower = to tworzy pełną wieżę.
hint-stops = to powstrzymuje `{ $capture }`.
hint-threatens = to grozi biciem `{ $capture }`.
hint-captures = to zdobywa wieżę.
hint-holds-out = przy najlepszej grze każdy ruch przegrywa, ale ten broni najdłużej.
hint-improves = to najlepiej ustawia twoje piony do przyszłych bić.
fair-play = Fair play: silnik nie pomaga w pozycji z trwającej partii między graczami. Spróbuj, gdy tamta partia pójdzie dalej.
button-hint = Podpowiedź
button-play-move = Zagraj { $mv }

## Replays

replay-start = Pozycja początkowa.
replay-progress = { $variant } · krok { $ply } z { $plies }
side-places = **{ $side }** stawiają pion na { $point }.
side-captures = **{ $side }** biją { $point } z { $a } i { $b }.
side-builds = **{ $side }** biją { $point } z { $a } i { $b }, tworząc pełną wieżę.
side-wins = 🏆 **{ $winner }** wygrywają.
side-wins-towers = 🏆 **{ $winner }** wygrywają, budując ostatnią pełną wieżę.
side-wins-no-move = 🏆 **{ $winner }** wygrywają: { $loser } nie mają dozwolonego ruchu.
side-wins-resignation = 🏆 **{ $winner }** wygrywają: { $loser } poddają partię.
side-wins-time = 🏆 **{ $winner }** wygrywają: { $loser } przekraczają czas.
side-wins-walkover = 🏆 **{ $winner }** wygrywają walkowerem.
side-wins-ruling = ⚖️ **{ $winner }** wygrywają decyzją organizatora.
side-nobody-wins = Partia zakończyła się bez zwycięzcy.
already-shared = ✅ Ten GIF jest już na tym kanale.
no-moves-yet = Partia #{ $game } nie ma ruchów.
shared-by = Publikuje { $name }
alt-animation = Animacja partii: { $moves }
study-heading = **Twoja własna plansza**, z partii #{ $game }. Próbuj ruchów obu stron: nic tu nie liczy się w grze.
study-gone = Ta plansza nie jest twoja albo wygasła. Otwórz nową w `/replay`.
button-replay = Powtórka
button-try-moves = Próbuj ruchów
button-post-gif = Opublikuj GIF
button-undo = Cofnij
button-back-to-game = Wróć do partii

## How a game ended, in its picture: on the loser's side, or on both. About 12 letters fit.

picture-no-move = brak ruchu
picture-resigned = poddały się
picture-out-of-time = koniec czasu
picture-aborted = przerwano
picture-walkover = walkower
picture-abandoned = porzucono
picture-ruling = werdykt
picture-void = anulowano

## Reviews

review-progress =
    Analizuję partię #{ $game }…
    { $bar } ruch { $done } z { $total }
review-line = `{ $at } { $mv }` { $verdict }
review-missed-win = przeocza wymuszoną wygraną w { $moves ->
    [one] 1 ruchu
   *[other] { $moves } ruchach
}, zaczynającą się od `{ $better }`.
review-allowed-win = dopuszcza wymuszoną wygraną rywala w { $moves ->
    [one] 1 ruchu
   *[other] { $moves } ruchach
}. Lepsze było `{ $better }`.
review-mistake = obniża szanse z około { $before }% do { $after }%. Lepsze było `{ $better }`.
review-clean = Żaden pojedynczy ruch nie rozstrzygnął tej partii.
review-footnote = Wykres pokazuje, kto stał lepiej. Dotknij numeru, aby zobaczyć ten ruch.
review-picture = Obrazek pokazuje pozycję tuż przed nim, z zaznaczonym lepszym ruchem.
review-running = Partia #{ $game } wciąż trwa. Analiza będzie możliwa po jej zakończeniu.
review-unfinished-import = Analizuję tylko zakończone partie, a ten zapis nie ma wyniku. Jeśli to koniec, wczytaj go ponownie z `1-0` lub `0-1` na końcu.
review-busy = Wciąż pracuję nad twoją poprzednią analizą. Poproś ponownie, gdy skończę.
alt-review-chart = Wykres pokazujący, kto stał lepiej po każdym ruchu, z zaznaczonymi ruchami z wiadomości.
button-review = Analiza
button-overview = Wykres
button-what-was-played = Co zagrano

## Imports

imported = 📥 Partię wczytano jako #{ $game }, tylko dla ciebie. Wrócisz do niej przez `/replay` lub `/review`.
import-only-fit = Zapis nie podaje wariantu, ale ruchy pasują tylko do jednego: { $variant }.
import-assumed = Zapis nie podaje wariantu, więc przyjmuję: { $variant }. Ruchy dopuszczają też: { $others }. Aby wybrać, użyj opcji `variant`.
import-skipped-prose = Czytam ponumerowane ruchy, a pomijam zwykły tekst { $count ->
    [one] w wierszu { $first }
   *[other] w { $count } wierszach, od wiersza { $first }
}.
import-one-source = Wklej ruchy w `record` albo załącz `file`: jedno z dwojga.
import-foreign-host = Pobieram tylko pliki przesłane na Discord. Załącz sam plik.
import-download-failed = Nie udało się pobrać tego pliku z Discorda. Spróbuj ponownie albo wklej ruchy.

## Puzzles

puzzle-title = 🧩 **{ $task }** · { $kind } · { $variant }
puzzle-wins-in = Białe wygrywają w { $moves ->
    [one] 1 ruchu
   *[other] { $moves } ruchach
}
puzzle-daily = Zadanie dnia, { $date }
puzzle-practice = Trening
puzzle-how = Wybierz ruch przyciskami albo wpisz `/puzzle move:`. Widzisz to tylko ty.
puzzle-go-on = ✅ `{ $mv }` działa! Czarne odpowiadają `{ $defence }`. Teraz wygraj w { $moves ->
    [one] 1 ruchu
   *[other] { $moves } ruchach
}.
puzzle-wrong = ❌ `{ $mv }` nie wygrywa dość szybko. Spróbuj jeszcze raz.
puzzle-solved = 🎉 Rozwiązane! Jeszcze jedno?
puzzle-solved-daily = 🎉 Rozwiązane! Twoja seria to { $streak ->
    [one] 1 dzień
   *[other] { $streak } dni
}.
puzzle-solution = Rozwiązanie: `{ $moves }`
puzzle-come-back = Dzisiejsze masz już za sobą. Następne pojawi się { $at }, a do tego czasu możesz ćwiczyć.
puzzle-is-over = To zadanie jest zakończone. Otwórz kolejne przez `/puzzle`.
puzzle-moved-on = Ten przycisk dotyczył wcześniejszej pozycji, więc zadanie wciąż trwa.
puzzle-which = Masz otwarte więcej niż jedno zadanie. W którym zagrać `{ $mv }`?
puzzle-give-up = Poddać się i zobaczyć rozwiązanie? Do tego zadania nie da się wrócić.
puzzle-give-up-streak = Poddać się i zobaczyć rozwiązanie? To kończy serię, a do tego zadania nie da się wrócić.
puzzle-none-open = Nie masz otwartego zadania. Zacznij od samego `/puzzle`.
solvers-heading =
    ### 🧩 Rozwiązujący zadania dnia
    Dzisiejsze rozwiązania: { $count }
solvers-row = **{ $rank }.** { $name } · 🔥 { $streak } · razem { $solved }
button-daily-puzzle = Zadanie dnia
button-solve = Rozwiąż
button-solvers = Tabela
button-practice = Wygraj w { $moves }
button-this-practice = Trening, wygrana w { $moves }
button-keep-trying = Próbuję dalej
button-give-up = Poddaję się

## Help and rules

help =
    ### Attangle
    Krótka, ostra gra w wieże dla dwojga. `/rules` nauczy cię jej w minutę.
    { "**" }Graj**
    Wyzwij kogoś przez `/challenge` albo zagraj z komputerem: `/computer`.
    Ruchy wykonujesz przyciskami pod planszą albo przez `/move`.
    `/games` wymienia twoje partie, a `/board` pokazuje jedną z nich.
    `/plan` odpowiada z góry, `/takeback` cofa, `/resign` poddaje, `/export` daje zapis.
    { "**" }Rywalizuj**
    `/leaderboard` · `/profile` · `/tournament standings`
    { "**" }Ucz się**
    `/puzzle` · `/replay` · `/review` · `/import`
    { "**" }Ty**
    `/preferences` · `/vacation` · `/privacy show`
help-organiser =
    { "**" }Organizuj**
    `/admin` to ustawienia, sezony i decyzje · `/tournament create`
help-problems = Coś nie działa? Powiedz organizatorom serwera, a oni dotrą do opiekuna bota.
rules =
    ### Attangle · { $variant }
    Wygrywa, kto pierwszy zbuduje **{ $towers ->
        [few] { $towers } pełne wieże
       *[many] { $towers } pełnych wież
    }** o wysokości { $height }. Zaczynają białe. W swojej turze zrób jedno z dwojga:
    - **Postaw** pion na wolnym polu: `c3`
    - **Bij**: dwie twoje wieże (pion to też wieża) suną po liniach prostych na wieżę przeciwnika i wszystkie trzy stają się jedną twoją: `b2,c1-c3`
    Wieża należy do koloru na wierzchu i nie może być wyższa niż { $height }. Pełna wieża nie rusza się i nie można jej bić. { $pieces }
rules-unlimited = Pionów nigdy nie zabraknie.
rules-stock = Masz { $stock } pionów, a po każdym biciu jeden z nowej wieży wraca do twojego zapasu. Na wyłączonym polu w środku nic nie stoi, ale linie przez nie przechodzą.
rules-grand = Zaczynasz z 3 pionami na planszy i { $stock } w zapasie, a po każdym biciu jeden z nowej wieży wraca do zapasu. Na polach wyłączonych nic nie stoi, ale linie przez nie przechodzą.
rules-blocking =
    Obie drogi muszą być **wolne**: każda wieża po drodze, nawet pełna, blokuje bicie. Kto nie ma ruchu, przegrywa. Remisów nie ma.
    { "**" }Fair play:** w partii z innym graczem nie korzystaj z pomocy silnika ani innych osób.
    Zaczynamy? Spróbuj `/computer`.
rules-credit = Autorem Attangle jest Dieter Stein (spielstein.com). `/rules variant:` pokazuje inne warianty.
alt-captures = Trzy bicia, przed i po. Trzy piony tworzą wieżę o wysokości { $middle }. Dwa piony i wieża o wysokości { $middle }, atakująca lub bita, tworzą pełną wieżę o wysokości { $height }.
alt-blocked = Białe b2 i c1 mogą bić c3, ale nie wtedy, gdy czarny pion stoi na c2, między c1 a c3.
