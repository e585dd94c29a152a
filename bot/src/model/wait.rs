//! A member's wish for a game.

use super::{ChannelId, ClubId, Member, Terms, Time};
use crate::model::{RoleId, WaitId};

#[derive(Clone, Debug)]
pub struct Wait {
    pub id: WaitId,
    pub club: ClubId,
    pub member: Member,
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
    /// The member's, in the variant. It and the counts are read with the wait, and not stored in it.
    pub rating: Option<f64>,
    /// Running games against members, outside tournaments.
    pub playing: u32,
    pub computer_games: u32,
}

impl Wait {
    pub const MOST_KEPT: u32 = 10;

    /// Whether the member could be paired, now or once a game ends.
    pub fn is_active(&self, now: Time) -> bool {
        !self.is_paused
            && self.expires_at.is_none_or(|end| end > now)
            && self.member.vacation.until(now).is_none()
    }

    pub fn is_short_of_a_game(&self) -> bool {
        self.keep == 0 || self.playing < self.keep
    }

    pub fn wants_a_game(&self, now: Time) -> bool {
        self.is_active(now) && self.is_short_of_a_game()
    }
}
