//! The world in Discord's JSON.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Role, ServerState, World};
use crate::{
    Channel, ChannelId, ChannelKind, File, Message, Permissions, RoleId, ServerId, UserId,
    check::without_nulls,
    id::{BOT, created_at},
    install::Context,
    markup,
    message::Origin,
};

impl World {
    pub fn user_json(&self, id: UserId) -> Value {
        let user = &self.users[&id];
        let mut json = json!({
            "id": id,
            "username": user.name.to_lowercase(),
            "global_name": user.name,
            "discriminator": "0",
            "avatar": null,
            "bot": user.is_bot,
        });
        for quirk in &user.quirks {
            quirk.bend_user(&mut json);
        }
        json
    }

    /// A member without its `user`, as resolved data has it.
    pub fn partial_member_json(
        &self,
        server: ServerId,
        user: UserId,
        permissions: Permissions,
    ) -> Value {
        let roles = self.servers[&server].roles.iter();
        let held = roles.filter(|(_, role)| role.holders.contains(&user)).map(|(id, _)| *id);
        json!({
            "roles": held.chain((user == BOT).then(|| server.bot_role())).collect::<Vec<_>>(),
            "nick": null,
            "joined_at": created_at(server.0),
            "flags": 0,
            "permissions": permissions,
        })
    }

    pub fn member_json(&self, server: ServerId, user: UserId, permissions: Permissions) -> Value {
        let mut member = self.partial_member_json(server, user, permissions);
        member["user"] = self.user_json(user);
        member["deaf"] = false.into();
        member["mute"] = false.into();
        member
    }

    pub fn application_json(&self) -> Value {
        let mut json = json!({
            "id": BOT,
            "name": self.options.bot_name,
            "description": "",
            "icon": null,
            "bot": self.user_json(BOT),
            "bot_public": true,
            "bot_require_code_grant": self.application.bot_require_code_grant,
            "interactions_endpoint_url": self.application.interactions_endpoint_url,
            "integration_types_config": self.application.integration_types_config,
            "verify_key": "",
            "flags": 0,
            "approximate_guild_count": self.servers.values().filter(|s| s.has_bot).count(),
            "team": null,
        });
        match self.application.owner {
            Some(owner) if self.application.belongs_to_team => {
                let team = UserId(BOT.0 + 1);
                json["owner"] = json!({ "id": team, "username": format!("team{team}"), "discriminator": "0000", "avatar": null });
                json["team"] = json!({ "id": team, "name": "Team", "icon": null, "members": [], "owner_user_id": owner });
            }
            Some(owner) => json["owner"] = self.user_json(owner),
            None => {}
        }
        json
    }

    pub fn channel_json(&self, channel: &Channel) -> Value {
        let mut json = json!({ "id": channel.id, "type": channel.kind as u8, "flags": 0 });
        let Some(server) = channel.server else {
            json["recipients"] = channel.members.iter().map(|id| self.user_json(*id)).collect();
            if channel.kind == ChannelKind::Group {
                json["name"] = json!(channel.name);
            }
            return json;
        };
        json["guild_id"] = json!(server);
        json["name"] = json!(channel.name);
        json["parent_id"] = json!(channel.parent);
        if channel.kind.is_thread() {
            json["owner_id"] = json!(channel.owner);
            // Discord stops counting at 50.
            json["member_count"] = channel.members.len().min(50).into();
            json["thread_metadata"] = json!({
                "archived": channel.archived,
                "locked": channel.locked,
                "auto_archive_duration": channel.auto_archive_minutes,
                "archive_timestamp": created_at(channel.id.0),
            });
            for quirk in self.quirks_in(channel) {
                quirk.bend_channel(&mut json);
            }
        }
        json
    }

    /// A channel as interactions carry it, with the member's permissions there.
    pub fn partial_channel_json(&self, channel: &Channel, user: UserId) -> Value {
        let mut json = self.channel_json(channel);
        match channel.context() {
            Context::Server => json["permissions"] = json!(self.permissions(user, channel)),
            Context::BotDm => {}
            Context::AmongMembers => {
                let others = channel.members.iter().filter(|id| **id != user);
                json["recipients"] = others.map(|id| self.user_json(*id)).collect();
            }
        }
        json
    }

    pub fn file_json(&self, file: &File) -> Value {
        let safe = |c: char| if c.is_ascii_alphanumeric() || "-_.".contains(c) { c } else { '_' };
        let name: String = file.name.chars().map(safe).collect();
        let url = format!("http://{}/attachments/{}/{name}", self.address, file.id);
        json!({
            "id": file.id.to_string(),
            "filename": file.name,
            "description": file.alt_text,
            "content_type": file.content_type(),
            "size": file.size,
            "url": url,
            "proxy_url": url,
            "width": file.dimensions.map(|(width, _)| width),
            "height": file.dimensions.map(|(_, height)| height),
        })
    }

    pub fn message_json(&self, message: &Message) -> Value {
        let timestamp = created_at(message.id.0);
        let kind = match message {
            Message { recipient: Some(_), .. } => 1,
            Message { invoked_by: Some(_), .. } => 20,
            Message { reply_to: Some(_), .. } => 19,
            _ => 0,
        };
        let mut json = json!({
            "id": message.id,
            "channel_id": message.channel,
            "type": kind,
            "content": message.content,
            "timestamp": timestamp,
            "edited_timestamp": (message.edits > 0).then_some(&timestamp),
            "tts": false,
            "pinned": message.pinned,
            "mention_everyone": false,
            "mention_roles": markup::roles(&message.content).collect::<BTreeSet<_>>(),
            "embeds": message.embeds,
            "components": message.components,
            "flags": message.flags,
        });
        json["author"] = self.user_json(message.author);
        let named = message.mentioned.iter().copied().chain(message.recipient);
        let named: BTreeSet<_> = named.filter(|user| self.users.contains_key(user)).collect();
        json["mentions"] = named.into_iter().map(|user| self.user_json(user)).collect();
        json["attachments"] = message.files.iter().map(|file| self.file_json(file)).collect();
        if let Some(origin) = &message.origin {
            json["interaction_metadata"] = self.origin_json(origin);
            json["application_id"] = json!(BOT);
            json["webhook_id"] = json!(BOT);
        }
        if let Some(id) = message.reply_to {
            json["message_reference"] = json!({ "message_id": id, "channel_id": message.channel });
        }
        if let Some(thread) = self.channel(ChannelId(message.id.0)) {
            json["thread"] = self.channel_json(thread);
        }
        json
    }

    fn origin_json(&self, origin: &Origin) -> Value {
        without_nulls(json!({
            "id": origin.id.to_string(),
            "type": origin.kind,
            "user": self.user_json(origin.user),
            "authorizing_integration_owners": origin.installs.json(),
            "original_response_message_id": origin.original,
            "interacted_message_id": origin.source,
            "triggering_interaction_metadata": origin.opener.as_ref().map(|it| self.origin_json(it)),
        }))
    }

    pub fn server_json(&self, server: &ServerState) -> Value {
        let channels = server.channels.iter().filter_map(|id| self.channel(*id));
        let (threads, channels): (Vec<_>, Vec<_>) = channels
            .filter(|channel| !channel.archived && !self.is_secret(channel))
            .partition(|c| c.kind.is_thread());
        let list = |list: Vec<&Channel>| -> Value {
            list.into_iter().map(|channel| self.channel_json(channel)).collect()
        };
        let mut json = json!({
            "id": server.id,
            "name": server.name,
            "owner_id": server.members.keys().find(|id| **id != BOT).unwrap_or(&BOT),
            "preferred_locale": server.locale,
            "joined_at": server.joined_at.to_string(),
            "system_channel_id": server.system_channel.filter(|id| server.channels.contains(id)),
            "member_count": server.members.len(),
            "members": [self.member_json(server.id, BOT, server.members[&BOT])],
            "channels": list(channels),
            "threads": list(threads),
            "roles": server.roles_json(),
            "large": false,
            "unavailable": false,
            "premium_progress_bar_enabled": false,
        });
        let zeroes = "verification_level default_message_notifications explicit_content_filter \
                      mfa_level system_channel_flags premium_tier nsfw_level";
        let lists = "emojis stickers features voice_states presences stage_instances \
                     guild_scheduled_events";
        zeroes.split(' ').for_each(|key| json[key] = json!(0));
        lists.split(' ').for_each(|key| json[key] = json!([]));
        json
    }
}

impl ServerState {
    /// Everyone's, the bot's own, then the others.
    pub fn role_ids(&self) -> impl Iterator<Item = RoleId> {
        let bots = self.has_bot.then(|| self.id.bot_role());
        [self.id.everyone()].into_iter().chain(bots).chain(self.roles.keys().copied())
    }

    pub fn roles_json(&self) -> Value {
        self.role_ids().map(|id| self.role_json(id)).collect()
    }

    pub fn role_json(&self, id: RoleId) -> Value {
        let role = self.roles.get(&id);
        let (name, position, permissions) = match role {
            Some(role) => (role.name.as_str(), role.position, role.permissions),
            None if id == self.id.bot_role() => ("Bot", Role::BOTS_POSITION, self.members[&BOT]),
            None => ("@everyone", 0, Permissions::ORDINARY),
        };
        json!({
            "id": id,
            "name": name,
            "position": position,
            "permissions": permissions,
            "managed": id == self.id.bot_role(),
            "mentionable": role.is_some_and(|role| role.is_mentionable),
            "hoist": false,
            "color": 0,
            "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
            "flags": 0,
        })
    }
}
