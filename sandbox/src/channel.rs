use crate::{ChannelId, ServerId, UserId, install::Context};

/// The kinds of channel, numbered as Discord numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChannelKind {
    Text = 0,
    Direct = 1,
    Voice = 2,
    Group = 3,
    Category = 4,
    Announcement = 5,
    AnnouncementThread = 10,
    PublicThread = 11,
    PrivateThread = 12,
    Forum = 15,
}

impl ChannelKind {
    /// Whether this is any kind of thread.
    pub fn is_thread(self) -> bool {
        matches!(self, Self::AnnouncementThread | Self::PublicThread | Self::PrivateThread)
    }

    /// The kind of the public threads that this kind of channel holds.
    pub(crate) fn public_thread(self) -> Option<Self> {
        match self {
            Self::Text => Some(Self::PublicThread),
            Self::Announcement => Some(Self::AnnouncementThread),
            _ => None,
        }
    }

    pub(crate) fn holds_messages(self) -> bool {
        !matches!(self, Self::Category | Self::Forum)
    }
}

/// A channel, thread or direct conversation, as it stood when it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Channel {
    pub id: ChannelId,
    pub name: String,
    pub kind: ChannelKind,
    /// `None` for a direct conversation or a group.
    pub server: Option<ServerId>,
    /// The channel that holds this thread.
    pub parent: Option<ChannelId>,
    pub archived: bool,
    pub locked: bool,
    pub auto_archive_minutes: u64,
    /// Who started this thread, if anyone whom the sandbox knows.
    pub owner: Option<UserId>,
    /// Those who posted in a thread, were mentioned there or were added, for whom alone Discord
    /// lists it. Or those in a direct conversation or a group, the bot apart.
    pub members: Vec<UserId>,
}

impl Channel {
    pub(crate) fn context(&self) -> Context {
        match (self.server, self.kind, self.members.len()) {
            (Some(_), ..) => Context::Server,
            (None, ChannelKind::Direct, 1) => Context::BotDm,
            (None, ..) => Context::AmongMembers,
        }
    }

    pub(crate) fn new(id: u64, name: &str, kind: ChannelKind, server: Option<ServerId>) -> Self {
        Self {
            id: ChannelId(id),
            name: name.into(),
            kind,
            server,
            parent: None,
            archived: false,
            locked: false,
            auto_archive_minutes: 4320,
            owner: None,
            members: Vec::new(),
        }
    }
}
