use std::time::Duration;

use attangle_sandbox::{Answer, Error, Sandbox};
use serde_json::json;

use crate::raw::{Rig, id};

#[tokio::test]
async fn there_is_one_first_response_of_a_suitable_type() {
    let mut rig = Rig::new().await;
    let go = rig.receive(rig.alice.command("/go")).await;
    let hello = json!({ "content": "Hello" });
    assert_eq!(rig.call("POST", &go.webhook, hello.clone()).await, Err(10015));
    for kind in [6, 7, 8] {
        assert_eq!(rig.respond(&go, kind, hello.clone()).await, Err(50035));
    }
    assert!(rig.respond(&go, 4, hello.clone()).await.is_ok());
    assert_eq!(rig.respond(&go, 4, hello).await, Err(40060));
    assert_eq!(rig.violations(), [10015, 50035, 50035, 50035, 40060]);
}

#[tokio::test]
async fn a_late_response_is_refused() {
    let deadline = Duration::from_millis(20);
    let mut rig = Rig::with(Sandbox::options().response_deadline(deadline)).await;
    let mut go = rig.receive(rig.alice.command("/go")).await;
    assert_eq!((&mut go.reply).await.unwrap().unwrap_err(), Error::NoResponse(deadline));
    assert_eq!(rig.respond(&go, 5, json!({})).await, Err(10062));
    assert_eq!(rig.violations(), [10062]);
}

#[tokio::test]
async fn a_token_expires() {
    let patience = Duration::from_millis(20);
    let mut rig =
        Rig::with(Sandbox::options().token_lifetime(Duration::ZERO).patience(patience)).await;
    let go = rig.receive(rig.alice.command("/go")).await;
    rig.respond(&go, 5, json!({})).await.unwrap();
    assert_eq!(rig.call("PATCH", &go.original, json!({ "content": "Late" })).await, Err(50027));
    assert_eq!(go.reply.await.unwrap().unwrap_err(), Error::NeverCompleted(patience));
}

#[tokio::test]
async fn a_follow_up_fills_the_placeholder_and_keeps_its_privacy() {
    let mut rig = Rig::new().await;
    let go = rig.receive(rig.alice.command("/go")).await;
    rig.respond(&go, 5, json!({})).await.unwrap();
    assert!(rig.bob.last_message().unwrap().is_thinking());
    let body = json!({ "content": rig.bob.mention(), "flags": 64 });
    rig.call("POST", &go.webhook, body).await.unwrap();
    let reply = go.reply.await.unwrap().unwrap();
    assert_eq!(rig.bob.messages(), [reply.message().clone()]);
    assert_eq!((rig.bob.pings(), reply.follow_ups()), (vec![], vec![]));
}

#[tokio::test]
async fn a_private_reply_is_out_of_everyone_elses_reach() {
    let mut rig = Rig::new().await;
    let go = rig.receive(rig.alice.command("/go")).await;
    rig.respond(&go, 4, json!({ "content": rig.alice.mention(), "flags": 64 })).await.unwrap();
    let secret = rig.alice.last_message().unwrap();
    assert_eq!(secret.pinged, []);
    let path = format!("{}/{}", rig.messages(), secret.id);
    assert_eq!(rig.call("PATCH", &path, json!({ "content": "Edit" })).await, Err(10008));
    assert!(matches!(rig.bob.press_id(&secret, "id").try_send().await, Err(Error::NotSent(_))));
    assert_eq!(rig.post(json!({ "content": "Hi", "flags": 64 })).await, Err(50035));
}

#[tokio::test]
async fn a_deferred_update_ends_with_an_edit_or_a_deletion() {
    let mut rig = Rig::new().await;
    rig.post(json!({ "content": "Before" })).await.unwrap();
    let message = rig.alice.last_message().unwrap();
    let press = rig.receive(rig.alice.press_id(&message, "id")).await;
    rig.respond(&press, 6, json!({})).await.unwrap();
    rig.call("PATCH", &press.original, json!({ "content": "After" })).await.unwrap();
    let reply = press.reply.await.unwrap().unwrap();
    assert!(reply.deferred && reply.updated);
    assert_eq!((reply.message().id, reply.content()), (message.id, "After"));

    let press = rig.receive(rig.alice.press_id(&message, "id")).await;
    rig.respond(&press, 6, json!({})).await.unwrap();
    rig.call("DELETE", &press.original, json!({})).await.unwrap();
    assert_eq!(press.reply.await.unwrap().unwrap().answer, Answer::Nothing);
    assert_eq!(rig.alice.messages(), []);
}

#[tokio::test]
#[should_panic(expected = "alice typed \"/stop\": There is no command /stop.")]
async fn a_story_that_goes_wrong_says_how() {
    Rig::new().await.alice.command("/stop").await;
}

#[tokio::test]
async fn a_private_reply_and_a_follow_up_can_be_deleted() {
    let mut rig = Rig::new().await;
    let go = rig.receive(rig.alice.command("/go")).await;
    let note = json!({ "content": "Note", "flags": 64 });
    rig.respond(&go, 4, note.clone()).await.unwrap();
    let follow_up = rig.call("POST", &go.webhook, note).await.unwrap();
    rig.ask("DELETE", &format!("{}/messages/{}", go.webhook, id(&follow_up))).await.unwrap();
    let [note] = rig.alice.messages().try_into().unwrap();

    let press = rig.receive(rig.alice.press_id(&note, "id")).await;
    rig.respond(&press, 6, json!({})).await.unwrap();
    rig.ask("DELETE", &press.original).await.unwrap();
    assert_eq!(rig.alice.messages(), []);
    assert_eq!(rig.ask("DELETE", &press.original).await, Err(10008));
    assert_eq!(rig.sandbox.violations(), []);
}

#[tokio::test]
async fn the_dm_has_no_server_and_only_the_commands_meant_for_it() {
    let mut rig = Rig::new().await;
    let command =
        |name, contexts: &[u8]| json!({ "name": name, "description": "A", "contexts": contexts });
    rig.register(json!([command("go", &[0, 1]), command("stay", &[0])])).await.unwrap();
    let alice = rig.alice.in_dms();
    assert!(matches!(alice.command("/stay").try_send().await, Err(Error::NotSent(_))));
    let payload = rig.receive(alice.command("/go")).await.payload;
    assert_eq!(payload["context"], 1);
    assert_eq!(payload["user"]["id"], json!(alice.id()));
    assert_eq!(payload["app_permissions"], "442368");
    for key in ["member", "guild", "guild_id", "guild_locale"] {
        assert_eq!(payload.get(key), None);
    }
}
