//! Getting one message to the best place that will take it.

use reqwest::Method;
use serde_json::json;

use super::{Delivered, Failure};
use crate::{
    discord::{
        ApiError, Bot,
        api::{Created, Payload, code},
        card::Card,
    },
    lanes::Held,
    model::{
        ChallengeId, ChannelId, Game, GameId, Job, MessageId, Place, Poster, Server, Thread,
        Tournament, Trouble, UserId,
    },
    words::{Phrase, label, phrase, shorten},
};

const MAX_THREAD_NAME: usize = 100;
const A_WEEK_IN_MINUTES: u32 = 7 * 24 * 60;
const PUBLIC_THREAD: u8 = 11;

pub struct Courier<'a> {
    pub bot: &'a Bot,
    pub job: &'a Job,
    pub server: &'a Server,
}

/// Whose place it is, and so who remembers when it changes.
#[derive(Clone, Copy)]
pub enum Home<'a> {
    Challenge(ChallengeId),
    Game(&'a Game),
    Tournament(&'a Tournament),
    /// The tournament's, for the message that is its sign-up.
    Poster(&'a Tournament),
    Nobody,
}

fn failure(error: ApiError) -> Failure {
    if error.code().is_some() { Failure::Never(error) } else { Failure::Later(error) }
}

impl Courier<'_> {
    /// Takes the game's lane, and returns the game as it then is, if the job is still owed.
    pub async fn enter(&self, id: GameId) -> Result<Option<(Held, Game)>, Failure> {
        let lane = self.bot.lanes.enter(id).await;
        let mut db = self.bot.club.read().await?;
        // In this order, a game that has moved on is always seen to have superseded the job.
        let game = db.game(id).await?;
        Ok(if db.is_owed(self.job.id).await? { game.map(|game| (lane, game)) } else { None })
    }

    pub async fn direct_message(&self, user: UserId, card: Card) -> Delivered {
        let recipient = json!({ "recipient_id": user.to_string() });
        let channel =
            self.create("/users/@me/channels", &recipient.into()).await.map_err(failure)?;
        let message = self.bot.painter.render(card).await?;
        self.send(ChannelId(channel), message).await.map(drop).map_err(failure)
    }

    pub async fn rewrite(&self, (channel, id): Poster, card: Card) -> Delivered {
        let (path, message) =
            (format!("/channels/{channel}/messages/{id}"), self.bot.painter.render(card).await?);
        self.bot
            .api
            .call::<Created>(Method::PATCH, &path, &message)
            .await
            .map(drop)
            .map_err(failure)
    }

    pub async fn post(&self, home: Home<'_>, place: Place, card: Card) -> Delivered {
        let message = self.bot.painter.render(card).await?;
        let mut troubles = Vec::new();
        let saved = self.open_thread(home, place, &mut troubles).await?;
        let thread = saved.thread().map_or(Thread::None, Thread::Open);
        let mut place = Place { thread, ..saved.clone() };
        let mut refusal = ApiError::Transient("there is nowhere to post".into());
        for channel in place.candidates(self.server.settings.channel) {
            match self.try_channel(channel, &message, &mut place, &troubles).await {
                Ok(posted) => {
                    if matches!(home, Home::Challenge(_) | Home::Poster(_)) {
                        place.poster = Some((channel, posted));
                    }
                    return if place == saved { Ok(()) } else { self.remember(home, &place).await };
                }
                Err(error) => {
                    let Some(code) = error.code() else { return Err(Failure::Later(error)) };
                    troubles.extend(posting_trouble(code, place.thread() == Some(channel)));
                    if troubles.last() == Some(&Trouble::ThreadDeleted) {
                        place.thread = Thread::None;
                    }
                    refusal = error;
                }
            }
        }
        Err(Failure::Never(refusal))
    }

    /// Posts in one channel, naming the troubles not named before, and notes that it worked.
    async fn try_channel(
        &self,
        channel: ChannelId,
        message: &Payload,
        place: &mut Place,
        troubles: &[Trouble],
    ) -> Result<MessageId, ApiError> {
        let mut untold: Vec<_> =
            troubles.iter().copied().filter(|it| !place.told.contains(it)).collect();
        untold.dedup();
        let posted = match self.send(channel, self.naming(&untold, message.clone())).await {
            Err(error) if error.may_be_about_files() && !message.files.is_empty() => {
                untold.extend(Some(Trouble::CannotAttach).filter(|it| !place.told.contains(it)));
                self.send(channel, self.naming(&untold, message.without_files())).await?
            }
            sent => sent?,
        };
        place.current = channel;
        place.told.extend(untold);
        Ok(posted)
    }

    fn naming(&self, troubles: &[Trouble], message: Payload) -> Payload {
        let line =
            |&trouble: &Trouble| format!("⚠️ {}", self.server.language().say(&describe(trouble)));
        troubles.iter().map(line).fold(message, Payload::with_line)
    }

    async fn send(&self, channel: ChannelId, mut message: Payload) -> Result<MessageId, ApiError> {
        // Discord answers a repeat of a nonce with the first message, so a retry can't double it.
        message.json["nonce"] = format!("job{}", self.job.id).into();
        message.json["enforce_nonce"] = true.into();
        let path = format!("/channels/{channel}/messages");
        let created = match self.create(&path, &message).await {
            Err(error) if error.code() == Some(code::THREAD_ARCHIVED) => {
                let (thread, reopen) =
                    (format!("/channels/{channel}"), json!({ "archived": false }));
                self.bot.api.call::<Created>(Method::PATCH, &thread, &reopen.into()).await?;
                self.create(&path, &message).await
            }
            sent => sent,
        };
        created.map(MessageId)
    }

    /// Returns the id of what was made.
    async fn create(&self, path: &str, body: &Payload) -> Result<i64, ApiError> {
        let created: Created = self.bot.api.call(Method::POST, path, body).await?;
        Ok(created.id.into())
    }

    /// The place with its thread open, if one is wanted and can be had.
    pub async fn with_thread(&self, home: Home<'_>, place: Place) -> Result<Place, Failure> {
        self.open_thread(home, place, &mut Vec::new()).await
    }

    async fn open_thread(
        &self,
        home: Home<'_>,
        place: Place,
        troubles: &mut Vec<Trouble>,
    ) -> Result<Place, Failure> {
        troubles
            .extend((place.thread == Thread::Impossible).then_some(Trouble::ChannelHoldsNoThreads));
        let Thread::Wanted(under) = place.thread else { return Ok(place) };
        let name = match home {
            Home::Game(Game { number, players: [white, black], .. }) => {
                label!(
                    self.server.language(),
                    "thread-name",
                    game = *number,
                    white = white,
                    black = black
                )
            }
            Home::Tournament(tournament) => format!("🏆 {}", tournament.name),
            Home::Challenge(_) | Home::Poster(_) | Home::Nobody => return Ok(place),
        };
        match self.create_thread(place.channel, under, &shorten(&name, MAX_THREAD_NAME)).await {
            Ok(thread) => {
                // Remembered first, so that a command typed under the first board finds its game.
                let place = Place { thread: Thread::Open(thread), current: thread, ..place };
                self.remember(home, &place).await?;
                Ok(place)
            }
            Err(error) => {
                troubles.extend(opening_trouble(error.code().ok_or(Failure::Later(error))?));
                Ok(place)
            }
        }
    }

    async fn create_thread(
        &self,
        channel: ChannelId,
        under: Option<MessageId>,
        name: &str,
    ) -> Result<ChannelId, ApiError> {
        let mut thread = json!({ "name": name, "auto_archive_duration": A_WEEK_IN_MINUTES });
        if let Some(message) = under {
            let path = format!("/channels/{channel}/messages/{message}/threads");
            match self.create(&path, &thread.clone().into()).await {
                // A thread has its message's id, and this one is ours from an earlier try.
                Err(error) if error.code() == Some(code::THREAD_EXISTS) => {
                    return Ok(ChannelId(message.0));
                }
                Err(error) if error.code() == Some(code::UNKNOWN_MESSAGE) => {}
                created => return created.map(ChannelId),
            }
        }
        thread["type"] = PUBLIC_THREAD.into();
        self.create(&format!("/channels/{channel}/threads"), &thread.into()).await.map(ChannelId)
    }

    async fn remember(&self, home: Home<'_>, place: &Place) -> Delivered {
        match home {
            Home::Challenge(id) => match place.poster {
                Some(poster) => Ok(self.bot.club.note_poster(id, poster).await?),
                None => Ok(()),
            },
            Home::Game(game) => Ok(self.bot.club.move_game(game.id, place).await?),
            Home::Tournament(tournament) | Home::Poster(tournament) => {
                Ok(self.bot.club.move_tournament(tournament.id, place).await?)
            }
            Home::Nobody => Ok(()),
        }
    }
}

fn opening_trouble(code: u32) -> Option<Trouble> {
    match code {
        code::NO_PERMISSION => Some(Trouble::CannotCreateThreads),
        code::WRONG_CHANNEL_TYPE => Some(Trouble::ChannelHoldsNoThreads),
        code::TOO_MANY_THREADS => Some(Trouble::TooManyThreads),
        _ => None,
    }
}

fn posting_trouble(code: u32, is_thread: bool) -> Option<Trouble> {
    match (code, is_thread) {
        (code::THREAD_LOCKED | code::THREAD_ARCHIVED, _) => Some(Trouble::ThreadLocked),
        (code::UNKNOWN_CHANNEL, true) => Some(Trouble::ThreadDeleted),
        (code::UNKNOWN_CHANNEL | code::UNKNOWN_SERVER, _) => Some(Trouble::ChannelDeleted),
        (code::NO_PERMISSION, true) => Some(Trouble::CannotSendInThreads),
        (code::NO_PERMISSION | code::NO_ACCESS, _) => Some(Trouble::CannotSend),
        _ => None,
    }
}

fn describe(trouble: Trouble) -> Phrase {
    match trouble {
        Trouble::CannotCreateThreads => phrase!("trouble-cannot-create-threads"),
        Trouble::ChannelHoldsNoThreads => phrase!("trouble-no-threads-here"),
        Trouble::TooManyThreads => phrase!("trouble-too-many-threads"),
        Trouble::ThreadLocked => phrase!("trouble-thread-locked"),
        Trouble::ThreadDeleted => phrase!("trouble-thread-deleted"),
        Trouble::CannotSendInThreads => phrase!("trouble-cannot-send-in-threads"),
        Trouble::ChannelDeleted => phrase!("trouble-channel-deleted"),
        Trouble::CannotSend => phrase!("trouble-cannot-send"),
        Trouble::CannotAttach => phrase!("trouble-cannot-attach"),
    }
}
