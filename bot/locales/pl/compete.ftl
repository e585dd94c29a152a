## Commands

command-leaderboard = Zobacz ranking
command-profile = Zobacz czyjś ranking i wyniki
command-tournament = Turnieje, areny i sezony
command-tournament-create = Otwórz zapisy do turnieju (organizatorzy)
command-tournament-create-name = Nazwa
command-tournament-create-format = Domyślnie każdy z każdym przez wiele dni. Arena to partie na żywo
command-tournament-create-minutes = Ile minut trwa arena. Domyślnie 60
command-tournament-create-repeat = Powtarzaj arenę o tej samej porze
command-tournament-create-double = Z każdym dwa razy, raz każdym kolorem
command-tournament-create-division-size = Najwięcej graczy w grupie. Domyślnie 8
command-tournament-create-vacation = Czy urlop zatrzymuje zegary. Domyślnie tak
command-tournament-start = Zamknij zapisy i rozpocznij wszystkie partie (organizatorzy)
command-tournament-standings = Zobacz tabelę, zapisz się lub wycofaj
command-tournament-cancel = Odwołaj turniej (organizatorzy)
command-admin-void = Wykreśl partię z rankingów i tabel
command-admin-void-game = Numer partii
command-admin-rule = Przyznaj wygraną jednemu z graczy
command-admin-rule-game = Numer partii
command-admin-rule-winner = Kto wygrywa
command-admin-lift = Cofnij decyzję w sprawie partii
command-admin-lift-game = Numer partii
command-admin-export = Pobierz ranking albo tabelę turnieju jako CSV
command-tournament-create-starts = Kiedy rusza sam, np. „piątek 19:00” albo „za 3 dni”
command-tournament-create-minimum = Najmniejsza liczba osób. Jeśli w dniu startu będzie ich mniej, turniej zostanie odwołany
command-tournament-start-at = Rozpocznij później, np. „piątek 19:00” albo „za 3 dni”
command-tournament-remove = Skreśl kogoś z listy zapisów (organizatorzy)
command-tournament-season-start = Rozpocznij sezon z nowym rankingiem (organizatorzy)
command-tournament-season-start-name = Nazwa
command-tournament-season-close = Zamknij sezon teraz albo w wybranym dniu (organizatorzy)
command-any-ends = Kiedy sezon się kończy, np. „31 marca” albo „za 3 miesiące”
command-any-repeat = Po zakończeniu zaczynaj kolejny sezon
command-admin-organisers = Pozwól roli prowadzić ligi, turnieje i sezony
command-admin-organisers-role = Rola. Pomiń, aby nie pozwalać żadnej
command-admin-champion = Nadawaj mistrzom rolę, która przechodzi na kolejnych zwycięzców
command-admin-champion-of = Za który tytuł
command-admin-champion-role = Rola bez uprawnień. Pomiń, aby przestać ją nadawać
command-admin-leaderboard = Umieść ranking, który sam się aktualizuje
command-admin-leaderboard-channel = Gdzie. Pomiń, aby umieścić go tutaj
command-admin-leaderboard-season = Pokazuj najnowszy sezon zamiast rankingu ogólnego
command-admin-digest = Publikuj na kanale podsumowanie tygodnia
command-admin-digest-channel = Kanał. Pomiń, aby przestać publikować
command-any-league = Nazwa ligi, jeśli jest ich kilka
command-any-division-size = Najwięcej graczy w grupie. Początkowo 8
command-any-promote = Ile osób awansuje z każdej grupy i ile spada. Początkowo 2
command-any-rest-days = Dni przerwy między edycjami. Początkowo 3
command-any-days = Najdłuższy czas edycji w dniach. Przy zwykłym zegarze 28
command-league = Liga, która prowadzi się sama, z awansami i spadkami
command-league-create = Otwórz zapisy do ligi (organizatorzy)
command-league-create-name = Nazwa
command-league-standings = Zobacz swoją grupę i minione edycje, dołącz, pauzuj albo odejdź
command-league-hall-of-fame = Zobacz, kto zdobył tu tytuły i medale
command-league-start = Rozpocznij ligę albo wznów wstrzymaną (organizatorzy)
command-league-pause = Na razie nie zaczynaj kolejnych edycji (organizatorzy)
command-league-end = Zakończ ligę na stałe (organizatorzy)
command-league-terms = Zobacz lub zmień zasady następnej edycji (organizatorzy)
command-league-place = Wybierz komuś grupę w następnej edycji (organizatorzy)
command-league-place-division = 1 to najwyższa. Pomiń, aby decydowały wyniki
command-league-remove = Usuń kogoś z ligi (organizatorzy)
command-league-table = Umieść tabelę ligi, która sama się aktualizuje (organizatorzy)
command-league-table-channel = Gdzie. Pomiń, aby umieścić ją tutaj

## Leaderboards

all-time = Ogólny
established = ustalony
provisional = wstępny
inactive = nieaktywny
ladder-heading = ### Ranking · { $variant } · { $span }
ladder-score = **{ $rating }** · { $wins }W { $losses }P
ladder-own = Twoje miejsce: { $standing }
ladder-not-on = Jeszcze cię tu nie ma. Rozegraj partię rankingową przez `/play`.
ladder-empty = Jeszcze nikogo tu nie ma. Zacznij od `/play`!
ladder-footnote = Strona { $page } z { $pages }. { $ranking }
ladder-ranking = Najpierw rankingi ustalone: { $games } partii rankingowych, dwóch przeciwników i partia w ostatnich { $days } dniach. Osoby bez wygranej są na końcu.
button-my-place = Moje miejsce
button-share = Udostępnij

## Profiles

profile-bot = Boty nie mają profilu. Aby zagrać ze mną, użyj `/computer`.
profile-unrated = Jeszcze bez partii rankingowych.
profile-rating = **{ $variant }** #{ $rank } · { $score } · szczyt { $peak } · ±{ $deviation }
profile-rating-unlisted = **{ $variant }** { $score } · szczyt { $peak } · ±{ $deviation }
profile-honours = **Trofea** { $counts }
profile-colour = { $colour }: { $wins }W { $losses }P
profile-winning = Seria wygranych: { $count }
profile-losing = Seria porażek: { $count }
profile-head-to-head = Wasz bilans: ty { $yours }, { $name } { $theirs }
profile-computer = Najlepsza wygrana z komputerem: { $level }
profile-recent = **Ostatnie partie**
profile-won = { $link } wygrana, kontra { $name }
profile-lost = { $link } porażka, kontra { $name }
profile-undecided = { $link } bez wyniku, kontra { $name }
alt-rating-chart = Wykres rankingu ({ $variant }) po każdej partii. Partie: { $games }. Obecnie wynosi { $rating }.
button-chart = Wykres: { $variant }
button-our-games = Nasze partie

## Seasons

season-opened = 🌱 Rusza sezon **{ $name }**! Wszyscy zaczynają równo, a liczą się partie rankingowe przyjęte od teraz. Śledź go w `/leaderboard`.
season-ends = Koniec: { $at }.
season-ends-and-repeats = Koniec: { $at }. Wtedy ruszy następny.
season-named = Trwa sezon **{ $name }**.
season-is-closed = Sezon **{ $name }** już się skończył. Zobacz `/leaderboard`.
season-end-later = Dopóki nie wybierzesz, nie ma nowej daty końca. Możesz też użyć `/tournament season-close` z opcją `ends`.
period-weekly = Co tydzień
period-monthly = Co miesiąc
period-quarterly = Co kwartał
period-yearly = Co rok
season-closed = ### 🏁 Koniec sezonu { $name }
season-score = **{ $score }** ({ $rating } ±{ $deviation }) · { $wins }W { $losses }P
season-ranking = O miejscu w sezonie decyduje ranking pomniejszony o dwa odchylenia (±). Odchylenie maleje, gdy grasz. Osoby bez wygranej są na końcu.
season-more-level = …i kolejne osoby z tym samym wynikiem. Zobacz `/leaderboard`.
season-no-games = Nie ma medali, bo nikt w jego tabeli nie ma wygranej.
season-games-running = Trwające partie tego sezonu: { $count }. Ich wyniki się liczą, a po ostatniej ogłoszę podium ponownie.
season-already-open = Sezon **{ $name }** wciąż trwa. Najpierw zamknij go przez `/tournament season-close`.
season-none-open = Żaden sezon nie trwa. Rozpocznij go przez `/tournament season-start`.
season-unknown = Nie ma sezonu „{ $name }”. Wybierz z listy.
name-empty = Ta nazwa jest pusta. Wybierz inną.
name-taken = Nazwa **{ $name }** była już użyta. Wybierz inną.

## Tournaments

tournament-single = Każdy z każdym, w grupach do { $size } osób
tournament-double = Każdy z każdym dwa razy, w grupach do { $size } osób
tournament-vacations = Z urlopami
tournament-no-vacations = Bez urlopów
tournament-entrants = Zapisane osoby ({ $count }): { $names }
tournament-created = Zapisy do turnieju **{ $name }** trwają na kanale { $channel }. Gdy wszyscy dołączą, naciśnij tam Start.
tournament-created-with-date = Zapisy do turnieju **{ $name }** trwają na kanale { $channel }. Turniej ruszy sam: { $at }.
tournament-open = Zapisy do turnieju **{ $name }** trwają na kanale { $channel }.
tournament-date-later = Dopóki nie wybierzesz, nie ma nowej daty. Możesz też użyć `/tournament start` z opcją `at`.
tournament-starts = Start: { $at }
tournament-minimum = Potrzeba co najmniej { $count } osób
tournament-below-minimum = Ten turniej wymaga co najmniej { $minimum } osób, a zapisanych jest: { $count }. Poczekaj, aż ktoś naciśnie Dołącz.
tournament-fell-short = Turniej **{ $name }** został odwołany, bo w dniu startu miał mniej niż { $minimum } uczestników.
tournament-not-an-entrant = { $user } nie jest na liście turnieju **{ $name }**.
tournament-entrant-removed = { $user } nie jest już na liście turnieju **{ $name }**. Aby zablokować ponowny zapis, użyj `/admin bar`.
name-the-tournament = Trwa kilka zapisów. Wskaż turniej w opcji `tournament`.
nobody-yet = jeszcze nikt
name-list-footnote = Razem: { $count }. Strona { $page } z { $pages }.
button-everyone = Wszyscy
tournament-under-way = Partie ruszyły!
tournament-finished = Turniej jest zakończony.
tournament-started = { $players }: wasze partie ruszają! Zegar każdej z nich włączy się, gdy pojawi się tu jej pierwsza plansza. Powodzenia!
tournament-withdrawal = **{ $name }** wycofuje się z turnieju.
tournament-cancelled = Turniej **{ $name }** został odwołany. Wyniki zakończonych partii pozostają w mocy, a niedokończone partie są unieważnione.
tournament-lapsed = Turniej **{ $name }** został odwołany, bo nikt go nie rozpoczął w ciągu { $days } dni.
tournament-winners = ### 🏆 Koniec turnieju { $name }
tournament-winners-corrected = ### ⚖️ { $name }: zwycięzcy po decyzji organizatora
tournament-no-winner = Bez medali.
tournament-reopened = ⚖️ Turniej **{ $name }** jednak trwa: cofnięto decyzję i jedna z partii toczy się dalej. Gdy się skończy, ogłoszę zwycięzców ponownie.
ping-tournament-over = { $user }, turniej **{ $name }** jest zakończony. Zobacz `/tournament standings`.
tournament-none = Nie ma takiego turnieju. Organizator może go otworzyć przez `/tournament create`.
tournament-unknown = Nie ma turnieju „{ $name }”. Wybierz z listy.
tournament-has-started = Ten turniej już trwa. Zobacz `/tournament standings`.
tournament-is-over = Ten turniej jest zakończony. Zobacz `/tournament standings`.
tournament-already-joined = Jesteś na liście! Zobacz `/tournament standings`.
tournament-not-joined = Nie ma cię na liście uczestników, więc nie musisz nic więcej robić.
tournament-no-games-left = Nie masz już partii w tym turnieju, więc twoje wyniki pozostają w mocy.
tournament-full = Brak miejsc: limit uczestników to { $limit }.
tournament-too-few = Turniej wymaga co najmniej dwóch osób. Poczekaj, aż ktoś naciśnie Dołącz.
too-many-tournaments = Limit otwartych turniejów na serwerze to { $limit }. Najpierw któryś zakończ lub odwołaj.
which-tournament = Który turniej?
withdraw-question = Wycofać się z turnieju **{ $name }**? Zajmiesz ostatnie miejsce, bez medalu. Partie z ruchami obu stron zostaną poddane, a pozostałe oddasz walkowerem.
withdrawn = Wycofano cię z turnieju **{ $name }**.
call-off-question = Odwołać turniej **{ $name }**? Wyniki zakończonych partii pozostaną w mocy, a niedokończone partie zostaną unieważnione.
division = Grupa { $number }
other-divisions = Inne grupy
standings-final = **Tabela końcowa**
standings-row = **{ $place }.** { $name } · **{ $points }** · SB { $tie_break }
standings-row-number = wiersz { $number }
standings-withdrawn = wycofanie
standings-no-show = bez ruchu
standings-footnote = Wygrana to punkt. SB (Sonneborn-Berger) to suma punktów pokonanych przeciwników. + i − to walkowery.
standings-running = **Trwające partie: { $count }.** Najbardziej w tyle:
standings-hold-up = - #{ $game }, po { $moves ->
    [one] 1 ruchu
    [few] { $moves } ruchach
   *[other] { $moves } ruchach
}: ruch ma { $name }, czas mija { $deadline } · { $link }
standings-not-posted = - #{ $game }: ruch ma { $name }, a zegar ruszy, gdy pojawi się pierwsza plansza
alt-crosstable = Tabela krzyżowa. Jej wiersze i kolumny są ponumerowane w kolejności, w jakiej wiadomość wymienia graczy.
button-join = Dołącz
button-leave = Wypisz się
button-start = Start
button-standings = Tabela
button-withdraw = Wycofaj się
button-call-off = Odwołaj

## Organisers

admin-season-started = Sezon **{ $name }** ruszył.
admin-season-closed = Sezon **{ $name }** jest zamknięty. Ogłaszam podium.
admin-ruled = Twoja decyzja w sprawie partii #{ $game } jest zapisana i właśnie ją ogłaszam. Jeśli to pomyłka, użyj `/admin lift`.
admin-lifted = Decyzja w sprawie partii #{ $game } została cofnięta.
ruling-needs-reason = Podaj powód. Zostanie zapisany i ogłoszony.
ruling-running = Partia trwa. Po { $moves ->
    [one] 1 ruchu
    [few] { $moves } ruchach
   *[other] { $moves } ruchach
} ruch ma { $name }.
ruling-game-changed = Od mojego pytania coś się w tej partii zmieniło. Oto jej obecny stan.
award-question = **Czy tę partię ma wygrać { $name }?**
void-question = **Unieważnić tę partię?**
lift-question-result = **Cofnąć tę decyzję?** Wróci wynik:
lift-question-running = **Cofnąć tę decyzję?** Partia potoczy się dalej, z zegarami i planami sprzed decyzji. Kto od tej pory odszedł, ten ją oddaje, a w odwołanym turnieju zostanie unieważniona.
lift-no-ruling = W partii #{ $game } nie ma decyzji do cofnięcia.
ruling-applied = ⚖️ Rankingi uwzględniają już decyzję w sprawie partii #{ $game }.
ruling-lifted = ⚖️ Organizator cofa decyzję w sprawie partii #{ $game }.
ruling-lifted-running = ⚖️ Organizator cofa decyzję w sprawie partii #{ $game }. Gra toczy się dalej.
ruling-ratings = Obecne rankingi: { $changes }
ruling-ratings-stay = Oba rankingi pozostają bez zmian.
button-award = Przyznaj wygraną
button-void = Unieważnij
button-lift = Cofnij decyzję
csv-ready = Oto tabela. Wiersze: { $count }.
csv-ladder = Miejsce, Nazwa, Ranking, Odchylenie, Wygrane, Porażki, Status, Ostatnia partia
csv-season = Miejsce, Nazwa, Ranking, Odchylenie, Wygrane, Porażki, Status, Ostatnia partia, Wynik
csv-tournament = Grupa, Miejsce, Nazwa, Punkty, Sonneborn-Berger, Uwagi

## Dates

date-unreadable = Nie rozumiem daty „{ $text }”. Spróbuj `za 3 dni`, `piątek 19:00` albo `23 kwietnia 18:00 Warszawa`.
date-past = „{ $text }” to przeszłość. Wybierz późniejszy termin.
date-too-far = „{ $text }” to ponad dwa lata od dziś. Wybierz wcześniejszy termin.
date-is-this = **Czy chodzi o tę datę?**
date-which = **O który termin chodzi?**
date-which-zone = **Czy chodzi o czas UTC?** Nie znam twojej strefy czasowej. Jeśli nie, dopisz do daty miasto albo ustaw `timezone` w `/preferences`.

## Leagues

league-created = Zapisy do ligi **{ $name }** trwają na kanale { $channel }. Naciśnij tam raz Start, a dalej poprowadzi się sama.
league-invitation = Dołącz, kiedy chcesz, i graj, dopóki nie odejdziesz.
league-one-division = Każdy gra z każdym. Powyżej { $size } osób powstaną grupy.
league-divisions = Każdy gra z każdym w grupach do { $size } osób. Miejsca z awansem i ze spadkiem: po { $promote }.
league-length = Edycja trwa do { $days } dni, { $rest ->
    [0] a następna rusza od razu
    [one] a po niej jest dzień przerwy
    [few] a po niej przerwa: { $rest } dni
   *[other] a po niej przerwa: { $rest } dni
}.
league-players = Gracze ({ $count }): { $names }
league-last-day-rule = Partię niedokończoną do końca edycji wygrywa ten, kto ma więcej czasu, bez wpływu na ranking. Urlop we własnej kolejce liczy się jak brak czasu.
league-ends-at = Ta edycja kończy się { $at }; czas, gdy nie działam, jest doliczany.
league-signing-up = Pierwsza edycja ruszy, gdy organizator naciśnie Start.
league-playing = Trwa edycja { $number }. Kończy się { $at }.
league-resting = Edycja { $number } rusza { $at }.
league-short = Następna edycja czeka na co najmniej { $count } graczy.
league-paused = Liga jest wstrzymana, więc nowa edycja nie ruszy.
league-how-to-resume = Aby ją wznowić, użyj `/league start`.
league-ending = To ostatnia edycja.
league-ended = Liga jest zakończona.
league-next-terms = **Zasady edycji { $number }**
league-waits = 🏟️ Liga **{ $name }** potrzebuje co najmniej { $count } graczy do następnej edycji. Ruszy godzinę po tym, jak się zbiorą.
league-leavers-dropped = Poza ligą **{ $name }** po opuszczeniu serwera: { $names }. Kto wróci, może nacisnąć Dołącz.
league-goes-on = Nowe osoby mogą dołączyć w każdej chwili i zaczynają od następnej edycji.
league-you-are-in = Grasz w lidze **{ $name }**, dopóki nie odejdziesz. Dam ci znać o starcie każdej edycji.
league-you-are-new = Jesteś w lidze **{ $name }**! Zaczniesz od najniższej grupy w edycji { $number }. Dam ci wtedy znać.
league-you-sit-out = Pauzujesz w edycji { $number } ligi **{ $name }** i zachowujesz miejsce na kolejną. Jeśli jednak chcesz grać, naciśnij Dołącz.
league-you-are-out = Nie grasz w lidze **{ $name }**. Twoje rozpoczęte partie toczą się dalej.
league-you-play-next = Zagrasz w edycji { $number }.
league-leave-question = Odejść z ligi **{ $name }**? Rozpoczęte partie toczą się dalej. Po późniejszym powrocie zaczniesz od najniższej grupy. Aby zachować miejsce, możesz pauzować przez jedną edycję.
league-end-question = Zakończyć ligę **{ $name }** na stałe? Rozpoczęta edycja zostanie dograna, a tabele i trofea zostają. Aby zrobić przerwę, użyj `/league pause`.
league-placed = { $user } zagra swoją następną edycję w grupie { $number }.
league-unplaced = O następnej grupie gracza { $user } zdecydują wyniki.
league-removed = { $user } nie gra już w lidze **{ $name }**, choć rozpoczęte partie toczą się dalej. Aby zablokować ponowny zapis, użyj `/admin bar`.
league-none = Nie ma tu jeszcze ligi. Organizator może ją otworzyć przez `/league create`.
league-unknown = Nie ma ligi „{ $name }”. Wybierz z listy.
league-has-ended = Liga **{ $name }** jest zakończona. Jej tabele są w `/league standings`.
league-not-started = Ta liga jeszcze nie ruszyła, więc nie ma czego wstrzymywać.
league-full = Brak miejsc: limit graczy w lidze to { $limit }. Spróbuj po tej edycji.
league-not-joined = Nie grasz w lidze **{ $name }**. Aby zagrać, naciśnij Dołącz.
league-not-a-player = { $user } nie gra w lidze **{ $name }**. Dołączyć można przez `/league standings`.
league-no-such-division = W następnej edycji nie ma takiej grupy. Na dziś ostatnia to grupa { $count }.
league-edition-has-begun = Edycja { $number } już ruszyła. Aby oddać swoje partie, naciśnij Wycofaj się w `/league standings`.
league-sat-out-last = Nie można pauzować przez dwie edycje z rzędu. Zagraj w następnej albo odejdź i dołącz później.
league-promotes-too-many = W grupie liczącej { $size } miejsc z awansem i ze spadkiem nie może być po { $promote }. Ustaw `promote` najwyżej na { $most }.
too-many-leagues = Limit lig na serwerze to { $limit }. Najpierw zakończ którąś przez `/league end`.
which-league = Która liga?
name-the-league = Jest kilka lig. Wskaż jedną w opcji `league`.
league-edition = Edycja { $number }
other-editions = Inne edycje
league-arrows = Na teraz: 🔼 awans, z co najmniej punktem, 🔽 spadek.
league-ties = Przy remisie decyduje SB (punkty pokonanych), potem bezpośrednie partie, potem wyższe rozstawienie.
league-mark-stays = zostaje w grupie { $number }
league-mark-sits-out = pauzuje, potem grupa { $number }
league-mark-out = poza ligą
league-how-to-return = Kto nie wykona w edycji żadnego ruchu, wypada z ligi. Aby wrócić, naciśnij Dołącz: zaczniesz od najniższej grupy.
league-evened-out = Jeśli przed następną edycją ktoś dołączy lub odejdzie, grupy zostaną wyrównane na nowo.
league-own-result = { $user }, koniec edycji **{ $name }**. Twoje miejsce w grupie { $number }: **{ $place }**.
league-own-next = Następną edycję grasz w grupie { $number }.
league-own-kept = W następnej edycji pauzujesz, a potem grasz w grupie { $number }.
league-own-out = Jesteś poza ligą, jak każdy, kto nie wykona żadnego ruchu. Aby wrócić, naciśnij Dołącz w `/league standings`.
league-more-divisions = Kolejne grupy pod przyciskiem Tabela: { $count }.
button-sit-out = Pauzuj w #{ $number }
button-end-league = Zakończ

## Honours

hall-heading = ### 🏛️ Galeria sław
hall-empty = Nikt nie ma jeszcze medalu. Zdobywa się je w ligach, turniejach, sezonach i na arenach.
hall-latest = **Ostatni mistrzowie**
hall-footnote = 🏆 to pierwsze miejsce w sezonie, na arenie lub w najwyższej grupie, a 🥇 w niższej.
button-hall-of-fame = Galeria sław
event-league = Liga
event-tournament = Ostatni turniej
event-season = Ostatni sezon
champion-role-set = Rola { $role } trafi do mistrza i będzie przechodzić na kolejnych.
champion-role-none = Ten tytuł nie ma już roli. Odbieram ją tym, którzy dostali ją ode mnie.
champion-role-not-yours = Nie możesz nadawać roli { $role }, więc nie możesz jej wybrać. Trzeba mieć **Zarządzanie rolami** i wyższą rolę.
champion-role-unchecked = Discord nie pokazał mi ról tego serwera, więc nic się nie zmieniło. Spróbuj za minutę.
champion-role-gone = Rola mistrza została usunięta. Wybierz inną przez `/admin champion`.
champion-role-automatic = Tę rolę nadaje sam Discord, więc nie można jej przekazywać. Utwórz nową.
champion-role-has-permissions = Rola { $role } daje uprawnienia, a nagroda nie powinna. Wyczyść je w ustawieniach roli albo wybierz inną.
champion-role-needs-permission = Aby przekazywać rolę { $role }, moja rola potrzebuje uprawnienia **Zarządzanie rolami**. Nadaj mi je i użyj `/admin check`.
champion-role-above-me = Aby przekazywać rolę { $role }, moja rola musi być wyżej od niej. Przesuń ją w ustawieniach serwera i użyj `/admin check`.

## Live tables and the digest

live-table = Ta tabela sama się aktualizuje.
live-table-placed = Tabela zaraz pojawi się na kanale { $channel } i zastąpi poprzednią. Przypnę ją, jeśli mam tam **Przypinanie wiadomości**. Aby ją wyłączyć, usuń wiadomość.
live-table-cannot-post = Nie mogę tu pisać samodzielnie, więc tabela nie byłaby aktualna. Wybierz inny kanał w opcji `channel` albo użyj `/admin check`.
live-table-needs-channel = Tabelę mogę aktualizować tylko na kanale tekstowym. Wybierz go w opcji `channel`.
check-pin = Przypięcie tabeli na kanale { $channel }
check-update-table = Odświeżenie tabeli na kanale { $channel }
check-table-deleted = Została usunięta. Nową wstawisz przez `/admin leaderboard` lub `/league table`.
check-needs-pin = Opcjonalnie: aby przypiąć tabelę, nadaj mojej roli **Przypinanie wiadomości** w uprawnieniach tego kanału.
check-champion-role = Przekazywanie roli mistrza
digest-heading = ### 📰 Tydzień w Attangle
digest-games = **Zakończone partie: { $count }**
digest-result = - #{ $game } wygrywa { $winner }, kontra { $loser }
digest-climbers = **Największe skoki**
digest-climb = - { $name } **+{ $gain }** · { $variant }
digest-waiting = **Czekają na partię:** { $names }. Zagraj przez `/play`.
digest-nobody-waiting = Masz ochotę na partię? Użyj `/play`.
event-organisers-only = Do tego trzeba mieć rolę { $role } albo uprawnienie Zarządzanie serwerem.
organiser-role-everyone = Wtedy każdy mógłby prowadzić rozgrywki. Wybierz rolę, którą nadajesz pomocnikom.
admin-event-settings =
    Rola organizatorów: { $role }
    Kanał podsumowań tygodnia: { $digest }

## Areny

format-round-robin = Każdy z każdym
format-arena = Arena
option-not-for-arenas = Opcja `{ $option }` nie dotyczy areny. Pomiń ją.
option-only-for-arenas = Opcja `{ $option }` dotyczy aren. Dodaj `format:Arena` albo ją pomiń. Powtarzane turnieje każdy z każdym to `/league create`.
clock-does-not-suit-format = Arena wymaga zegara do gry na żywo, a turniej każdy z każdym zegara liczonego w dniach. Zmień `clock` albo `format`.
arena-weekly-name = Cotygodniowa arena
arena-kind = Arena, { $length }
arena-invitation = Zagraj na żywo tyle partii, ile zdołasz. Dołączasz i kończysz, kiedy chcesz.
arena-scoring = Wygrana to 2 punkty, a po dwóch wygranych z rzędu 4 🔥
arena-awaits-start = Ruszy, gdy organizator naciśnie Start.
arena-ends = **Koniec { $at }**
arena-players = Wszystkich graczy: { $count }
arena-needs-players = Partie ruszą, gdy będą dwie osoby. Naciśnij Dołącz!
arena-games = **Trwające partie: { $count }**
arena-game = - #{ $game } { $white } – { $black }
arena-watch = Obejrzyj partię
arena-mark-waiting = czeka
arena-mark-paused = przerwa
arena-mark-left = poza areną
arena-you-are-out = Nie bierzesz udziału w tej arenie. Aby zagrać, naciśnij Dołącz.
arena-you-are-reminded = Dam znać, gdy przyjdzie pora. Partię dostaniesz dopiero po naciśnięciu Dołącz.
arena-you-are-in = Jesteś na liście! Dam znać, gdy przyjdzie pora, i przy każdej partii.
arena-you-are-paused = Masz przerwę i zachowujesz punkty. Aby dostać kolejną partię, naciśnij Dołącz.
arena-you-wait = Grasz! Dam znać, gdy tylko znajdę przeciwnika. Tymczasem możesz zagrać z komputerem, bez punktów.
arena-your-game = Twoja partia #{ $game } trwa.
arena-you-go-on = Po niej dostaniesz następną.
arena-reminder = ⚔️ Start areny **{ $name }**: { $at }. Jeśli nie możesz przyjść, wypisz się.
arena-has-begun = ⚔️ Arena **{ $name }** ruszyła. Aby zagrać, naciśnij Dołącz.
arena-odd-one = { $user }, na arenie **{ $name }** zabrakło dla ciebie wolnego przeciwnika. Dam znać, gdy ktoś się zwolni. Tymczasem możesz zagrać z komputerem, bez punktów.
arena-no-show = { $user }, ominęła cię partia na arenie **{ $name }**, więc masz przerwę. Aby grać dalej, naciśnij Dołącz.
arena-late-games = Partie niedokończone w czasie areny nie dają punktów, ale można je normalnie dograć.
arena-own-result = { $user }, twoje miejsce: **{ $place }**. Punkty: **{ $points }**.
arena-was-quiet = Tym razem nie rozegrano żadnej partii.
arena-none-will-follow = Kolejnych aren z tej serii nie będzie.
button-remind-me = Przypomnij mi
button-pause = Przerwa
button-pause-after = Potem przerwa
