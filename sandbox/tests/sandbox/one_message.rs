//! A message that is edited in place, and its menus.

use attangle_sandbox::{ChannelKind, Error};
use serde_json::{Value, json};

use crate::raw::Rig;

fn menu(menu: Value) -> Value {
    json!({ "components": [{ "type": 1, "components": [menu] }] })
}

#[tokio::test]
async fn a_press_and_a_channel_edit_each_replace_the_file() {
    let mut rig = Rig::new().await;
    let only_upload = json!({ "attachments": [{ "id": 0 }] });
    rig.upload("POST", &rig.messages(), only_upload.clone(), vec![1]).await.unwrap();
    let board = rig.bob.last_message().unwrap();
    let press = rig.receive(rig.alice.press_id(&board, "move")).await;
    let files = || {
        rig.bob.last_message().unwrap().files.iter().map(|it| it.bytes.to_vec()).collect::<Vec<_>>()
    };
    rig.upload("POST", &press.callback, json!({ "type": 7, "data": only_upload }), vec![2])
        .await
        .unwrap();
    assert_eq!(files(), [[2]]);
    let path = format!("{}/{}", rig.messages(), board.id);
    rig.upload("PATCH", &path, only_upload, vec![3]).await.unwrap();
    assert_eq!(files(), [[3]]);
}

#[tokio::test]
async fn a_menus_defaults_and_choices_must_suit_it() {
    let mut rig = Rig::new().await;
    let general = rig.club.general();
    rig.club.add_channel("lounge", ChannelKind::Voice);
    let default = json!({ "id": general, "type": "channel" });
    let with = |kind: u8, defaults| {
        menu(
            json!({ "type": kind, "custom_id": "where", "channel_types": [0], "default_values": defaults }),
        )
    };
    assert_eq!(rig.post(with(6, json!([default]))).await, Err(50035));
    assert_eq!(rig.post(with(8, json!([default, default]))).await, Err(50035));
    rig.post(with(8, json!([default]))).await.unwrap();

    let message = rig.alice.last_message().unwrap();
    assert_eq!(message.menus()[0].chosen(), [general.to_string()]);
    let unsuitable = rig.alice.select(&message, "where", "#lounge").try_send().await;
    assert!(matches!(unsuitable, Err(Error::NotSent(_))));
    let chosen = rig.receive(rig.alice.select(&message, "where", "#general")).await.payload;
    assert_eq!(chosen["data"]["values"], json!([general]));
}
