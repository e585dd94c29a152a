## Options that several commands have
## A description may have 100 characters. An option without its own uses the command-any one.

command-any-game = Die Nummer der Partie. In ihrem Thread nicht nötig
command-any-variant = Die Spielvariante
command-any-colour = Deine Farbe. Weiß beginnt
command-any-clock = Wie viel Bedenkzeit jede Seite hat
command-any-season = Eine Saison. Ohne Angabe die Gesamtrangliste
command-any-tournament = Der Name des Turniers
command-any-member = Welches Mitglied
command-any-reason = Der Grund. Er wird gespeichert und bekannt gegeben
command-any-rated = Ob die Partie gewertet wird. Ohne Angabe ja
command-any-opening = Ausgeglichen: drei Steine stehen schon und geben beiden gleiche Chancen
command-any-handicap = Vorgabesteine für die schwächere Seite. Die Partie ist ungewertet
command-any-position = Eine Startstellung, wie „Ab hier spielen“ sie zeigt. Die Partie ist ungewertet

## Names of things

white = Weiß
black = Schwarz
random = Zufällig
on = an
off = aus
anyone = alle
nobody = niemand
a-newcomer = ein neues Mitglied
the-computer = Computer
former-member = Ehemaliges Mitglied
variant-classic = Klassisch
variant-modern = Modern
variant-grand = Grand
pace-standard = 3 Tage + 1 Tag pro Zug, höchstens 7
pace-fast = 1 Tag + 12 Std. pro Zug, höchstens 3 Tage
pace-slow = 7 Tage + 2 Tage pro Zug, höchstens 14
pace-live = Live: 15 Minuten + 30 Sekunden pro Zug
pace-quick = Blitz: 5 Minuten + 10 Sekunden pro Zug
pace-none = Ohne Uhr
days = { $count ->
    [one] 1 Tag
   *[other] { $count } Tage
}
minutes = { $count ->
    [one] 1 Minute
   *[other] { $count } Minuten
}
clock-days = { $days ->
    [one] 1 Tag
   *[other] { $days } Tage
}{ $hours ->
    [0] {""}
   *[other] {" "}{ $hours } Std.
}
clock-hours = { $hours } Std.{ $minutes ->
    [0] {""}
   *[other] {" "}{ $minutes } Min.
}
clock-minutes = { $minutes } Min.{ $seconds ->
    [0] {""}
   *[other] {" "}{ $seconds } Sek.
}
rated = Gewertet
unrated-casual = Ungewertet: Freundschaftspartie
unrated-no-clock = Ungewertet: ohne Uhr
unrated-computer = Ungewertet: gegen den Computer
unrated-repeated-wins = Ungewertet: eine Seite käme sonst womöglich auf über fünf Siege Vorsprung in 90 Tagen
unrated-too-short = Ungewertet: vorbei, bevor beide gezogen hatten
unrated-unannounced = Ungewertet: ich konnte zuletzt nicht melden, wer am Zug war
unrated-no-result = Ungewertet: ohne Ergebnis
unrated = Ungewertet
unrated-first-game = Ungewertet: erste Partie
unrated-last-day = Ungewertet: am letzten Tag nach Restzeit entschieden
no-rating-yet = noch ohne Wertung
opening-free = Freie Eröffnung
opening-even = Ausgeglichene Eröffnung
opening-handicap = { $stones ->
    [one] 1 Vorgabestein
   *[other] { $stones } Vorgabesteine
} für die schwächere Seite
opening-handicap-for = { $stones ->
    [one] 1 Vorgabestein
   *[other] { $stones } Vorgabesteine
} für { $stone }
opening-position = Aus vorgegebener Stellung
grand-is-level = Grand ist schon ausgeglichen und beginnt daher wie üblich.
what-attangle-is = Attangle ist ein kurzes Stapelspiel für zwei: Zieht mit zwei Steinen auf einen gegnerischen und baut um die Wette Türme.
for-season = Saison: { $name }
for-tournament = 🏆 { $name }
level-match-me = Auf Augenhöhe
level-matched = Auf Augenhöhe: Stufe { $whole },{ $tenths }
level = Stufe { $level }: { $level ->
    [1] Einstieg
    [2] Hobby
    [3] Verein
    [4] Profi
   *[5] Volle Stärke
}

## Anything can end in these

fault = Entschuldige, bei mir ist etwas schiefgegangen. Sieh mit `/board` nach und versuch es dann noch einmal. Passiert es öfter, nenne dem Betreiber des Bots diese Kennung: `{ $reference }`.
unreadable = Das konnte ich leider nicht lesen, also ist nichts passiert. Versuch es noch einmal, und sag dem Betreiber des Bots Bescheid, wenn es öfter vorkommt.
file-not-sent = ⚠️ Discord hat die Datei dazu nicht angenommen. Versuch es in einer Minute noch einmal.
answer-refused = Discord hat meine Antwort nicht angenommen. Sieh mit `/board` oder `/games` nach, bevor du es noch einmal versuchst.
form-too-late = Ich war zu langsam. Bitte tippe noch einmal darauf.
draft-title = Bitte gib das noch einmal ein
draft-plan = Dein Plan
draft-reason = Der Grund
storage-unavailable = Ich kann gerade nichts speichern, daher wurde das **nicht** ausgeführt. Bitte versuch es in einer Minute noch einmal.
restarting = Ich starte gerade neu. Bitte versuch es in einer Minute noch einmal.
slow-down = Das waren viele Befehle. Bitte warte ein paar Sekunden.
servers-only = Das geht nur auf einem Server, zu dem ich hinzugefügt wurde.
unknown-control = Das kenne ich nicht. Versuch es mit `/help`.
option-missing = Dafür fehlt die Option `{ $option }`. Gib den Befehl noch einmal ein.
already-done = Das ist schon erledigt.
nothing-changed = In Ordnung, alles bleibt, wie es war.
gone = Das gibt es nicht mehr.
left-server = Du bist nicht mehr auf diesem Server. Falls du wieder beigetreten bist, nutze dort zuerst einen meiner Befehle.
organisers-only = Dafür brauchst du die Berechtigung „Server verwalten“. Im globalen Club kann das nur der Betreiber des Bots.
not-in-server = Diese Person ist nicht auf diesem Server.
shared = Gepostet.
button-back = Zurück
button-never-mind = Doch nicht
button-go-there = Ansehen

## Where messages go

trouble-cannot-create-threads = Für einen eigenen Thread fehlt mir die Berechtigung **Öffentliche Threads erstellen**, also bleibt das hier.
trouble-no-threads-here = In diesem Kanal gibt es keine Threads, also geht es hier weiter.
trouble-too-many-threads = Mehr aktive Threads erlaubt Discord diesem Server nicht, also geht es hier weiter.
trouble-thread-locked = Der Thread ist gesperrt, also geht es hier weiter.
trouble-thread-deleted = Der Thread wurde gelöscht, also geht es hier weiter.
trouble-cannot-send-in-threads = Mir fehlt die Berechtigung **Nachrichten in Threads senden**, also geht es hier weiter.
trouble-channel-deleted = Der Kanal wurde gelöscht, also geht es hier weiter.
trouble-cannot-send = Im vorgesehenen Kanal fehlen mir die Berechtigungen **Kanal ansehen** und **Nachrichten senden**, also geht es hier weiter.
trouble-cannot-attach = Für Bilder fehlt mir hier die Berechtigung **Dateien anhängen**. `/board` zeigt sie trotzdem.
trouble-not-in-server = Auf diesem Server sind nur meine Befehle installiert, ich selbst fehle. Darum gibt es keine Threads und **keine Erinnerungen**. Die Spielleitung kann mich hier hinzufügen: { $link }
trouble-private-thread = In privaten Threads kann ich nicht von selbst schreiben, darum gibt es hier **keine Erinnerungen**. Spiel in einem offenen Kanal oder nutze `/preferences dms:true`.
trouble-channel-closed = Hier kann ich nicht von selbst schreiben, darum gibt es **keine Erinnerungen**. Die Spielleitung kann mir die Berechtigungen **Kanal ansehen** und **Nachrichten senden** geben.
