//! Answering one interaction, whether or not it has had to be deferred.

use std::time::Duration;

use tokio::{
    sync::Mutex,
    time::{Instant, timeout_at},
};

use super::request::Source;
use crate::{
    club::{Actor, Result, play, refusal},
    discord::{
        Bot,
        api::{
            ApiError, Bucket, Cause, FirstResponse, Form, Outgoing, Token,
            Visibility::{self, Private, Public},
        },
        message::{Card, Control},
    },
    model::{ClubId, Language, MessageId, UserId},
    words::markdown,
};

const LONGEST_NOTE: Duration = Duration::from_secs(1);
const TRIES: u32 = 3;
const LONGEST_PAUSE: Duration = Duration::from_millis(1500);
/// A file that isn't up this long after the interaction came is sent again after a deferral.
const UPLOAD_CUT_OFF: Duration = Duration::from_millis(2300);
/// A larger one is never tried in the first response.
const LARGEST_FIRST_FILE: usize = 1_000_000;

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

type Sent = std::result::Result<Option<MessageId>, ApiError>;

pub struct Responder<'a> {
    bot: &'a Bot,
    token: Token,
    source: Option<Source>,
    language: Language,
    /// Who is being answered, once that is known.
    actor: parking_lot::Mutex<Option<Actor>>,
    received: Instant,
    state: Mutex<State>,
}

impl<'a> Responder<'a> {
    pub fn new(bot: &'a Bot, token: Token, source: Option<Source>, language: Language) -> Self {
        Self {
            bot,
            token,
            source,
            language,
            actor: parking_lot::Mutex::default(),
            received: Instant::now(),
            state: Mutex::new(State::Unanswered),
        }
    }

    pub fn attend(&self, actor: &Actor) {
        *self.actor.lock() = Some(actor.clone());
    }

    /// The club that controls must name, since the place that they are in doesn't tell.
    fn club_to_name(&self) -> Option<ClubId> {
        self.actor.lock().as_ref().filter(|it| it.is_away()).map(|it| it.club)
    }

    /// Any private board may be what the member types a move for next.
    async fn render_privately(&self, card: Card) -> anyhow::Result<Outgoing> {
        let actor = self.actor.lock().clone();
        let shown = card.shown_board().zip(actor);
        let note = async {
            if let Some((board, actor)) = shown {
                play::look_at(&self.bot.app, &actor, board).await;
            }
        };
        // Looking still works while the database takes no writes.
        tokio::join!(self.render(card), tokio::time::timeout(LONGEST_NOTE, note)).0
    }

    async fn render(&self, card: Card) -> anyhow::Result<Outgoing> {
        let club = self.actor.lock().as_ref().map(|it| it.club).unwrap_or_default();
        self.bot.render(club, card.about_club(self.club_to_name())).await
    }

    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    /// A bot's user has its application's id.
    pub fn bot_user(&self) -> UserId {
        UserId(self.token.application.into())
    }

    pub fn is_on_private_message(&self) -> bool {
        self.source().is_some_and(|source| source.is_private)
    }

    /// It replaces the private message whose control was used, and any earlier reply, so that
    /// stepping through something leaves no trail.
    pub async fn reply_privately(&self, card: Card) -> Result<()> {
        let message = self.render_privately(card).await?;
        let mut state = self.state.lock().await;
        let way = |state| match state {
            State::Unanswered if self.is_on_private_message() => Way::Update,
            State::Unanswered => Way::Respond(Private),
            State::Thinking | State::Replied => Way::Edit,
            State::Done => Way::FollowUp(Private),
        };
        self.say_something(&mut state, way, message).await;
        if *state != State::Done {
            *state = State::Replied;
        }
        Ok(())
    }

    /// A private message that replaces nothing.
    pub async fn add_private_message(&self, card: Card) -> Result<()> {
        let message = self.render(card).await?;
        let mut state = self.state.lock().await;
        let way = |state| match state {
            State::Unanswered => Way::Respond(Private),
            State::Thinking => Way::Edit,
            State::Replied | State::Done => Way::FollowUp(Private),
        };
        self.say_something(&mut state, way, message).await;
        *state = State::Done;
        Ok(())
    }

    /// Rewrites the message whose control was used, for everyone who can see it. False if that
    /// failed, or came too late, and the member was shown the card privately.
    pub async fn edit_source(&self, card: Card) -> Result<bool> {
        if self.source().is_some_and(|source| !source.is_private) {
            let message = self.render(card.clone()).await?;
            if self.answer_publicly(Way::Update, &message).await.is_some() {
                return Ok(true);
            }
        }
        self.reply_privately(card).await.map(|()| false)
    }

    /// Answers with a new public message, or in place of the one whose control was used. `None` if that failed, or came too late to ping anyone.
    pub async fn announce_publicly(&self, card: &Card) -> Result<Option<Arrived>> {
        let message = self.render(card.clone()).await?;
        if let Some(source) = self.source().filter(|source| !source.is_private) {
            return Ok(self
                .answer_publicly(Way::Update, &message)
                .await
                .map(|_| Arrived(Some(source.posted.message))));
        }
        Ok(match self.answer_publicly(Way::Respond(Public), &message).await {
            Some(Arrived(None)) => {
                Some(Arrived(self.bot.api.original_response(&self.token).await.ok()))
            }
            arrived => arrived,
        })
    }

    /// Shows everyone something that pings nobody, and so may as well be late.
    pub async fn post_publicly(&self, card: Card, placeholder: Card) -> Result<()> {
        let message = self.render(card).await?;
        if self.answer_publicly(Way::Respond(Public), &message).await.is_some() {
            return Ok(());
        }
        // A follow-up straight after "thinking" would take the placeholder's privacy.
        if matches!(*self.state.lock().await, State::Unanswered | State::Thinking) {
            self.add_private_message(placeholder).await?;
        }
        match report(self.send(Way::FollowUp(Public), &message).await) {
            Some(_) => Ok(()),
            None => Err(refusal!("answer-refused")),
        }
    }

    /// Answers a control with nothing new, and takes its message away if that is private.
    pub async fn dismiss_source(&self) -> Result<()> {
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            report(self.respond(FirstResponse::Acknowledge).await);
        }
        // A placeholder that a deferral left goes the same way.
        if self.is_on_private_message() || *state == State::Thinking {
            // It is gone already after a second tap.
            self.bot.api.delete_response(&self.token).await.ok();
        }
        *state = State::Done;
        Ok(())
    }

    /// Asks for a text, which comes back with `control`. Only a first response can.
    pub async fn ask_for_text(&self, control: Control, form: Form) -> Result<()> {
        let id = control.encode()
            + &self.club_to_name().map(|club| format!(" @{club}")).unwrap_or_default();
        let mut state = self.state.lock().await;
        if *state != State::Unanswered {
            return Err(refusal!("form-too-late"));
        }
        *state = State::Done;
        report(self.respond(FirstResponse::Form(&Form { id, ..form })).await);
        Ok(())
    }

    /// Answers autocomplete with labels and their values.
    pub async fn suggest(&self, choices: &[(String, String)]) {
        report(self.respond(FirstResponse::Suggestions(choices)).await);
    }

    /// Buys fifteen minutes, privately, unless there has been an answer already.
    pub async fn defer(&self) {
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            report(self.defer_from(&mut state).await);
        }
    }

    async fn defer_from(&self, state: &mut State) -> Sent {
        let (response, next) = match self.is_on_private_message() {
            true => (FirstResponse::Acknowledge, State::Replied),
            false => (FirstResponse::Thinking, State::Thinking),
        };
        *state = next;
        self.respond(response).await
    }

    /// Only the first response will do.
    async fn answer_publicly(&self, way: Way, message: &Outgoing) -> Option<Arrived> {
        let mut state = self.state.lock().await;
        if *state != State::Unanswered {
            return None;
        }
        let arrived = report(self.send_first(&mut state, way, message).await?)?;
        *state = State::Done;
        Some(arrived)
    }

    /// Sends the message or, failing that, its words, or at least an apology.
    async fn say_something(
        &self,
        state: &mut State,
        way: impl Fn(State) -> Way,
        message: Outgoing,
    ) {
        let first = match *state {
            State::Unanswered => self.send_first(state, way(State::Unanswered), &message).await,
            _ => None,
        };
        let mut sent = match first {
            Some(sent) => sent,
            None => self.send(way(*state), &message).await,
        };
        // A first tap may have taken away the message that a second would rewrite.
        // And edits can be limited while follow-ups are not.
        if matches!(
            sent,
            Err(ApiError::Refused { cause: Cause::MessageGone, .. }
                | ApiError::MustWait(Bucket::Responses))
        ) {
            let anew = if *state == State::Unanswered {
                Way::Respond(Private)
            } else {
                Way::FollowUp(Private)
            };
            sent = self.send(anew, &message).await;
        }
        if sent.is_err() && message.file.is_some() {
            let words =
                message.in_words_alone().with_line(markdown!(self.language, "file-not-sent"));
            sent = self.send(way(*state), &words).await;
        }
        if let Err(error @ ApiError::Refused { .. }) = &sent {
            tracing::warn!("an answer was refused: {error}");
            let apology = Card::new(markdown!(self.language, "answer-refused")).without_file();
            let way = if way(*state) == Way::Update { Way::Respond(Private) } else { way(*state) };
            sent = self.send(way, &apology).await;
        }
        report(sent);
    }

    /// `None` if its file was too slow to go up, and the interaction has been deferred instead.
    async fn send_first(&self, state: &mut State, way: Way, message: &Outgoing) -> Option<Sent> {
        if message.file.is_none() {
            return Some(self.send(way, message).await);
        } else if message.file_size() <= LARGEST_FIRST_FILE
            && let Ok(sent) =
                timeout_at(self.received + UPLOAD_CUT_OFF, self.send(way, message)).await
        {
            return Some(sent);
        }
        match self.defer_from(state).await {
            // It got there just as it was given up.
            Err(error) if error.cause() == Some(Cause::AlreadyAnswered) => Some(Ok(None)),
            _ => None,
        }
    }

    async fn respond(&self, response: FirstResponse<'_>) -> Sent {
        insist(|| self.bot.api.respond(&self.token, response)).await
    }

    async fn send(&self, way: Way, message: &Outgoing) -> Sent {
        let Self { bot: Bot { api, .. }, token, .. } = self;
        insist(|| async move {
            match way {
                Way::Respond(visibility) => {
                    api.respond(token, FirstResponse::Message(message, visibility)).await
                }
                Way::Update => api.respond(token, FirstResponse::Update(message)).await,
                Way::Edit => api.edit_response(token, message).await.map(|()| None),
                Way::FollowUp(visibility) => {
                    api.follow_up(token, message, visibility).await.map(Some)
                }
            }
        })
        .await
    }
}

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
