## Commands

command-challenge = Ein Mitglied oder alle zu einer Partie Attangle herausfordern
command-challenge-opponent = Gegen wen. Ohne Angabe dürfen alle annehmen
command-challenge-handicap-for = Wer die Vorgabesteine bekommt. Ohne Angabe die schwächere Seite
handicap-for-me = Ich
handicap-for-opponent = Mein Gegner
command-challenge-to-attangle = Zu Attangle herausfordern
command-play = Eine Partie finden oder sehen, wer gerade wartet
command-play-keep = Immer so viele Partien am Laufen halten. 0 beendet das
command-move = Deinen Zug machen
command-move-move = c3 setzt einen Stein. d1,d5-d3 schlägt d3 mit d1 und d5
command-board = Das Brett einer Partie ansehen
command-board-position = Züge auf deinem eigenen Brett ausprobieren: eine Stellung oder classic, modern oder grand
command-games = Deine Partien auflisten oder die von anderen finden
command-games-member = Wessen Partien. Ohne Angabe deine
command-games-opponent = Nur die gegen dieses Mitglied
command-games-show = Welche Partien
command-resign = Eine Partie aufgeben. Ich frage vorher nach
command-export = Die Notation einer Partie als Datei herunterladen
command-takeback = Um Rücknahme deines letzten Zugs bitten
command-plan = Geheime Antworten auf die nächsten Züge deines Gegners planen
command-plan-lines = Etwa: wenn d1,d5-d3 dann c3; wenn beliebig dann a2. Ohne Angabe siehst du deine Pläne

## Challenges

challenge-to = **{ $name }** ({ $rating }) fordert { $user } zu Attangle heraus!
challenge-open = **{ $name }** ({ $rating }) sucht eine Partie Attangle. Alle dürfen annehmen!
challenge-handicap = Für gleiche Chancen empfehle ich bei euren Wertungen `/challenge handicap:{ $stones }`.
challenge-rematch = **{ $name }** ({ $rating }) bietet { $user } eine Revanche für Partie #{ $game } an!
challenge-stones-for = Die Vorgabesteine bekommt { $name }.
challenge-stones-for-anyone = Die Vorgabesteine bekommt, wer annimmt.
challenge-open-already = Deine Herausforderung ist schon gepostet. Warte auf eine Antwort oder zieh sie in `/games` zurück.
handicap-for-alone = Nenne auch die Zahl der Steine, etwa `handicap:2`.
challenge-not-first-game = Das ist für die allererste Partie gedacht, und du hast schon eine gespielt. Tippe auf „Annehmen“ oder fordere mit `/challenge rated:false` selbst jemanden heraus.
one-beginning = Wähle nur eins von `opening`, `handicap` und `position`.
challenge-colour = { $name } spielt mit { $colour }
challenge-expires = Läuft { $at } ab
challenge-posted = Deine Herausforderung erscheint gleich in { $channel }.
challenge-declined = **{ $name }** hat die Herausforderung von **{ $challenger }** abgelehnt.
challenge-cancelled = **{ $name }** hat die Herausforderung zurückgezogen.
challenge-over = Diese Herausforderung ist nicht mehr offen. Starte mit `/challenge` eine neue.
challenge-self = Du kannst dich nicht selbst herausfordern. Versuch es mit `/computer`!
challenge-bot = Bots kann man nicht herausfordern. Gegen mich spielst du mit `/computer`.
challenge-own = Das ist deine eigene Herausforderung. Warte auf eine Antwort oder tippe auf „Zurückziehen“.
challenge-not-for-you = Diese Herausforderung ist für { $user }. Starte mit `/challenge` eine eigene.
challenge-only-challenger = Nur **{ $name }** kann diese Herausforderung zurückziehen.
challenge-closed = Diese Herausforderung ist beantwortet oder abgelaufen. Starte mit `/challenge` eine neue.
challenge-would-be-unrated = In der Herausforderung steht „Gewertet“, aber eure Partie wäre es nicht: Einer von euch könnte in 90 Tagen mehr als fünf Siege Vorsprung bekommen. Trotzdem spielen?
challenge-pending = Du hast { $user } schon herausgefordert. Warte auf eine Antwort oder zieh die Herausforderung in `/games` zurück.
challenge-not-available = Dieses Mitglied steht für eine Partie mit dir nicht zur Verfügung.
challenger-has-too-many-games = **{ $name }** hat schon zu viele laufende Partien.
too-many-challenges = Du hast { $limit } offene Herausforderungen, mehr geht nicht. Zieh in `/games` eine zurück.
too-many-games = Du hast { $limit } laufende Partien, mehr geht nicht. Spiel erst eine zu Ende.
too-many-computer-games = Du hast { $limit } Partien gegen den Computer, mehr geht nicht. Spiel erst eine zu Ende oder gib sie auf.
barred = Die Spielleitung hat dich hier für neue Partien gesperrt.
rematch-nobody = Dein Gegner ist nicht mehr hier. Finde mit `/challenge` einen anderen.
button-accept = Annehmen
button-play-unrated = Ungewertet spielen
button-first-game = Erste Partie? Ungewertet
button-how-to-play = So geht’s
button-decline = Ablehnen
button-cancel = Zurückziehen
button-rematch = Revanche
rematch-pending = Du hast schon eine Revanche angeboten. Sie beginnt, wenn dein Gegner annimmt oder auch auf „Revanche“ tippt.
rematch-offered = 🔁 **{ $name }** hat eine Revanche angeboten.
button-accept-from = Annehmen: { $name }
button-accept-unrated-from = Ungewertet gegen { $name }

## Boards

thread-name = #{ $game } { $white } – { $black }
game-heading = **Partie #{ $game }** · ⚪ { $white } gegen ⚫ { $black }
game-footer = Partie #{ $game } · { $white } gegen { $black } · { $variant }
game-against = #{ $game } gegen { $name } · { $stone } { $variant }
game-between = #{ $game } { $white } gegen { $black } · { $variant }
game-in-event = { $game } · 🏆 { $event }
time-in-hand = Restzeit von { $name }: { $left }
move-not-played = `{ $mv }` war für eine frühere Stellung gedacht und wurde nicht gespielt. So steht die Partie jetzt.
move-made = **{ $name }** { $deed }.
move-planned = **{ $name }** { $deed }, wie geplant.
deed-place = setzt auf { $point }
deed-capture = schlägt { $point } mit { $a } und { $b }
deed-tower = schlägt { $point } mit { $a } und { $b } und baut einen Turm
turn = { $name } ist am Zug.
turn-until = { $name } ist am Zug. Die Zeit läuft { $deadline } ab.
turn-overdue = { $name } ist am Zug. Die Zeit ist { $deadline } abgelaufen.
turn-computer = Der Computer überlegt …
how-to-move = Wähle deinen Zug in den Menüs oder gib `/move` ein. Neu hier? Probier `/learn`.
taken-back = ↩️ Zurückgenommen: `{ $moves }`.
adjourned = ⏸️ Ich war eine Weile nicht erreichbar. Entschuldigung!
adjourned-rule = Diese Partie ist unterbrochen: Niemand kann auf Zeit verlieren, bis ihr beide zurück seid und wieder zieht.
restored = ⚠️ Ich musste aus einer Sicherung wiederhergestellt werden, spätere Züge sind daher verloren. Die Partie geht ab hier weiter.
game-lost = ⚠️ Ich musste aus einer Sicherung wiederhergestellt werden. Partie #{ $game } ging dabei verloren und zählt nicht. Entschuldigung! Beginne mit `/challenge` eine neue.
on-vacation = 🏖️ **{ $name }** ist im Urlaub und { $until } zurück. Die Uhr steht so lange.
board-has-changed = Das war für eine frühere Stellung gedacht. So steht die Partie jetzt.
board-game-or-position = Gib entweder `game` oder `position` an.
picture-to-move = am Zug
picture-wins = gewinnt
alt-board = Attangle-Brett, { $variant }. { $state }
alt-to-move = { $colour } ist am Zug.
alt-won = { $colour } hat gewonnen.
alt-over = Die Partie ist vorbei.
alt-last-move = Letzter Zug { $mv }.
alt-suggestion = Vorgeschlagener Zug { $mv }.
alt-marked = Markierte Felder: { $points }.
alt-singles = { $colour }: Einzelsteine auf { $points }.
alt-stacks = { $colour }: Stapel der Höhe { $height } auf { $points }.
alt-towers = { $colour }: Türme auf { $points }.
alt-stock = { $colour } hat { $stock } im Vorrat.
alt-voids = Löcher auf { $points }.
button-show-board = Brett zeigen
button-go-to-game = Zu Partie #{ $game }
button-more = Mehr

## Moving

which-game = Welche Partie?
which-game-for-move = Wo willst du `{ $mv }` spielen?
name-the-game = Nenne die Partie mit der Option `game` oder nutze den Befehl in ihrem Thread.
not-a-game-number = „{ $text }“ ist keine Partienummer. Wähle eine aus der Liste oder sieh in `/games` nach.
no-such-game = Hier gibt es keine Partie #{ $game }. Siehe `/games`.
no-running-game = Du hast keine laufende Partie. Finde eine mit `/play` oder spiel gegen den `/computer`.
no-finished-game = Du hast noch keine Partie beendet. Nenne eine mit der Option `game` oder importiere eine mit `/import`.
no-game-waiting = Du bist in keiner Partie am Zug. Siehe `/games`.
not-your-game = Du spielst in Partie #{ $game } nicht mit. Beginne mit `/challenge` eine eigene.
not-your-turn = In Partie #{ $game } ist **{ $name }** am Zug.
game-is-over = Partie #{ $game } ist vorbei. Mit `/replay` kannst du sie nachspielen.
too-late = In Partie #{ $game } war die Zeit schon abgelaufen, sie ist also vorbei.
illegal-everywhere = Dieser Zug geht in keiner Partie, in der du am Zug bist. Nenne die Partie mit der Option `game`, dann sage ich dir, warum.
suggestion-for-other-game = Dieser Vorschlag war für Partie #{ $game }. Wähle erst die Partie, dann den Zug.
menu-place = Stein setzen
menu-capture = Schlagen
menu-move = Zug wählen
menu-more-moves = Weitere Züge …
option-capture = { $point } schlagen, mit { $a } und { $b }
option-tower = Turm auf { $point }, mit { $a } und { $b }
preview = `{ $mv }` in Partie #{ $game } spielen? { $colour } { $deed }.
move-played = ✅ `{ $mv }` in Partie #{ $game } gespielt.
games-waiting = { $count ->
    [one] Eine weitere Partie wartet auf dich.
   *[other] { $count } weitere Partien warten auf dich.
}
suggest-place = einen Stein setzen
suggest-capture = { $point } schlagen, Höhe { $height }
suggest-tower = { $point } schlagen, ein Turm!
suggest-running = läuft
suggest-finished = beendet { $date }
suggest-import = #{ $game } · importiert
button-confirm = Bestätigen
button-board-above = Auf meinem Brett
button-next-game = Weiter: { $game }
button-play-here = Hier spielen

## Endings

ended-towers = 🏆 **{ $winner }** gewinnt mit { $towers } Türmen!
ended-no-move = 🏆 **{ $winner }** gewinnt: { $loser } kann nicht mehr ziehen.
ended-resignation = 🏆 **{ $winner }** gewinnt: { $loser } hat aufgegeben.
ended-time = 🏆 **{ $winner }** gewinnt: { $loser } hat die Zeit überschritten.
ended-last-day = 🏆 **{ $winner }** gewinnt: Der letzte Tag ist vorbei, und { $loser } hatte weniger Restzeit.
ended-walkover = 🏆 **{ $winner }** gewinnt kampflos gegen { $loser }.
ended-ruling = ⚖️ Die Spielleitung spricht die Partie **{ $winner }** zu.
ended-void = ⚖️ Die Spielleitung hat die Partie annulliert.
ended-abort = Die Partie wurde abgebrochen.
ended-silence = Die Partie wurde eingestellt, weil lange niemand gezogen hat.
ended-out-of-reach = Die Partie bleibt ohne Ergebnis, weil die Seite am Zug nicht erreichbar war.
ruling-reason = Grund: { $reason }
rating-change = { $name } **{ $rating }** ({ $change })
resign-question = Partie #{ $game } gegen **{ $name }** aufgeben? Das zählt als Niederlage.
abort-question = Partie #{ $game } gegen **{ $name }** abbrechen? Ihr habt noch nicht beide gezogen, also zählt sie nicht.
abort-rest = Wenn du abbrichst, kann ich dir erst { $until } wieder einen Gegner suchen.
abort-too-late = In Partie #{ $game } habt ihr inzwischen beide gezogen, abbrechen geht also nicht mehr. Mit `/resign` kannst du aufgeben.
exported = Hier ist die Notation von Partie #{ $game }.
button-resign = Aufgeben
button-abort = Partie abbrechen
button-export = Exportieren

## Clocks

overdue = ⏰ **{ $name }** hat in Partie #{ $game } die Zeit überschritten. { $user }, es ist eine Freundschaftspartie: Du kannst mehr Zeit geben oder den Sieg beanspruchen.
claimed = **{ $name }** hat in Partie #{ $game } den Sieg beansprucht.
claim-not-yours = Das entscheidet **{ $name }**. Du kannst trotzdem noch ziehen.
claim-has-time = **{ $name }** hat noch Zeit.
time-given = **{ $name }** gibt dir in Partie #{ $game } mehr Zeit, { $user }. Sie läuft jetzt { $deadline } ab.
past-overdue = ⏰ **{ $name }** hat in Partie #{ $game } einmal die Zeit überschritten.
past-time-given = **{ $name }** hat in Partie #{ $game } mehr Zeit bekommen.
past-away = 🏖️ **{ $name }** hat Urlaub genommen.
time-given-thanks = Das ist nett. Die Zeit von **{ $name }** läuft jetzt { $deadline } ab.
button-give-time = { $gift } geben
button-claim = Auf Zeit gewinnen

## Takebacks and plans

takeback-asked = **{ $name }** möchte in Partie #{ $game } `{ $moves }` zurücknehmen. { $user }, erlaubst du das?
takeback-sent = Ich habe deinen Gegner gefragt. Die Anfrage verfällt mit dem nächsten Zug.
takeback-done = Zurückgenommen. Du bist wieder am Zug.
takeback-allowed = **{ $name }** hat die Rücknahme erlaubt.
takeback-declined = **{ $name }** hat die Rücknahme abgelehnt. Die Partie geht weiter.
takeback-was-declined = { $user }, deine Rücknahme in Partie #{ $game } wurde abgelehnt. Die Partie geht weiter.
takeback-drops-plans = Eine Rücknahme löscht die Pläne beider Seiten in dieser Partie.
takeback-plans-dropped = Deine Pläne in Partie #{ $game } sind mit der Rücknahme verfallen. Mit `/plan` machst du neue.
past-takeback-asked = Eine Anfrage zur Rücknahme in Partie #{ $game } hat sich erledigt.
past-takeback-declined = Eine Rücknahme in Partie #{ $game } wurde abgelehnt.
takeback-withdrawn = **{ $name }** möchte den Zug doch nicht zurücknehmen.
takeback-in-tournament = In einem Turnier gibt es keine Rücknahmen.
takeback-nothing = Du hast noch keinen Zug, den du zurücknehmen könntest.
takeback-pending = Eine Anfrage zur Rücknahme wartet schon auf Antwort.
takeback-once = Du hast bei diesem Zug schon gefragt. Die Partie geht weiter.
takeback-lapsed = Diese Anfrage ist nicht mehr offen.
takeback-needs-consent = Das kann nur **{ $name }** erlauben.
plans-none = Du hast in Partie #{ $game } keine Pläne. Während du auf deinen Gegner wartest, kannst du im Voraus antworten: Tippe seinen Zug und deine Antwort an, oder gib `/plan lines: wenn d1,d5-d3 dann c3; wenn beliebig dann a2` ein.
plans-heading = Deine Pläne in Partie #{ $game }. Nur du siehst sie, und wenn einer passt, wird er sofort gespielt.
plans-remove-one = Einen Plan entfernen
plan-step = wenn { $theirs } dann { $mine }
plan-steps = { $first }, danach { $next }
plan-on-own-turn = In Partie #{ $game } bist du am Zug. Zieh zuerst und plane dann deine Antworten.
plan-unfinished = Jeder Zug deines Gegners braucht eine Antwort von dir, wie in `wenn d1,d5-d3 dann c3`. Nichts wurde gespeichert.
plan-illegal = Zug { $number } eines Plans ist nicht möglich, daher wurde nichts gespeichert. { $reason }
plan-conflict = Auf `{ $after }` planst du dort schon `{ $planned }`. Entferne diesen Plan zuerst in `/plan`.
plan-too-many = Pro Partie sind { $limit } Pläne möglich. Entferne erst einen in `/plan`.
plan-too-deep = Ein Plan darf { $limit } Antworten lang sein. Kürze ihn und versuch es noch einmal.
plan-any = beliebig
plan-any-answer = `beliebig` steht für den Zug deines Gegners und kann nicht deine Antwort sein. Nichts wurde gespeichert.
plan-past-end = Dieser Plan geht über das Ende der Partie hinaus, daher wurde nichts gespeichert.
button-plan-by-tapping = Am Brett planen
button-takeback = Zug zurück
button-allow = Erlauben
button-plans = Pläne
button-remove-all = Alle entfernen

## The list of games

games-heading = **Deine Partien** (laufend: { $count }, du bist am Zug: { $waiting })
games-your-move = du bist am Zug
games-their-move = Gegner am Zug
games-paused = 🏖️ pausiert
games-challenged = ⚔️ **{ $name }** hat dich herausgefordert: { $terms }
games-challenge-sent = An { $name } · { $variant } · bis { $until }
games-cancel-challenge = Eine Herausforderung zurückziehen
button-my-games = Meine Partien
games-stranger = { $user } hat hier noch nicht gespielt. Wie wäre es mit einer Einladung per `/challenge`?
imports-private = Importe sind privat und haben hier keinen Gegner. Deine siehst du mit `/games show:imported` ohne weitere Optionen.
shelf-running = Laufend
shelf-finished = Beendet
shelf-imported = Importiert
shelf-server = Alle laufenden
list-against = gegen { $name }
list-pairing = { $white } gegen { $black }
list-empty = Solche Partien gibt es nicht. Beginne eine mit `/play`!
list-footnote = Seite { $page }. Tippe auf eine Nummer, um die Partie zu öffnen.
list-to-move = { $name } am Zug
list-moves = { $count ->
    [one] 1 Zug
   *[other] { $count } Züge
}
list-won = gewonnen
list-lost = verloren
list-winner = { $name } gewann
list-no-result = ohne Ergebnis
list-exported = Hier sind die Notationen in einer Datei. Partien: { $count }.
list-cut-short = Das sind die neuesten, mehr passen nicht hinein. Für ältere grenze die Liste mit `/games` ein.
button-export-list = Alle exportieren

## Pings and reminders

ping-turn = { $user }, du bist in Partie #{ $game } gegen **{ $name }** am Zug.
ping-turn-until = { $user }, du bist in Partie #{ $game } gegen **{ $name }** am Zug. Die Zeit läuft { $deadline } ab.
ping-answer = { $user }, Partie #{ $game } gegen **{ $name }** wartet auf deine Antwort.
ping-ended = { $user }, Partie #{ $game } gegen **{ $name }** ist zu Ende.
ping-challenge = { $user }, **{ $name }** hat dich zu Attangle herausgefordert.
ping-begun = { $user }, Partie #{ $game } gegen **{ $name }** hat begonnen. Du bekommst einen Ping, wenn du am Zug bist.
ping-declined = { $user }, { $opponent } hat deine Herausforderung abgelehnt. Fordere mit `/challenge` alle heraus oder spiel gegen den `/computer`.
ping-expired = { $user }, deine Herausforderung ({ $variant }) ist ohne Antwort abgelaufen. Versuch es noch einmal mit `/challenge` oder spiel gegen den `/computer`.
ping-tournament = { $user }, **{ $name }** hat begonnen. Deine Partien findest du unter `/games`.
reminder = 🔔 { $user }, { $count ->
    [one] eine Partie wartet
   *[other] { $count } Partien warten
} auf deinen Zug.
last-warning = ⏰ { $user }, die Zeit ist fast um! { $count ->
    [one] Eine Partie wartet
   *[other] { $count } Partien warten
} auf deinen Zug.
reminder-deadline = - { $game }: Die Zeit läuft { $at } ab
reminder-closing = - { $game }: wird { $at } ungewertet eingestellt, wenn du nicht ziehst

## The lobby

lobby-heading = **Bereit für eine Partie mit dir**
lobby-empty = Gerade wartet sonst niemand. Magst du so lange gegen den Computer spielen?
lobby-entry = **{ $number }.** { $name } ({ $rating }) · { $terms }
lobby-more = … und { $count } weitere.
lobby-likewise = Deine Herausforderung ist gepostet, aber so eine Partie bietet schon jemand an. Tippe, um sie gleich zu beginnen, dann ziehe ich deine zurück.
lobby-keep-tip = Mit `/play keep:2` beginnen Partien von selbst.
wait-status = ⏳ Du wartest auf eine Partie: { $terms }. Ich pinge dich an, wenn sie beginnt. Die Suche endet { $until }.
wait-stopped = Diese Suche ist beendet.
wait-was = Hier hat jemand eine Partie Attangle gesucht. Auch Lust?
wait-over = Dieses Mitglied wartet nicht mehr. Finde mit `/play` eine Partie.
wait-own = Das bist du! Ich pinge dich an, wenn jemand kommt. Über `/play` kannst du die Suche beenden.
wait-already-playing = Ihr zwei habt eine laufende Partie:
wait-not-yours = Das entscheidet **{ $name }**. Finde mit `/play` deine eigene Partie.
wait-on-vacation = Im Urlaub bekommst du keine neuen Partien. Beende ihn mit `/vacation` und versuch es dann noch einmal.
wait-resting = Du bist zu einer Partie nicht angetreten, darum kann ich dir erst { $until } wieder einen Gegner suchen. Bis dahin kannst du mit `/challenge` jemanden direkt herausfordern.
wait-in-live-game = Du spielst schon eine Live-Partie. Spiel sie erst zu Ende oder wähle bei `clock` eine Bedenkzeit in Tagen.
wait-expired = { $user }, diesmal hat sich niemand gefunden. `/play keep:1` wartet so lange wie nötig, und der `/computer` ist immer bereit.
keep-set = { $count ->
    [0] Ich starte keine Partien mehr für dich. Laufende gehen weiter.
    [one] 🔁 Ich sorge dafür, dass du immer 1 Partie hast. `/play keep:0` beendet das.
   *[other] 🔁 Ich sorge dafür, dass du immer { $count } Partien hast. `/play keep:0` beendet das.
}
keep-status = 🔁 Automatische Partien: { $playing } von { $count } · { $terms }. { $state }
keep-state-looking = Ich suche deinen nächsten Gegner und pinge dich dann an.
keep-state-full = Wenn eine endet, suche ich die nächste.
keep-state-away = Nach deinem Urlaub mache ich weiter.
keep-state-resting = Du bist zu einer Partie nicht angetreten, darum mache ich erst { $until } weiter.
keep-state-paused = **Pausiert**, weil deine Zeit in einer Partie abgelaufen ist.
keep-paused = { $user }, in einer Partie ist deine Zeit abgelaufen, darum starte ich vorerst keine neuen für dich. Tippe auf „Fortsetzen“, wenn du so weit bist.
keep-needs-days = Partien, die von selbst beginnen, brauchen eine Bedenkzeit in Tagen. Wähle bei `clock` eine andere oder lass `keep` weg.
button-lobby-entry = { $number }. Gegen { $name }
button-stop-waiting = Suche beenden
button-stop-keeping = Automatik aus
button-resume = Fortsetzen
button-refresh = Aktualisieren
button-find-game = Partie suchen
button-watch = Zuschauen
button-play-computer = Gegen Computer
