//! Keeping posted messages true. One job draws a subject again, whatever changed it.

use super::{Courier, Delivered, Failure};
use crate::{
    club::{Club, Receipt, Result, Roster, refusal},
    discord::{
        features::{compete::tournament, play::challenge},
        interaction::Cx,
        message::Card,
    },
    model::{Fate, Language, LiveMessage, Subject},
};

/// A subject as it now stands.
struct Drawn {
    card: Card,
    /// Whether it will never change again, so that its messages can be forgotten.
    is_final: bool,
}

async fn draw(club: &Club, subject: Subject, lang: Language) -> Result<Drawn> {
    let mut db = club.read().await?;
    Ok(match subject {
        Subject::Challenge(id) => {
            let challenge = db.challenge(id).await?;
            let card = match &challenge {
                Some(challenge) => match challenge.fate {
                    None => challenge::view::offer(challenge, lang),
                    Some(Fate::Accepted(game)) => challenge::view::started(
                        &db.game(game).await?.ok_or_else(|| refusal!("gone"))?,
                        lang,
                    ),
                    Some(_) => {
                        let opponent = challenge.opponent.unwrap_or_default();
                        let opponent = db.member_for(challenge.server, opponent).await?;
                        challenge::view::closed(challenge, &opponent.unwrap_or_default(), lang)
                    }
                },
                None => challenge::view::over(lang),
            };
            Drawn { card, is_final: challenge.is_none_or(|it| it.fate.is_some()) }
        }
        Subject::SignUp(id) => Drawn {
            card: tournament::view::sign_up(&Roster::load(&mut db, id).await?, lang),
            is_final: false,
        },
    })
}

impl Courier<'_> {
    pub(super) async fn redraw(&self, subject: Subject) -> Delivered {
        let club = &self.bot.club;
        let _lock = self.bot.subject_locks.lock(subject).await;
        let messages = club.read().await?.live_messages(subject).await?;
        for live in messages {
            let Drawn { card, mut is_final } = draw(club, subject, self.server.language()).await?;
            let fingerprint = Some(card.fingerprint());
            if fingerprint != live.fingerprint {
                match self.edit(live.posted, &card).await {
                    // It was deleted, or is out of the bot's reach.
                    Err(Failure::Never(_)) => is_final = true,
                    edited => edited?,
                }
            } else if !is_final {
                continue;
            }
            let live = LiveMessage { fingerprint, ..live };
            club.note([if is_final {
                Receipt::Retired(live)
            } else {
                Receipt::Redrawn(self.server.id, live)
            }])
            .await?;
        }
        Ok(Vec::new())
    }
}

impl Cx<'_> {
    /// Makes a change to a subject, and answers by redrawing the message whose control was used.
    pub async fn change_and_redraw(
        &self,
        subject: Subject,
        change: impl Future<Output = Result<()>>,
    ) -> Result<()> {
        // While this is held, the job that the change owes waits, and then finds nothing to do.
        let lock = self.bot.subject_locks.try_lock(subject);
        change.await?;
        let Drawn { card, .. } = draw(self.club, subject, self.source_lang()).await?;
        let fingerprint = card.fingerprint();
        let is_edited = self.out.edit_source(card).await?;
        let Some(posted) = self.public_source() else { return Ok(()) };
        // Of two edits that overlapped, either may have come last.
        let fingerprint = (is_edited && lock.is_some()).then_some(fingerprint);
        let _lock = match lock {
            Some(lock) => lock,
            None => self.bot.subject_locks.lock(subject).await,
        };
        let shown =
            Receipt::Shown(self.visit.server.id, LiveMessage { subject, posted, fingerprint });
        // The change stands without this, so a failure must not sound like a refusal.
        if let Err(error) = self.club.note([shown]).await {
            tracing::warn!("cannot remember a message: {error}");
        }
        Ok(())
    }
}
