//! A slash command's options, as the types that features want.

use attangle_rules::{Colour, Variant};
use serenity::all::{
    Attachment, CommandData, CommandDataOption, CommandDataOptionValue as Value,
    CommandDataResolved,
};

use crate::{
    club::{Result, refusal},
    model::{ChannelId, GameNumber, Pace, UserId},
    words::{Arg, shorten},
};

pub struct Options {
    /// The command with any subcommand, such as `admin void`.
    pub path: String,
    given: Vec<CommandDataOption>,
    resolved: CommandDataResolved,
}

/// A user named in an option.
pub struct Named {
    pub user: UserId,
    pub name: String,
    pub is_bot: bool,
    pub is_member: bool,
}

impl Options {
    pub fn new(data: CommandData) -> Self {
        let (mut path, mut given) = (data.name, data.options);
        if let [CommandDataOption { name, value: Value::SubCommand(inner), .. }] = &mut given[..] {
            path = format!("{path} {name}");
            given = std::mem::take(inner);
        }
        Self { path, given, resolved: data.resolved }
    }

    fn value(&self, name: &str) -> Option<&Value> {
        self.given.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    /// The option being typed, and its text so far.
    pub fn focused(&self) -> Option<(&str, &str)> {
        self.given.iter().find_map(|option| match &option.value {
            Value::Autocomplete { value, .. } => Some((option.name.as_str(), value.as_str())),
            _ => None,
        })
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.value(name)?.as_str()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.value(name)?.as_bool()
    }

    pub fn number<T: TryFrom<i64>>(&self, name: &str) -> Option<T> {
        self.value(name)?.as_i64()?.try_into().ok()
    }

    pub fn channel(&self, name: &str) -> Option<ChannelId> {
        Some(ChannelId(self.value(name)?.as_channel_id()?.into()))
    }

    pub fn attachment(&self, name: &str) -> Option<&Attachment> {
        self.resolved.attachments.get(&self.value(name)?.as_attachment_id()?)
    }

    pub fn user(&self, name: &str) -> Option<Named> {
        let id = self.value(name)?.as_user_id()?;
        let (user, member) = (self.resolved.users.get(&id), self.resolved.members.get(&id));
        let nickname = member.and_then(|member| member.nick.as_deref());
        Some(Named {
            user: UserId(id.into()),
            name: nickname.or(user.map(|user| user.display_name())).unwrap_or_default().to_owned(),
            is_bot: user.is_some_and(|user| user.bot),
            is_member: member.is_some(),
        })
    }

    pub fn variant(&self) -> Option<Variant> {
        self.text("variant")?.parse().ok()
    }

    pub fn pace(&self) -> Option<Pace> {
        Pace::ALL.into_iter().find(|pace| Some(pace.name()) == self.text("clock"))
    }

    /// `None` for Random too.
    pub fn colour(&self, name: &str) -> Option<Colour> {
        let text = self.text(name)?;
        Colour::ALL.into_iter().find(|colour| colour.to_string().eq_ignore_ascii_case(text))
    }

    /// The `game` option: `12`, `game #12`, or a suggestion's label, which starts with the number.
    pub fn game(&self) -> Result<Option<GameNumber>> {
        let Some(text) = self.text("game") else { return Ok(self.number("game").map(GameNumber)) };
        let words = text.split(|c: char| c.is_whitespace() || c == '#');
        let number = words.filter_map(leading_number).next();
        let number = number
            .ok_or_else(|| refusal!("not-a-game-number", text = Arg::theirs(shorten(text, 30))))?;
        Ok(Some(GameNumber(number)))
    }
}

pub fn leading_number<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
