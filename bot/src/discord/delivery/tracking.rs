//! Keeping posted messages true.

use crate::{
    club::{Receipt, outbox},
    discord::{
        Bot, Bucket,
        api::Cause,
        delivery::{Delivered, Failure},
        message::Card,
    },
    model::{ClubId, DeliveryProblem, Language, Posted, Snapshot, Subject, TrackedMessage},
};

/// A tracked message as it should now be.
#[derive(Clone)]
pub struct Drawn {
    pub card: Card,
    /// Whether it will never change again, so that it can be forgotten.
    pub is_final: bool,
}

impl Card {
    pub fn tracked(
        &self,
        subject: Subject,
        posted: Posted,
        snapshot: Option<Snapshot>,
    ) -> TrackedMessage {
        TrackedMessage { subject, posted, fingerprint: Some(self.fingerprint()), snapshot }
    }
}

impl Bot {
    pub fn with_warnings(&self, card: Card, problems: &[DeliveryProblem], lang: Language) -> Card {
        card.lines(problems.iter().map(|&it| super::warning(it, &self.invite_link, lang)))
    }

    /// Replaces all of a message, its picture too.
    pub async fn replace(&self, club: ClubId, posted: Posted, card: &Card) -> Result<(), Failure> {
        let reserved = self.api.limits.reserve(Bucket::Edits(posted.channel))?;
        let message = self.render(club, card.clone()).await?;
        Ok(self.api.replace_message(&reserved, posted, &message).await?)
    }

    async fn edit(
        &self,
        club: ClubId,
        tracked: &TrackedMessage,
        drawn: &Drawn,
    ) -> Result<(), Failure> {
        let (posted, card) = (tracked.posted, &drawn.card);
        let edit = || async {
            // The picture that it is known to have need not go up again.
            if card.has_file() && tracked.fingerprint.is_some() {
                let words = self.with_names(club, card.clone()).await.without_file();
                return Ok(self.api.edit_message(posted, &words).await?);
            }
            self.replace(club, posted, card).await
        };
        match edit().await {
            // A last word is not worth reopening a thread for.
            Err(Failure::Never(error))
                if error.cause() == Some(Cause::ThreadArchived) && !drawn.is_final =>
            {
                self.api.reopen_thread(posted.channel).await?;
                edit().await
            }
            edited => edited,
        }
    }

    /// Edits the messages that differ from how they are now drawn, and deletes those that aren't.
    pub async fn update(
        &self,
        club: ClubId,
        messages: Vec<(TrackedMessage, Option<Drawn>)>,
    ) -> Delivered {
        let mut retired = Vec::new();
        for (tracked, drawn) in messages {
            let (posted, fingerprint) =
                (tracked.posted, drawn.as_ref().map(|it| it.card.fingerprint()));
            let sent = match &drawn {
                None => self.api.delete_message(posted).await.map_err(Failure::from),
                Some(_) if fingerprint == tracked.fingerprint => Ok(()),
                Some(drawn) => self.edit(club, &tracked, drawn).await,
            };
            let is_last = drawn.is_none_or(|it| it.is_final);
            let is_final = match sent {
                Ok(()) => is_last,
                Err(Failure::Never(error)) if is_last || error.is_about_something_deleted() => true,
                // It is tried again with the next change, and by `/admin check`.
                Err(Failure::Never(error)) => {
                    tracing::warn!(%club, "a message was not brought up to date: {error}");
                    continue;
                }
                Err(failure) => {
                    outbox::record(&self.app, retired).await?;
                    return Err(failure);
                }
            };
            if is_final {
                retired.push(Receipt::Retired(tracked.subject, posted.message));
            } else if fingerprint != tracked.fingerprint {
                outbox::record(
                    &self.app,
                    [Receipt::Redrawn(club, TrackedMessage { fingerprint, ..tracked })],
                )
                .await?;
            }
        }
        Ok(retired)
    }
}
