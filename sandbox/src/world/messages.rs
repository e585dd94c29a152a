//! Posting, editing and deleting messages.

use std::sync::Arc;

use serde_json::Value;

use super::{Draft, FORGETFUL_LIMIT, World, mentions::AllowedMentions};
use crate::{
    ChannelId, File, Message, MessageId, Permissions, UserId,
    check::{self, Field, message::MAX_FILES, without_nulls},
    id::{self, BOT},
    message::flag,
    rejection::{self, Outcome},
};

const MAX_PINS: usize = 250;

impl World {
    pub fn create_message(&mut self, channel: ChannelId, draft: Draft) -> Outcome<MessageId> {
        let mut message = self.compose(channel, draft, None)?;
        self.may_post(channel, draft.permissions())?;
        let body = draft.body.value;
        let nonce = body.get("nonce").filter(|nonce| !nonce.is_null()).map(Value::to_string);
        let earlier = nonce.as_ref().and_then(|nonce| self.nonces.find(nonce));
        if let Some(earlier) = earlier.filter(|_| body["enforce_nonce"] == true) {
            return self.messages.get(&earlier).map(|_| earlier).ok_or(rejection::UNKNOWN_MESSAGE);
        }
        message.reply_to = self.reference(channel, &draft.body.get("message_reference"))?;
        if let Some(nonce) = nonce {
            self.nonces.remember(nonce, message.id);
        }
        self.enrol(channel, BOT);
        Ok(self.publish(message, &draft.mentions(true)))
    }

    fn reference(&self, channel: ChannelId, reference: &Field) -> Outcome<Option<MessageId>> {
        let Some(id) = id::number(&reference.value["message_id"]) else { return Ok(None) };
        match self.public_message(channel, MessageId(id)) {
            Ok(message) => Ok(Some(message.id)),
            Err(_) if reference.value["fail_if_not_exists"] == false => Ok(None),
            Err(_) => Err(rejection::Rejection {
                is_mistake: false,
                ..reference.reject("Unknown message.")
            }),
        }
    }

    /// What a reader sees of a channel's messages, oldest first.
    pub fn history(
        &self,
        channel: ChannelId,
        reader: UserId,
    ) -> impl DoubleEndedIterator<Item = &Message> {
        let ids = self.channels.get(&channel).into_iter().flat_map(|state| &state.messages);
        ids.filter_map(|id| self.messages.get(id)).filter(move |m| m.is_visible_to(reader))
    }

    /// Channel routes know nothing of private replies.
    pub fn public_message(&self, channel: ChannelId, id: MessageId) -> Outcome<&Message> {
        self.access(channel, Permissions::NONE)?;
        let message = self.messages.get(&id);
        message
            .filter(|m| m.channel == channel && !m.is_private())
            .ok_or(rejection::UNKNOWN_MESSAGE)
    }

    pub fn edit_own_message(
        &mut self,
        channel: ChannelId,
        id: MessageId,
        draft: Draft,
    ) -> Outcome<()> {
        if self.public_message(channel, id)?.author != BOT {
            return Err(rejection::NOT_THE_AUTHOR);
        }
        self.access(channel, draft.permissions())?;
        self.edit_message(id, draft)
    }

    pub fn set_pinned(&mut self, channel: ChannelId, id: MessageId, pinned: bool) -> Outcome<()> {
        let was_pinned = self.public_message(channel, id)?.pinned;
        let place = self.access(channel, Permissions::NONE)?;
        if place.server.is_some() {
            self.access(channel, Permissions::PIN_MESSAGES)?;
        }
        let pins = || self.history(channel, BOT).filter(|message| message.pinned).count();
        if place.archived {
            return Err(rejection::ARCHIVED);
        } else if pinned && !was_pinned && pins() >= MAX_PINS {
            return Err(rejection::TOO_MANY_PINS);
        }
        self.messages.entry(id).and_modify(|message| message.pinned = pinned);
        Ok(())
    }

    /// Builds a new message from the bot. Only an answer to an `invoker` can be private.
    pub(super) fn compose(
        &mut self,
        channel: ChannelId,
        draft: Draft,
        invoker: Option<UserId>,
    ) -> Outcome<Message> {
        let privacy = if invoker.is_some() { flag::EPHEMERAL } else { 0 };
        check::message::check(&draft.body, flag::SUPPRESS_EMBEDS | flag::SILENT | privacy)?;
        let mut message = Message::blank(self.ids.next(), channel, BOT);
        message.flags = draft.flags();
        message.private_to = invoker.filter(|_| message.flags & flag::EPHEMERAL != 0);
        self.fill(&mut message, draft, true)?;
        Ok(message)
    }

    /// Puts a new message in its channel and notifies whom it may.
    pub(super) fn publish(&mut self, mut message: Message, allowed: &AllowedMentions) -> MessageId {
        let id = message.id;
        let channel = message.channel;
        message.mentioned = allowed.users_in(&message.content);
        message.pinged = self.pinged_by(&message, allowed);
        for user in self.addressees(&message, allowed) {
            self.enrol(channel, user);
        }
        if !self.options.forgetful {
            for &user in &message.pinged {
                self.user_mut(user).pings.push(message.clone());
            }
        }
        if !message.is_private() {
            self.reopen(channel);
        }
        if let Some(state) = self.channels.get_mut(&channel) {
            state.messages.insert(id);
        }
        self.store(message);
        if self.options.forgetful
            && self.messages.len() > FORGETFUL_LIMIT
            && let Some(&oldest) = self.messages.keys().next()
        {
            self.delete_message(oldest);
        }
        id
    }

    pub fn post_as_member(&mut self, user: UserId, channel: ChannelId, text: &str) -> MessageId {
        let message = Message::blank(self.ids.next(), channel, user);
        self.enrol(channel, user);
        let allowed = AllowedMentions::of_member();
        self.publish(Message { content: text.into(), ..message }, &allowed)
    }

    /// An edit notifies nobody and cannot change who sees the message.
    pub(super) fn edit_message(&mut self, id: MessageId, draft: Draft) -> Outcome<()> {
        check::message::check(&draft.body, flag::SUPPRESS_EMBEDS | flag::SILENT | flag::EPHEMERAL)?;
        let mut message = self.messages.get(&id).ok_or(rejection::UNKNOWN_MESSAGE)?.clone();
        if let Some(channel) = self.channel(message.channel).filter(|_| !message.is_private()) {
            if self.is_locked_for(BOT, channel) {
                return Err(rejection::LOCKED);
            } else if channel.archived {
                return Err(rejection::ARCHIVED);
            }
        }
        self.fill(&mut message, draft, false)?;
        if draft.body.get("content").is_set() {
            message.mentioned = draft.mentions(false).users_in(&message.content);
        }
        message.edits += u32::from(!message.is_thinking());
        message.flags &= !flag::LOADING;
        if draft.body.get("flags").is_set() {
            let kept = message.flags & !flag::SUPPRESS_EMBEDS;
            message.flags = kept | draft.flags() & flag::SUPPRESS_EMBEDS;
        }
        self.store(message);
        Ok(())
    }

    pub fn delete_message(&mut self, id: MessageId) {
        let Some(message) = self.messages.remove(&id) else { return };
        if let Some(state) = self.channels.get_mut(&message.channel) {
            state.messages.remove(&id);
        }
        for file in &message.files {
            self.files.remove(&file.id);
        }
    }

    fn store(&mut self, message: Message) {
        for file in self.messages.get(&message.id).into_iter().flat_map(|old| &old.files) {
            self.files.remove(&file.id);
        }
        if !self.options.forgetful {
            self.files.extend(message.files.iter().map(|file| (file.id, file.clone())));
        }
        self.messages.insert(message.id, message);
    }

    /// Replaces the fields that the draft names; `null` empties one.
    fn fill(&mut self, message: &mut Message, draft: Draft, is_new: bool) -> Outcome<()> {
        let body = draft.body.value;
        let list = |value: &Value| -> Arc<[Value]> {
            value.as_array().into_iter().flatten().cloned().map(without_nulls).collect()
        };
        if let Some(content) = body.get("content") {
            message.content = content.as_str().unwrap_or_default().trim().into();
        }
        if let Some(embeds) = body.get("embeds") {
            message.embeds = list(embeds);
        }
        if let Some(components) = body.get("components") {
            message.components = list(components);
        }
        message.files = self.attach(&message.files, draft, is_new)?;
        let is_empty = message.content.is_empty()
            && message.embeds.is_empty()
            && message.components.is_empty()
            && message.files.is_empty();
        if is_empty { Err(rejection::EMPTY_MESSAGE) } else { Ok(()) }
    }

    /// Uploads are appended, unless an edit sends `attachments`: then only those listed remain.
    fn attach(&mut self, old: &[File], draft: Draft, is_new: bool) -> Outcome<Vec<File>> {
        let list = draft.body.get("attachments");
        let mut available: Vec<_> = old.iter().chain(draft.uploads).collect();
        let mut files = Vec::new();
        for entry in list.items(0..=MAX_FILES)? {
            let id = id::number(&entry.value["id"]);
            let index = available.iter().position(|file| Some(file.id) == id);
            let index = index.ok_or_else(|| entry.reject("Attachment data not found."))?;
            let mut file = available.remove(index).clone();
            let text = |key: &str| entry.value[key].as_str().map(str::to_owned);
            file.name = text("filename").unwrap_or(file.name);
            file.alt_text = text("description").or(file.alt_text);
            files.push(file);
        }
        if is_new || !list.is_set() {
            files.extend(available.into_iter().cloned());
        }
        list.require(files.len() <= MAX_FILES, "A message holds at most 10 files.")?;
        for file in files.iter_mut().filter(|file| old.iter().all(|kept| kept.id != file.id)) {
            file.id = self.ids.next();
        }
        Ok(files)
    }
}
