//! Commands as the bot registered them.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::{Channel, Permissions, id, install::Context};

pub(crate) const SLASH_COMMAND: u64 = 1;
pub(crate) const USER_COMMAND: u64 = 2;

pub(crate) const ENTRY_POINT: u64 = 4;

/// A registered command.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Command {
    #[serde(skip)]
    pub id: u64,
    /// Whether it stands in a member's context menu, and is not typed.
    #[serde(skip)]
    pub is_user_command: bool,
    /// Its name, description and options, which have the shape of a subcommand's.
    #[serde(flatten)]
    pub root: CommandOption,
    #[serde(default, deserialize_with = "permissions")]
    pub default_member_permissions: Option<Permissions>,
    pub contexts: Option<Vec<u8>>,
    #[serde(default)]
    pub integration_types: Vec<u8>,
    pub dm_permission: Option<bool>,
}

impl Command {
    /// Whether a full name such as `admin language` leads to it or to one of its parts.
    pub(crate) fn has_path(&self, path: &str) -> bool {
        let mut words = path.split(' ');
        !self.is_user_command
            && words.next() == Some(&self.root.name)
            && words.try_fold(&self.root, CommandOption::branch).is_some()
    }

    /// Whether it may be used in such a place. The member's permissions count only in a server.
    pub(crate) fn is_allowed(&self, context: Context, permissions: Permissions) -> bool {
        let is_listed = self.contexts.as_ref().map(|list| list.contains(&(context as u8)));
        if context != Context::Server {
            return is_listed.or(self.dm_permission).unwrap_or(true);
        }
        let needed = match self.default_member_permissions {
            Some(Permissions::NONE) => Permissions::ADMINISTRATOR,
            other => other.unwrap_or(Permissions::NONE),
        };
        is_listed.unwrap_or(true)
            && permissions.allow(needed | Permissions::USE_APPLICATION_COMMANDS)
    }
}

/// An option, a subcommand or a group of subcommands.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct CommandOption {
    #[serde(rename = "type")]
    pub kind: OptionKind,
    pub name: String,
    pub name_localizations: BTreeMap<String, String>,
    pub description: String,
    pub description_localizations: BTreeMap<String, String>,
    pub required: bool,
    pub autocomplete: bool,
    pub choices: Vec<Choice>,
    pub options: Vec<CommandOption>,
    pub channel_types: Vec<u8>,
    pub min_value: Option<f64>,
    pub max_value: Option<f64>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
}

impl CommandOption {
    /// Its name as a member with this locale reads it.
    pub fn name_in(&self, locale: &str) -> &str {
        translation(&self.name_localizations, locale).unwrap_or(&self.name)
    }

    /// Its description as a member with this locale reads it.
    pub fn description_in(&self, locale: &str) -> &str {
        translation(&self.description_localizations, locale).unwrap_or(&self.description)
    }

    pub(crate) fn is_called(&self, typed: &str, locale: &str) -> bool {
        let typed = typed.to_lowercase();
        typed == self.name || typed == self.name_in(locale)
    }

    pub(crate) fn takes(&self, channel: &Channel) -> bool {
        self.channel_types.is_empty() || self.channel_types.contains(&(channel.kind as u8))
    }

    fn branch(&self, name: &str) -> Option<&Self> {
        self.options.iter().find(|option| option.kind.is_branch() && option.name == name)
    }

    pub(crate) fn has_subcommands(&self) -> bool {
        self.options.iter().any(|option| option.kind.is_branch())
    }
}

/// The kinds of option, numbered as Discord numbers them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "u8")]
#[non_exhaustive]
pub enum OptionKind {
    #[default]
    Subcommand = 1,
    Group,
    String,
    Integer,
    Boolean,
    User,
    Channel,
    Role,
    Mentionable,
    Number,
    Attachment,
}

impl OptionKind {
    pub(crate) fn is_branch(self) -> bool {
        matches!(self, Self::Subcommand | Self::Group)
    }
}

impl TryFrom<u8> for OptionKind {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        use OptionKind::*;
        [Subcommand, Group, String, Integer, Boolean, User, Channel, Role, Mentionable, Number]
            .into_iter()
            .chain([Attachment])
            .find(|kind| *kind as u8 == number)
            .ok_or_else(|| format!("{number} is not a type of option"))
    }
}

/// A fixed choice, or a suggestion from autocomplete.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Choice {
    pub name: String,
    pub name_localizations: BTreeMap<String, String>,
    pub value: Value,
}

impl Choice {
    /// Its name as a member with this locale reads it.
    pub fn name_in(&self, locale: &str) -> &str {
        translation(&self.name_localizations, locale).unwrap_or(&self.name)
    }

    /// Its value as one would type it.
    pub fn value_text(&self) -> String {
        self.value.as_str().map_or_else(|| self.value.to_string(), str::to_owned)
    }
}

fn permissions<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Permissions>, D::Error> {
    Ok(id::number(&Value::deserialize(input)?).map(Permissions))
}

/// Latin American Spanish falls back to Spain's, and not the reverse.
fn translation<'a>(texts: &'a BTreeMap<String, String>, locale: &str) -> Option<&'a String> {
    texts.get(locale).or_else(|| texts.get("es-ES").filter(|_| locale == "es-419"))
}
