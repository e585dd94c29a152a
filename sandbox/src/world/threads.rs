//! What the bot can do to threads.

use super::{Draft, World, mentions::AllowedMentions};
use crate::{
    Channel, ChannelId, ChannelKind, MessageId, Permissions, UserId,
    check::Field,
    id::BOT,
    rejection::{self, Outcome},
};

impl World {
    pub fn start_thread_from(
        &mut self,
        parent: ChannelId,
        message: MessageId,
        body: &Field,
    ) -> Outcome<ChannelId> {
        let kind = public_thread_kind(self.access(parent, Permissions::CREATE_PUBLIC_THREADS)?)?;
        self.public_message(parent, message)?;
        if self.channels.contains_key(&ChannelId(message.0)) {
            return Err(rejection::THREAD_EXISTS);
        }
        self.add_thread(message.0, parent, kind, body)
    }

    pub fn start_thread(&mut self, parent: ChannelId, draft: Draft) -> Outcome<ChannelId> {
        let channel = self.access(parent, Permissions::NONE)?;
        if channel.kind == ChannelKind::Forum {
            return self.start_forum_post(parent, draft);
        }
        let public = public_thread_kind(channel)?;
        let (kind, needed) = match draft.body.get("type").number(10..=12)? {
            Some(kind) if kind == public as u64 => (public, Permissions::CREATE_PUBLIC_THREADS),
            Some(12) | None if channel.kind == ChannelKind::Text => {
                (ChannelKind::PrivateThread, Permissions::CREATE_PRIVATE_THREADS)
            }
            _ => return Err(rejection::WRONG_CHANNEL_KIND),
        };
        self.access(parent, needed)?;
        let id = self.ids.next();
        self.add_thread(id, parent, kind, &draft.body)
    }

    fn start_forum_post(&mut self, forum: ChannelId, draft: Draft) -> Outcome<ChannelId> {
        let first = Draft { body: draft.body.get("message"), uploads: draft.uploads };
        first.body.require(first.body.is_set(), "A forum post needs a first message.")?;
        self.access(forum, Permissions::SEND_MESSAGES | first.permissions())?;
        let id = self.ids.next();
        let message = self.compose(ChannelId(id), first, None)?;
        let thread = self.add_thread(id, forum, ChannelKind::PublicThread, &draft.body)?;
        self.publish(crate::Message { id: MessageId(id), ..message }, &first.mentions(true));
        Ok(thread)
    }

    fn add_thread(
        &mut self,
        id: u64,
        parent: ChannelId,
        kind: ChannelKind,
        body: &Field,
    ) -> Outcome<ChannelId> {
        let server = self.channel(parent).and_then(|parent| parent.server);
        let mut thread = Channel::new(id, body.get("name").text(1..=100)?, kind, server);
        thread.parent = Some(parent);
        thread.owner = Some(BOT);
        thread.members.push(BOT);
        thread.auto_archive_minutes = auto_archive(body)?.unwrap_or(thread.auto_archive_minutes);
        Ok(self.add_channel(thread))
    }

    pub fn edit_thread(&mut self, id: ChannelId, body: &Field) -> Outcome<()> {
        let thread = self.access(id, Permissions::NONE)?;
        let name = body.get("name").optional_text(1..=100)?.to_owned();
        let minutes = auto_archive(body)?;
        let archived = body.value["archived"].as_bool();
        let locked = body.value["locked"].as_bool();
        if !thread.kind.is_thread() {
            return Err(rejection::MISSING_PERMISSIONS);
        } else if self.is_locked_for(BOT, thread) {
            return Err(rejection::LOCKED);
        } else if thread.archived && archived != Some(false) {
            return Err(rejection::ARCHIVED);
        }
        let only_reopens = name.is_empty() && minutes.is_none() && archived != Some(true);
        let is_plain = (only_reopens || thread.owner == Some(BOT)) && locked != Some(true);
        let needed = if is_plain {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::MANAGE_THREADS
        };
        self.access(id, needed)?;
        self.update_channel(id, |thread| {
            thread.archived = archived.unwrap_or(thread.archived);
            thread.locked = locked.unwrap_or(thread.locked);
            thread.auto_archive_minutes = minutes.unwrap_or(thread.auto_archive_minutes);
            if !name.is_empty() {
                thread.name = name;
            }
        });
        Ok(())
    }

    /// Not even its creator may do this without Manage Threads.
    pub fn delete_thread(&mut self, id: ChannelId) -> Outcome<Channel> {
        let thread = self.access(id, Permissions::MANAGE_THREADS)?.clone();
        if !thread.kind.is_thread() {
            return Err(rejection::MISSING_PERMISSIONS);
        }
        self.delete_channel(id);
        Ok(thread)
    }

    pub fn add_thread_member(&mut self, id: ChannelId, user: UserId) -> Outcome<()> {
        let thread = self.access(id, Permissions::SEND_MESSAGES_IN_THREADS)?;
        if !thread.kind.is_thread() {
            return Err(rejection::WRONG_CHANNEL_KIND);
        } else if thread.archived {
            return Err(rejection::ARCHIVED);
        } else if !self.permissions(user, thread).allow(Permissions::VIEW_CHANNEL) {
            return Err(rejection::MISSING_ACCESS);
        }
        if thread.members.contains(&user) {
            return Ok(());
        }
        self.enrol(id, user);
        if !self.options.forgetful {
            self.user_mut(user).added_to_threads.push(id);
            let notice = crate::Message {
                recipient: Some(user),
                ..crate::Message::blank(self.ids.next(), id, BOT)
            };
            self.publish(notice, &AllowedMentions::default());
        }
        Ok(())
    }

    pub(super) fn enrol(&mut self, thread: ChannelId, user: UserId) {
        let Some(state) = self.channels.get_mut(&thread) else { return };
        if state.info.kind.is_thread() && !state.info.members.contains(&user) {
            state.info.members.push(user);
        }
    }

    pub fn reopen(&mut self, id: ChannelId) {
        if self.channel(id).is_some_and(|channel| channel.archived) {
            self.update_channel(id, |thread| thread.archived = false);
        }
    }
}

fn public_thread_kind(parent: &Channel) -> Outcome<ChannelKind> {
    parent.kind.public_thread().ok_or(rejection::WRONG_CHANNEL_KIND)
}

fn auto_archive(body: &Field) -> Outcome<Option<u64>> {
    let field = body.get("auto_archive_duration");
    let minutes = field.value.as_u64();
    let is_valid = !field.is_set() || matches!(minutes, Some(60 | 1440 | 4320 | 10080));
    field.require(is_valid, "Must be one of 60, 1440, 4320 and 10080.").map(|()| minutes)
}
