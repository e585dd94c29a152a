//! The bot's DM, DMs between members, and user installs.

use attangle_sandbox::{Error, Member, Permissions};
use serde_json::{Value, json};
use serenity::all::Interaction;

use crate::raw::{Rig, id};

fn command(name: &str, contexts: &[u8], types: &[u8]) -> Value {
    let options = json!([{ "type": 6, "name": "with", "description": "Whom" }]);
    json!({ "name": name, "description": "Goes", "options": options, "contexts": contexts, "integration_types": types })
}

/// alice has the application on her account. `/go` is for everywhere, and `/stay` for servers that have it.
async fn rig() -> Rig {
    let rig = Rig::new().await;
    rig.sandbox.edit_application(|it| it.allow_user_installs(true));
    rig.register(json!([command("go", &[0, 1, 2], &[0, 1]), command("stay", &[0], &[0])]))
        .await
        .unwrap();
    rig.alice.install_app();
    rig
}

async fn is_held_back(member: &Member, line: &str) -> bool {
    matches!(member.command(line).try_send().await, Err(Error::NotSent(_)))
}

#[tokio::test]
async fn an_interaction_says_where_it_is_and_whose_install_allows_it() {
    let mut rig = rig().await;
    let (alice, bob) = (rig.alice.clone(), rig.bob.clone());
    let elsewhere = rig.sandbox.add_server_without_app("Elsewhere").admit(&alice);
    let group = alice.at(rig.sandbox.add_group("Friends", &[&alice, &bob]));
    for (member, line, context, owners) in [
        (&alice, "/go", 0, json!({ "0": rig.club.id(), "1": alice.id() })),
        (&alice, "/stay", 0, json!({ "0": rig.club.id() })),
        (&bob.in_dms(), "/go", 1, json!({ "0": "0" })),
        (&alice.in_dms_with(&bob), "/go @bob", 2, json!({ "1": alice.id() })),
        (&group, "/go", 2, json!({ "1": alice.id() })),
        (&elsewhere, "/go", 0, json!({ "1": alice.id() })),
    ] {
        let payload = rig.receive(member.command(line)).await.payload;
        assert_eq!(payload["context"], context);
        assert_eq!(payload["authorizing_integration_owners"], owners);
        assert_eq!(payload.get("guild_id").is_some(), context == 0);
        serde_json::from_value::<Interaction>(payload).unwrap();
    }
    for (member, line) in [
        (&elsewhere, "/stay"),
        (&alice.in_dms(), "/stay"),
        (&bob.in_dms_with(&alice), "/go"),
        (&rig.sandbox.add_user("stranger"), "/go"),
    ] {
        assert!(is_held_back(member, line).await, "{member:?} {line}");
    }
}

#[tokio::test]
async fn user_installs_need_the_applications_leave() {
    let rig = rig().await;
    rig.sandbox.edit_application(|it| it.allow_user_installs(false));
    assert!(is_held_back(&rig.alice.in_dms_with(&rig.bob), "/go").await);
    assert_eq!(rig.register(json!([command("go", &[0], &[1])])).await, Err(50035));
    let shown = rig.ask("GET", "/applications/@me").await.unwrap();
    assert!(shown["integration_types_config"].get("1").is_none());
}

#[tokio::test]
async fn between_members_only_a_token_can_speak_and_a_friend_needs_no_install() {
    let mut rig = rig().await;
    let alice = rig.alice.in_dms_with(&rig.bob);
    let go = rig.receive(alice.command("/go")).await;
    rig.respond(&go, 4, json!({ "content": "Play?" })).await.unwrap();
    let offer = rig.bob.in_dms_with(&alice).last_message().unwrap();
    assert_eq!(rig.say_in(alice.channel()).await, Err(50001));
    let path = format!("/channels/{}/messages/{}", alice.channel(), offer.id);
    assert_eq!(rig.call("PATCH", &path, json!({ "content": "No" })).await, Err(50001));

    let press = rig.receive(rig.bob.press_id(&offer, "yes")).await;
    assert_eq!(press.payload["authorizing_integration_owners"], json!({ "1": alice.id() }));
    assert_eq!(press.payload["user"]["id"], json!(rig.bob.id()));
    assert_eq!(id(&press.payload["message"]["interaction_metadata"]), id(&go.payload));
    rig.respond(&press, 6, Value::Null).await.unwrap();
    let follow_up = async || rig.call("POST", &press.webhook, json!({ "content": "Hi" })).await;
    for _ in 0..5 {
        let posted = follow_up().await.unwrap();
        assert_eq!(id(&posted["interaction_metadata"]), id(&press.payload));
        serde_json::from_value::<serenity::all::Message>(posted).unwrap();
    }
    assert_eq!(follow_up().await, Err(40094));
}

#[tokio::test]
async fn a_server_can_keep_the_answers_of_an_outside_application_private() {
    let mut rig = rig().await;
    let server = rig.sandbox.add_server_without_app("Elsewhere");
    let alice = server.admit(&rig.alice);
    for (denied, is_private) in [(Permissions::NONE, false), (Permissions::USE_EXTERNAL_APPS, true)]
    {
        server.set_permissions(&alice, Permissions::ORDINARY - denied);
        let go = rig.receive(alice.command("/go")).await;
        rig.respond(&go, 4, json!({ "content": "Hi" })).await.unwrap();
        assert_eq!(alice.last_message().unwrap().is_private(), is_private);
    }
}

#[tokio::test]
async fn an_installer_can_be_written_to_without_a_shared_server() {
    let rig = rig().await;
    let stranger = rig.sandbox.add_user("stranger");
    assert_eq!(rig.say_in(stranger.channel()).await, Err(50278));
    stranger.install_app();
    rig.say_in(stranger.channel()).await.unwrap();
    stranger.close_dms();
    assert_eq!(rig.say_in(stranger.channel()).await, Err(50007));
}

#[tokio::test]
async fn the_owner_of_a_teams_application_is_named_by_the_team() {
    let rig = Rig::new().await;
    rig.sandbox.edit_application(|it| it.owner = Some(rig.bob.id()));
    let shown = async || rig.ask("GET", "/applications/@me").await.unwrap();
    assert_eq!(shown().await["owner"]["id"], json!(rig.bob.id()));
    rig.sandbox.edit_application(|it| it.belongs_to_team = true);
    assert_ne!(shown().await["owner"]["id"], json!(rig.bob.id()));
    assert_eq!(shown().await["team"]["owner_user_id"], json!(rig.bob.id()));
}

#[tokio::test]
async fn a_new_server_says_when_it_added_the_bot_and_where_to_greet() {
    let mut rig = Rig::new().await;
    let annex = rig.sandbox.add_server_without_bot("Annex");
    annex.invite_bot_at(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_800_000_000));
    let created = rig.socket.event("GUILD_CREATE").await;
    assert_eq!(created["joined_at"], "2027-01-15T08:00:00Z");
    assert_eq!(created["system_channel_id"], json!(annex.general()));
    assert_eq!(created["name"], "Annex");
}
