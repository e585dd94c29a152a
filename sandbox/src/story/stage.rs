//! Reading and changing channels, as a moderator might.

use crate::{
    Channel, ChannelId, ChannelKind, Message, MessageId, Permissions, Sandbox, Server, id::BOT,
};

/// Channels. Changing one that is gone does nothing.
impl Sandbox {
    /// Adds a server with the bot in it and one text channel, `general`.
    pub fn add_server(&self, name: &str) -> Server {
        Server::create(self, name)
    }

    /// The channel or thread, unless it is gone.
    pub fn channel(&self, id: ChannelId) -> Option<Channel> {
        self.shared.world().channel(id).cloned()
    }

    /// A channel's threads, oldest first, archived and private ones included.
    pub fn threads(&self, channel: ChannelId) -> Vec<Channel> {
        let world = self.shared.world();
        let threads = world.channels.get(&channel).into_iter().flat_map(|state| &state.threads);
        threads.filter_map(|id| world.channel(*id)).cloned().collect()
    }

    /// A channel's public messages, oldest first.
    pub fn messages(&self, channel: ChannelId) -> Vec<Message> {
        self.shared.world().history(channel, BOT).cloned().collect()
    }

    /// The message as it stands now, unless it is gone.
    pub fn message(&self, id: MessageId) -> Option<Message> {
        self.shared.world().messages.get(&id).cloned()
    }

    /// Starts a public thread that is not the bot's, or a post in a forum.
    ///
    /// # Panics
    /// If the parent is gone.
    pub fn add_thread(&self, parent: ChannelId, name: &str) -> ChannelId {
        let server = self.channel(parent).expect("the parent channel exists").server;
        self.shared.change(|world| {
            let thread = Channel::new(world.ids.next(), name, ChannelKind::PublicThread, server);
            world.add_channel(Channel { parent: Some(parent), ..thread })
        })
    }

    /// Archives a thread, as Discord does after a silence.
    pub fn archive(&self, thread: ChannelId) {
        self.set_thread(thread, |thread| thread.archived = true);
    }

    /// Locks and archives a thread.
    pub fn lock(&self, thread: ChannelId) {
        self.set_thread(thread, |thread| (thread.archived, thread.locked) = (true, true));
    }

    /// Unlocks and reopens a thread.
    pub fn unlock(&self, thread: ChannelId) {
        self.set_thread(thread, |thread| (thread.archived, thread.locked) = (false, false));
    }

    fn set_thread(&self, thread: ChannelId, change: fn(&mut Channel)) {
        if self.channel(thread).is_some_and(|channel| channel.kind.is_thread()) {
            self.shared.change(|world| world.update_channel(thread, change));
        }
    }

    /// Deletes a thread, or a channel with its threads.
    pub fn delete_channel(&self, channel: ChannelId) {
        self.shared.change(|world| world.delete_channel(channel));
    }

    /// Deletes a message. The GUILDS intent brings no event for this.
    pub fn delete_message(&self, message: MessageId) {
        self.shared.change(|world| world.delete_message(message));
    }

    /// Replaces the bot's permissions in a channel and its threads, or in one thread.
    pub fn set_bot_permissions(&self, channel: ChannelId, permissions: Permissions) {
        self.shared.change(|world| {
            let Some(state) = world.channels.get_mut(&channel) else { return };
            state.overrides.insert(BOT, permissions);
            let info = state.info.clone();
            world.announce_channel(&info, "UPDATE");
        });
    }
}
