## Commands

command-computer = Play the computer, right now
command-computer-level = How strong. Leave it out for the first level that you haven't beaten
command-replay = Step through a game, try other moves, or post it as a GIF
command-review = Find out where a finished game was won and lost
command-import = Bring in a game's record to replay and review
command-import-record = The moves, pasted
command-import-file = A text record, or Abstract Play's JSON
command-import-variant = The rules, if the record doesn't say
command-puzzle = Solve today's puzzle, or practise
command-puzzle-move = Your answer to the puzzle you have open
command-puzzle-practice = A practice puzzle of this difficulty
command-rules = Learn Attangle in a minute
command-help = See what this bot can do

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

## Replays

replay-start = The starting position.
replay-progress = { $variant } · step { $ply } of { $plies }
side-places = **{ $side }** places on { $point }.
side-captures = **{ $side }** captures { $point } from { $a } and { $b }.
side-builds = **{ $side }** captures { $point } from { $a } and { $b }, completing a tower.
side-wins = 🏆 **{ $winner }** wins.
side-wins-towers = 🏆 **{ $winner }** wins by building the last tower.
side-wins-no-move = 🏆 **{ $winner }** wins: { $loser } has no legal move.
side-wins-resignation = 🏆 **{ $winner }** wins: { $loser } resigned.
side-wins-time = 🏆 **{ $winner }** wins: { $loser } ran out of time.
side-wins-walkover = 🏆 **{ $winner }** wins by walkover.
side-wins-ruling = ⚖️ **{ $winner }** wins by a ruling.
side-nobody-wins = The game ended without a winner.
already-shared = ✅ That GIF is posted in this channel.
no-moves-yet = Game #{ $game } has no moves.
shared-by = Posted by { $name }
alt-animation = An animation of the game: { $moves }
study-heading = **Your own board**, from game #{ $game }. Try moves for both sides: nothing here is played.
study-gone = That board isn't yours, or has expired. Open a new one from `/replay`.
button-replay = Replay
button-try-moves = Try moves
button-post-gif = Post as GIF
button-undo = Undo
button-back-to-game = Back to game

## How a game ended, in its picture: on the loser's side, or on both. About 12 letters fit.

picture-no-move = no move
picture-resigned = resigned
picture-out-of-time = out of time
picture-aborted = aborted
picture-walkover = forfeited
picture-abandoned = abandoned
picture-ruling = by ruling
picture-void = voided

## Reviews

review-progress =
    Reviewing game #{ $game }…
    { $bar } { $done } of { $total } moves
review-line = `{ $at } { $mv }` { $verdict }
review-missed-win = missed a forced win in { $moves }, starting with `{ $better }`.
review-allowed-win = allowed a forced win in { $moves }. `{ $better }` was better.
review-mistake = cut the chances from about { $before }% to { $after }%. `{ $better }` was better.
review-clean = No single move decided this game.
review-footnote = The chart shows who stood better. Tap a number to see that move.
review-picture = The picture is from just before it, with the better move marked.
review-running = Game #{ $game } is still running. It can be reviewed when it's over.
review-unfinished-import = Only finished games are reviewed, and that record has no result. If it's over, import it again with `1-0` or `0-1` at the end.
review-busy = I'm still working on your last review. Ask again when it's done.
alt-review-chart = A chart of who stood better after each move, with the moves listed in the message marked.
button-review = Review
button-overview = Chart
button-what-was-played = What was played

## Imports

imported = 📥 Imported as #{ $game }, for your eyes only. Find it again with `/replay` or `/review`.
import-only-fit = It names no variant, but the moves fit only { $variant }.
import-assumed = It names no variant, so I assumed { $variant }. The moves also fit { $others }: to choose, use the `variant` option.
import-skipped-prose = I read the numbered moves and skipped the prose { $count ->
    [one] on line { $first }
   *[other] on { $count } lines, from line { $first }
}.
import-one-source = Paste the moves into `record`, or attach a `file`: one or the other.
import-foreign-host = I only fetch files that were uploaded to Discord. Attach the file itself.
import-download-failed = I couldn't fetch that file from Discord. Try again, or paste the moves.

## Puzzles

puzzle-title = 🧩 **{ $task }** · { $kind } · { $variant }
puzzle-wins-in = White wins in { $moves }
puzzle-daily = Daily puzzle, { $date }
puzzle-practice = Practice
puzzle-how = Tap your move, or type `/puzzle move:`. Only you see this.
puzzle-go-on = ✅ `{ $mv }` works! Black answers `{ $defence }`. Now win in { $moves }.
puzzle-wrong = ❌ `{ $mv }` doesn't win in time. Try again.
puzzle-solved = 🎉 Solved! Another?
puzzle-solved-daily = 🎉 Solved! Your streak is { $streak ->
    [one] 1 day
   *[other] { $streak } days
}.
puzzle-solution = The solution: `{ $moves }`
puzzle-come-back = You have finished today's. The next comes { $at }, and you can practise until then.
puzzle-is-over = That puzzle is finished. Open another with `/puzzle`.
puzzle-moved-on = This puzzle has moved on since that button, so it is still open.
puzzle-which = You have more than one puzzle open. Which is `{ $mv }` for?
puzzle-give-up = Give up and see the solution? You can't try this puzzle again.
puzzle-give-up-streak = Give up and see the solution? That ends any streak, and you can't try this puzzle again.
puzzle-none-open = You have no puzzle open. Start with `/puzzle` alone.
solvers-heading =
    ### 🧩 Daily puzzle solvers
    Solved today by: { $count }
solvers-row = **{ $rank }.** { $name } · 🔥 { $streak } · { $solved } in all
button-daily-puzzle = Daily puzzle
button-solve = Solve it
button-solvers = Solvers
button-practice = Win in { $moves }
button-this-practice = Practice, win in { $moves }
button-keep-trying = Keep trying
button-give-up = Give up

## Help and rules

help =
    ### Attangle
    A short, sharp stacking game for two. `/rules` teaches it in a minute.
    { "**" }Play**
    `/challenge` a member or anyone, or play the `/computer`.
    Move by tapping under the board, or with `/move`.
    `/games` lists your games, and `/board` shows one.
    `/plan` answers in advance. `/takeback`, `/resign` and `/export` do what they say.
    { "**" }Compete**
    `/leaderboard` · `/profile` · `/tournament standings`
    { "**" }Improve**
    `/puzzle` · `/replay` · `/review` · `/import`
    { "**" }You**
    `/preferences` · `/vacation` · `/privacy show`
help-organiser =
    { "**" }Organise**
    `/admin` for settings, seasons and rulings · `/tournament create`
help-problems = Something wrong? Tell this server's organisers, who can reach the bot's host.
rules =
    ### Attangle · { $variant }
    Be the first to build **{ $towers } towers**, each { $height } high. White starts. On your turn, do one of these:
    - **Place** a piece on an empty point: `c3`
    - **Capture**: two of your stacks slide along straight lines onto one of your opponent's, and the three become one stack of yours: `b2,c1-c3`
    A stack belongs to the colour on top, and may never be more than { $height } high. A tower can't move or be captured. { $pieces }
rules-unlimited = You never run out of pieces.
rules-stock = You have { $stock } pieces, and each capture returns one from the new stack to your stock. Nothing stands on the void in the centre, but lines cross it.
rules-grand = You start with 3 pieces on the board and { $stock } in stock, and each capture returns one from the new stack to your stock. Nothing stands on a void, but lines cross it.
rules-blocking =
    Both paths must be **clear**: any stack in the way blocks the capture, even a tower. If you can't move, you lose. There are no draws.
    { "**" }Fair play:** in a game against a member, take no help from an engine or from anyone else.
    Ready? Try `/computer`.
rules-credit = Attangle is by Dieter Stein (spielstein.com). `/rules variant:` shows the other variants.
alt-captures = Three captures, before and after. Three singles make a stack of { $middle }. Two singles and a stack of { $middle }, whether it attacks or is captured, make a tower of { $height }.
alt-blocked = White's b2 and c1 can capture c3, but not once a black piece stands on c2, between c1 and c3.
