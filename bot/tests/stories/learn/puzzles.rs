use attangle::{club::daily_puzzle, model::Span};
use attangle_engine::solver::winning_moves;
use attangle_rules::{Move, Position};
use attangle_sandbox::{ChannelKind, Member, Reply};

use crate::support::{Private, Text, World, alt_text, picture};

/// The position and the moves left in the puzzle that `member` was shown last.
async fn open_puzzle(w: &World, member: &Member) -> (Position, u8) {
    let mut db = w.service().club().read().await.unwrap();
    let user = attangle::model::UserId(member.id().get() as i64);
    let me = db.member_for(w.server_id(), user).await.unwrap().unwrap();
    let attempt = db.attempts(me.id).await.unwrap().remove(0);
    let puzzle = &attangle_engine::puzzles()[attempt.puzzle];
    (attempt.moves.replay(puzzle.position).unwrap(), puzzle.wins_in - attempt.moves.len() as u8 / 2)
}

/// The last of the winning moves, so that an answer other than the first found is accepted too.
async fn winning_move(w: &World, member: &Member) -> Move {
    let (position, left) = open_puzzle(w, member).await;
    winning_moves(&position, left).pop().unwrap()
}

async fn solve_by_typing(w: &World, member: &Member) -> Reply {
    loop {
        let reply = w.run(member, &format!("/puzzle move:{}", winning_move(w, member).await)).await;
        if !reply.content().contains("works!") {
            return reply;
        }
    }
}

#[tokio::test]
async fn a_win_in_three_is_solved_by_tapping_and_typing_across_a_restart() {
    let mut w = World::new().await;
    w.run(&w.alice, "/puzzle move:c3").await.privately("no puzzle open");
    let puzzle = w.run(&w.alice, "/puzzle practice:3").await;
    puzzle.privately("White wins in 3");
    let (position, _) = open_puzzle(&w, &w.alice).await;
    let right = winning_move(&w, &w.alice).await;
    let wrong = position.legal_moves().into_iter().find(|&mv| mv != right).unwrap();
    let again = w.tap(&w.alice, puzzle.message(), wrong).await;
    assert_eq!(alt_text(again.says("doesn't win in time").message()), alt_text(puzzle.message()));
    let on = w.tap(&w.alice, again.message(), right).await;
    on.privately("Black answers").says("Now win in 2");

    w.restart().await;
    let stale = w.press(&w.alice, &puzzle, "Give up").await;
    stale.privately("moved on");
    solve_by_typing(&w, &w.alice).await.privately("Solved! Another?");
    w.run(&w.alice, "/puzzle move:c3").await.privately("is finished");
    assert_ne!(
        alt_text(w.run(&w.alice, "/puzzle practice:3").await.message()),
        alt_text(puzzle.message())
    );
}

#[tokio::test]
async fn the_daily_puzzle_is_posted_once_and_solved_in_private_for_a_streak() {
    let mut w = World::new().await;
    let channel = w.server.add_channel("puzzles", ChannelKind::Text);
    w.run(&w.alice, "/admin puzzles channel:#puzzles").await;
    w.restart().await;
    let [post] = &w.sandbox.messages(channel)[..] else { panic!("expected one post") };
    picture(post.says("Daily puzzle, 2027-01-04"));

    for member in [&w.alice, &w.bob] {
        let board = w.act(member.press(post, "Solve it")).await;
        assert_eq!(alt_text(board.privately("Daily puzzle").message()), alt_text(post));
        solve_by_typing(&w, member).await.privately("streak is 1 day");
    }
    let stuck = w.run(&w.carol, "/puzzle").await;
    let solution = daily_puzzle(w.clock.now().day()).solution;
    w.press(&w.carol, &stuck, "Give up").await.privately(&format!("The solution: `{solution}"));
    w.run(&w.carol, "/puzzle").await.privately("finished today's");
    assert_eq!(w.sandbox.messages(channel).pop().unwrap().edits, 0);

    w.pass(Span::days(1)).await;
    assert_eq!(w.sandbox.messages(channel).len(), 2);
    w.run(&w.bob, "/puzzle").await;
    solve_by_typing(&w, &w.bob).await.says("streak is 2 days");
    let table = w.act(w.carol.press(post, "Solvers")).await;
    table
        .says("**1.** bob · 🔥 2 · 2 in all ✅")
        .says("**2.** alice · 🔥 1 · 1 in all")
        .lacks("carol");

    w.pass(Span::days(1)).await;
    w.run(&w.alice, "/puzzle").await;
    solve_by_typing(&w, &w.alice).await.says("streak is 1 day");
}

#[tokio::test]
async fn giving_up_or_solving_a_day_late_ends_a_streak() {
    let w = World::new().await;
    w.run(&w.alice, "/puzzle").await;
    w.run(&w.bob, "/puzzle").await;
    let solved = solve_by_typing(&w, &w.alice).await;
    w.pass(Span::days(1)).await;
    solve_by_typing(&w, &w.bob).await.says("Solved!").lacks("streak");
    w.press(&w.alice, &w.run(&w.alice, "/puzzle").await, "Give up").await;
    w.press(&w.alice, &solved, "Solvers").await.says("alice · 🔥 0").says("bob · 🔥 0");
}
