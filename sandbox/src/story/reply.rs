use std::{fmt, sync::Arc, time::Duration};

use crate::{Answer, Choice, Message, MessageId, Modal, Sandbox};

/// The bot's answer to one interaction.
#[derive(Clone)]
#[non_exhaustive]
pub struct Reply {
    pub answer: Answer,
    /// Whether the first response was a deferral.
    pub deferred: bool,
    /// Whether the answer changed the message whose control was used.
    pub updated: bool,
    /// The time until the first response.
    pub acknowledged_after: Duration,
    /// The time until the answer.
    pub elapsed: Duration,
    pub(super) sent: Sent,
}

/// An interaction as it went out.
#[derive(Clone)]
pub(super) struct Sent {
    pub sandbox: Sandbox,
    pub id: u64,
    pub shard: u32,
    pub payload: Arc<str>,
}

impl Reply {
    /// The message as it stood when the bot answered.
    ///
    /// # Panics
    /// If the answer is of another kind, as do the next three.
    #[track_caller]
    pub fn message(&self) -> &Message {
        match &self.answer {
            Answer::Message(message) => message,
            other => panic!("expected a message, but the bot answered with {other:?}"),
        }
    }

    /// The message's text.
    #[track_caller]
    pub fn content(&self) -> &str {
        &self.message().content
    }

    #[track_caller]
    pub fn modal(&self) -> &Modal {
        match &self.answer {
            Answer::Modal(modal) => modal,
            other => panic!("expected a modal, but the bot answered with {other:?}"),
        }
    }

    #[track_caller]
    pub fn choices(&self) -> &[Choice] {
        match &self.answer {
            Answer::Choices(choices) => choices,
            other => panic!("expected suggestions, but the bot answered with {other:?}"),
        }
    }

    /// The original response as it stands now, unless there is none.
    pub fn original(&self) -> Option<Message> {
        let world = self.sent.sandbox.shared.world();
        world.messages.get(&world.interactions.get(&self.sent.id)?.original?).cloned()
    }

    /// The follow-ups so far, as they stand now.
    pub fn follow_ups(&self) -> Vec<Message> {
        let world = self.sent.sandbox.shared.world();
        let interaction = world.interactions.get(&self.sent.id);
        let ids: &[MessageId] = interaction.map_or(&[], |interaction| &interaction.follow_ups);
        ids.iter().filter_map(|id| world.messages.get(id)).cloned().collect()
    }

    /// Delivers the same interaction once more. The bot can no longer respond to it.
    pub fn send_again(&self) {
        let mut world = self.sent.sandbox.shared.world();
        world.disturb(self.sent.id);
        world.gateway.send(self.sent.shard, "INTERACTION_CREATE", &self.sent.payload);
    }
}

impl fmt::Debug for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reply")
            .field("answer", &self.answer)
            .field("deferred", &self.deferred)
            .field("updated", &self.updated)
            .field("elapsed", &self.elapsed)
            .finish_non_exhaustive()
    }
}
