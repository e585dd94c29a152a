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

## Pings and reminders

ping-turn = { $user }, twój ruch w partii #{ $game } (przeciwnik: **{ $name }**).
ping-turn-until = { $user }, twój ruch w partii #{ $game } (przeciwnik: **{ $name }**). Czas mija { $deadline }.
ping-answer = { $user }, partia #{ $game } (przeciwnik: **{ $name }**) czeka na twoją decyzję.
ping-ended = { $user }, partia #{ $game } (przeciwnik: **{ $name }**) jest zakończona.
ping-challenge = { $user }, **{ $name }** wyzywa cię na partię Attangle.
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
reminder-deadline = - #{ $game } kontra { $name }: czas mija { $at }
reminder-closing = - #{ $game } kontra { $name }: bez ruchu zamknę ją bez wyniku { $at }

## Preferences

preferences =
    { "**" }Twoje ustawienia na tym serwerze**
    Podglądy wpisanych ruchów: **{ $previews }**
    Przypomnienia przed końcem czasu: **{ $reminders }**
    Powiadomienia w wiadomościach prywatnych: **{ $dms }**
    Godziny ciszy: **{ $quiet }**
    Odrzucam wyzwania od: { $blocked }
preferences-footnote = Godziny ciszy ustawisz tak: `/preferences quiet:22-8 timezone:Warsaw`. W opcjach `block` i `unblock` podaj osobę.
zone-unknown = Nie znam strefy „{ $text }”. Wpisz po angielsku najbliższe duże miasto, np. Warsaw, i wybierz z listy.
quiet-needs-zone = Godziny ciszy wymagają strefy czasowej. Dodaj opcję `timezone` i spróbuj ponownie.
quiet-unreadable = Nie umiem odczytać godzin z „{ $text }”. Wpisz np. `22-8`, `23:30-7:00` albo `brak`.
quiet-too-long = Cisza może trwać do { $limit } godzin. Na dłuższą przerwę użyj `/vacation`.
block-self = Nie możesz zablokować siebie.
block-too-many = Możesz zablokować do { $limit } osób. Najpierw kogoś odblokuj.
button-previews = Podglądy
button-reminders = Przypomnienia
button-dms = Prywatnie

## Vacation

vacation-on = 🏖️ Masz urlop i wracasz { $until }. Twoje zegary stoją, poza partiami na żywo i turniejami bez urlopów. Twój następny ruch zakończy go wcześniej.
vacation-off = Nie masz teraz urlopu. Aby zatrzymać zegary, wybierz na jak długo albo użyj `/vacation days:`.
vacation-left = Pozostałe dni w tym roku: { $left } z { $yearly }. Jeśli wrócisz wcześniej, reszta wraca do puli.
vacation-too-long = Nie masz tyle urlopu. Pozostałe pełne dni w tym roku: { $days }.
vacation-ended-by-move = Witaj z powrotem! Ten ruch zakończył twój urlop i zegary znów idą.
button-end-vacation = Zakończ teraz

## Privacy

privacy =
    { "**" }Co o tobie przechowuję**
    Twój identyfikator Discord, wyświetlaną nazwę i język; partie, rankingi i zapisy do turniejów; ustawienia, plany, urlopy, wczytane partie i wyniki zadań. Nie mogę czytać twoich wiadomości.
    Serwery, na których cię znam: { $servers }. Twoje partie na nich: { $games }.
    `/privacy export` daje ci to wszystko, a `/privacy erase` usuwa. Dane serwera znikają { $days } dni po usunięciu mnie z niego.
privacy-policy = Polityka prywatności opiekuna bota: { $url }
privacy-exported = Oto wszystko, co o tobie przechowuję, ze wszystkich serwerów.
erase-question = Usunąć twoje dane ze **wszystkich** serwerów? Trwające partie zostaną poddane, a nazwa, rankingi i ustawienia znikną na zawsze. Przeciwnicy zachowają partie, z podpisem „Były gracz”. Zakaz od organizatora i blokady innych osób zostają.
erased = Twoje dane zostały usunięte. Jeśli znów zagrasz, zaczniesz od nowa.
button-erase = Usuń moje dane
