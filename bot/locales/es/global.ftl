## The global club, and play outside servers

trouble-outside-servers = Aquí solo puedo escribir cuando alguien pulsa algo, y no puedo enviar avisos.
global-club = el club global
game-in-several-clubs = Tienes una partida #{ $game } en más de un club. Escribe el comando otra vez y elige la partida en la lista de `game`.
command-admin-global = Elige si /play ofrece aquí partidas con miembros de otros servidores
command-admin-global-enabled = Sí o no
admin-global-setting = Se ofrece el club global: **{ $offered }**
command-any-global = En el club global, donde se encuentran miembros de todos los servidores
game-in-global-club = { $game } · 🌍
game-in-club = { $game } · { $club }
chat-game-has-no-clock = Aquí una partida solo tiene reloj y es puntuable si los dos están en el club global. Para unirte, usa `/play` en un mensaje directo conmigo.
global-club-off = Quien aloja este bot desactivó el club global. Juega en un servidor en el que yo esté, o contra la máquina con `/computer`.
global-club-off-here = Este servidor no ofrece el club global. Puedes usar el mismo comando en un mensaje directo conmigo.
global-join-first = Únete primero al club global, con `/play global:true`.
global-challenge-needs-chat = Aquí `/play` te busca rival. Para retar a un amigo, usa `/challenge` en un servidor o un chat en común.
global-agree = 🌍 En el **club global** juegas con gente de cualquier servidor, y las partidas te llegan por mensaje directo. Los demás verán tu nombre de Discord, tus puntuaciones y tus partidas, pero nunca tus servidores.
global-welcome = 🌍 ¡Te damos la bienvenida al club global! Tus partidas llegarán aquí. Prueba `/play`, `/games`, `/leaderboard` y `/league standings` en este chat. Cada domingo hay una arena: únete con `/tournament standings`.
global-dms-closed = No puedo enviarte mensajes directos, así que aún no te has unido. En un servidor que tengamos en común, abre **Ajustes de privacidad**, activa **Mensajes directos** y comprueba que no me has bloqueado. Luego pulsa otra vez «De acuerdo».
global-dms-unchecked = Discord no aceptó mi mensaje directo. Pulsa otra vez «De acuerdo» en un minuto.
button-agree = De acuerdo
lobby-global = 🌍 { $count ->
    [0] En el club global tampoco espera nadie, pero puedes esperar también allí.
    [one] Hay 1 persona esperando en el club global.
   *[other] Hay { $count } personas esperando en el club global.
}
lobby-global-too = 🌍 También estás esperando en el club global. En cuanto empiece una partida, dejaré de buscar en ambos.
button-play-globally = Ir al club global
button-block = Bloquear a { $name }
button-unblock = Desbloquear a { $name }
button-bar = Vetar a { $name }
button-unbar = Readmitir a { $name }
blocked = No volveré a emparejarte con **{ $name }**, y no podrá retarte. No se enterará. Si hay una partida en curso, sigue, y una liga o un torneo aún puede emparejarte con esa persona.
unblocked = Ya puedo volver a emparejarte con **{ $name }**.
privacy-global = Si te unes al club global, los demás miembros ven tu nombre de Discord y tus puntuaciones y partidas de allí, pero nunca tus servidores.
game-is-in-dms = 🌍 Sus tableros te llegan por mensaje directo.
