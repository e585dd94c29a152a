## Replays

replay-start = Pozycja początkowa.
replay-progress = { $variant } · krok { $ply } z { $plies }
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

imported = 📥 Wczytano jako #{ $game }, tylko dla ciebie. Wrócisz do niej przez `/replay` lub `/review`.
import-only-fit = Zapis nie podaje wariantu, ale ruchy pasują tylko do jednego: { $variant }.
import-assumed = Zapis nie podaje wariantu, więc przyjmuję: { $variant }. Pasuje też { $others }. Aby wybrać, użyj opcji `variant`.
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
puzzle-moved-on = To zadanie jest już dalej. Zobacz je ponownie przez `/puzzle`.
puzzle-none-open = Nie masz otwartego zadania. Zacznij od samego `/puzzle`.
solvers-heading =
    ### 🧩 Rozwiązujący zadania dnia
    Dzisiejsze rozwiązania: { $count }
solvers-row = **{ $rank }.** { $name } · 🔥 { $streak } · razem { $solved }
button-daily-puzzle = Zadanie dnia
button-solve = Rozwiąż
button-solvers = Tabela
button-practice = Wygraj w { $moves }
button-give-up = Poddaję się
