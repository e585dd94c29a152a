//! An interaction in Discord's JSON.

use serde_json::{Value, json};

use crate::{
    Channel, Message, UserId,
    id::{BOT, interaction_token},
    install::Installs,
    world::{Trigger, World},
};

/// Who does what, and where.
pub struct Occasion<'a> {
    pub user: UserId,
    pub channel: &'a Channel,
    pub trigger: &'a Trigger,
    pub installs: Installs,
    /// The member's copy of the message whose control was used.
    pub source: Option<&'a Message>,
}

impl Occasion<'_> {
    pub fn payload(self, world: &World, id: u64, data: Value) -> Value {
        let Self { user, channel, trigger, installs, source } = self;
        let mut payload = json!({
            "id": id.to_string(),
            "application_id": BOT,
            "type": trigger.number(),
            "token": interaction_token(id),
            "version": 1,
            "channel_id": channel.id,
            "locale": world.users[&user].locale,
            "app_permissions": world.app_permissions(channel),
            "entitlements": [],
            "attachment_size_limit": world.upload_limit.reported,
            "context": channel.context() as u8,
            "authorizing_integration_owners": installs.json(),
        });
        payload["data"] = data;
        payload["channel"] = world.partial_channel_json(channel, user);
        if let Some(server) = channel.server {
            payload["guild_id"] = json!(server);
            payload["guild"] =
                json!({ "id": server, "locale": world.servers[&server].locale, "features": [] });
            payload["guild_locale"] = json!(world.servers[&server].locale);
            payload["member"] = world.member_json(server, user, world.permissions(user, channel));
        } else {
            payload["user"] = world.user_json(user);
        }
        if let Some(copy) = source {
            payload["message"] = world.message_json(world.messages.get(&copy.id).unwrap_or(copy));
        }
        for quirk in world.quirks_in(channel).chain(world.users[&user].quirks.iter().copied()) {
            quirk.bend_interaction(&mut payload);
        }
        payload
    }
}
