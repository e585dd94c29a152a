//! Discord's rate limits and blocks.

use std::time::Duration;

use attangle::model::Span;
use attangle_sandbox::{Block, ChannelId, ChannelKind, Fault, Message, Route};

use crate::support::{Text, World};

/// Opens a tournament with this many entrants, and returns its sign-up.
async fn sign_up(w: &World, entrants: usize) -> Message {
    w.run(&w.alice, "/tournament create name:Cup").await;
    let sign_up = w.last_in_channel();
    for number in 0..entrants {
        w.act(w.server.add_member(format!("p{number}")).press(&sign_up, "Join")).await;
    }
    sign_up
}

fn boards_in(w: &World, channel: ChannelId) -> usize {
    w.sandbox.messages(channel).iter().filter(|it| !it.files.is_empty()).count()
}

#[tokio::test]
async fn an_events_boards_earn_no_refusals_and_let_a_turn_go_first() {
    let w = World::rate_limited().await;
    let general = w.server.general();
    w.run(&w.alice, "/admin threads enabled:false").await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let sign_up = sign_up(&w, 8).await;
    w.act(w.alice.press(&sign_up, "Start")).await;
    let lounge = w.server.add_channel("lounge", ChannelKind::Text);
    w.run(&w.alice.at(lounge), "/move c3").await;
    let posted = w.sandbox.messages(general).len();
    assert!(w.stored(29).await.deadline().is_none(), "its board can't be seen yet");

    // The move took the picture off its game's first board.
    while boards_in(&w, general) < 1 + 28 {
        w.next_window().await;
    }
    // The event's one ping is as urgent, and may have missed the first window too.
    let later = w.sandbox.messages(game.place).split_off(posted);
    let next = later.iter().find(|it| !it.content.contains("your games are starting")).unwrap();
    assert_eq!(next.says("places on c3").pinged, [w.bob.id()]);
    assert_eq!(w.sandbox.counts().rate_limited, 0);
    assert_eq!(w.stored(29).await.deadline(), Some(w.clock.now() + Span::days(3)));
}

#[tokio::test]
async fn an_events_game_gets_its_thread_with_its_first_move() {
    let w = World::new().await;
    let sign_up = sign_up(&w, 2).await;
    w.act(w.bob.press(&sign_up, "Join")).await;
    w.act(w.alice.press(&sign_up, "Start")).await;
    let [event] = &w.sandbox.threads(w.server.general())[..] else { panic!("expected one thread") };
    assert_eq!(boards_in(&w, event.id), 3);

    let games = w.run(&w.bob, "/games").await;
    let waiting = games.message().buttons().remove(0).label;
    let board = w.press(&w.bob, &games, &waiting).await;
    w.press(&w.bob, &w.tap(&w.bob, board.message(), "c3".parse().unwrap()).await, "Confirm").await;
    let thread = w.sandbox.threads(w.server.general()).pop().unwrap();
    assert_eq!(w.sandbox.messages(thread.id)[0].says("**bob** places on c3").pinged.len(), 1);
}

#[tokio::test]
async fn a_board_does_not_wait_for_its_thread() {
    let w = World::new().await;
    let limit = Fault::RateLimit(Duration::from_secs(280));
    w.sandbox.inject(limit.on(Route::StartThreadFromMessage));
    let game = w.game(&w.alice, &w.bob, "").await;
    assert_eq!(w.last_in_channel().says("to move").pinged, [w.alice.id()]);
    game.play(&w, "c3").await;
    assert_eq!(w.last_in_channel().says("places on c3").pinged, [w.bob.id()]);

    w.pass(Span::minutes(5)).await;
    game.play(&w, "c4").await;
    let thread = w.sandbox.threads(w.server.general()).pop().unwrap();
    assert_eq!(w.sandbox.messages(thread.id)[0].says("places on c4").pinged, [w.alice.id()]);
}

#[tokio::test]
async fn a_block_stops_all_requests_and_its_time_is_given_back() {
    let hour = Some(Duration::from_secs(3600));
    for block in
        [Block::Ban { retry_after: None }, Block::Ban { retry_after: hour }, Block::Cloudflare]
    {
        let w = World::new().await;
        let game = w.game(&w.alice, &w.bob, "clock:live").await;
        game.play(&w, "c3").await;
        w.sandbox.block(block);
        // Its answer is the first request to meet the block.
        let ask = game.black.command("/takeback").try_send();
        tokio::select! { _ = ask => panic!("nothing gets through"), () = w.until_connected(false) => {} }
        let before = w.sandbox.counts().requests;
        w.pass(Span::seconds(59)).await;
        assert_eq!(w.sandbox.counts().requests, before, "{block:?}");

        w.sandbox.unblock();
        w.pass(Span::hours(2)).await;
        w.until_connected(true).await;
        let bank_and_time_to_return = Span::minutes(15) + Span::days(1);
        w.run(&w.bob, "/board")
            .await
            .says("adjourned")
            .says(&w.timestamp_in(bank_and_time_to_return));
    }
}
