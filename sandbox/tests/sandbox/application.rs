//! The application: its commands, its settings and its User-Agent.

use attangle_sandbox::{Error, Sandbox};
use serde_json::json;

use crate::raw::{Rig, id};

#[tokio::test]
async fn commands_come_back_as_discord_stores_them() {
    let rig = Rig::new().await;
    let option = json!({ "type": 3, "name": "to", "description": "Where", "required": false, "choices": [], "name_localizations": { "pl": "do" } });
    let command = |text| json!([{ "name": "go", "description": text, "options": [option] }]);
    let first_id = rig.sandbox.commands()[0].id.to_string();
    let registered = rig.register(command("Goes")).await.unwrap();
    assert_eq!(id(&registered[0]), first_id);
    assert_eq!(rig.register(command("Goes")).await.unwrap(), registered);

    let full = rig.ask("GET", &format!("{}?&with_localizations=true", rig.commands())).await;
    assert_eq!(full.unwrap(), registered);
    assert_eq!(registered[0]["options"][0]["name_localizations"]["pl"], "do");
    let plain = rig.ask("GET", &rig.commands()).await.unwrap();
    assert_eq!(plain[0]["options"], json!([{ "type": 3, "name": "to", "description": "Where" }]));
    assert_eq!(plain[0]["integration_types"], json!([0]));

    let changed = rig.register(command("Leaves")).await.unwrap();
    assert_eq!(id(&changed[0]), first_id);
    assert_ne!(changed[0]["version"], registered[0]["version"]);
    assert_eq!(rig.sandbox.counts().registrations, 4);
}

#[tokio::test]
async fn a_command_mention_must_name_a_registered_command() {
    let rig = Rig::new().await;
    let options = json!([{ "type": 1, "name": "far", "description": "Far" }]);
    rig.register(json!([{ "name": "go", "description": "Goes", "options": options }]))
        .await
        .unwrap();
    let go = rig.sandbox.commands()[0].id;
    rig.post(json!({ "content": format!("</go far:{go}> `</stay:1>` \\</stay:1>") }))
        .await
        .unwrap();
    assert_eq!(rig.alice.last_message().unwrap().command_mentions(), ["go far"]);
    assert_eq!(rig.sandbox.violations(), []);
    for body in [
        json!({ "content": "</go far:1>" }),
        json!({ "content": format!("</go near:{go}>") }),
        json!({ "embeds": [{ "description": format!("</stay:{go}>") }] }),
    ] {
        rig.post(body).await.unwrap();
        assert_eq!(rig.violations(), [50035]);
    }
}

#[tokio::test]
async fn a_user_command_has_a_target_and_no_description() {
    let mut rig = Rig::new().await;
    let described = json!([{ "name": "Wave at", "type": 2, "description": "Waves" }]);
    assert_eq!(rig.register(described).await, Err(50035));
    rig.register(json!([{ "name": "wave", "type": 2 }])).await.unwrap();
    assert!(matches!(rig.alice.command("/wave").try_send().await, Err(Error::NotSent(_))));
    let payload = rig.receive(rig.alice.user_command("wave", &rig.bob)).await.payload;
    let command: serenity::all::CommandInteraction = serde_json::from_value(payload).unwrap();
    let Some(serenity::all::ResolvedTarget::User(user, Some(_))) = command.data.target() else {
        panic!("the target is a member");
    };
    assert_eq!(user.id.get(), rig.bob.id().get());
}

#[tokio::test]
async fn the_portals_settings_show_and_an_endpoint_takes_the_interactions() {
    let rig = Rig::new().await;
    rig.sandbox.edit_application(|application| {
        application.interactions_endpoint_url = Some("https://bot.test/".into());
        application.bot_require_code_grant = true;
        application.set_install_scopes(&["applications.commands"]);
    });
    let shown = rig.ask("GET", "/applications/@me").await.unwrap();
    assert_eq!(shown["interactions_endpoint_url"], "https://bot.test/");
    assert_eq!(shown["bot_require_code_grant"], true);
    let install = &shown["integration_types_config"]["0"]["oauth2_install_params"];
    assert_eq!(install["scopes"], json!(["applications.commands"]));
    assert_eq!(rig.alice.command("/go").try_send().await.unwrap_err(), Error::Offline);
}

#[tokio::test]
async fn the_user_agent_has_a_form() {
    let lenient = Rig::new().await;
    let strict = Rig::with(Sandbox::options().strict_user_agent()).await;
    for (rig, agent, violations) in [
        (&strict, "DiscordBot (https://bot.test, 1.0) and more", &[][..]),
        (&strict, "DiscordBot (bot, 1.0)", &[40333]),
        (&lenient, "DiscordBot (bot, 1.0)", &[]),
        (&lenient, "DiscordBot (https://bot.test)", &[40333]),
        (&lenient, "curl/8", &[40333]),
    ] {
        let response = rig.request("GET", "/gateway").header("user-agent", agent).send().await;
        assert_eq!(response.unwrap().status() == 200, violations.is_empty(), "{agent}");
        assert_eq!(rig.violations(), violations, "{agent}");
    }
}
