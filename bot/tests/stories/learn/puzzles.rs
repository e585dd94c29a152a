use attangle::{club::learn::daily_puzzle, model::Span};
use attangle_engine::solver::winning_moves;
use attangle_rules::{Move, Position};
use attangle_sandbox::{ChannelKind, Member, Reply};

use crate::support::{Private, Text, World, alt_text, labels, picture};

/// The position and the moves left in the puzzle that `member` was shown last.
async fn open_puzzle(w: &World, member: &Member) -> (Position, u8) {
    let mut db = w.service().app().read().await.unwrap();
    let user = attangle::model::UserId(member.id().get() as i64);
    let me = db.member_for(w.server_id(), user).await.unwrap().unwrap();
    let attempt = db.attempts(me.user.unwrap()).await.unwrap().remove(0);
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
        let mut reply =
            w.run(member, &format!("/puzzle move:{}", winning_move(w, member).await)).await;
        if reply.content().contains("Which is") {
            reply = w.press(member, &reply, &labels(reply.message())[0]).await;
        }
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
    let again = w.press(&w.alice, again.says("doesn't win in time"), "Try again").await;
    assert_eq!(alt_text(again.message()), alt_text(puzzle.message()));
    let on = w.tap(&w.alice, again.message(), right).await;
    on.privately("Black answers").says("Now win in 2");

    w.restart().await;
    let stale = w.press(&w.alice, &puzzle, "Give up").await;
    stale.privately("an earlier position");
    solve_by_typing(&w, &w.alice).await.privately("Solved! Your puzzle rating");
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
    let solution = daily_puzzle(w.clock.now().day(), attangle_rules::Variant::Classic).solution;
    let question = w.press(&w.carol, &stuck, "Give up").await;
    let kept = w.press(&w.carol, question.privately("ends any streak"), "Keep trying").await;
    let question = w.press(&w.carol, &kept, "Give up").await;
    for _ in 0..2 {
        w.press(&w.carol, &question, "Give up").await.says(&format!("The solution: `{solution}"));
    }
    w.run(&w.carol, "/puzzle").await.privately("finished today's");
    w.sandbox.messages(channel).pop().unwrap().says("Solved by 2").lacks("`");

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
    let question = w.press(&w.alice, &w.run(&w.alice, "/puzzle").await, "Give up").await;
    w.press(&w.alice, &question, "Give up").await;
    w.press(&w.alice, &solved, "Solvers").await.says("alice · 🔥 0").says("bob · 🔥 0");
}

#[tokio::test]
async fn a_typed_move_goes_to_the_only_puzzle_it_fits_or_asks() {
    let w = World::new().await;
    w.run(&w.alice, "/puzzle").await;
    let (position, _) = open_puzzle(&w, &w.alice).await;
    let in_daily = position.legal_moves();
    let (in_practice, shared, own) = loop {
        let practice = w.run(&w.alice, "/puzzle practice:2").await;
        let (other, _) = open_puzzle(&w, &w.alice).await;
        let fits = |mv: &&Move| other.read_move(&mv.to_string()).is_ok();
        match (in_daily.iter().find(fits), in_daily.iter().find(|mv| !fits(mv))) {
            (Some(shared), Some(own)) => break (other, shared, own),
            _ => w.press(&w.alice, &practice, "Give up").await.says("The solution"),
        };
    };
    let names = ["Practice, win in 2", "Daily puzzle, 2027-01-04"];
    let typed = format!("/puzzle move:{shared}");
    assert_eq!(labels(w.run(&w.alice, &typed).await.privately("Which is").message()), names);
    assert_eq!(open_puzzle(&w, &w.alice).await.0, in_practice);

    w.run(&w.alice, "/puzzle").await;
    assert_eq!(labels(w.run(&w.alice, &typed).await.message()), [names[1], names[0]]);

    w.run(&w.alice, "/puzzle practice:2").await;
    w.run(&w.alice, &format!("/puzzle move:{own}")).await.says("Daily puzzle").lacks("Which");
    w.pass(Span::days(2)).await;
    w.run(&w.alice, "/puzzle practice:2").await;
    w.run(&w.alice, &typed).await.says("Practice").lacks("Which");
}

#[tokio::test]
async fn yesterdays_post_opens_its_own_puzzle_which_mends_the_streak_in_the_grace_hour() {
    let w = World::new().await;
    w.run(&w.alice, "/admin puzzles channel:#general").await;
    for _ in 0..3 {
        w.run(&w.bob, "/puzzle").await;
        solve_by_typing(&w, &w.bob).await;
        w.pass(Span::days(1)).await;
    }
    let post = w.last_in_channel();
    w.pass(Span::hours(12) + Span::minutes(10)).await;
    w.run(&w.bob, "/puzzle").await.says("2027-01-08");
    solve_by_typing(&w, &w.bob).await.says("streak is 1 day");
    w.act(w.bob.press(&post, "Solve it")).await.says("2027-01-07");
    let solved = solve_by_typing(&w, &w.bob).await;
    w.press(&w.bob, solved.says("streak is 5 days"), "Solvers").await.says("🔥 5 · 5 in all ✅");
    w.act(w.carol.press_id(&post, r#"1:{"Puzzle":null}"#).forced()).await.says("2027-01-08");
    w.act(w.carol.press_id(&post, r#"1:{"Daily":30000}"#).forced()).await.lacks("Daily puzzle");

    w.pass(Span::days(1)).await;
    w.run(&w.bob, "/puzzle").await;
    solve_by_typing(&w, &w.bob).await.says("streak is 6 days");
    w.press(&w.bob, &w.run(&w.bob, "/privacy erase").await, "Erase me").await;
    w.act(w.carol.press(&post, "Solvers")).await.lacks("🔥");
}

#[tokio::test]
async fn a_second_tap_on_a_move_gets_the_same_answer_and_counts_once() {
    let w = World::new().await;
    let board = w.run(&w.alice, "/puzzle").await;
    let mut played = 0;
    let tap_twice = async |played: usize, mv: Move| {
        let id = format!(r#"1:{{"Pick":[{{"Puzzle":[1,{played}]}},{{"Move":"{mv}"}}]}}"#);
        let tap = || w.act(w.alice.press_id(board.message(), &id).forced());
        let (first, second) = tokio::join!(tap(), tap());
        assert_eq!(first.content(), second.content());
        second
    };
    let (position, left) = open_puzzle(&w, &w.alice).await;
    let right = winning_moves(&position, left);
    let wrong = position.legal_moves().into_iter().find(|mv| !right.contains(mv)).unwrap();
    tap_twice(0, wrong).await.says("doesn't win");
    let solved = loop {
        let reply = tap_twice(played, winning_move(&w, &w.alice).await).await;
        if !reply.content().contains("works!") {
            break reply;
        }
        played += 2;
    };
    w.press(&w.alice, solved.says("streak is 1 day"), "Solvers").await.says("1 in all");
    let export = w.run(&w.alice, "/privacy export").await;
    crate::support::file_text(export.message()).says(r#""mistakes": 1"#);
}

#[tokio::test]
async fn the_daily_post_keeps_to_the_variant_counts_its_solvers_and_a_result_can_be_shared() {
    let w = World::new().await;
    w.run(&w.alice, "/admin defaults variant:grand").await;
    w.run(&w.alice, "/admin puzzles channel:#general").await;
    let post = w.last_in_channel();
    assert_eq!(
        labels(post.says("Grand").lacks("Solved by")),
        ["Solve it", "Learn to play", "Solvers"]
    );
    w.run(&w.alice, "/admin defaults variant:modern").await;
    let puzzle = w.act(w.bob.press(&post, "Solve it")).await;
    assert_eq!(alt_text(puzzle.message()), alt_text(&post));
    let (position, left) = open_puzzle(&w, &w.bob).await;
    let right = winning_moves(&position, left);
    w.tap(
        &w.bob,
        puzzle.message(),
        position.legal_moves().into_iter().find(|it| !right.contains(it)).unwrap(),
    )
    .await;
    let solved = solve_by_typing(&w, &w.bob).await;
    w.last_in_channel().says("Grand").says("Solved by 1");

    let shared = w.press(&w.bob, &solved, "Share result").await;
    shared.says("**bob** solved it: 🟥🟩").lacks("`");
    assert!(!shared.message().is_private() && shared.message().files.is_empty());
    w.press(&w.bob, &solved, "Share result").await.privately("already");
    w.press(&w.carol, &shared, "Solve it").await.privately("Grand");
    for _ in 0..2 {
        w.pass(Span::days(1)).await;
        w.last_in_channel().says("Modern").lacks("Solved by");
    }
    w.sandbox.message(post.id).unwrap().says("Solved by 1");
    assert_eq!(
        w.service().app().read().await.unwrap().tracked_subjects().await.unwrap().len(),
        2,
        "old posts are forgotten"
    );
}

#[tokio::test]
async fn a_result_can_be_shared_in_each_place_and_a_leaver_is_no_solver() {
    let w = World::new().await;
    w.run(&w.bob, "/puzzle").await;
    solve_by_typing(&w, &w.bob).await;
    for bob in [w.bob.in_dms(), w.bob.clone()] {
        let shown = w.run(&bob, "/puzzle").await;
        w.press(&bob, &shown, "Share result").await.says("**bob** solved it");
    }
    w.run(&w.alice, "/admin puzzles channel:#general").await;
    let post = w.last_in_channel();
    w.act(w.carol.press(&post, "Solvers")).await.says("bob");
    w.server.remove_member(&w.bob);
    w.pass_hours(26).await;
    w.act(w.carol.press(&post, "Solvers")).await.lacks("bob");
}
