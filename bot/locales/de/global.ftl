## The global club, and play outside servers

trouble-outside-servers = Hier kann ich nur schreiben, wenn jemand von euch etwas antippt, und ich kann euch hier nicht anpingen.
global-club = dem globalen Club
game-in-several-clubs = Du hast in mehreren Clubs eine Partie #{ $game }. Gib den Befehl noch einmal ein und wähle die Partie bei `game` aus der Liste.
command-admin-global = Ob /play hier auch Gegner von anderen Servern anbietet
command-admin-global-enabled = An oder aus
admin-global-setting = Globaler Club: **{ $offered }**
command-any-global = Im globalen Club, wo sich Mitglieder aller Server treffen
game-in-global-club = { $game } · 🌍
game-in-club = { $game } · { $club }
chat-game-has-no-clock = Uhr und Wertung gibt es hier nur, wenn ihr beide im globalen Club seid. Beitreten könnt ihr mit `/play` in einer Direktnachricht an mich.
global-club-off = Der Betreiber dieses Bots hat den globalen Club abgeschaltet. Spiel auf einem Server, auf dem es mich gibt, oder gegen den `/computer`.
global-club-off-here = Dieser Server bietet den globalen Club nicht an. Du kannst denselben Befehl in einer Direktnachricht an mich nutzen.
global-join-first = Tritt zuerst mit `/play global:true` dem globalen Club bei.
global-challenge-needs-chat = Hier findet `/play` einen Gegner für dich. Freunde forderst du mit `/challenge` auf einem gemeinsamen Server oder in eurem Chat heraus.
global-agree = 🌍 Im **globalen Club** spielst du mit Leuten von allen Servern, und deine Partien kommen als Direktnachricht. Andere sehen dort deinen Discord-Namen, deine Wertungen und Partien, aber nie deine Server.
global-welcome = 🌍 Willkommen im globalen Club! Deine Partien kommen hierher. Probier in diesem Chat `/play`, `/games`, `/leaderboard` und `/league standings`. Jeden Sonntag gibt es eine Arena: Mit `/tournament standings` bist du dabei.
global-dms-closed = Ich kann dir keine Direktnachricht senden, darum bist du noch nicht beigetreten. Öffne auf einem gemeinsamen Server die **Privatsphäreeinstellungen**, erlaube **Direktnachrichten** und prüfe, ob du mich blockiert hast. Tippe dann noch einmal auf „Einverstanden“.
global-dms-unchecked = Discord hat meine Direktnachricht gerade nicht angenommen. Tippe in einer Minute noch einmal auf „Einverstanden“.
button-agree = Einverstanden
lobby-global = 🌍 { $count ->
    [0] Auch im globalen Club wartet niemand, aber du kannst dort zusätzlich warten.
    [one] Im globalen Club wartet 1 Person.
   *[other] Im globalen Club warten { $count } Personen.
}
lobby-global-too = 🌍 Du wartest auch im globalen Club. Die erste Partie beendet beide Suchen.
button-play-globally = Global spielen
button-block = { $name } blockieren
button-unblock = { $name } freigeben
button-bar = { $name } sperren
button-unbar = { $name } entsperren
blocked = Du bekommst **{ $name }** nicht mehr als Gegner und auch keine Herausforderungen mehr von dieser Person. Sie erfährt davon nichts. Eine laufende Partie geht weiter, und in Ligen und Turnieren könnt ihr weiterhin aufeinandertreffen.
unblocked = Partien mit **{ $name }** sind wieder möglich.
privacy-global = Bist du dem globalen Club beigetreten, sehen andere Mitglieder dort deinen Discord-Namen und deine dortigen Wertungen und Partien, aber nie deine Server.
game-is-in-dms = 🌍 Die Bretter dieser Partie bekommst du als Direktnachricht.
