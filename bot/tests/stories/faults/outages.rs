//! Nobody loses on time because the bot could not be reached.

use std::time::Duration;

use attangle::{club::Clock, model::Span};

use crate::support::{Match, Text, World, eventually};

async fn live_game(w: &World) -> Match {
    let game = w.game(&w.alice, &w.bob, "clock:live").await;
    game.play(w, "c3 c4").await;
    game
}

async fn be_down(w: &mut World, span: Span) {
    w.stop().await;
    w.clock.advance(span);
    w.start().await;
}

#[tokio::test]
async fn a_live_game_waits_after_downtime_until_both_players_are_back() {
    let mut w = World::new().await;
    let game = live_game(&w).await;
    be_down(&mut w, Span::hours(9)).await;
    assert_eq!(game.last(&w).says("I was out of reach").says("adjourned").pinged.len(), 2);

    for mv in ["a1", "g4"] {
        let pings = w.bob.pings().len();
        w.pass(Span::hours(20)).await;
        assert_eq!(w.bob.pings().len(), pings + usize::from(mv == "g4"));
        game.play(&w, mv).await;
        game.last(&w).says("adjourned");
    }
    w.pass(Span::seconds(30)).await;
    game.play(&w, "d1").await;
    game.last(&w).lacks("adjourned").says(&w.timestamp_in(Span::minutes(16)));
    w.pass(Span::minutes(16)).await;
    assert_eq!(w.stored(1).await.winner(), Some(attangle_rules::Colour::White));
}

#[tokio::test]
async fn an_adjourned_game_that_nobody_returns_to_has_no_loser() {
    let mut w = World::new().await;
    let game = live_game(&w).await;
    be_down(&mut w, Span::days(10)).await;
    w.pass(Span::days(2)).await;
    game.last(&w).says("closed after a long silence");
    let stored = w.stored(1).await;
    assert!(stored.winner().is_none() && stored.unrated().is_some());
}

#[tokio::test]
async fn a_quick_restart_adjourns_nothing() {
    let mut w = World::new().await;
    let game = live_game(&w).await;
    be_down(&mut w, Span::seconds(20)).await;
    game.last(&w).lacks("adjourned");
    assert_eq!(w.stored(1).await.deadline(), Some(w.clock.now() + Span::seconds(15 * 60 + 30)));
}

#[tokio::test]
async fn a_deadline_does_not_fall_just_after_an_outage() {
    let mut w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "c3 c4").await;
    w.pass(Span::days(4) - Span::minutes(10)).await;
    be_down(&mut w, Span::hours(9)).await;
    w.run(&w.alice, "/board").await.says(&w.timestamp_in(Span::hours(9)));
    w.pass(Span::hours(9)).await;
    game.last(&w).says("alice ran out of time");
}

#[tokio::test]
async fn an_outage_counts_whole_though_the_database_is_written_during_it() {
    let w = World::new().await;
    let game = live_game(&w).await;
    let offer = w.run(&w.carol, "/challenge clock:live").await;
    w.sandbox.refuse_gateway(Duration::from_secs(3600));
    w.sandbox.drop_gateway(false);
    w.until_connected(false).await;
    for _ in 0..20 {
        w.pass(Span::seconds(45)).await;
        attangle::club::outbox::unpark_all(w.service().app()).await.unwrap();
    }
    w.sandbox.refuse_gateway(Duration::ZERO);
    w.until_connected(true).await;
    game.last(&w).says("adjourned");
    w.press(&w.bob, &offer, "Accept").await.says("#2");
}

#[tokio::test]
async fn clocks_stop_in_an_unavailable_server_and_only_there() {
    let mut w = World::new().await;
    let live = live_game(&w).await;
    w.game(&w.carol, &w.bob, "").await.play(&w, "c3 c4").await;
    let other = w.sandbox.add_server("Other");
    let [dave, erin] = ["dave", "erin"].map(|name| other.add_member(name));
    w.press(&erin, &w.run(&dave, "/challenge clock:fast").await, "Accept").await;

    w.server.begin_outage();
    w.catch_up().await;
    w.pass(Span::days(5)).await;
    w.restart().await;
    w.catch_up().await;
    w.pass(Span::days(5)).await;
    w.server.end_outage();
    w.catch_up().await;

    live.last(&w).says("adjourned");
    assert_eq!(w.stored(2).await.deadline(), Some(w.clock.now() + Span::days(4)));
    w.run(&dave, "/board game:1").await.lacks("to move");
    w.pass(Span::days(4)).await;
    assert!(!w.stored(2).await.is_running());
}

#[tokio::test]
async fn time_that_runs_out_on_a_silent_connection_is_judged_only_once_it_proves_alive() {
    for is_dead in [true, false] {
        let mut w = World::stopped().await;
        w.clock = Clock::system();
        w.start().await;
        let game = live_game(&w).await;
        // A heartbeat is answered only every 41 seconds, and until then silence proves nothing.
        tokio::time::sleep(Duration::from_millis(600)).await;
        w.pass(w.stored(1).await.runs_out() - w.clock.now()).await;
        assert!(w.stored(1).await.is_running());

        if is_dead {
            w.sandbox.refuse_gateway(Duration::from_secs(3600));
            w.sandbox.drop_gateway(false);
            w.until_connected(false).await;
            w.pass(Span::seconds(80)).await;
            w.sandbox.refuse_gateway(Duration::ZERO);
            w.until_connected(true).await;
            game.last(&w).says("adjourned");
        } else {
            w.catch_up().await;
            eventually("the loss", async || w.stored(1).await.winner()).await;
        }
    }
}

#[tokio::test]
async fn a_league_s_last_day_waits_for_its_server() {
    use crate::compete::league;

    let w = World::new().await;
    league::start(&w, "", &[w.bob.clone(), w.carol.clone()]).await;
    w.server.begin_outage();
    w.catch_up().await;
    w.pass(Span::days(40)).await;
    w.server.end_outage();
    w.catch_up().await;
    assert!(w.stored(1).await.is_running());
}
