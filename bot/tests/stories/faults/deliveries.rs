//! Moves here are typed outside the game's thread, so that the job runner announces them.

use std::time::Duration;

use attangle::model::Span;
use attangle_sandbox::{Fault, Injection, LoggedRequest, Profile, Route, Sandbox};

use super::storage::jobs_put_off;
use crate::support::{Match, Text, World};

fn posts_in(game: &Match, fault: Fault) -> Injection {
    fault.on(Route::CreateMessage).in_channel(game.place)
}

/// The attempts to post in the game's thread since its first board.
fn attempts(w: &World, game: &Match) -> Vec<LoggedRequest> {
    let requests = w.sandbox.requests().into_iter();
    let is_post = |it: &LoggedRequest| it.route == Route::CreateMessage;
    requests.filter(is_post).filter(|it| it.channel == Some(game.place)).skip(1).collect()
}

#[tokio::test]
async fn server_errors_are_retried_after_growing_pauses() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.sandbox.inject(posts_in(&game, Fault::ServerError(502)).times(3));
    w.run(&w.alice, "/move c3").await;
    let mut tried = Vec::new();
    for _ in 0..8 {
        w.pass(Span::seconds(1)).await;
        tried.push(attempts(&w, &game).len());
    }
    assert_eq!(tried, [2, 2, 3, 3, 3, 3, 4, 4]);
    assert_eq!(game.last(&w).says("places on c3").pinged, [w.bob.id()]);
}

#[tokio::test]
async fn a_post_whose_reply_was_lost_is_not_doubled_even_across_a_restart() {
    let mut w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.sandbox.inject(posts_in(&game, Fault::LostReply));
    w.run(&w.alice, "/move c3").await;
    w.restart().await;
    w.pass(Span::minutes(1)).await;
    assert_eq!((attempts(&w, &game).len(), w.sandbox.messages(game.place).len()), (2, 2));
}

#[tokio::test]
async fn a_rate_limit_holds_up_its_own_channel_and_a_global_one_all() {
    let wait = Duration::from_secs(20);
    for (fault, is_global) in
        [(Fault::RateLimit(wait), false), (Fault::GlobalRateLimit(wait), true)]
    {
        let w = World::new().await;
        let limited = w.game(&w.alice, &w.bob, "").await;
        let other = w.game(&w.carol, &w.bob, "").await;
        w.sandbox.inject(posts_in(&limited, fault));
        w.run(&w.alice, "/move c3").await;
        w.run(&w.carol, "/move d4").await;
        w.pass(Span::seconds(19)).await;
        assert_eq!(attempts(&w, &limited).len(), 1);
        assert_eq!(attempts(&w, &other).len(), usize::from(!is_global));

        w.pass(Span::seconds(1)).await;
        limited.last(&w).says("places on c3");
        other.last(&w).says("places on d4");
    }
}

#[tokio::test]
async fn a_bucket_that_is_known_to_be_empty_is_not_tried() {
    let sandbox = Sandbox::options().rate_limit(2, Duration::from_secs(600)).start().await;
    let mut w = World::stopped_in(sandbox.unwrap());
    w.start().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.run(&w.alice, "/move c3").await;
    w.run(&w.bob, "/move c4").await.says("places on c4");
    w.pass(Span::minutes(5)).await;
    assert_eq!(attempts(&w, &game).iter().map(|it| it.status).collect::<Vec<_>>(), [200]);
}

#[tokio::test]
async fn a_hanging_channel_holds_up_no_other_and_is_hung_up_on() {
    let w = World::new().await;
    let hanging = w.game(&w.alice, &w.bob, "").await;
    let other = w.game(&w.carol, &w.bob, "").await;
    w.sandbox.inject(posts_in(&hanging, Fault::Hang(Duration::from_secs(3600))));
    w.alice.command("/move c3").await;
    w.sandbox.wait_until(|| !attempts(&w, &hanging).is_empty()).await;
    w.carol.command("/move d4").await;
    w.sandbox.wait_until(|| other.last(&w).content.contains("places on d4")).await;
    assert_eq!(jobs_put_off(&w.database()).await, 0, "the other waited for the bot to hang up");
    w.settle().await;
    assert_eq!(jobs_put_off(&w.database()).await, 1);
    w.pass(Span::seconds(1)).await;
    hanging.last(&w).says("places on c3");
}

#[tokio::test]
async fn a_backlog_collapses_to_the_newest_board_and_keeps_its_order() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.sandbox.inject(posts_in(&game, Fault::ServerError(503)).times(usize::MAX));
    w.run(&w.alice, "/move c3").await;
    w.run(&w.bob, "/move c4").await;
    w.run(&w.alice, "/move d4").await;
    w.run(&w.alice, "/takeback").await;
    w.sandbox.clear_faults();
    w.pass(Span::minutes(1)).await;

    let [_first_board, board, request] = &w.sandbox.messages(game.place)[..] else { panic!() };
    assert_eq!(board.says("places on d4").pinged, [w.bob.id()]);
    request.says("asks to take back `d4`");
}

#[tokio::test]
async fn a_permanent_error_is_not_tried_again() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let blocked_by_automod = Fault::Reject { status: 400, code: 200_000 };
    w.sandbox.inject(blocked_by_automod.on(Route::CreateMessage).times(usize::MAX));
    w.run(&w.alice, "/move c3").await;
    w.pass_hours(2).await;
    assert_eq!(attempts(&w, &game).len(), 1);
    assert!(w.stored(1).await.turn.unannounced);
}

#[tokio::test]
async fn its_own_pacing_keeps_a_backlog_under_the_global_limit() {
    let mut w = World::new().await;
    for number in 0..120 {
        let server = w.sandbox.add_server("Another");
        let organiser = server.add_member(Profile::new(format!("p{number}")).administrator());
        organiser.command("/admin puzzles channel:#general").await;
    }
    w.settle().await;
    w.stop().await;
    // Every server's daily puzzle falls due at once, each in a channel of its own.
    w.clock.advance(Span::days(1));
    w.settings.requests_per_second = 40.try_into().ok();
    w.sandbox.enforce_rate_limits(1);
    let before = w.sandbox.counts().posts;
    w.start().await;
    assert_eq!((w.sandbox.counts().posts - before, w.sandbox.counts().rate_limited), (120, 0));
}
