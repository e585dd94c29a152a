//! Answering one interaction, whether or not it has had to be deferred.

use std::time::Duration;

use tokio::sync::Mutex;

use super::request::Source;
use crate::{
    club::Result,
    discord::{
        Bot,
        api::{
            ApiError, Cause, FirstResponse, Outgoing, Token,
            Visibility::{self, Private, Public},
        },
        message::Card,
    },
    model::MessageId,
};

const TRIES: u32 = 3;
const LONGEST_PAUSE: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unanswered,
    /// A private "thinking" placeholder waits to be replaced.
    Thinking,
    /// The original response is a private message, which later replies replace.
    Replied,
    /// Anything more is a follow-up.
    Done,
}

/// The ways in which a message can be an answer.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Respond(Visibility),
    Update,
    Edit,
    FollowUp(Visibility),
}

/// An answer that arrived, with the id of a new public message if Discord gave it.
pub struct Arrived(pub Option<MessageId>);

pub struct Responder<'a> {
    bot: &'a Bot,
    token: Token,
    source: Option<Source>,
    state: Mutex<State>,
}

impl<'a> Responder<'a> {
    pub fn new(bot: &'a Bot, token: Token, source: Option<Source>) -> Self {
        Self { bot, token, source, state: Mutex::new(State::Unanswered) }
    }

    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    fn is_on_private_message(&self) -> bool {
        self.source().is_some_and(|source| source.is_private)
    }

    /// It replaces the private message whose control was used, and any earlier reply, so that
    /// stepping through something leaves no trail.
    pub async fn reply_privately(&self, card: Card) -> Result<()> {
        let message = self.bot.painter.render(&card).await?;
        let mut state = self.state.lock().await;
        let way = match *state {
            State::Unanswered if self.is_on_private_message() => Way::Update,
            State::Unanswered => Way::Respond(Private),
            State::Thinking | State::Replied => Way::Edit,
            State::Done => Way::FollowUp(Private),
        };
        self.send(way, message).await;
        if *state != State::Done {
            *state = State::Replied;
        }
        Ok(())
    }

    /// A private message that replaces nothing.
    pub async fn add_private_message(&self, card: Card) -> Result<()> {
        let message = self.bot.painter.render(&card).await?;
        let mut state = self.state.lock().await;
        let way = match std::mem::replace(&mut *state, State::Done) {
            State::Unanswered => Way::Respond(Private),
            State::Thinking => Way::Edit,
            State::Replied | State::Done => Way::FollowUp(Private),
        };
        self.send(way, message).await;
        Ok(())
    }

    /// Rewrites the message whose control was used, for everyone who can see it. False if that
    /// failed, or if it came too late and the member was shown the card privately.
    pub async fn edit_source(&self, card: Card) -> Result<bool> {
        let mut state = self.state.lock().await;
        if *state != State::Unanswered || self.source().is_none_or(|source| source.is_private) {
            drop(state);
            return self.reply_privately(card).await.map(|()| false);
        }
        let message = self.bot.painter.render(&card).await?;
        *state = State::Done;
        Ok(self.send(Way::Update, message).await.is_some())
    }

    /// Answers with a new public message. `None` if that failed, or came too late to ping anyone.
    pub async fn announce_publicly(&self, card: &Card) -> Result<Option<Arrived>> {
        let message = self.bot.painter.render(card).await?;
        let mut state = self.state.lock().await;
        if *state != State::Unanswered {
            return Ok(None);
        }
        let Some(Arrived(id)) = self.send(Way::Respond(Public), message).await else {
            return Ok(None);
        };
        *state = State::Done;
        Ok(Some(Arrived(match id {
            Some(id) => Some(id),
            None => self.bot.api.original_response(&self.token).await.ok(),
        })))
    }

    /// Shows everyone something that pings nobody, and so may as well be late.
    pub async fn post_publicly(&self, card: Card, placeholder: Card) -> Result<()> {
        let message = self.bot.painter.render(&card).await?;
        let mut state = self.state.lock().await;
        // A follow-up straight after "thinking" would take the placeholder's privacy.
        if *state == State::Thinking {
            self.send(Way::Edit, placeholder.without_file()).await;
        }
        let is_first = std::mem::replace(&mut *state, State::Done) == State::Unanswered;
        self.send(if is_first { Way::Respond(Public) } else { Way::FollowUp(Public) }, message)
            .await;
        Ok(())
    }

    /// Answers autocomplete with labels and their values.
    pub async fn suggest(&self, choices: &[(String, String)]) {
        self.respond(FirstResponse::Suggestions(choices)).await;
    }

    /// Buys fifteen minutes, privately, unless there has been an answer already.
    pub async fn defer(&self) {
        let mut state = self.state.lock().await;
        if *state == State::Unanswered && self.is_on_private_message() {
            self.respond(FirstResponse::Acknowledge).await;
            *state = State::Replied;
        } else if *state == State::Unanswered {
            self.respond(FirstResponse::Thinking).await;
            *state = State::Thinking;
        }
    }

    async fn respond(&self, response: FirstResponse<'_>) -> Option<Arrived> {
        report(insist(|| self.bot.api.respond(&self.token, response)).await)
    }

    async fn send(&self, way: Way, message: Outgoing) -> Option<Arrived> {
        report(match insist(|| self.send_once(way, &message)).await {
            Err(error) if error.may_be_about_files() && message.file.is_some() => {
                let message = message.in_words_alone();
                insist(|| self.send_once(way, &message)).await
            }
            sent => sent,
        })
    }

    async fn send_once(&self, way: Way, message: &Outgoing) -> Sent {
        let Self { bot: Bot { api, .. }, token, .. } = self;
        match way {
            Way::Respond(visibility) => {
                api.respond(token, FirstResponse::Message(message, visibility)).await
            }
            Way::Update => api.respond(token, FirstResponse::Update(message)).await,
            Way::Edit => api.edit_response(token, message).await.map(|()| None),
            Way::FollowUp(visibility) => api.follow_up(token, message, visibility).await.map(Some),
        }
    }
}

type Sent = std::result::Result<Option<MessageId>, ApiError>;

/// Tries a few times, quickly, since the member is waiting.
async fn insist<F: Future<Output = Sent>>(send: impl Fn() -> F) -> Sent {
    let mut tried = 0;
    loop {
        tried += 1;
        let sent = send().await;
        let pause = match &sent {
            // The try before this one arrived, though its reply was lost.
            Err(error) if tried > 1 && error.cause() == Some(Cause::AlreadyAnswered) => {
                return Ok(None);
            }
            Err(ApiError::Transient(_)) => Duration::from_millis(100),
            Err(ApiError::TooFast { wait, .. }) => wait.duration(),
            _ => return sent,
        };
        if tried == TRIES || pause > LONGEST_PAUSE {
            return sent;
        }
        tokio::time::sleep(pause).await;
    }
}

/// A failure is only logged: there is nobody left to tell.
fn report(sent: Sent) -> Option<Arrived> {
    sent.inspect_err(|error| tracing::warn!("an answer did not reach Discord: {error}"))
        .ok()
        .map(Arrived)
}
