## Commands

command-vacation = Zatrzymaj swoje zegary na czas nieobecności
command-vacation-days = Na ile dni od teraz. 0 kończy urlop
command-preferences = Ustaw, jak wykonujesz ruchy i dostajesz powiadomienia
command-preferences-previews = Pokazuj podgląd każdego ruchu i czekaj na potwierdzenie
command-preferences-reminders = Wysyłaj przypomnienie i ostatnie ostrzeżenie przed końcem czasu
command-preferences-dms = Wysyłaj powiadomienia w wiadomościach prywatnych
command-preferences-quiet = Godziny bez powiadomień, np. 22-8, albo: brak
command-preferences-timezone = Twoje miasto, kraj, strefa czasowa albo obecna godzina u ciebie, do godzin ciszy
command-preferences-block = Nie dostawaj wyzwań od tej osoby i nie trafiaj na nią w /play ani na arenie
command-preferences-unblock = Odblokuj tę osobę
command-privacy = Twoje dane
command-privacy-show = Zobacz, co o tobie przechowuję
command-privacy-export = Pobierz wszystkie swoje dane jako plik
command-privacy-erase = Usuń swoje dane. Poproszę o potwierdzenie
command-admin = Zarządzaj Attangle na tym serwerze
command-admin-language = Ustaw język wiadomości publicznych
command-admin-language-language = Język
command-admin-defaults = Ustaw domyślny wariant, zegar i otwarcie lub zobacz wszystkie ustawienia
command-admin-channel = Trzymaj wyzwania i partie na jednym kanale
command-admin-channel-channel = Kanał. Pomiń, aby dopuścić każdy
command-admin-threads = Wybierz, czy partie mają swoje wątki. Te na żywo i z publicznością nigdy ich nie mają
command-admin-threads-enabled = Tak albo nie
command-admin-puzzles = Publikuj zadanie dnia na kanale
command-admin-puzzles-channel = Kanał. Pomiń, aby przestać publikować
command-admin-lobby = Wołaj rolę, gdy ktoś czeka na partię, najwyżej raz na godzinę
command-admin-lobby-role = Rola. Pomiń, aby nikogo nie wołać
command-admin-bar = Zabroń komuś rozpoczynania partii
command-admin-unbar = Pozwól komuś znów grać
command-admin-check = Sprawdź, czy mogę robić na tym kanale wszystko, co trzeba

## A member whose name shows nothing

nameless = Gracz bez nazwy

## Organisers

no-channel = nie ustawiono
admin-settings =
    { "**" }Ustawienia tego serwera**
    Język: **{ $language }**
    Domyślny wariant: **{ $variant }**
    Domyślny zegar: **{ $clock }**
    Domyślne otwarcie: **{ $opening }**
    Kanał partii: { $channel }
    Wątki: **{ $threads }**
    Kanał zadania dnia: { $puzzles }
    Rola wołana, gdy ktoś czeka: { $role }
admin-barred = { $user } nie może tu zaczynać partii ani dołączać do turniejów i lig. Trwające partie toczą się dalej, chyba że użyjesz `/admin void` lub `/admin rule`.
admin-bar-bot = Boty nie zaczynają partii, więc nie trzeba ich blokować.
admin-not-barred = { $user } nie ma zakazu gry, więc nic się nie zmienia.
admin-unbarred = { $user } może znów grać.
lobby-role-everyone = Nigdy nie wołam wszystkich. Wybierz rolę, do której można się zgłosić.
lobby-role-silent = ⚠️ Tej roli nie da się jeszcze wołać. W jej ustawieniach pozwól każdemu ją wzmiankować.
check-notice = To test, który za chwilę usunę.
check-picture = Pusta plansza Attangle
check-notice-edited = To zmieniony test, który za chwilę usunę.
check-thread-name = Test Attangle
check-title = { "**" }Co mogę robić na kanale { $channel }**
check-post = Wysłanie wiadomości
check-attach = Załączenie obrazka
check-edit = Edycja wiadomości
check-open-thread = Otwarcie wątku
check-post-in-thread = Wiadomość w wątku
check-remove = Usunięcie wiadomości
check-passed = Wszystko działa. Zacznij partię przez `/challenge` albo `/computer`.
check-passed-without-threads = Można tu grać, ale nie da się otworzyć wątku. Aby sprawdzić wątki, użyj `/admin check` na kanale tekstowym.
check-failed = Napraw to, co zawiodło, i użyj `/admin check` jeszcze raz.
check-thread-left = -# Nie mogę usuwać wątków, więc pusty wątek testowy jest tylko zamknięty. Możesz go usunąć.
check-needs-view = W uprawnieniach kanału daj mojej roli **Wyświetlanie kanału**.
check-needs-send = W uprawnieniach kanału daj mojej roli **Wysyłanie wiadomości**, a jeśli to wątek, **Wysyłanie wiadomości w wątkach**.
check-needs-attach = W uprawnieniach kanału daj mojej roli **Załączanie plików**.
check-needs-threads = W uprawnieniach kanału daj mojej roli **Tworzenie publicznych wątków** albo użyj `/admin threads enabled:false`.
check-needs-send-in-threads = W uprawnieniach kanału daj mojej roli **Wysyłanie wiadomości w wątkach**.
check-uploads-restricted = Discord ograniczył przesyłanie plików na tym serwerze. Tylko Discord może to cofnąć.
check-too-many-threads = Na tym serwerze jest za dużo otwartych wątków. Zamknij część z nich.
check-channel-deleted = Ten kanał został usunięty. Wybierz inny przez `/admin channel`.
check-thread-locked = Ten wątek jest zablokowany. Odblokuj go.
check-rate-limited = Discord każe mi czekać. Spróbuj za pięć minut.
check-unreachable = Discord nie odpowiedział. Jeśli to potrwa, poproś osobę, która mnie uruchamia, o `attangle doctor`.
check-refused = Discord odmówił: { $reason }

## Preferences

preferences =
    { "**" }Twoje ustawienia na wszystkich serwerach**
    Podgląd i potwierdzanie każdego ruchu: **{ $previews }**
    Przypomnienia przed końcem czasu: **{ $reminders }**
    Powiadomienia w wiadomościach prywatnych: **{ $dms }**
    Godziny ciszy: **{ $quiet }**
    Strefa czasowa: { $zone }
    Zablokowane osoby: { $blocked }
preferences-footnote = Godziny ciszy ustawisz tak: `/preferences quiet:22-8 timezone:Warszawa`. W opcjach `block` i `unblock` podaj osobę.
zone-unknown = Nie znam strefy „{ $text }”. Wpisz swój kraj, duże miasto albo obecną godzinę i wybierz z listy. Możesz też podać: { $zones }
zone-which = Którą strefę oznacza „{ $text }”? Spróbuj ponownie, podając np.: { $zones }
zone-now = **{ $zone }**, gdzie jest teraz { $time }
zone-none = nie ustawiono
quiet-needs-zone = Godziny ciszy wymagają strefy czasowej. Dodaj opcję `timezone` i spróbuj ponownie.
quiet-unreadable = Nie umiem odczytać godzin z „{ $text }”. Wpisz np. `22-8`, `23:30-7:00` albo `brak`.
quiet-too-long = Cisza może trwać do { $limit } godzin. Na dłuższą przerwę użyj `/vacation`.
block-self = Nie możesz zablokować siebie.
block-too-many = Możesz zablokować do { $limit } osób. Najpierw kogoś odblokuj.
button-previews = Podglądy
button-reminders = Przypomnienia
button-dms = Prywatnie

## Vacation

vacation-on = 🏖️ Masz urlop i wracasz { $until }. Twoje zegary stoją wszędzie, poza partiami na żywo, partiami z publicznością i turniejami bez urlopów. Twój następny ruch zakończy go wcześniej.
vacation-off = Nie masz teraz urlopu. Aby zatrzymać zegary, wybierz na jak długo albo użyj `/vacation days:`.
vacation-left = Pozostałe dni w tym roku: { $left } z { $yearly }. Jeśli wrócisz wcześniej, reszta wraca do puli.
vacation-too-long = Nie masz tyle urlopu. Pozostałe pełne dni w tym roku: { $days }.
vacation-ended-by-move = Witaj z powrotem! Ten ruch zakończył twój urlop i zegary znów idą.
button-end-vacation = Zakończ teraz

## Privacy

privacy =
    { "**" }Co o tobie przechowuję**
    Twój identyfikator Discord, wyświetlaną nazwę i język; partie, głosy, rankingi, zapisy do turniejów, miejsca w ligach i trofea; ustawienia, urlopy i oczekiwanie na partię; plany, warianty, notatki, wczytane partie, lekcje i wyniki zadań. Nie mogę czytać twoich wiadomości.
    Serwery, na których cię znam: { $servers }. Twoje partie łącznie: { $games }.
    `/privacy export` daje ci to wszystko, a `/privacy erase` usuwa. Dane serwera znikają { $days } dni po usunięciu mnie z niego.
privacy-policy = Polityka prywatności opiekuna bota: { $url }
privacy-exported = Oto, co o tobie przechowuję.
privacy-exported-compressed = Oto, co o tobie przechowuję. Plik jest duży, więc jest skompresowany gzipem.
privacy-exported-part = Część { $part } z { $parts } wszystkiego, co o tobie przechowuję. Połącz części po kolei albo otwórz pierwszą programem 7-Zip.
privacy-exported-here = Pomijam tu inne serwery. Aby dostać wszystkie, użyj `/privacy export` w wiadomości prywatnej do mnie.
erase-question = Usunąć twoje dane ze **wszystkich** serwerów i z klubu globalnego? Trwające partie zostaną poddane, a nazwa, rankingi, miejsca w ligach, trofea i ustawienia znikną na zawsze. Przeciwnicy zachowają partie, z podpisem „Były gracz”, a ja usunę twoją nazwę z tytułów ich ostatnich wątków, z zapisów i z aktualizowanych tabel. Zostanie ona na starszych planszach, wynikach i wątkach, dopóki nie usunie ich moderator. Zostają też zakaz od organizatora i blokady innych osób.
erased = Twoje dane zostały usunięte. Jeśli znów zagrasz, zaczniesz od nowa.
button-erase = Usuń moje dane
