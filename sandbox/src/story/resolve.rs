//! Finds the members, channels and files that an interaction names.

use serde_json::Value;

use crate::{Channel, ChannelId, File, UserId, world::World};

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
        let found = server.and_then(|server| server.names.get(&name).copied()).or_else(by_id);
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

    pub fn add_user(&mut self, text: &str) -> Option<String> {
        let user = self.find_user(text)?;
        let key = user.to_string();
        self.resolved["users"][&key] = self.world.user_json(user);
        let is_member = |server: &_| self.world.servers[server].members.contains_key(&user);
        if let Some(server) = self.channel.server.filter(is_member) {
            let permissions = self.world.permissions(user, self.channel);
            self.resolved["members"][&key] = self.world.partial_member_json(server, permissions);
        }
        Some(key)
    }

    pub fn add_channel(&mut self, text: &str) -> Option<String> {
        let channel = self.find_channel(text)?;
        let key = channel.id.to_string();
        self.resolved["channels"][&key] = self.world.partial_channel_json(channel, self.user);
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
