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
command-learn = Naucz się Attangle w dziesięciu krótkich lekcjach na planszy
command-learn-lesson = Która lekcja. Pomiń, aby wrócić tam, gdzie przerwano
command-help = Zacznij tutaj

## The computer

hint = 💡 Spróbuj `{ $mv }`: { $reason }
hint-wins = to wygrywa partię!
hint-forces-win = to wymusza wygraną w { $moves } ruchach.
hint-forces-win-by = { $reason } To wymusza wygraną. Liczba ruchów: { $moves }.
hint-aims = to bierze na cel stos na { $point }. Do bicia potrzeba dwóch stosów, które go widzą.
hint-sees = stamtąd pion widzi wolne pola ({ $count }) i może pomóc w biciu na każdym z nich.
merit-captures = to bije stos, którego nie da się od razu odbić.
merit-stops = to uniemożliwia { $threat }.
merit-guards = po `{ $capture }` można odbić przez `{ $recapture }` i zbudować wieżę.
merit-threatens = to grozi { $threat }.
merit-double = to grozi zarówno { $first }, jak i { $second }, a jeden pion nie zasłoni obu.
flaw-allows-win = Po zagranym ruchu `{ $reply }` wygrywało od razu.
flaw-ignores = Zagrany ruch nie zapobiegł groźbie { $threat }.
flaw-leaves-open = Zagrany ruch wystawił { $point } na { $threat }.
threat-game = `{ $capture }` (zwycięskie bicie)
threat-tower = `{ $capture }` (wieża)
threat-stack = `{ $capture }` (stos)
threat-exchange = `{ $capture }` (można odbić)
threats-own = Możesz bić: { $captures }
threats-own-none = Nie masz jeszcze bicia.
threats-their = Komputer mógłby bić: { $captures }
threats-their-none = Komputer nie ma bicia.
hint-tower = to tworzy pełną wieżę.
hint-captures = to zdobywa wieżę.
hint-holds-out = przy najlepszej grze każdy ruch przegrywa, ale ten broni najdłużej.
fair-play = Fair play: silnik nie pomaga w pozycji z trwającej partii między graczami. Spróbuj, gdy tamta partia pójdzie dalej.
fair-play-position = Fair play: nie można zacząć od pozycji, która stoi lub zaraz może stanąć w trwającej partii między członkami. Spróbuj, gdy tamta partia pójdzie dalej.
fair-play-board = Fair play: ta pozycja stoi lub zaraz może stanąć w trwającej partii. Aby próbować w niej ruchów, otwórz tę partię przez `/board` i naciśnij Więcej.
button-hint = Podpowiedź
button-threats = Pokaż groźby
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
study-heading = **Twoja własna plansza** z partii #{ $game }. Próbuj ruchów za obie strony: nic tu nie jest zagrane, a twoje warianty zostają zapisane.
study-free-heading = **Twoja plansza** · { $variant }. Próbuj ruchów za obie strony: widzisz ją tylko Ty, a warianty zostają zapisane.
    -# Ta pozycja: `{ $position }`
study-lines = Twoje warianty ({ $count })
study-full = Pamiętam { $count } wariantów na partię, więc następny zastąpi najstarszy.
line-gone = Partia potoczyła się inaczej niż ten wariant. Otwórz planszę do prób ponownie przez `/board`.
note-title = Notatka do partii #{ $game }
note-label = Widzisz ją tylko ty
replay-go-to = Przejdź do ruchu
play-from = **Graj dalej od tej pozycji** bez rankingu, jako { $colour }. Z kim?
play-from-typed = Aby zagrać z kimś innym lub drugim kolorem, podaj to jako `position` w `/challenge` lub `/computer`:
study-gone = Ta plansza nie jest twoja albo wygasła. Otwórz nową w `/replay` lub `/board`.
button-start-again = Od początku
button-replay = Powtórka
button-try-moves = Próbuj ruchów
button-post-gif = Opublikuj GIF
button-undo = Cofnij
button-back-to-game = Wróć do partii
button-forget = Zapomnij ten ruch
button-note = Notatka
button-play-for-real = Zagraj { $mv } naprawdę…
button-save-plan = Zapisz jako plan
button-save-plan-any = Planuj { $mv } po każdym ruchu
button-play-from = Graj stąd
button-challenge-member = Wyzwij: { $name }
button-challenge-anyone = Wyzwij kogokolwiek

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
    [few] { $moves } ruchach
   *[other] { $moves } ruchach
}, zaczynającą się od `{ $better }`.
review-allowed-win = dopuszcza wymuszoną wygraną rywala w { $moves ->
    [one] 1 ruchu
    [few] { $moves } ruchach
   *[other] { $moves } ruchach
}. Lepsze było `{ $better }`.
review-mistake = obniża szanse z około { $before }% do { $after }%. Lepsze było `{ $better }`.
review-clean = Żaden pojedynczy ruch nie rozstrzygnął tej partii.
review-footnote = Wykres pokazuje, kto stał lepiej. Dotknij numeru, aby zobaczyć ten ruch.
review-withheld = Pierwsze ruchy pominięto, bo powtarzają się w trwającej partii.
review-picture = Obraz pokazuje pozycję tuż przed zagranym ruchem, z zaznaczonym lepszym.
review-picture-after = Obraz pokazuje pozycję tuż po zagranym ruchu, z zaznaczoną odpowiedzią.
review-with-flaw = { $verdict } { $flaw }
review-better = Dlaczego `{ $mv }`: { $reason }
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
    [few] w { $count } wierszach, od wiersza { $first }
   *[other] w { $count } wierszach, od wiersza { $first }
}.
import-one-source = Wklej ruchy w `record` albo załącz `file`: jedno z dwojga.
import-foreign-host = Pobieram tylko pliki przesłane na Discord. Załącz sam plik.
import-download-failed = Nie udało się pobrać tego pliku z Discorda. Spróbuj ponownie albo wklej ruchy.

## Puzzles

puzzle-title = 🧩 **{ $task }** · { $kind } · { $variant }
puzzle-wins-in = Białe wygrywają w { $moves ->
    [one] 1 ruchu
    [few] { $moves } ruchach
   *[other] { $moves } ruchach
}
puzzle-daily = Zadanie dnia, { $date }
puzzle-practice = Trening
puzzle-how = Wybierz ruch z menu albo wpisz `/move`. Widzisz to tylko ty.
puzzle-too-hard = Na razie za trudne? „Ćwicz” zaczyna od wygranych w jednym ruchu.
puzzle-go-on = ✅ `{ $mv }` działa! Czarne odpowiadają `{ $defence }`. Teraz wygraj w { $moves ->
    [one] 1 ruchu
    [few] { $moves } ruchach
   *[other] { $moves } ruchach
}.
puzzle-wrong = ❌ `{ $mv }` nie wygrywa dość szybko. Spróbuj jeszcze raz.
puzzle-answer = Jak widać na obrazie, czarne odpowiadają `{ $reply }`.
puzzle-answer-why = Jak widać na obrazie, czarne odpowiadają `{ $reply }`: { $reason }
puzzle-slower = Twój ruch też wygrywa, ale potrzeba na to więcej ruchów: { $moves }.
puzzle-hint = 💡 Spójrz na { $point }.
puzzle-practised = 🎉 Rozwiązane! Twój ranking w zadaniach: { $rating }. Jeszcze jedno?
puzzle-fitting = Na moim poziomie
puzzle-solved = 🎉 Rozwiązane! Jeszcze jedno?
puzzle-solved-daily = 🎉 Rozwiązane! Twoja seria to { $streak ->
    [one] 1 dzień
    [few] { $streak } dni
   *[other] { $streak } dni
}.
puzzle-solution = Rozwiązanie: `{ $moves }`
puzzle-shared-already = Ten wynik jest już udostępniony.
puzzle-sharing = Oto Twój wynik, widoczny dla wszystkich.
puzzle-shared = **{ $name }** ma rozwiązanie: { $result }
puzzle-solved-by = ✅ Rozwiązań: { $count }
puzzle-come-back = Dzisiejsze masz już za sobą. Następne pojawi się { $at }, a do tego czasu możesz ćwiczyć.
puzzle-is-over = To zadanie jest zakończone. Otwórz kolejne przez `/puzzle`.
puzzle-moved-on = Ten przycisk dotyczył wcześniejszej pozycji, więc zadanie nie zostało poddane i wciąż trwa.
puzzle-which = Masz otwarte więcej niż jedno zadanie. W którym zagrać `{ $mv }`?
puzzle-give-up = Poddać się i zobaczyć rozwiązanie? Do tego zadania nie da się wrócić.
puzzle-give-up-streak = Poddać się i zobaczyć rozwiązanie? To kończy serię, a do tego zadania nie da się wrócić.
puzzle-none-open = Nie masz otwartego zadania. Zacznij od samego `/puzzle`.
solvers-heading =
    ### 🧩 Rozwiązujący zadania dnia
    Dzisiejsze rozwiązania: { $count }
solvers-row = **{ $rank }.** { $name } · 🔥 { $streak } · razem { $solved }
button-daily-puzzle = Zadanie dnia
button-share-result = Udostępnij wynik
button-solve = Rozwiąż
button-solvers = Tabela
button-practice = Wygraj w { $moves }
button-this-practice = Trening, wygrana w { $moves }
button-keep-trying = Próbuję dalej
button-give-up = Poddaję się

## Help and rules

help =
    ### Witaj w Attangle!
    { $what }
    Pierwszy raz? Lekcje zajmą dziesięć minut, a potem komputer dopasuje się do twojej siły.
help-commands =
    { "**" }Graj**
    `/play` · `/challenge` · `/computer` · `/games`
    { "**" }W partii**
    `/move` · `/board` · `/plan` · `/takeback` · `/resign` · `/export`
    { "**" }Rywalizuj**
    `/leaderboard` · `/profile` · `/league standings` · `/tournament standings`
    { "**" }Ucz się**
    `/learn` · `/rules` · `/puzzle` · `/replay` · `/review` · `/import`
    { "**" }Ty**
    `/preferences` · `/vacation` · `/privacy show`
help-events =
    { "**" }Wydarzenia**
    `/league create` · `/tournament create` · `/tournament season-start`
help-organiser =
    { "**" }Administracja**
    `/admin setup` · `/admin crowd` · `/admin check`
help-organiser-start = Organizujesz? Zacznij od `/admin setup`, a potem `/league create`.
button-practise = Ćwicz
button-rules = Zasady
button-commands = Wszystkie polecenia
button-learn = Naucz się grać
help-problems = Coś nie działa? Powiedz organizatorom swojego serwera, a oni dotrą do opiekuna bota.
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
    Wypróbuj to w `/learn` lub z komputerem: `/computer`.
rules-credit = Autorem Attangle jest Dieter Stein (spielstein.com). `/rules variant:` pokazuje inne warianty.
alt-captures = Trzy bicia, przed i po. Trzy piony tworzą wieżę o wysokości { $middle }. Dwa piony i wieża o wysokości { $middle }, atakująca lub bita, tworzą pełną wieżę o wysokości { $height }.
alt-blocked = Białe b2 i c1 mogą bić c3, ale nie wtedy, gdy czarny pion stoi na c2, między c1 a c3.

## Lessons

lesson-heading = ### { $title } · { $number }/{ $count }
lesson-numbered = { $number }. { $title }
lesson-task = 🎯 **{ $task }**
lesson-missed = ❌ Nie `{ $mv }`. { $reason }
lesson-contents = Wszystkie lekcje
lessons-done = 🎓 **Czas na prawdziwą partię!** Komputer dopasuje się do twojej siły i podpowie, gdy zechcesz.
lesson-placing = Stawianie piona
lesson-placing-teaching = Grasz białymi. W większości ruchów stawiasz pion na dowolnym wolnym polu. Wybierz je z menu poniżej.
lesson-placing-praise = To już jest ruch! Pola blisko środka są mocne, bo przechodzą przez nie długie linie.
lesson-sight = Linie widzenia
lesson-sight-teaching = Pion widzi wzdłuż prostych linii planszy, aż do pierwszego piona na drodze. Żółte linie pokazują, co widzi twój.
lesson-sight-praise = Teraz widzą go dwa twoje piony. To groźba bicia.
lesson-capture = Bicie
lesson-capture-teaching = Gdy dwa twoje piony widzą pion rywala, oba mogą na niego wjechać. Z trzech powstaje jeden stos i należy do ciebie.
lesson-capture-praise = Stos o wysokości 3! Należy do koloru na wierzchu i atakuje tak samo jak pion.
lesson-blocking = Zasłonięte linie
lesson-blocking-teaching = Do bicia obie drogi muszą być wolne. Każdy pion pomiędzy je zatrzymuje, bez względu na kolor. Strzałki pokazują plan czarnych.
lesson-blocking-praise = Zasłonięte! Jeden atakujący sam nic nie zdziała.
lesson-towers = Wysokości i wieże
lesson-towers-teaching = Wysokości się sumują, a żaden stos nie może przekroczyć 5. Dwa piony i stos 3 tworzą **wieżę**, obojętnie czy trójka atakuje, czy jest bita.
lesson-towers-praise = Wieża! Nie rusza się i nie można jej zbić, więc jest twoja na zawsze.
lesson-threat = Odpowiedź na groźbę
lesson-threat-teaching = Stos 3 to łakomy kąsek: kto go zbije, ma wieżę. Gdy nie ma miejsca na zasłonę, sprawdź, czy da się uprzedzić bicie własnym.
lesson-threat-praise = Bezpiecznie! Czarne nie zbudują wieży.
lesson-recapture = Obrona przez odbicie
lesson-recapture-teaching = Sąsiadów nie da się zasłonić. Ale zbicie piona daje stos 3, a jeśli dwa twoje piony widzą to pole, odbijasz go i masz wieżę.
lesson-recapture-praise = Obronione! Jeśli czarne tam zbiją, ty zbudujesz wieżę.
lesson-double-threat = Podwójna groźba
lesson-double-threat-teaching = Jedną groźbę da się zasłonić. Poszukaj pola, z którego twój pion tworzy dwie, tak by czarne nie zatrzymały obu.
lesson-double-threat-praise = Cokolwiek zrobią czarne, w następnym ruchu budujesz wieżę.
lesson-winning = Wygrana
lesson-winning-teaching = Wygrywa ten, kto pierwszy zbuduje **trzy wieże**. Wygrywasz też, gdy rywal nie ma ruchu. Remisów nie ma.
lesson-winning-praise = Trzy wieże: wygrywasz! To już cały wariant klasyczny.
lesson-variants = Warianty Współczesny i Wielki
lesson-variants-teaching = W wariancie **Współczesnym** pionów jest ograniczona liczba, a każde bicie zwraca jeden do zapasu, więc stosy mają wysokość 2, a wieże 3. Na pustce w środku nic nie stoi, ale linie przez nią przechodzą. **Wielki** to to samo na większej planszy, do pięciu wież.
lesson-variants-praise = Wieża o wysokości 3 i pion z powrotem w zapasie. Pomysły są te same w każdym wariancie.
task-place = Postaw pion na jednym z zaznaczonych pól.
task-see-twice = Postaw drugi pion, który widzi { $point }.
task-capture = Otwórz menu „Bicie” i zbij { $point }.
task-protect = Nie pozwól czarnym zbić { $point }.
task-build-tower = Zbuduj wieżę.
task-stop-tower = Nie pozwól czarnym zbudować wieży.
task-guard = Przygotuj odbicie na { $point }.
task-force-tower = Zapewnij sobie wieżę w następnym ruchu.
task-win = Wygraj partię jednym ruchem.
miss-wrong-point = To nie jest pole, o które chodzi w zadaniu. Poszukaj zielonego pierścienia.
miss-no-capture = To postawienie piona, a tu potrzeba bicia.
miss-too-low = Ten stos ma tylko wysokość { $height }. Które bicie da wyższy?
miss-allows = Czarne nadal mogą zagrać `{ $reply }`.
miss-unguarded = Czarne grają `{ $reply }`, a ty nie możesz odbić tego stosu.
miss-no-threat = To nie tworzy potrzebnej groźby. Które stosy widziałby twój pion?
miss-parried = Grozisz `{ $threat }`, ale czarne bronią się przez `{ $reply }`.
miss-loses = Czarne wygrywają pierwsze przez `{ $reply }`.
miss-no-win = To nie buduje twojej trzeciej wieży.
button-try-again = Spróbuj ponownie
button-next-lesson = Następna lekcja
