//! The system's clock is set while the bot runs, or while it is down.

use attangle::{
    club::{Clock, presence},
    model::Span,
};

use crate::support::{Text, World};

/// A game a day into its turn, another paused by a vacation, a challenge and a sign-up.
async fn club_life() -> World {
    let w = World::new().await;
    w.run(&w.alice, "/admin puzzles channel:#general").await;
    w.game(&w.alice, &w.bob, "").await;
    w.game(&w.carol, &w.bob, "").await;
    w.run(&w.carol, "/vacation days:5").await;
    w.pass(Span::days(1)).await;
    w.run(&w.bob, "/challenge opponent:@alice").await;
    w.run(&w.alice, "/tournament create name:Cup").await;
    w
}

async fn assert_nothing_has_changed(w: &World) {
    w.pass(Span::ZERO).await;
    let in_days = |days| w.timestamp_in(Span::days(days) - Span::minutes(2));
    w.run(&w.alice, "/board game:1").await.says(&in_days(2));
    w.run(&w.carol, "/board game:2").await.says(&in_days(4)).says(&in_days(7));
    w.run(&w.alice, "/games").await.says("has challenged you");
    assert!(w.run(&w.bob, "/tournament standings").await.message().button("Join").is_some());
    assert!(presence::is_healthy(w.service().app()));

    w.pass(Span::days(1)).await;
    let today = format!("Daily puzzle, {}", w.clock.now().date());
    assert!(w.sandbox.messages(w.server.general()).iter().any(|it| it.content.contains(&today)));
}

/// Sets the system's clock, and lets a minute pass.
async fn step(w: &World, span: Span) {
    w.clock.pretend_system_step(span);
    w.settle().await;
    w.run(&w.alice, "/help").await.lacks("slow down");
    w.pass(Span::minutes(1)).await;
}

#[tokio::test]
async fn a_step_either_way_changes_nobodys_time_and_deletes_nothing() {
    let year = Span::days(365);
    for steps in [[Span::hours(-1), Span::ZERO], [year, Span::ZERO], [year, -year]] {
        let w = club_life().await;
        let before = w.clock.now();
        for span in steps {
            step(&w, span).await;
        }
        assert_eq!(w.clock.now(), before + steps[0] + steps[1] + Span::minutes(2));
        assert_nothing_has_changed(&w).await;
    }
}

#[tokio::test]
async fn a_step_that_is_soon_undone_is_never_seen() {
    let w = club_life().await;
    let edits = w.sandbox.counts().edits;
    w.clock.pretend_system_step(Span::days(365));
    w.settle().await;
    w.pass(Span::seconds(3)).await;
    w.clock.pretend_system_step(Span::days(-365));
    w.pass(Span::seconds(117)).await;
    assert_eq!(w.sandbox.counts().edits, edits);
    assert_nothing_has_changed(&w).await;
}

#[tokio::test]
async fn a_clock_that_was_set_back_while_the_bot_was_down_gives_nobody_time() {
    let mut w = club_life().await;
    w.stop().await;
    w.clock = Clock::manual(w.clock.now() - Span::days(30));
    w.start().await;
    w.pass(Span::minutes(2)).await;
    assert_nothing_has_changed(&w).await;
}
