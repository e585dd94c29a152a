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
command-learn = Learn Attangle by playing, in ten short lessons
command-learn-lesson = Which lesson. Leave it out to go on where you stopped
command-help = Start here

## The computer

hint = 💡 Try `{ $mv }`: { $reason }
hint-wins = it wins the game!
hint-forces-win = it forces a win in { $moves } moves.
hint-forces-win-by = { $reason } That forces a win in { $moves } moves.
hint-aims = it takes aim at the stack on { $point }. A capture needs two stacks that see it.
hint-sees = from there a piece sees { $count } empty points, ready to join a capture on any of them.
merit-captures = it takes a stack that can't be taken back at once.
merit-stops = it stops { $threat }.
merit-guards = after `{ $capture }`, `{ $recapture }` would take back and build a tower.
merit-threatens = it threatens { $threat }.
merit-double = it threatens both { $first } and { $second }, and no one piece blocks both.
flaw-allows-win = The move played let `{ $reply }` win at once.
flaw-ignores = The move played did nothing about { $threat }.
flaw-leaves-open = The move played left { $point } open to { $threat }.
threat-game = `{ $capture }` (the winning capture)
threat-tower = `{ $capture }` (a tower)
threat-stack = `{ $capture }` (a stack)
threat-exchange = `{ $capture }` (can be taken back)
threats-own = You can capture: { $captures }
threats-own-none = You have no capture yet.
threats-their = The computer could capture: { $captures }
threats-their-none = The computer has no capture.
hint-tower = it completes a tower.
hint-captures = it takes a stack.
hint-holds-out = every move loses against best play, but this holds out longest.
fair-play = Fair play: the engine gives no help with a position from a running game between members. Try again when that game has moved on.
fair-play-position = Fair play: no game can start from a position that a running game between members has, or is about to have. Try again when that game has moved on.
fair-play-board = Fair play: that position stands in a running game, or is about to. To try moves there, open that game with `/board`, then press More.
button-hint = Hint
button-threats = Show threats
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
study-heading = **Your own board**, from game #{ $game }. Try moves for both sides: nothing here is played, and your lines are kept.
study-free-heading = **Your own board** · { $variant }. Try moves for both sides: only you see this, and your lines are kept.
    -# This position: `{ $position }`
study-lines = Your lines ({ $count })
study-full = I keep { $count } lines for a game, so the next takes the place of the oldest.
line-gone = The game has moved on from that line. Open Try moves again from `/board`.
note-title = Your note on game #{ $game }
note-label = Only you can see it
replay-go-to = Go to a move
play-from = **Play on from here** as { $colour }, unrated. Against whom?
play-from-typed = For anyone else, or the other colour, give this as the `position` of `/challenge` or `/computer`:
study-gone = That board isn't yours, or has expired. Open a new one from `/replay` or `/board`.
button-start-again = Start again
button-replay = Replay
button-try-moves = Try moves
button-post-gif = Post as GIF
button-undo = Undo
button-back-to-game = Back to game
button-forget = Forget this move
button-note = Note
button-play-for-real = Play { $mv } for real…
button-save-plan = Save as plan
button-save-plan-any = Plan { $mv } after any move
button-play-from = Play from here
button-challenge-member = Challenge { $name }
button-challenge-anyone = Challenge anyone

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
review-withheld = The first moves are passed over, as a running game shares them.
review-picture = The picture is from just before the move played, with the better one marked.
review-picture-after = The picture is from just after the move played, with that reply marked.
review-with-flaw = { $verdict } { $flaw }
review-better = Why `{ $mv }`: { $reason }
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
puzzle-how = Choose your move from the menus, or type `/move`. Only you see this.
puzzle-too-hard = Too hard for now? Press Practise, which starts with wins in 1.
puzzle-go-on = ✅ `{ $mv }` works! Black answers `{ $defence }`. Now win in { $moves }.
puzzle-wrong = ❌ `{ $mv }` doesn't win in time. Try again.
puzzle-answer = As the picture shows, Black answers `{ $reply }`.
puzzle-answer-why = As the picture shows, Black answers `{ $reply }`: { $reason }
puzzle-slower = Your move does win, but it takes { $moves } moves.
puzzle-hint = 💡 Look at { $point }.
puzzle-practised = 🎉 Solved! Your puzzle rating is { $rating }. Another?
puzzle-fitting = At my level
puzzle-solved = 🎉 Solved! Another?
puzzle-solved-daily = 🎉 Solved! Your streak is { $streak ->
    [one] 1 day
   *[other] { $streak } days
}.
puzzle-solution = The solution: `{ $moves }`
puzzle-shared-already = You have shared that result already.
puzzle-sharing = Here's your result, for everyone to see.
puzzle-shared = **{ $name }** solved it: { $result }
puzzle-solved-by = ✅ Solved by { $count }
puzzle-come-back = You have finished today's. The next comes { $at }, and you can practise until then.
puzzle-is-over = That puzzle is finished. Open another with `/puzzle`.
puzzle-moved-on = That button was for an earlier position, so you haven't given up. Here is the puzzle as it stands.
puzzle-which = You have more than one puzzle open. Which is `{ $mv }` for?
puzzle-give-up = Give up and see the solution? You can't try this puzzle again.
puzzle-give-up-streak = Give up and see the solution? That ends any streak, and you can't try this puzzle again.
puzzle-none-open = You have no puzzle open. Start with `/puzzle` alone.
solvers-heading =
    ### 🧩 Daily puzzle solvers
    Solved today by: { $count }
solvers-row = **{ $rank }.** { $name } · 🔥 { $streak } · { $solved } in all
button-daily-puzzle = Daily puzzle
button-share-result = Share result
button-solve = Solve it
button-solvers = Solvers
button-practice = Win in { $moves }
button-this-practice = Practice, win in { $moves }
button-keep-trying = Keep trying
button-give-up = Give up

## Help and rules

help =
    ### Welcome to Attangle!
    { $what }
    New to it? The lessons take ten minutes, and then the computer matches your strength.
help-commands =
    { "**" }Play**
    `/play` · `/challenge` · `/computer` · `/games`
    { "**" }In a game**
    `/move` · `/board` · `/plan` · `/takeback` · `/resign` · `/export`
    { "**" }Compete**
    `/leaderboard` · `/profile` · `/league standings` · `/tournament standings`
    { "**" }Improve**
    `/learn` · `/rules` · `/puzzle` · `/replay` · `/review` · `/import`
    { "**" }You**
    `/preferences` · `/vacation` · `/privacy show`
help-events =
    { "**" }Run events**
    `/league create` · `/tournament create` · `/tournament season-start`
help-organiser =
    { "**" }Administer**
    `/admin setup` · `/admin crowd` · `/admin check`
help-organiser-start = Organising? Start with `/admin setup`, and then `/league create`.
button-practise = Practise
button-rules = Rules
button-commands = All commands
button-learn = Learn to play
help-problems = Something wrong? Tell your server's organisers, who can reach the bot's host.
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
    Try it out in `/learn`, or against the `/computer`.
rules-credit = Attangle is by Dieter Stein (spielstein.com). `/rules variant:` shows the other variants.
alt-captures = Three captures, before and after. Three singles make a stack of { $middle }. Two singles and a stack of { $middle }, whether it attacks or is captured, make a tower of { $height }.
alt-blocked = White's b2 and c1 can capture c3, but not once a black piece stands on c2, between c1 and c3.

## Lessons

lesson-heading = ### { $title } · { $number }/{ $count }
lesson-numbered = { $number }. { $title }
lesson-task = 🎯 **{ $task }**
lesson-missed = ❌ Not `{ $mv }`. { $reason }
lesson-contents = All lessons
lessons-done = 🎓 **You're ready for a game!** The computer will match your strength, with hints whenever you want them.
lesson-placing = Placing a piece
lesson-placing-teaching = You are White. On most turns you place a piece on any empty point. Choose it from the menus below.
lesson-placing-praise = That's a move! Points near the middle are strong, as long lines run through them.
lesson-sight = Lines of sight
lesson-sight-teaching = A piece sees along the board's straight lines, up to the first piece in the way. The yellow lines show what yours sees.
lesson-sight-praise = Two of your pieces see it now. That is a threat to capture.
lesson-capture = Capturing
lesson-capture-teaching = When two of your pieces see an enemy, both can slide onto it. The three become one stack, and it's yours.
lesson-capture-praise = A stack of 3! It belongs to the colour on top, and attacks just as a piece does.
lesson-blocking = Blocked paths
lesson-blocking-teaching = A capture needs both paths to be clear. Any piece in between stops it, whoever owns it. The arrows show what Black is planning.
lesson-blocking-praise = Blocked! One attacker alone can do nothing.
lesson-towers = Heights and towers
lesson-towers-teaching = Heights add up, and no stack may pass 5. Two singles and a stack of 3 make a **tower**, whether the 3 attacks or is captured.
lesson-towers-praise = A tower! It can't move or be captured, so it is yours for good.
lesson-threat = Answering a threat
lesson-threat-teaching = A stack of 3 is a prize: whoever captures it gets a tower. When there is no room to block, see whether you can capture first.
lesson-threat-praise = Safe! Black has no tower to build.
lesson-recapture = Defending by recapture
lesson-recapture-teaching = Neighbours can't be blocked. But capturing a single makes a stack of 3, and if two of your pieces see that point, you take it back as a tower.
lesson-recapture-praise = Guarded! If Black captures there now, you get a tower.
lesson-double-threat = A double threat
lesson-double-threat-teaching = One threat can be blocked. Look for a point from which your piece makes two, so that Black can't stop both.
lesson-double-threat-praise = Whatever Black does, you build a tower next.
lesson-winning = Winning
lesson-winning-teaching = The first to build **three towers** wins. You also win if your opponent has no move. There are no draws.
lesson-winning-praise = Three towers: you win! That is all of Classic.
lesson-variants = Modern and Grand
lesson-variants-teaching = In **Modern** your pieces are limited, and each capture returns one to your stock: so stacks are 2 high and towers 3. Nothing stands on the void in the centre, but lines cross it. **Grand** is the same on a larger board, to five towers.
lesson-variants-praise = A tower of 3, and a piece back in your stock. The ideas are the same in every variant.
task-place = Place a piece on one of the marked points.
task-see-twice = Place a second piece that sees { $point }.
task-capture = Open the Capture menu, and take { $point }.
task-protect = Stop Black from capturing { $point }.
task-build-tower = Build a tower.
task-stop-tower = Stop Black from building a tower.
task-guard = Be ready to take back on { $point }.
task-force-tower = Make sure of a tower on your next move.
task-win = Win the game in one move.
miss-wrong-point = That isn't the point that the task asks for. Look for the green ring.
miss-no-capture = That places a piece, and this needs a capture.
miss-too-low = That stack is only { $height } high. Which capture makes a higher one?
miss-allows = Black can still play `{ $reply }`.
miss-unguarded = Black plays `{ $reply }`, and you can't take that stack back.
miss-no-threat = That doesn't make the threat that you need. Which stacks would your piece see?
miss-parried = You threaten `{ $threat }`, but Black stops it with `{ $reply }`.
miss-loses = Black wins first, with `{ $reply }`.
miss-no-win = That doesn't build your third tower.
button-try-again = Try again
button-next-lesson = Next lesson
