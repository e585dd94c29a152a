## Setting a server up, and its welcome
command-admin-setup = Skonfiguruj Attangle na tym serwerze jednym dotknięciem
greeting = Cześć! Prowadzę Attangle, krótką grę w wieże dla dwóch osób. Organizator uruchomi ją poleceniem `/admin setup`.
setup-heading = **Konfiguracja Attangle.** Zmień, co chcesz, i naciśnij Zapisz.
setup-needs-channel = Użyj `/admin setup` na kanale tekstowym, na którym będziecie grać, poza wątkiem.
setup-summary =
    Kanał: { $channel }
    Język: **{ $language }**
    Zadanie dnia: **{ $puzzle }**
    Podsumowanie tygodnia: **{ $digest }**
    Cotygodniowa partia publiczności, przez głosowanie: **{ $crowd }**
    Równe otwarcie, dla równych szans: **{ $opening }**
    Cotygodniowa arena partii na żywo: **{ $arena }**
    Powiadamiani, gdy ktoś szuka partii: { $role }
setup-arena-new = w piątki o 19:00 ({ $zone })
setup-arena-next = tak, najbliższa { $next }
button-weekly-arena = Arena
setup-no-role = każdy, kto naciśnie Powiadamiaj mnie. Możesz też wybrać rolę.
setup-zone-tip = Aby arena była wieczorem Twojego czasu, podaj `timezone` w `/preferences` i otwórz ten panel ponownie.
setup-choose-channel = Kanał do gry
setup-choose-role = Rola powiadamiana o partiach
setup-saved = ✅ **Zapisano.** Panel powitalny zaraz będzie na { $channel }. Zmienisz wszystko ponownie przez `/admin setup`.
setup-not-saved = **Jeszcze nic nie zapisano**, bo nie mogę pisać na { $channel }. Popraw to albo wybierz inny kanał i naciśnij Zapisz.
button-digest = Podsumowanie
button-crowd-game = Partia publiczności
button-save = Zapisz
welcome =
    ### Zagraj tu w Attangle
    { $what }
welcome-footnote = Ten serwer gra w wariant { $variant }. Znajomych wyzwiesz przez `/challenge`.
button-todays-puzzle = Dzisiejsze zadanie
button-ping-me = Powiadamiaj mnie
button-stop-pings = Nie powiadamiaj
ping-me-on = 🔔 Dam znać, gdy ktoś tutaj będzie szukać partii, najwyżej raz na godzinę i nigdy w godzinach bez powiadomień.
ping-me-off = 🔕 Nie dam już znać, gdy ktoś będzie szukać partii.
ping-me-joined = 🔔 Masz teraz rolę { $role }, więc dam znać, gdy ktoś będzie szukać partii, najwyżej raz na godzinę.
ping-me-left = 🔕 Nie masz już roli { $role }, więc nie dam znać, gdy ktoś będzie szukać partii.
ping-me-unavailable = Nie mogę teraz nadać ani odebrać tej roli. Poproś organizatora o ponowne zapisanie `/admin setup`: zobaczy, co stoi na przeszkodzie.
ping-me-later = Discord nie odpowiada. Spróbuj za minutę.
lobby-role-closed = ⚠️ Będę powiadamiać { $role }, ale bez przycisku Powiadamiaj mnie. Wymaga on roli bez uprawnień, innej niż rola organizatora, którą możesz nadawać dzięki uprawnieniu **Zarządzanie rolami**.
lobby-role-out-of-reach = ⚠️ Aby przycisk Powiadamiaj mnie działał, moja rola potrzebuje uprawnienia **Zarządzanie rolami** i musi być wyżej niż { $role }.
lobby-role-unchecked = ⚠️ Discord nie pokazał mi ról tego serwera, więc nie ma jeszcze przycisku Powiadamiaj mnie. Spróbuj za minutę.
