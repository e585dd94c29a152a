//! Making what we can of an event that serenity could not parse. It is stricter than Discord, and
//! mostly about things that we never read.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, GenericId, Interaction};

use super::Token;
use crate::model::{InteractionId, Language, ServerId};

pub enum Salvaged {
    Interaction(Box<Interaction>),
    /// An interaction of which only enough can be read to apologise.
    Unreadable(Token, Language),
    Joined(ServerId),
    Nothing,
}

/// All that serenity requires, or that we read, of each part of an interaction.
const USER: &[&str] = &["id", "username", "global_name", "bot"];
const MEMBER: &[&str] = &["user", "nick", "permissions", "roles", "deaf", "mute"];
const CHANNEL: &[&str] = &["id", "type", "thread_metadata", "parent_id"];
const MESSAGE: &[&str] = &[
    "id",
    "channel_id",
    "author",
    "content",
    "timestamp",
    "tts",
    "mention_everyone",
    "pinned",
    "type",
    "flags",
    "interaction_metadata",
];

#[derive(Deserialize)]
struct Envelope {
    id: GenericId,
    application_id: ApplicationId,
    token: String,
    #[serde(default)]
    locale: String,
}

pub fn salvage(name: &str, mut event: Value) -> Salvaged {
    match name {
        "GUILD_CREATE" => GenericId::deserialize(&event["id"])
            .map_or(Salvaged::Nothing, |id| Salvaged::Joined(ServerId(id.into()))),
        "INTERACTION_CREATE" => {
            let Ok(envelope) = Envelope::deserialize(&event) else { return Salvaged::Nothing };
            strip_interaction(&mut event);
            serde_json::from_value(event).map(Salvaged::Interaction).unwrap_or_else(|_| {
                let Envelope { id, application_id: application, token: secret, locale } = envelope;
                Salvaged::Unreadable(
                    Token { interaction: InteractionId(id.into()), application, secret },
                    Language::for_locale(&locale),
                )
            })
        }
        _ => Salvaged::Nothing,
    }
}

fn strip_interaction(event: &mut Value) {
    event["entitlements"] = json!([]);
    if event["channel_id"].is_null() {
        event["channel_id"] = event["channel"]["id"].clone();
    }
    let mut each = |pointer: &str, strip: fn(&mut Value)| event.pointer_mut(pointer).map(strip);
    each("/user", strip_user);
    each("/member", strip_member);
    each("/channel", strip_channel);
    each("/message", strip_message);
    each("/data/resolved/users", |users| values(users).for_each(strip_user));
    each("/data/resolved/members", |members| values(members).for_each(strip_member));
    each("/data/resolved/channels", |channels| values(channels).for_each(strip_channel));
    each("/data/options/0", |option| {
        const SUBCOMMAND: u8 = 1;
        if option["type"] == SUBCOMMAND {
            keep(option, &["name", "type", "options"], json!({ "options": [] }));
        }
    });
}

fn values(object: &mut Value) -> impl Iterator<Item = &mut Value> {
    object.as_object_mut().into_iter().flat_map(|fields| fields.values_mut())
}

/// Leaves only the `wanted` fields, and takes those that are then missing from `defaults`.
fn keep(object: &mut Value, wanted: &[&str], defaults: Value) {
    let (Value::Object(fields), Value::Object(defaults)) = (object, defaults) else { return };
    fields.retain(|key, value| wanted.contains(&key.as_str()) && !value.is_null());
    for (key, default) in defaults {
        fields.entry(key).or_insert(default);
    }
}

fn strip_user(user: &mut Value) {
    keep(user, USER, json!({}));
}

fn strip_member(member: &mut Value) {
    keep(member, MEMBER, json!({ "roles": [], "flags": 0, "deaf": false, "mute": false }));
    member.get_mut("user").map(strip_user);
}

fn strip_channel(channel: &mut Value) {
    keep(channel, CHANNEL, json!({}));
}

fn strip_message(message: &mut Value) {
    keep(
        message,
        MESSAGE,
        json!({ "mentions": [], "mention_roles": [], "attachments": [], "embeds": [] }),
    );
    message.get_mut("author").map(strip_user);
    message.pointer_mut("/interaction_metadata/user").map(strip_user);
}
