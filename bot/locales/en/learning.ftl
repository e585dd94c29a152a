## Replays

replay-start = The starting position.
replay-progress = { $variant } · step { $ply } of { $plies }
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
puzzle-moved-on = That puzzle has moved on. See it again with `/puzzle`.
puzzle-none-open = You have no puzzle open. Start with `/puzzle` alone.
solvers-heading =
    ### 🧩 Daily puzzle solvers
    Solved today by: { $count }
solvers-row = **{ $rank }.** { $name } · 🔥 { $streak } · { $solved } in all
button-daily-puzzle = Daily puzzle
button-solve = Solve it
button-solvers = Solvers
button-practice = Win in { $moves }
button-give-up = Give up
