//! A message that is ready to send, and the requests that carry one.

use std::{num::NonZeroU64, time::Duration};

use serde::{Deserialize, Serialize};
use serenity::{
    all::{CreateActionRow, CreateAllowedMentions, CreateAttachment, GenericId},
    http::{LightMethod, Multipart, MultipartUpload, Request, Route},
};

use crate::model::{RoleId, UserId};

#[derive(Clone, Default)]
pub struct Outgoing {
    pub content: String,
    pub rows: Vec<CreateActionRow>,
    pub file: Option<File>,
    /// The only users whose mentions ping.
    pub pings: Vec<UserId>,
    /// The only role whose mention does.
    pub role_ping: Option<RoleId>,
}

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub alt_text: Option<String>,
    pub bytes: Vec<u8>,
}

/// A dialog with one field of text, which may be left blank.
#[derive(Default)]
pub struct Form {
    pub id: String,
    pub title: String,
    pub label: String,
    pub text: String,
    pub longest: u16,
}

/// A message, a thread or a channel, as Discord returns it.
#[derive(Deserialize)]
pub(super) struct Created {
    pub id: GenericId,
}

/// Fills in any of serenity's builders of messages, which share their methods but no trait.
macro_rules! fill {
    ($api:expr, $builder:expr, $message:expr) => {
        $builder
            .content($api.mentions.read().insert_into(&$message.content))
            .components($message.rows.clone())
            .allowed_mentions($message.mentions())
    };
}
pub(super) use fill;

impl Outgoing {
    pub fn file_size(&self) -> usize {
        self.file.as_ref().map_or(0, |file| file.bytes.len())
    }

    /// Long enough for its file to go up a slow line.
    pub(super) fn timeout(&self) -> Duration {
        const SLOWEST_BYTES_A_SECOND: usize = 100_000;
        super::TIMEOUT + Duration::from_secs((self.file_size() / SLOWEST_BYTES_A_SECOND) as u64)
    }

    pub(super) fn mentions(&self) -> CreateAllowedMentions {
        CreateAllowedMentions::new()
            .users(self.pings.iter().map(|user| nonzero(user.0)))
            .roles(self.role_ping.map(|role| nonzero(role.0)))
    }

    /// The file as a message's JSON lists it. Its bytes travel beside that.
    pub(super) fn attachment(&self) -> Option<CreateAttachment> {
        let file = self.file.as_ref()?;
        let mut attachment = CreateAttachment::bytes([], &file.name);
        attachment.description = file.alt_text.clone();
        Some(attachment)
    }
}

/// serenity's ids can't be 0. One of ours that is becomes an id that Discord doesn't know.
pub(super) fn nonzero(id: i64) -> NonZeroU64 {
    NonZeroU64::new(id as u64).unwrap_or(NonZeroU64::MIN)
}

pub(super) fn request<'a>(
    method: LightMethod,
    route: Route<'a>,
    body: &impl Serialize,
    file: Option<&File>,
) -> Request<'a> {
    let json = serde_json::to_string(body).expect("serenity's builders are plain data");
    let json = with_default_ids_quoted(&json);
    let request = Request::new(route, method);
    let Some(File { name, bytes, .. }) = file else { return request.body(Some(json.into_bytes())) };
    let upload = MultipartUpload::Attachments(vec![CreateAttachment::bytes(bytes.clone(), name)]);
    request.multipart(Some(Multipart { upload, fields: Vec::new(), payload_json: Some(json) }))
}

/// serenity writes the id of a menu's default as a number, where Discord asks for a string.
fn with_default_ids_quoted(json: &str) -> String {
    const BEFORE: &str = r#""default_values":[{"id":"#;
    let mut parts = json.split(BEFORE);
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |json, part| format!("{json}{BEFORE}\"{}", part.replacen(',', "\",", 1)))
}
