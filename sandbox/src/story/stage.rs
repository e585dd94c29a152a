//! Reading and changing channels, as a moderator might.

use crate::{
    Channel, ChannelId, ChannelKind, Member, Message, MessageId, Permissions, Profile, Quirk,
    Sandbox, Server, id::BOT,
};

/// Channels. Changing one that is gone does nothing.
impl Sandbox {
    /// Adds a server that has long had the bot, with one text channel, `general`.
    pub fn add_server(&self, name: &str) -> Server {
        let server = Server::create(self, name);
        server.invite_bot_at(std::time::UNIX_EPOCH);
        server
    }

    /// Adds a server that has the commands but not the bot user, until [`Server::invite_bot`].
    ///
    /// It is absent from `READY` and sends no events. Its channels give 50001, and its members and
    /// roles 10004. Interactions and their answers work, and `app_permissions` holds only Embed
    /// Links and Attach Files.
    pub fn add_server_without_bot(&self, name: &str) -> Server {
        Server::create(self, name)
    }

    /// Adds a server that has nothing of the application, so that only [a member's own
    /// install](Member::install_app) works there. The answers are private if whoever acts lacks Use
    /// External Apps.
    pub fn add_server_without_app(&self, name: &str) -> Server {
        let server = Server::create(self, name);
        server.remove_bot();
        server
    }

    /// Adds an account that is in no server. It acts in its DM with the bot.
    pub fn add_user(&self, profile: impl Into<Profile>) -> Member {
        let account = profile.into().account();
        let user = self.shared.change(|world| world.add_user(account));
        Member::new(self.clone(), user, ChannelId(0)).in_dms()
    }

    /// Adds a group, which is to the bot as [a DM between members](Member::in_dms_with) is.
    pub fn add_group(&self, name: &str, members: &[&Member]) -> ChannelId {
        let members = members.iter().map(|member| member.id()).collect();
        self.shared.change(|world| world.add_chat(name, ChannelKind::Group, members))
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
        self.shared
            .world()
            .history(channel, BOT)
            .filter(|it| it.recipient.is_none())
            .cloned()
            .collect()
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
        self.start_thread(parent, name, |_| {})
    }

    /// Starts a private thread with these members and without the bot, which joins if one of them
    /// mentions it. Until then its requests give 50001, unless it has Manage Threads.
    ///
    /// Commands work there. Their `channel` has type 12, and `app_permissions` is as in the parent,
    /// so it gives no warning.
    ///
    /// # Panics
    /// If the parent is gone.
    pub fn add_private_thread(
        &self,
        parent: ChannelId,
        name: &str,
        members: &[&Member],
    ) -> ChannelId {
        self.start_thread(parent, name, |thread| {
            thread.kind = ChannelKind::PrivateThread;
            thread.members = members.iter().map(|member| member.id()).collect();
            thread.owner = thread.members.first().copied();
        })
    }

    fn start_thread(
        &self,
        parent: ChannelId,
        name: &str,
        adjust: impl FnOnce(&mut Channel),
    ) -> ChannelId {
        let parent = self.channel(parent).expect("the parent channel exists");
        let kind = parent.kind.public_thread().unwrap_or(ChannelKind::PublicThread);
        self.shared.change(|world| {
            let mut thread = Channel::new(world.ids.next(), name, kind, parent.server);
            thread.parent = Some(parent.id);
            adjust(&mut thread);
            world.add_channel(thread)
        })
    }

    /// Takes View Channel from the bot, so that its requests there give 50001. Commands still work,
    /// with the whole `channel`, and `app_permissions` keeps every other bit.
    /// [`set_bot_permissions`](Self::set_bot_permissions) undoes it.
    pub fn hide_from_bot(&self, channel: ChannelId) {
        let Some(info) = self.channel(channel) else { return };
        let permissions = self.shared.world().permissions(BOT, &info);
        self.set_bot_permissions(channel, permissions - Permissions::VIEW_CHANNEL);
    }

    /// Gives every interaction in a channel and its threads an unusual shape from now on.
    pub fn add_quirk(&self, channel: ChannelId, quirk: Quirk) {
        if let Some(state) = self.shared.world().channels.get_mut(&channel) {
            state.quirks.push(quirk);
        }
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
