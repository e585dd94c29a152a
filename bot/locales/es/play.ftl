## Commands

command-challenge = Reta a un miembro, o a cualquiera, a una partida de Attangle
command-challenge-opponent = Contra quién. Si lo omites, cualquiera puede aceptar
command-challenge-handicap-for = Quién recibe las fichas de ventaja. Si lo omites, quien tiene menos nivel
handicap-for-me = Yo
handicap-for-opponent = Mi rival
command-challenge-to-attangle = Retar a Attangle
command-play = Busca partida con cualquiera, o mira quién está esperando
command-play-keep = Cuántas partidas quieres tener siempre en curso. Con 0 se desactiva
command-move = Haz tu jugada
command-move-move = c3 coloca una ficha. d1,d5-d3 captura d3 desde d1 y d5
command-board = Mira el tablero de una partida
command-board-position = Prueba jugadas en un tablero privado: una posición, o classic, modern o grand
command-games = Mira tus partidas, o busca las de cualquiera
command-games-member = De quién. Si lo omites, las tuyas
command-games-opponent = Solo las partidas contra este miembro
command-games-show = Qué partidas
command-resign = Ríndete en una partida. Antes te pediré confirmación
command-export = Descarga el registro de una partida
command-takeback = Pide deshacer tu última jugada
command-plan = Planea en privado tus respuestas a las próximas jugadas de tu rival
command-plan-lines = Ej.: si d1,d5-d3 entonces c3; si cualquiera entonces a2. Si lo omites, ves tus planes

## Challenges

challenge-to = ¡**{ $name }** ({ $rating }) reta a { $user } a una partida de Attangle!
challenge-open = **{ $name }** ({ $rating }) busca una partida de Attangle. ¡Cualquiera puede aceptar!
challenge-handicap = Por la diferencia de puntuación, `/challenge handicap:{ $stones }` igualaría la partida.
challenge-rematch = ¡**{ $name }** ({ $rating }) ofrece a { $user } la revancha de la partida #{ $game }!
challenge-stones-for = Las fichas de ventaja son para { $name }.
challenge-stones-for-anyone = Las fichas de ventaja son para quien acepte.
challenge-open-already = Tu reto ya está publicado. Espera una respuesta, o cancélalo en `/games`.
handicap-for-alone = Indica también cuántas fichas, como en `handicap:2`.
challenge-not-first-game = Eso es para la primera partida de alguien, y tú ya terminaste una. Pulsa «Aceptar», o lanza tu propio reto con `/challenge rated:false`.
one-beginning = Elige solo una entre `opening`, `handicap` y `position`.
challenge-colour = { $name } juega con { $colour }
challenge-expires = Caduca { $at }
challenge-posted = Tu reto aparecerá enseguida en { $channel }.
challenge-declined = **{ $name }** rechazó el reto de **{ $challenger }**.
challenge-cancelled = **{ $name }** canceló el reto.
challenge-over = Este reto ya no está abierto. Lanza otro con `/challenge`.
challenge-self = No puedes jugar contra ti. ¡Prueba con `/computer`!
challenge-bot = No se puede retar a un bot. Para jugar contra mí, usa `/computer`.
challenge-own = Ese reto es tuyo. Espera una respuesta o pulsa «Cancelar».
challenge-not-for-you = Ese reto es para { $user }. Lanza el tuyo con `/challenge`.
challenge-only-challenger = Solo **{ $name }** puede cancelar ese reto.
challenge-closed = Ese reto ya tuvo respuesta o caducó. Lanza otro con `/challenge`.
challenge-would-be-unrated = El reto dice «Puntuable», pero esta partida no lo sería: uno de los dos podría superar al otro por más de cinco victorias en 90 días. ¿Quieres jugarla de todos modos?
challenge-pending = Ya retaste a { $user }. Espera su respuesta, o cancela el reto en `/games`.
challenge-not-available = Ese miembro no está disponible para jugar contigo.
challenger-has-too-many-games = **{ $name }** tiene demasiadas partidas en curso para empezar otra.
too-many-challenges = Tienes { $limit } retos abiertos, el máximo. Cancela uno en `/games`.
too-many-games = Tienes { $limit } partidas en curso, el máximo. Primero termina una.
too-many-computer-games = Tienes { $limit } partidas contra la máquina, el máximo. Primero termina una o ríndete.
barred = La organización te suspendió: no puedes empezar partidas aquí.
rematch-nobody = Tu rival ya no está aquí. Busca otro con `/challenge`.
button-accept = Aceptar
button-play-unrated = Jugar sin puntuar
button-first-game = Debutar sin puntuar
button-how-to-play = Cómo se juega
button-decline = Rechazar
button-cancel = Cancelar
button-rematch = Revancha
rematch-pending = Ya ofreciste la revancha. Empezará cuando tu rival la acepte o pulse también «Revancha».
rematch-offered = 🔁 **{ $name }** ofreció la revancha.
button-accept-from = Aceptar reto de { $name }
button-accept-unrated-from = Sin puntuar: { $name }

## Boards

thread-name = #{ $game } { $white } vs { $black }
game-heading = **Partida #{ $game }** · ⚪ { $white } vs ⚫ { $black }
game-footer = Partida #{ $game } · { $white } vs { $black } · { $variant }
game-against = #{ $game } vs { $name } · { $stone } { $variant }
game-between = #{ $game } { $white } vs { $black } · { $variant }
game-in-event = { $game } · 🏆 { $event }
time-in-hand = Tiempo de { $name }: { $left }.
move-not-played = `{ $mv }` era para un tablero anterior, así que no se jugó. Así está la partida.
move-made = **{ $name }** { $deed }.
move-planned = **{ $name }** { $deed }, según su plan.
deed-place = coloca en { $point }
deed-capture = captura { $point } desde { $a } y { $b }
deed-tower = captura { $point } desde { $a } y { $b } y completa una torre
turn = Juega { $name }.
turn-until = Juega { $name }. El tiempo se acaba { $deadline }.
turn-overdue = Juega { $name }. El tiempo se acabó { $deadline }.
turn-computer = La máquina está pensando…
how-to-move = Elige tu jugada en los menús o escribe `/move`. ¿Es tu primera vez? Prueba `/learn`.
taken-back = ↩️ Se deshizo `{ $moves }`.
adjourned = ⏸️ Estuve un rato sin conexión. ¡Lo siento!
adjourned-rule = Esta partida queda aplazada: nadie puede perder por tiempo hasta que los dos vuelvan a jugar.
restored = ⚠️ Tuvieron que restaurarme desde una copia de seguridad, así que las jugadas posteriores se perdieron. La partida sigue desde aquí.
game-lost = ⚠️ Tuvieron que restaurarme desde una copia de seguridad. La partida #{ $game } se perdió y no cuenta. ¡Lo siento! Empieza otra con `/challenge`.
on-vacation = 🏖️ **{ $name }** está de vacaciones, con el reloj detenido, y vuelve { $until }.
board-has-changed = Eso era para un tablero anterior. Así está la partida.
board-game-or-position = Elige `game` o `position`, pero no ambas.
picture-to-move = juegan
picture-wins = ganan
alt-board = Tablero de Attangle, { $variant }. { $state }
alt-to-move = Juegan las { $colour }.
alt-won = Ganaron las { $colour }.
alt-over = La partida terminó.
alt-last-move = Última jugada: { $mv }.
alt-suggestion = Jugada sugerida: { $mv }.
alt-marked = Casillas marcadas: { $points }.
alt-singles = { $colour }: fichas sueltas en { $points }.
alt-stacks = { $colour }: pilas de { $height } en { $points }.
alt-towers = { $colour }: torres en { $points }.
alt-stock = { $colour }: { $stock } en reserva.
alt-voids = Huecos en { $points }.
button-show-board = Ver tablero
button-go-to-game = Ir a la partida #{ $game }
button-more = Más

## Moving

which-game = ¿Qué partida?
which-game-for-move = ¿Dónde quieres jugar `{ $mv }`?
name-the-game = Indica la partida con la opción `game`, o usa el comando en su hilo.
not-a-game-number = «{ $text }» no es un número de partida. Elige una de la lista, o mira `/games`.
no-such-game = Aquí no hay ninguna partida #{ $game }. Mira `/games`.
no-running-game = No tienes ninguna partida en curso. Busca una con `/play`, o juega contra la máquina con `/computer`.
no-finished-game = Aún no has terminado ninguna partida. Indica una con la opción `game`, o trae una con `/import`.
no-game-waiting = No te toca en ninguna de tus partidas. Mira `/games`.
not-your-game = No juegas en la partida #{ $game }. Empieza una tuya con `/challenge`.
not-your-turn = En la partida #{ $game } le toca a **{ $name }**.
game-is-over = La partida #{ $game } terminó. Repásala con `/replay`.
too-late = En la partida #{ $game } ya se había acabado el tiempo, así que terminó.
illegal-everywhere = Esa jugada no es legal en ninguna partida en la que te toque. Indica la partida con la opción `game` y te diré por qué.
suggestion-for-other-game = Esa sugerencia era para la partida #{ $game }. Elige primero la partida, y luego la jugada.
menu-place = Colocar una ficha
menu-capture = Capturar
menu-move = Elige una jugada
menu-more-moves = Más jugadas…
option-capture = Capturar { $point } con { $a } y { $b }
option-tower = Torre en { $point }, con { $a } y { $b }
preview = ¿Quieres jugar `{ $mv }` en la partida #{ $game }? Tu bando ({ $colour }) { $deed }.
move-played = ✅ Jugaste `{ $mv }` en la partida #{ $game }.
games-waiting = { $count ->
    [one] Te toca en una partida más.
   *[other] Te toca en { $count } partidas más.
}
suggest-place = colocar una ficha
suggest-capture = capturar { $point }, altura { $height }
suggest-tower = capturar { $point }, ¡torre!
suggest-running = en curso
suggest-finished = terminada el { $date }
suggest-import = #{ $game } · importada
button-confirm = Confirmar
button-board-above = En mi tablero
button-next-game = Siguiente: { $game }
button-play-here = Jugarla aquí

## Endings

ended-towers = 🏆 ¡**{ $winner }** gana con { $towers } torres!
ended-no-move = 🏆 Gana **{ $winner }**: { $loser } no tiene jugadas legales.
ended-resignation = 🏆 Gana **{ $winner }**: { $loser } se rindió.
ended-time = 🏆 Gana **{ $winner }**: { $loser } se quedó sin tiempo.
ended-last-day = 🏆 Gana **{ $winner }**: terminó el último día, y a { $loser } le quedaba menos tiempo.
ended-walkover = 🏆 Gana **{ $winner }** por incomparecencia de { $loser }.
ended-ruling = ⚖️ La organización adjudica la partida a **{ $winner }**.
ended-void = ⚖️ La organización anuló la partida.
ended-abort = La partida se canceló.
ended-silence = La partida se cerró tras mucho tiempo sin jugadas.
ended-out-of-reach = La partida queda sin resultado: no pude avisar a quien tenía el turno.
ruling-reason = Motivo: { $reason }
rating-change = { $name } **{ $rating }** ({ $change })
resign-question = ¿Quieres rendirte en la partida #{ $game } contra **{ $name }**? Cuenta como derrota.
abort-question = ¿Quieres cancelar la partida #{ $game } contra **{ $name }**? Aún falta alguien por jugar, así que no contará.
abort-rest = Si la cancelas, solo podré volver a buscarte rival { $until }.
abort-too-late = En la partida #{ $game } ya jugaron ambos bandos, así que no se puede cancelar. Aún puedes rendirte con `/resign`.
exported = Aquí tienes el registro de la partida #{ $game }.
button-resign = Rendirme
button-abort = Cancelar partida
button-export = Exportar

## Clocks

overdue = ⏰ **{ $name }** se quedó sin tiempo en la partida #{ $game }. { $user }, es amistosa, así que puedes darle más tiempo o reclamar la victoria.
claimed = **{ $name }** reclamó la victoria en la partida #{ $game }.
claim-not-yours = Eso lo decide **{ $name }**. Tú aún puedes hacer tu jugada.
claim-has-time = A **{ $name }** aún le queda tiempo.
time-given = **{ $name }** te da más tiempo en la partida #{ $game }, { $user }. Ahora se acaba { $deadline }.
past-overdue = ⏰ **{ $name }** se quedó sin tiempo en un turno de la partida #{ $game }.
past-time-given = **{ $name }** recibió más tiempo en la partida #{ $game }.
past-away = 🏖️ **{ $name }** se fue de vacaciones.
time-given-thanks = ¡Qué amable! Ahora el tiempo de **{ $name }** se acaba { $deadline }.
button-give-time = Dar { $gift }
button-claim = Reclamar victoria

## Takebacks and plans

takeback-asked = **{ $name }** pide deshacer `{ $moves }` en la partida #{ $game }. { $user }, ¿lo permites?
takeback-sent = Ya se lo pedí a tu rival. La petición caduca con la próxima jugada.
takeback-done = Jugada deshecha. Te toca otra vez.
takeback-allowed = **{ $name }** permitió deshacer la jugada.
takeback-declined = **{ $name }** no permitió deshacer la jugada. La partida sigue.
takeback-was-declined = { $user }, tu rival no permitió deshacer la jugada en la partida #{ $game }. La partida sigue.
takeback-drops-plans = Al deshacer una jugada se borran los planes de los dos en esta partida.
takeback-plans-dropped = Tus planes en la partida #{ $game } se borraron al deshacer la jugada. Haz otros con `/plan`.
past-takeback-asked = Una petición de deshacer en la partida #{ $game } ya está cerrada.
past-takeback-declined = Se rechazó una petición de deshacer en la partida #{ $game }.
takeback-withdrawn = **{ $name }** retiró su petición de deshacer.
takeback-in-tournament = En un torneo no se pueden deshacer jugadas.
takeback-nothing = Aún no tienes ninguna jugada que deshacer.
takeback-pending = Ya hay una petición de deshacer esperando respuesta.
takeback-once = Ya lo pediste en este turno. La partida sigue.
takeback-lapsed = Esa petición ya no está abierta.
takeback-needs-consent = Solo **{ $name }** puede permitirlo.
plans-none = No tienes planes en la partida #{ $game }. Mientras esperas a tu rival, puedes responder por adelantado: pulsa su jugada y tu respuesta, o escribe `/plan lines: si d1,d5-d3 entonces c3; si cualquiera entonces a2`.
plans-heading = Tus planes en la partida #{ $game }. Solo tú los ves, y se juegan al instante cuando coinciden.
plans-remove-one = Quitar un plan
plan-step = si { $theirs } entonces { $mine }
plan-steps = { $first }, luego { $next }
plan-on-own-turn = Te toca en la partida #{ $game }. Juega primero, y luego planea tus respuestas.
plan-unfinished = Cada jugada de tu rival necesita tu respuesta, como en `si d1,d5-d3 entonces c3`. No se guardó nada.
plan-illegal = La jugada { $number } de un plan no es posible, así que no se guardó nada. { $reason }
plan-conflict = Ahí ya planeas responder a `{ $after }` con `{ $planned }`. Quita primero ese plan en `/plan`.
plan-too-many = Una partida admite { $limit } planes. Quita primero uno en `/plan`.
plan-too-deep = Un plan admite { $limit } respuestas seguidas. Acórtalo y vuelve a intentarlo.
plan-any = cualquiera
plan-any-answer = `cualquiera` representa la jugada de tu rival, y no puede ser tu respuesta. No se guardó nada.
plan-past-end = Ese plan sigue después del final de la partida, así que no se guardó nada.
button-plan-by-tapping = Planear con menús
button-takeback = Deshacer
button-allow = Permitir
button-plans = Planes
button-remove-all = Quitar todos

## The list of games

games-heading = **Tus partidas** ({ $count } en curso, te toca en { $waiting })
games-your-move = te toca
games-their-move = juega tu rival
games-paused = 🏖️ en pausa
games-challenged = ⚔️ **{ $name }** te retó: { $terms }
games-challenge-sent = Para { $name } · { $variant } · hasta el { $until }
games-cancel-challenge = Cancelar uno de tus retos
button-my-games = Mis partidas
games-stranger = { $user } aún no ha jugado aquí. ¡Lánzale un reto con `/challenge`!
imports-private = Las importaciones son privadas, y aquí no tienen rival. Para ver las tuyas, usa `/games show:imported` sin más opciones.
shelf-running = En curso
shelf-finished = Terminadas
shelf-imported = Importadas
shelf-server = Todas en curso
list-against = vs { $name }
list-pairing = { $white } vs { $black }
list-empty = No hay partidas así. ¡Empieza una con `/play`!
list-footnote = Página { $page }. Pulsa un número para abrir esa partida.
list-to-move = juega { $name }
list-moves = { $count ->
    [one] 1 jugada
   *[other] { $count } jugadas
}
list-won = victoria
list-lost = derrota
list-winner = victoria de { $name }
list-no-result = sin resultado
list-exported = Aquí tienes los registros, en un solo archivo. Partidas: { $count }.
list-cut-short = Son las más recientes, y todas las que caben. Para las más antiguas, acota la lista con `/games`.
button-export-list = Exportar todas

## Pings and reminders

ping-turn = { $user }, te toca en la partida #{ $game } contra **{ $name }**.
ping-turn-until = { $user }, te toca en la partida #{ $game } contra **{ $name }**. El tiempo se acaba { $deadline }.
ping-answer = { $user }, la partida #{ $game } contra **{ $name }** espera tu respuesta.
ping-ended = { $user }, la partida #{ $game } contra **{ $name }** terminó.
ping-challenge = { $user }, **{ $name }** te reta a una partida de Attangle.
ping-begun = { $user }, empezó la partida #{ $game } contra **{ $name }**. Te avisaré cuando te toque.
ping-declined = { $user }, { $opponent } rechazó tu reto. Reta a cualquiera con `/challenge`, o juega contra la máquina con `/computer`.
ping-expired = { $user }, tu reto ({ $variant }) caducó sin respuesta. Prueba otra vez con `/challenge`, o juega contra la máquina con `/computer`.
ping-tournament = { $user }, **{ $name }** empezó. Mira tus partidas con `/games`.
reminder = 🔔 { $user }, { $count ->
    [one] una partida espera
   *[other] { $count } partidas esperan
} tu jugada.
last-warning = ⏰ { $user }, ¡casi no queda tiempo! { $count ->
    [one] Una partida espera
   *[other] { $count } partidas esperan
} tu jugada.
reminder-deadline = - { $game }: el tiempo se acaba { $at }
reminder-closing = - { $game }: se cierra sin puntuar { $at } si no juegas

## The lobby

lobby-heading = **Listos para jugar contigo**
lobby-empty = Ahora mismo no hay nadie más esperando. ¿Juegas contra la máquina mientras tanto?
lobby-entry = **{ $number }.** { $name } ({ $rating }) · { $terms }
lobby-more = …y { $count } más.
lobby-likewise = Tu reto está publicado, pero alguien ya ofrece una partida igual. Pulsa para empezarla ahora, y cancelaré el tuyo.
lobby-keep-tip = Para que las partidas empiecen solas, prueba `/play keep:2`.
wait-status = ⏳ Estás esperando partida: { $terms }. Te avisaré cuando empiece, y dejaré de buscar { $until }.
wait-stopped = Ya no estás esperando esa partida.
wait-was = Aquí alguien buscaba una partida de Attangle. ¿Quieres una tú también?
wait-over = Ese miembro ya no está esperando. Busca partida con `/play`.
wait-own = ¡Eres tú! Te avisaré cuando llegue alguien. Para dejar de esperar, usa `/play`.
wait-already-playing = Ya tienes una partida en curso con ese miembro:
wait-not-yours = Eso lo decide **{ $name }**. Busca tu propia partida con `/play`.
wait-on-vacation = No se empareja a nadie que esté de vacaciones. Termina las tuyas con `/vacation` y vuelve a intentarlo.
wait-resting = Dejaste una partida sin jugar, así que podré volver a buscarte rival { $until }. Mientras tanto, reta a alguien en concreto con `/challenge`.
wait-in-live-game = Ya estás en una partida en vivo. Termínala primero, o elige en `clock` un reloj de días.
wait-expired = { $user }, esta vez no vino nadie a jugar. `/play keep:1` espera lo que haga falta, y la máquina siempre está lista en `/computer`.
keep-set = { $count ->
    [0] No te buscaré más partidas. Las que están en curso siguen.
    [one] 🔁 Siempre tendrás 1 partida en curso. `/play keep:0` lo desactiva.
   *[other] 🔁 Siempre tendrás { $count } partidas en curso. `/play keep:0` lo desactiva.
}
keep-status = 🔁 Partidas automáticas: { $playing } de { $count } · { $terms }. { $state }
keep-state-looking = Estoy buscando tu próximo rival, y te avisaré.
keep-state-full = Cuando termine una, buscaré la siguiente.
keep-state-away = Seguiré después de tus vacaciones.
keep-state-resting = Dejaste una partida sin jugar, así que seguiré { $until }.
keep-state-paused = **En pausa**, porque se te acabó el tiempo en una partida.
keep-paused = { $user }, se te acabó el tiempo en una partida, así que por ahora no te busco más. Pulsa «Reanudar» cuando quieras.
keep-needs-days = Las partidas automáticas necesitan un reloj de días. Elige otro en `clock` u omite `keep`.
button-lobby-entry = { $number }. Contra { $name }
button-stop-waiting = Dejar de esperar
button-stop-keeping = No más partidas
button-resume = Reanudar
button-refresh = Actualizar
button-find-game = Buscar partida
button-watch = Ver partida
button-play-computer = Contra la máquina
