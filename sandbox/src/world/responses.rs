//! An interaction's life: one first response in time, then edits and follow-ups.

use serde::Deserialize;

use super::{
    Draft, FORGETFUL_LIMIT, Interaction, Progress, Trigger, World, interaction::callback,
    mentions::AllowedMentions,
};
use crate::{
    Answer, Choice, Message, MessageId, Modal,
    check::{self, without_nulls},
    id::BOT,
    message::{Origin, flag},
    rejection::{self, Outcome},
};

/// For an interaction that no server's install authorises.
const MAX_FOLLOW_UPS: usize = 5;

impl World {
    pub fn remember_interaction(&mut self, id: u64, interaction: Interaction) {
        self.interactions.insert(id, interaction);
        if self.options.forgetful && self.interactions.len() > FORGETFUL_LIMIT {
            self.interactions.pop_first();
        }
    }

    pub fn disturb(&mut self, id: u64) {
        self.interactions.entry(id).and_modify(|interaction| interaction.disturbed = true);
    }

    /// Takes the first response, and gives the message that it made or concerns.
    pub fn respond(&mut self, id: u64, draft: Draft) -> Outcome<Option<MessageId>> {
        let interaction = self.interactions.get(&id).ok_or(rejection::UNKNOWN_INTERACTION)?;
        let elapsed = interaction.created.elapsed();
        if interaction.is_acknowledged() {
            return Err(rejection::ALREADY_ANSWERED);
        } else if elapsed > self.options.response_deadline {
            return Err(rejection::UNKNOWN_INTERACTION);
        }
        let kind = draft.body.value["type"].as_u64().unwrap_or(0);
        let problem = "This interaction cannot be answered with that type.";
        draft.body.get("type").require(interaction.accepts(kind), problem)?;
        let data = Draft { body: draft.body.get("data"), uploads: draft.uploads };
        let (original, answer) = match kind {
            callback::CHOICES | callback::MODAL => (None, Some(self.prompt(id, data)?)),
            _ => (self.first_message(id, kind, data)?, None),
        };
        let deferred = matches!(kind, callback::DEFERRED_MESSAGE | callback::DEFERRED_UPDATE);
        let shown = original.filter(|_| !deferred).and_then(|id| self.messages.get(&id));
        let answer = answer.or_else(|| shown.cloned().map(Answer::Message));
        self.interactions.entry(id).and_modify(|interaction| {
            interaction.original = original;
            interaction.progress.send_replace(Progress {
                acknowledged_after: Some(elapsed),
                deferred,
                updated: kind == callback::UPDATE,
                answer: answer.map(|answer| (answer, elapsed)),
            });
        });
        Ok(original)
    }

    fn prompt(&self, id: u64, data: Draft) -> Outcome<Answer> {
        let interaction = &self.interactions[&id];
        let plain = without_nulls(data.body.value.clone());
        if let Trigger::Autocomplete(kind) = interaction.trigger {
            let list = data.body.get("choices");
            check::commands::choices(&list, kind)?;
            let choices = Vec::<Choice>::deserialize(&plain["choices"]);
            return choices.map(Answer::Choices).map_err(|error| list.reject(error.to_string()));
        }
        check::components::modal(&data.body)?;
        let source = interaction.origin.source.and_then(|id| self.messages.get(&id)).cloned();
        Ok(Answer::Modal(Modal::new(
            &plain,
            interaction.channel,
            source,
            interaction.origin.clone(),
        )))
    }

    fn first_message(&mut self, id: u64, kind: u64, data: Draft) -> Outcome<Option<MessageId>> {
        let interaction = &self.interactions[&id];
        match (kind, interaction.origin.source) {
            (callback::DEFERRED_UPDATE, source) => Ok(source),
            (callback::UPDATE, Some(source)) => {
                self.edit_message(source, data).map(|()| Some(source))
            }
            (callback::DEFERRED_MESSAGE, _) => {
                self.channel(interaction.channel).ok_or(rejection::UNKNOWN_CHANNEL)?;
                let privacy = if interaction.forces_privacy {
                    flag::EPHEMERAL
                } else {
                    data.flags() & flag::EPHEMERAL
                };
                let placeholder = Message {
                    flags: flag::LOADING | privacy,
                    private_to: (privacy != 0).then_some(interaction.origin.user),
                    invoked_by: interaction.invocation(),
                    origin: Some(interaction.origin.clone()),
                    ..Message::blank(self.ids.next(), interaction.channel, BOT)
                };
                Ok(Some(self.publish(placeholder, &AllowedMentions::default())))
            }
            _ => self.post_answer(id, data).map(Some),
        }
    }

    fn post_answer(&mut self, id: u64, draft: Draft) -> Outcome<MessageId> {
        let interaction = &self.interactions[&id];
        let channel = interaction.channel;
        let user = interaction.origin.user;
        let invoked_by = interaction.invocation().filter(|_| !interaction.is_acknowledged());
        let origin = Some(Origin { original: interaction.original, ..interaction.origin.clone() });
        let forces_privacy = interaction.forces_privacy;
        let mut message = self.compose(channel, draft, Some(user))?;
        if forces_privacy {
            message.flags |= flag::EPHEMERAL;
            message.private_to = Some(user);
        }
        self.channel(channel).ok_or(rejection::UNKNOWN_CHANNEL)?;
        Ok(self.publish(Message { invoked_by, origin, ..message }, &draft.mentions(false)))
    }

    /// The interaction, if its token is good for edits and follow-ups.
    fn webhook(&self, id: u64) -> Outcome<&Interaction> {
        match self.interactions.get(&id).filter(|interaction| interaction.is_acknowledged()) {
            None => Err(rejection::UNKNOWN_WEBHOOK),
            Some(found)
                if found.is_revoked || self.ids.age_of(id) >= self.options.token_lifetime =>
            {
                Err(rejection::EXPIRED_TOKEN)
            }
            Some(found) => Ok(found),
        }
    }

    /// One of the interaction's messages; `None` asks for the original.
    pub fn response(&self, id: u64, message: Option<MessageId>) -> Outcome<MessageId> {
        let interaction = self.webhook(id)?;
        let is_own = |message: &MessageId| {
            interaction.original == Some(*message) || interaction.follow_ups.contains(message)
        };
        let message = message.or(interaction.original).filter(is_own);
        message.filter(|id| self.messages.contains_key(id)).ok_or(rejection::UNKNOWN_MESSAGE)
    }

    pub fn edit_response(&mut self, id: u64, message: MessageId, draft: Draft) -> Outcome<()> {
        self.edit_message(message, draft)?;
        self.complete(id, Some(message));
        Ok(())
    }

    pub fn delete_response(&mut self, id: u64, message: MessageId) {
        self.delete_message(message);
        self.complete(id, None);
    }

    /// The bot has nothing to add to an acknowledgement, and the message to delete has gone already.
    pub fn end_in_silence(&self, id: u64) {
        if self.webhook(id).is_ok() {
            self.complete(id, None);
        }
    }

    /// Straight after a deferral, a follow-up fills the placeholder and so pings nobody.
    pub fn follow_up(&mut self, id: u64, draft: Draft) -> Outcome<MessageId> {
        let original = self.webhook(id)?.original.and_then(|id| self.messages.get(&id));
        if let Some(placeholder) = original.filter(|m| m.is_thinking()).map(|m| m.id) {
            return self.edit_response(id, placeholder, draft).map(|()| placeholder);
        }
        let Interaction { origin, follow_ups, .. } = &self.interactions[&id];
        if origin.installs.server.is_none() && follow_ups.len() >= MAX_FOLLOW_UPS {
            return Err(rejection::TOO_MANY_FOLLOW_UPS);
        }
        let message = self.post_answer(id, draft)?;
        self.interactions.entry(id).and_modify(|interaction| interaction.follow_ups.push(message));
        self.complete(id, Some(message));
        Ok(message)
    }

    /// Whatever comes first after a deferral is the answer.
    fn complete(&self, id: u64, message: Option<MessageId>) {
        let interaction = &self.interactions[&id];
        if interaction.progress.borrow().answer.is_some() {
            return;
        }
        let shown = message.and_then(|id| self.messages.get(&id)).cloned();
        interaction.progress.send_modify(|progress| {
            let answer = shown.map_or(Answer::Nothing, Answer::Message);
            progress.updated = message.is_some() && message == interaction.origin.source;
            progress.answer = Some((answer, interaction.created.elapsed()));
        });
    }
}
