//! Registering commands, and listing them as Discord does.

use serde::Deserialize;
use serde_json::{Value, json};

use super::World;
use crate::{
    Command,
    check::{self, Field, without_nulls},
    command::{ENTRY_POINT, SLASH_COMMAND, USER_COMMAND},
    id::BOT,
    markup, rejection,
    rejection::Outcome,
};

const TRANSLATIONS: [&str; 2] = ["name_localizations", "description_localizations"];

impl World {
    /// A command keeps its id for as long as it keeps its type and name, and its version for as
    /// long as it does not change.
    pub fn register(&mut self, body: &Field) -> Outcome<()> {
        let installs = self.application.integration_types();
        check::commands::check(body, &installs)?;
        let entry_point = items(body.value).find(|command| command["type"] == ENTRY_POINT);
        if self.entry_point.is_some() && entry_point.is_none() {
            return Err(rejection::ENTRY_POINT_REMOVED);
        }
        let known = self.commands.clone().unwrap_or_default();
        let mut commands = Vec::new();
        let mut list = Vec::new();
        for entry in body.items(0..=usize::MAX)?.filter(|it| it.value["type"] != ENTRY_POINT) {
            let json = without_nulls(entry.value.clone());
            let mut command =
                Command::deserialize(&json).map_err(|error| entry.reject(error.to_string()))?;
            command.is_user_command = json["type"] == USER_COMMAND;
            if command.integration_types.is_empty() {
                command.integration_types.clone_from(&installs);
            }
            let earlier = known.iter().position(|it| {
                it.root.name == command.root.name && it.is_user_command == command.is_user_command
            });
            let fresh = self.ids.next();
            command.id = earlier.map_or(fresh, |index| known[index].id);
            let mut json = as_stored(json, &command);
            let earlier = earlier.map_or(&Value::Null, |index| &self.commands_json[index]);
            json["version"] = earlier["version"].clone();
            if json != *earlier {
                json["version"] = fresh.to_string().into();
            }
            commands.push(command);
            list.push(json);
        }
        self.commands = Some(commands.into());
        self.commands_json = list;
        if let Some((kept, sent)) = self.entry_point.as_mut().zip(entry_point) {
            let id = kept["id"].take();
            *kept = sent.clone();
            kept["id"] = id;
        }
        Ok(())
    }

    pub fn add_entry_point(&mut self) {
        let id = self.ids.next().to_string();
        self.entry_point = Some(json!({
            "id": id, "application_id": BOT, "version": id, "type": ENTRY_POINT, "handler": 2,
            "name": "launch", "description": "Launch an activity",
            "contexts": [0, 1, 2], "integration_types": self.application.integration_types(),
        }));
    }

    pub fn list_commands(&self, with_localizations: bool) -> Value {
        let mut list = self.commands_json.clone();
        list.extend(self.entry_point.clone());
        if !with_localizations {
            for command in &mut list {
                retain_fields(command, |key, _| !TRANSLATIONS.contains(&key));
            }
        }
        list.into()
    }

    /// The first command mention in a message's content or embeds that leads nowhere.
    pub fn broken_command_mention(&self, message: &Value) -> Option<String> {
        let commands = self.commands.as_deref().unwrap_or_default();
        let embeds = items(&message["embeds"]).flat_map(|embed| {
            items(&embed["fields"]).map(|field| &field["value"]).chain([&embed["description"]])
        });
        let texts = embeds.chain([&message["content"]]).filter_map(Value::as_str);
        let (path, id) = texts.flat_map(markup::commands).find(|(path, id)| {
            !commands.iter().any(|command| command.id == *id && command.has_path(path))
        })?;
        Some(format!("Mentions </{path}:{id}>, which is not a registered command"))
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Discord drops what an option leaves at its default, and spells out a command's own defaults.
/// So what it returns is never quite what it was sent.
fn as_stored(mut json: Value, command: &Command) -> Value {
    retain_fields(&mut json, |key, value| match key {
        "required" | "autocomplete" => *value == true,
        "options" | "choices" | "channel_types" => !value[0].is_null(),
        _ => true,
    });
    drop_needless_translations(&mut json);
    let defaults = [
        ("type", json!(SLASH_COMMAND)),
        ("description", json!("")),
        ("dm_permission", json!(true)),
        ("contexts", Value::Null),
        ("nsfw", json!(false)),
    ];
    for (key, default) in defaults.into_iter().chain(TRANSLATIONS.map(|key| (key, Value::Null))) {
        if json[key].is_null() {
            json[key] = default;
        }
    }
    json["id"] = command.id.to_string().into();
    json["integration_types"] = json!(command.integration_types);
    json["application_id"] = json!(BOT);
    json["default_member_permissions"] = json!(command.default_member_permissions);
    json
}

/// Filters the fields of a command, and of all its options and choices.
fn retain_fields(node: &mut Value, keeps: fn(&str, &Value) -> bool) {
    let Some(fields) = node.as_object_mut() else { return };
    fields.retain(|key, value| keeps(key, value));
    for child in fields.values_mut().filter_map(Value::as_array_mut).flatten() {
        retain_fields(child, keeps);
    }
}

/// Discord keeps no translation that equals the default.
fn drop_needless_translations(node: &mut Value) {
    let Some(fields) = node.as_object_mut() else { return };
    for (text, translations) in ["name", "description"].into_iter().zip(TRANSLATIONS) {
        let default = fields.get(text).cloned().unwrap_or_default();
        if let Some(Value::Object(translations)) = fields.get_mut(translations) {
            translations.retain(|_, translation| *translation != default);
        }
    }
    fields
        .values_mut()
        .filter_map(Value::as_array_mut)
        .flatten()
        .for_each(drop_needless_translations);
}
