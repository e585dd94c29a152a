//! Typed lines, read against the registered commands.

use attangle_sandbox::{Action, Profile};
use serde_json::{Value, json};

use crate::raw::Rig;

pub async fn register(rig: &Rig) {
    let size =
        json!([{ "name": "Very large", "name_localizations": { "pl": "Duży" }, "value": "xl" }]);
    let commands = json!([
        { "name": "order", "name_localizations": { "pl": "zamów" }, "description": "Orders", "options": [
            { "type": 6, "name": "for", "description": "Whom" },
            { "type": 3, "name": "size", "name_localizations": { "pl": "rozmiar" }, "description": "Size", "choices": size },
            { "type": 5, "name": "hot", "description": "Heat" },
        ] },
        { "name": "note", "description": "Notes", "options": [
            { "type": 3, "name": "text", "description": "Text", "required": true, "autocomplete": true },
            { "type": 4, "name": "page", "description": "Page", "min_value": 1, "autocomplete": true },
        ] },
        { "name": "admin", "description": "Rules", "default_member_permissions": "32", "options": [
            { "type": 1, "name": "home", "description": "Home", "options": [
                { "type": 7, "name": "channel", "description": "Where", "channel_types": [0] },
            ] },
        ] },
    ]);
    rig.register(commands).await.unwrap();
}

/// The options that the bot receives, by name.
async fn received(rig: &mut Rig, action: Action) -> Value {
    fn by_name(options: &Value) -> Value {
        let entry = |option: &Value| {
            let value = option.get("value").cloned().unwrap_or_else(|| by_name(&option["options"]));
            (option["name"].as_str().unwrap().to_owned(), value)
        };
        options.as_array().unwrap().iter().map(entry).collect()
    }
    by_name(&rig.receive(action).await.payload["data"]["options"])
}

#[tokio::test]
async fn options_are_named_or_in_order() {
    let mut rig = Rig::new().await;
    register(&rig).await;
    let ola = rig.club.add_member(Profile::new("Ola").locale("pl").administrator());
    let bob = rig.bob.id();
    let general = rig.club.general();
    for (line, expected) in [
        ("/order", json!({})),
        ("/order @Bob xl yes", json!({ "for": bob, "size": "xl", "hot": true })),
        ("/order very large", json!({ "size": "xl" })),
        (" /ORDER hot: False  for:bob ", json!({ "for": bob, "hot": false })),
        ("/zamów rozmiar:duży", json!({ "size": "xl" })),
        ("/note d1, d5 - d3", json!({ "text": "d1, d5 - d3" })),
        ("/note at 12:30 page:2", json!({ "text": "at 12:30", "page": 2 })),
        ("/note 2 text:subpage:3", json!({ "text": "subpage:3", "page": 2 })),
        ("/admin home #general", json!({ "home": { "channel": general } })),
    ] {
        assert_eq!(received(&mut rig, ola.command(line)).await, expected, "{line}");
    }
    assert_eq!(rig.sandbox.violations(), []);
}

#[tokio::test]
async fn the_client_holds_back_what_discord_would() {
    let mut rig = Rig::new().await;
    register(&rig).await;
    for (line, reason) in [
        ("note", "A command begins with a slash."),
        ("/note", "The option text is required."),
        ("/note a page:0", "The option page takes a whole number from 1, not \"0\"."),
        ("/note text:a text:b", "The option text is given twice."),
        ("/order size:tiny", "The option size takes one of Very large, not \"tiny\"."),
        ("/order for:@nobody", "The option for takes a member, not \"@nobody\"."),
        ("/order pizza", "/order has no option that takes \"pizza\"."),
        ("/admin home", "/admin is not offered to this member here."),
    ] {
        assert_eq!(rig.alice.command(line).try_send().await.unwrap_err().to_string(), reason);
    }
    let forced = rig.alice.command("/admin home").forced();
    assert_eq!(received(&mut rig, forced).await, json!({ "home": {} }));
}

#[tokio::test]
async fn autocomplete_focuses_the_last_option_typed() {
    let mut rig = Rig::new().await;
    register(&rig).await;
    let typing = rig.receive(rig.alice.autocomplete("/note text:a page:1x")).await;
    let focused = json!({ "name": "page", "type": 4, "value": "1x", "focused": true });
    let expected = json!([{ "name": "text", "type": 3, "value": "a" }, focused]);
    assert_eq!(typing.payload["data"]["options"], expected);
}
