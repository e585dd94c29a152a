## Commands

command-leaderboard = Mira el ranking
command-profile = Mira las puntuaciones y los resultados de un miembro
command-tournament = Torneos de todos contra todos, arenas y temporadas
command-tournament-create = Abre la inscripción de un torneo (organización)
command-tournament-create-name = Cómo se llama
command-tournament-create-format = Todos contra todos (dura días) o arena de partidas en vivo. Si lo omites, todos contra todos
command-tournament-create-minutes = Cuántos minutos dura una arena. Si lo omites, 60
command-tournament-create-repeat = Cada cuánto se repite la arena, a la misma hora
command-tournament-create-double = Jugar dos veces contra cada rival, una con cada color
command-tournament-create-division-size = Máximo de jugadores por división. Si lo omites, 8
command-tournament-create-vacation = Si las vacaciones detienen los relojes. Por defecto, sí
command-tournament-start = Cierra la inscripción y empieza todas las partidas (organización)
command-tournament-standings = Mira la clasificación, únete o retírate
command-tournament-cancel = Cancela un torneo (organización)
command-admin-void = Anula una partida en las puntuaciones y las clasificaciones
command-admin-void-game = El número de la partida
command-admin-rule = Adjudica una partida a un jugador
command-admin-rule-game = El número de la partida
command-admin-rule-winner = Quién gana
command-admin-lift = Revoca una decisión sobre una partida
command-admin-lift-game = El número de la partida
command-admin-export = Descarga un ranking o la clasificación de un torneo en CSV
command-tournament-create-starts = Fecha de inicio automático, como «el viernes a las 19:00» o «en 3 días»
command-tournament-create-minimum = Mínimo de inscritos. Si en su fecha hay menos, se cancela
command-tournament-start-at = Empezarlo más tarde, como «el viernes a las 19:00» o «en 3 días»
command-tournament-remove = Quita a alguien de la lista de inscritos (organización)
command-tournament-season-start = Empieza una temporada, con puntuaciones nuevas (organización)
command-tournament-season-start-name = Cómo se llama
command-tournament-season-close = Cierra la temporada, ahora o en una fecha (organización)
command-any-ends = Cuándo termina la temporada, como «31 de marzo» o «en 3 meses»
command-any-repeat = Empezar una temporada nueva cada vez que termine una
command-admin-organisers = Deja que un rol organice ligas, torneos y temporadas
command-admin-organisers-role = El rol. Si lo omites, ninguno
command-admin-champion = Da a los campeones un rol que pasa de ganador en ganador
command-admin-champion-of = Con qué título va
command-admin-champion-role = Un rol sin permisos. Si lo omites, deja de darse
command-admin-leaderboard = Publica un ranking que se actualiza solo
command-admin-leaderboard-channel = Dónde. Si lo omites, aquí
command-admin-leaderboard-season = Mostrar la última temporada en vez del histórico
command-admin-digest = Publica un resumen de cada semana en un canal
command-admin-digest-channel = El canal. Si lo omites, deja de publicarse
command-any-league = El nombre de la liga, si hay varias
command-any-division-size = Máximo de jugadores por división. Al principio, 8
command-any-promote = Cuántos ascienden y descienden en cada división. Al principio, 2
command-any-rest-days = Días entre ediciones. Al principio, 3
command-any-days = Máximo de días que dura una edición. 28 con el reloj estándar
command-league = Una liga que funciona sola, con ascensos y descensos
command-league-create = Abre la inscripción de una liga (organización)
command-league-create-name = Cómo se llama
command-league-standings = Mira tu división y las ediciones pasadas; únete, descansa o deja la liga
command-league-hall-of-fame = Mira quién ha ganado títulos y medallas aquí
command-league-start = Empieza una liga, o reanuda una en pausa (organización)
command-league-pause = Pausa la liga: no empiezan más ediciones (organización)
command-league-end = Termina una liga para siempre (organización)
command-league-terms = Mira o cambia las bases de la próxima edición (organización)
command-league-place = Elige la división de un jugador en la próxima edición (organización)
command-league-place-division = La 1 es la más alta. Si la omites, deciden los resultados
command-league-remove = Saca a un jugador de una liga (organización)
command-league-table = Publica una tabla de la liga que se actualiza sola (organización)
command-league-table-channel = Dónde. Si lo omites, aquí

## Leaderboards

all-time = Histórico
established = consolidado
provisional = provisional
inactive = inactivo
ladder-heading = ### Ranking · { $variant } · { $span }
ladder-score = **{ $rating }** · { $wins }V { $losses }D
ladder-own = Tu puesto: { $standing }
ladder-not-on = Aún no apareces. Juega una partida puntuable con `/play`.
ladder-empty = Aún no hay nadie. ¡Estrena el ranking con `/play`!
ladder-footnote = Página { $page } de { $pages }. { $ranking }
ladder-ranking = Primero van los jugadores consolidados: { $games } partidas puntuables, dos rivales y una partida en los últimos { $days } días. Quien no tiene victorias va al final.
button-my-place = Mi puesto
button-share = Compartir

## Profiles

profile-bot = Los bots no tienen perfil. Para jugar contra mí, usa `/computer`.
profile-unrated = Aún no hay partidas puntuables.
profile-rating = **{ $variant }** #{ $rank } · { $score } · máximo { $peak } · ±{ $deviation }
profile-rating-unlisted = **{ $variant }** { $score } · máximo { $peak } · ±{ $deviation }
profile-honours = **Palmarés** { $counts }
profile-colour = { $colour }: { $wins }V { $losses }D
profile-winning = Racha: { $count ->
    [one] 1 victoria
   *[other] { $count } victorias
}
profile-losing = Racha: { $count ->
    [one] 1 derrota
   *[other] { $count } derrotas
}
profile-head-to-head = Cara a cara: tú { $yours }, { $name } { $theirs }
profile-computer = Mejor victoria contra la máquina: { $level }
profile-recent = **Últimas partidas**
profile-won = { $link } victoria contra { $name }
profile-lost = { $link } derrota contra { $name }
profile-undecided = { $link } sin resultado contra { $name }
alt-rating-chart = Un gráfico de la puntuación ({ $variant }) tras cada partida. Partidas: { $games }. Ahora es de { $rating }.
button-chart = Gráfico: { $variant }
button-our-games = Nuestras partidas

## Seasons

season-opened = 🌱 ¡Empieza la temporada **{ $name }**! Todos empiezan igualados, y cuentan las partidas puntuables que se acepten desde ahora. Síguela con `/leaderboard`.
season-ends = Termina el { $at }.
season-ends-and-repeats = Termina el { $at }, y entonces empieza la siguiente.
season-named = La temporada **{ $name }** está en curso.
season-is-closed = La temporada **{ $name }** terminó. Mira `/leaderboard`.
season-end-later = Mientras no elijas, no tiene nueva fecha de cierre. También puedes usar `/tournament season-close` con `ends`.
period-weekly = Cada semana
period-monthly = Cada mes
period-quarterly = Cada tres meses
period-yearly = Cada año
season-closed = ### 🏁 La temporada { $name } terminó
season-score = **{ $score }** ({ $rating } ±{ $deviation }) · { $wins }V { $losses }D
season-ranking = En una temporada cuenta la puntuación menos el doble de la desviación (±), que baja cuanto más juegas. Quien no tiene victorias va al final.
season-more-level = …y más con la misma puntuación. Mira `/leaderboard`.
season-no-games = No hay medallas, porque nadie de su ranking tiene una victoria.
season-games-running = Partidas aún en curso: { $count }. Cuentan, y tras la última volveré a publicar el podio.
season-already-open = La temporada **{ $name }** sigue en curso. Ciérrala primero con `/tournament season-close`.
season-none-open = No hay ninguna temporada en curso. Empieza una con `/tournament season-start`.
season-unknown = No hay ninguna temporada llamada «{ $name }». Elige una de la lista.
name-empty = Ese nombre está vacío. Elige otro.
name-taken = El nombre **{ $name }** ya se usó. Elige otro.

## Tournaments

tournament-single = Todos contra todos, en divisiones de hasta { $size }
tournament-double = Todos contra todos a doble vuelta, en divisiones de hasta { $size }
tournament-vacations = Con vacaciones
tournament-no-vacations = Sin vacaciones
tournament-entrants = Inscritos ({ $count }): { $names }
tournament-created = La inscripción de **{ $name }** está abierta en { $channel }. Pulsa «Empezar» allí cuando estén todos.
tournament-created-with-date = La inscripción de **{ $name }** está abierta en { $channel }. Empieza automáticamente el { $at }.
tournament-open = La inscripción de **{ $name }** está abierta en { $channel }.
tournament-date-later = Mientras no elijas, no tiene nueva fecha. También puedes usar `/tournament start` con `at`.
tournament-starts = Empieza el { $at }
tournament-minimum = Necesita al menos { $count } inscritos
tournament-below-minimum = Este torneo necesita al menos { $minimum } inscritos y tiene { $count }. Espera a que más gente pulse «Unirme».
tournament-fell-short = **{ $name }** se canceló porque en su fecha tenía menos de { $minimum } inscritos.
tournament-not-an-entrant = { $user } no se ha unido a **{ $name }**.
tournament-entrant-removed = { $user } ya no está en la lista de inscritos de **{ $name }**. Para que no vuelva a unirse, usa `/admin bar`.
name-the-tournament = Hay varias inscripciones abiertas. Indica una con la opción `tournament`.
nobody-yet = nadie todavía
name-list-footnote = En total: { $count }. Página { $page } de { $pages }.
button-everyone = Ver todos
tournament-under-way = ¡Empezaron las partidas!
tournament-finished = El torneo terminó.
tournament-started = { $players }: ¡empiezan las partidas! El reloj de cada una corre desde que su primer tablero aparece aquí. ¡Suerte!
tournament-withdrawal = **{ $name }** se retiró.
tournament-cancelled = **{ $name }** se canceló. Las partidas terminadas cuentan, y las demás quedan anuladas.
tournament-lapsed = **{ $name }** se canceló porque nadie lo empezó en { $days } días.
tournament-winners = ### 🏆 { $name } terminó
tournament-winners-corrected = ### ⚖️ { $name }: los ganadores tras una decisión
tournament-no-winner = Sin medallas.
tournament-reopened = ⚖️ **{ $name }** vuelve a estar en curso: se revocó una decisión y esa partida sigue. Cuando termine, volveré a anunciar a los ganadores.
ping-tournament-over = { $user }, **{ $name }** terminó. Mira `/tournament standings`.
tournament-none = No hay ningún torneo para eso. La organización puede abrir uno con `/tournament create`.
tournament-unknown = No hay ningún torneo llamado «{ $name }». Elige uno de la lista.
tournament-has-started = Ese torneo ya empezó. Mira `/tournament standings`.
tournament-is-over = Ese torneo terminó. Mira `/tournament standings`.
tournament-already-joined = ¡Ya estás dentro! Mira `/tournament standings`.
tournament-not-joined = No estás en la lista de inscritos, así que no hay nada más que hacer.
tournament-no-games-left = No te quedan partidas en ese torneo, así que tus resultados se mantienen.
tournament-full = Ese torneo está completo, con { $limit } inscritos.
tournament-too-few = Un torneo necesita al menos dos inscritos. Espera a que más gente pulse «Unirme».
too-many-tournaments = Este servidor tiene { $limit } torneos en marcha, el máximo. Primero termina o cancela uno.
which-tournament = ¿Qué torneo?
withdraw-question = ¿Quieres retirarte de **{ $name }**? Quedarás en último lugar, sin medalla. Te rindes en las partidas en las que ya jugaron ambos bandos, y pierdes las demás por incomparecencia.
withdrawn = Te retiraste de **{ $name }**.
call-off-question = ¿Quieres cancelar **{ $name }**? Las partidas terminadas cuentan, y las demás quedan anuladas.
division = División { $number }
other-divisions = Otras divisiones
standings-final = **Clasificación final**
standings-row = **{ $place }.** { $name } · **{ $points }** · SB { $tie_break }
standings-row-number = fila { $number }
standings-withdrawn = se retiró
standings-no-show = no llegó a jugar
standings-footnote = Una victoria es un punto. SB (Sonneborn-Berger) suma los puntos de los rivales vencidos. + y − son incomparecencias.
standings-running = **Aún en curso: { $count }.** Las más atrasadas:
standings-hold-up = - #{ $game }, tras { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}: el tiempo de { $name } se acaba { $deadline } · { $link }
standings-not-posted = - #{ $game }: el reloj de { $name } empieza cuando se publique el primer tablero
alt-crosstable = El cuadro de resultados. Sus filas y columnas van numeradas en el orden en que el mensaje nombra a los jugadores.
button-join = Unirme
button-leave = Salir
button-start = Empezar
button-standings = Clasificación
button-withdraw = Retirarme
button-call-off = Cancelar torneo

## Organisers

admin-season-started = La temporada **{ $name }** empezó.
admin-season-closed = La temporada **{ $name }** está cerrada. Voy a anunciar su podio.
admin-ruled = Tu decisión sobre la partida #{ $game } está guardada y se va a anunciar. Si fue un error, usa `/admin lift`.
admin-lifted = La decisión sobre la partida #{ $game } queda revocada.
ruling-needs-reason = Indica un motivo. Se guarda y se anuncia.
ruling-running = Sigue en curso tras { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}, y juega { $name }.
ruling-game-changed = La partida cambió desde que pregunté. Así está ahora.
award-question = **¿Adjudicar esta partida a { $name }?**
void-question = **¿Anular esta partida?**
lift-question-result = **¿Revocar esta decisión?** El resultado volverá a ser:
lift-question-running = **¿Revocar esta decisión?** La partida seguirá con los relojes y los planes que tenía. Quien se haya ido desde entonces la pierde, y en un torneo cancelado queda anulada.
lift-no-ruling = La partida #{ $game } no tiene ninguna decisión que revocar.
ruling-applied = ⚖️ La decisión sobre la partida #{ $game } ya cuenta en las puntuaciones.
ruling-lifted = ⚖️ La organización revocó la decisión sobre la partida #{ $game }.
ruling-lifted-running = ⚖️ La organización revocó la decisión sobre la partida #{ $game }, y la partida sigue.
ruling-ratings = Nuevas puntuaciones: { $changes }
ruling-ratings-stay = Las dos puntuaciones se quedan como estaban.
button-award = Adjudicar
button-void = Anular
button-lift = Revocar
csv-ready = Aquí tienes la clasificación. Filas: { $count }.
csv-ladder = Puesto, Nombre, Puntuación, Desviación, Victorias, Derrotas, Estado, Última partida
csv-season = Puesto, Nombre, Puntuación, Desviación, Victorias, Derrotas, Estado, Última partida, Puntuación ajustada
csv-tournament = División, Puesto, Nombre, Puntos, Sonneborn-Berger, Nota

## Dates

date-unreadable = No entiendo «{ $text }» como fecha. Prueba con `en 3 días`, `el viernes a las 19:00` o `23 de abril 18:00 Madrid`.
date-past = «{ $text }» ya pasó. Elige un momento futuro.
date-too-far = Faltan más de dos años para «{ $text }». Elige un momento más cercano.
date-is-this = **¿Te refieres a esta fecha?**
date-which = **¿A cuál te refieres?**
date-which-zone = **¿Te refieres a UTC?** No conozco tu zona horaria. Si no es UTC, añade una ciudad a la fecha o indica tu `timezone` en `/preferences`.

## Leagues

league-created = La inscripción de **{ $name }** está abierta en { $channel }. Pulsa «Empezar» allí una vez, y desde entonces funciona sola.
league-invitation = Únete cuando quieras, y sigue hasta que decidas salir.
league-one-division = Juegan todos contra todos. Con más de { $size } jugadores habrá divisiones.
league-divisions = Juegan todos contra todos, en divisiones de hasta { $size }. Luego { $promote ->
    [one] asciende el primero y desciende el último
   *[other] ascienden los { $promote } primeros y descienden los { $promote } últimos
}.
league-length = Una edición dura hasta { $days } días, { $rest ->
    [0] y la siguiente empieza enseguida
    [one] con un día de pausa después
   *[other] con { $rest } días de pausa después
}.
league-players = Jugadores ({ $count }): { $names }
league-last-day-rule = Si una partida sigue en curso al acabar la edición, la gana quien tenga más tiempo, y no es puntuable. Estar de vacaciones en tu turno cuenta como no tener tiempo.
league-ends-at = Esta edición termina el { $at }, más el tiempo que yo esté sin conexión.
league-signing-up = La primera edición empezará cuando la organización pulse «Empezar».
league-playing = La edición { $number } está en curso y termina { $at }.
league-resting = La edición { $number } empieza { $at }.
league-short = La próxima edición espera a tener al menos { $count } jugadores.
league-paused = La liga está en pausa, así que no empieza ninguna edición.
league-how-to-resume = Para reanudarla, usa `/league start`.
league-ending = Es la última.
league-ended = La liga terminó.
league-next-terms = **Bases de la edición { $number }**
league-waits = 🏟️ **{ $name }** necesita al menos { $count } jugadores para su próxima edición. Empezará una hora después de que los haya.
league-leavers-dropped = Fuera de **{ $name }** por dejar el servidor: { $names }. Quien vuelva puede pulsar «Unirme».
league-goes-on = Cualquiera puede unirse cuando quiera y empezar en la próxima edición.
league-you-are-in = Estás en **{ $name }** hasta que decidas salir. Te avisaré cuando empiece cada edición.
league-you-are-new = ¡Estás en **{ $name }**! Empiezas en la última división en la edición { $number }, y te avisaré entonces.
league-you-sit-out = Descansas en la edición { $number } de **{ $name }** y conservas tu lugar para la siguiente. Si al final quieres jugar, pulsa «Unirme».
league-you-are-out = No estás en **{ $name }**. Tus partidas ya empezadas siguen.
league-you-play-next = Juegas en la edición { $number }.
league-leave-question = ¿Salir de **{ $name }**? Las partidas ya empezadas siguen. Si vuelves más adelante, empiezas desde abajo. Para conservar tu lugar, mejor descansa una edición.
league-end-question = ¿Terminar **{ $name }** para siempre? La edición en curso se juega hasta el final, y las clasificaciones y el palmarés se conservan. Para una pausa, usa `/league pause`.
league-placed = { $user } jugará su próxima edición en la división { $number }.
league-unplaced = Los resultados decidirán la próxima división de { $user }.
league-removed = { $user } queda fuera de **{ $name }**, aunque sus partidas ya empezadas siguen. Para que no vuelva a unirse, usa `/admin bar`.
league-none = Aquí aún no hay ninguna liga. La organización puede abrir una con `/league create`.
league-unknown = No hay ninguna liga llamada «{ $name }». Elige una de la lista.
league-has-ended = **{ $name }** terminó. Sus clasificaciones están en `/league standings`.
league-not-started = Esa liga no ha empezado, así que no hay nada que pausar.
league-full = Esa liga está completa, con { $limit } jugadores. Vuelve a intentarlo tras esta edición.
league-not-joined = No estás en **{ $name }**. Para jugar, pulsa «Unirme».
league-not-a-player = { $user } no está en **{ $name }**. Puede unirse desde `/league standings`.
league-no-such-division = La próxima edición no tiene esa división. Por ahora, la última es la división { $count }.
league-edition-has-begun = La edición { $number } ya empezó. Para renunciar a sus partidas, pulsa «Retirarme» en `/league standings`.
league-sat-out-last = No puedes descansar dos ediciones seguidas. Juega la próxima, o sal y vuelve a unirte más adelante.
league-promotes-too-many = En una división de { $size } no pueden ascender { $promote } y descender otros tantos. Pon en `promote` { $most } como máximo.
too-many-leagues = Este servidor tiene { $limit } ligas, el máximo. Primero termina una con `/league end`.
which-league = ¿Qué liga?
name-the-league = Hay varias ligas. Indica una con la opción `league`.
league-edition = Edición { $number }
other-editions = Otras ediciones
league-arrows = Por ahora, 🔼 asciende, con al menos un punto, y 🔽 desciende.
league-ties = Desempates: SB (los puntos de los vencidos), luego el resultado entre los empatados y luego el orden inicial.
league-mark-stays = sigue en la división { $number }
league-mark-sits-out = descansa, y luego división { $number }
league-mark-out = fuera de la liga
league-how-to-return = Quien no hace ninguna jugada en una edición queda fuera. Para volver, pulsa «Unirme»: empezarás desde abajo.
league-evened-out = Si alguien entra o sale antes de la próxima edición, las divisiones se reajustan.
league-own-result = { $user }, **{ $name }** terminó. Tu puesto en la división { $number }: **{ $place }**.
league-own-next = La próxima la juegas en la división { $number }.
league-own-kept = Descansas en la próxima edición, y luego juegas en la división { $number }.
league-own-out = Quedas fuera de la liga, como todo el que no hace ninguna jugada. Para volver, pulsa «Unirme» en `/league standings`.
league-more-divisions = Más divisiones en «Clasificación»: { $count }.
button-sit-out = Descansar (ed. { $number })
button-end-league = Terminar liga

## Honours

hall-heading = ### 🏛️ Salón de la fama
hall-empty = Aún nadie tiene medallas. Se ganan en ligas, torneos, arenas y temporadas.
hall-latest = **Últimos campeones**
hall-footnote = 🏆 es el primer puesto de una temporada, de una arena o de la primera división, y 🥇 el de una inferior.
button-hall-of-fame = Salón de la fama
event-league = Una liga
event-tournament = El último torneo
event-season = La última temporada
champion-role-set = { $role } es para el campeón, y pasa a cada nuevo campeón.
champion-role-none = Ese título ya no lleva rol. Se lo quito a quienes se lo di.
champion-role-not-yours = Tú no puedes asignar { $role }, así que no puedes elegirlo. Necesitas **Gestionar roles** y un rol por encima de ese.
champion-role-unchecked = Discord no me mostró los roles de este servidor, así que todo sigue igual. Vuelve a intentarlo en un minuto.
champion-role-gone = El rol de campeón se eliminó. Elige otro con `/admin champion`.
champion-role-automatic = Ese rol lo asigna Discord por su cuenta, así que no puede pasar de mano en mano. Crea uno nuevo.
champion-role-has-permissions = { $role } da permisos, y un premio no debe darlos. Quítalos en los ajustes del rol, o elige otro.
champion-role-needs-permission = Para asignar { $role }, mi rol necesita **Gestionar roles**. Dámelo y luego usa `/admin check`.
champion-role-above-me = Para asignar { $role }, mi rol debe estar por encima. Muévelo en los ajustes del servidor y luego usa `/admin check`.

## Live tables and the digest

live-table = Esta tabla se actualiza sola.
live-table-placed = La tabla aparecerá enseguida en { $channel }, y sustituye a la anterior. La fijo si allí tengo **Fijar mensajes**. Para quitarla, elimina el mensaje.
live-table-cannot-post = Aquí no puedo escribir por mi cuenta, así que no podría actualizar una tabla. Elige otro `channel` o usa `/admin check`.
live-table-needs-channel = Solo puedo actualizar una tabla en un canal de texto. Elige uno con la opción `channel`.
check-pin = Fijar la tabla en vivo en { $channel }
check-update-table = Actualizar la tabla en vivo en { $channel }
check-table-deleted = Se eliminó. Publica otra con `/admin leaderboard` o `/league table`.
check-needs-pin = Opcional: para fijar la tabla en vivo, dale a mi rol **Fijar mensajes** en los permisos de ese canal.
check-champion-role = Asignar un rol de campeón
digest-heading = ### 📰 La semana en Attangle
digest-games = **Partidas terminadas: { $count }**
digest-result = - #{ $game } { $winner } ganó a { $loser }
digest-climbers = **En alza**
digest-climb = - { $name } **+{ $gain }** · { $variant }
digest-waiting = **Esperan partida:** { $names }. Juega contra ellos con `/play`.
digest-nobody-waiting = ¿Te animas a una partida? Usa `/play`.
event-organisers-only = Para eso necesitas el rol { $role } o el permiso «Gestionar servidor».
organiser-role-everyone = Así todo el mundo podría organizar competiciones. Elige un rol que des a tus ayudantes.
admin-event-settings =
    Rol de la organización: { $role }
    Canal del resumen semanal: { $digest }

## Arenas

format-round-robin = Todos contra todos
format-arena = Arena
option-not-for-arenas = `{ $option }` no se usa en una arena. Omite esa opción.
option-only-for-arenas = `{ $option }` es para arenas. Añade `format:Arena` u omite esa opción. Para un todos contra todos que se repita, usa `/league create`.
clock-does-not-suit-format = Una arena necesita el reloj «Rápida» o «En vivo», y un todos contra todos, uno de días. Cambia `clock` o `format`.
arena-weekly-name = Arena semanal
arena-kind = Arena, { $length }
arena-invitation = Juega todas las partidas en vivo que puedas. Entra y sal cuando quieras.
arena-scoring = Una victoria da 2 puntos, o 4 tras dos victorias seguidas 🔥
arena-awaits-start = Empezará cuando la organización pulse «Empezar».
arena-ends = **Termina { $at }**
arena-players = Jugadores en total: { $count }
arena-needs-players = Las partidas empiezan en cuanto haya dos jugadores. ¡Pulsa «Unirme»!
arena-games = **En curso: { $count }**
arena-game = - #{ $game } { $white } vs { $black }
arena-watch = Ver una partida
arena-mark-waiting = esperando
arena-mark-paused = en pausa
arena-mark-left = salió
arena-you-are-out = No estás en esta arena. Para jugar, pulsa «Unirme».
arena-you-are-reminded = Te avisaré cuando sea la hora. No te emparejaré hasta que pulses «Unirme».
arena-you-are-in = ¡Ya estás dentro! Te avisaré cuando sea la hora, y con cada partida.
arena-you-are-paused = Estás en pausa y conservas tus puntos. Para jugar otra partida, pulsa «Unirme».
arena-you-wait = ¡Ya estás dentro! Te avisaré en cuanto tengas rival. Mientras tanto puedes jugar contra la máquina, sin sumar puntos.
arena-your-game = Tu partida #{ $game } está en curso.
arena-you-go-on = Cuando termine, volveré a emparejarte.
arena-reminder = ⚔️ Inicio de **{ $name }**: { $at }. Si no puedes venir, pulsa «Salir».
arena-has-begun = ⚔️ Ya empezó **{ $name }**. Para jugar, pulsa «Unirme».
arena-odd-one = { $user }, en **{ $name }** no había nadie libre para jugar contigo. Te avisaré cuando haya alguien. Mientras tanto puedes jugar contra la máquina, sin sumar puntos.
arena-no-show = { $user }, faltaste a una partida de **{ $name }**, así que te puse en pausa. Para seguir jugando, pulsa «Unirme».
arena-late-games = Las partidas que sigan en curso al cierre no dan puntos, pero se pueden jugar hasta el final.
arena-own-result = { $user }, tu puesto: **{ $place }**. Puntos: **{ $points }**.
arena-was-quiet = Esta vez no se jugó ninguna partida.
arena-none-will-follow = Esta arena ya no se repetirá.
button-remind-me = Recordármelo
button-pause = Pausar
button-pause-after = Pausar tras esta
