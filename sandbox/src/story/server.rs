use std::time::SystemTime;

use jiff::Timestamp;
use serde_json::json;

use crate::{
    Channel, ChannelId, ChannelKind, Member, Permissions, Profile, Sandbox, ServerId, id::BOT,
    world::World,
};

/// A handle on one server.
#[derive(Clone)]
pub struct Server {
    pub(super) sandbox: Sandbox,
    id: ServerId,
    general: ChannelId,
}

impl Server {
    /// It has the commands, and not yet the bot.
    pub(super) fn create(sandbox: &Sandbox, name: &str) -> Self {
        let id = sandbox.shared.change(|world| world.add_server(name));
        let mut server = Self { sandbox: sandbox.clone(), id, general: ChannelId(0) };
        server.general = server.add_channel("general", ChannelKind::Text);
        server.set_system_channel(Some(server.general));
        server
    }

    pub fn id(&self) -> ServerId {
        self.id
    }

    /// The text channel that it began with.
    pub fn general(&self) -> ChannelId {
        self.general
    }

    pub fn add_channel(&self, name: &str, kind: ChannelKind) -> ChannelId {
        self.change(|world| {
            let channel = Channel::new(world.ids.next(), name, kind, Some(self.id));
            world.add_channel(channel)
        })
    }

    /// Adds a new account, given a name or a [`Profile`]. It acts in `general`.
    pub fn add_member(&self, profile: impl Into<Profile>) -> Member {
        let profile = profile.into();
        let user = self.change(|world| {
            let id = world.add_user(profile.account());
            world.join(self.id, id, profile.permissions);
            id
        });
        Member::new(self.sandbox.clone(), user, self.general)
    }

    /// Lets another server's member join as an ordinary one. The new handle acts in `general`.
    pub fn admit(&self, member: &Member) -> Member {
        self.set_permissions(member, Permissions::ORDINARY);
        member.at(self.general)
    }

    /// Has a member leave. No event says so; asking for them gives 10007.
    pub fn remove_member(&self, member: &Member) {
        self.change(|world| world.leave(self.id, member.id()));
    }

    /// Replaces a member's permissions throughout the server.
    pub fn set_permissions(&self, member: &Member, permissions: Permissions) {
        self.change(|world| world.join(self.id, member.id(), permissions));
    }

    /// Replaces the bot's permissions wherever a channel does not set its own.
    pub fn set_bot_permissions(&self, permissions: Permissions) {
        self.change(|world| world.join(self.id, BOT, permissions));
    }

    /// Sets the `guild_locale` of interactions, which is `en-US` at first.
    pub fn set_locale(&self, locale: &str) {
        self.change(|world| world.server_mut(self.id).locale = locale.into());
    }

    /// Kicks the bot, and its commands go with it. The channels remain, out of its reach.
    pub fn remove_bot(&self) {
        self.remove_bot_user();
        self.change(|world| world.server_mut(self.id).has_commands = false);
    }

    /// Kicks the bot but keeps its commands, as in a server [added without it](Sandbox::add_server_without_bot).
    pub fn remove_bot_user(&self) {
        self.change(|world| {
            if std::mem::take(&mut world.server_mut(self.id).has_bot) {
                world.gateway.announce(self.id, "GUILD_DELETE", &json!({ "id": self.id }));
            }
        });
    }

    /// Adds the bot with its commands, which sends `GUILD_CREATE`.
    pub fn invite_bot(&self) {
        self.invite_bot_at(self.sandbox.now());
    }

    /// As [`invite_bot`](Self::invite_bot), with this as the `joined_at` of every `GUILD_CREATE`.
    pub fn invite_bot_at(&self, time: SystemTime) {
        self.change(|world| {
            let server = world.server_mut(self.id);
            server.has_bot = true;
            server.has_commands = true;
            server.joined_at = Timestamp::try_from(time).unwrap_or_default();
            world.announce_server(self.id);
        });
    }

    /// Sets the `system_channel_id` of `GUILD_CREATE`, which is `general` at first.
    pub fn set_system_channel(&self, channel: Option<ChannelId>) {
        self.change(|world| world.server_mut(self.id).system_channel = channel);
    }

    /// Deletes the server with all its channels.
    pub fn delete(&self) {
        self.remove_bot();
        self.change(|world| {
            for channel in world.servers[&self.id].channels.clone() {
                world.forget_channel(channel);
            }
        });
    }

    /// Makes the server unavailable: nobody can act there, and its channels answer 503.
    pub fn begin_outage(&self) {
        self.change(|world| {
            let server = world.server_mut(self.id);
            server.in_outage = true;
            if server.has_bot {
                let data = json!({ "id": self.id, "unavailable": true });
                world.gateway.announce(self.id, "GUILD_DELETE", &data);
            }
        });
    }

    pub fn end_outage(&self) {
        self.change(|world| {
            world.server_mut(self.id).in_outage = false;
            world.announce_server(self.id);
        });
    }

    pub(super) fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        self.sandbox.shared.change(change)
    }
}
