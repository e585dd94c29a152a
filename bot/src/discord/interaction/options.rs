//! A slash command as it arrives, before its feature has read it.

use serenity::all::{
    CommandData, CommandDataOption, CommandDataOptionValue as Value, CommandDataResolved,
};

pub struct Options {
    /// The command with any subcommand, such as `admin void`.
    pub path: String,
    given: Vec<CommandDataOption>,
    /// The member on whom a user command was used.
    pub(super) target: Option<Value>,
    pub(super) resolved: CommandDataResolved,
}

impl Options {
    pub fn new(data: CommandData) -> Self {
        let mut path = data.name;
        let mut given = data.options;
        if let [CommandDataOption { name, value: Value::SubCommand(inner), .. }] = &mut given[..] {
            path = format!("{path} {name}");
            given = std::mem::take(inner);
        }
        let target = data.target_id.map(|id| Value::User(id.to_user_id()));
        Self { path, given, target, resolved: data.resolved }
    }

    pub(super) fn value(&self, name: &str) -> Option<&Value> {
        self.given.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.value(name)?.as_str()
    }

    pub fn is_set(&self, flag: &str) -> bool {
        self.value(flag).and_then(Value::as_bool) == Some(true)
    }

    /// The option being typed, and its text so far.
    pub fn focused(&self) -> Option<(&str, &str)> {
        self.given.iter().find_map(|option| match &option.value {
            Value::Autocomplete { value, .. } => Some((option.name.as_str(), value.as_str())),
            _ => None,
        })
    }
}

pub fn leading_number<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
