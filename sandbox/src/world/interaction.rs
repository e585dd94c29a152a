//! What is remembered of one interaction.

use std::time::{Duration, Instant};

use tokio::sync::watch;

use crate::{Answer, ChannelId, MessageId, OptionKind, UserId, message::Origin};

pub mod callback {
    pub const MESSAGE: u64 = 4;
    pub const DEFERRED_MESSAGE: u64 = 5;
    pub const DEFERRED_UPDATE: u64 = 6;
    pub const UPDATE: u64 = 7;
    pub const CHOICES: u64 = 8;
    pub const MODAL: u64 = 9;
}

/// What the member did.
#[derive(Clone)]
pub enum Trigger {
    /// With the command's full name.
    Command(String),
    /// With the kind of the option being typed.
    Autocomplete(OptionKind),
    Component,
    Modal,
}

impl Trigger {
    /// The interaction's type.
    pub fn number(&self) -> u8 {
        match self {
            Self::Command(_) => 2,
            Self::Component => 3,
            Self::Autocomplete(_) => 4,
            Self::Modal => 5,
        }
    }
}

pub struct Interaction {
    pub trigger: Trigger,
    pub origin: Origin,
    pub channel: ChannelId,

    pub created: Instant,
    /// The `attachment_size_limit` that it carried.
    pub upload_limit: usize,
    pub original: Option<MessageId>,
    pub follow_ups: Vec<MessageId>,
    /// An injected fault touched it, so a late or second response is not the bot's mistake.
    pub disturbed: bool,
    pub is_revoked: bool,
    /// Its answers are private, whatever the bot asks.
    pub forces_privacy: bool,
    pub progress: watch::Sender<Progress>,
}

/// How far the bot has come with its answer.
#[derive(Clone, Default)]
pub struct Progress {
    pub acknowledged_after: Option<Duration>,
    pub deferred: bool,
    pub updated: bool,
    pub answer: Option<(Answer, Duration)>,
}

impl Interaction {
    pub(super) fn is_acknowledged(&self) -> bool {
        self.progress.borrow().acknowledged_after.is_some()
    }

    pub(super) fn accepts(&self, kind: u64) -> bool {
        match (kind, &self.trigger) {
            (_, Trigger::Autocomplete(_)) => kind == callback::CHOICES,
            (callback::MESSAGE | callback::DEFERRED_MESSAGE, _) => true,
            (callback::DEFERRED_UPDATE | callback::UPDATE, _) => self.origin.source.is_some(),
            (callback::MODAL, trigger) => !matches!(trigger, Trigger::Modal),
            _ => false,
        }
    }

    pub(super) fn invocation(&self) -> Option<(UserId, String)> {
        match &self.trigger {
            Trigger::Command(name) => Some((self.origin.user, name.clone())),
            _ => None,
        }
    }
}
