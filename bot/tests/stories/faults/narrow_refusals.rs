//! A refusal of one route or one request stops nothing else.

use std::time::Duration;

use attangle::{club::presence, model::Span};
use attangle_sandbox::{Block, ChannelKind, Fault, Route};

use crate::support::{Text, World};

const HOUR: Duration = Duration::from_secs(3600);
const CLOUDFLARE: Fault = Fault::Reject { status: 403, code: 40333 };

#[tokio::test]
async fn a_1015_pauses_its_route_and_no_other() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let lounge = w.server.add_channel("lounge", ChannelKind::Text);
    w.sandbox.block(Block::OneRoute { route: Route::CreateMessage, retry_after: Some(HOUR) });
    w.run(&w.alice.at(lounge), "/move c3").await;
    w.pass(Span::minutes(59)).await;
    w.run(&w.bob, "/board").await.says("places on c3");
    assert_eq!(w.sandbox.counts().rate_limited, 1);
    assert!(presence::is_connected(w.service().app()));

    w.sandbox.unblock();
    w.pass(Span::minutes(1)).await;
    assert_eq!(game.last(&w).says("places on c3").pinged, [w.bob.id()]);
}

#[tokio::test]
async fn a_40333_costs_one_request() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let lounge = w.server.add_channel("lounge", ChannelKind::Text);
    w.sandbox.inject(CLOUDFLARE.on(Route::Callback));
    w.sandbox.inject(CLOUDFLARE.on(Route::CreateMessage));
    w.run(&w.alice.at(lounge), "/move c3").await.says("c3");
    w.run(&w.carol, "/help").await.says("Attangle");
    w.pass(Span::seconds(10)).await;
    assert_eq!(game.last(&w).says("places on c3").pinged, [w.bob.id()]);
}

#[tokio::test]
async fn start_up_sits_out_a_refusal_of_its_first_request() {
    for is_ban in [false, true] {
        let mut w = World::stopped().await;
        let (sandbox, clock) = (w.sandbox.clone(), w.clock.clone());
        let began = clock.now();
        if is_ban {
            sandbox.block(Block::Ban { retry_after: Some(HOUR) });
        } else {
            sandbox.inject(Fault::RateLimit(HOUR));
        }
        let let_time_pass = async {
            sandbox.wait_until(|| sandbox.counts().rate_limited > usize::from(is_ban)).await;
            sandbox.unblock();
            while sandbox.requests().iter().all(|it| it.status == 429) {
                clock.advance(Span::minutes(10));
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
        };
        tokio::join!(w.start(), let_time_pass);
        assert!(clock.now() - began >= Span::hours(1));
        w.run(&w.alice, "/help").await.says("Attangle");
    }
}

#[tokio::test]
async fn commands_are_registered_beside_an_entry_point_and_only_once() {
    let mut w = World::stopped().await;
    w.sandbox.enable_activities();
    w.start().await;
    w.run(&w.alice, "/help").await.says("Attangle");
    w.restart().await;
    assert_eq!(w.sandbox.counts().registrations, 1);
}

#[tokio::test]
async fn a_role_that_shares_the_position_of_the_bots_can_be_given() {
    let w = World::new().await;
    w.server.set_bot_permissions(attangle_sandbox::Permissions::ALL);
    w.server.level_role_with_bot(w.server.add_role("Champion"));
    w.run(&w.alice, "/admin champion of:season role:@Champion").await.says("passes on").lacks("⚠️");
}

#[tokio::test]
async fn a_first_response_is_tried_during_a_ban_and_ends_it() {
    let w = World::new().await;
    w.sandbox.block(Block::Ban { retry_after: Some(HOUR) });
    let refused = w.alice.command("/help").try_send();
    tokio::select! { _ = refused => panic!("nothing gets through"), () = w.until_connected(false) => {} }
    w.sandbox.unblock();
    w.run(&w.bob, "/help").await.says("Attangle");
    w.until_connected(true).await;
}

#[tokio::test]
async fn a_deferred_answer_comes_as_a_follow_up_when_edits_are_limited() {
    let w = World::new().await;
    w.sandbox.block(Block::OneRoute { route: Route::EditResponse, retry_after: Some(HOUR) });
    w.run(&w.alice, "/admin check").await.says("Everything works");
}

#[tokio::test]
async fn a_board_goes_another_way_when_a_borrowed_token_is_dead_or_limited() {
    for is_dead in [true, false] {
        let w = World::new().await;
        let thread = w.sandbox.add_private_thread(w.server.general(), "ours", &[&w.alice, &w.bob]);
        let (alice, bob) = (w.alice.at(thread), w.bob.at(thread));
        let game = w.game(&alice, &bob, "").await;
        w.run(&alice, "/board").await;
        if is_dead {
            w.sandbox.revoke_tokens();
        } else {
            w.sandbox.block(Block::OneRoute { route: Route::FollowUp, retry_after: Some(HOUR) });
        }
        w.run(&w.alice, &format!("/move c3 game:{}", game.number)).await;
        assert_eq!(w.last_in_channel().says("places on c3").pinged, [w.bob.id()]);
    }
}

#[tokio::test]
async fn a_public_follow_up_that_gets_no_reply_is_not_repeated() {
    let w = World::new().await;
    let thread = w.sandbox.add_private_thread(w.server.general(), "ours", &[&w.alice, &w.bob]);
    let offer = w.run(&w.alice.at(thread), "/challenge opponent:@bob colour:white").await;
    w.sandbox.inject(Fault::LostReply.on(Route::FollowUp));
    w.press(&w.bob, &offer, "Accept").await;
    w.pass(Span::minutes(1)).await;
    assert_eq!(w.sandbox.messages(thread).iter().filter(|it| !it.files.is_empty()).count(), 1);
}
