//! Splits a typed line into a registered command and the text given to each option.

use super::resolve::Resolver;
use crate::{Choice, Command, CommandOption, Error, OptionKind, error::not_sent};

pub struct Line<'a> {
    pub command: &'a Command,
    /// The command's root, then any group and subcommand.
    pub path: Vec<&'a CommandOption>,
    /// The options of the last of those.
    pub options: &'a [CommandOption],
    /// In the order typed. Each text is a slice of the line.
    pub given: Vec<(&'a CommandOption, &'a str)>,
    /// Words that no option takes.
    pub leftover: &'a str,
}

impl<'a> Line<'a> {
    pub fn parse(
        resolver: &Resolver,
        commands: &'a [Command],
        text: &'a str,
        forced: bool,
    ) -> Result<Self, Error> {
        let locale = resolver.locale();
        let Some(text) = text.trim_start().strip_prefix('/') else {
            return not_sent("A command begins with a slash.");
        };
        let (name, mut rest) = first_word(text);
        let command =
            commands.iter().find(|it| !it.is_user_command && it.root.is_called(name, locale));
        let Some(command) = command else {
            return not_sent(format!("There is no command /{name}."));
        };
        if !forced && !resolver.is_offered(command) {
            return not_sent(format!("/{name} is not offered to this member here."));
        }
        let mut leaf = &command.root;
        let mut path = vec![&command.root];
        while leaf.has_subcommands() {
            let (word, after) = first_word(rest);
            let Some(next) = leaf.options.iter().find(|it| it.is_called(word, locale)) else {
                let names: Vec<_> = leaf.options.iter().map(|it| it.name_in(locale)).collect();
                return not_sent(format!("/{name} needs one of: {}.", names.join(", ")));
            };
            (leaf, rest) = (next, after);
            path.push(leaf);
        }
        let (bare, named) = split_named(rest, &leaf.options, locale)?;
        let mut line =
            Self { command, path, options: &leaf.options, given: Vec::new(), leftover: "" };
        line.place_bare_text(resolver, bare, &named);
        line.given.extend(named);
        Ok(line)
    }

    /// The command's default name with its subcommand, as in `admin language`.
    pub fn name(&self) -> String {
        self.path.iter().map(|part| part.name.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// Words without a name go to the free options in order, passing over optional ones that
    /// they do not suit. One for free text takes all that is left, as in Discord.
    fn place_bare_text(
        &mut self,
        resolver: &Resolver,
        mut text: &'a str,
        named: &[(&CommandOption, &str)],
    ) {
        let is_free = |option: &&CommandOption| {
            option.kind != OptionKind::Attachment && named.iter().all(|it| it.0.name != option.name)
        };
        for option in self.options.iter().filter(is_free) {
            if text.is_empty() {
                break;
            }
            let takes_all = resolver.suits(option, text);
            let (value, rest) = if takes_all { (text, "") } else { first_word(text) };
            if option.required || resolver.suits(option, value) {
                self.given.push((option, value));
                text = rest;
            }
        }
        self.leftover = text;
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    (word, rest.trim_start())
}

type Named<'a> = Vec<(&'a CommandOption, &'a str)>;

/// Cuts the text at each `name:` that begins a word. Gives what comes before the first as well.
fn split_named<'a>(
    text: &'a str,
    options: &'a [CommandOption],
    locale: &str,
) -> Result<(&'a str, Named<'a>), Error> {
    let mut named = Named::new();
    let mut end = text.len();
    for (colon, _) in text.rmatch_indices(':') {
        let word = text[..colon].rsplit(char::is_whitespace).next().unwrap_or_default();
        if let Some(option) = options.iter().find(|option| option.is_called(word, locale)) {
            if named.iter().any(|(other, _)| other.name == option.name) {
                return not_sent(format!("The option {word} is given twice."));
            }
            named.insert(0, (option, text[colon + 1..end].trim()));
            end = colon - word.len();
        }
    }
    Ok((text[..end].trim(), named))
}

/// The fixed choice with this value, or with this name in any letter case.
pub(super) fn choice<'a>(
    option: &'a CommandOption,
    text: &str,
    locale: &str,
) -> Option<&'a Choice> {
    let typed = text.to_lowercase();
    let find = |matches: &dyn Fn(&Choice) -> bool| option.choices.iter().find(|it| matches(it));
    find(&|it| [it.name_in(locale), &it.name].iter().any(|name| name.to_lowercase() == typed))
        .or_else(|| find(&|it| it.value_text().to_lowercase() == typed))
}

pub(super) fn boolean(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "true" | "yes" => Some(true),
        "false" | "no" => Some(false),
        _ => None,
    }
}

impl Resolver<'_> {
    pub fn locale(&self) -> &str {
        &self.world.users[&self.user].locale
    }

    pub fn is_offered(&self, command: &Command) -> bool {
        self.world.offers(command, self.user, self.channel)
    }

    fn suits(&self, option: &CommandOption, text: &str) -> bool {
        match option.kind {
            _ if !option.choices.is_empty() => choice(option, text, self.locale()).is_some(),
            OptionKind::String => true,
            OptionKind::Integer => text.parse::<i64>().is_ok(),
            OptionKind::Number => text.parse::<f64>().is_ok(),
            OptionKind::Boolean => boolean(text).is_some(),
            OptionKind::User => self.find_user(text).is_some(),
            OptionKind::Role => self.find_role(text).is_some(),
            OptionKind::Mentionable => {
                self.find_user(text).is_some() || self.find_role(text).is_some()
            }
            OptionKind::Channel => self.find_channel(text).is_some(),
            _ => false,
        }
    }
}
