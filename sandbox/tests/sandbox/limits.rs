//! Each limit is met exactly, then broken by one.

use serde_json::{Value, json};

use crate::raw::Rig;

type Limit = (usize, fn(usize) -> Value);

fn text(length: usize) -> String {
    "ż".repeat(length)
}

fn many(count: usize, item: impl Fn(String) -> Value) -> Value {
    (0..count).map(|index| item(format!("n{index}"))).collect()
}

fn button(id: String, label: String) -> Value {
    json!({ "type": 2, "style": 1, "custom_id": id, "label": label })
}

fn menu(options: Value) -> Value {
    json!({ "type": 3, "custom_id": "menu", "options": options })
}

fn row(controls: Value) -> Value {
    json!({ "type": 1, "components": controls })
}

fn with(controls: Value) -> Value {
    json!({ "components": [row(controls)] })
}

fn command(options: Value) -> Value {
    json!([{ "name": "go", "description": "Goes", "options": options }])
}

fn option(name: &str, mut fields: Value) -> Value {
    fields["name"] = name.into();
    fields["description"] = "Says".into();
    fields["type"] = fields["type"].as_u64().unwrap_or(3).into();
    fields
}

#[tokio::test]
async fn messages_have_limits() {
    let rig = Rig::new().await;
    let limits: [Limit; 11] = [
        (2000, |n| json!({ "content": text(n) })),
        (25, |n| json!({ "content": "Hi", "nonce": text(n) })),
        (10, |n| json!({ "embeds": many(n, |name| json!({ "title": name })) })),
        (256, |n| json!({ "embeds": [{ "title": text(n) }] })),
        (
            2000,
            |n| json!({ "embeds": [{ "description": text(4000) }, { "description": text(n) }] }),
        ),
        (5, |n| json!({ "components": many(n, |id| row(json!([button(id, text(1))]))) })),
        (5, |n| with(many(n, |id| button(id, text(1))))),
        (100, |n| with(json!([button(text(n), text(1))]))),
        (80, |n| with(json!([button(text(1), text(n))]))),
        (25, |n| with(json!([menu(many(n, |name| json!({ "label": name, "value": name })))]))),
        (100, |n| with(json!([menu(json!([{ "label": text(n), "value": "v" }]))]))),
    ];
    for (most, body) in limits {
        rig.post(body(most)).await.unwrap();
        assert_eq!(rig.post(body(most + 1)).await, Err(50035), "{}", body(1));
        assert_eq!(rig.violations(), [50035], "{}", body(1));
    }
}

#[tokio::test]
async fn malformed_messages_are_named_violations() {
    let rig = Rig::new().await;
    let one = || button("id".into(), "One".into());
    let drinks = menu(json!([{ "label": "Tea", "value": "tea" }]));
    let conflict = json!({ "parse": ["users"], "users": ["1"] });
    for (body, problem) in [
        (json!({ "content": " " }), "empty message"),
        (with(json!([one(), one()])), "components.0.components.1.custom_id: \"id\" is used twice"),
        (with(json!([one(), drinks])), "alone in its row"),
        (with(json!([menu(json!([]))])), "options: Must be between 1 and 25"),
        (with(json!([{ "type": 2, "style": 5, "label": "Go", "url": "ftp://a" }])), "Scheme"),
        (json!({ "content": "Hi", "allowed_mentions": conflict }), "Conflicts"),
        (json!({ "content": 7 }), "content: Must be a string"),
    ] {
        assert!(rig.post(body).await.is_err());
        let found = rig.sandbox.take_violations();
        assert!(found[0].problem.contains(problem), "{found:?}");
    }
    assert_eq!(rig.alice.messages(), []);
}

#[tokio::test]
async fn a_file_holds_ten_mebibytes() {
    let rig = Rig::new().await;
    assert!(rig.upload("POST", &rig.messages(), json!({}), vec![0; 10 << 20]).await.is_ok());
    let too_large = rig.upload("POST", &rig.messages(), json!({}), vec![0; (10 << 20) + 1]).await;
    assert_eq!(too_large, Err(40005));
}

#[tokio::test]
async fn commands_have_limits() {
    let rig = Rig::new().await;
    fn choices(count: usize, length: usize) -> Value {
        json!({ "choices": many(count, |value| json!({ "name": text(length), "value": value })) })
    }
    let limits: [Limit; 6] = [
        (100, |n| many(n, |name| json!({ "name": name, "description": "Goes" }))),
        (32, |n| json!([{ "name": text(n), "description": "Goes" }])),
        (100, |n| {
            command(json!([option("a", json!({ "description_localizations": { "pl": text(n) } }))]))
        }),
        (25, |n| command(many(n, |name| option(&name, json!({}))))),
        (25, |n| command(json!([option("a", choices(n, 1))]))),
        (3, |n| command(many(n, |name| option(&name, choices(25, 100))))),
    ];
    for (most, body) in limits {
        rig.register(body(most)).await.unwrap();
        assert_eq!(rig.register(body(most + 1)).await, Err(50035), "{}", body(1));
        assert_eq!(rig.violations(), [50035]);
    }
    let plain = || option("a", json!({}));
    for options in [
        json!([option("Upper", json!({}))]),
        json!([plain(), option("b", json!({ "required": true }))]),
        json!([plain(), option("b", json!({ "name_localizations": { "pl": "a" } }))]),
        json!([plain(), option("b", json!({ "type": 1 }))]),
        json!([option("a", json!({ "name_localizations": { "en": "b" } }))]),
        json!([option(
            "a",
            json!({ "autocomplete": true, "choices": [{ "name": "A", "value": "a" }] })
        )]),
        json!([option("a", json!({ "type": 4, "choices": [{ "name": "A", "value": "a" }] }))]),
    ] {
        assert_eq!(rig.register(command(options.clone())).await, Err(50035), "{options}");
    }
}

#[tokio::test]
async fn suggestions_and_modals_have_limits() {
    let mut rig = Rig::new().await;
    rig.register(command(json!([option("a", json!({ "autocomplete": true }))]))).await.unwrap();
    let typing = rig.receive(rig.alice.autocomplete("/go")).await;
    let choices = |n| json!({ "choices": many(n, |name| json!({ "name": name, "value": name })) });
    assert_eq!(rig.respond(&typing, 8, choices(26)).await, Err(50035));
    assert!(rig.respond(&typing, 8, choices(25)).await.is_ok());

    let go = rig.receive(rig.alice.command("/go")).await;
    let input = row(json!([{ "type": 4, "style": 1, "custom_id": "a", "label": "A" }]));
    let modal = |n| json!({ "custom_id": "form", "title": text(n), "components": [input] });
    assert_eq!(rig.respond(&go, 9, modal(46)).await, Err(50035));
    assert!(rig.respond(&go, 9, modal(45)).await.is_ok());
    assert_eq!(rig.violations(), [50035, 50035]);
}

#[tokio::test]
async fn a_bad_token_is_unauthorized_and_an_unknown_route_is_a_violation() {
    let rig = Rig::new().await;
    let request = rig.client.get(format!("{}/api/v10/users/@me", rig.sandbox.url()));
    assert_eq!(request.header("authorization", "Bot wrong").send().await.unwrap().status(), 401);
    assert_eq!(rig.call("GET", "/nowhere", json!({})).await, Err(0));
    assert_eq!(rig.violations(), [0]);
}

/// Only the API description knows that `tts` is a Boolean.
#[tokio::test]
async fn the_api_description_is_enforced_when_there_is_one() {
    let rig = Rig::new().await;
    rig.post(json!({ "content": "Hi", "tts": "loudly" })).await.unwrap();
    let is_named = std::env::var_os("DISCORD_OPENAPI").is_some_and(|path| !path.is_empty());
    let found = rig.sandbox.violations();
    assert_eq!(found.len(), usize::from(cfg!(feature = "openapi") && is_named));
    assert!(found.iter().all(|violation| violation.problem.contains("/tts")), "{found:?}");
}
