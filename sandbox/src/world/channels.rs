//! Channels, and who may do what in them.

use std::collections::{BTreeSet, HashMap};

use super::{ChannelState, World};
use crate::{
    Channel, ChannelId, ChannelKind, Permissions, Quirk, UserId,
    id::BOT,
    install::Context,
    rejection::{self, Outcome},
};

impl World {
    pub fn channel(&self, id: ChannelId) -> Option<&Channel> {
        self.channels.get(&id).map(|state| &state.info)
    }

    pub fn add_channel(&mut self, info: Channel) -> ChannelId {
        let id = info.id;
        if let Some(server) = info.server {
            self.server_mut(server).channels.insert(id);
        }
        if let Some(parent) = info.parent.and_then(|parent| self.channels.get_mut(&parent)) {
            parent.threads.insert(id);
        }
        self.announce_channel(&info, "CREATE");
        let state = ChannelState {
            info,
            messages: BTreeSet::new(),
            threads: BTreeSet::new(),
            quirks: Vec::new(),
            overrides: HashMap::new(),
        };
        self.channels.insert(id, state);
        id
    }

    /// Changes a channel and tells the bot, if that made a difference.
    pub fn update_channel(&mut self, id: ChannelId, change: impl FnOnce(&mut Channel)) {
        let Some(state) = self.channels.get_mut(&id) else { return };
        let before = state.info.clone();
        change(&mut state.info);
        if state.info != before {
            let after = state.info.clone();
            self.announce_channel(&after, "UPDATE");
        }
    }

    /// A channel's threads go with it, and Discord sends no event for those.
    pub fn delete_channel(&mut self, id: ChannelId) {
        if let Some(info) = self.forget_channel(id) {
            self.announce_channel(&info, "DELETE");
        }
    }

    pub fn forget_channel(&mut self, id: ChannelId) -> Option<Channel> {
        let state = self.channels.remove(&id)?;
        for message in state.messages {
            self.delete_message(message);
        }
        for thread in state.threads {
            self.forget_channel(thread);
        }
        if let Some(parent) = state.info.parent.and_then(|parent| self.channels.get_mut(&parent)) {
            parent.threads.remove(&id);
        }
        if let Some(server) = state.info.server {
            self.server_mut(server).channels.remove(&id);
        }
        Some(state.info)
    }

    pub fn announce_channel(&mut self, channel: &Channel, change: &str) {
        let Some(server) = channel.server.filter(|id| self.servers[id].has_bot) else { return };
        if self.is_secret(channel) {
            return;
        }
        let subject = if channel.kind.is_thread() { "THREAD" } else { "CHANNEL" };
        let data = self.channel_json(channel);
        self.gateway.announce(server, &format!("{subject}_{change}"), &data);
    }

    /// Whether this is a private thread of which the bot hears nothing.
    pub(super) fn is_secret(&self, channel: &Channel) -> bool {
        channel.kind == ChannelKind::PrivateThread && !self.can_see(BOT, channel)
    }

    /// A thread has its parent's quirks too.
    pub fn quirks_in(&self, channel: &Channel) -> impl Iterator<Item = Quirk> {
        let states = [Some(channel.id), channel.parent]
            .into_iter()
            .flatten()
            .filter_map(|id| self.channels.get(&id));
        states.flat_map(|state| state.quirks.iter().copied())
    }

    /// What an interaction reports. Only overwrites count: a hidden channel merely lacks View
    /// Channel, and a private thread that the bot is not in looks like any other.
    pub fn app_permissions(&self, channel: &Channel) -> Permissions {
        match channel.server {
            None => Permissions::FOR_ANSWERS,
            Some(server) if self.servers[&server].has_bot => self.permissions(BOT, channel),
            // Without the bot it is what everyone has, as far as an answer can use it.
            Some(_) => Permissions(Permissions::ORDINARY.0 & Permissions::FOR_ANSWERS.0),
        }
    }

    pub fn open_dm_as_bot(&mut self, user: UserId) -> Outcome<ChannelId> {
        if self.users.get(&user).is_some_and(|account| account.dms_throttled) {
            return Err(rejection::DMS_TOO_FAST);
        }
        self.open_dm(user)
    }

    pub fn open_dm(&mut self, user: UserId) -> Outcome<ChannelId> {
        let account = self.users.get(&user).ok_or(rejection::UNKNOWN_USER)?;
        if let Some(channel) = account.dm.filter(|dm| self.channels.contains_key(dm)) {
            return Ok(channel);
        }
        let name = &self.options.bot_name;
        let mut channel = Channel::new(self.ids.next(), name, ChannelKind::Direct, None);
        channel.members.push(user);
        self.user_mut(user).dm = Some(channel.id);
        Ok(self.add_channel(channel))
    }

    /// The DM between two members, which is made when first asked for.
    pub fn open_dm_between(&mut self, pair: [UserId; 2]) -> ChannelId {
        let mut chats = self.chats.iter().filter_map(|id| self.channel(*id));
        let known = chats.find(|chat| {
            chat.kind == ChannelKind::Direct && pair.iter().all(|user| chat.members.contains(user))
        });
        known
            .map(|chat| chat.id)
            .unwrap_or_else(|| self.add_chat("", ChannelKind::Direct, pair.into()))
    }

    pub fn add_chat(&mut self, name: &str, kind: ChannelKind, members: Vec<UserId>) -> ChannelId {
        let chat = Channel { members, ..Channel::new(self.ids.next(), name, kind, None) };
        self.chats.push(chat.id);
        self.add_channel(chat)
    }

    /// A thread takes its parent's permissions unless it was given its own.
    pub fn permissions(&self, user: UserId, channel: &Channel) -> Permissions {
        let Some(server) = channel.server else {
            let is_party = channel.members.contains(&user)
                || user == BOT && channel.context() == Context::BotDm;
            return if is_party { Permissions::ORDINARY } else { Permissions::NONE };
        };
        let Some(&base) = self.servers[&server].members.get(&user) else {
            return Permissions::NONE;
        };
        if base.allow(Permissions::ADMINISTRATOR) {
            return Permissions::ALL;
        }
        let own = |id| self.channels.get(&id)?.overrides.get(&user).copied();
        own(channel.id).or_else(|| own(channel.parent?)).unwrap_or(base)
    }

    pub fn can_see(&self, user: UserId, channel: &Channel) -> bool {
        let permissions = self.permissions(user, channel);
        permissions.allow(Permissions::VIEW_CHANNEL)
            && (channel.kind != ChannelKind::PrivateThread
                || channel.members.contains(&user)
                || permissions.allow(Permissions::MANAGE_THREADS))
    }

    /// The channel, if the bot can reach it and has these permissions there.
    pub fn access(&self, id: ChannelId, needed: Permissions) -> Outcome<&Channel> {
        let channel = self.channel(id).ok_or(rejection::UNKNOWN_CHANNEL)?;
        let server = channel.server.map(|id| &self.servers[&id]);
        if server.is_some_and(|server| !server.has_bot) || !self.can_see(BOT, channel) {
            Err(rejection::MISSING_ACCESS)
        } else if server.is_some_and(|server| server.in_outage) {
            Err(rejection::UNAVAILABLE)
        } else if !self.permissions(BOT, channel).allow(needed) {
            Err(rejection::MISSING_PERMISSIONS)
        } else {
            Ok(channel)
        }
    }

    pub fn is_locked_for(&self, user: UserId, channel: &Channel) -> bool {
        channel.locked && !self.permissions(user, channel).allow(Permissions::MANAGE_THREADS)
    }

    /// Whether the bot may post here, given what else the message needs.
    pub fn may_post(&self, id: ChannelId, extras: Permissions) -> Outcome<()> {
        let channel = self.access(id, extras)?;
        let is_thread = channel.kind.is_thread();
        let sending = if is_thread {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        };
        self.access(id, sending)?;
        match channel.kind {
            kind if !kind.holds_messages() => Err(rejection::NOT_A_TEXT_CHANNEL),
            ChannelKind::Direct => channel.members.iter().try_for_each(|user| self.may_dm(*user)),
            _ if self.is_locked_for(BOT, channel) => Err(rejection::LOCKED),
            _ => Ok(()),
        }
    }

    fn may_dm(&self, user: UserId) -> Outcome<()> {
        let account = &self.users[&user];

        if account.dms_throttled {
            Err(rejection::DMS_TOO_FAST)
        } else if account.is_bot || !account.accepts_dms {
            Err(rejection::DMS_CLOSED)
        } else if self.shares_server_with_bot(user) || self.has_app(user) {
            Ok(())
        } else {
            Err(rejection::NO_SHARED_SERVER)
        }
    }
}
