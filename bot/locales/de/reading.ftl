## The language itself, and the words by which what members type is read. See en/reading.ftl.

language-name = Deutsch
language-csv-separator = ;

read-and = und
read-onto = nach, auf
read-takes = schlägt, schlagen, schlage, schlaegt, nimmt, nehmen
read-pass = passe, passen

read-if = wenn, falls
read-then = dann, danach
read-any = beliebig, beliebiger, egal, irgendein, irgendeiner, irgendwas, jeder
read-move = zug
read-or = oder, sonst

read-until = bis, und
read-off = aus, keine, nein

read-versus = gegen
read-numbered = saison, spielzeit, runde, staffel, serie, liga, pokal, nr

read-fillers = am, den, dem, der, des, und, von, vom, zum, bis zum, ab, zwischen, im, zeit, ortszeit
read-at = um, gegen
read-o-clock = uhr, h
read-in = in
read-this = diesen, diesem, dieser
read-next = nächsten, nächster, nächstem, naechsten, naechster, kommenden, kommender, nächste woche, naechste woche, kommende woche
read-ordinals = ten, ter
read-am = vormittags, vormittag
read-pm = pm
read-morning = morgens, morgen, am morgen, früh, frueh, in der früh
read-noon = mittag, mittags
read-afternoon = nachmittag, nachmittags
read-evening = abend, abends
read-night = nacht, nachts, in der nacht
read-midnight = mitternacht
read-tonight = heute nacht
read-half-past = half past
read-half-to = halb
read-half-an-hour = einer halben stunde, halbe stunde
read-days =
    gestern
    heute
    morgen
    übermorgen, uebermorgen
read-weekdays =
    montag, mo
    dienstag, di
    mittwoch, mi
    donnerstag, do
    freitag, fr
    samstag, sonnabend, sa
    sonntag, so
read-months =
    januar, jänner, jan
    februar, feber, feb
    märz, maerz, mär, mrz
    april, apr
    mai
    juni, jun
    juli, jul
    august, aug
    september, sep, sept
    oktober, okt
    november, nov
    dezember, dez
read-units =
    minute, minuten, min
    stunde, stunden, std, h
    tag, tage, tagen
    woche, wochen
    monat, monate, monaten
    jahr, jahre, jahren
read-numbers =
    ein, eins, eine, einer, einem, einen
    zwei, zwo
    drei
    vier
    fünf, fuenf
    sechs
    sieben
    acht
    neun
    zehn
    elf
    zwölf, zwoelf
