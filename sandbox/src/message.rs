//! What members see: messages with their controls and files, and modals.

use std::{fmt, sync::Arc};

use axum::body::Bytes;
use serde::Deserialize;
use serde_json::Value;

use crate::{ChannelId, MessageId, UserId, id, install::Installs, markup};

pub(crate) mod flag {
    pub const SUPPRESS_EMBEDS: u64 = 1 << 2;
    pub const EPHEMERAL: u64 = 1 << 6;
    pub const LOADING: u64 = 1 << 7;
    pub const SILENT: u64 = 1 << 12;
}

pub(crate) mod component {
    pub const ROW: u64 = 1;
    pub const BUTTON: u64 = 2;
    pub const STRING_SELECT: u64 = 3;
    pub const TEXT_INPUT: u64 = 4;
    pub const USER_SELECT: u64 = 5;
    pub const ROLE_SELECT: u64 = 6;
    pub const CHANNEL_SELECT: u64 = 8;
}

/// A message as it stood when it was read. Later edits leave this copy stale.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Message {
    pub id: MessageId,
    pub channel: ChannelId,
    pub author: UserId,
    pub content: String,
    /// The only member who sees it, if it is ephemeral.
    pub private_to: Option<UserId>,
    /// Those notified when it was posted. Edits never change this.
    pub pinged: Vec<UserId>,
    pub files: Vec<File>,
    /// In Discord's JSON.
    pub embeds: Arc<[Value]>,
    /// In Discord's JSON; see [`buttons`](Self::buttons) and [`menus`](Self::menus).
    pub components: Arc<[Value]>,
    pub flags: u64,
    pub pinned: bool,
    /// How many times it has been edited. Completing a deferral does not count.
    pub edits: u32,
    /// The message that this one replies to.
    pub reply_to: Option<MessageId>,
    /// The member and the slash command that it answers.
    pub invoked_by: Option<(UserId, String)>,
    /// Those whose mentions were allowed when it was last written.
    pub(crate) mentioned: Vec<UserId>,
    /// The interaction that it answers.
    pub(crate) origin: Option<Origin>,
    /// Set on the system message which says that this member was added to a thread.
    pub(crate) recipient: Option<UserId>,
}

impl Message {
    pub(crate) fn blank(id: u64, channel: ChannelId, author: UserId) -> Self {
        Self {
            id: MessageId(id),
            channel,
            author,
            content: String::new(),
            private_to: None,
            pinged: Vec::new(),
            files: Vec::new(),
            embeds: Arc::default(),
            components: Arc::default(),
            flags: 0,
            pinned: false,
            edits: 0,
            reply_to: None,
            invoked_by: None,
            mentioned: Vec::new(),
            origin: None,
            recipient: None,
        }
    }

    /// Whether only one member sees it.
    pub fn is_private(&self) -> bool {
        self.private_to.is_some()
    }

    /// Whether it is the placeholder of a deferred response.
    pub fn is_thinking(&self) -> bool {
        self.flags & flag::LOADING != 0
    }

    /// Its buttons in reading order, links included.
    pub fn buttons(&self) -> Vec<Button> {
        controls(&self.components, |kind| kind == component::BUTTON)
    }

    /// The button with this label.
    pub fn button(&self, label: &str) -> Option<Button> {
        self.buttons().into_iter().find(|button| button.label == label)
    }

    /// Its select menus, from the top.
    pub fn menus(&self) -> Vec<Menu> {
        controls(&self.components, |kind| kind != component::BUTTON)
    }

    /// The commands that its text offers as mentions, by full names such as `admin language`.
    pub fn command_mentions(&self) -> Vec<String> {
        markup::commands(&self.content).map(|(path, _)| path.to_owned()).collect()
    }

    /// Those whom its text mentions though `allowed_mentions` leaves them out. A reader's client shows
    /// each as an unknown user, unless it has met them elsewhere.
    pub fn unresolved_mentions(&self) -> Vec<UserId> {
        let is_known =
            |user: &UserId| self.mentioned.contains(user) || self.private_to == Some(*user);
        markup::users(&self.content).filter(|user| !is_known(user)).collect()
    }

    /// The id of the interaction that it answers, as in its `interaction_metadata`.
    pub fn interaction_id(&self) -> Option<u64> {
        self.origin.as_ref().map(|origin| origin.id)
    }

    pub(crate) fn is_visible_to(&self, user: UserId) -> bool {
        self.private_to.is_none_or(|reader| reader == user)
    }
}

fn controls<'a, T: Deserialize<'a>>(rows: &'a [Value], wanted: fn(u64) -> bool) -> Vec<T> {
    rows.iter()
        .filter_map(|row| row["components"].as_array())
        .flatten()
        .filter(|control| control["type"].as_u64().is_some_and(wanted))
        .filter_map(|control| T::deserialize(control).ok())
        .collect()
}

/// What a message's `interaction_metadata` tells.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Origin {
    pub id: u64,
    pub kind: u8,
    pub user: UserId,
    pub installs: Installs,
    /// The message whose control was used.
    pub source: Option<MessageId>,
    /// For a follow-up, the first response.
    pub original: Option<MessageId>,
    /// For a modal, the interaction that opened it.
    pub opener: Option<Box<Origin>>,
}

/// An attachment.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    pub id: u64,
    pub name: String,
    pub alt_text: Option<String>,
    /// Empty in a [forgetful](crate::Options::forgetful) sandbox.
    pub bytes: Bytes,
    pub size: usize,
    /// Width and height, if it is a picture.
    pub dimensions: Option<(usize, usize)>,
}

impl File {
    pub(crate) fn new(name: String, bytes: Bytes) -> Self {
        let dimensions = imagesize::blob_size(&bytes).ok().map(|size| (size.width, size.height));
        Self { id: 0, name, alt_text: None, size: bytes.len(), bytes, dimensions }
    }

    /// The media type that its name suggests.
    pub fn content_type(&self) -> &'static str {
        let extension = self.name.rsplit('.').next().unwrap_or_default();
        match extension.to_ascii_lowercase().as_str() {
            "png" => "image/png",
            "gif" => "image/gif",
            "jpg" | "jpeg" => "image/jpeg",
            "webp" => "image/webp",
            "txt" => "text/plain; charset=utf-8",
            "csv" => "text/csv; charset=utf-8",
            "json" => "application/json; charset=utf-8",
            _ => "application/octet-stream",
        }
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} bytes, alt text {:?})", self.name, self.size, self.alt_text)
    }
}

/// A button, which has either a custom id or a link.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Button {
    pub label: String,
    pub custom_id: Option<String>,
    pub url: Option<String>,
    /// 1 primary, 2 secondary, 3 success, 4 danger, 5 link.
    pub style: u8,
    pub disabled: bool,
    pub emoji: Option<Value>,
}

/// A select menu.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Menu {
    /// 3 strings, 5 users, 6 roles, 8 channels.
    #[serde(rename = "type")]
    pub kind: u64,
    pub custom_id: String,
    pub placeholder: String,
    pub options: Vec<MenuOption>,
    /// What a menu of users, roles or channels begins with, in Discord's JSON.
    pub default_values: Vec<Value>,
    pub channel_types: Vec<u8>,
    pub min_values: Option<usize>,
    pub max_values: Option<usize>,
    pub disabled: bool,
}

impl Menu {
    /// The values, or ids, that it shows as chosen.
    pub fn chosen(&self) -> Vec<String> {
        let options = self.options.iter().filter(|it| it.default).map(|it| it.value.clone());
        let ids = self.default_values.iter().filter_map(|it| id::number(&it["id"]));
        options.chain(ids.map(|id| id.to_string())).collect()
    }
}

/// One line of a string menu.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct MenuOption {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
    pub default: bool,
}

/// A form that the bot opened for one member.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Modal {
    pub custom_id: String,
    pub title: String,
    pub inputs: Vec<TextInput>,
    pub(crate) channel: ChannelId,
    /// The message whose control opened it.
    pub(crate) source: Option<Box<Message>>,
    pub(crate) opener: Origin,
}

impl Modal {
    pub(crate) fn new(
        data: &Value,
        channel: ChannelId,
        source: Option<Message>,
        opener: Origin,
    ) -> Self {
        let text = |key: &str| data[key].as_str().unwrap_or_default().to_owned();
        let rows = data["components"].as_array().map_or(&[][..], Vec::as_slice);
        Self {
            custom_id: text("custom_id"),
            title: text("title"),
            inputs: controls(rows, |kind| kind == component::TEXT_INPUT),
            channel,
            source: source.map(Box::new),
            opener,
        }
    }
}

/// A field of a modal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, serde::Serialize)]
#[serde(default)]
#[non_exhaustive]
pub struct TextInput {
    pub custom_id: String,
    pub label: String,
    /// 1 for a line, 2 for a paragraph.
    pub style: u8,
    pub value: Option<String>,
    pub placeholder: Option<String>,
    /// Required unless this says otherwise.
    pub required: Option<bool>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
}
