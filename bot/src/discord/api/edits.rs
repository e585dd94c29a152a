//! Editing a message's file.

use serenity::{
    builder::{EditAttachments, EditMessage},
    http::{LightMethod::Patch, Route},
};

use super::{
    Api, ApiError, Outgoing, Reservation,
    outgoing::{fill, nonzero, request},
};
use crate::model::Posted;

impl Api {
    /// Replaces all of it, its file too. The caller reserves [`super::Bucket::Edits`] first, so as
    /// to draw only what can be sent.
    pub async fn replace_message(
        &self,
        reserved: &Reservation<'_>,
        posted: Posted,
        message: &Outgoing,
    ) -> Result<(), ApiError> {
        let files =
            message.attachment().into_iter().fold(EditAttachments::new(), EditAttachments::add);
        let body = fill!(self, EditMessage::new(), message).attachments(files);
        let route = Route::ChannelMessage {
            channel_id: nonzero(posted.channel.0).into(),
            message_id: nonzero(posted.message.0).into(),
        };
        self.send(reserved, self.build(request(Patch, route, &body, message.file.as_ref()))?)
            .await
            .map(drop)
    }
}
