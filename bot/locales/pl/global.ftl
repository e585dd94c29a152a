## Klub globalny i gra poza serwerami

trouble-outside-servers = Mogę tu pisać tylko wtedy, gdy ktoś z was coś naciśnie, i nie mogę was tu powiadamiać.
global-club = klub globalny
game-in-several-clubs = Masz partię #{ $game } w więcej niż jednym klubie. Wpisz polecenie ponownie i wybierz partię z listy przy opcji `game`.
command-admin-global = Wybierz, czy /play proponuje tu partie z osobami z innych serwerów
command-admin-global-enabled = Włącz lub wyłącz
admin-global-setting = Propozycja klubu globalnego: **{ $offered }**
command-any-global = W klubie globalnym, gdzie spotykają się osoby ze wszystkich serwerów
game-in-global-club = { $game } · 🌍
game-in-club = { $game } · { $club }
chat-game-has-no-clock = Partia tutaj ma zegar i ranking tylko wtedy, gdy obie osoby dołączyły do klubu globalnego przez `/play` w wiadomości do mnie.
global-club-off = Osoba prowadząca tego bota wyłączyła klub globalny. Zagraj na serwerze, na którym jestem, albo wypróbuj `/computer`.
global-club-off-here = Ten serwer nie proponuje klubu globalnego. Tego samego polecenia możesz użyć w wiadomości do mnie.
global-join-first = Najpierw dołącz do klubu globalnego przez `/play global:true`.
global-challenge-needs-chat = Tutaj przeciwnika znajdzie ci `/play`. Aby wyzwać znajomą osobę, użyj `/challenge` na wspólnym serwerze lub czacie.
global-agree = 🌍 W **klubie globalnym** grasz z osobami z dowolnych serwerów, a partie przychodzą w wiadomościach prywatnych. Inni zobaczą tam twoją nazwę na Discordzie, rankingi i partie, ale nigdy twoje serwery.
global-welcome = 🌍 Witaj w klubie globalnym! Tu będą przychodzić twoje partie. Wypróbuj w tym czacie `/play`, `/games`, `/leaderboard` i `/league standings`. W każdą niedzielę jest arena: dołącz przez `/tournament standings`.
global-dms-closed = Nie mogę wysłać ci wiadomości prywatnej, więc jeszcze nie jesteś w klubie. Na wspólnym serwerze otwórz **Ustawienia prywatności**, włącz **Wiadomości prywatne** i sprawdź, czy mnie nie blokujesz. Potem znów naciśnij Zgadzam się.
global-dms-unchecked = Discord nie przyjął teraz mojej wiadomości. Za minutę znów naciśnij Zgadzam się.
button-agree = Zgadzam się
lobby-global = 🌍 { $count ->
    [0] W klubie globalnym też nikt nie czeka, ale możesz poczekać i tam.
    [one] W klubie globalnym czeka 1 osoba.
    [few] W klubie globalnym czekają { $count } osoby.
   *[many] W klubie globalnym czeka { $count } osób.
}
lobby-global-too = 🌍 Czekasz też w klubie globalnym. Pierwsza partia kończy oba oczekiwania.
button-play-globally = Graj globalnie
button-block = Zablokuj: { $name }
button-unblock = Odblokuj: { $name }
button-bar = Wyklucz: { $name }
button-unbar = Przywróć: { $name }
blocked = Nie połączę cię już z: **{ $name }**, i nie przyjmę wyzwań od tej osoby. Nie dowie się o tym. Trwająca partia toczy się dalej, a w lidze lub turnieju nadal możecie na siebie trafić.
unblocked = Znów mogę łączyć cię w pary z: **{ $name }**.
privacy-global = W klubie globalnym, jeśli do niego dołączysz, inni widzą twoją nazwę na Discordzie oraz tamtejsze rankingi i partie, ale nigdy twoje serwery.
game-is-in-dms = 🌍 Plansze przychodzą w wiadomościach prywatnych.
