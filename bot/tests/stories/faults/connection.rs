use std::time::Duration;

use attangle::model::Span;
use attangle_sandbox::{Fault, Route, Sandbox};

use crate::{
    hosting::start_game,
    support::{Text, World, eventually, process::Host},
};

#[tokio::test]
async fn a_move_sent_while_the_gateway_is_down_is_played_on_resuming() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.sandbox.drop_gateway(true);
    game.play(&w, "c3").await.says("places on c3");
    assert_eq!((w.sandbox.identifies(), w.sandbox.resumes()), (1, 1));
}

#[tokio::test]
async fn a_client_that_cannot_reconnect_is_replaced() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.sandbox.refuse_gateway(Duration::from_secs(3600));
    w.sandbox.drop_gateway(false);
    w.until_connected(false).await;
    let clients = || w.sandbox.requests().iter().filter(|it| it.route == Route::Gateway).count();
    w.pass(Span::minutes(2)).await;
    w.sandbox.wait_until(|| clients() == 2).await;

    w.sandbox.clear_faults();
    w.until_connected(true).await;
    game.play(&w, "c3").await.says("places on c3");
    assert_eq!(w.sandbox.identifies(), 2);
}

#[tokio::test]
async fn it_shards_as_advised() {
    let mut w = World::stopped_in(Sandbox::options().shards(2).start().await.unwrap());
    let elsewhere = w.sandbox.add_server("On the other shard").add_member("dave");
    w.start().await;
    for member in [&w.alice, &elsewhere] {
        w.run(member, "/help").await.says("Attangle");
    }
    assert_eq!(w.sandbox.identifies(), 2);
}

#[tokio::test]
async fn a_final_refusal_ends_the_bot_without_another_try() {
    for (code, advice) in [(4004, "Reset Token"), (4014, "closed the connection for good")] {
        let sandbox = Sandbox::start().await;
        let host = Host::for_sandbox(&sandbox);
        let mut bot = host.start(&sandbox).await;
        sandbox.close_gateway(code);
        let status = eventually("the bot to end", async || bot.0.try_wait().unwrap()).await;
        assert_eq!((status.code(), sandbox.identifies()), (Some(1), 1));
        host.log().says(advice);
    }
}

#[tokio::test]
async fn a_token_that_is_reset_ends_the_bot_and_its_work_is_still_owed() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    let mut bot = host.start(&sandbox).await;
    let [white, black] = start_game(&sandbox).await;
    sandbox.inject(Fault::Reject { status: 401, code: 0 }.on(Route::CreateMessage));
    let channel = sandbox.channel(white.channel()).unwrap().parent.unwrap();
    white.at(channel).command("/move c3").await;
    eventually("the bot to end", async || bot.0.try_wait().unwrap()).await;
    host.log().says("Reset Token");

    let _bot = host.start(&sandbox).await;
    sandbox.wait_until(|| black.pings().iter().any(|it| it.content.contains("on c3"))).await;
}

#[tokio::test]
async fn it_reconnects_after_close_4003_without_waiting_for_a_heartbeat() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.sandbox.close_gateway(4003);
    // The sandbox's patience is shorter than its heartbeat.
    w.sandbox.wait_until(|| w.sandbox.identifies() == 2).await;
    w.until_connected(true).await;
    game.play(&w, "c3").await.says("places on c3");
}

#[tokio::test]
async fn sessions_that_keep_failing_stop_short_of_the_days_allowance() {
    let w = World::new().await;
    let asked = |route| w.sandbox.requests().iter().filter(|it| it.route == route).count();
    w.sandbox.set_session_starts_left(51);
    w.sandbox.invalidate_sessions(usize::MAX);
    w.sandbox.drop_gateway(false);
    w.sandbox.wait_until(|| asked(Route::GatewayBot) == 2).await;
    let wait_until_asked = async |times| {
        eventually("the rest to end", async || {
            w.clock.advance(Span::hours(6));
            (asked(Route::GatewayBot) >= times).then_some(())
        })
        .await;
    };
    wait_until_asked(3).await;
    assert_eq!((w.sandbox.identifies(), asked(Route::Gateway)), (2, 1));

    w.sandbox.clear_faults();
    w.sandbox.set_session_starts_left(1000);
    wait_until_asked(4).await;
    w.until_connected(true).await;
    w.run(&w.alice, "/help").await.says("Attangle");
}
