## Setting a server up, and its welcome
command-admin-setup = Configura Attangle en este servidor, con un toque
greeting = ¡Hola! Conmigo se juega Attangle, un juego rápido de apilar fichas, para dos. La organización puede ponerlo en marcha con `/admin setup`.
setup-heading = **Configura Attangle.** Cambia lo que quieras y pulsa «Guardar».
setup-needs-channel = Usa `/admin setup` en el canal de texto donde se va a jugar, no en un hilo.
setup-summary =
    Canal: { $channel }
    Idioma: **{ $language }**
    Problema del día: **{ $puzzle }**
    Resumen semanal: **{ $digest }**
    Partida colectiva semanal, por votación: **{ $crowd }**
    Apertura equilibrada, para igualar la partida: **{ $opening }**
    Arena semanal de partidas en vivo: **{ $arena }**
    Aviso cuando alguien busca partida: { $role }
setup-arena-new = los viernes a las 19:00 ({ $zone })
setup-arena-next = sí, la próxima { $next }
button-weekly-arena = Arena
setup-no-role = quien pulse «Avisarme». También puedes elegir un rol.
setup-zone-tip = Para que la arena siga tu hora local, indica tu `timezone` en `/preferences` y vuelve a abrir esto.
setup-choose-channel = El canal de las partidas
setup-choose-role = Un rol para los avisos de partidas
setup-saved = ✅ **Guardado.** El panel de bienvenida aparecerá enseguida en { $channel }. Para cambiar algo, vuelve a usar `/admin setup`.
setup-not-saved = **Aún no se guardó nada**, porque no puedo escribir en { $channel }. Arréglalo o elige otro canal, y pulsa «Guardar».
button-digest = Resumen
button-crowd-game = Partida colectiva
button-save = Guardar
welcome =
    ### Juega Attangle aquí
    { $what }
welcome-footnote = Variante de este servidor: { $variant }. Para retar a un amigo, usa `/challenge`.
button-todays-puzzle = Problema del día
button-ping-me = Avisarme
button-stop-pings = Dejar de avisarme
ping-me-on = 🔔 Te avisaré cuando alguien busque partida aquí, como máximo una vez por hora y nunca en tus horas de silencio.
ping-me-off = 🔕 Ya no te avisaré cuando alguien busque partida.
ping-me-joined = 🔔 Ahora tienes el rol { $role }: te avisaré cuando alguien busque partida, como máximo una vez por hora.
ping-me-left = 🔕 Ya no tienes el rol { $role }, así que no te avisaré cuando alguien busque partida.
ping-me-unavailable = Ahora mismo no puedo dar ni quitar ese rol. Pide a la organización que vuelva a guardar `/admin setup`: ahí verá qué lo impide.
ping-me-later = Discord no responde. Vuelve a intentarlo en un minuto.
lobby-role-closed = ⚠️ Avisaré a { $role }, pero sin ofrecer «Avisarme». Para eso hace falta un rol que no dé permisos, que no sea el de la organización y que tú puedas asignar con **Gestionar roles**.
lobby-role-out-of-reach = ⚠️ Para que «Avisarme» funcione, mi rol necesita **Gestionar roles** y debe estar por encima de { $role }.
lobby-role-unchecked = ⚠️ Discord no me mostró los roles de este servidor, así que aún no hay botón «Avisarme». Vuelve a intentarlo en un minuto.
