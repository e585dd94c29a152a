//! The commands that Discord has registered for the application.

use serde_json::{Value, json};
use serenity::{
    all::ApplicationId,
    http::{LightMethod::*, Request, Route},
};

use super::{Api, ApiError, Bucket, mentions::CommandMentions, outgoing::request, parse};

const ENTRY_POINT: u8 = 4;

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
    /// Registers these, unless Discord has them already. Says whether it had to.
    pub async fn register_commands(
        &self,
        application_id: ApplicationId,
        wanted: &[Value],
    ) -> Result<bool, ApiError> {
        let route = Route::Commands { application_id };
        let translated = Some(vec![("with_localizations", "true".to_owned())]);
        let list = Request::new(route, Get).params(translated);
        let registered: Vec<Value> = parse(&self.call(Bucket::Commands, list).await?)?;
        *self.mentions.write() = CommandMentions::of(&registered);

        // Discord makes one when Activities are turned on, and refuses a list that lacks it.
        let entry_points = registered.iter().filter(|it| it["type"] == ENTRY_POINT);
        let wanted: Vec<_> = wanted.iter().chain(entry_points).collect();
        if registered.len() == wanted.len() && comparable(&registered) == comparable(wanted.clone())
        {
            return Ok(false);
        }
        let registered = self.call(Bucket::Commands, request(Put, route, &wanted, None)).await?;
        *self.mentions.write() = CommandMentions::of(&parse::<Vec<Value>>(&registered)?);
        Ok(true)
    }

    /// Until it does, messages name commands as plain text.
    pub fn knows_its_commands(&self) -> bool {
        !self.mentions.read().is_empty()
    }
}

fn comparable<'a>(commands: impl IntoIterator<Item = &'a Value>) -> Vec<Value> {
    let mut commands: Vec<_> = commands.into_iter().cloned().collect();
    for command in commands.iter_mut().filter_map(Value::as_object_mut) {
        command.retain(|key, value| {
            !ADDED_BY_DISCORD.contains(&key.as_str()) && (key != "type" || value != 1)
        });
    }
    commands.sort_by_key(|command| command["name"].to_string());
    commands.into_iter().filter_map(without_defaults).collect()
}

/// Discord leaves out, or fills in, what is null, false or empty, and a translation that equals
/// the default.
fn without_defaults(value: Value) -> Option<Value> {
    match value {
        Value::Null | Value::Bool(false) => None,
        Value::String(text) if text.is_empty() => None,
        Value::Number(number) => Some(number.as_f64().into()),
        Value::Array(items) => {
            (!items.is_empty()).then(|| items.into_iter().filter_map(without_defaults).collect())
        }
        Value::Object(mut fields) => {
            for key in ["name", "description"] {
                let default = fields.get(key).cloned();
                if let Some(Value::Object(translations)) =
                    fields.get_mut(&format!("{key}_localizations"))
                {
                    translations.retain(|_, text| Some(&*text) != default.as_ref());
                }
            }
            let kept =
                fields.into_iter().filter_map(|(key, it)| Some((key, without_defaults(it)?)));
            Some(Value::Object(kept.collect())).filter(|it| *it != json!({}))
        }
        other => Some(other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translation_counts_only_if_it_differs_from_the_default() {
        let with =
            |names: Value| comparable(&[json!({ "name": "admin", "name_localizations": names })]);
        assert_eq!(with(json!({ "de": "admin" })), with(Value::Null));
        assert_ne!(with(json!({ "de": "leitung" })), with(Value::Null));
    }
}
