## Commands

command-challenge = Challenge a member, or anyone, to a game of Attangle
command-challenge-opponent = Who to play. Leave it out to let anyone accept
command-challenge-handicap-for = Who gets the extra pieces. Leave it out for the weaker player
handicap-for-me = Me
handicap-for-opponent = My opponent
command-challenge-to-attangle = Challenge to Attangle
command-play = Find a game with anyone, or see who is waiting
command-play-keep = Always have this many games going. 0 stops it
command-move = Make your move
command-move-move = c3 places a piece. d1,d5-d3 captures d3 from d1 and d5
command-board = See a game's board
command-board-position = Try moves on a private board: a position, or classic, modern or grand
command-games = List your games, or find anyone's
command-games-member = Whose games. Leave it out for yours
command-games-opponent = Only those against this member
command-games-show = Which games
command-resign = Give a game up. You'll be asked to confirm
command-export = Get a game's record as a file
command-takeback = Ask to take back your last move
command-plan = Plan private answers to your opponent's next moves
command-plan-lines = Such as: if d1,d5-d3 then c3; if any then a2. Leave it out to see your plans

## Challenges

challenge-to = **{ $name }** ({ $rating }) challenges { $user } to Attangle!
challenge-open = **{ $name }** ({ $rating }) is looking for a game of Attangle. Anyone may accept!
challenge-handicap = For level chances, the ratings suggest `/challenge handicap:{ $stones }`.
challenge-rematch = **{ $name }** ({ $rating }) offers { $user } a rematch of game #{ $game }!
challenge-stones-for = The extra pieces go to { $name }.
challenge-stones-for-anyone = The extra pieces go to whoever accepts.
challenge-open-already = Your challenge is posted already. Wait for an answer, or cancel it in `/games`.
handicap-for-alone = Say how many pieces too, as in `handicap:2`.
challenge-not-first-game = That is for someone's first game, and you have finished one. Press Accept, or make your own with `/challenge rated:false`.
one-beginning = Choose just one of `opening`, `handicap` and `position`.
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
challenge-would-be-unrated = That challenge says Rated, but your game would not be: one of you two could get more than five wins ahead of the other in 90 days. Play it anyway?
challenge-pending = You have already challenged { $user }. Wait for an answer, or cancel it in `/games`.
challenge-not-available = That member isn't available for a game with you.
challenger-has-too-many-games = **{ $name }** has too many games running to start another.
too-many-challenges = You have { $limit } open challenges, which is the limit. Cancel one in `/games`.
too-many-games = You have { $limit } games running, which is the limit. Finish one first.
too-many-computer-games = You have { $limit } games against the computer, which is the limit. Finish or resign one first.
barred = An organiser has barred you from new games here.
rematch-nobody = Your opponent is no longer here. Find another with `/challenge`.
button-accept = Accept
button-play-unrated = Play unrated
button-first-game = First game? Play unrated
button-how-to-play = How to play
button-decline = Decline
button-cancel = Cancel
button-rematch = Rematch
rematch-pending = You have offered a rematch already. It starts when your opponent accepts it, or presses Rematch too.
rematch-offered = 🔁 **{ $name }** offered a rematch.
button-accept-from = Accept { $name }
button-accept-unrated-from = Play { $name }, unrated

## Boards

thread-name = #{ $game } { $white } v { $black }
game-heading = **Game #{ $game }** · ⚪ { $white } v ⚫ { $black }
game-footer = Game #{ $game } · { $white } v { $black } · { $variant }
game-against = #{ $game } v { $name } · { $stone } { $variant }
game-between = #{ $game } { $white } v { $black } · { $variant }
game-in-event = { $game } · 🏆 { $event }
time-in-hand = { $name } has { $left } in hand.
move-not-played = `{ $mv }` was for an earlier board, so it wasn't played. Here is the game as it stands.
move-made = **{ $name }** { $deed }.
move-planned = **{ $name }** { $deed }, as planned.
deed-place = places on { $point }
deed-capture = captures { $point } from { $a } and { $b }
deed-tower = captures { $point } from { $a } and { $b } and completes a tower
turn = { $name } to move.
turn-until = { $name } to move. Time runs out { $deadline }.
turn-overdue = { $name } to move. Time ran out { $deadline }.
turn-computer = The computer is thinking…
how-to-move = Choose your move from the menus, or type `/move`. New here? Try `/learn`.
taken-back = ↩️ Taken back: `{ $moves }`.
adjourned = ⏸️ I was out of reach for a while. Sorry!
adjourned-rule = This game is adjourned: nobody can lose on time until you are both back and moving.
restored = ⚠️ I had to be restored from a backup, so any later moves are lost. The game goes on from here.
game-lost = ⚠️ I had to be restored from a backup. Game #{ $game } was lost, and counts for nothing. Sorry! Start another with `/challenge`.
on-vacation = 🏖️ **{ $name }** is on vacation, with the clock paused, and is back { $until }.
board-has-changed = That was for an earlier board. Here is the game as it stands.
board-game-or-position = Choose just one of `game` and `position`.
picture-to-move = to move
picture-wins = wins
alt-board = Attangle board, { $variant }. { $state }
alt-to-move = { $colour } to move.
alt-won = { $colour } has won.
alt-over = The game is over.
alt-last-move = Last move { $mv }.
alt-suggestion = Suggested move { $mv }.
alt-marked = Marked points: { $points }.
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
which-game-for-move = Play `{ $mv }` where?
name-the-game = Name the game with the `game` option, or use the command in its thread.
not-a-game-number = "{ $text }" isn't a game's number. Pick one from the list, or see `/games`.
no-such-game = There's no game #{ $game } here. See `/games`.
no-running-game = You have no game running. Find one with `/play`, or try the `/computer`.
no-finished-game = You haven't finished a game yet. Name one with the `game` option, or `/import` one.
no-game-waiting = None of your games is waiting for you. See `/games`.
not-your-game = You aren't playing in game #{ $game }. Start your own with `/challenge`.
not-your-turn = It's **{ $name }**'s turn in game #{ $game }.
game-is-over = Game #{ $game } is over. Look back at it with `/replay`.
too-late = Time had already run out in game #{ $game }, so it is over.
illegal-everywhere = That move isn't legal in any game that is waiting for you. Name the game with the `game` option to hear why.
suggestion-for-other-game = That suggestion was for game #{ $game }. Pick the game first, then the move.
menu-place = Place a piece
menu-capture = Capture
menu-move = Choose a move
menu-more-moves = More moves…
option-capture = Take { $point } with { $a } and { $b }
option-tower = Tower on { $point }, with { $a } and { $b }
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
suggest-finished = finished { $date }
suggest-import = #{ $game } · imported
button-confirm = Confirm
button-board-above = On my private board
button-next-game = Next: { $game }
button-play-here = Play it here

## Endings

ended-towers = 🏆 **{ $winner }** wins with { $towers } towers!
ended-no-move = 🏆 **{ $winner }** wins: { $loser } has no legal move.
ended-resignation = 🏆 **{ $winner }** wins: { $loser } resigned.
ended-time = 🏆 **{ $winner }** wins: { $loser } ran out of time.
ended-last-day = 🏆 **{ $winner }** wins: the last day is over, and { $loser } had less time left.
ended-walkover = 🏆 **{ $winner }** wins by walkover against { $loser }.
ended-ruling = ⚖️ An organiser awards the game to **{ $winner }**.
ended-void = ⚖️ An organiser has voided the game.
ended-abort = The game was aborted.
ended-silence = The game was closed after a long silence.
ended-out-of-reach = The game has no result, as the player to move couldn't be reached.
ruling-reason = Reason: { $reason }
rating-change = { $name } **{ $rating }** ({ $change })
resign-question = Resign game #{ $game } against **{ $name }**? It counts as a loss.
abort-question = Abort game #{ $game } against **{ $name }**? You haven't both moved, so it won't count.
abort-rest = If you abort, I can next find you an opponent { $until }.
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
past-overdue = ⏰ **{ $name }** ran out of time on a turn in game #{ $game }.
past-time-given = **{ $name }** was given more time in game #{ $game }.
past-away = 🏖️ **{ $name }** took a vacation.
time-given-thanks = That's kind. **{ $name }**'s time now runs out { $deadline }.
button-give-time = Give { $gift }
button-claim = Claim the win

## Takebacks and plans

takeback-asked = **{ $name }** asks to take back `{ $moves }` in game #{ $game }. { $user }, do you allow it?
takeback-sent = I've asked your opponent. The request lapses with the next move.
takeback-done = Taken back. It's your move again.
takeback-allowed = **{ $name }** allowed the takeback.
takeback-declined = **{ $name }** declined the takeback. The game goes on.
takeback-was-declined = { $user }, your takeback in game #{ $game } was declined. The game goes on.
takeback-drops-plans = A takeback drops both players' plans in this game.
takeback-plans-dropped = Your plans in game #{ $game } went with the takeback. Make new ones with `/plan`.
past-takeback-asked = A request for a takeback in game #{ $game } is closed.
past-takeback-declined = A takeback in game #{ $game } was declined.
takeback-withdrawn = **{ $name }** withdrew the request for a takeback.
takeback-in-tournament = There are no takebacks in a tournament.
takeback-nothing = You have no move to take back yet.
takeback-pending = A request for a takeback is already waiting for an answer.
takeback-once = You have already asked this turn. The game goes on.
takeback-lapsed = That request is no longer open.
takeback-needs-consent = Only **{ $name }** can allow that.
plans-none = You have no plans in game #{ $game }. While you wait for your opponent, you can answer in advance: tap their move and your answer, or type `/plan lines: if d1,d5-d3 then c3; if any then a2`.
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
plan-any = any
plan-any-answer = `any` stands for your opponent's move, and can't be your answer. Nothing was saved.
plan-past-end = That line goes on after the game has ended, so nothing was saved.
button-plan-by-tapping = Plan by tapping
button-takeback = Take back
button-allow = Allow
button-plans = Plans
button-remove-all = Remove all

## The list of games

games-heading = **Your games** ({ $count } running, { $waiting } waiting for you)
games-your-move = your move
games-their-move = their move
games-paused = 🏖️ paused
games-challenged = ⚔️ **{ $name }** has challenged you: { $terms }
games-challenge-sent = To { $name } · { $variant } · until { $until }
games-cancel-challenge = Cancel one of your challenges
button-my-games = My games
games-stranger = { $user } hasn't played here yet. Invite them with `/challenge`!
imports-private = Imports are private, and have no opponent here. Use `/games show:imported` alone to see yours.
shelf-running = Running
shelf-finished = Finished
shelf-imported = Imported
shelf-server = All running
list-against = v { $name }
list-pairing = { $white } v { $black }
list-empty = There are no such games. Start one with `/play`!
list-footnote = Page { $page }. Tap a number to open that game.
list-to-move = { $name } to move
list-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
list-won = won
list-lost = lost
list-winner = { $name } won
list-no-result = no result
list-exported = Here are the records, in one file. Games: { $count }.
list-cut-short = Those are the newest, and all that fit. For older ones, narrow the list with `/games`.
button-export-list = Export all

## Pings and reminders

ping-turn = { $user }, it's your move in game #{ $game } against **{ $name }**.
ping-turn-until = { $user }, it's your move in game #{ $game } against **{ $name }**. Time runs out { $deadline }.
ping-answer = { $user }, game #{ $game } against **{ $name }** needs your answer.
ping-ended = { $user }, game #{ $game } against **{ $name }** has ended.
ping-challenge = { $user }, **{ $name }** has challenged you to Attangle.
ping-begun = { $user }, game #{ $game } against **{ $name }** has begun. You'll get a ping when it's your move.
ping-declined = { $user }, { $opponent } declined your challenge. Try `/challenge` for anyone, or the `/computer`.
ping-expired = { $user }, your challenge ({ $variant }) expired without an answer. Try `/challenge` again, or the `/computer`.
ping-tournament = { $user }, **{ $name }** has started. See your games with `/games`.
reminder = 🔔 { $user }, { $count ->
    [one] a game is
   *[other] { $count } games are
} waiting for your move.
last-warning = ⏰ { $user }, time is nearly up! { $count ->
    [one] A game is
   *[other] { $count } games are
} waiting for your move.
reminder-deadline = - { $game }: time runs out { $at }
reminder-closing = - { $game }: closes unrated { $at } unless you move

## The lobby

lobby-heading = **Ready to play you**
lobby-empty = Nobody else is waiting just now. Play the computer meanwhile?
lobby-entry = **{ $number }.** { $name } ({ $rating }) · { $terms }
lobby-more = …and { $count } more.
lobby-likewise = Your challenge is posted, but the same game is on offer already. Tap to start it now, and I'll withdraw yours.
lobby-keep-tip = To have games start by themselves, try `/play keep:2`.
wait-status = ⏳ You're waiting for a game: { $terms }. I'll ping you when it starts, and stop looking { $until }.
wait-stopped = You're no longer waiting for that.
wait-was = Someone was looking for a game of Attangle here. Want one too?
wait-over = That member isn't waiting any more. Find a game with `/play`.
wait-own = That's you! I'll ping you when someone comes. To stop waiting, see `/play`.
wait-already-playing = You two have a game running:
wait-not-yours = That choice is **{ $name }**'s. Find your own game with `/play`.
wait-on-vacation = Nobody is paired while on vacation. End yours with `/vacation`, then try again.
wait-resting = You left a game unplayed, so I can next find you an opponent { $until }. Meanwhile, `/challenge` someone by name.
wait-in-live-game = You're in a live game already. Finish it first, or choose a `clock` in days.
wait-expired = { $user }, nobody came for a game this time. `/play keep:1` waits for as long as it takes, and the `/computer` is always ready.
keep-set = { $count ->
    [0] I'll start no more games for you. Running ones go on.
    [one] 🔁 I'll keep you in 1 game. `/play keep:0` stops that.
   *[other] 🔁 I'll keep you in { $count } games. `/play keep:0` stops that.
}
keep-status = 🔁 Games kept going: { $playing } of { $count } · { $terms }. { $state }
keep-state-looking = I'm looking for your next opponent, and will ping you.
keep-state-full = When one ends, I'll find the next.
keep-state-away = I'll go on after your vacation.
keep-state-resting = You left a game unplayed, so I'll go on { $until }.
keep-state-paused = **Paused**, as your time ran out in a game.
keep-paused = { $user }, your time ran out in a game, so I paused starting new ones for you. Resume whenever you're ready.
keep-needs-days = Games that start by themselves need a clock in days. Choose another `clock`, or leave `keep` out.
button-lobby-entry = { $number }. Play { $name }
button-stop-waiting = Stop waiting
button-stop-keeping = Stop new games
button-resume = Resume
button-refresh = Refresh
button-find-game = Find a game
button-watch = Watch
button-play-computer = Play the computer
