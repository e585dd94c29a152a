## Options that several commands have
## A description may have 100 characters. An option without its own uses the command-any one.

command-any-game = El número de la partida. En su hilo no hace falta
command-any-variant = Con qué reglas
command-any-colour = Tu color. Empiezan las blancas
command-any-clock = Cuánto tiempo tiene cada jugador
command-any-season = Una temporada. Si la omites, se muestra el histórico
command-any-tournament = El nombre del torneo
command-any-member = Quién
command-any-reason = El motivo. Se guarda y se anuncia
command-any-rated = Si la partida es puntuable. Por defecto, sí
command-any-opening = La equilibrada empieza con tres fichas que dejan la partida igualada
command-any-handicap = Fichas de ventaja para quien tiene menos nivel. La partida no es puntuable
command-any-position = Una posición inicial, como la da «Jugar desde aquí». La partida no es puntuable

## Names of things

white = Blancas
black = Negras
random = Al azar
on = sí
off = no
anyone = cualquiera
nobody = nadie
a-newcomer = alguien nuevo
the-computer = Máquina
former-member = Exmiembro
variant-classic = Clásico
variant-modern = Moderno
variant-grand = Grand
pace-standard = 3 días + 1 día por jugada, hasta 7
pace-fast = 1 día + 12 horas por jugada, hasta 3 días
pace-slow = 7 días + 2 días por jugada, hasta 14
pace-live = En vivo: 15 minutos + 30 segundos por jugada
pace-quick = Rápida: 5 minutos + 10 segundos por jugada
pace-none = Sin reloj
days = { $count ->
    [one] 1 día
   *[other] { $count } días
}
minutes = { $count ->
    [one] 1 minuto
   *[other] { $count } minutos
}
clock-days = { $days } d{ $hours ->
    [0] {""}
   *[other] {" "}{ $hours } h
}
clock-hours = { $hours } h{ $minutes ->
    [0] {""}
   *[other] {" "}{ $minutes } min
}
clock-minutes = { $minutes } min{ $seconds ->
    [0] {""}
   *[other] {" "}{ $seconds } s
}
rated = Puntuable
unrated-casual = No puntuable: es amistosa
unrated-no-clock = No puntuable: no hay reloj
unrated-computer = No puntuable: contra la máquina
unrated-repeated-wins = No puntuable: uno de los dos podría superar al otro por más de cinco victorias en 90 días
unrated-too-short = No puntuable: terminó antes de que jugaran los dos
unrated-unannounced = No puntuable: no se pudo avisar del último turno
unrated-no-result = No puntuable: no hay resultado
unrated = No puntuable
unrated-first-game = No puntuable: es una primera partida
unrated-last-day = No puntuable: la decidieron los relojes el último día
no-rating-yet = aún sin puntuación
opening-free = Apertura libre
opening-even = Apertura equilibrada
opening-handicap = { $stones ->
    [one] 1 ficha
   *[other] { $stones } fichas
} de ventaja para quien tiene menos nivel
opening-handicap-for = { $stones ->
    [one] 1 ficha
   *[other] { $stones } fichas
} de ventaja para { $stone }
opening-position = Desde una posición dada
grand-is-level = Grand ya está equilibrado, así que empieza como siempre.
what-attangle-is = Attangle es un juego rápido de apilar fichas, para dos: desliza dos de las tuyas sobre una del rival y construye tus torres primero.
for-season = Temporada: { $name }
for-tournament = 🏆 { $name }
level-match-me = A mi medida
level-matched = A mi medida: nivel { $whole }.{ $tenths }
level = Nivel { $level }: { $level ->
    [1] Principiante
    [2] Aficionado
    [3] Jugador de club
    [4] Experto
   *[5] Máxima fuerza
}

## Anything can end in these

fault = Lo siento, tuve un error. Mira `/board` y vuelve a intentarlo. Si se repite, dale esta referencia a quien aloja el bot: `{ $reference }`.
unreadable = Lo siento, no pude leer eso, así que no hice nada. Vuelve a intentarlo y, si se repite, avisa a quien aloja el bot.
file-not-sent = ⚠️ Discord no aceptó el archivo adjunto. Vuelve a intentarlo en un minuto.
answer-refused = Discord no aceptó mi respuesta. Mira `/board` o `/games` antes de volver a intentarlo.
form-too-late = Tardé demasiado en abrirlo. Vuelve a pulsarlo, por favor.
draft-title = Vuelve a escribirlo, por favor
draft-plan = Tu plan
draft-reason = El motivo
storage-unavailable = Ahora mismo no puedo guardar nada, así que eso **no** se hizo. Vuelve a intentarlo en un minuto.
restarting = Me estoy reiniciando. Vuelve a intentarlo en un minuto.
slow-down = Son muchos comandos. Espera unos segundos, por favor.
servers-only = Eso solo funciona en un servidor en el que yo esté.
unknown-control = No reconozco eso. Prueba con `/help`.
option-missing = Falta la opción `{ $option }`. Escribe el comando otra vez.
already-done = Eso ya está hecho.
nothing-changed = De acuerdo, todo sigue igual.
gone = Eso ya no existe.
left-server = Ya no estás en ese servidor. Si volviste a unirte, usa primero allí cualquiera de mis comandos.
organisers-only = Para eso necesitas el permiso «Gestionar servidor». En el club global, solo puede hacerlo quien aloja el bot.
not-in-server = Esa persona no está en este servidor.
shared = Publicado.
button-back = Atrás
button-never-mind = Mejor no
button-go-there = Ir allí

## Where messages go

trouble-cannot-create-threads = Necesito el permiso **Crear hilos públicos** para darle su propio hilo, así que se queda aquí.
trouble-no-threads-here = Este canal no admite hilos, así que seguimos aquí.
trouble-too-many-threads = Este servidor ya tiene todos los hilos activos que Discord permite, así que seguimos aquí.
trouble-thread-locked = El hilo está bloqueado, así que seguimos aquí.
trouble-thread-deleted = El hilo se eliminó, así que seguimos aquí.
trouble-cannot-send-in-threads = Necesito el permiso **Enviar mensajes en hilos**, así que seguimos aquí.
trouble-channel-deleted = El canal se eliminó, así que seguimos aquí.
trouble-cannot-send = Donde esto debería ir me faltan los permisos **Ver canal** y **Enviar mensajes**, así que seguimos aquí.
trouble-cannot-attach = Necesito el permiso **Adjuntar archivos** para publicar imágenes aquí. `/board` sí las muestra.
trouble-not-in-server = Este servidor tiene mis comandos, pero no a mí, así que no hay hilos **ni recordatorios**. La organización puede añadirme aquí: { $link }
trouble-private-thread = No puedo escribir por mi cuenta en un hilo privado, así que aquí **no hay recordatorios**. Juega en un canal abierto o usa `/preferences dms:true`.
trouble-channel-closed = Aquí no puedo escribir por mi cuenta, así que **no hay recordatorios**. La organización puede darme los permisos **Ver canal** y **Enviar mensajes**.
