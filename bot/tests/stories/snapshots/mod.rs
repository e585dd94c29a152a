//! The registered commands and each kind of whole message, in English and in one translation.
//!
//! After a change that members are meant to see, run the tests with `INSTA_UPDATE=always` and read
//! the difference in `expected/`.

mod leagues;
mod scenes;
mod transcript;

use std::collections::BTreeMap;

use attangle_sandbox::CommandOption;
use transcript::Transcript;

use crate::support::World;

fn assert_unchanged(name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("expected");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

async fn in_two_languages(name: &str, scene: impl AsyncFn(&Transcript)) {
    for locale in ["en-US", "pl"] {
        let transcript = Transcript::new(locale).await;
        scene(&transcript).await;
        assert_unchanged(&format!("{name}-{}", &locale[..2]), &transcript.finish());
    }
}

fn describe(option: &CommandOption, depth: usize, lines: &mut Vec<String>) {
    let CommandOption { name, kind, required, autocomplete, channel_types, .. } = option;
    let indent = "  ".repeat(depth);
    lines.push(format!(
        "{indent}{name}: {kind:?}, required {required}, suggested {autocomplete}, \
         from {:?} to {:?}, longest {:?}, channels {channel_types:?}",
        option.min_value, option.max_value, option.max_length,
    ));
    let polish = |texts: &BTreeMap<String, String>| {
        texts.clone().into_iter().filter(|(locale, _)| locale == "pl").collect::<BTreeMap<_, _>>()
    };
    lines.push(format!(
        "{indent}  {} {:?}",
        option.description,
        polish(&option.description_localizations)
    ));
    // A new language changes no snapshot.
    for choice in option.choices.iter().filter(|_| name != "language") {
        let translated = polish(&choice.name_localizations);
        lines.push(format!("{indent}  = {}: {} {translated:?}", choice.value, choice.name));
    }
    for inner in &option.options {
        describe(inner, depth + 1, lines);
    }
}

#[tokio::test]
async fn commands() {
    let w = World::new().await;
    w.sandbox.wait_until_ready().await;
    let mut commands = w.sandbox.commands();
    commands.sort_by_key(|command| command.root.name.clone());
    let mut lines = Vec::new();
    for command in commands {
        let needs = command.default_member_permissions;
        lines.push(format!("/{} in {:?} needs {needs:?}", command.root.name, command.contexts));
        describe(&command.root, 1, &mut lines);
    }
    assert_unchanged("commands", &lines.join("\n"));
}

#[tokio::test]
async fn challenges() {
    in_two_languages("challenges", scenes::challenges).await;
}

#[tokio::test]
async fn a_game() {
    in_two_languages("game", scenes::game).await;
}

#[tokio::test]
async fn clocks_and_notices() {
    in_two_languages("notices", scenes::notices).await;
}

#[tokio::test]
async fn competing() {
    in_two_languages("compete", scenes::compete).await;
}

#[tokio::test]
async fn learning() {
    in_two_languages("learn", scenes::learn).await;
}

#[tokio::test]
async fn community() {
    in_two_languages("community", scenes::community).await;
}

#[tokio::test]
async fn a_live_game() {
    in_two_languages("live", scenes::live).await;
}
