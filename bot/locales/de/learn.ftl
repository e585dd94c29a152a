## Commands

command-computer = Sofort gegen den Computer spielen
command-computer-level = Wie stark. Ohne Angabe die erste Stufe, die du noch nicht besiegt hast
command-replay = Eine Partie nachspielen, andere Züge probieren oder sie als GIF posten
command-review = Analysieren, wo eine beendete Partie entschieden wurde
command-import = Die Notation einer Partie importieren, zum Nachspielen und Analysieren
command-import-record = Die Züge als Text
command-import-file = Eine Notation als Text oder das JSON von Abstract Play
command-import-variant = Die Regeln, falls die Notation sie nicht nennt
command-puzzle = Das Tagesrätsel lösen oder üben
command-puzzle-move = Deine Antwort auf das offene Rätsel
command-puzzle-practice = Ein Übungsrätsel dieser Schwierigkeit
command-rules = Attangle in einer Minute erklärt
command-learn = Attangle spielend lernen, in zehn kurzen Lektionen
command-learn-lesson = Welche Lektion. Ohne Angabe geht es weiter, wo du warst
command-help = Hilfe und erste Schritte

## The computer

hint = 💡 Probier `{ $mv }`: { $reason }
hint-wins = Das gewinnt die Partie!
hint-forces-win = Das erzwingt den Sieg in { $moves } Zügen.
hint-forces-win-by = { $reason } Damit ist der Sieg in { $moves } Zügen erzwungen.
hint-aims = Das zielt auf den Stapel auf { $point }. Zum Schlagen müssen ihn zwei Stapel sehen.
hint-sees = Von dort sieht ein Stein { $count } freie Felder und kann auf jedem davon beim Schlagen helfen.
merit-captures = Das schlägt einen Stapel, ohne dass sofort zurückgeschlagen werden kann.
merit-stops = Das verhindert { $threat }.
merit-guards = Nach `{ $capture }` würde `{ $recapture }` zurückschlagen und einen Turm bauen.
merit-threatens = Damit droht { $threat }.
merit-double = Damit drohen { $first } und { $second }, und kein einzelner Stein blockiert beides.
flaw-allows-win = Nach dem Partiezug gewinnt `{ $reply }` sofort.
flaw-ignores = Der Partiezug tut nichts gegen { $threat }.
flaw-leaves-open = Der Partiezug lässt { $point } ungeschützt: Es droht { $threat }.
threat-game = `{ $capture }` (Gewinnzug)
threat-tower = `{ $capture }` (baut einen Turm)
threat-stack = `{ $capture }` (schlägt einen Stapel)
threat-exchange = `{ $capture }` (Zurückschlagen möglich)
threats-own = Du kannst schlagen: { $captures }
threats-own-none = Du kannst noch nichts schlagen.
threats-their = Der Computer könnte schlagen: { $captures }
threats-their-none = Der Computer kann nichts schlagen.
hint-tower = Das baut einen Turm.
hint-captures = Das schlägt einen Stapel.
hint-holds-out = Gegen bestes Spiel verliert jeder Zug, aber dieser leistet am längsten Widerstand.
fair-play = Fair Play: Bei einer Stellung aus einer laufenden Partie zwischen Mitgliedern hilft der Computer nicht. Versuch es wieder, wenn die Partie weiter ist.
fair-play-position = Fair Play: Diese Stellung steht in einer laufenden Partie zwischen Mitgliedern auf dem Brett oder kann dort gleich entstehen. Als Startstellung geht sie erst, wenn die Partie weiter ist.
fair-play-board = Fair Play: Diese Stellung steht in einer laufenden Partie auf dem Brett oder kann dort gleich entstehen. Um Züge auszuprobieren, öffne die Partie mit `/board` und tippe auf „Mehr“.
button-hint = Tipp
button-threats = Drohungen
button-play-move = { $mv } spielen

## Replays

replay-start = Die Startstellung.
replay-progress = { $variant } · Schritt { $ply } von { $plies }
side-places = **{ $side }** setzt auf { $point }.
side-captures = **{ $side }** schlägt { $point } mit { $a } und { $b }.
side-builds = **{ $side }** schlägt { $point } mit { $a } und { $b } und baut einen Turm.
side-wins = 🏆 **{ $winner }** gewinnt.
side-wins-towers = 🏆 **{ $winner }** baut den letzten Turm und gewinnt.
side-wins-no-move = 🏆 **{ $winner }** gewinnt: { $loser } kann nicht mehr ziehen.
side-wins-resignation = 🏆 **{ $winner }** gewinnt: { $loser } hat aufgegeben.
side-wins-time = 🏆 **{ $winner }** gewinnt: { $loser } hat die Zeit überschritten.
side-wins-walkover = 🏆 **{ $winner }** gewinnt kampflos.
side-wins-ruling = ⚖️ **{ $winner }** gewinnt durch Entscheidung der Spielleitung.
side-nobody-wins = Die Partie endete ohne Sieger.
already-shared = ✅ Das GIF ist in diesem Kanal gepostet.
no-moves-yet = In Partie #{ $game } wurde nicht gezogen.
shared-by = Gepostet von { $name }
alt-animation = Eine Animation der Partie: { $moves }
study-heading = **Dein eigenes Brett**, aus Partie #{ $game }. Probier Züge für beide Seiten aus: Nichts davon wird gespielt, und deine Zugfolgen bleiben gespeichert.
study-free-heading = **Dein eigenes Brett** · { $variant }. Probier Züge für beide Seiten aus: Nur du siehst das, und deine Zugfolgen bleiben gespeichert.
    -# Diese Stellung: `{ $position }`
study-lines = Deine Zugfolgen ({ $count })
study-full = Ich merke mir { $count } Zugfolgen pro Partie, die nächste ersetzt also die älteste.
line-gone = Die Partie ist inzwischen weiter als diese Zugfolge. Öffne „Ausprobieren“ über `/board` neu.
note-title = Deine Notiz zu Partie #{ $game }
note-label = Nur du kannst sie sehen
replay-go-to = Zu einem Zug springen
play-from = **Ab hier weiterspielen**, mit { $colour } und ungewertet. Gegen wen?
play-from-typed = Für andere Gegner oder die andere Farbe gib das als `position` bei `/challenge` oder `/computer` an:
study-gone = Dieses Brett ist abgelaufen oder gehört dir nicht. Öffne über `/replay` oder `/board` ein neues.
button-start-again = Von vorn
button-replay = Nachspielen
button-try-moves = Ausprobieren
button-post-gif = Als GIF posten
button-undo = Rückgängig
button-back-to-game = Zur Partie
button-forget = Zug verwerfen
button-note = Notiz
button-play-for-real = { $mv } in der Partie …
button-save-plan = Als Plan speichern
button-save-plan-any = Auf jeden Zug: { $mv }
button-play-from = Ab hier spielen
button-challenge-member = Gegen { $name }
button-challenge-anyone = Gegen irgendwen

## How a game ended, in its picture: on the loser's side, or on both. About 12 letters fit.

picture-no-move = kein Zug
picture-resigned = aufgegeben
picture-out-of-time = Zeit um
picture-aborted = abgebrochen
picture-walkover = kampflos
picture-abandoned = eingestellt
picture-ruling = aberkannt
picture-void = annulliert

## Reviews

review-progress =
    Ich analysiere Partie #{ $game } …
    { $bar } { $done } von { $total } Zügen
review-line = `{ $at } { $mv }` { $verdict }
review-missed-win = verpasst einen erzwungenen Sieg in { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}. Richtig war `{ $better }`.
review-allowed-win = lässt einen erzwungenen Sieg in { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
} zu. Besser war `{ $better }`.
review-mistake = senkt die Chancen von etwa { $before } % auf { $after } %. Besser war `{ $better }`.
review-clean = Kein einzelner Zug hat diese Partie entschieden.
review-footnote = Das Diagramm zeigt, wer besser stand. Tippe auf eine Zahl, um den Zug zu sehen.
review-withheld = Die ersten Züge lasse ich aus, weil eine laufende Partie genauso beginnt.
review-picture = Das Bild zeigt die Stellung vor dem Partiezug. Der bessere Zug ist markiert.
review-picture-after = Das Bild zeigt die Stellung nach dem Partiezug. Die Antwort ist markiert.
review-with-flaw = { $verdict } { $flaw }
review-better = Warum `{ $mv }`? { $reason }
review-running = Partie #{ $game } läuft noch. Analysieren lässt sie sich, wenn sie vorbei ist.
review-unfinished-import = Ich analysiere nur beendete Partien, und diese Notation hat kein Ergebnis. Ist sie vorbei, importiere sie noch einmal mit `1-0` oder `0-1` am Ende.
review-busy = Ich arbeite noch an deiner letzten Analyse. Frag wieder, wenn sie fertig ist.
alt-review-chart = Ein Diagramm, wer nach jedem Zug besser stand. Die Züge aus der Nachricht sind markiert.
button-review = Analyse
button-overview = Diagramm
button-what-was-played = Partiezug

## Imports

imported = 📥 Als Partie #{ $game } importiert, nur für dich sichtbar. Mit `/replay` oder `/review` findest du sie wieder.
import-only-fit = Eine Variante ist nicht genannt, aber die Züge passen nur zu { $variant }.
import-assumed = Eine Variante ist nicht genannt, also nehme ich { $variant } an. Die Züge passen auch zu { $others }. Mit der Option `variant` kannst du wählen.
import-skipped-prose = Ich habe die nummerierten Züge gelesen und den Text { $count ->
    [one] in Zeile { $first }
   *[other] in { $count } Zeilen ab Zeile { $first }
} übersprungen.
import-one-source = Füge entweder die Züge bei `record` ein oder hänge bei `file` eine Datei an.
import-foreign-host = Ich lade nur Dateien, die bei Discord hochgeladen wurden. Hänge die Datei selbst an.
import-download-failed = Ich konnte die Datei nicht von Discord laden. Versuch es noch einmal oder füge die Züge ein.

## Puzzles

puzzle-title = 🧩 **{ $task }** · { $kind } · { $variant }
puzzle-wins-in = Weiß gewinnt in { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}
puzzle-daily = Tagesrätsel, { $date }
puzzle-practice = Übung
puzzle-how = Wähle deinen Zug in den Menüs oder gib `/move` ein. Nur du siehst das.
puzzle-too-hard = Noch zu schwer? Unter „Üben“ geht es mit Einzügern los.
puzzle-go-on = ✅ `{ $mv }` klappt! Schwarz antwortet `{ $defence }`. Gewinne jetzt in { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}.
puzzle-wrong = ❌ `{ $mv }` gewinnt nicht rechtzeitig. Versuch es noch einmal.
puzzle-answer = Wie das Bild zeigt, antwortet Schwarz `{ $reply }`.
puzzle-answer-why = Wie das Bild zeigt, antwortet Schwarz `{ $reply }`: { $reason }
puzzle-slower = Dein Zug gewinnt zwar, braucht aber { $moves } Züge.
puzzle-hint = 💡 Sieh dir { $point } an.
puzzle-practised = 🎉 Gelöst! Deine Rätselwertung ist { $rating }. Noch eins?
puzzle-fitting = Passend für mich
puzzle-solved = 🎉 Gelöst! Noch eins?
puzzle-solved-daily = 🎉 Gelöst! Deine Serie: { $streak ->
    [one] 1 Tag
   *[other] { $streak } Tage
}.
puzzle-solution = Die Lösung: `{ $moves }`
puzzle-shared-already = Dieses Ergebnis hast du schon geteilt.
puzzle-sharing = Hier ist dein Ergebnis, für alle sichtbar.
puzzle-shared = **{ $name }** hat es gelöst: { $result }
puzzle-solved-by = ✅ { $count }-mal gelöst
puzzle-come-back = Das heutige Rätsel hast du hinter dir. Das nächste kommt { $at }, bis dahin kannst du üben.
puzzle-is-over = Dieses Rätsel ist beendet. Öffne mit `/puzzle` ein neues.
puzzle-moved-on = Der Button gehört zu einer früheren Stellung, du hast also nicht aufgegeben. So steht das Rätsel jetzt.
puzzle-which = Du hast mehrere Rätsel offen. Für welches ist `{ $mv }`?
puzzle-give-up = Aufgeben und die Lösung sehen? Dieses Rätsel kannst du dann nicht noch einmal versuchen.
puzzle-give-up-streak = Aufgeben und die Lösung sehen? Das beendet deine Serie, und du kannst dieses Rätsel nicht noch einmal versuchen.
puzzle-none-open = Du hast kein Rätsel offen. Beginne mit `/puzzle` ohne Optionen.
solvers-heading =
    ### 🧩 Bestenliste des Tagesrätsels
    Heute gelöst von: { $count }
solvers-row = **{ $rank }.** { $name } · 🔥 { $streak } · { $solved } insgesamt
button-daily-puzzle = Tagesrätsel
button-share-result = Ergebnis teilen
button-solve = Lösen
button-solvers = Bestenliste
button-practice = Sieg in { $moves }
button-this-practice = Übung, Sieg in { $moves }
button-keep-trying = Weiterknobeln
button-give-up = Aufgeben

## Help and rules

help =
    ### Willkommen bei Attangle!
    { $what }
    Neu dabei? Die Lektionen dauern zehn Minuten, danach passt sich der Computer deiner Stärke an.
help-commands =
    { "**" }Spielen**
    `/play` · `/challenge` · `/computer` · `/games`
    { "**" }In einer Partie**
    `/move` · `/board` · `/plan` · `/takeback` · `/resign` · `/export`
    { "**" }Ranglisten und Turniere**
    `/leaderboard` · `/profile` · `/league standings` · `/tournament standings`
    { "**" }Besser werden**
    `/learn` · `/rules` · `/puzzle` · `/replay` · `/review` · `/import`
    { "**" }Persönliches**
    `/preferences` · `/vacation` · `/privacy show`
help-events =
    { "**" }Wettbewerbe leiten**
    `/league create` · `/tournament create` · `/tournament season-start`
help-organiser =
    { "**" }Verwalten**
    `/admin setup` · `/admin crowd` · `/admin check`
help-organiser-start = Du gehörst zur Spielleitung? Fang mit `/admin setup` an, danach kommt `/league create`.
button-practise = Üben
button-rules = Regeln
button-commands = Alle Befehle
button-learn = Spiel lernen
help-problems = Stimmt etwas nicht? Sag es der Spielleitung deines Servers. Sie erreicht den Betreiber des Bots.
rules =
    ### Attangle · { $variant }
    Wer zuerst **{ $towers } Türme** der Höhe { $height } baut, gewinnt. Weiß beginnt. Bist du am Zug, hast du die Wahl:
    - **Setzen**: Du setzt einen Stein auf ein freies Feld: `c3`
    - **Schlagen**: Zwei deiner Stapel ziehen geradlinig auf einen gegnerischen, und aus den dreien wird ein Stapel, der dir gehört: `b2,c1-c3`
    Ein Stapel gehört der Farbe, die oben liegt, und darf nie höher als { $height } sein. Ein Turm kann weder ziehen noch geschlagen werden. { $pieces }
rules-unlimited = Die Steine gehen dir nie aus.
rules-stock = Du hast { $stock } Steine, und bei jedem Schlagen kommt einer vom neuen Stapel zurück in deinen Vorrat. Auf dem Loch in der Mitte steht nie etwas, aber Linien führen darüber.
rules-grand = Du beginnst mit 3 Steinen auf dem Brett und { $stock } im Vorrat, und bei jedem Schlagen kommt einer vom neuen Stapel zurück in deinen Vorrat. Auf einem Loch steht nie etwas, aber Linien führen darüber.
rules-blocking =
    Beide Wege müssen **frei** sein: Jeder Stapel dazwischen verhindert das Schlagen, auch ein Turm. Wer nicht ziehen kann, verliert. Ein Remis gibt es nicht.
    { "**" }Fair Play:** Lass dir in einer Partie gegen ein Mitglied weder von einem Programm noch von anderen helfen.
    Probier es in `/learn` aus, oder gegen den `/computer`.
rules-credit = Attangle ist von Dieter Stein (spielstein.com). `/rules variant:` zeigt die anderen Varianten.
alt-captures = Drei Schlagzüge, vorher und nachher. Drei Einzelsteine ergeben einen Stapel der Höhe { $middle }. Zwei Einzelsteine und ein Stapel der Höhe { $middle }, ob er angreift oder geschlagen wird, ergeben einen Turm der Höhe { $height }.
alt-blocked = Weiß kann mit b2 und c1 auf c3 schlagen, aber nicht mehr, sobald ein schwarzer Stein auf c2 steht, zwischen c1 und c3.

## Lessons

lesson-heading = ### { $title } · { $number }/{ $count }
lesson-numbered = { $number }. { $title }
lesson-task = 🎯 **{ $task }**
lesson-missed = ❌ Nicht `{ $mv }`. { $reason }
lesson-contents = Alle Lektionen
lessons-done = 🎓 **Du bist bereit für eine Partie!** Der Computer passt sich deiner Stärke an und gibt dir Tipps, wann immer du willst.
lesson-placing = Einen Stein setzen
lesson-placing-teaching = Du spielst Weiß. Meistens setzt du einen Stein auf ein beliebiges freies Feld. Wähle es unten in den Menüs.
lesson-placing-praise = Dein erster Zug! Felder nahe der Mitte sind stark, weil lange Linien durch sie führen.
lesson-sight = Sichtlinien
lesson-sight-teaching = Ein Stein sieht entlang der geraden Linien des Bretts, bis zum ersten Stein im Weg. Die gelben Linien zeigen, was deiner sieht.
lesson-sight-praise = Jetzt sehen ihn zwei deiner Steine. Damit drohst du zu schlagen.
lesson-capture = Schlagen
lesson-capture-teaching = Sehen zwei deiner Steine einen gegnerischen, können beide auf ihn ziehen. Aus den dreien wird ein Stapel, und der gehört dir.
lesson-capture-praise = Ein Dreierstapel! Er gehört der Farbe, die oben liegt, und greift an wie ein einzelner Stein.
lesson-blocking = Blockierte Wege
lesson-blocking-teaching = Zum Schlagen müssen beide Wege frei sein. Jeder Stein dazwischen verhindert es, egal wem er gehört. Die Pfeile zeigen, was Schwarz vorhat.
lesson-blocking-praise = Blockiert! Ein Angreifer allein kann nichts ausrichten.
lesson-towers = Höhen und Türme
lesson-towers-teaching = Die Höhen werden addiert, und kein Stapel darf höher als 5 werden. Zwei Einzelsteine und ein Dreierstapel ergeben einen **Turm**, egal ob der Dreier angreift oder geschlagen wird.
lesson-towers-praise = Ein Turm! Er kann weder ziehen noch geschlagen werden und gehört dir für immer.
lesson-threat = Eine Drohung abwehren
lesson-threat-teaching = Ein Dreierstapel ist begehrt: Wer ihn schlägt, bekommt einen Turm. Ist kein Platz zum Blockieren, schau, ob du zuerst schlagen kannst.
lesson-threat-praise = Gerettet! Schwarz kann keinen Turm bauen.
lesson-recapture = Decken und zurückschlagen
lesson-recapture-teaching = Einen Angriff vom Nachbarfeld kannst du nicht blockieren. Aber wer einen Einzelstein schlägt, baut einen Dreierstapel, und wenn zwei deiner Steine dieses Feld sehen, schlägst du zurück und hast einen Turm.
lesson-recapture-praise = Gedeckt! Schlägt Schwarz jetzt dort, bekommst du einen Turm.
lesson-double-threat = Die Doppeldrohung
lesson-double-threat-teaching = Eine einzelne Drohung lässt sich abwehren. Such ein Feld, auf dem dein Stein gleich zwei Drohungen aufstellt, sodass Schwarz nicht beide abwehren kann.
lesson-double-threat-praise = Was Schwarz auch tut, im nächsten Zug baust du einen Turm.
lesson-winning = Gewinnen
lesson-winning-teaching = Wer zuerst **drei Türme** baut, gewinnt. Du gewinnst auch, wenn dein Gegner nicht mehr ziehen kann. Ein Remis gibt es nicht.
lesson-winning-praise = Drei Türme: Du gewinnst! Das ist schon die ganze klassische Variante.
lesson-variants = Modern und Grand
lesson-variants-teaching = In **Modern** sind deine Steine begrenzt, und bei jedem Schlagen kommt einer zurück in deinen Vorrat: Stapel sind also 2 hoch und Türme 3. Auf dem Loch in der Mitte steht nie etwas, aber Linien führen darüber. **Grand** geht genauso, nur auf einem größeren Brett und mit fünf Türmen als Ziel.
lesson-variants-praise = Ein Turm der Höhe 3, und ein Stein ist zurück in deinem Vorrat. Die Ideen sind in jeder Variante gleich.
task-place = Setze einen Stein auf eines der markierten Felder.
task-see-twice = Setze einen zweiten Stein, der { $point } sieht.
task-capture = Öffne das Menü „Schlagen“ und schlage { $point }.
task-protect = Verhindere, dass Schwarz { $point } schlägt.
task-build-tower = Baue einen Turm.
task-stop-tower = Verhindere, dass Schwarz einen Turm baut.
task-guard = Sorge dafür, dass du auf { $point } zurückschlagen kannst.
task-force-tower = Sichere dir einen Turm im nächsten Zug.
task-win = Gewinne die Partie in einem Zug.
miss-wrong-point = Das ist nicht das gesuchte Feld. Achte auf den grünen Ring.
miss-no-capture = Damit setzt du einen Stein, hier musst du aber schlagen.
miss-too-low = Dieser Stapel ist nur { $height } hoch. Welcher Schlagzug ergibt einen höheren?
miss-allows = Schwarz kann immer noch `{ $reply }` spielen.
miss-unguarded = Schwarz spielt `{ $reply }`, und du kannst nicht zurückschlagen.
miss-no-threat = Das stellt nicht die nötige Drohung auf. Welche Stapel würde dein Stein sehen?
miss-parried = Du drohst `{ $threat }`, aber Schwarz verhindert das mit `{ $reply }`.
miss-loses = Schwarz gewinnt vorher, mit `{ $reply }`.
miss-no-win = Damit baust du nicht deinen dritten Turm.
button-try-again = Noch einmal
button-next-lesson = Nächste Lektion
