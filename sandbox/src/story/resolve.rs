//! Finds the members, roles, channels and files that an interaction names.

use serde_json::{Value, json};

use crate::{Channel, ChannelId, File, RoleId, UserId, id::BOT, world::World};

pub struct Resolver<'a> {
    pub world: &'a mut World,
    pub user: UserId,
    pub channel: &'a Channel,
    /// The interaction's resolved data so far.
    pub resolved: Value,
}

impl<'a> Resolver<'a> {
    pub fn new(world: &'a mut World, user: UserId, channel: &'a Channel) -> Self {
        Self { world, user, channel, resolved: Value::Null }
    }

    /// Reads `@name`, `name`, `<@id>` or an id.
    pub fn find_user(&self, text: &str) -> Option<UserId> {
        let server = self.channel.server.map(|id| &self.world.servers[&id]);
        let name = text.strip_prefix('@').unwrap_or(text).to_lowercase();
        let by_id = || text.trim_matches(['<', '@', '!', '>']).parse().ok().map(UserId);
        let by_name = match server {
            Some(server) => server.names.get(&name).copied(),
            None => self
                .channel
                .members
                .iter()
                .copied()
                .chain([BOT])
                .find(|id| self.world.users[id].name.to_lowercase() == name),
        };
        let found = by_name.or_else(by_id);
        found.filter(|id| self.world.users.contains_key(id))
    }

    /// Reads `#name`, `name`, `<#id>` or an id.
    pub fn find_channel(&self, text: &str) -> Option<&Channel> {
        let channels = &self.world.servers[&self.channel.server?].channels;
        let id = text.trim_matches(['<', '#', '>']).parse().ok().map(ChannelId);
        let name = text.strip_prefix('#').unwrap_or(text);
        let mut channels = channels.iter().filter_map(|id| self.world.channel(*id));
        channels.find(|channel| Some(channel.id) == id || channel.name.eq_ignore_ascii_case(name))
    }

    /// Reads `@name`, `name`, `<@&id>` or an id. `@everyone` is a role too.
    pub fn find_role(&self, text: &str) -> Option<RoleId> {
        let server = &self.world.servers[&self.channel.server?];
        let id = text.trim_matches(['<', '@', '&', '>']).parse().ok().map(RoleId);
        let name = text.strip_prefix('@').unwrap_or(text).to_lowercase();
        let is_named = |role: &RoleId| match server.roles.get(role) {
            Some(role) => role.name.to_lowercase() == name,
            None => *role == server.id.everyone() && name == "everyone",
        };
        server.role_ids().find(|role| Some(*role) == id || is_named(role))
    }

    pub fn add_role(&mut self, text: &str) -> Option<String> {
        let role = self.find_role(text)?;
        let key = role.to_string();
        self.resolved["roles"][&key] = self.world.servers[&self.channel.server?].role_json(role);
        Some(key)
    }

    pub fn add_user(&mut self, text: &str) -> Option<String> {
        let user = self.find_user(text)?;
        let key = user.to_string();
        self.resolved["users"][&key] = self.world.user_json(user);
        let is_member = |id: &_| {
            let server = &self.world.servers[id];
            server.members.contains_key(&user) && (user != BOT || server.has_bot)
        };
        if let Some(server) = self.channel.server.filter(is_member) {
            let permissions = self.world.permissions(user, self.channel);
            self.resolved["members"][&key] =
                self.world.partial_member_json(server, user, permissions);
        }
        Some(key)
    }

    pub fn add_channel(&mut self, text: &str) -> Option<String> {
        let channel = self.find_channel(text)?;
        let key = channel.id.to_string();
        let mut json = self.world.partial_channel_json(channel, self.user);
        json["app_permissions"] = json!(self.world.app_permissions(channel));
        self.resolved["channels"][&key] = json;
        Some(key)
    }

    pub fn add_file(&mut self, file: &File) -> String {
        let file = File { id: self.world.ids.next(), ..file.clone() };
        let key = file.id.to_string();
        self.resolved["attachments"][&key] = self.world.file_json(&file);
        self.world.files.insert(file.id, file);
        key
    }
}
