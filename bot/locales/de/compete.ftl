## Commands

command-leaderboard = Die Rangliste ansehen
command-profile = Wertungen und Ergebnisse eines Mitglieds ansehen
command-tournament = Rundenturniere, Arenen und Saisons
command-tournament-create = Die Anmeldung für ein Turnier öffnen (Spielleitung)
command-tournament-create-name = Wie es heißen soll
command-tournament-create-format = Ein Rundenturnier über mehrere Tage (Standard) oder eine Arena mit Live-Partien
command-tournament-create-minutes = Dauer der Arena in Minuten. Ohne Angabe 60
command-tournament-create-repeat = Die Arena regelmäßig zur selben Uhrzeit wiederholen
command-tournament-create-double = Gegen alle zweimal spielen, einmal mit jeder Farbe
command-tournament-create-division-size = Höchstzahl pro Gruppe. Ohne Angabe 8
command-tournament-create-vacation = Ob Urlaub die Uhren anhält. Ohne Angabe ja
command-tournament-start = Die Anmeldung schließen und alle Partien starten (Spielleitung)
command-tournament-standings = Die Tabelle ansehen, mitspielen oder aussteigen
command-tournament-cancel = Ein Turnier absagen (Spielleitung)
command-admin-void = Eine Partie aus Wertungen und Tabellen streichen
command-admin-void-game = Die Nummer der Partie
command-admin-rule = Eine Partie einer Seite zusprechen
command-admin-rule-game = Die Nummer der Partie
command-admin-rule-winner = Wer gewinnt
command-admin-lift = Eine Entscheidung über eine Partie aufheben
command-admin-lift-game = Die Nummer der Partie
command-admin-export = Eine Rangliste oder Turniertabelle als CSV exportieren
command-tournament-create-starts = Wann es von selbst startet, etwa „Freitag um 19 Uhr“ oder „in 3 Tagen“
command-tournament-create-minimum = Mindestzahl an Anmeldungen. Sind es zum Termin weniger, wird es abgesagt
command-tournament-start-at = Stattdessen später starten, etwa „Freitag um 19 Uhr“ oder „in 3 Tagen“
command-tournament-remove = Jemanden von der Teilnehmerliste streichen (Spielleitung)
command-tournament-season-start = Eine Saison mit neuen Wertungen starten (Spielleitung)
command-tournament-season-start-name = Wie sie heißen soll
command-tournament-season-close = Die Saison beenden, jetzt oder zu einem Termin (Spielleitung)
command-any-ends = Wann die Saison endet, etwa „31. März“ oder „in 3 Monaten“
command-any-repeat = Danach automatisch die nächste Saison beginnen
command-admin-organisers = Eine Rolle Ligen, Turniere und Saisons leiten lassen
command-admin-organisers-role = Die Rolle. Ohne Angabe keine
command-admin-champion = Eine Rolle als Wanderpokal für Champions festlegen
command-admin-champion-of = Zu welchem Titel sie gehört
command-admin-champion-role = Eine Rolle ohne Berechtigungen. Ohne Angabe gibt es keine mehr
command-admin-leaderboard = Eine Rangliste posten, die sich selbst aktualisiert
command-admin-leaderboard-channel = Wo. Ohne Angabe hier
command-admin-leaderboard-season = Die letzte Saison statt der Gesamtrangliste zeigen
command-admin-digest = Einen Wochenrückblick in einem Kanal posten
command-admin-digest-channel = Der Kanal. Ohne Angabe wird er nicht mehr gepostet
command-any-league = Der Name der Liga, falls es mehrere gibt
command-any-division-size = Höchstzahl pro Gruppe. Anfangs 8
command-any-promote = Wie viele pro Gruppe auf- und absteigen. Anfangs 2
command-any-rest-days = Tage zwischen zwei Runden. Anfangs 3
command-any-days = Wie viele Tage eine Runde höchstens dauert. 28 bei Standardbedenkzeit
command-league = Eine Liga mit Auf- und Abstieg, die von selbst läuft
command-league-create = Die Anmeldung für eine Liga öffnen (Spielleitung)
command-league-create-name = Wie sie heißen soll
command-league-standings = Deine Gruppe und frühere Runden ansehen, mitspielen, aussetzen oder aussteigen
command-league-hall-of-fame = Ansehen, wer hier Titel und Medaillen gewonnen hat
command-league-start = Eine Liga starten oder nach einer Pause fortsetzen (Spielleitung)
command-league-pause = Vorerst keine neue Runde beginnen (Spielleitung)
command-league-end = Eine Liga endgültig beenden (Spielleitung)
command-league-terms = Den Modus der nächsten Runde ansehen oder ändern (Spielleitung)
command-league-place = Jemanden für die nächste Runde einer Gruppe zuteilen (Spielleitung)
command-league-place-division = 1 ist die oberste. Ohne Angabe entscheiden die Ergebnisse
command-league-remove = Jemanden aus einer Liga nehmen (Spielleitung)
command-league-table = Eine Ligatabelle posten, die sich selbst aktualisiert (Spielleitung)
command-league-table-channel = Wo. Ohne Angabe hier

## Leaderboards

all-time = Gesamt
established = etabliert
provisional = vorläufig
inactive = inaktiv
ladder-heading = ### Rangliste · { $variant } · { $span }
ladder-score = **{ $rating }** · { $wins }S { $losses }N
ladder-own = Dein Platz: { $standing }
ladder-not-on = Du stehst noch nicht in der Rangliste. Spiel mit `/play` eine gewertete Partie.
ladder-empty = Hier steht noch niemand. Mach mit `/play` den Anfang!
ladder-footnote = Seite { $page } von { $pages }. { $ranking }
ladder-ranking = Vorn steht, wer etabliert ist: { $games } gewertete Partien, zwei Gegner und eine Partie in den letzten { $days } Tagen. Wer keinen Sieg hat, steht hinten.
button-my-place = Mein Platz
button-share = Teilen

## Profiles

profile-bot = Bots haben kein Profil. Gegen mich spielst du mit `/computer`.
profile-unrated = Noch keine gewerteten Partien.
profile-rating = **{ $variant }** #{ $rank } · { $score } · Bestwert { $peak } · ±{ $deviation }
profile-rating-unlisted = **{ $variant }** { $score } · Bestwert { $peak } · ±{ $deviation }
profile-honours = **Auszeichnungen** { $counts }
profile-colour = { $colour }: { $wins }S { $losses }N
profile-winning = Serie: { $count ->
    [one] 1 Sieg
   *[other] { $count } Siege
}
profile-losing = Serie: { $count ->
    [one] 1 Niederlage
   *[other] { $count } Niederlagen
}
profile-head-to-head = Direkter Vergleich: du { $yours }, { $name } { $theirs }
profile-computer = Bester Sieg gegen den Computer: { $level }
profile-recent = **Letzte Partien**
profile-won = { $link } gewonnen gegen { $name }
profile-lost = { $link } verloren gegen { $name }
profile-undecided = { $link } ohne Ergebnis gegen { $name }
alt-rating-chart = Ein Diagramm der Wertung ({ $variant }) nach jeder Partie. Partien: { $games }. Sie liegt jetzt bei { $rating }.
button-chart = Verlauf: { $variant }
button-our-games = Unsere Partien

## Seasons

season-opened = 🌱 Die Saison **{ $name }** hat begonnen! Alle starten gleichauf, und es zählen gewertete Partien, die ab jetzt angenommen werden. Den Stand zeigt `/leaderboard`.
season-ends = Sie endet am { $at }.
season-ends-and-repeats = Sie endet am { $at }, und dann beginnt die nächste.
season-named = Die Saison **{ $name }** läuft.
season-is-closed = Die Saison **{ $name }** ist vorbei. Siehe `/leaderboard`.
season-end-later = Das neue Ende gilt erst, wenn du es auswählst. Du kannst auch `/tournament season-close` mit `ends` nutzen.
period-weekly = Jede Woche
period-monthly = Jeden Monat
period-quarterly = Alle drei Monate
period-yearly = Jedes Jahr
season-closed = ### 🏁 Die Saison { $name } ist vorbei
season-score = **{ $score }** ({ $rating } ±{ $deviation }) · { $wins }S { $losses }N
season-ranking = In einer Saison zählt die Wertung abzüglich der doppelten Abweichung (±), die mit jeder Partie kleiner wird. Wer keinen Sieg hat, steht hinten.
season-more-level = … und weitere, die gleichauf liegen. Siehe `/leaderboard`.
season-no-games = Es gibt keine Medaillen, weil niemand in der Rangliste einen Sieg hat.
season-games-running = Noch laufende Partien: { $count }. Sie zählen mit, und nach der letzten gebe ich die Medaillen noch einmal bekannt.
season-already-open = Die Saison **{ $name }** läuft noch. Beende sie zuerst mit `/tournament season-close`.
season-none-open = Es läuft keine Saison. Starte eine mit `/tournament season-start`.
season-unknown = Es gibt keine Saison namens „{ $name }“. Wähle eine aus der Liste.
name-empty = Dieser Name ist leer. Wähle einen anderen.
name-taken = Der Name **{ $name }** ist schon vergeben. Wähle einen anderen.

## Tournaments

tournament-single = Jeder gegen jeden, in Gruppen mit bis zu { $size } Personen
tournament-double = Jeder gegen jeden mit Rückspiel, in Gruppen mit bis zu { $size } Personen
tournament-vacations = Urlaub erlaubt
tournament-no-vacations = Kein Urlaub
tournament-entrants = Angemeldet ({ $count }): { $names }
tournament-created = Die Anmeldung für **{ $name }** läuft in { $channel }. Tippe dort auf „Starten“, wenn alle dabei sind.
tournament-created-with-date = Die Anmeldung für **{ $name }** läuft in { $channel }. Das Turnier startet von selbst am { $at }.
tournament-open = Die Anmeldung für **{ $name }** läuft in { $channel }.
tournament-date-later = Der neue Termin gilt erst, wenn du ihn auswählst. Du kannst auch `/tournament start` mit `at` nutzen.
tournament-starts = Startet am { $at }
tournament-minimum = Mindestens { $count } Anmeldungen nötig
tournament-below-minimum = Dieses Turnier braucht mindestens { $minimum } Anmeldungen und hat { $count }. Warte, bis mehr auf „Mitspielen“ tippen.
tournament-fell-short = **{ $name }** wurde abgesagt, weil es zum Termin weniger als { $minimum } Anmeldungen gab.
tournament-not-an-entrant = { $user } ist für **{ $name }** nicht angemeldet.
tournament-entrant-removed = { $user } ist für **{ $name }** nicht mehr angemeldet. Eine neue Anmeldung verhinderst du mit `/admin bar`.
name-the-tournament = Mehrere Turniere sind zur Anmeldung offen. Nenne eines mit der Option `tournament`.
nobody-yet = noch niemand
name-list-footnote = Insgesamt: { $count }. Seite { $page } von { $pages }.
button-everyone = Alle zeigen
tournament-under-way = Die Partien haben begonnen!
tournament-finished = Das Turnier ist vorbei.
tournament-started = { $players }: Eure Partien beginnen! Die Uhr einer Partie läuft, sobald ihr erstes Brett hier erscheint. Viel Erfolg!
tournament-withdrawal = **{ $name }** ist vom Turnier zurückgetreten.
tournament-cancelled = **{ $name }** wurde abgesagt. Beendete Partien zählen, die übrigen sind annulliert.
tournament-lapsed = **{ $name }** wurde abgesagt, weil es in { $days } Tagen niemand gestartet hat.
tournament-winners = ### 🏆 { $name } ist vorbei
tournament-winners-corrected = ### ⚖️ { $name }: die Sieger nach einer Entscheidung
tournament-no-winner = Keine Medaillen.
tournament-reopened = ⚖️ **{ $name }** ist doch noch nicht vorbei: Eine Entscheidung wurde aufgehoben, und die Partie geht weiter. Danach gebe ich die Sieger noch einmal bekannt.
ping-tournament-over = { $user }, **{ $name }** ist vorbei. Siehe `/tournament standings`.
tournament-none = Es gibt kein passendes Turnier. Die Spielleitung kann mit `/tournament create` eines eröffnen.
tournament-unknown = Es gibt kein Turnier namens „{ $name }“. Wähle eines aus der Liste.
tournament-has-started = Dieses Turnier hat schon begonnen. Siehe `/tournament standings`.
tournament-is-over = Dieses Turnier ist vorbei. Siehe `/tournament standings`.
tournament-already-joined = Du bist dabei! Siehe `/tournament standings`.
tournament-not-joined = Du bist nicht angemeldet, also ist nichts weiter zu tun.
tournament-no-games-left = Du hast in diesem Turnier keine Partien mehr, also bleiben deine Ergebnisse.
tournament-full = Dieses Turnier ist mit { $limit } Anmeldungen voll.
tournament-too-few = Ein Turnier braucht mindestens zwei Anmeldungen. Warte, bis mehr auf „Mitspielen“ tippen.
too-many-tournaments = Auf diesem Server laufen { $limit } Turniere, mehr geht nicht. Bring erst eines zu Ende oder sag es ab.
which-tournament = Welches Turnier?
withdraw-question = Von **{ $name }** zurücktreten? Du landest ohne Medaille auf dem letzten Platz. Partien, in denen ihr beide gezogen habt, gelten als aufgegeben, die übrigen als kampflos verloren.
withdrawn = Du bist von **{ $name }** zurückgetreten.
call-off-question = **{ $name }** absagen? Beendete Partien zählen, die übrigen werden annulliert.
division = Gruppe { $number }
other-divisions = Andere Gruppen
standings-final = **Endstand**
standings-row = **{ $place }.** { $name } · **{ $points }** · SB { $tie_break }
standings-row-number = Zeile { $number }
standings-withdrawn = zurückgetreten
standings-no-show = nicht angetreten
standings-footnote = Jeder Sieg zählt einen Punkt. SB (Sonneborn-Berger) ist die Summe der Punkte der besiegten Gegner. + und − stehen für kampflose Partien.
standings-running = **Laufen noch: { $count }.** Am weitesten zurück:
standings-hold-up = - #{ $game }, nach { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}: Die Zeit von { $name } läuft { $deadline } ab · { $link }
standings-not-posted = - #{ $game }: Die Uhr von { $name } läuft, sobald das erste Brett erscheint
alt-crosstable = Die Kreuztabelle. Zeilen und Spalten sind in der Reihenfolge nummeriert, in der die Nachricht die Namen nennt.
button-join = Mitspielen
button-leave = Aussteigen
button-start = Starten
button-standings = Tabelle
button-withdraw = Zurücktreten
button-call-off = Absagen

## Organisers

admin-season-started = Die Saison **{ $name }** hat begonnen.
admin-season-closed = Die Saison **{ $name }** ist beendet. Ich gebe gleich die Medaillen bekannt.
admin-ruled = Deine Entscheidung zu Partie #{ $game } ist gespeichert und wird bekannt gegeben. War sie ein Versehen, nutze `/admin lift`.
admin-lifted = Die Entscheidung zu Partie #{ $game } ist aufgehoben.
ruling-needs-reason = Nenne einen Grund. Er wird gespeichert und bekannt gegeben.
ruling-running = Läuft noch, nach { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}. { $name } ist am Zug.
ruling-game-changed = Die Partie hat sich seit meiner Frage verändert. So steht sie jetzt.
award-question = **Diese Partie { $name } zusprechen?**
void-question = **Diese Partie annullieren?**
lift-question-result = **Diese Entscheidung aufheben?** Das Ergebnis ist dann wieder:
lift-question-running = **Diese Entscheidung aufheben?** Die Partie geht dann mit den alten Uhren und Plänen weiter. Wer inzwischen gegangen ist, verliert sie, und in einem abgesagten Turnier wird sie annulliert.
lift-no-ruling = Zu Partie #{ $game } gibt es keine Entscheidung, die sich aufheben ließe.
ruling-applied = ⚖️ Die Entscheidung zu Partie #{ $game } zählt jetzt für die Wertungen.
ruling-lifted = ⚖️ Die Spielleitung hat die Entscheidung zu Partie #{ $game } aufgehoben.
ruling-lifted-running = ⚖️ Die Spielleitung hat die Entscheidung zu Partie #{ $game } aufgehoben, und die Partie geht weiter.
ruling-ratings = Neue Wertungen: { $changes }
ruling-ratings-stay = Beide Wertungen bleiben, wie sie waren.
button-award = Zusprechen
button-void = Annullieren
button-lift = Aufheben
csv-ready = Hier ist die Tabelle. Zeilen: { $count }.
csv-ladder = Platz, Name, Wertung, Abweichung, Siege, Niederlagen, Status, Letzte Partie
csv-season = Platz, Name, Wertung, Abweichung, Siege, Niederlagen, Status, Letzte Partie, Saisonwert
csv-tournament = Gruppe, Platz, Name, Punkte, Sonneborn-Berger, Anmerkung

## Dates

date-unreadable = „{ $text }“ verstehe ich nicht als Datum. Versuch es mit `in 3 Tagen`, `Freitag um 19 Uhr` oder `23. April 18:00 Berlin`.
date-past = „{ $text }“ liegt in der Vergangenheit. Wähle einen späteren Zeitpunkt.
date-too-far = Bis „{ $text }“ sind es mehr als zwei Jahre. Wähle einen früheren Zeitpunkt.
date-is-this = **Meinst du dieses Datum?**
date-which = **Welches meinst du?**
date-which-zone = **Meinst du UTC?** Ich kenne deine Zeitzone nicht. Falls nicht, schreib eine Stadt hinter das Datum oder stell in `/preferences` deine `timezone` ein.

## Leagues

league-created = Die Anmeldung für **{ $name }** läuft in { $channel }. Tippe dort einmal auf „Starten“, danach läuft die Liga von selbst.
league-invitation = Steig jederzeit ein und bleib dabei, solange du magst.
league-one-division = Jeder spielt gegen jeden. Bei mehr als { $size } Personen gibt es Gruppen.
league-divisions = Jeder spielt gegen jeden, in Gruppen mit bis zu { $size } Personen. Danach { $promote ->
    [one] steigt der Erste auf und der Letzte ab
   *[other] steigen die ersten { $promote } auf und die letzten { $promote } ab
}.
league-length = Eine Runde dauert bis zu { $days } Tage, { $rest ->
    [0] und die nächste folgt sofort
    [one] danach ist ein Tag Pause
   *[other] danach sind { $rest } Tage Pause
}.
league-players = Dabei ({ $count }): { $names }
league-last-day-rule = Läuft eine Partie am Ende der Runde noch, gewinnt, wer mehr Restzeit hat. Gewertet wird sie nicht. Wer am Zug und im Urlaub ist, gilt als ohne Restzeit.
league-ends-at = Diese Runde endet am { $at }. Bin ich zwischendurch offline, verlängert sie sich entsprechend.
league-signing-up = Die erste Runde beginnt, wenn die Spielleitung auf „Starten“ tippt.
league-playing = Runde { $number } läuft und endet { $at }.
league-resting = Runde { $number } beginnt { $at }.
league-short = Für die nächste Runde müssen mindestens { $count } dabei sein.
league-paused = Die Liga pausiert, also beginnt keine neue Runde.
league-how-to-resume = Weiter geht es mit `/league start`.
league-ending = Es ist die letzte.
league-ended = Die Liga ist beendet.
league-next-terms = **Modus für Runde { $number }**
league-waits = 🏟️ Für die nächste Runde von **{ $name }** müssen mindestens { $count } dabei sein. Sind es genug, beginnt sie eine Stunde später.
league-leavers-dropped = Nicht mehr auf dem Server und daher nicht mehr bei **{ $name }**: { $names }. Wer zurückkommt, kann auf „Mitspielen“ tippen.
league-goes-on = Neue können jederzeit einsteigen und spielen ab der nächsten Runde mit.
league-you-are-in = Du bist bei **{ $name }** dabei, bis du aussteigst. Zu Beginn jeder Runde bekommst du einen Ping.
league-you-are-new = Du bist bei **{ $name }** dabei! Du startest in Runde { $number } in der untersten Gruppe und bekommst dann einen Ping.
league-you-sit-out = Du setzt Runde { $number } von **{ $name }** aus und behältst deinen Platz für die folgende. Willst du doch spielen, tippe auf „Mitspielen“.
league-you-are-out = Du bist bei **{ $name }** nicht dabei. Schon begonnene Partien laufen weiter.
league-you-play-next = Du bist in Runde { $number } dabei.
league-leave-question = Aus **{ $name }** aussteigen? Begonnene Partien laufen weiter. Kommst du später zurück, fängst du unten an. Um deinen Platz zu behalten, setz lieber eine Runde aus.
league-end-question = **{ $name }** endgültig beenden? Eine begonnene Runde wird zu Ende gespielt, Tabellen und Auszeichnungen bleiben. Für eine Pause gibt es `/league pause`.
league-placed = { $user } spielt die nächste Runde in Gruppe { $number }.
league-unplaced = Über die nächste Gruppe von { $user } entscheiden die Ergebnisse.
league-removed = { $user } ist bei **{ $name }** nicht mehr dabei, begonnene Partien laufen aber weiter. Einen neuen Einstieg verhinderst du mit `/admin bar`.
league-none = Hier gibt es noch keine Liga. Die Spielleitung kann mit `/league create` eine eröffnen.
league-unknown = Es gibt keine Liga namens „{ $name }“. Wähle eine aus der Liste.
league-has-ended = **{ $name }** ist beendet. Die Tabellen findest du unter `/league standings`.
league-not-started = Diese Liga hat noch nicht begonnen, also gibt es nichts zu pausieren.
league-full = Diese Liga ist mit { $limit } Personen voll. Versuch es nach dieser Runde noch einmal.
league-not-joined = Du bist bei **{ $name }** nicht dabei. Zum Einsteigen tippe auf „Mitspielen“.
league-not-a-player = { $user } ist bei **{ $name }** nicht dabei. Einsteigen kann man über `/league standings`.
league-no-such-division = Diese Gruppe gibt es in der nächsten Runde nicht. Nach jetzigem Stand ist Gruppe { $count } die unterste.
league-edition-has-begun = Runde { $number } hat schon begonnen. Um deine Partien darin aufzugeben, tippe in `/league standings` auf „Zurücktreten“.
league-sat-out-last = Du kannst nicht zwei Runden hintereinander aussetzen. Spiel die nächste, oder steig aus und später wieder ein.
league-promotes-too-many = Aus einer Gruppe von { $size } können nicht je { $promote } auf- und absteigen. Setze `promote` auf höchstens { $most }.
too-many-leagues = Dieser Server hat { $limit } Ligen, mehr geht nicht. Beende erst eine mit `/league end`.
which-league = Welche Liga?
name-the-league = Es gibt mehrere Ligen. Nenne eine mit der Option `league`.
league-edition = Runde { $number }
other-editions = Andere Runden
league-arrows = Nach jetzigem Stand: 🔼 steigt auf (ab einem Punkt), 🔽 steigt ab.
league-ties = Bei Gleichstand zählt SB (die Punkte der Besiegten), dann der direkte Vergleich, dann die Setzliste.
league-mark-stays = bleibt in Gruppe { $number }
league-mark-sits-out = setzt aus, dann Gruppe { $number }
league-mark-out = nicht mehr in der Liga
league-how-to-return = Wer in einer Runde keinen Zug macht, scheidet aus. Zurück geht es mit „Mitspielen“, dann fängst du unten an.
league-evened-out = Steigt vor der nächsten Runde jemand ein oder aus, werden die Gruppen neu ausgeglichen.
league-own-result = { $user }, **{ $name }** ist vorbei. Dein Platz in Gruppe { $number }: **{ $place }**.
league-own-next = Als Nächstes spielst du in Gruppe { $number }.
league-own-kept = Du setzt die nächste Runde aus und spielst danach in Gruppe { $number }.
league-own-out = Wer in einer Runde keinen Zug macht, scheidet aus, darum bist du nicht mehr in der Liga. Zurück geht es mit „Mitspielen“ in `/league standings`.
league-more-divisions = Weitere Gruppen unter „Tabelle“: { $count }.
button-sit-out = Runde { $number } aussetzen
button-end-league = Beenden

## Honours

hall-heading = ### 🏛️ Ruhmeshalle
hall-empty = Noch hat niemand eine Medaille. Man gewinnt sie in Ligen, Turnieren, Arenen und Saisons.
hall-latest = **Amtierende Champions**
hall-footnote = 🏆 ist Platz 1 in einer Saison, einer Arena oder der obersten Gruppe, 🥇 in einer tieferen.
button-hall-of-fame = Ruhmeshalle
event-league = Eine Liga
event-tournament = Das letzte Turnier
event-season = Die letzte Saison
champion-role-set = { $role } geht an den Champion und wandert zu jedem neuen weiter.
champion-role-none = Zu diesem Titel gehört keine Rolle mehr. Ich nehme sie allen ab, denen ich sie gegeben habe.
champion-role-not-yours = Du kannst { $role } selbst nicht vergeben und daher nicht wählen. Dafür brauchst du **Rollen verwalten** und eine höhere Rolle.
champion-role-unchecked = Discord hat mir die Rollen dieses Servers nicht gezeigt, also ändert sich nichts. Versuch es in einer Minute noch einmal.
champion-role-gone = Die Champion-Rolle wurde gelöscht. Wähle mit `/admin champion` eine andere.
champion-role-automatic = Diese Rolle vergibt Discord selbst, sie kann also nicht weiterwandern. Erstelle eine neue.
champion-role-has-permissions = { $role } hat Berechtigungen und eignet sich daher nicht als Preis. Entferne sie in den Einstellungen der Rolle oder wähle eine andere.
champion-role-needs-permission = Um { $role } weiterzugeben, braucht meine Rolle **Rollen verwalten**. Gib mir das und nutze dann `/admin check`.
champion-role-above-me = Um { $role } weiterzugeben, muss meine Rolle darüber stehen. Verschiebe sie in den Servereinstellungen und nutze dann `/admin check`.

## Live tables and the digest

live-table = Diese Tabelle aktualisiert sich selbst.
live-table-placed = Die Tabelle erscheint gleich in { $channel } und ersetzt eine frühere. Ich hefte sie an, wenn ich dort **Nachrichten anheften** darf. Um sie loszuwerden, lösche die Nachricht.
live-table-cannot-post = Hier kann ich nicht von selbst schreiben und daher keine Tabelle aktuell halten. Wähle einen anderen `channel` oder nutze `/admin check`.
live-table-needs-channel = Eine Tabelle kann ich nur in einem Textkanal aktuell halten. Wähle einen mit der Option `channel`.
check-pin = Die Live-Tabelle in { $channel } anheften
check-update-table = Die Live-Tabelle in { $channel } aktualisieren
check-table-deleted = Sie wurde gelöscht. Poste mit `/admin leaderboard` oder `/league table` eine neue.
check-needs-pin = Optional: Um die Live-Tabelle anzuheften, braucht meine Rolle in dem Kanal die Berechtigung **Nachrichten anheften**.
check-champion-role = Eine Champion-Rolle weitergeben
digest-heading = ### 📰 Die Woche in Attangle
digest-games = **Beendete Partien: { $count }**
digest-result = - #{ $game } { $winner } gewann gegen { $loser }
digest-climbers = **Im Aufwind**
digest-climb = - { $name } **+{ $gain }** · { $variant }
digest-waiting = **Warten auf eine Partie:** { $names }. Tritt mit `/play` gegen sie an.
digest-nobody-waiting = Lust auf eine Partie? Nutze `/play`.
event-organisers-only = Dafür brauchst du die Rolle { $role } oder die Berechtigung „Server verwalten“.
organiser-role-everyone = Dann dürfte jedes Mitglied Wettbewerbe leiten. Wähle eine Rolle, die nur dein Team hat.
admin-event-settings =
    Rolle der Spielleitung: { $role }
    Kanal für den Wochenrückblick: { $digest }

## Arenas

format-round-robin = Rundenturnier
format-arena = Arena
option-not-for-arenas = `{ $option }` gilt nicht für Arenen. Lass die Option weg.
option-only-for-arenas = `{ $option }` gilt nur für Arenen. Ergänze `format:Arena` oder lass die Option weg. Für regelmäßige Rundenturniere gibt es `/league create`.
clock-does-not-suit-format = Eine Arena braucht die Bedenkzeit „Blitz“ oder „Live“, ein Rundenturnier eine in Tagen. Ändere `clock` oder `format`.
arena-weekly-name = Wochenarena
arena-kind = Arena, { $length }
arena-invitation = Spiel so viele Live-Partien, wie du schaffst. Komm und geh, wann du willst.
arena-scoring = Ein Sieg bringt 2 Punkte, nach zwei Siegen in Folge 4 🔥
arena-awaits-start = Es geht los, wenn die Spielleitung auf „Starten“ tippt.
arena-ends = **Endet { $at }**
arena-players = Insgesamt dabei: { $count }
arena-needs-players = Sobald zwei da sind, geht es los. Tippe auf „Mitspielen“!
arena-games = **Laufende Partien: { $count }**
arena-game = - #{ $game } { $white } gegen { $black }
arena-watch = Bei einer Partie zuschauen
arena-mark-waiting = wartet
arena-mark-paused = pausiert
arena-mark-left = ausgestiegen
arena-you-are-out = Du bist in dieser Arena nicht dabei. Zum Einsteigen tippe auf „Mitspielen“.
arena-you-are-reminded = Ich pinge dich an, wenn es so weit ist. Partien bekommst du erst, wenn du auf „Mitspielen“ tippst.
arena-you-are-in = Du bist dabei! Ich pinge dich zum Start und bei jeder Partie an.
arena-you-are-paused = Du machst Pause und behältst deine Punkte. Für die nächste Partie tippe auf „Mitspielen“.
arena-you-wait = Du bist dabei! Ich pinge dich an, sobald du einen Gegner hast. Bis dahin kannst du gegen den Computer spielen, ohne Punkte.
arena-your-game = Deine Partie #{ $game } läuft.
arena-you-go-on = Danach bekommst du die nächste.
arena-reminder = ⚔️ Start von **{ $name }**: { $at }. Falls du nicht kannst, tippe auf „Aussteigen“.
arena-has-begun = ⚔️ **{ $name }** hat begonnen. Zum Einsteigen tippe auf „Mitspielen“.
arena-odd-one = { $user }, bei **{ $name }** war gerade kein Gegner für dich frei. Ich pinge dich an, sobald sich das ändert. Bis dahin kannst du gegen den Computer spielen, ohne Punkte.
arena-no-show = { $user }, du hast bei **{ $name }** eine Partie verpasst und machst darum Pause. Weiter geht es mit „Mitspielen“.
arena-late-games = Partien, die am Ende noch laufen, bringen keine Punkte, können aber normal zu Ende gespielt werden.
arena-own-result = { $user }, dein Platz: **{ $place }**. Punkte: **{ $points }**.
arena-was-quiet = Diesmal wurde keine Partie gespielt.
arena-none-will-follow = Danach folgt keine weitere Arena.
button-remind-me = Erinnere mich
button-pause = Pause
button-pause-after = Danach Pause
