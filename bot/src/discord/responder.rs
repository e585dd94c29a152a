//! Answering one interaction, whether or not it has had to be deferred.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::sync::Mutex;

use super::{
    Bot,
    api::{self, ApiError, Created, Payload, code},
    card::Card,
    request::{Source, Ticket},
};
use crate::{club::Result, model::MessageId};

const PRIVATE: u64 = 1 << 6;
const TRIES: u32 = 3;
/// A first response is worthless after three seconds.
const FIRST_RESPONSE_TIMEOUT: Duration = Duration::from_secs(3);

/// Discord's types of first response.
#[derive(Clone, Copy)]
enum Kind {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Suggestions = 8,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unanswered,
    /// A private "thinking" placeholder waits to be replaced.
    Thinking,
    /// The original response is a private message, which later replies replace.
    Private,
    /// Anything more is a follow-up.
    Done,
}

pub struct Responder<'a> {
    bot: &'a Bot,
    ticket: Ticket,
    state: Mutex<State>,
}

impl<'a> Responder<'a> {
    pub fn new(bot: &'a Bot, ticket: Ticket) -> Self {
        Self { bot, ticket, state: Mutex::new(State::Unanswered) }
    }

    pub fn source(&self) -> Option<&Source> {
        self.ticket.source.as_ref()
    }

    fn is_on_private_message(&self) -> bool {
        self.source().is_some_and(|source| source.is_private)
    }

    /// The private answer. It replaces the private message whose control was used, and any
    /// earlier reply, so that stepping through something leaves no trail.
    pub async fn reply(&self, card: Card) -> Result<()> {
        let message = self.bot.painter.render(card).await?;
        let mut state = self.state.lock().await;
        match *state {
            State::Unanswered if self.is_on_private_message() => {
                self.respond(Kind::Update, message).await
            }
            State::Unanswered => self.respond(Kind::Message, private(message)).await,
            State::Thinking | State::Private => self.edit(message).await,
            State::Done => self.follow_up(private(message)).await,
        };
        if *state != State::Done {
            *state = State::Private;
        }
        Ok(())
    }

    /// A private message that replaces nothing.
    pub async fn aside(&self, card: Card) -> Result<()> {
        let message = self.bot.painter.render(card).await?;
        let mut state = self.state.lock().await;
        match *state {
            State::Unanswered => self.respond(Kind::Message, private(message)).await,
            State::Thinking => self.edit(message).await,
            State::Private | State::Done => self.follow_up(private(message)).await,
        };
        *state = State::Done;
        Ok(())
    }

    /// Rewrites the message whose control was used, for everyone who can see it.
    pub async fn update(&self, card: Card) -> Result<()> {
        let Some(source) = self.source().filter(|source| !source.is_private) else {
            return self.reply(card).await;
        };
        let message = self.bot.painter.render(card).await?;
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            self.respond(Kind::Update, message).await;
        } else {
            let path = format!("/channels/{}/messages/{}", source.channel, source.message);
            report(self.bot.api.call::<Value>(Method::PATCH, &path, &message).await);
            self.edit(
                json!({ "content": message.json["content"], "allowed_mentions": { "parse": [] } })
                    .into(),
            )
            .await;
        }
        *state = State::Done;
        Ok(())
    }

    /// Answers with a new public message. False if that failed, or came too late to ping anyone.
    pub async fn announce(&self, card: Card) -> Result<bool> {
        let message = self.bot.painter.render(card).await?;
        let mut state = self.state.lock().await;
        let is_announced =
            *state == State::Unanswered && self.respond(Kind::Message, message).await;
        if is_announced {
            *state = State::Done;
        }
        Ok(is_announced)
    }

    /// The message that the first response made, if Discord will say.
    pub async fn first_message(&self) -> Option<MessageId> {
        let (path, nothing) = (self.original(), Payload::default());
        let found = self.bot.api.answer(Method::GET, &path, &nothing, api::TIMEOUT).await;
        let created: Created = serde_json::from_slice(&found.ok()?).ok()?;
        Some(MessageId(created.id.into()))
    }

    /// Shows everyone something that pings nobody, and so may as well be late.
    pub async fn share(&self, card: Card, placeholder: Card) -> Result<()> {
        let message = self.bot.painter.render(card).await?;
        let mut state = self.state.lock().await;
        match std::mem::replace(&mut *state, State::Done) {
            State::Unanswered => self.respond(Kind::Message, message).await,
            // A follow-up straight after "thinking" would take the placeholder's privacy.
            State::Thinking => {
                self.edit(self.bot.painter.render(placeholder).await?).await
                    && self.follow_up(message).await
            }
            State::Private | State::Done => self.follow_up(message).await,
        };
        Ok(())
    }

    /// Answers autocomplete with labels and their values.
    pub async fn suggest(&self, choices: Vec<(String, String)>) {
        let choices: Vec<_> =
            choices.iter().map(|(name, value)| json!({ "name": name, "value": value })).collect();
        self.respond(Kind::Suggestions, json!({ "choices": choices }).into()).await;
    }

    /// Buys fifteen minutes, privately, unless there has been an answer already.
    pub async fn defer(&self) {
        let mut state = self.state.lock().await;
        if *state == State::Unanswered && self.is_on_private_message() {
            self.respond(Kind::DeferredUpdate, Payload::default()).await;
            *state = State::Private;
        } else if *state == State::Unanswered {
            self.respond(Kind::DeferredMessage, private(json!({}).into())).await;
            *state = State::Thinking;
        }
    }

    async fn respond(&self, kind: Kind, message: Payload) -> bool {
        let path = format!("/interactions/{}/{}/callback", self.ticket.id, self.ticket.token);
        let wrap = |Payload { json, files }| {
            let mut response = json!({ "type": kind as u8 });
            if !json.is_null() {
                response["data"] = json;
            }
            Payload { json: response, files }
        };
        self.send(Method::POST, &path, message, wrap, FIRST_RESPONSE_TIMEOUT).await
    }

    fn original(&self) -> String {
        format!("/webhooks/{}/{}/messages/@original", self.ticket.application, self.ticket.token)
    }

    async fn edit(&self, message: Payload) -> bool {
        self.send(Method::PATCH, &self.original(), message, |it| it, api::TIMEOUT).await
    }

    async fn follow_up(&self, message: Payload) -> bool {
        let path = format!("/webhooks/{}/{}", self.ticket.application, self.ticket.token);
        self.send(Method::POST, &path, message, |it| it, api::TIMEOUT).await
    }

    /// Whether the message arrived. A failure is only logged: there is nobody left to tell.
    async fn send(
        &self,
        method: Method,
        path: &str,
        mut message: Payload,
        wrap: impl Fn(Payload) -> Payload,
        timeout: Duration,
    ) -> bool {
        let mut tried = 0;
        loop {
            tried += 1;
            let sent =
                self.bot.api.answer(method.clone(), path, &wrap(message.clone()), timeout).await;
            let pause = match &sent {
                // The try before this one arrived, though its reply was lost.
                Err(error) if tried > 1 && error.code() == Some(code::ALREADY_ANSWERED) => {
                    return true;
                }
                Err(error) if error.may_be_about_files() && !message.files.is_empty() => {
                    message = message.without_files();
                    Duration::ZERO
                }
                Err(ApiError::Transient(_)) => Duration::from_millis(100),
                Err(ApiError::RateLimited { until, .. }) => {
                    (*until - self.bot.club.now()).duration()
                }
                _ => return report(sent),
            };
            if tried == TRIES || pause > timeout / 2 {
                return report(sent);
            }
            tokio::time::sleep(pause).await;
        }
    }
}

fn private(mut message: Payload) -> Payload {
    message.json["flags"] = PRIVATE.into();
    message
}

fn report<T>(sent: std::result::Result<T, ApiError>) -> bool {
    sent.inspect_err(|error| tracing::warn!("an answer did not reach Discord: {error}")).is_ok()
}
