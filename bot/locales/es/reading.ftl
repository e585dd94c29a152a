## The language itself, and the words by which what members type is read. See en/reading.ftl.

language-name = Español
language-csv-separator = ;

read-and = y, e
read-onto = a, en, sobre
read-takes = captura, capturan, capturo, capturar, come, comen, toma, toman, por
read-pass = paso, pasar

read-if = si
read-then = entonces, luego, después
read-any = cualquiera, cualquier
read-move = jugada, juega
read-or = o, sino

read-until = a, hasta, y
read-off = no, ninguna, desactivar, quitar

read-versus = contra, vs
read-numbered = temporada, ronda, edición, serie, liga, copa, nº

read-fillers = el, el día, la, los, de, del, por, y, a, desde, entre, para, hasta, hora, hora de, hora del, horario de, en punto
read-at = a las, a la, las, sobre las, hacia las, como a las
read-o-clock = h, hs, hr, hrs, horas
read-in = en, dentro de
read-this = este, esta
read-next = próximo, que viene, próxima semana, semana que viene
read-ordinals = º, °, ro, ero
read-am = a m, madrugada
read-pm = p m
read-morning = de la mañana, por la mañana, en la mañana, mañana
read-noon = mediodía, al mediodía
read-afternoon = tarde
read-evening = anochecer
read-night = noche
read-midnight = medianoche, a la medianoche
read-tonight = esta noche
read-half-past = y media
read-half-to = menos media
read-half-an-hour = media hora
read-days =
    ayer
    hoy
    mañana
    pasado mañana
read-weekdays =
    lunes, lun
    martes, mar
    miércoles, mié
    jueves, jue
    viernes, vie
    sábado, sáb
    domingo, dom
read-months =
    enero, ene
    febrero, feb
    marzo, mar
    abril, abr
    mayo, may
    junio, jun
    julio, jul
    agosto, ago
    septiembre, setiembre, sep, sept, set
    octubre, oct
    noviembre, nov
    diciembre, dic
read-units =
    minuto, minutos, min
    hora, horas, h, hs, hr, hrs
    día, días
    semana, semanas, sem
    mes, meses
    año, años
read-numbers =
    un, una, uno, primero
    dos
    tres
    cuatro
    cinco
    seis
    siete
    ocho
    nueve
    diez
    once
    doce
