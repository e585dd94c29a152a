//! Declaring a slash command once, for both registering it and reading it.
//!
//! A slash command's name is English in every language, since that is all that Discord shows or
//! accepts in a mention. Descriptions, choices and the name in a member's menu are translated.

use futures_util::future::BoxFuture;
use serenity::all::{
    ChannelType, CommandOptionType as Type, CommandType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};

use crate::{
    club::Result,
    discord::interaction::{Cx, Options},
    model::{EventKind, Language},
    words::Arg,
};

/// Declares a command or a subcommand, and names its handler. A field that isn't an `Option` is required.
macro_rules! command {
    ($(#[$doc:meta])* $name:ident = $path:literal => $handler:ident { $($field:ident: $kind:ty = $option:expr),* $(,)? }) => {
        $(#[$doc])*
        pub struct $name { $($field: $kind),* }

        impl $name {
            pub const COMMAND: $crate::discord::interaction::Command = $crate::discord::interaction::Command {
                path: $path,
                options: || vec![$($option.declare::<$kind>()),*],
                run: |cx, _given| Box::pin(async move {
                    $handler(cx, Self { $($field: $option.read(_given)?),* }).await
                }),
            };
        }
    };
}
pub(crate) use command;

/// Boxed, so that each interaction holds memory for its own handler and not the largest.
pub type Handler<'a> = BoxFuture<'a, Result<()>>;

pub struct Command {
    /// Such as `admin void`.
    pub path: &'static str,
    pub options: fn() -> Vec<Declared>,
    pub run: for<'a> fn(&'a Cx<'a>, &'a Options) -> Handler<'a>,
}

pub struct Declared {
    pub name: &'static str,
    pub shape: Shape,
    pub is_required: bool,
}

pub enum Shape {
    Text {
        longest: u16,
    },
    Suggested(Suggestions),
    Choice(Vec<(&'static str, Arg)>),
    Number {
        least: u64,
        most: u64,
    },
    NumberedChoice(Vec<(u8, Arg)>),
    Flag,
    User,
    Channel,
    Role,
    File,
    /// The member on whom a user command is used.
    Target,
}

/// What is offered while an option is typed.
#[derive(Clone, Copy)]
pub enum Suggestions {
    Moves,
    Games(GameList),
    Events(EventKind),
    Zones,
    /// Whom a crowd can play.
    Rivals,
}

#[derive(Clone, Copy, PartialEq)]
pub enum GameList {
    /// The member's running games.
    Running,
    /// Those, and then any other.
    Played,
    /// The same, after the member's imports.
    PlayedOrImported,
    FinishedOrImported,
    /// The server's latest.
    Anyones,
}

/// How a command holds an option whose value is a `T`.
pub trait Field<T>: Sized {
    const IS_REQUIRED: bool;

    fn holding(value: Option<T>) -> Option<Self>;
}

impl<T> Field<T> for T {
    const IS_REQUIRED: bool = true;

    fn holding(value: Option<T>) -> Option<Self> {
        value
    }
}

impl<T> Field<T> for Option<T> {
    const IS_REQUIRED: bool = false;

    fn holding(value: Option<T>) -> Option<Self> {
        Some(value)
    }
}

impl Command {
    /// The top command, of which this may be a subcommand.
    pub fn top(&self) -> &'static str {
        if self.is_user_command() {
            self.path
        } else {
            self.path.split(' ').next().unwrap_or_default()
        }
    }

    fn is_user_command(&self) -> bool {
        (self.options)().iter().any(|option| matches!(option.shape, Shape::Target))
    }

    pub fn suggestions_for(&self, option: &str) -> Option<Suggestions> {
        let declared = (self.options)().into_iter().find(|declared| declared.name == option)?;
        if let Shape::Suggested(suggestions) = declared.shape { Some(suggestions) } else { None }
    }
}

/// One top command, from its own declaration or those of its subcommands.
pub fn registration(
    parts: &[&Command],
    is_for_organisers: bool,
    has_user_installs: bool,
) -> CreateCommand {
    let name = parts[0].top();
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    let mut installs = vec![InstallationContext::Guild];
    if has_user_installs && !is_for_organisers {
        contexts.push(InteractionContext::PrivateChannel);
        installs.push(InstallationContext::User);
    }
    let mut command = CreateCommand::new(name).contexts(contexts).integration_types(installs);
    if parts[0].is_user_command() {
        let key = name.to_lowercase().replace(' ', "-");
        let names = translations(|language| describe(language, &[&key]));
        return names.fold(command.kind(CommandType::User), |command, (locale, name)| {
            command.name_localized(locale, name)
        });
    }
    let options = parts.iter().flat_map(|part| {
        let key = part.path.replace(' ', "-");
        let options = (part.options)().iter().map(|option| option.build(&key)).collect();
        match part.path.split_once(' ') {
            Some((_, subcommand)) => {
                vec![described(Type::SubCommand, subcommand, &[&key]).set_sub_options(options)]
            }
            None => options,
        }
    });
    command =
        command.description(describe(Language::default(), &[name])).set_options(options.collect());
    for (locale, text) in translations(|language| describe(language, &[name])) {
        command = command.description_localized(locale, text);
    }
    if is_for_organisers {
        command.default_member_permissions(Permissions::MANAGE_GUILD)
    } else {
        command
    }
}

impl Declared {
    fn build(&self, parent: &str) -> CreateCommandOption {
        let own_key = format!("{parent}-{}", self.name);
        let shared_key = format!("any-{}", self.name);
        let of =
            |kind| described(kind, self.name, &[&own_key, &shared_key]).required(self.is_required);
        let in_english = |label: &Arg| Language::default().plain(label.clone());
        let translated = |label: &Arg| -> Vec<_> {
            translations(|language| language.plain(label.clone())).collect()
        };
        match &self.shape {
            Shape::Text { longest } => of(Type::String).max_length(*longest),
            Shape::Suggested(_) => of(Type::String).max_length(200).set_autocomplete(true),
            Shape::Choice(choices) => {
                choices.iter().fold(of(Type::String), |option, (value, label)| {
                    option.add_string_choice_localized(in_english(label), *value, translated(label))
                })
            }
            Shape::Number { least, most } => {
                of(Type::Integer).min_int_value(*least).max_int_value(*most)
            }
            Shape::NumberedChoice(choices) => {
                choices.iter().fold(of(Type::Integer), |option, (value, label)| {
                    option.add_int_choice_localized(
                        in_english(label),
                        (*value).into(),
                        translated(label),
                    )
                })
            }
            Shape::Flag => of(Type::Boolean),
            Shape::User | Shape::Target => of(Type::User),
            Shape::Role => of(Type::Role),
            Shape::Channel => {
                of(Type::Channel).channel_types(vec![ChannelType::Text, ChannelType::News])
            }
            Shape::File => of(Type::Attachment),
        }
    }
}

const DISCORD_LOCALES: &str = "ar bg cs da de el en-GB en-US es-419 es-ES fi fr he hi hr hu id it \
    ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";

/// The text for each locale where it is not the English, since Discord keeps only those.
fn translations(text: impl Fn(Language) -> String) -> impl Iterator<Item = (&'static str, String)> {
    let english = text(Language::ENGLISH);
    let languages = DISCORD_LOCALES.split(' ').map(|locale| (locale, Language::for_locale(locale)));
    let others = languages.filter(|&(_, language)| language != Language::ENGLISH);
    others
        .map(move |(locale, language)| (locale, text(language)))
        .filter(move |(_, text)| *text != english)
}

fn described(kind: Type, name: &str, keys: &[&str]) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, describe(Language::default(), keys));
    translations(|language| describe(language, keys))
        .fold(option, |option, (locale, text)| option.description_localized(locale, text))
}

fn describe(language: Language, keys: &[&str]) -> String {
    let description = keys.iter().find_map(|key| language.lookup(&format!("command-{key}")));
    description
        .unwrap_or_else(|| panic!("command-{} has no description, which a test checks", keys[0]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_is_that_of_some_locale() {
        for language in Language::all() {
            let mut reached = DISCORD_LOCALES.split(' ').map(Language::for_locale);
            assert!(
                reached.any(|it| it == language),
                "name {language:?} after one of {DISCORD_LOCALES}"
            );
        }
    }
}
