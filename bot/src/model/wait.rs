//! A member's wish for a game.

use super::{ChannelId, ClubId, Member, Terms, Time};
use crate::model::{Game, RoleId, UserId, WaitId};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Wait {
    #[sqlx(rename = "wait")]
    pub id: WaitId,
    pub club: ClubId,
    #[sqlx(flatten)]
    pub member: Member,
    #[sqlx(json)]
    pub terms: Terms,
    /// How many games to keep the member in. 0 is a wish for one game, once.
    pub keep: u32,
    pub channel: ChannelId,
    /// Since when the member has been short of a game.
    pub since: Time,
    pub expires_at: Option<Time>,
    /// After a game that the member let time out.
    pub is_paused: bool,
    pub pinged_role: Option<RoleId>,
    /// Those whom its announcement pinged, in a server with no lobby role.
    #[sqlx(json)]
    pub pinged_users: Vec<UserId>,
    /// The member's, in the variant. It and the counts are read with the wait, and not stored in it.
    pub rating: Option<f64>,
    /// Running games against members, outside tournaments.
    pub playing: u32,
    pub computer_games: u32,
    /// The member is given no game before this, as they aborted one.
    pub rests_until: Option<Time>,
}

impl Wait {
    pub const MOST_KEPT: u32 = 10;

    /// From when the member could be paired, unless the wait is paused.
    pub fn ready_at(&self, now: Time) -> Option<Time> {
        let away_until = self.member.vacation.until(now).max(self.rests_until);
        (!self.is_paused).then(|| away_until.unwrap_or_default())
    }

    /// Whether the member could be paired, now or once a game ends.
    pub fn is_active(&self, now: Time) -> bool {
        self.ready_at(now).is_some_and(|at| at <= now)
            && self.expires_at.is_none_or(|end| end > now)
    }

    pub fn is_short_of_a_game(&self) -> bool {
        (self.keep == 0 || self.playing < self.keep)
            && self.playing + self.computer_games < Game::MOST_RUNNING
    }

    pub fn wants_a_game(&self, now: Time) -> bool {
        self.is_active(now) && self.is_short_of_a_game()
    }
}
