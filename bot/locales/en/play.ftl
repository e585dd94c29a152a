## Names of things

itself = { $it }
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
pace-none = No clock
days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
minutes = { $count } minutes
rated = Rated
unrated-casual = Unrated: a casual game
unrated-no-clock = Unrated: there is no clock
unrated-computer = Unrated: against the computer
unrated-repeated-wins = Unrated: one of these two could get more than five wins ahead of the other in 90 days
unrated-too-short = Unrated: it ended before both had moved
unrated-unannounced = Unrated: the last turn could not be announced
unrated-no-result = Unrated: there is no result
for-season = Season: { $name }
for-tournament = 🏆 { $name }
level = Level { $level }: { $level ->
    [1] Beginner
    [2] Casual
    [3] Club player
    [4] Expert
   *[5] Full strength
}

## Anything can end in these

fault = Sorry, something went wrong on my side. Check `/board`, then try again. If it keeps happening, give the bot's host this reference: `{ $reference }`.
storage-unavailable = I can't save anything just now, so that was **not** done. Please try again in a minute.
restarting = I'm restarting. Please try again in a minute.
slow-down = That's a lot of commands. Please slow down for a few seconds.
servers-only = Attangle is played in a server. Use this command there.
unknown-control = I don't know that one. Try `/help`.
already-done = That's already done.
nothing-changed = All right, nothing has changed.
gone = That no longer exists.
organisers-only = That needs the Manage Server permission.
not-in-server = That person isn't in this server.
shared = Posted.
button-back = Back
button-never-mind = Never mind
button-go-there = Go there

## Challenges

challenge-to = **{ $name }** challenges { $user } to Attangle!
challenge-open = **{ $name }** is looking for a game of Attangle. Anyone may accept!
challenge-colour = { $name } plays { $colour }
challenge-expires = Expires { $at }
challenge-posted = Your challenge is on its way to { $channel }.
challenge-declined = **{ $name }** declined the challenge from **{ $challenger }**.
challenge-cancelled = **{ $name }** withdrew the challenge.
challenge-over = This challenge is no longer open. Make a new one with `/challenge`.
challenge-self = You can't challenge yourself. Try `/computer`!
challenge-bot = Bots can't be challenged. To play me, use `/computer`.
challenge-own = That's your own challenge. Wait for an answer, or press Cancel.
challenge-not-for-you = That challenge is for { $user }. Make your own with `/challenge`.
challenge-only-challenger = Only **{ $name }** can withdraw that challenge.
challenge-closed = That challenge has been answered or has expired. Make a new one with `/challenge`.
challenge-pending = You have already challenged { $user }. Wait for an answer, or cancel it in `/games`.
challenge-not-available = That member isn't available for a game with you.
challenger-has-too-many-games = **{ $name }** has too many games running to start another.
too-many-challenges = You have { $limit } open challenges, which is the limit. Cancel one in `/games`.
too-many-games = You have { $limit } games running, which is the limit. Finish one first.
too-many-computer-games = You have { $limit } games against the computer, which is the limit. Finish or resign one first.
barred = An organiser has barred you from new games in this server.
rematch-nobody = Your opponent is no longer here. Find another with `/challenge`.
button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-rematch = Rematch

## Boards

thread-name = #{ $game } { $white } v { $black }
game-heading = **Game #{ $game }** · ⚪ { $white } v ⚫ { $black }
game-footer = Game #{ $game } · { $white } v { $black } · { $variant }
game-against = #{ $game } v { $name }
move-made = **{ $name }** { $deed }.
move-planned = **{ $name }** { $deed }, as planned.
deed-place = places on { $point }
deed-capture = captures { $point } from { $a } and { $b }
deed-tower = captures { $point } from { $a } and { $b } and completes a tower
turn = { $name } to move.
turn-until = { $name } to move. Time runs out { $deadline }.
turn-overdue = { $name } to move. Time ran out { $deadline }.
turn-computer = The computer is thinking…
how-to-move = Tap a row to place a piece, or type `/move`. New here? See `/rules`.
taken-back = ↩️ Taken back: `{ $moves }`.
on-vacation = 🏖️ **{ $name }** is on vacation, with the clock paused, and is back { $until }.
board-has-changed = That was for an earlier board, so nothing was done. Here is the game as it stands.
picture-to-move = to move
picture-wins = wins
alt-board = Attangle board, { $variant }. { $state }
alt-to-move = { $colour } to move.
alt-won = { $colour } has won.
alt-over = The game is over.
alt-last-move = Last move { $mv }.
alt-suggestion = Suggested move { $mv }.
alt-singles = { $colour } singles on { $points }.
alt-stacks = { $colour } stacks of { $height } on { $points }.
alt-towers = { $colour } towers on { $points }.
alt-stock = { $colour } has { $stock } in stock.
alt-voids = Voids on { $points }.
button-show-board = Show board
button-go-to-game = Go to game #{ $game }
button-more = More

## Moving

which-game = Which game?
name-the-game = Name the game with the `game` option, or use the command in its thread.
not-a-game-number = "{ $text }" isn't a game's number. Pick one from the list, or see `/games`.
no-such-game = There's no game #{ $game } here. See `/games`.
no-running-game = You have no game running. Start one with `/challenge` or `/computer`.
no-finished-game = You haven't finished a game yet. Name one with the `game` option, or `/import` one.
no-game-waiting = None of your games is waiting for you. See `/games`.
not-your-game = You aren't playing in game #{ $game }. Start your own with `/challenge`.
not-your-turn = It's **{ $name }**'s turn in game #{ $game }. You'll get a ping when it's yours.
game-is-over = Game #{ $game } is over. Look back at it with `/replay`.
too-late = Time had already run out in game #{ $game }, so it is over.
illegal-everywhere = That move isn't legal in any game that is waiting for you. Name the game with the `game` option to hear why.
suggestion-for-other-game = That suggestion was for game #{ $game }. Pick the game first, then the move.
pick-point = Place a piece where?
pick-target = Capture which stack?
pick-capture = Which capture? The two attackers come first, then their target.
preview = Play `{ $mv }` in game #{ $game }? { $colour } { $deed }.
move-played = ✅ Played `{ $mv }` in game #{ $game }.
games-waiting = { $count ->
    [one] One more game is waiting for you.
   *[other] { $count } more games are waiting for you.
}
suggest-place = place a piece
suggest-capture = capture { $point }, { $height } high
suggest-tower = capture { $point }, a tower!
suggest-running = running
suggest-finished = finished
suggest-import = #{ $game } · imported
button-capture = Capture
button-confirm = Confirm
button-next-game = Next: { $game }
button-play-here = Play it here

## Endings

ended-towers = 🏆 **{ $winner }** wins with { $towers } towers!
ended-no-move = 🏆 **{ $winner }** wins: { $loser } has no legal move.
ended-resignation = 🏆 **{ $winner }** wins: { $loser } resigned.
ended-time = 🏆 **{ $winner }** wins: { $loser } ran out of time.
ended-walkover = 🏆 **{ $winner }** wins by walkover against { $loser }.
ended-ruling = ⚖️ An organiser awards the game to **{ $winner }**.
ended-void = ⚖️ An organiser has voided the game.
ended-abort = The game was aborted.
ended-silence = The game was closed after a long silence.
ruling-reason = Reason: { $reason }
rating-change = { $name } **{ $rating }** ({ $change })
resign-question = Resign game #{ $game } against **{ $name }**? It counts as a loss.
abort-question = Abort game #{ $game } against **{ $name }**? You haven't both moved, so it won't count.
abort-too-late = You have both moved in game #{ $game } by now, so it can't be aborted. You can still `/resign`.
exported = Here is the record of game #{ $game }.
button-resign = Resign
button-abort = Abort
button-export = Export

## Clocks

overdue = ⏰ **{ $name }** is out of time in game #{ $game }. { $user }, it's a casual game, so you may give more time or claim the win.
claimed = **{ $name }** claimed the win in game #{ $game }.
claim-not-yours = That choice is **{ $name }**'s. You can still make your move.
claim-has-time = **{ $name }** has time left.
time-given = **{ $name }** gives you more time in game #{ $game }, { $user }. It now runs out { $deadline }.
time-given-thanks = That's kind. **{ $name }**'s time now runs out { $deadline }.
button-give-time = Give { $gift }
button-claim = Claim the win

## Takebacks and plans

takeback-asked = **{ $name }** asks to take back `{ $moves }` in game #{ $game }. { $user }, do you allow it?
takeback-sent = I've asked your opponent in { $channel }. The request lapses with the next move.
takeback-done = Taken back. It's your move again.
takeback-allowed = **{ $name }** allowed the takeback.
takeback-declined = **{ $name }** declined the takeback. The game goes on.
takeback-withdrawn = **{ $name }** withdrew the request for a takeback.
takeback-in-tournament = There are no takebacks in a tournament.
takeback-nothing = You have no move to take back yet.
takeback-pending = A request for a takeback is already waiting for an answer.
takeback-once = You have already asked this turn. The game goes on.
takeback-lapsed = That request is no longer open.
takeback-needs-consent = Only **{ $name }** can allow that.
plans-none =
    You have no plans in game #{ $game }. While you wait for your opponent, you can answer in advance:
    `/plan lines: if d1,d5-d3 then c3; if a1 then a2, then if b1 then b2`
plans-heading = Your plans in game #{ $game }. Only you see them, and they are played at once when they match.
plans-remove-one = Remove a plan
plan-step = if { $theirs } then { $mine }
plan-steps = { $first }, then { $next }
plan-on-own-turn = It's your move in game #{ $game }. Make it first, then plan your answers.
plan-unfinished = Each of your opponent's moves needs your answer, as in `if d1,d5-d3 then c3`. Nothing was saved.
plan-illegal = Move { $number } of a line can't be played, so nothing was saved. { $reason }
plan-conflict = You already plan to answer `{ $after }` there with `{ $planned }`. Remove that plan in `/plan` first.
plan-too-many = A game can have { $limit } plans. Remove one in `/plan` first.
plan-too-deep = A plan can be { $limit } answers deep. Shorten it and try again.
button-takeback = Take back
button-allow = Allow
button-plans = Plans
button-remove-all = Remove all

## The list of games

games-heading = **Your games** ({ $count } running, { $waiting } waiting for you)
games-your-move = your move
games-their-move = their move
games-paused = 🏖️ paused
games-challenged = ⚔️ **{ $name }** has challenged you in { $channel }.
games-challenge-sent = To { $name } · { $variant } · until { $until }
games-cancel-challenge = Cancel one of your challenges
button-my-games = My games

## The computer

hint = 💡 Try `{ $mv }`: { $reason }
hint-wins = it wins the game!
hint-forces-win = it forces a win in { $moves } moves.
hint-tower = it completes a tower.
hint-stops = this stops `{ $capture }`.
hint-threatens = it threatens `{ $capture }`.
hint-captures = it takes a stack.
hint-holds-out = every move loses against best play, but this holds out longest.
hint-improves = it leaves your pieces best placed for the captures to come.
fair-play = Fair play: the engine gives no help with a position from a running game between members. Try again when that game has moved on.
button-hint = Hint
button-play-move = Play { $mv }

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
