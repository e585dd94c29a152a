//! The slash commands as they are registered. Names are English in every language, so that
//! members can help each other; descriptions and choices are translated.

use attangle_engine::Level;
use attangle_rules::{Colour, Variant};
use serenity::all::{
    ChannelType, CommandOptionType as Type, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};

use super::features::level_name;
use crate::{
    model::{Language, Pace, Tournament, Vacation},
    words::{Arg, phrase},
};

const TRANSLATIONS: [Language; 1] = [Language::Polish];

pub fn all() -> Vec<CreateCommand> {
    let mut all = vec![
        command(
            "challenge",
            [user("opponent"), variant(), colour(), flag("rated"), clock(&Pace::ALL)],
        ),
        command("move", [suggested("move").required(), game()]),
        command("board", [game()]),
        command("games", []),
        command("resign", [game()]),
        command("export", [game()]),
        command("takeback", [game()]),
        command("plan", [text("lines", 1000), game()]),
        command("computer", [level(), variant(), colour()]),
        command("leaderboard", [variant(), suggested("season")]),
        command("profile", [user("member")]),
        command("replay", [game()]),
        command("review", [game()]),
        command("import", [text("record", 6000), option("file", Type::Attachment), variant()]),
        command("puzzle", [text("move", 100), difficulty()]),
        command("vacation", [number("days", 0, Vacation::YEARLY.whole_days() as u64)]),
        command("rules", [variant()]),
        command("help", []),
        command("privacy", [sub("show", []), sub("export", []), sub("erase", [])]),
    ];
    all.extend([preferences(), tournament(), admin()]);
    all
}

fn preferences() -> CreateCommand {
    let switches = ["previews", "reminders", "dms"].map(flag);
    let others = [text("quiet", 40), suggested("timezone"), user("block"), user("unblock")];
    command("preferences", switches.into_iter().chain(others))
}

fn tournament() -> CreateCommand {
    let day_scale: Vec<_> = Pace::ALL.into_iter().filter(|pace| pace.is_day_scale()).collect();
    let size = number("division-size", 2, Tournament::MAX_DIVISION as u64);
    let create = [
        text("name", 60).required(),
        variant(),
        clock(&day_scale),
        flag("double"),
        size,
        flag("vacation"),
        flag("rated"),
    ];
    let others = ["start", "standings", "cancel"].map(|name| sub(name, [suggested("tournament")]));
    command("tournament", [sub("create", create)].into_iter().chain(others))
}

fn admin() -> CreateCommand {
    let channel = || {
        option("channel", Type::Channel)
            .with(|it| it.channel_types(vec![ChannelType::Text, ChannelType::News]))
    };
    let languages = Language::ALL.map(|language| (language.code(), Arg::ours(language.own_name())));
    let reason = || text("reason", 300).required();
    let subcommands = [
        sub("language", [choices("language", languages).required()]),
        sub("defaults", [variant(), clock(&Pace::ALL)]),
        sub("channel", [channel()]),
        sub("threads", [flag("enabled").required()]),
        sub("puzzles", [channel()]),
        sub("season-start", [text("name", 60).required()]),
        sub("season-close", []),
        sub("void", [game().required(), reason()]),
        sub("rule", [game().required(), choices("winner", colours()).required(), reason()]),
        sub("bar", [user("member").required()]),
        sub("unbar", [user("member").required()]),
        sub("export", [variant(), suggested("season"), suggested("tournament")]),
    ];
    command("admin", subcommands).default_member_permissions(Permissions::MANAGE_GUILD)
}

fn game() -> Part {
    suggested("game")
}

fn variant() -> Part {
    choices("variant", Variant::ALL.map(|variant| (variant.name(), variant.into())))
}

fn colours() -> [(&'static str, Arg); 2] {
    [("white", Colour::White.into()), ("black", Colour::Black.into())]
}

fn colour() -> Part {
    choices("colour", colours().into_iter().chain([("random", phrase!("random").into())]))
}

fn clock(paces: &[Pace]) -> Part {
    choices("clock", paces.iter().map(|&pace| (pace.name(), pace.into())))
}

fn level() -> Part {
    numbered_choices(
        "level",
        Level::ALL.map(|level| (level.number(), level_name(level.number()).into())),
    )
}

fn difficulty() -> Part {
    numbered_choices(
        "practice",
        [1_u8, 2, 3].map(|moves| (moves, phrase!("puzzle-wins-in", moves = moves).into())),
    )
}

/// An option or a subcommand, which learns its description from the command that it is put in.
struct Part {
    name: &'static str,
    builder: CreateCommandOption,
    parts: Vec<Part>,
}

impl Part {
    fn with(self, change: impl FnOnce(CreateCommandOption) -> CreateCommandOption) -> Self {
        Self { builder: change(self.builder), ..self }
    }

    fn required(self) -> Self {
        self.with(|it| it.required(true))
    }

    fn build(self, parent: &str) -> CreateCommandOption {
        let path = format!("{parent}-{}", self.name);
        let keys = [path.as_str(), &format!("any-{}", self.name)];
        let mut option = self.builder.description(describe(Language::English, &keys));
        for language in TRANSLATIONS {
            option = option.description_localized(language.code(), describe(language, &keys));
        }
        self.parts.into_iter().fold(option, |option, part| option.add_sub_option(part.build(&path)))
    }
}

fn describe(language: Language, keys: &[&str]) -> String {
    let description = keys.iter().find_map(|key| language.lookup(&format!("command-{key}")));
    description
        .unwrap_or_else(|| panic!("command-{} has no description, which a test checks", keys[0]))
}

fn command(name: &str, parts: impl IntoIterator<Item = Part>) -> CreateCommand {
    let command = CreateCommand::new(name)
        .description(describe(Language::English, &[name]))
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild])
        .set_options(parts.into_iter().map(|part| part.build(name)).collect());
    let translate = |command: CreateCommand, to: Language| {
        command.description_localized(to.code(), describe(to, &[name]))
    };
    TRANSLATIONS.into_iter().fold(command, translate)
}

fn option(name: &'static str, kind: Type) -> Part {
    Part { name, builder: CreateCommandOption::new(kind, name, ""), parts: Vec::new() }
}

fn sub(name: &'static str, parts: impl IntoIterator<Item = Part>) -> Part {
    Part { parts: parts.into_iter().collect(), ..option(name, Type::SubCommand) }
}

fn user(name: &'static str) -> Part {
    option(name, Type::User)
}

fn flag(name: &'static str) -> Part {
    option(name, Type::Boolean)
}

fn number(name: &'static str, least: u64, most: u64) -> Part {
    option(name, Type::Integer).with(|it| it.min_int_value(least).max_int_value(most))
}

fn text(name: &'static str, longest: u16) -> Part {
    option(name, Type::String).with(|it| it.max_length(longest))
}

fn suggested(name: &'static str) -> Part {
    text(name, 200).with(|it| it.set_autocomplete(true))
}

fn translations(label: &Arg) -> [(&'static str, String); TRANSLATIONS.len()] {
    TRANSLATIONS.map(|language| (language.code(), language.name(label.clone())))
}

fn choices(name: &'static str, choices: impl IntoIterator<Item = (&'static str, Arg)>) -> Part {
    choices.into_iter().fold(option(name, Type::String), |part, (value, label)| {
        part.with(|it| {
            it.add_string_choice_localized(
                Language::English.name(label.clone()),
                value,
                translations(&label),
            )
        })
    })
}

fn numbered_choices(name: &'static str, choices: impl IntoIterator<Item = (u8, Arg)>) -> Part {
    choices.into_iter().fold(option(name, Type::Integer), |part, (value, label)| {
        part.with(|it| {
            it.add_int_choice_localized(
                Language::English.name(label.clone()),
                value.into(),
                translations(&label),
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    fn assert_described(part: &Value) {
        for description in [&part["description"], &part["description_localizations"]["pl"]] {
            let length = description.as_str().map_or(0, |text| text.chars().count());
            assert!((1..=100).contains(&length), "{}: {description}", part["name"]);
        }
        part["options"].as_array().into_iter().flatten().for_each(assert_described);
    }

    #[test]
    fn everything_is_described_in_both_languages() {
        json!(super::all()).as_array().unwrap().iter().for_each(assert_described);
    }
}
