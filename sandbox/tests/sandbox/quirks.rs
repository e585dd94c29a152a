//! Each quirk is one that serenity really fails on.

use attangle_sandbox::{Action, Quirk};
use serde_json::json;
use serenity::all::Interaction;

use crate::raw::{Rig, id};

async fn is_readable(rig: &mut Rig, action: Action) -> bool {
    serde_json::from_value::<Interaction>(rig.receive(action).await.payload).is_ok()
}

/// With `/go far`, and a message that mentions bob and has a thread.
async fn rig() -> Rig {
    let rig = Rig::new().await;
    let options = json!([{ "type": 1, "name": "far", "description": "Far" }]);
    rig.register(json!([{ "name": "go", "description": "Goes", "options": options }]))
        .await
        .unwrap();
    let posted = rig.post(json!({ "content": rig.bob.mention() })).await.unwrap();
    let path = format!("{}/{}/threads", rig.messages(), id(&posted));
    rig.call("POST", &path, json!({ "name": "Chat" })).await.unwrap();
    rig
}

#[tokio::test]
async fn every_quirk_of_a_member_or_a_channel_defeats_serenity() {
    for (quirk, of_member) in Quirk::ALL.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let mut rig = rig().await;
        let alice = rig.alice.clone();
        let action = || match quirk {
            Quirk::CrowdedThread => alice.press_id(&alice.last_message().unwrap(), "id"),
            _ => alice.command("/go far"),
        };
        assert!(is_readable(&mut rig, action()).await, "{quirk:?}");
        if of_member {
            alice.add_quirk(quirk);
        } else {
            rig.sandbox.add_quirk(rig.club.general(), quirk);
        }
        assert!(!is_readable(&mut rig, action()).await, "{quirk:?}");
    }
}

#[tokio::test]
async fn a_quirk_travels_with_whoever_a_pressed_message_mentions() {
    let mut rig = rig().await;
    rig.bob.add_quirk(Quirk::NullDecorationSku);
    let alice = rig.alice.clone();
    assert!(is_readable(&mut rig, alice.command("/go far")).await);
    assert!(!is_readable(&mut rig, alice.press_id(&alice.last_message().unwrap(), "id")).await);
}
