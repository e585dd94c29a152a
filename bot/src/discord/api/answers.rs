//! Calls on an interaction's own token, which need no permission and are exempt from the bot's
//! rate limits.

use std::time::Duration;

use serde::Deserialize;
use serenity::{
    all::{
        ApplicationId, AutocompleteChoice, CreateActionRow, CreateAutocompleteResponse,
        CreateInputText, CreateInteractionResponse, CreateInteractionResponseFollowup,
        CreateInteractionResponseMessage, CreateModal, EditAttachments, EditWebhookMessage,
        InputTextStyle,
    },
    http::{LightMethod::*, Request, Route},
};
use tokio_util::bytes::Bytes;

use super::{
    Api, ApiError, Bucket, Cause, Form, Outgoing, TIMEOUT, error,
    outgoing::{Created, fill, nonzero, request},
    parse,
};
use crate::model::{InteractionId, MessageId};

/// A first response is worthless after three seconds.
const FIRST_RESPONSE_TIMEOUT: Duration = Duration::from_secs(3);

/// What it takes to answer an interaction. It has no `Debug`, so that it can't reach a log.
#[derive(Clone)]
pub struct Token {
    pub interaction: InteractionId,
    pub application: ApplicationId,
    pub secret: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Private,
    Public,
}

#[derive(Clone, Copy)]
pub enum FirstResponse<'a> {
    Message(&'a Outgoing, Visibility),
    /// Rewrites the message whose control was used.
    Update(&'a Outgoing),
    /// A private placeholder, to be edited later.
    Thinking,
    /// Leaves the message whose control was used as it is, for now.
    Acknowledge,
    Form(&'a Form),
    /// Labels with their values.
    Suggestions(&'a [(String, String)]),
}

#[derive(Deserialize)]
struct Callback {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Created,
}

impl Api {
    /// Returns the id of a new public message, if Discord gives it.
    pub async fn respond(
        &self,
        token: &Token,
        response: FirstResponse<'_>,
    ) -> Result<Option<MessageId>, ApiError> {
        let blank = CreateInteractionResponseMessage::new();
        let data =
            |message: &Outgoing| fill!(self, blank.clone(), message).files(message.attachment());
        let (body, file) = match response {
            FirstResponse::Message(message, visibility) => {
                let data = data(message).ephemeral(visibility == Visibility::Private);
                (CreateInteractionResponse::Message(data), message.file.as_ref())
            }
            FirstResponse::Update(message) => {
                (CreateInteractionResponse::UpdateMessage(data(message)), message.file.as_ref())
            }
            FirstResponse::Thinking => {
                (CreateInteractionResponse::Defer(blank.ephemeral(true)), None)
            }
            FirstResponse::Acknowledge => (CreateInteractionResponse::Acknowledge, None),
            FirstResponse::Form(Form { id, title, label, text, longest }) => {
                let field = CreateInputText::new(InputTextStyle::Paragraph, label, "text")
                    .required(false)
                    .max_length(*longest);
                let field = if text.is_empty() { field } else { field.value(text) };
                let form =
                    CreateModal::new(id, title).components(vec![CreateActionRow::InputText(field)]);
                (CreateInteractionResponse::Modal(form), None)
            }
            FirstResponse::Suggestions(choices) => {
                let choices = choices
                    .iter()
                    .map(|(label, value)| AutocompleteChoice::new(label, value.as_str()));
                let choices = CreateAutocompleteResponse::new().set_choices(choices.collect());
                (CreateInteractionResponse::Autocomplete(choices), None)
            }
        };
        let interaction_id = nonzero(token.interaction.0).into();
        let route = Route::InteractionResponse { interaction_id, token: &token.secret };
        let is_public = matches!(response, FirstResponse::Message(_, Visibility::Public));
        let wants_id = is_public.then(|| vec![("with_response", "true".to_owned())]);
        let answer = self
            .answer(
                None,
                request(Post, route, &body, file).params(wants_id),
                FIRST_RESPONSE_TIMEOUT,
            )
            .await?;
        Ok(parse::<Callback>(&answer).ok().map(|it| MessageId(it.resource.message.id.into())))
    }

    /// The message that the first response made.
    pub async fn original_response(&self, token: &Token) -> Result<MessageId, ApiError> {
        let found = self
            .answer(Some(Bucket::Responses), Request::new(token.original(), Get), TIMEOUT)
            .await?;
        Ok(MessageId(parse::<Created>(&found)?.id.into()))
    }

    /// Replaces all of it, its file too.
    pub async fn edit_response(&self, token: &Token, message: &Outgoing) -> Result<(), ApiError> {
        let files =
            message.attachment().into_iter().fold(EditAttachments::new(), EditAttachments::add);
        let body = fill!(self, EditWebhookMessage::new(), message).attachments(files);
        let edit = request(Patch, token.original(), &body, message.file.as_ref());
        self.answer(Some(Bucket::Responses), edit, message.timeout()).await.map(drop)
    }

    /// After [`FirstResponse::Acknowledge`], this deletes the message whose control was used.
    pub async fn delete_response(&self, token: &Token) -> Result<(), ApiError> {
        self.answer(Some(Bucket::Responses), Request::new(token.original(), Delete), TIMEOUT)
            .await
            .map(drop)
    }

    /// It takes no nonce, so a public one that gets no reply counts as refused, lest it be repeated.
    pub async fn follow_up(
        &self,
        token: &Token,
        message: &Outgoing,
        visibility: Visibility,
    ) -> Result<MessageId, ApiError> {
        let body = fill!(self, CreateInteractionResponseFollowup::new(), message)
            .files(message.attachment())
            .ephemeral(visibility == Visibility::Private);
        let route = Route::WebhookFollowupMessages {
            application_id: token.application,
            token: &token.secret,
        };
        self.limits.require_unpaused(Bucket::FollowUps)?;
        let request = self.build(request(Post, route, &body, message.file.as_ref()))?;
        let answer = match request.timeout(message.timeout()).send().await {
            Err(error) if visibility == Visibility::Public && !error.is_connect() => {
                let message = ApiError::from(error).to_string();
                return Err(ApiError::Refused { cause: Cause::MayHaveArrived, message });
            }
            sent => error::read(sent?).await,
        };
        let created = self.weigh(Some(Bucket::FollowUps), answer).await?;
        Ok(MessageId(parse::<Created>(&created)?.id.into()))
    }

    async fn answer(
        &self,
        bucket: Option<Bucket>,
        request: Request<'_>,
        timeout: Duration,
    ) -> Result<Bytes, ApiError> {
        if let Some(bucket) = bucket {
            self.limits.require_unpaused(bucket)?;
        }
        let answer = error::read(self.build(request)?.timeout(timeout).send().await?).await;
        self.weigh(bucket, answer).await
    }
}

impl Token {
    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.application,
            token: &self.secret,
        }
    }
}
