//! What a handler has to work with.

use std::time::Duration;

use super::{CurrentChannel, Responder, responder::Arrived};
use crate::{
    club,
    club::{Actor, Announcer, App, Caller, Receipt, Result, outbox, refusal},
    discord::{Bot, GameLock, message::Card},
    model::{ChannelId, ClubId, GameId, JobId, Language, Posted, Span, Subject},
};

/// One interaction being handled.
pub struct Cx<'a> {
    pub bot: &'a Bot,
    pub app: &'a App,
    pub out: &'a Responder<'a>,
    pub caller: Caller,
    pub here: CurrentChannel,
    /// The member's language, for private messages.
    pub lang: Language,
}

impl<'a> Cx<'a> {
    pub async fn new(
        bot: &'a Bot,
        out: &'a Responder<'a>,
        mut actor: Actor,
        here: CurrentChannel,
    ) -> Result<Self> {
        let lang = actor.language;
        if actor.is_away() {
            // Roles and permissions belong to the server that the member is in.
            actor.roles.clear();
            actor.is_organiser =
                actor.club.is_global() && here.is_direct && bot.owner == Some(actor.user);
        }
        out.attend(&actor);
        let mut caller = club::identify(&bot.app, actor).await?;
        caller.is_tap = out.source().is_some();
        Ok(Self { bot, app: &bot.app, out, here, lang, caller })
    }

    /// The same interaction, acting in another club or as a member who has just changed.
    pub async fn in_club(&self, club: ClubId) -> Result<Self> {
        Self::new(self.bot, self.out, Actor { club, ..self.caller.actor.clone() }, self.here).await
    }

    /// The server's language, for public messages.
    pub fn public_lang(&self) -> Language {
        self.caller.club.language()
    }

    /// The language for a rewrite of the message whose control was used.
    pub fn source_lang(&self) -> Language {
        if self.public_source().is_some() && !self.here.is_direct {
            self.public_lang()
        } else {
            self.lang
        }
    }

    pub fn public_source(&self) -> Option<Posted> {
        self.out.source().filter(|source| !source.is_private).map(|source| source.posted)
    }

    /// False if the private message that was tapped has just been shared.
    pub async fn claim_share(&self) -> Result<bool> {
        let Some(source) = self.out.source() else { return Ok(true) };
        club::compete::claim_share(self.app, source.posted.message).await
    }

    pub async fn reply_with(&self, text: String) -> Result<()> {
        self.out.reply_privately(Card::new(text)).await
    }

    /// Counts something against the member's flood limit, beyond the usual cost of a command.
    pub fn charge(&self, cost: Span) -> Result<()> {
        let is_admitted =
            self.bot.flood.lock().admit(self.caller.actor.user, cost, self.app.steady_time());
        if is_admitted { Ok(()) } else { Err(refusal!("slow-down")) }
    }

    /// Who is to announce something that belongs in `channel`. Only a command's answer is a new
    /// message that pings.
    pub fn announcer_for(&self, channel: ChannelId) -> Announcer {
        let can_announce = self.out.source().is_none() && channel == self.here.channel;
        if can_announce { Announcer::Handler } else { Announcer::Runner }
    }

    /// Makes a held announcement as the answer, and says whether it did. If not, the job runner will.
    pub async fn announce(&self, held: Option<JobId>, subject: Subject, card: Card) -> bool {
        let Some(job) = held else { return false };
        let arrived = self.answer_publicly(&card).await;
        let shown = arrived
            .flatten()
            .map(|posted| Receipt::Shown(self.caller.club.id, card.tracked(subject, posted, None)));
        self.settle(job, Vec::from_iter(shown), arrived.is_some()).await;
        arrived.is_some()
    }

    /// Answers in place of the public message whose control was used, or else with a new one.
    /// `None` if that failed or came too late, and otherwise where it is, if Discord says.
    pub async fn answer_publicly(&self, card: &Card) -> Option<Option<Posted>> {
        let Arrived(message) = self.out.announce_publicly(card).await.ok()??;
        Some(message.map(|message| Posted { channel: self.here.channel, message }))
    }

    /// Ends a held job, or hands it to the runner. The change is made by now, so nothing that goes
    /// wrong here may sound like a refusal.
    pub async fn settle(&self, job: JobId, mut receipts: Vec<Receipt>, is_done: bool) {
        receipts.push(if is_done { Receipt::Done(job) } else { Receipt::Released(job) });
        // The job then falls due by itself.
        if let Err(error) = outbox::record(self.app, receipts).await {
            tracing::warn!(%job, "cannot update an announcement's job: {error}");
        }
    }

    /// `None` if the game's previous message is slow to go out.
    pub async fn lock_game(&self, id: GameId) -> Option<GameLock<'_>> {
        const PATIENCE: Duration = Duration::from_millis(700);
        tokio::time::timeout(PATIENCE, self.bot.game_locks.async_lock(id)).await.ok()
    }
}
