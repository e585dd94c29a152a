# The Polish in these files is model-written. Verbs about members are in the present tense or
# impersonal, which needs no gender.

command-any-game = Numer partii. W jej wątku możesz go pominąć
command-any-variant = Które zasady
command-any-colour = Twój kolor. Zaczynają białe
command-any-clock = Ile czasu ma każdy gracz
command-any-season = Sezon. Pomiń, aby zobaczyć ranking ogólny
command-any-tournament = Nazwa turnieju
command-any-member = Kto
command-any-reason = Powód. Zostanie zapisany i ogłoszony
command-any-rated = Czy liczy się do rankingu. Domyślnie tak

command-challenge = Wyzwij kogoś, albo każdego chętnego, na partię Attangle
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
command-computer = Zagraj od razu z komputerem
command-computer-level = Siła gry. Pomiń, aby zagrać na pierwszym niepokonanym poziomie
command-leaderboard = Zobacz ranking
command-profile = Zobacz czyjś ranking i wyniki
command-replay = Przejrzyj partię, sprawdź inne ruchy lub opublikuj ją jako GIF
command-review = Sprawdź, co rozstrzygnęło zakończoną partię
command-import = Wczytaj zapis partii, aby ją przejrzeć i przeanalizować
command-import-record = Wklejone ruchy
command-import-file = Zapis tekstowy albo JSON z Abstract Play
command-import-variant = Zasady, jeśli zapis ich nie podaje
command-puzzle = Rozwiąż zadanie dnia albo poćwicz
command-puzzle-move = Twoja odpowiedź w otwartym zadaniu
command-puzzle-practice = Zadanie treningowe o tej trudności
command-vacation = Zatrzymaj swoje zegary na czas nieobecności
command-vacation-days = Na ile dni od teraz. 0 kończy urlop
command-rules = Naucz się Attangle w minutę
command-help = Zobacz, co potrafi ten bot

command-preferences = Ustaw, jak wykonujesz ruchy i dostajesz powiadomienia
command-preferences-previews = Pokazuj podgląd wpisanych ruchów przed zagraniem
command-preferences-reminders = Wysyłaj przypomnienie i ostatnie ostrzeżenie przed końcem czasu
command-preferences-dms = Wysyłaj powiadomienia w wiadomościach prywatnych
command-preferences-quiet = Godziny bez powiadomień, np. 22-8, albo: brak
command-preferences-timezone = Twoja strefa czasowa lub duże miasto (np. Warsaw), do godzin ciszy
command-preferences-block = Odrzucaj wyzwania od tej osoby
command-preferences-unblock = Znów przyjmuj wyzwania od tej osoby

command-privacy = Twoje dane
command-privacy-show = Zobacz, co o tobie przechowuję
command-privacy-export = Pobierz wszystkie swoje dane jako plik
command-privacy-erase = Usuń swoje dane. Poproszę o potwierdzenie

command-tournament = Turnieje każdy z każdym
command-tournament-create = Otwórz zapisy do turnieju (organizatorzy)
command-tournament-create-name = Nazwa
command-tournament-create-double = Z każdym dwa razy, raz każdym kolorem
command-tournament-create-division-size = Najwięcej graczy w grupie. Domyślnie 8
command-tournament-create-vacation = Czy urlop zatrzymuje zegary. Domyślnie tak
command-tournament-start = Zamknij zapisy i rozpocznij wszystkie partie (organizatorzy)
command-tournament-standings = Zobacz tabelę, zapisz się lub wycofaj
command-tournament-cancel = Odwołaj turniej (organizatorzy)

command-admin = Zarządzaj Attangle na tym serwerze
command-admin-language = Ustaw język wiadomości publicznych
command-admin-language-language = Język
command-admin-defaults = Ustaw domyślny wariant i zegar albo zobacz wszystkie ustawienia
command-admin-channel = Trzymaj wyzwania i partie na jednym kanale
command-admin-channel-channel = Kanał. Pomiń, aby dopuścić każdy
command-admin-threads = Wybierz, czy każda partia ma swój wątek
command-admin-threads-enabled = Tak albo nie
command-admin-puzzles = Publikuj zadanie dnia na kanale
command-admin-puzzles-channel = Kanał. Pomiń, aby przestać publikować
command-admin-season-start = Rozpocznij sezon z rankingiem od zera
command-admin-season-start-name = Nazwa
command-admin-season-close = Zamknij sezon i ogłoś podium
command-admin-void = Wykreśl partię z rankingów i tabel
command-admin-void-game = Numer partii
command-admin-rule = Przyznaj wygraną jednemu z graczy
command-admin-rule-game = Numer partii
command-admin-rule-winner = Kto wygrywa
command-admin-bar = Zabroń komuś rozpoczynania partii
command-admin-unbar = Pozwól komuś znów grać
command-admin-export = Pobierz ranking albo tabelę turnieju jako CSV
