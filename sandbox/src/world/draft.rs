use super::mentions::AllowedMentions;
use crate::{File, Permissions, check::Field};

/// A message or an edit as the bot sent it.
#[derive(Clone, Copy)]
pub struct Draft<'a> {
    pub body: Field<'a>,
    /// Each with the `n` of its `files[n]` as its id.
    pub uploads: &'a [File],
}

impl Draft<'_> {
    pub(super) fn mentions(&self, is_ordinary: bool) -> AllowedMentions {
        AllowedMentions::read(&self.body.value["allowed_mentions"], is_ordinary)
    }

    pub(super) fn flags(&self) -> u64 {
        self.body.value["flags"].as_u64().unwrap_or(0)
    }

    /// What an ordinary message needs for these contents, beyond the right to post.
    pub(super) fn permissions(&self) -> Permissions {
        let needs =
            |is_used: bool, permission| if is_used { permission } else { Permissions::NONE };
        let body = self.body.value;
        needs(!self.uploads.is_empty(), Permissions::ATTACH_FILES)
            | needs(!body["embeds"][0].is_null(), Permissions::EMBED_LINKS)
            | needs(!body["message_reference"].is_null(), Permissions::READ_MESSAGE_HISTORY)
    }
}
