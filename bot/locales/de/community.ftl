## Commands

command-vacation = Deine Uhren anhalten, während du weg bist
command-vacation-days = Wie viele Tage ab jetzt. 0 beendet den Urlaub
command-preferences = Einstellen, wie du ziehst und benachrichtigt wirst
command-preferences-previews = Jeden Zug erst als Vorschau zeigen und bestätigen lassen
command-preferences-reminders = Vor Ablauf der Zeit eine Erinnerung und eine letzte Warnung bekommen
command-preferences-dms = Pings als Direktnachricht bekommen
command-preferences-quiet = Ruhezeit ohne Pings, etwa 22-8, oder aus
command-preferences-timezone = Deine Stadt, dein Land, deine Zeitzone oder deine Uhrzeit, für die Ruhezeit
command-preferences-block = Von diesem Mitglied nicht gefordert und in /play und Arenen nicht mit ihm gepaart werden
command-preferences-unblock = Dieses Mitglied nicht mehr blockieren
command-privacy = Deine Daten
command-privacy-show = Ansehen, was über dich gespeichert ist
command-privacy-export = Alles, was über dich gespeichert ist, als Datei herunterladen
command-privacy-erase = Deine Daten löschen. Ich frage vorher nach
command-admin = Attangle auf diesem Server verwalten
command-admin-language = Die Sprache öffentlicher Nachrichten festlegen
command-admin-language-language = Die Sprache
command-admin-defaults = Variante, Bedenkzeit und Eröffnung vorgeben oder Einstellungen zeigen
command-admin-channel = Herausforderungen und Partien auf einen Kanal beschränken
command-admin-channel-channel = Der Kanal. Ohne Angabe ist jeder erlaubt
command-admin-threads = Festlegen, ob Partien Threads bekommen. Live-Partien und Publikumspartien haben nie einen
command-admin-threads-enabled = An oder aus
command-admin-puzzles = Das Tagesrätsel in einem Kanal posten
command-admin-puzzles-channel = Der Kanal. Ohne Angabe wird es nicht mehr gepostet
command-admin-lobby = Eine Rolle anpingen, wenn jemand wartet, höchstens stündlich
command-admin-lobby-role = Die Rolle. Ohne Angabe wird niemand angepingt
command-admin-bar = Ein Mitglied für neue Partien sperren
command-admin-unbar = Die Sperre eines Mitglieds aufheben
command-admin-check = Prüfen, ob ich in diesem Kanal alles Nötige darf

## A member whose name shows nothing

nameless = Mitglied ohne Namen

## Organisers

no-channel = nicht festgelegt
admin-settings =
    { "**" }Einstellungen dieses Servers**
    Sprache: **{ $language }**
    Standardvariante: **{ $variant }**
    Standardbedenkzeit: **{ $clock }**
    Standarderöffnung: **{ $opening }**
    Kanal für Partien: { $channel }
    Threads: **{ $threads }**
    Kanal für das Tagesrätsel: { $puzzles }
    Ping, wenn jemand wartet: { $role }
admin-barred = { $user } kann hier keine Partien mehr beginnen und keinen Turnieren oder Ligen beitreten. Laufende Partien gehen weiter, außer du nutzt `/admin void` oder `/admin rule`.
admin-bar-bot = Bots beginnen keine Partien und müssen nicht gesperrt werden.
admin-not-barred = { $user } ist nicht gesperrt, also ändert sich nichts.
admin-unbarred = { $user } darf wieder spielen.
lobby-role-everyone = Ich pinge nie alle an. Wähle eine Rolle, die sich Mitglieder selbst geben können.
lobby-role-silent = ⚠️ Diese Rolle lässt sich noch nicht anpingen. Erlaube in ihren Einstellungen, dass **alle sie @​erwähnen** dürfen.
check-notice = Ein Test, den ich gleich wieder entferne.
check-picture = Ein leeres Attangle-Brett
check-notice-edited = Ein bearbeiteter Test, den ich gleich wieder entferne.
check-thread-name = Attangle-Test
check-title = { "**" }Was ich in { $channel } kann**
check-post = Eine Nachricht senden
check-attach = Ein Bild anhängen
check-edit = Eine Nachricht bearbeiten
check-open-thread = Einen Thread erstellen
check-post-in-thread = Im Thread schreiben
check-remove = Die Nachrichten entfernen
check-passed = Alles funktioniert. Beginne eine Partie mit `/challenge` oder `/computer`.
check-passed-without-threads = Partien funktionieren hier, aber ohne Threads. Um Threads zu testen, nutze `/admin check` in einem Textkanal.
check-failed = Behebe die Fehler und nutze dann noch einmal `/admin check`.
check-thread-left = -# Threads kann ich nicht löschen, daher ist der leere Test-Thread nur geschlossen. Du kannst ihn löschen.
check-needs-view = Gib meiner Rolle in dem Kanal die Berechtigung **Kanal ansehen**.
check-needs-send = Gib meiner Rolle in dem Kanal die Berechtigung **Nachrichten senden**, oder in einem Thread **Nachrichten in Threads senden**.
check-needs-attach = Gib meiner Rolle in dem Kanal die Berechtigung **Dateien anhängen**.
check-needs-threads = Gib meiner Rolle in dem Kanal die Berechtigung **Öffentliche Threads erstellen**, oder nutze `/admin threads enabled:false`.
check-needs-send-in-threads = Gib meiner Rolle in dem Kanal die Berechtigung **Nachrichten in Threads senden**.
check-uploads-restricted = Discord hat Uploads auf diesem Server eingeschränkt. Nur Discord kann das aufheben.
check-too-many-threads = Dieser Server hat zu viele offene Threads. Schließe einige.
check-channel-deleted = Der Kanal wurde gelöscht. Wähle mit `/admin channel` einen anderen.
check-thread-locked = Der Thread ist gesperrt. Entsperre ihn.
check-rate-limited = Discord lässt mich warten. Versuch es in fünf Minuten noch einmal.
check-unreachable = Discord antwortet nicht. Wenn das so bleibt, bitte meinen Betreiber, `attangle doctor` auszuführen.
check-refused = Discord hat abgelehnt: { $reason }

## Preferences

preferences =
    { "**" }Deine Einstellungen auf allen Servern**
    Vorschau und Bestätigung für jeden Zug: **{ $previews }**
    Erinnerungen vor Ablauf der Zeit: **{ $reminders }**
    Pings als Direktnachricht: **{ $dms }**
    Ruhezeit: **{ $quiet }**
    Zeitzone: { $zone }
    Blockiert: { $blocked }
preferences-footnote = Eine Ruhezeit stellst du so ein: `/preferences quiet:22-8 timezone:Berlin`. Bei den Optionen `block` und `unblock` gibst du ein Mitglied an.
zone-unknown = Die Zeitzone „{ $text }“ kenne ich nicht. Gib dein Land, eine große Stadt oder deine Uhrzeit ein und wähle aus der Liste. Auch diese gehen: { $zones }
zone-which = Welche Zeitzone meinst du mit „{ $text }“? Versuch es etwa mit: { $zones }
zone-now = **{ $zone }**, dort ist es { $time } Uhr
zone-none = nicht festgelegt
quiet-needs-zone = Für die Ruhezeit brauche ich deine Zeitzone. Gib auch die Option `timezone` an.
quiet-unreadable = „{ $text }“ verstehe ich nicht als Ruhezeit. Schreib etwa `22-8`, `23:30-7:00` oder `aus`.
quiet-too-long = Die Ruhezeit darf bis zu { $limit } Stunden dauern. Für eine längere Pause gibt es `/vacation`.
block-self = Du kannst dich nicht selbst blockieren.
block-too-many = Du kannst bis zu { $limit } Mitglieder blockieren. Gib zuerst jemanden frei.
button-previews = Vorschau
button-reminders = Erinnerungen
button-dms = DMs

## Vacation

vacation-on = 🏖️ Du bist im Urlaub und { $until } zurück. Deine Uhren stehen überall, außer in Live-Partien, gegen das Publikum und in Turnieren ohne Urlaub. Sobald du ziehst, endet der Urlaub.
vacation-off = Du bist nicht im Urlaub. Um deine Uhren anzuhalten, wähle eine Dauer oder nutze `/vacation days:`.
vacation-left = Resturlaub in diesem Jahr: { $left } von { $yearly } Tagen. Kommst du früher zurück, wird dir der Rest gutgeschrieben.
vacation-too-long = So viel Urlaub hast du nicht mehr. Dein Resturlaub in ganzen Tagen: { $days }.
vacation-ended-by-move = Willkommen zurück! Mit diesem Zug ist dein Urlaub vorbei, und deine Uhren laufen wieder.
button-end-vacation = Urlaub beenden

## Privacy

privacy =
    { "**" }Was ich über dich speichere**
    Deine Discord-ID, deinen Anzeigenamen und deine Sprache; deine Partien, abgegebenen Stimmen, Wertungen, Turnierteilnahmen, Ligaplätze und Auszeichnungen; deine Einstellungen, Urlaube und Partiesuchen; deine Pläne, Zugfolgen, Notizen, Importe, Lektionen und Rätselergebnisse. Deine Nachrichten kann ich nicht lesen.
    Server, auf denen ich dich kenne: { $servers }. Deine Partien insgesamt: { $games }.
    Mit `/privacy export` bekommst du alles, mit `/privacy erase` löschst du es. Werde ich von einem Server entfernt, lösche ich seine Daten nach { $days } Tagen.
privacy-policy = Die Datenschutzerklärung des Betreibers: { $url }
privacy-exported = Das speichere ich über dich.
privacy-exported-compressed = Das speichere ich über dich. Weil es viel ist, ist es mit gzip komprimiert.
privacy-exported-part = Teil { $part } von { $parts } deiner gespeicherten Daten. Füge die Teile der Reihe nach zusammen oder öffne den ersten mit 7-Zip.
privacy-exported-here = Andere Server lasse ich hier weg. Für alle nutze `/privacy export` in einer Direktnachricht an mich.
erase-question = Deine Daten auf **allen** Servern und im globalen Club löschen? Deine laufenden Partien gelten als aufgegeben, und dein Name, deine Wertungen, Ligaplätze, Auszeichnungen und Einstellungen sind für immer weg. Deine Gegner behalten ihre Partien, gegen „Ehemaliges Mitglied“, und ich entferne deinen Namen aus ihren neuesten Threads, aus Anmeldungen und Live-Tabellen. In älteren Brettern, Ergebnissen und Thread-Titeln bleibt er, bis die Moderation sie löscht. Auch eine Sperre der Spielleitung und Blockierungen durch andere bleiben.
erased = Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du neu an.
button-erase = Daten löschen
