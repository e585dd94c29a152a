//! The commands that Discord has registered for the application.

use serde_json::{Value, json};
use serenity::{
    all::{ApplicationId, CreateCommand},
    http::{LightMethod::*, Request, Route},
};

use super::{Api, ApiError, Bucket, mentions::CommandMentions, outgoing::request, parse};

/// What Discord adds to a command by itself.
const ADDED_BY_DISCORD: [&str; 8] = [
    "id",
    "application_id",
    "version",
    "dm_permission",
    "default_permission",
    "guild_id",
    "name_localized",
    "description_localized",
];

impl Api {
    pub async fn has_commands(
        &self,
        application_id: ApplicationId,
        wanted: &[CreateCommand],
    ) -> Result<bool, ApiError> {
        let translated = Some(vec![("with_localizations", "true".to_owned())]);
        let list = Request::new(Route::Commands { application_id }, Get).params(translated);
        let registered: Vec<Value> = parse(&self.call(Bucket::Commands, list).await?)?;
        *self.mentions.write() = CommandMentions::of(&registered);
        Ok(comparable(registered) == comparable(wanted.iter().map(|it| json!(it)).collect()))
    }

    pub async fn replace_commands(
        &self,
        application_id: ApplicationId,
        commands: &[CreateCommand],
    ) -> Result<(), ApiError> {
        let route = Route::Commands { application_id };
        let registered = self.call(Bucket::Commands, request(Put, route, &commands, None)).await?;
        *self.mentions.write() = CommandMentions::of(&parse::<Vec<Value>>(&registered)?);
        Ok(())
    }

    /// Until it does, messages name commands as plain text.
    pub fn knows_its_commands(&self) -> bool {
        !self.mentions.read().is_empty()
    }
}

fn comparable(mut commands: Vec<Value>) -> Vec<Value> {
    for command in commands.iter_mut().filter_map(Value::as_object_mut) {
        command.retain(|key, value| {
            !ADDED_BY_DISCORD.contains(&key.as_str()) && (key != "type" || value != 1)
        });
    }
    commands.sort_by_key(|command| command["name"].to_string());
    commands.into_iter().filter_map(without_defaults).collect()
}

/// Discord leaves out, or fills in, what is null, false or empty.
fn without_defaults(value: Value) -> Option<Value> {
    match value {
        Value::Null | Value::Bool(false) => None,
        Value::String(text) if text.is_empty() => None,
        Value::Number(number) => Some(number.as_f64().into()),
        Value::Array(items) => {
            (!items.is_empty()).then(|| items.into_iter().filter_map(without_defaults).collect())
        }
        Value::Object(fields) => {
            let kept =
                fields.into_iter().filter_map(|(key, it)| Some((key, without_defaults(it)?)));
            Some(Value::Object(kept.collect())).filter(|it| *it != json!({}))
        }
        other => Some(other),
    }
}
