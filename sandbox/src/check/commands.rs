//! Limits on registered commands and on suggestions.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::Value;

use super::{Field, Unique};
use crate::{
    OptionKind,
    command::{ENTRY_POINT, SLASH_COMMAND, USER_COMMAND},
    rejection::Outcome,
};

const MAX_COMMAND_CHARACTERS: usize = 8000;
const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi \
                       sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";

/// `installs` are the integration types that the application allows.
pub fn check(commands: &Field, installs: &[u8]) -> Outcome<()> {
    let mut names = Unique::default();
    let mut user_names = Unique::default();
    for command in commands.items(0..=usize::MAX)? {
        for context in command.get("contexts").items(0..=3)? {
            context.number(0..=2)?;
        }
        for kind in command.get("integration_types").items(0..=2)? {
            let is_allowed = installs.iter().any(|allowed| *kind.value == *allowed);
            kind.require(is_allowed, "The application does not allow this kind of install.")?;
        }
        if command.value["type"] == ENTRY_POINT {
            heading(&command)?;
            continue;
        }
        // Message commands, type 3, are not simulated.
        if command.get("type").number(SLASH_COMMAND..=USER_COMMAND)? == Some(USER_COMMAND) {
            user_names.add(command.get("name").text(1..=32)?, &command)?;
            user_command(&command)?;
            continue;
        }
        names.add(command.get("name").text(1..=32)?, &command)?;
        let size = heading(&command)? + options(&command.get("options"), None)?;
        command.require(size <= MAX_COMMAND_CHARACTERS, "Command exceeds maximum size (8000).")?;
    }
    commands.require(names.0.len() <= 100, "At most 100 slash commands.")?;
    commands.require(user_names.0.len() <= 15, "At most 15 user commands.")
}

/// Its name may hold capitals and spaces.
fn user_command(command: &Field) -> Outcome<()> {
    translated(command, "name", 1..=32, |_| true)?;
    translated(command, "description", 0..=0, |_| true)?;
    command.get("options").items(0..=0).map(drop)
}

/// Checks choices for an option of this kind, and counts their characters.
pub fn choices(list: &Field, kind: OptionKind) -> Outcome<usize> {
    let mut size = 0;
    for choice in list.items(0..=25)? {
        size += translated(&choice, "name", 1..=100, |_| true)?;
        let value = choice.get("value");
        size += match kind {
            OptionKind::String => value.text(0..=100)?.chars().count(),
            OptionKind::Integer if value.value.is_i64() => value.value.to_string().len(),
            OptionKind::Number if value.value.is_number() => value.value.to_string().len(),
            _ => return Err(value.reject("Does not suit the option's type.")),
        };
    }
    Ok(size)
}

fn heading(item: &Field) -> Outcome<usize> {
    let is_name = |name: &str| {
        name.chars().all(|c| (c.is_alphanumeric() || "-_'".contains(c)) && !c.is_uppercase())
    };
    Ok(translated(item, "name", 1..=32, is_name)?
        + translated(item, "description", 1..=100, |_| true)?)
}

/// Checks a text and its translations, and gives the length of the longest.
fn translated(
    item: &Field,
    key: &str,
    length: RangeInclusive<usize>,
    is_valid: fn(&str) -> bool,
) -> Outcome<usize> {
    let measure = |field: &Field| {
        let text = field.text(length.clone())?;
        field.require(is_valid(text), "Must be lowercase letters, digits, - and _.")?;
        Ok(text.chars().count())
    };
    let mut longest = measure(&item.get(key))?;
    let key = format!("{key}_localizations");
    let translations = item.get(&key);
    for locale in translations.value.as_object().into_iter().flat_map(|map| map.keys()) {
        let translation = translations.get(locale);
        translation.require(LOCALES.split(' ').any(|known| known == locale), "Unknown locale.")?;
        longest = longest.max(measure(&translation)?);
    }
    Ok(longest)
}

/// Checks the options of a command (`parent` is `None`), group or subcommand.
fn options(list: &Field, parent: Option<OptionKind>) -> Outcome<usize> {
    let mut size = 0;
    let mut optional_seen = false;
    let mut branches = None;
    for option in list.items(0..=25)? {
        let kind = OptionKind::deserialize(&option.value["type"])
            .map_err(|error| option.get("type").reject(error.to_string()))?;
        let fits = match parent {
            None => *branches.get_or_insert(kind.is_branch()) == kind.is_branch(),
            Some(OptionKind::Group) => kind == OptionKind::Subcommand,
            Some(OptionKind::Subcommand) => !kind.is_branch(),
            Some(_) => false,
        };
        option.require(fits, "An option of this type cannot stand here.")?;
        let required = option.value["required"] == true;
        option.require(!(required && kind.is_branch()), "A subcommand cannot be required.")?;
        option.require(!(required && optional_seen), "Required options must come first.")?;
        optional_seen |= !required;
        size += heading(&option)? + values(&option, kind)?;
        size += options(&option.get("options"), Some(kind))?;
    }
    distinct_names(list).map(|()| size)
}

fn values(option: &Field, kind: OptionKind) -> Outcome<usize> {
    let size = choices(&option.get("choices"), kind)?;
    let takes_text = matches!(kind, OptionKind::String | OptionKind::Integer | OptionKind::Number);
    if option.value["autocomplete"] == true {
        option.require(takes_text, "An option of this type has no autocomplete.")?;
        option.require(size == 0, "Choices exclude autocomplete.")?;
    }
    option.get("min_length").number(0..=6000)?;
    option.get("max_length").number(1..=6000)?;
    Ok(size)
}

/// A name must differ from its siblings' default names and from theirs in the same locale.
fn distinct_names(list: &Field) -> Outcome<()> {
    let siblings: Vec<_> = list.items(0..=25)?.collect();
    for (index, option) in siblings.iter().enumerate() {
        let clashes = |other: &Value| {
            let mut translations =
                option.value["name_localizations"].as_object().into_iter().flatten();
            option.value["name"] == other["name"]
                || translations.any(|(locale, name)| {
                    *name == other["name"] || *name == other["name_localizations"][locale]
                })
        };
        let mut others = siblings.iter().enumerate().filter(|(other, _)| *other != index);
        option
            .require(!others.any(|(_, other)| clashes(other.value)), "Its name is used twice.")?;
    }
    Ok(())
}
