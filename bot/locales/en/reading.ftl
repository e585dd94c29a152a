## The language itself

# Its name in itself, for /admin language.
language-name = English
# Where decimals have a comma, spreadsheets expect a semicolon between fields.
language-csv-separator = ,

## The words by which what members type is read
## Each is a list, parted by commas. Case and accents don't matter, and the English words work too.
## Where a message has several lines, keep their number and their order.

## Moves, as in "d1 and d5 take d3". Single words only.

read-and = and
read-onto = to
read-takes = take, takes, capture, captures
read-pass = pass

## Plans, as in "if any move then c3, or if a1 then a2". Single words only.

read-if = if
read-then = then, next
read-any = any, anything, whatever
read-move = move
read-or = or, else

## Quiet hours, as in "10pm to 8am", and turning them off

read-until = to, until, till, and
read-off = off, none, no

## Names

# Between two players' names, in a search for their games.
read-versus = v, vs, versus, against
# A repeating season named with one of these and a number is counted on. Any other gets "#2".
read-numbered = season, s, round, series, edition, league, ladder, cup, no

## Dates. A phrase may have up to four words, and the longest that fits is taken.
## A word in two lists is read by what stands before it.

# Passed over.
read-fillers = and, on, the, of, from, between, time, t, in the, from now
# Before a time of day.
read-at = at
# After a time of day, or between its hour and its minutes.
read-o-clock = o'clock, oclock
# Before a length of time.
read-in = in
read-this = this
read-next = next, next week
# After a day of the month.
read-ordinals = st, nd, rd, th
read-am = am
read-pm = pm
read-morning = morning
read-noon = noon, midday
read-afternoon = afternoon
read-evening = evening
read-night = night
read-midnight = midnight
read-tonight = tonight
# Beside an hour: thirty minutes after it, and thirty minutes before it.
read-half-past = half past
read-half-to = half before
read-half-an-hour = half an hour, half hour
read-days =
    yesterday
    today
    tomorrow, tmrw
    day after tomorrow
read-weekdays =
    monday, mon
    tuesday, tue, tues
    wednesday, wed, weds
    thursday, thu, thur, thurs
    friday, fri
    saturday, sat
    sunday, sun
read-months =
    january, jan
    february, feb
    march, mar
    april, apr
    may
    june, jun
    july, jul
    august, aug
    september, sep, sept
    october, oct
    november, nov
    december, dec
read-units =
    minute, minutes, min, mins, m
    hour, hours, hr, hrs, h
    day, days, d
    week, weeks, wk, wks, w
    month, months, mo, mos
    year, years, yr, yrs, y
read-numbers =
    one, a, an
    two
    three
    four
    five
    six
    seven
    eight
    nine
    ten
    eleven
    twelve
