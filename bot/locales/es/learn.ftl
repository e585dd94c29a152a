## Commands

command-computer = Juega contra la máquina, ahora mismo
command-computer-level = Con qué fuerza. Si lo omites, el primer nivel que aún no has vencido
command-replay = Repasa una partida, prueba otras jugadas o publícala como GIF
command-review = Analiza dónde se ganó y se perdió una partida terminada
command-import = Importa el registro de una partida para repasarla y analizarla
command-import-record = Las jugadas, pegadas aquí
command-import-file = Un registro en texto, o el JSON de Abstract Play
command-import-variant = Las reglas, si el registro no las indica
command-puzzle = Resuelve el problema del día, o practica
command-puzzle-move = Tu respuesta al problema que tienes abierto
command-puzzle-practice = Un problema de práctica de esta dificultad
command-rules = Aprende Attangle en un minuto
command-learn = Aprende Attangle jugando, en diez lecciones cortas
command-learn-lesson = Qué lección. Si la omites, sigues donde lo dejaste
command-help = Empieza aquí

## The computer

hint = 💡 Prueba `{ $mv }`: { $reason }
hint-wins = ¡gana la partida!
hint-forces-win = fuerza la victoria en { $moves } jugadas.
hint-forces-win-by = { $reason } Eso fuerza la victoria en { $moves } jugadas.
hint-aims = apunta a la pila de { $point }. Para capturarla, dos pilas tienen que verla.
hint-sees = desde ahí una ficha ve { $count } casillas libres, y puede ayudar a capturar en cualquiera de ellas.
merit-captures = captura una pila que no se puede recapturar enseguida.
merit-stops = impide { $threat }.
merit-guards = tras `{ $capture }`, `{ $recapture }` recapturaría y formaría una torre.
merit-threatens = amenaza { $threat }.
merit-double = amenaza a la vez { $first } y { $second }, y una sola ficha no bloquea las dos.
flaw-allows-win = La jugada elegida permitía ganar al instante con `{ $reply }`.
flaw-ignores = La jugada elegida no hizo nada contra { $threat }.
flaw-leaves-open = La jugada elegida dejó { $point } a merced de { $threat }.
threat-game = `{ $capture }` (la captura ganadora)
threat-tower = `{ $capture }` (una torre)
threat-stack = `{ $capture }` (una pila)
threat-exchange = `{ $capture }` (se puede recapturar)
threats-own = Puedes capturar: { $captures }
threats-own-none = Aún no puedes capturar nada.
threats-their = La máquina podría capturar: { $captures }
threats-their-none = La máquina no puede capturar nada.
hint-tower = completa una torre.
hint-captures = captura una pila.
hint-holds-out = si el rival no falla, todas las jugadas pierden, pero esta es la que más resiste.
fair-play = Juego limpio: la máquina no ayuda con una posición de una partida en curso entre miembros. Vuelve a intentarlo cuando esa partida haya avanzado.
fair-play-position = Juego limpio: ninguna partida puede empezar desde una posición que tiene, o está a punto de tener, una partida en curso entre miembros. Vuelve a intentarlo cuando haya avanzado.
fair-play-board = Juego limpio: esa posición se da, o está a punto de darse, en una partida en curso. Para probar jugadas en ella, abre esa partida con `/board` y pulsa «Más».
button-hint = Pista
button-threats = Ver amenazas
button-play-move = Jugar { $mv }

## Replays

replay-start = La posición inicial.
replay-progress = { $variant } · paso { $ply } de { $plies }
side-places = **{ $side }**: ficha en { $point }.
side-captures = **{ $side }**: captura en { $point } desde { $a } y { $b }.
side-builds = **{ $side }**: captura en { $point } desde { $a } y { $b }, y se completa una torre.
side-wins = 🏆 Victoria de **{ $winner }**.
side-wins-towers = 🏆 Victoria de **{ $winner }**, al completar la última torre.
side-wins-no-move = 🏆 Victoria de **{ $winner }**, por falta de jugadas de { $loser }.
side-wins-resignation = 🏆 Victoria de **{ $winner }**, por rendición de { $loser }.
side-wins-time = 🏆 Victoria de **{ $winner }**: se acabó el tiempo de { $loser }.
side-wins-walkover = 🏆 Victoria de **{ $winner }**, por incomparecencia.
side-wins-ruling = ⚖️ Victoria de **{ $winner }**, por decisión de la organización.
side-nobody-wins = La partida terminó sin ganador.
already-shared = ✅ Ese GIF está publicado en este canal.
no-moves-yet = La partida #{ $game } no tiene jugadas.
shared-by = Publicado por { $name }
alt-animation = Una animación de la partida: { $moves }
study-heading = **Tu propio tablero**, de la partida #{ $game }. Prueba jugadas de los dos bandos: nada de esto se juega, y tus secuencias se guardan.
study-free-heading = **Tu propio tablero** · { $variant }. Prueba jugadas de los dos bandos: solo tú ves esto, y tus secuencias se guardan.
    -# Esta posición: `{ $position }`
study-lines = Tus secuencias ({ $count })
study-full = Guardo { $count } secuencias por partida, así que la próxima sustituye a la más antigua.
line-gone = La partida ya ha dejado atrás esa secuencia. Abre otra vez «Probar jugadas» desde `/board`.
note-title = Tu nota sobre la partida #{ $game }
note-label = Solo tú puedes verla
replay-go-to = Ir a una jugada
play-from = **Sigue jugando desde aquí** con { $colour }, sin puntuar. ¿Contra quién?
play-from-typed = Para otro rival o el otro color, pon esto como `position` en `/challenge` o `/computer`:
study-gone = Ese tablero no es tuyo o caducó. Abre otro desde `/replay` o `/board`.
button-start-again = Empezar de nuevo
button-replay = Repasar
button-try-moves = Probar jugadas
button-post-gif = Publicar GIF
button-undo = Deshacer
button-back-to-game = Volver a la partida
button-forget = Borrar jugada
button-note = Nota
button-play-for-real = Jugar { $mv } de verdad…
button-save-plan = Guardar como plan
button-save-plan-any = Plan: siempre { $mv }
button-play-from = Jugar desde aquí
button-challenge-member = Retar a { $name }
button-challenge-anyone = Retar a cualquiera

## How a game ended, in its picture: on the loser's side, or on both. About 12 letters fit.

picture-no-move = sin jugadas
picture-resigned = se rinden
picture-out-of-time = sin tiempo
picture-aborted = cancelada
picture-walkover = no jugaron
picture-abandoned = cerrada
picture-ruling = por decisión
picture-void = anulada

## Reviews

review-progress =
    Analizando la partida #{ $game }…
    { $bar } { $done } de { $total } jugadas
review-line = `{ $at } { $mv }` { $verdict }
review-missed-win = dejó escapar una victoria forzada en { $moves }, que empezaba con `{ $better }`.
review-allowed-win = permitió una victoria forzada en { $moves }. Era mejor `{ $better }`.
review-mistake = redujo las probabilidades de ganar de cerca del { $before } % al { $after } %. Era mejor `{ $better }`.
review-clean = Ninguna jugada decidió esta partida por sí sola.
review-footnote = El gráfico muestra quién iba mejor. Pulsa un número para ver esa jugada.
review-withheld = Omito las primeras jugadas, porque una partida en curso empieza igual.
review-picture = La imagen es de justo antes de la jugada elegida, con la mejor marcada.
review-picture-after = La imagen es de justo después de la jugada elegida, con esa respuesta marcada.
review-with-flaw = { $verdict } { $flaw }
review-better = Por qué `{ $mv }`: { $reason }
review-running = La partida #{ $game } sigue en curso. Podrás analizarla cuando termine.
review-unfinished-import = Solo analizo partidas terminadas, y ese registro no tiene resultado. Si ya terminó, impórtala otra vez con `1-0` o `0-1` al final.
review-busy = Sigo con tu último análisis. Vuelve a pedirlo cuando termine.
alt-review-chart = Un gráfico de quién iba mejor tras cada jugada, con las jugadas del mensaje marcadas.
button-review = Analizar
button-overview = Gráfico
button-what-was-played = Lo que se jugó

## Imports

imported = 📥 Importada como #{ $game }, solo para ti. La encontrarás con `/replay` o `/review`.
import-only-fit = No indica la variante, pero las jugadas solo encajan en { $variant }.
import-assumed = No indica la variante, así que supongo { $variant }. Las jugadas también encajan en { $others }: para elegir, usa la opción `variant`.
import-skipped-prose = Leí las jugadas numeradas y omití el texto { $count ->
    [one] de la línea { $first }
   *[other] de { $count } líneas, desde la { $first }
}.
import-one-source = Pega las jugadas en `record` o adjunta un archivo en `file`: una cosa o la otra.
import-foreign-host = Solo descargo archivos subidos a Discord. Adjunta el propio archivo.
import-download-failed = No pude descargar ese archivo de Discord. Vuelve a intentarlo o pega las jugadas.

## Puzzles

puzzle-title = 🧩 **{ $task }** · { $kind } · { $variant }
puzzle-wins-in = Las blancas ganan en { $moves }
puzzle-daily = Problema del día, { $date }
puzzle-practice = Práctica
puzzle-how = Elige tu jugada en los menús o escribe `/move`. Solo tú ves esto.
puzzle-too-hard = ¿Aún es muy difícil? «Practicar» empieza con victorias en 1.
puzzle-go-on = ✅ ¡`{ $mv }` funciona! Las negras responden `{ $defence }`. Ahora gana en { $moves }.
puzzle-wrong = ❌ `{ $mv }` no gana a tiempo. Vuelve a intentarlo.
puzzle-answer = Como muestra la imagen, las negras responden `{ $reply }`.
puzzle-answer-why = Como muestra la imagen, las negras responden `{ $reply }`: { $reason }
puzzle-slower = Tu jugada sí gana, pero en { $moves } jugadas.
puzzle-hint = 💡 Fíjate en { $point }.
puzzle-practised = 🎉 ¡Resuelto! Tu puntuación en problemas es { $rating }. ¿Otro?
puzzle-fitting = De mi nivel
puzzle-solved = 🎉 ¡Resuelto! ¿Otro?
puzzle-solved-daily = 🎉 ¡Resuelto! Tu racha es de { $streak ->
    [one] 1 día
   *[other] { $streak } días
}.
puzzle-solution = La solución: `{ $moves }`
puzzle-shared-already = Ya compartiste ese resultado.
puzzle-sharing = Aquí está tu resultado, a la vista de todos.
puzzle-shared = **{ $name }** lo resolvió: { $result }
puzzle-solved-by = ✅ Resuelto por { $count ->
    [one] 1 persona
   *[other] { $count } personas
}
puzzle-come-back = Ya terminaste el de hoy. El próximo llega { $at }, y hasta entonces puedes practicar.
puzzle-is-over = Ese problema ya terminó. Abre otro con `/puzzle`.
puzzle-moved-on = Ese botón es de una posición anterior, así que no te rendiste. Así está el problema ahora.
puzzle-which = Tienes más de un problema abierto. ¿Para cuál es `{ $mv }`?
puzzle-give-up = ¿Quieres rendirte y ver la solución? No podrás volver a intentar este problema.
puzzle-give-up-streak = ¿Quieres rendirte y ver la solución? Perderás tu racha y no podrás volver a intentar este problema.
puzzle-none-open = No tienes ningún problema abierto. Empieza con `/puzzle`, sin opciones.
solvers-heading =
    ### 🧩 Los mejores en el problema del día
    Lo han resuelto hoy: { $count }
solvers-row = **{ $rank }.** { $name } · 🔥 { $streak } · { $solved } en total
button-daily-puzzle = Problema del día
button-share-result = Compartir resultado
button-solve = Resolver
button-solvers = Los mejores
button-practice = Gana en { $moves }
button-this-practice = Práctica: gana en { $moves }
button-keep-trying = Seguir probando
button-give-up = Rendirme

## Help and rules

help =
    ### ¡Te damos la bienvenida a Attangle!
    { $what }
    ¿Es tu primera vez? Las lecciones duran diez minutos, y luego la máquina se adapta a tu nivel.
help-commands =
    { "**" }Jugar**
    `/play` · `/challenge` · `/computer` · `/games`
    { "**" }En una partida**
    `/move` · `/board` · `/plan` · `/takeback` · `/resign` · `/export`
    { "**" }Competir**
    `/leaderboard` · `/profile` · `/league standings` · `/tournament standings`
    { "**" }Mejorar**
    `/learn` · `/rules` · `/puzzle` · `/replay` · `/review` · `/import`
    { "**" }Tú**
    `/preferences` · `/vacation` · `/privacy show`
help-events =
    { "**" }Organizar**
    `/league create` · `/tournament create` · `/tournament season-start`
help-organiser =
    { "**" }Administrar**
    `/admin setup` · `/admin crowd` · `/admin check`
help-organiser-start = ¿Organizas tú? Empieza con `/admin setup`, y luego `/league create`.
button-practise = Practicar
button-rules = Reglas
button-commands = Comandos
button-learn = Aprender a jugar
help-problems = ¿Algo no funciona? Avisa a la organización de tu servidor, que puede hablar con quien aloja el bot.
rules =
    ### Attangle · { $variant }
    Construye antes que tu rival **{ $towers } torres** de altura { $height }. Empiezan las blancas. En tu turno, haz una de estas dos cosas:
    - **Colocar** una ficha en una casilla libre: `c3`
    - **Capturar**: dos pilas tuyas se deslizan en línea recta sobre una de tu rival, y las tres forman una sola pila, que es tuya: `b2,c1-c3`
    Una pila es del color que está arriba, y su altura nunca puede pasar de { $height }. Una torre no se mueve ni se puede capturar. { $pieces }
rules-unlimited = Nunca te quedas sin fichas.
rules-stock = Tienes { $stock } fichas, y en cada captura una vuelve de la nueva pila a tu reserva. En el hueco del centro no se pone nada, pero las líneas lo cruzan.
rules-grand = Empiezas con 3 fichas en el tablero y { $stock } en la reserva, y en cada captura una vuelve de la nueva pila a tu reserva. En los huecos no se pone nada, pero las líneas los cruzan.
rules-blocking =
    Los dos caminos deben estar **despejados**: cualquier pila en medio bloquea la captura, incluso una torre. Si no puedes jugar, pierdes. No hay tablas.
    { "**" }Juego limpio:** en una partida contra un miembro, no aceptes ayuda de un programa ni de nadie.
    Pruébalo en `/learn`, o contra la máquina con `/computer`.
rules-credit = Attangle es un juego de Dieter Stein (spielstein.com). `/rules variant:` muestra las otras variantes.
alt-captures = Tres capturas, antes y después. Tres fichas sueltas forman una pila de { $middle }. Dos fichas sueltas y una pila de { $middle }, tanto si ataca como si es capturada, forman una torre de { $height }.
alt-blocked = Las blancas pueden capturar c3 con b2 y c1, pero no si hay una ficha negra en c2, entre c1 y c3.

## Lessons

lesson-heading = ### { $title } · { $number }/{ $count }
lesson-numbered = { $number }. { $title }
lesson-task = 🎯 **{ $task }**
lesson-missed = ❌ No es `{ $mv }`. { $reason }
lesson-contents = Todas las lecciones
lessons-done = 🎓 **¡Ya puedes jugar una partida!** La máquina se adaptará a tu nivel y te dará pistas cuando quieras.
lesson-placing = Colocar una ficha
lesson-placing-teaching = Juegas con blancas. En casi todos los turnos colocas una ficha en cualquier casilla libre. Elígela en los menús de abajo.
lesson-placing-praise = ¡Eso es una jugada! Las casillas cercanas al centro son fuertes, porque por ellas pasan líneas largas.
lesson-sight = Líneas de visión
lesson-sight-teaching = Una ficha ve a lo largo de las líneas rectas del tablero, hasta la primera ficha que encuentra. Las líneas amarillas muestran lo que ve la tuya.
lesson-sight-praise = Ahora la ven dos fichas tuyas. Eso es una amenaza de captura.
lesson-capture = Capturar
lesson-capture-teaching = Cuando dos fichas tuyas ven una rival, las dos pueden deslizarse sobre ella. Las tres forman una pila, y es tuya.
lesson-capture-praise = ¡Una pila de 3! Es del color que está arriba, y ataca igual que una ficha.
lesson-blocking = Caminos bloqueados
lesson-blocking-teaching = Para capturar, los dos caminos deben estar despejados. Cualquier ficha en medio lo impide, sea de quien sea. Las flechas muestran lo que planean las negras.
lesson-blocking-praise = ¡Bloqueado! Un atacante solo no puede hacer nada.
lesson-towers = Alturas y torres
lesson-towers-teaching = Las alturas se suman, y ninguna pila puede pasar de 5. Dos fichas sueltas y una pila de 3 forman una **torre**, tanto si la de 3 ataca como si es capturada.
lesson-towers-praise = ¡Una torre! No se mueve ni se puede capturar, así que es tuya para siempre.
lesson-threat = Responder a una amenaza
lesson-threat-teaching = Una pila de 3 es un botín: quien la captura consigue una torre. Cuando no hay sitio para bloquear, mira si puedes capturar tú antes.
lesson-threat-praise = ¡A salvo! Las negras no pueden formar ninguna torre.
lesson-recapture = Defender recapturando
lesson-recapture-teaching = Entre fichas vecinas no se puede bloquear. Pero al capturar una ficha suelta se forma una pila de 3, y si dos fichas tuyas ven esa casilla, la recapturas y haces torre.
lesson-recapture-praise = ¡Defendida! Si ahora las negras capturan ahí, consigues una torre.
lesson-double-threat = La doble amenaza
lesson-double-threat-teaching = Una amenaza se puede bloquear. Busca una casilla desde la que tu ficha haga dos a la vez, para que las negras no puedan parar ambas.
lesson-double-threat-praise = Hagan lo que hagan las negras, en tu próxima jugada formas una torre.
lesson-winning = Ganar
lesson-winning-teaching = Gana quien construya primero **tres torres**. También ganas si tu rival no puede jugar. No hay tablas.
lesson-winning-praise = Tres torres: ¡ganaste! Ya sabes jugar al Clásico.
lesson-variants = Moderno y Grand
lesson-variants-teaching = En el **Moderno** tus fichas son limitadas, y en cada captura una vuelve a tu reserva: por eso las pilas son de 2 y las torres de 3. En el hueco del centro no se pone nada, pero las líneas lo cruzan. **Grand** es igual en un tablero más grande, a cinco torres.
lesson-variants-praise = Una torre de 3, y una ficha de vuelta en tu reserva. Las ideas son las mismas en todas las variantes.
task-place = Coloca una ficha en una de las casillas marcadas.
task-see-twice = Coloca una segunda ficha que vea { $point }.
task-capture = Abre el menú «Capturar» y elige { $point }.
task-protect = Impide que las negras capturen { $point }.
task-build-tower = Construye una torre.
task-stop-tower = Impide que las negras construyan una torre.
task-guard = Prepárate para recapturar en { $point }.
task-force-tower = Asegúrate una torre en tu próxima jugada.
task-win = Gana la partida en una jugada.
miss-wrong-point = Esa no es la casilla que se pide. Busca el aro verde.
miss-no-capture = Eso coloca una ficha, y aquí hay que capturar.
miss-too-low = Esa pila solo tiene altura { $height }. ¿Qué captura forma una más alta?
miss-allows = Las negras aún pueden jugar `{ $reply }`.
miss-unguarded = Las negras juegan `{ $reply }`, y no puedes recapturar esa pila.
miss-no-threat = Eso no crea la amenaza que necesitas. ¿Qué pilas vería tu ficha?
miss-parried = Amenazas `{ $threat }`, pero las negras lo impiden con `{ $reply }`.
miss-loses = Las negras ganan antes, con `{ $reply }`.
miss-no-win = Eso no forma tu tercera torre.
button-try-again = Reintentar
button-next-lesson = Siguiente lección
