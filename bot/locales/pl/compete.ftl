## Commands

command-leaderboard = Zobacz ranking
command-profile = Zobacz czyjś ranking i wyniki
command-tournament = Turnieje każdy z każdym
command-tournament-create = Otwórz zapisy do turnieju (organizatorzy)
command-tournament-create-name = Nazwa
command-tournament-create-double = Z każdym dwa razy, raz każdym kolorem
command-tournament-create-division-size = Najwięcej graczy w grupie. Domyślnie 8
command-tournament-create-vacation = Czy urlop zatrzymuje zegary. Domyślnie tak
command-tournament-start = Zamknij zapisy i rozpocznij wszystkie partie (organizatorzy)
command-tournament-standings = Zobacz tabelę, zapisz się lub wycofaj
command-tournament-cancel = Odwołaj turniej (organizatorzy)
command-admin-season-start = Rozpocznij sezon z rankingiem od zera
command-admin-season-start-name = Nazwa
command-admin-season-close = Zamknij sezon i ogłoś podium
command-admin-void = Wykreśl partię z rankingów i tabel
command-admin-void-game = Numer partii
command-admin-rule = Przyznaj wygraną jednemu z graczy
command-admin-rule-game = Numer partii
command-admin-rule-winner = Kto wygrywa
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
ladder-footnote = Strona { $page } z { $pages }. Najpierw rankingi ustalone: { $games } partii rankingowych, dwóch przeciwników i partia w ostatnich { $days } dniach.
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
season-no-games = Nie zakończono w nim żadnej partii rankingowej.
season-games-running = Jego trwające partie: { $count }. Liczą się, a po ostatniej ogłoszę podium ponownie.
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
tournament-entrants = Zapisani ({ $count }): { $names }
tournament-created = Zapisy do turnieju **{ $name }** trwają na { $channel }. Gdy wszyscy dołączą, naciśnij tam Start.
tournament-under-way = Partie ruszyły!
tournament-started = { $players }: wszystkie wasze partie ruszyły, a zegary idą. Powodzenia!
tournament-withdrawal = **{ $name }** wycofuje się z turnieju.
tournament-cancelled = Turniej **{ $name }** został odwołany. Zakończone partie zostają, a niedokończone są unieważnione.
tournament-none = Nie ma takiego turnieju. Organizator może go otworzyć przez `/tournament create`.
tournament-unknown = Nie ma turnieju „{ $name }”. Wybierz z listy.
tournament-has-started = Ten turniej już trwa. Zobacz `/tournament standings`.
tournament-is-over = Ten turniej jest zakończony. Zobacz `/tournament standings`.
tournament-already-joined = Już jesteś na liście. Dam znać, gdy ruszy.
tournament-not-joined = Nie bierzesz udziału w tym turnieju.
tournament-full = Brak miejsc: limit uczestników to { $limit }.
tournament-too-few = Turniej wymaga co najmniej dwóch osób. Poczekaj, aż ktoś naciśnie Dołącz.
too-many-tournaments = Limit otwartych turniejów na serwerze to { $limit }. Najpierw któryś zakończ lub odwołaj.
which-tournament = Który turniej?
withdraw-question = Wycofać się z turnieju **{ $name }**? Partie z ruchami obu stron zostaną poddane, a reszta to walkowery.
withdrawn = Wycofano cię z turnieju **{ $name }**.
call-off-question = Odwołać turniej **{ $name }**? Zakończone partie zostaną, a niedokończone będą unieważnione.
division = Grupa { $number }
other-divisions = Inne grupy
standings-final = **Tabela końcowa**
standings-row = **{ $number }.** { $name } · **{ $points }** · SB { $tie_break }
standings-withdrawn = wycofanie
standings-footnote = Wygrana to punkt. SB (Sonneborn-Berger) to suma punktów pokonanych przeciwników. + i − to walkowery.
standings-running = **Trwające partie: { $count }.** Najbardziej w tyle:
standings-hold-up = - #{ $game }, ruchów: { $moves }. Gra { $name }, czas mija { $deadline } · { $link }
alt-crosstable = Tabela krzyżowa. Jej wiersze i kolumny mają te same numery co gracze w wiadomości.
button-join = Dołącz
button-leave = Wypisz się
button-start = Start
button-standings = Tabela
button-withdraw = Wycofaj się
button-call-off = Odwołaj

## Organisers

admin-season-started = Sezon **{ $name }** ruszył.
admin-season-closed = Sezon **{ $name }** jest zamknięty. Ogłaszam podium.
admin-ruled = Twoja decyzja w partii #{ $game } jest zapisana i ogłaszana. Rankingi i tabele za chwilę ją uwzględnią.
ruling-needs-reason = Podaj powód. Zostanie zapisany i ogłoszony.
csv-ready = Oto tabela. Wiersze: { $count }.
csv-ladder = Miejsce, Nazwa, Ranking, Odchylenie, Wygrane, Porażki, Status, Ostatnia partia
csv-tournament = Grupa, Miejsce, Nazwa, Punkty, Sonneborn-Berger, Uwagi
