## Commands

command-vacation = Detén tus relojes mientras estás fuera
command-vacation-days = Cuántos días desde ahora. Con 0 terminan las vacaciones
command-preferences = Elige cómo haces tus jugadas y cómo recibes los avisos
command-preferences-previews = Mostrar una vista previa de cada jugada y esperar a que la confirmes
command-preferences-reminders = Recibir un recordatorio y un último aviso antes de que se acabe el tiempo
command-preferences-dms = Recibir los avisos por mensaje directo
command-preferences-quiet = Horas de silencio, sin avisos, como 22-8. Para quitarlas, escribe «no»
command-preferences-timezone = Tu ciudad, país, zona horaria u hora local, para las horas de silencio
command-preferences-block = No recibir retos de este miembro ni emparejarte con él en /play o en arenas
command-preferences-unblock = Desbloquear a este miembro
command-privacy = Tus datos
command-privacy-show = Mira qué se guarda sobre ti
command-privacy-export = Descarga en un archivo todo lo que se guarda sobre ti
command-privacy-erase = Borra tus datos. Antes te pediré confirmación
command-admin = Gestiona Attangle en este servidor
command-admin-language = Elige el idioma de los mensajes públicos
command-admin-language-language = El idioma
command-admin-defaults = Elige la variante, el reloj y la apertura por defecto, o mira todos los ajustes
command-admin-channel = Reúne los retos y las partidas en un solo canal
command-admin-channel-channel = El canal. Si lo omites, sirve cualquiera
command-admin-threads = Elige si las partidas tienen hilo. Las partidas en vivo y las colectivas nunca lo tienen
command-admin-threads-enabled = Sí o no
command-admin-puzzles = Publica el problema del día en un canal
command-admin-puzzles-channel = El canal. Si lo omites, deja de publicarse
command-admin-lobby = Avisa a un rol cuando alguien espera partida, como máximo una vez por hora
command-admin-lobby-role = El rol. Si lo omites, no se avisa a nadie
command-admin-bar = Suspende a un miembro: no podrá empezar partidas
command-admin-unbar = Deja que un miembro suspendido vuelva a jugar
command-admin-check = Comprueba todo lo que necesito hacer en este canal

## A member whose name shows nothing

nameless = Miembro sin nombre

## Organisers

no-channel = sin definir
admin-settings =
    { "**" }Ajustes de este servidor**
    Idioma: **{ $language }**
    Variante por defecto: **{ $variant }**
    Reloj por defecto: **{ $clock }**
    Apertura por defecto: **{ $opening }**
    Canal de las partidas: { $channel }
    Hilos: **{ $threads }**
    Canal del problema del día: { $puzzles }
    Aviso cuando alguien espera: { $role }
admin-barred = { $user } ya no puede empezar partidas ni unirse a torneos o ligas aquí. Sus partidas en curso siguen, salvo que uses `/admin void` o `/admin rule`.
admin-bar-bot = Los bots no empiezan partidas, así que no hace falta suspenderlos.
admin-not-barred = { $user } no tiene ninguna suspensión, así que todo sigue igual.
admin-unbarred = { $user } puede volver a jugar.
lobby-role-everyone = Nunca aviso a todo el mundo. Elige un rol que los miembros puedan ponerse si quieren.
lobby-role-silent = ⚠️ Ese rol aún no se puede mencionar. En sus ajustes, activa **Permitir que cualquiera @​mencione este rol**.
check-notice = Una prueba, que quitaré en un momento.
check-picture = Un tablero de Attangle vacío
check-notice-edited = Una prueba editada, que quitaré en un momento.
check-thread-name = Prueba de Attangle
check-title = { "**" }Lo que puedo hacer en { $channel }**
check-post = Enviar un mensaje
check-attach = Adjuntar una imagen
check-edit = Editar un mensaje
check-open-thread = Crear un hilo
check-post-in-thread = Escribir en el hilo
check-remove = Quitar los mensajes
check-passed = Todo funciona. Empieza una partida con `/challenge` o `/computer`.
check-passed-without-threads = Aquí se puede jugar, pero no crear hilos. Para probarlos, usa `/admin check` en un canal de texto.
check-failed = Arregla lo que falló y vuelve a usar `/admin check`.
check-thread-left = -# No puedo eliminar hilos, así que solo cerré el de prueba. Puedes eliminarlo.
check-needs-view = Dale a mi rol **Ver canal** en los permisos de ese canal.
check-needs-send = Dale a mi rol **Enviar mensajes** en los permisos de ese canal, o **Enviar mensajes en hilos** si es un hilo.
check-needs-attach = Dale a mi rol **Adjuntar archivos** en los permisos de ese canal.
check-needs-threads = Dale a mi rol **Crear hilos públicos** en los permisos de ese canal, o usa `/admin threads enabled:false`.
check-needs-send-in-threads = Dale a mi rol **Enviar mensajes en hilos** en los permisos de ese canal.
check-uploads-restricted = Discord limitó la subida de archivos en este servidor. Solo Discord puede cambiarlo.
check-too-many-threads = Este servidor tiene demasiados hilos abiertos. Cierra algunos.
check-channel-deleted = Ese canal se eliminó. Elige otro con `/admin channel`.
check-thread-locked = Ese hilo está bloqueado. Desbloquéalo.
check-rate-limited = Discord me pide que espere. Vuelve a intentarlo en cinco minutos.
check-unreachable = Discord no responde. Si sigue así, pide a quien me aloja que ejecute `attangle doctor`.
check-refused = Discord lo rechazó: { $reason }

## Preferences

preferences =
    { "**" }Tus preferencias en todos los servidores**
    Vista previa y confirmación de cada jugada: **{ $previews }**
    Recordatorios antes de que se acabe el tiempo: **{ $reminders }**
    Avisos por mensaje directo: **{ $dms }**
    Horas de silencio: **{ $quiet }**
    Zona horaria: { $zone }
    Bloqueados: { $blocked }
preferences-footnote = Para las horas de silencio, prueba `/preferences quiet:22-8 timezone:Madrid`. En las opciones `block` y `unblock` se indica un miembro.
zone-unknown = No conozco la zona horaria «{ $text }». Escribe tu país, una ciudad grande o tu hora local, y elige de la lista. También sirven estas: { $zones }
zone-which = ¿A qué zona horaria te refieres con «{ $text }»? Prueba con una de estas: { $zones }
zone-now = **{ $zone }** (hora local: { $time })
zone-none = sin definir
quiet-needs-zone = Para las horas de silencio necesito tu zona horaria. Añade la opción `timezone` y vuelve a intentarlo.
quiet-unreadable = No entiendo «{ $text }» como horas. Escribe algo como `22-8` o `23:30-7:00`, o `no` para quitarlas.
quiet-too-long = El silencio puede durar hasta { $limit } horas. Para un descanso más largo, usa `/vacation`.
block-self = No puedes bloquearte.
block-too-many = Puedes bloquear hasta { $limit } miembros. Primero desbloquea a alguien.
button-previews = Vista previa
button-reminders = Recordatorios
button-dms = Avisos por MD

## Vacation

vacation-on = 🏖️ Estás de vacaciones y vuelves { $until }. Tus relojes están detenidos en todas partes, salvo en partidas en vivo, contra la comunidad y en torneos sin vacaciones. Si haces una jugada, tus vacaciones terminan.
vacation-off = No estás de vacaciones. Para detener tus relojes, elige por cuánto tiempo o usa `/vacation days:`.
vacation-left = Días que te quedan este año: { $left } de { $yearly }. Si vuelves antes, recuperas el resto.
vacation-too-long = No te quedan tantas vacaciones. Días completos que te quedan este año: { $days }.
vacation-ended-by-move = ¡Hola de nuevo! Con esa jugada terminan tus vacaciones, y tus relojes vuelven a correr.
button-end-vacation = Volver ya

## Privacy

privacy =
    { "**" }Lo que guardo sobre ti**
    Tu ID de Discord, tu nombre visible y tu idioma; tus partidas, votos, puntuaciones, inscripciones en torneos, puestos en ligas y palmarés; tus preferencias, vacaciones y búsquedas de partida; tus planes, secuencias, notas, importaciones, lecciones y resultados en problemas. No puedo leer tus mensajes.
    Servidores donde te conozco: { $servers }. Tus partidas en total: { $games }.
    `/privacy export` te lo da todo, y `/privacy erase` lo borra. Los datos de un servidor se borran { $days } días después de que me quiten de él.
privacy-policy = La política de privacidad de quien aloja el bot: { $url }
privacy-exported = Aquí tienes lo que guardo sobre ti.
privacy-exported-compressed = Aquí tienes lo que guardo sobre ti. Como es mucho, va comprimido con gzip.
privacy-exported-part = Parte { $part } de { $parts } de todo lo que guardo sobre ti. Une las partes en orden, o abre la primera con 7-Zip.
privacy-exported-here = Aquí omito los demás servidores. Para tenerlos todos, usa `/privacy export` en un mensaje directo conmigo.
erase-question = ¿Borrar tus datos de **todos** los servidores y del club global? Te rindes en tus partidas en curso, y tu nombre, puntuaciones, puestos en ligas, palmarés y preferencias desaparecen para siempre. Tus rivales conservan sus partidas, contra «Exmiembro», y quito tu nombre de sus últimos hilos, de las inscripciones y de las tablas en vivo. En los tableros, resultados y títulos de hilos más antiguos seguirá hasta que un moderador los elimine. También se mantienen las suspensiones y los bloqueos de otros miembros.
erased = Tus datos se borraron. Si vuelves a jugar, empiezas de cero.
button-erase = Borrar mis datos
