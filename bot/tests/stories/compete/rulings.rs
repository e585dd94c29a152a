//! Making a ruling, and lifting it.

use attangle::{
    club::{Clock, Receipt, compete, outbox, play},
    model::{ClubId, Ending, GameNumber, Priority, Span, Task, Time},
};
use attangle_rules::Colour;

use super::steps::{
    award, beat, between, confirm, confirm_twice, last_saying, poster, posts_saying, start_cup,
};
use crate::support::{
    Private, Text, World,
    direct::{open, play, start, visit},
    scratch_folder,
};

#[tokio::test]
async fn a_ruling_is_shown_first_and_made_once() {
    let w = World::new().await;
    let game = w.game(&w.bob, &w.carol, "").await;
    game.play(&w, "a1 g4").await;
    let question = w.run(&w.alice, "/admin rule game:1 winner:black reason:A `bad` link").await;
    question.privately("⚪ bob v ⚫ carol").says("Still running").says("Award this game to carol?");
    game.resign(&w, &w.carol).await;
    let question = w.press(&w.alice, &question, "Award it").await;
    question.says("has changed").says("**bob** wins: carol resigned");
    let revision = w.stored(1).await.revision;

    for answer in confirm_twice(&w, &w.alice, &question).await {
        answer.privately("is recorded").says(r"Reason: A \`bad\` link");
    }
    assert_eq!(w.stored(1).await.revision, revision + 1);
    let [told] = &posts_saying(&w, w.server.general(), "Ratings now")[..] else { panic!() };
    told.says("bob **1338** (−324) · carol **1662** (+324)");
}

#[tokio::test]
async fn lifting_returns_each_earlier_result_in_turn() {
    let w = World::new().await;
    let game = w.win(&w.bob, &w.carol).await;
    let result = w.stored(1).await.result;
    w.run(&w.alice, "/admin lift game:1").await.privately("no ruling to lift");
    confirm(&w, &w.alice, &award(&game, &w.carol)).await;
    confirm(&w, &w.alice, "/admin void game:1 reason:Oops").await;

    let question = w.run(&w.alice, "/admin lift game:1").await;
    question.says("has voided").says("will again be").says("awards the game to **carol**");
    for answer in confirm_twice(&w, &w.alice, &question).await {
        answer.privately("is lifted").says("Reason: Appeal");
    }
    confirm(&w, &w.alice, "/admin lift game:1").await.says("carol resigned");
    assert_eq!(w.stored(1).await.result, result);
    last_saying(&w, w.server.general(), "has lifted").says("bob **1662** (+324)");
}

#[tokio::test]
async fn a_game_runs_again_with_its_clocks_and_plans() {
    let w = World::new().await;
    let game = w.game(&w.bob, &w.carol, "").await;
    game.play(&w, "a1 g4").await;
    w.run(&game.black, "/plan lines:if b1 then b2").await;
    w.pass(Span::hours(5)).await;
    let deadline = w.stored(1).await.deadline().unwrap();
    confirm(&w, &w.alice, &award(&game, &w.carol)).await;
    w.pass(Span::days(10)).await;

    confirm(&w, &w.alice, "/admin lift game:1").await.says("Still running");
    assert_eq!(w.stored(1).await.deadline(), Some(deadline + Span::days(10)));
    w.run(&w.bob, "/leaderboard").await.says("Nobody is on it yet");
    game.play(&w, "b1").await;
    assert_eq!(w.stored(1).await.moves.to_string(), "a1 g4 b1 b2");
    game.resign(&w, &game.black).await;
    w.run(&w.bob, "/leaderboard").await.says("**1.** bob · **1662** · 1W 0L");
}

#[tokio::test]
async fn a_game_cannot_run_again_without_a_player_or_its_event() {
    let w = World::new().await;
    let game = w.game(&w.bob, &w.carol, "").await;
    game.play(&w, "a1 g4").await;
    confirm(&w, &w.alice, &award(&game, &w.carol)).await;
    confirm(&w, &w.carol, "/privacy erase").await;
    confirm(&w, &w.alice, "/admin lift game:1").await.says("Former member resigned");
    w.run(&w.bob, "/leaderboard").await.says("**1662** · 1W 0L");

    start_cup(&w, &[&w.alice, &w.bob, &w.carol]).await;
    let game = between(&w, &w.alice, &w.bob).await;
    confirm(&w, &w.alice, &award(&game, &w.bob)).await;
    confirm(&w, &w.alice, "/tournament cancel").await;
    confirm(&w, &w.alice, &format!("/admin lift game:{}", game.number)).await;
    assert_eq!(w.stored(game.number).await.result.unwrap().ending, Ending::Void);
}

#[tokio::test]
async fn an_event_that_a_ruling_finished_reopens() {
    let w = World::new().await;
    start_cup(&w, &[&w.bob, &w.carol]).await;
    confirm(&w, &w.alice, &award(&between(&w, &w.bob, &w.carol).await, &w.carol)).await;
    w.last_in_channel().says("🥇 carol");
    confirm(&w, &w.alice, "/admin lift game:1").await;
    w.last_in_channel().says("isn't over after all");
    poster(&w).says("have begun");
    beat(&w, &w.bob, &w.carol).await;
    w.last_in_channel().says("Cup is over").says("🥇 bob");
}

#[tokio::test]
async fn a_ruling_beats_no_computer() {
    let w = World::new().await;
    w.run(&w.bob, "/computer level:5 colour:white").await;
    confirm(&w, &w.alice, "/admin rule game:1 winner:white reason:A gift").await;
    w.run(&w.bob, "/profile").await.says("won against").lacks("Best win");
}

#[tokio::test]
async fn twelve_rulings_in_a_row_rebuild_the_ladder_once() {
    let folder = scratch_folder();
    let app = &open(&folder.path().join("club.db"), &Clock::manual(Time(0))).await;
    for number in 1..=12 {
        let game = start(app, 0, number).await.unwrap();
        play(app, game.number.0, "a1 g4").await;
        play::resign(app, &visit(app, 0).await, game.number, false).await.unwrap();
    }
    for number in (1..=12).map(GameNumber) {
        compete::rule(app, &visit(app, 0).await, number, Some(Colour::White), "Appeal")
            .await
            .unwrap();
    }
    let priorities = [Priority::Turn, Priority::Bulk, Priority::Work];
    let mut rebuilds = 0;
    loop {
        let jobs = app.read().await.unwrap().ready_jobs(app.now(), &priorities, &[]).await;
        let Some(job) = jobs.unwrap().pop() else { break };
        if let Task::Recompute { game } = job.task {
            compete::recompute(app, game).await.unwrap();
            rebuilds += 1;
        }
        outbox::record(app, [Receipt::Done(job.id)]).await.unwrap();
    }
    assert_eq!(rebuilds, 1);
    let table = compete::table(app, ClubId(1), Default::default(), None).await.unwrap().unwrap();
    let best = app.read().await.unwrap().standings(table, 0, 1).await.unwrap();
    assert_eq!(best[0].rating.wins, 12);
}

#[tokio::test]
async fn a_game_that_goes_on_after_a_ruling_is_reviewed_afresh() {
    let w = World::new().await;
    let game = w.game(&w.bob, &w.carol, "").await;
    let reviewed_moves = async || {
        w.run(&w.bob, "/review game:1").await;
        let mut db = w.service().app().read().await.unwrap();
        db.review(w.server_id(), GameNumber(1)).await.unwrap().map(|it| it.white_chances.len() - 1)
    };
    game.play(&w, "a1 g4").await;
    confirm(&w, &w.alice, &award(&game, &w.carol)).await;
    assert_eq!(reviewed_moves().await, Some(2));
    confirm(&w, &w.alice, "/admin lift game:1").await;
    assert_eq!(reviewed_moves().await, None);
    game.play(&w, "d4").await;
    game.resign(&w, &w.carol).await;
    assert_eq!(reviewed_moves().await, Some(3));
}

#[tokio::test]
async fn a_reason_waits_in_the_database_and_is_asked_for_again_once_it_has_gone() {
    let mut w = World::new().await;
    w.win(&w.alice, &w.bob).await;
    let question = w.run(&w.alice, "/admin void game:1 reason:Used an `engine`").await;
    w.restart().await;
    w.press(&w.alice, &question, "Void it").await;
    assert_eq!(w.stored(1).await.result.unwrap().reason.unwrap(), "Used an `engine`");

    let question = w.run(&w.alice, "/admin rule game:1 winner:black reason:On appeal").await;
    w.pass(attangle::model::Span::days(2)).await;
    let form = w.press(&w.alice, &question, &question.message().buttons()[0].label).await;
    w.act(w.alice.submit(form.modal(), &["Typed again"])).await.says("Typed again");
}
