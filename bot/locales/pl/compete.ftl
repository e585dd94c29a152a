## Commands

command-leaderboard = Zobacz ranking
command-profile = Zobacz czyjś ranking i wyniki
command-tournament = Turnieje systemem każdy z każdym
command-tournament-create = Otwórz zapisy do turnieju (organizatorzy)
command-tournament-create-name = Nazwa
command-tournament-create-double = Z każdym dwa razy, raz każdym kolorem
command-tournament-create-division-size = Najwięcej graczy w grupie. Domyślnie 8
command-tournament-create-vacation = Czy urlop zatrzymuje zegary. Domyślnie tak
command-tournament-start = Zamknij zapisy i rozpocznij wszystkie partie (organizatorzy)
command-tournament-standings = Zobacz tabelę, zapisz się lub wycofaj
command-tournament-cancel = Odwołaj turniej (organizatorzy)
command-admin-season-start = Rozpocznij sezon z nowym rankingiem
command-admin-season-start-name = Nazwa
command-admin-season-close = Zamknij sezon i ogłoś podium
command-admin-void = Wykreśl partię z rankingów i tabel
command-admin-void-game = Numer partii
command-admin-rule = Przyznaj wygraną jednemu z graczy
command-admin-rule-game = Numer partii
command-admin-rule-winner = Kto wygrywa
command-admin-lift = Cofnij decyzję w sprawie partii
command-admin-lift-game = Numer partii
command-admin-export = Pobierz ranking albo tabelę turnieju jako CSV

## Leaderboards

all-time = Ogólny
established = ustalony
provisional = wstępny
inactive = nieaktywny
ladder-heading = ### Ranking · { $variant } · { $span }
ladder-score = **{ $rating }** · { $wins }W { $losses }P
ladder-own = Twoje miejsce: { $standing }
ladder-not-on = Jeszcze cię tu nie ma. Rozegraj partię rankingową przez `/challenge`.
ladder-empty = Jeszcze nikogo tu nie ma. Zacznij od `/challenge`!
ladder-footnote = Strona { $page } z { $pages }. { $ranking }
ladder-ranking = Najpierw rankingi ustalone: { $games } partii rankingowych, dwóch przeciwników i partia w ostatnich { $days } dniach. Osoby bez wygranej są na końcu.
button-my-place = Moje miejsce
button-share = Udostępnij

## Profiles

profile-bot = Boty nie mają profilu. Aby zagrać ze mną, użyj `/computer`.
profile-unrated = Jeszcze bez partii rankingowych.
profile-rating = **{ $variant }** #{ $rank } · { $score } · szczyt { $peak } · ±{ $deviation }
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

## Seasons

season-opened = 🌱 Rusza sezon **{ $name }**! Wszyscy zaczynają równo, a liczą się partie rankingowe przyjęte od teraz. Śledź go w `/leaderboard`.
season-closed = ### 🏁 Koniec sezonu { $name }
season-score = **{ $score }** ({ $rating } ±{ $deviation }) · { $wins }W { $losses }P
season-ranking = O miejscu w sezonie decyduje ranking pomniejszony o dwa odchylenia (±). Odchylenie maleje, gdy grasz. Osoby bez wygranej są na końcu.
season-more-level = …i kolejne osoby z tym samym wynikiem. Zobacz `/leaderboard`.
season-no-games = Nie ma medali, bo nikt w jego tabeli nie ma wygranej.
season-games-running = Trwające partie tego sezonu: { $count }. Ich wyniki się liczą, a po ostatniej ogłoszę podium ponownie.
season-already-open = Sezon **{ $name }** wciąż trwa. Najpierw zamknij go przez `/admin season-close`.
season-none-open = Żaden sezon nie trwa. Rozpocznij go przez `/admin season-start`.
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
   *[other] { $moves } ruchach
} ruch ma { $name }.
ruling-game-changed = Od mojego pytania coś się w tej partii zmieniło. Oto jej obecny stan.
award-question = **Czy tę partię ma wygrać { $name }?**
void-question = **Unieważnić tę partię?**
lift-question-result = **Cofnąć tę decyzję?** Wróci wynik:
lift-question-running = **Cofnąć tę decyzję?** Partia potoczy się dalej, z zegarami i planami sprzed decyzji. Kto od tej pory odszedł, ten ją oddaje, a w odwołanym turnieju zostanie unieważniona.
lift-question-unknown = **Cofnąć tę decyzję?** Nie mam zapisu stanu partii sprzed niej, więc gra potoczy się od ostatniego ruchu, z nowymi zegarami. Jeśli partia była zakończona, użyj raczej `/admin rule`.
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
