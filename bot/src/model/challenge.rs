use attangle_rules::Colour;
use serde::{Deserialize, Serialize};

use super::{
    ChallengeId, ChannelId, ClubId, GameId, Member, Terms, Time, UserId, text::ColourIndex,
};
use crate::model::GameNumber;

/// An offer of a game.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Challenge {
    #[sqlx(rename = "challenge")]
    pub id: ChallengeId,
    pub club: ClubId,
    #[sqlx(flatten)]
    pub challenger: Member,
    /// `None` is open to anyone. It is a user, as nothing is stored of them until they answer.
    pub opponent: Option<UserId>,
    #[sqlx(json)]
    pub terms: Terms,
    /// The challenger's colour; `None` is random.
    #[sqlx(try_from = "ColourIndex")]
    pub colour: Option<Colour>,
    pub channel: ChannelId,
    pub expires_at: Time,
    pub rematch_of: Option<GameId>,
    /// That game's number.
    pub rematch_number: Option<GameNumber>,
    #[sqlx(json)]
    pub introduction: Introduction,
    /// `None` until it is closed. It is kept for a while after, to answer a second tap.
    #[sqlx(json(nullable))]
    pub outcome: Option<ChallengeOutcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChallengeOutcome {
    Accepted(GameId),
    Declined,
    Withdrawn,
    Expired,
    /// By a block, a bar or an erasure, which must not be given away.
    Removed,
}

/// What a challenge says of its players, as of when it was made.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Introduction {
    /// The challenger's, in the variant offered.
    pub rating: Option<i64>,
    /// Whether whoever accepts may never have finished a game.
    pub may_be_first_game: bool,
    /// The stones that would make up for the gap in ratings.
    pub suggested_handicap: u8,
}

impl Challenge {
    pub fn is_open(&self, now: Time) -> bool {
        self.outcome.is_none() && self.expires_at > now
    }
}
