//! Places where commands work though the bot itself cannot go.

use attangle_sandbox::{Error, Member, Permissions};
use serde_json::{Value, json};

use crate::raw::{Rig, Socket, id};

/// Checks that only answers get through, and gives the interaction.
async fn answer_from_outside(rig: &mut Rig, member: &Member) -> Value {
    let go = rig.receive(member.command("/go")).await;
    let ping = json!({ "content": member.mention() });
    rig.respond(&go, 4, ping.clone()).await.unwrap();
    rig.upload("POST", &go.webhook, ping, vec![1]).await.unwrap();
    rig.call("PATCH", &go.original, json!({ "content": "Edited" })).await.unwrap();
    assert_eq!(member.pings().len(), 2);
    assert_eq!(rig.say_in(member.channel()).await, Err(50001));
    assert_eq!(rig.ask("GET", &format!("/channels/{}", member.channel())).await, Err(50001));
    assert_eq!(rig.sandbox.violations(), []);
    go.payload
}

#[tokio::test]
async fn a_server_can_have_the_commands_without_the_bot() {
    let mut rig = Rig::new().await;
    let annex = rig.sandbox.add_server_without_bot("Annex");
    let carol = annex.add_member("carol");
    rig.socket = Socket::greet(&rig.sandbox, 2, json!({ "intents": 1 })).await;
    let listed = json!([{ "id": rig.club.id(), "unavailable": true }]);
    assert_eq!(rig.socket.event("READY").await["guilds"], listed);
    let payload = answer_from_outside(&mut rig, &carol).await;
    assert_eq!(
        payload["app_permissions"],
        json!(Permissions::EMBED_LINKS | Permissions::ATTACH_FILES)
    );

    annex.invite_bot();
    assert_eq!(id(&rig.socket.event("GUILD_CREATE").await), annex.id().to_string());
    rig.say_in(annex.general()).await.unwrap();
    annex.remove_bot_user();
    assert_eq!(id(&rig.socket.event("GUILD_DELETE").await), annex.id().to_string());
    rig.receive(carol.command("/go")).await;
    annex.remove_bot();
    assert!(matches!(carol.command("/go").try_send().await, Err(Error::NotSent(_))));
}

#[tokio::test]
async fn a_private_thread_is_closed_to_the_bot_until_it_is_mentioned() {
    let mut rig = Rig::new().await;
    let thread = rig.sandbox.add_private_thread(rig.club.general(), "Secret", &[&rig.alice]);
    rig.sandbox.add_thread(rig.club.general(), "Open");
    assert_eq!(rig.socket.event("THREAD_CREATE").await["name"], "Open");
    let alice = rig.alice.at(thread);
    let payload = answer_from_outside(&mut rig, &alice).await;
    assert_eq!(payload["app_permissions"], json!(Permissions::ORDINARY));
    assert_eq!(payload["channel"]["type"], 12);
    alice.say(&format!("<@{}>", rig.sandbox.bot_id())).unwrap();
    rig.say_in(thread).await.unwrap();
}

#[tokio::test]
async fn a_hidden_channel_reports_every_permission_but_seeing_it() {
    let mut rig = Rig::new().await;
    rig.sandbox.hide_from_bot(rig.club.general());
    let alice = rig.alice.clone();
    let payload = answer_from_outside(&mut rig, &alice).await;
    assert_eq!(
        payload["app_permissions"],
        json!(Permissions::ORDINARY - Permissions::VIEW_CHANNEL)
    );
    assert_eq!(payload["channel"]["name"], "general");
}
