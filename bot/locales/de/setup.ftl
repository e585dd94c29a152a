## Setting a server up, and its welcome
command-admin-setup = Attangle auf diesem Server einrichten
greeting = Hallo! Bei mir spielt ihr Attangle, ein kurzes Stapelspiel für zwei. Die Spielleitung richtet es mit `/admin setup` ein.
setup-heading = **Attangle einrichten.** Ändere, was du möchtest, und tippe dann auf „Speichern“.
setup-needs-channel = Nutze `/admin setup` in dem Textkanal, in dem gespielt werden soll, nicht in einem Thread.
setup-summary =
    Kanal: { $channel }
    Sprache: **{ $language }**
    Tagesrätsel: **{ $puzzle }**
    Wochenrückblick: **{ $digest }**
    Wöchentliche Publikumspartie mit Abstimmung: **{ $crowd }**
    Ausgeglichene Eröffnung für gleiche Chancen: **{ $opening }**
    Wochenarena mit Live-Partien: **{ $arena }**
    Ping, wenn jemand eine Partie sucht: { $role }
setup-arena-new = freitags um 19:00 Uhr ({ $zone })
setup-arena-next = an, die nächste { $next }
button-weekly-arena = Arena
setup-no-role = wer auf „Ping mich an“ tippt. Oder wähle eine Rolle.
setup-zone-tip = Damit die Arena bei dir am Abend stattfindet, stell in `/preferences` deine `timezone` ein und öffne die Einrichtung neu.
setup-choose-channel = Kanal für Partien
setup-choose-role = Rolle für Pings bei Partiesuchen
setup-saved = ✅ **Gespeichert.** Die Begrüßung erscheint gleich in { $channel }. Mit `/admin setup` kannst du alles wieder ändern.
setup-not-saved = **Noch ist nichts gespeichert**, weil ich in { $channel } nicht schreiben kann. Behebe das oder wähle einen anderen Kanal und tippe dann auf „Speichern“.
button-digest = Rückblick
button-crowd-game = Publikumspartie
button-save = Speichern
welcome =
    ### Hier wird Attangle gespielt
    { $what }
welcome-footnote = Variante auf diesem Server: { $variant }. Freunde forderst du mit `/challenge` heraus.
button-todays-puzzle = Tagesrätsel
button-ping-me = Ping mich an
button-stop-pings = Nicht mehr anpingen
ping-me-on = 🔔 Ich pinge dich an, wenn hier jemand eine Partie sucht, höchstens einmal pro Stunde und nie in deiner Ruhezeit.
ping-me-off = 🔕 Du bekommst keinen Ping mehr, wenn jemand eine Partie sucht.
ping-me-joined = 🔔 Du hast jetzt die Rolle { $role }. Ich pinge dich an, wenn jemand eine Partie sucht, höchstens einmal pro Stunde.
ping-me-left = 🔕 Du hast die Rolle { $role } nicht mehr und bekommst keinen Ping, wenn jemand eine Partie sucht.
ping-me-unavailable = Diese Rolle kann ich gerade weder vergeben noch entfernen. Bitte die Spielleitung, `/admin setup` noch einmal zu speichern. Dort steht dann, woran es liegt.
ping-me-later = Discord antwortet nicht. Versuch es in einer Minute noch einmal.
lobby-role-closed = ⚠️ Ich pinge { $role } an, biete dafür aber kein „Ping mich an“. Das geht nur mit einer Rolle ohne Berechtigungen, die nicht die der Spielleitung ist und die du mit **Rollen verwalten** selbst vergeben könntest.
lobby-role-out-of-reach = ⚠️ Damit „Ping mich an“ funktioniert, braucht meine Rolle **Rollen verwalten** und muss über { $role } stehen.
lobby-role-unchecked = ⚠️ Discord hat mir die Rollen dieses Servers nicht gezeigt, darum gibt es noch kein „Ping mich an“. Versuch es in einer Minute noch einmal.
