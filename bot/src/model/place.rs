use serde::{Deserialize, Serialize};

use super::{ChannelId, MessageId};

/// Where a game's or a tournament's messages go. Nothing else depends on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// Where it began.
    pub channel: ChannelId,
    pub thread: Thread,
    /// The best place left: the thread, while all is well.
    pub current: ChannelId,
    /// Where a player last moved from, as a last resort.
    pub last_seen: Option<ChannelId>,
    /// The troubles that have been named, so that each is named once.
    pub told: Vec<DeliveryProblem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thread {
    None,
    /// To be opened with the first message, under this one if it is known.
    Wanted(Option<MessageId>),
    /// Wanted, in a channel that can hold none. The first message says so.
    Impossible,
    Open(ChannelId),
}

/// Why messages are not where, or what, they should be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeliveryProblem {
    CannotCreateThreads,
    ChannelHoldsNoThreads,
    TooManyThreads,
    ThreadLocked,
    ThreadDeleted,
    CannotSendInThreads,
    ChannelDeleted,
    CannotSend,
    CannotAttach,
    /// In these three, messages go as answers to members' interactions.
    NotInServer,
    InPrivateThread,
    ChannelClosed,
    /// In a chat that a member's own install reaches.
    OutsideServers,
}

impl Place {
    /// For what has no public messages: a game against the computer, and all of the global club.
    pub const NOWHERE: Self = Self {
        channel: ChannelId::NONE,
        thread: Thread::None,
        current: ChannelId::NONE,
        last_seen: None,
        told: Vec::new(),
    };

    pub fn is_nowhere(&self) -> bool {
        self.current == ChannelId::NONE
    }

    /// Where its messages now go.
    pub fn shown_in(&self) -> Option<ChannelId> {
        (!self.is_nowhere()).then_some(self.current)
    }

    pub fn new(channel: ChannelId, thread: Thread) -> Self {
        Self { channel, thread, current: channel, last_seen: None, told: Vec::new() }
    }

    /// A place of its own for something that belongs where this does.
    pub fn sibling(&self) -> Self {
        let thread = match self.thread {
            Thread::Wanted(_) | Thread::Open(_) => Thread::Wanted(None),
            other => other,
        };
        Self { last_seen: self.last_seen, ..Self::new(self.channel, thread) }
    }

    pub fn thread(&self) -> Option<ChannelId> {
        if let Thread::Open(thread) = self.thread { Some(thread) } else { None }
    }

    /// Whether a message posted in `channel` now would be in the right place.
    pub fn is_settled_in(&self, channel: ChannelId) -> bool {
        self.current == channel && self.is_settled()
    }

    pub fn is_settled(&self) -> bool {
        matches!(self.thread, Thread::None | Thread::Open(_))
    }

    /// The channels to try, best first.
    pub fn candidates(&self, club_channel: Option<ChannelId>) -> Vec<ChannelId> {
        let all = [Some(self.current), self.thread(), Some(self.channel), club_channel];
        let mut candidates = Vec::new();
        for channel in all.into_iter().chain([self.last_seen]).flatten() {
            if !candidates.contains(&channel) {
                candidates.push(channel);
            }
        }
        candidates
    }
}
