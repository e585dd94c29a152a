## Options that several commands have
## A description may have 100 characters. An option without its own uses the command-any one.

command-any-game = Numer partii. W jej wątku możesz go pominąć
command-any-variant = Które zasady
command-any-colour = Twój kolor. Zaczynają białe
command-any-clock = Ile czasu ma każdy gracz
command-any-season = Sezon. Pomiń, aby zobaczyć ranking ogólny
command-any-tournament = Nazwa turnieju
command-any-member = Kto
command-any-reason = Powód. Zostanie zapisany i ogłoszony
command-any-rated = Czy liczy się do rankingu. Domyślnie tak
command-any-opening = Wyrównane: trzy piony na start, dające obu stronom równe szanse
command-any-handicap = Dodatkowe piony dla słabszego gracza. Partia jest nierankingowa
command-any-position = Pozycja początkowa, np. z „Graj stąd”. Partia jest nierankingowa

## Names of things

white = Białe
black = Czarne
random = Losowo
on = włączone
off = wyłączone
anyone = każdy chętny
nobody = brak
a-newcomer = nowa osoba
the-computer = Komputer
former-member = Były gracz
variant-classic = Klasyczny
variant-modern = Współczesny
variant-grand = Wielki
pace-standard = 3 dni + 1 dzień na ruch, do 7
pace-fast = 1 dzień + 12 godzin na ruch, do 3 dni
pace-slow = 7 dni + 2 dni na ruch, do 14
pace-live = Na żywo: 15 minut + 30 sekund na ruch
pace-quick = Szybka: 5 minut + 10 sekund na ruch
pace-none = Bez zegara
days = { $count ->
    [one] 1 dzień
    [few] { $count } dni
   *[other] { $count } dni
}
minutes = { $count } min
clock-days = { $days } d{ $hours ->
    [0] {""}
   *[other] {" "}{ $hours } godz.
}
clock-hours = { $hours } godz.{ $minutes ->
    [0] {""}
   *[other] {" "}{ $minutes } min
}
clock-minutes = { $minutes } min{ $seconds ->
    [0] {""}
   *[other] {" "}{ $seconds } s
}
rated = Rankingowa
unrated-casual = Nierankingowa: partia towarzyska
unrated-no-clock = Nierankingowa: nie ma zegara
unrated-computer = Nierankingowa: z komputerem
unrated-repeated-wins = Nierankingowa: przewaga jednej osoby w tej parze mogłaby przekroczyć pięć wygranych w 90 dni
unrated-too-short = Nierankingowa: koniec przed pierwszym ruchem obu stron
unrated-unannounced = Nierankingowa: nie udało się ogłosić ostatniej tury
unrated-no-result = Nierankingowa: brak wyniku
unrated = Nierankingowa
unrated-first-game = Nierankingowa: pierwsza partia
unrated-last-day = Nierankingowa: rozstrzygnięta zegarami ostatniego dnia
no-rating-yet = jeszcze bez rankingu
opening-free = Dowolne otwarcie
opening-even = Wyrównane otwarcie
opening-handicap = Dodatkowe piony dla słabszego gracza: { $stones }
opening-handicap-for = Dodatkowe piony dla { $stone }: { $stones }
opening-position = Z zadanej pozycji
grand-is-level = Wariant Wielki jest już wyrównany, więc zaczyna się jak zwykle.
what-attangle-is = Attangle to krótka gra dla dwóch osób: nasuwaj dwa swoje piony na pion rywala i ścigaj się w budowaniu wież.
for-season = Sezon: { $name }
for-tournament = 🏆 { $name }
level-match-me = Dopasuj do mnie
level-matched = Dopasuj do mnie: poziom { $whole },{ $tenths }
level = Poziom { $level }: { $level ->
    [1] początkujący
    [2] amator
    [3] gracz klubowy
    [4] ekspert
   *[5] pełna siła
}

## Anything can end in these

fault = Przepraszam, coś poszło nie tak po mojej stronie. Sprawdź `/board` i spróbuj ponownie. Jeśli to się powtarza, podaj opiekunowi bota ten kod: `{ $reference }`.
unreadable = Przepraszam, nie udało mi się tego odczytać, więc nic się nie stało. Spróbuj ponownie, a jeśli to się powtarza, daj znać osobie prowadzącej bota.
file-not-sent = ⚠️ Discord nie przyjął pliku do tej wiadomości. Spróbuj ponownie za minutę.
answer-refused = Discord nie przyjął mojej odpowiedzi. Zanim spróbujesz ponownie, sprawdź `/board` albo `/games`.
form-too-late = Nie udało się otworzyć tego na czas. Naciśnij jeszcze raz.
draft-title = Wpisz to jeszcze raz
draft-plan = Twój plan
draft-reason = Powód
storage-unavailable = Nie mogę teraz niczego zapisać, więc to **nie** zostało wykonane. Spróbuj ponownie za minutę.
restarting = Właśnie uruchamiam się ponownie. Spróbuj za minutę.
slow-down = To bardzo dużo poleceń. Zwolnij na kilka sekund.
servers-only = To działa tylko na serwerze, na którym jestem.
unknown-control = Tego nie znam. Spróbuj `/help`.
option-missing = Tu potrzebna jest opcja `{ $option }`. Wpisz polecenie jeszcze raz.
already-done = To już zrobione.
nothing-changed = W porządku, nic się nie zmieniło.
gone = To już nie istnieje.
left-server = Nie ma cię już na tym serwerze. Jeśli znów tam jesteś, najpierw użyj tam dowolnej mojej komendy.
organisers-only = Do tego potrzeba uprawnienia Zarządzanie serwerem. W klubie globalnym może to zrobić tylko opiekun bota.
not-in-server = Tej osoby nie ma na tym serwerze.
shared = Opublikowano.
button-back = Wróć
button-never-mind = Jednak nie
button-go-there = Przejdź

## Where messages go

trouble-cannot-create-threads = Do osobnego wątku potrzebuję uprawnienia **Tworzenie wątków publicznych**, więc zostajemy tutaj.
trouble-no-threads-here = Ten kanał nie może mieć wątków, więc gramy tutaj.
trouble-too-many-threads = Serwer ma już tyle aktywnych wątków, ile pozwala Discord, więc gramy tutaj.
trouble-thread-locked = Wątek jest zablokowany, więc gramy dalej tutaj.
trouble-thread-deleted = Wątek został usunięty, więc gramy dalej tutaj.
trouble-cannot-send-in-threads = Potrzebuję uprawnienia **Wysyłanie wiadomości w wątkach**, więc gramy dalej tutaj.
trouble-channel-deleted = Kanał został usunięty, więc gramy dalej tutaj.
trouble-cannot-send = Na właściwym kanale potrzebuję uprawnień **Wyświetlanie kanału** i **Wysyłanie wiadomości**, więc gramy dalej tutaj.
trouble-cannot-attach = Do wysyłania tu obrazków potrzebuję uprawnienia **Załączanie plików**. `/board` nadal je pokazuje.
trouble-not-in-server = Ten serwer ma moje polecenia, ale nie mnie, więc nie ma wątków ani **przypomnień**. Organizator może mnie dodać tutaj: { $link }
trouble-private-thread = Nie mogę samodzielnie pisać w prywatnym wątku, więc **nie ma tu przypomnień**. Grajcie na otwartym kanale albo użyjcie `/preferences dms:true`.
trouble-channel-closed = Nie mogę tu samodzielnie pisać, więc **nie ma przypomnień**. Organizator może dać mi uprawnienia **Wyświetlanie kanału** i **Wysyłanie wiadomości**.
