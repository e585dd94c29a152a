use std::fmt;

use crate::{ChannelId, Message, Permissions, Quirk, Sandbox, UserId, world::User};

/// Who a new member is. A bare name makes an ordinary member who reads American English.
#[derive(Clone, Debug)]
#[must_use]
pub struct Profile {
    name: String,
    locale: String,
    pub(super) permissions: Permissions,
    is_bot: bool,
}

impl Profile {
    pub fn new(name: impl Into<String>) -> Self {
        let name = name.into();
        let locale = "en-US".into();
        Self { name, locale, permissions: Permissions::ORDINARY, is_bot: false }
    }

    /// The language of their client, as a Discord locale such as `pl`.
    pub fn locale(self, locale: &str) -> Self {
        Self { locale: locale.into(), ..self }
    }

    pub fn administrator(self) -> Self {
        Self { permissions: Permissions::ALL, ..self }
    }

    /// Makes the account another bot's.
    pub fn bot(self) -> Self {
        Self { is_bot: true, ..self }
    }

    pub(super) fn account(&self) -> User {
        User::new(&self.name, &self.locale, self.is_bot)
    }
}

impl<T: Into<String>> From<T> for Profile {
    fn from(name: T) -> Self {
        Self::new(name)
    }
}

/// A handle on one member, looking at one channel.
#[derive(Clone)]
pub struct Member {
    pub(super) sandbox: Sandbox,
    pub(super) user: UserId,
    pub(super) channel: ChannelId,
}

impl fmt::Debug for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in channel {}", self.name(), self.channel)
    }
}

impl Member {
    pub(crate) fn new(sandbox: Sandbox, user: UserId, channel: ChannelId) -> Self {
        Self { sandbox, user, channel }
    }

    pub fn id(&self) -> UserId {
        self.user
    }

    pub fn name(&self) -> String {
        self.sandbox.shared.world().users[&self.user].name.clone()
    }

    /// `<@id>`, as it stands in a message.
    pub fn mention(&self) -> String {
        format!("<@{}>", self.user)
    }

    /// The channel in which this handle acts.
    pub fn channel(&self) -> ChannelId {
        self.channel
    }

    /// The same member in another channel or thread.
    #[must_use]
    pub fn at(&self, channel: ChannelId) -> Self {
        Self { channel, ..self.clone() }
    }

    /// The same member in their direct conversation with the bot. Interactions there have context
    /// 1 and no server, and only commands whose `contexts` allow it are offered.
    #[must_use]
    pub fn in_dms(&self) -> Self {
        let channel = self.sandbox.shared.world().open_dm(self.user);
        self.at(channel.expect("the member belongs to this sandbox"))
    }

    /// The same member in their DM with another, where the bot is not. Interactions there have context
    /// 2, and need [someone's install](Self::install_app). The channel's own routes give 50001.
    #[must_use]
    pub fn in_dms_with(&self, other: &Self) -> Self {
        self.at(self.sandbox.shared.change(|world| world.open_dm_between([self.user, other.user])))
    }

    /// Adds the application to their account, which counts while it
    /// [allows that](crate::Application::allow_user_installs). The bot hears nothing of it.
    pub fn install_app(&self) {
        self.sandbox.shared.change(|world| world.user_mut(self.user).has_app = true);
    }

    pub fn uninstall_app(&self) {
        self.sandbox.shared.change(|world| world.user_mut(self.user).has_app = false);
    }

    pub fn set_locale(&self, locale: &str) {
        self.sandbox.shared.change(|world| world.user_mut(self.user).locale = locale.into());
    }

    /// Makes the bot's direct messages to them fail, with 50007.
    pub fn close_dms(&self) {
        self.sandbox.shared.change(|world| world.user_mut(self.user).accepts_dms = false);
    }

    /// Makes both opening their DM and posting there fail with 40003. To refuse only the opening,
    /// inject a [`Fault::Reject`](crate::Fault::Reject) on [`Route::CreateDm`](crate::Route::CreateDm).
    pub fn throttle_dms(&self) {
        self.sandbox.shared.world().user_mut(self.user).dms_throttled = true;
    }

    /// Undoes [`close_dms`](Self::close_dms) and [`throttle_dms`](Self::throttle_dms).
    pub fn open_dms(&self) {
        self.sandbox.shared.change(|world| {
            let account = world.user_mut(self.user);
            account.accepts_dms = true;
            account.dms_throttled = false;
        });
    }

    /// Gives their account or their interactions an unusual shape from now on.
    pub fn add_quirk(&self, quirk: Quirk) {
        self.sandbox.shared.world().user_mut(self.user).quirks.push(quirk);
    }
}

/// Seeing.
impl Member {
    /// This channel as they see it, oldest first: public messages and their own private ones.
    pub fn messages(&self) -> Vec<Message> {
        self.newest(usize::MAX)
    }

    /// The newest message that they see here.
    pub fn last_message(&self) -> Option<Message> {
        self.newest(1).pop()
    }

    fn newest(&self, count: usize) -> Vec<Message> {
        let world = self.sandbox.shared.world();
        if !world.channel(self.channel).is_some_and(|channel| world.can_see(self.user, channel)) {
            return Vec::new();
        }
        let newest = world
            .history(self.channel, self.user)
            .rev()
            .filter(|it| it.recipient.is_none())
            .take(count);
        let mut messages: Vec<_> = newest.cloned().collect();
        messages.reverse();
        messages
    }

    /// Their direct conversation with the bot.
    pub fn dms(&self) -> Vec<Message> {
        self.in_dms().messages()
    }

    /// Every message that pinged them, anywhere, as it stood when it did.
    pub fn pings(&self) -> Vec<Message> {
        self.pings_after(0)
    }

    /// The threads to which the bot added them, each of which notified them. Only the page shows the
    /// system message that says so.
    pub fn added_to_threads(&self) -> Vec<ChannelId> {
        self.sandbox.shared.world().users[&self.user].added_to_threads.clone()
    }

    /// Their pings but for the first `seen`.
    pub fn pings_after(&self, seen: usize) -> Vec<Message> {
        self.sandbox.shared.world().users[&self.user].pings.iter().skip(seen).cloned().collect()
    }
}
