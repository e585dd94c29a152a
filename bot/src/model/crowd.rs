//! A side that is played by everyone who votes.

use attangle_rules::Move;
use serde::{Deserialize, Serialize};

use super::{ChannelId, Game, Side, Span, Stage, Terms, Time, TimeControl, Unrated, text};

/// The votes for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Support {
    #[serde(with = "text")]
    pub mv: Move,
    pub votes: u32,
}

/// A club's standing order for a crowd game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeeklyCrowd {
    /// Where it is played, unless the club has a game channel.
    pub channel: ChannelId,
    /// When one next starts, unless the last is still running.
    pub next: Time,
}

impl Terms {
    pub const USUAL_VOTE: Span = Span::days(1);

    /// Whether a crowd with so long to vote plays its game in one sitting.
    pub fn is_for_an_evening(vote: Span) -> bool {
        vote < Span::hours(1)
    }

    /// These terms for a crowd that has `vote` for each move, against the computer's `level` or
    /// else a member. A member's clock suits the pace, and no vacation holds the crowd up.
    pub fn for_crowd(self, vote: Span, level: Option<u8>) -> Self {
        let time_control = match level {
            Some(_) => TimeControl::None,
            None if Self::is_for_an_evening(vote) => TimeControl::Live,
            None => TimeControl::Standard,
        };
        Self {
            time_control,
            level,
            vote: Some(vote),
            unrated: Some(Unrated::Crowd),
            vacations: false,
            ..self
        }
    }
}

impl Game {
    pub fn has_crowd(&self) -> bool {
        self.terms.vote.is_some()
    }

    pub fn awaits_crowd(&self) -> bool {
        self.is_running() && matches!(self.to_move(), Side::Crowd)
    }

    /// For want of votes.
    pub fn is_paused(&self) -> bool {
        self.turn.stage == Stage::Paused
    }

    /// When the leading move is played. `None` while the game is paused.
    pub fn vote_closes(&self) -> Option<Time> {
        let vote = self.terms.vote.filter(|_| self.awaits_crowd() && !self.is_paused())?;
        Some(self.since + vote)
    }

    /// Whether everyone may see the tally. A member who opposes the crowd must not.
    pub fn has_open_tally(&self) -> bool {
        self.members().next().is_none()
    }
}
