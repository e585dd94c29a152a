//! Refusals that concern one route, request, token or session, and other small traps.

use std::time::Duration;

use attangle_sandbox::{Block, Route};
use serde_json::{Value, json};

use crate::raw::{Rig, Socket};

#[tokio::test]
async fn a_1015_strikes_one_route() {
    let rig = Rig::new().await;
    let retry_after = Some(Duration::from_secs(3600));
    rig.sandbox.block(Block::OneRoute { route: Route::CreateMessage, retry_after });
    let refused = rig.request("POST", &rig.messages()).send().await.unwrap();
    assert_eq!(refused.status(), 429);
    assert_eq!(refused.headers()["retry-after"], "3600");
    assert_eq!(refused.text().await.unwrap(), "error code: 1015");
    rig.register(json!([])).await.unwrap();
}

#[tokio::test]
async fn a_token_dies_of_age_or_early_and_only_the_first_is_the_bots_mistake() {
    let mut rig = Rig::new().await;
    for is_early in [false, true] {
        let go = rig.receive(rig.alice.command("/go")).await;
        let text = json!({ "content": "Hi" });
        rig.respond(&go, 4, text.clone()).await.unwrap();
        rig.sandbox.skip_time(Duration::from_secs(14 * 60));
        rig.call("POST", &go.webhook, text.clone()).await.unwrap();
        if is_early {
            rig.sandbox.revoke_tokens()
        } else {
            rig.sandbox.skip_time(Duration::from_secs(60))
        }
        assert_eq!(rig.call("POST", &go.webhook, text).await, Err(50027));
        assert_eq!(rig.violations().is_empty(), is_early);
    }
}

#[tokio::test]
async fn being_added_to_a_thread_notifies_once() {
    let rig = Rig::new().await;
    let thread = rig.sandbox.add_thread(rig.club.general(), "Game");
    for _ in 0..2 {
        rig.ask("PUT", &format!("/channels/{thread}/thread-members/{}", rig.bob.id()))
            .await
            .unwrap();
    }
    assert_eq!(rig.bob.added_to_threads(), [thread]);
}

#[tokio::test]
async fn an_entry_point_must_be_registered_again() {
    let rig = Rig::new().await;
    rig.sandbox.enable_activities();
    let listed = rig.ask("GET", &rig.commands()).await.unwrap();
    assert_eq!(rig.register(json!([listed[0]])).await, Err(50240));
    assert_eq!(rig.register(json!([listed[1]])).await.unwrap(), json!([listed[1]]));
}

#[tokio::test]
async fn a_translation_that_equals_the_default_is_dropped() {
    let rig = Rig::new().await;
    let names = json!({ "de": "go", "pl": "idź" });
    let stored = rig
        .register(json!([{ "name": "go", "description": "Goes", "name_localizations": names }]))
        .await;
    assert_eq!(stored.unwrap()[0]["name_localizations"], json!({ "pl": "idź" }));
}

#[tokio::test]
async fn a_mention_that_is_not_allowed_comes_without_its_user() {
    let rig = Rig::new().await;
    let content = format!("{} v {}", rig.alice.mention(), rig.bob.mention());
    let body = json!({ "content": content, "allowed_mentions": { "users": [rig.alice.id()] } });
    assert_eq!(rig.post(body).await.unwrap()["mentions"][1], Value::Null);
    assert_eq!(rig.alice.last_message().unwrap().unresolved_mentions(), [rig.bob.id()]);
}

#[tokio::test]
async fn sessions_that_do_not_last_use_up_the_days_starts() {
    let rig = Rig::new().await;
    rig.sandbox.invalidate_sessions(1);
    rig.sandbox.set_session_starts_left(1);
    let mut socket = Socket::greet(&rig.sandbox, 2, json!({ "intents": 0 })).await;
    socket.event("READY").await;
    assert_eq!(socket.next().await, Ok(json!({ "op": 9, "d": false })));
    socket.send(2, json!({ "intents": 0, "token": rig.sandbox.token() })).await;
    assert_eq!(socket.next().await, Err(4004));
    assert_eq!(rig.violations(), [4004]);
}

#[tokio::test]
async fn a_silenced_connection_hears_nothing_and_its_session_can_be_resumed() {
    let rig = Rig::new().await;
    let mut dead = Socket::greet(&rig.sandbox, 2, json!({ "intents": 1 })).await;
    let resume = json!({ "session_id": dead.event("READY").await["session_id"], "seq": 2 });
    dead.event("GUILD_CREATE").await;
    rig.sandbox.silence_gateway();
    dead.send(1, json!(2)).await;
    rig.sandbox.add_server("Annex");
    let mut fresh = Socket::greet(&rig.sandbox, 6, resume).await;
    assert_eq!(fresh.event("GUILD_CREATE").await["name"], "Annex");
    assert!(tokio::time::timeout(Duration::from_millis(20), dead.next()).await.is_err());
}
