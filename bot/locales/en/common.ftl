## Options that several commands have
## A description may have 100 characters. An option without its own uses the command-any one.

command-any-game = The game's number. Leave it out in the game's thread
command-any-variant = Which rules
command-any-colour = Your colour. White moves first
command-any-clock = How much time each player has
command-any-season = A season. Leave it out for all time
command-any-tournament = The tournament's name
command-any-member = Who
command-any-reason = Why. It is recorded and announced
command-any-rated = Whether it counts for ratings. It does unless you say no
command-any-opening = An even opening starts with three pieces placed, for level chances
command-any-handicap = Extra pieces for the weaker player. The game is unrated
command-any-position = A position to start from, as Play from here gives it. The game is unrated

## Names of things

white = White
black = Black
random = Random
on = on
off = off
anyone = anyone
nobody = nobody
a-newcomer = a newcomer
the-computer = Computer
former-member = Former member
variant-classic = Classic
variant-modern = Modern
variant-grand = Grand
pace-standard = 3 days + 1 day a move, up to 7
pace-fast = 1 day + 12 hours a move, up to 3 days
pace-slow = 7 days + 2 days a move, up to 14
pace-live = Live: 15 minutes + 30 seconds a move
pace-quick = Quick: 5 minutes + 10 seconds a move
pace-none = No clock
days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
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
rated = Rated
unrated-casual = Unrated: a casual game
unrated-no-clock = Unrated: there is no clock
unrated-computer = Unrated: against the computer
unrated-repeated-wins = Unrated: one of these two could get more than five wins ahead of the other in 90 days
unrated-too-short = Unrated: it ended before both had moved
unrated-unannounced = Unrated: the last turn could not be announced
unrated-no-result = Unrated: there is no result
unrated = Unrated
unrated-first-game = Unrated: a first game
unrated-last-day = Unrated: decided by the clocks on the last day
no-rating-yet = no rating yet
opening-free = Free opening
opening-even = Even opening
opening-handicap = { $stones ->
    [one] 1 extra piece
   *[other] { $stones } extra pieces
} for the weaker player
opening-handicap-for = { $stones ->
    [one] 1 extra piece
   *[other] { $stones } extra pieces
} for { $stone }
opening-position = From a set position
grand-is-level = Grand is level already, so it starts as usual.
what-attangle-is = Attangle is a short stacking game for two: slide two pieces onto an enemy's, and race to build towers.
for-season = Season: { $name }
for-tournament = 🏆 { $name }
level-match-me = Match me
level-matched = Match me: level { $whole }.{ $tenths }
level = Level { $level }: { $level ->
    [1] Beginner
    [2] Casual
    [3] Club player
    [4] Expert
   *[5] Full strength
}

## Anything can end in these

fault = Sorry, something went wrong on my side. Check `/board`, then try again. If it keeps happening, give the bot's host this reference: `{ $reference }`.
unreadable = Sorry, I couldn't read that, so nothing was done. Try again, and tell the bot's host if it keeps happening.
file-not-sent = ⚠️ Discord didn't take the file that goes with this. Try again in a minute.
answer-refused = Discord didn't take my answer. Check `/board` or `/games` before you try again.
form-too-late = I was too slow to open that. Please tap it again.
draft-title = Please type that again
draft-plan = Your plan
draft-reason = The reason
storage-unavailable = I can't save anything just now, so that was **not** done. Please try again in a minute.
restarting = I'm restarting. Please try again in a minute.
slow-down = That's a lot of commands. Please slow down for a few seconds.
servers-only = That works only in a server that has me.
unknown-control = I don't know that one. Try `/help`.
option-missing = That needs the `{ $option }` option. Type the command again.
already-done = That's already done.
nothing-changed = All right, nothing has changed.
gone = That no longer exists.
left-server = You're no longer in that server. If you have rejoined, use any of my commands there first.
organisers-only = That needs the Manage Server permission. In the global club, only the bot's host can do it.
not-in-server = That person isn't in this server.
shared = Posted.
button-back = Back
button-never-mind = Never mind
button-go-there = Go there

## Where messages go

trouble-cannot-create-threads = I need the **Create Public Threads** permission to give this its own thread, so it stays here.
trouble-no-threads-here = This channel can't hold threads, so play goes on here.
trouble-too-many-threads = This server has as many active threads as Discord allows, so play goes on here.
trouble-thread-locked = The thread is locked, so play goes on here.
trouble-thread-deleted = The thread was deleted, so play goes on here.
trouble-cannot-send-in-threads = I need the **Send Messages in Threads** permission, so play goes on here.
trouble-channel-deleted = The channel was deleted, so play goes on here.
trouble-cannot-send = I need the **View Channel** and **Send Messages** permissions where this belongs, so play goes on here.
trouble-cannot-attach = I need the **Attach Files** permission to post pictures here. `/board` still shows them.
trouble-not-in-server = This server has my commands but not me, so there are no threads and **no reminders**. An organiser can add me here: { $link }
trouble-private-thread = I can't post in a private thread by myself, so there are **no reminders** here. Play in an open channel, or use `/preferences dms:true`.
trouble-channel-closed = I can't post here by myself, so there are **no reminders**. An organiser can give me the **View Channel** and **Send Messages** permissions.
