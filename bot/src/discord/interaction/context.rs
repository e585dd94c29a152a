//! What a handler has to work with.

use super::{Responder, Surroundings, responder::Arrived};
use crate::{
    club::{Actor, Announcer, Club, Receipt, Result, Visit, refusal},
    discord::{Bot, delivery::Keeping, message::Card},
    model::{ChannelId, JobId, Language, Posted, Span},
};

/// One interaction being handled.
pub struct Cx<'a> {
    pub bot: &'a Bot,
    pub club: &'a Club,
    pub out: &'a Responder<'a>,
    pub visit: Visit,
    pub here: Surroundings,
    /// The member's language, for private messages.
    pub lang: Language,
}

impl<'a> Cx<'a> {
    pub(super) async fn new(
        bot: &'a Bot,
        out: &'a Responder<'a>,
        actor: Actor,
        here: Surroundings,
    ) -> Result<Self> {
        let lang = actor.language;
        Ok(Self { bot, club: &bot.club, out, here, lang, visit: bot.club.visit(actor).await? })
    }

    /// The server's language, for public messages.
    pub fn public_lang(&self) -> Language {
        self.visit.server.language()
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

    pub async fn reply_with(&self, text: String) -> Result<()> {
        self.out.reply_privately(Card::new(text)).await
    }

    /// Counts something against the member's flood limit, beyond the usual cost of a command.
    pub fn charge(&self, cost: Span) -> Result<()> {
        let is_admitted =
            self.bot.flood.lock().admit(self.visit.actor.user, cost, self.club.steady_time());
        if is_admitted { Ok(()) } else { Err(refusal!("slow-down")) }
    }

    /// Who is to announce something that belongs in `channel`. Only a command's answer is a new
    /// message that pings.
    pub fn announcer_for(&self, channel: ChannelId) -> Announcer {
        let can_announce = self.out.source().is_none() && channel == self.here.channel;
        if can_announce { Announcer::Handler } else { Announcer::Runner }
    }

    /// Makes a held announcement as the answer, and says whether it did. If not, the job runner will.
    /// The change is made by now, so nothing that goes wrong here may sound like a refusal.
    pub async fn announce(&self, held: Option<JobId>, live: Keeping, card: Card) -> bool {
        let Some(job) = held else { return false };
        let arrived = self.out.announce_publicly(&card).await.ok().flatten();
        let noted = match &arrived {
            Some(Arrived(message)) => {
                let posted = message.map(|message| Posted { channel: self.here.channel, message });
                let shown = posted.map(|posted| live.receipt(self.visit.server.id, posted, &card));
                self.club.note(shown.into_iter().chain([Receipt::Done(job)])).await
            }
            None => self.club.release(job).await,
        };
        // The job then falls due by itself.
        if let Err(error) = noted {
            tracing::warn!(%job, "cannot update an announcement's job: {error}");
        }
        arrived.is_some()
    }
}
