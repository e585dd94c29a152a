## The language itself, and the words by which what members type is read. See en/reading.ftl.

language-name = Polski
language-csv-separator = ;

## Moves

read-and = i, a, oraz
read-onto = na
read-takes = bije, biją, bij
read-pass = pas

## Plans

read-if = jeśli, jeżeli, gdy
read-then = to, potem, następnie
read-any = dowolny, cokolwiek, każdy
read-move = ruch
read-or = lub, albo

## Quiet hours

read-until = do
read-off = brak, nie, wyłącz, wyłączone

## Names

read-versus = kontra, przeciw, z
read-numbered = sezon, runda, seria, edycja, liga, puchar, nr

## Dates

read-fillers = w, we, i, od, na, r, roku, czasu, go
read-at = o, godz, o godz, o godzinie, godzinie
read-o-clock = godz
read-in = za
read-this = ten, tę, najbliższy, najbliższą
read-next = przyszły, przyszłą, następny, następną, przyszłym tygodniu
read-ordinals = ego
read-am = przed południem
read-pm = pm
read-morning = rano, nad ranem
read-noon = południe
read-afternoon = po południu
read-evening = wieczorem, wieczór
read-night = nocy, nocą
read-midnight = północy, północ
read-tonight = tej nocy, dziś w nocy, dzisiaj w nocy
read-half-past = half past
read-half-to = wpół do, w pół do
read-half-an-hour = pół godziny
read-days =
    wczoraj
    dziś, dzisiaj
    jutro
    pojutrze
read-weekdays =
    poniedziałek, pon, pn
    wtorek, wto, wt
    środa, środę, śro, śr
    czwartek, czw
    piątek, pią, pt
    sobota, sobotę, sob, sb
    niedziela, niedzielę, niedz, nie, ndz, nd
read-months =
    stycznia, styczeń, sty
    lutego, luty, lut
    marca, marzec, mar
    kwietnia, kwiecień, kwi
    maja, maj
    czerwca, czerwiec, cze
    lipca, lipiec, lip
    sierpnia, sierpień, sie
    września, wrzesień, wrz
    października, październik, paź
    listopada, listopad, lis
    grudnia, grudzień, gru
read-units =
    minutę, minuty, minut
    godzinę, godziny, godzin, godz
    dzień, dni
    tydzień, tygodnie, tygodni
    miesiąc, miesiące, miesięcy
    rok, lata
read-numbers =
    jeden, jedną, pierwszej
    dwa, dwie, drugiej
    trzy, trzeciej
    cztery, czwartej
    pięć, piątej
    sześć, szóstej
    siedem, siódmej
    osiem, ósmej
    dziewięć, dziewiątej
    dziesięć, dziesiątej
    jedenaście, jedenastej
    dwanaście, dwunastej
