use serde::{Deserialize, Serialize};

use super::{AttemptId, ChannelId, ClubId, GameNumber, InteractionId, Posted, StudyId, Time};

/// The last board that a person was shown privately in a channel, which what they type there next
/// may be meant for.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Focus {
    pub club: ClubId,
    pub board: ShownBoard,
    pub channel: ChannelId,
    pub shown_by: InteractionId,
    pub at: Time,
}

#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ShownBoard {
    Game(GameNumber),
    /// After so many moves.
    Replay(GameNumber, usize),
    Study(StudyId),
    Puzzle(AttemptId),
    Lesson(u8),
    /// One that takes no moves.
    Picture,
}

impl Focus {
    /// Whether this stands below `other` on the member's screen. Discord's ids rise with time.
    pub fn hides(&self, other: Posted) -> bool {
        other.channel != self.channel || other.message.0 < self.shown_by.0
    }

    pub fn is_on(&self, club: ClubId, game: GameNumber) -> bool {
        (self.club, self.board) == (club, ShownBoard::Game(game))
    }
}
