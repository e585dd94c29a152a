//! Keeping posted messages true.

use crate::{
    club::{Receipt, outbox},
    discord::{
        delivery::{Delivered, Delivery, Failure},
        message::Card,
    },
    model::{ClubId, Game, GameId, Posted, Snapshot, Subject, TrackedMessage},
};

/// A tracked message as it should now be.
pub struct Drawn {
    pub card: Card,
    /// Whether it will never change again, so that it can be forgotten.
    pub is_final: bool,
}

/// How a message that is being posted will be kept true.
pub enum Tracking {
    Whole(Subject),
    Snapshot(GameId, Snapshot),
    /// It stays as it is, but the game's earlier messages don't.
    Last(GameId),
}

impl Tracking {
    pub fn of(game: &Game, snapshot: Snapshot) -> Self {
        if game.is_running() { Self::Snapshot(game.id, snapshot) } else { Self::Last(game.id) }
    }

    pub fn receipt(self, club: ClubId, posted: Posted, card: &Card) -> Receipt {
        let (subject, snapshot) = match self {
            Self::Whole(subject) => (subject, None),
            Self::Snapshot(game, snapshot) => (Subject::Game(game), Some(snapshot)),
            Self::Last(game) => return Receipt::Replaced(club, Subject::Game(game)),
        };
        Receipt::Shown(
            club,
            TrackedMessage { subject, posted, fingerprint: Some(card.fingerprint()), snapshot },
        )
    }
}

impl Delivery<'_> {
    /// Edits those of a subject's messages that differ from how they are now drawn.
    pub async fn update(&self, messages: Vec<(TrackedMessage, Drawn)>) -> Delivered {
        let mut retired = Vec::new();
        for (tracked, Drawn { card, mut is_final }) in messages {
            let fingerprint = Some(card.fingerprint());
            if fingerprint != tracked.fingerprint {
                match self.edit(tracked.posted, &card).await {
                    Ok(()) => {}
                    Err(Failure::Never(_)) => is_final = true,
                    Err(failure) => {
                        outbox::record(self.app, retired).await?;
                        return Err(failure);
                    }
                }
            }
            if is_final {
                retired.push(Receipt::Retired(tracked.subject, tracked.posted.message));
            } else if fingerprint != tracked.fingerprint {
                let redrawn = TrackedMessage { fingerprint, ..tracked };
                outbox::record(self.app, [Receipt::Redrawn(self.club.id, redrawn)]).await?;
            }
        }
        Ok(retired)
    }
}
