//! An arena: live games for a fixed time, in which whoever finishes one is paired again.

mod pairing;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use attangle_rules::Colour;
pub use pairing::Contender;
use serde::{Deserialize, Serialize};

use super::Repeat;
use crate::model::{MemberId, Span, Time};

/// What makes a tournament an arena.
#[derive(Clone, Copy, Debug)]
pub struct Arena {
    pub minutes: u32,
    /// The dates of the arenas that follow it.
    pub repeat: Option<Repeat>,
    /// The club's own weekly one, which takes its name, terms and channel from the settings.
    pub follows_settings: bool,
    pub is_reminded: bool,
    /// `None` until it starts.
    pub ends_at: Option<Time>,
}

/// What a member wants of an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attendance {
    Play,
    /// To be told when it starts, but not to be paired.
    Remind,
    Pause,
    Leave,
}

/// One of an arena's games, as far as scores and pairing care.
#[derive(Clone, Copy, Debug)]
pub struct ArenaGame {
    /// White, then Black.
    pub players: [MemberId; 2],
    pub winner: Option<Colour>,
    pub finished_at: Option<Time>,
    pub has_a_move: bool,
    pub both_have_moved: bool,
}

/// What a player's games add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ArenaScore {
    pub points: u32,
    /// Wins running.
    pub streak: u32,
    /// Games as White, less games as Black.
    pub colour_lean: i32,
    pub last_opponent: Option<MemberId>,
    pub is_playing: bool,
    /// In a game that was more than a walkover.
    pub has_played: bool,
    /// In any game, even against someone who didn't come.
    pub has_moved: bool,
}

impl Arena {
    pub const DEFAULT_MINUTES: u32 = 60;
    pub const MINUTES: std::ops::RangeInclusive<u32> = 10..=180;
    pub const REMINDER: Span = Span::minutes(15);
    /// Who takes longer over their first move of a game is taken not to be there.
    pub const FIRST_MOVE: Span = Span::seconds(90);
    /// For so long a player holds out for an opponent near their score.
    pub const PATIENCE: Span = Span::seconds(15);

    pub fn new(minutes: u32, repeat: Option<Repeat>) -> Self {
        Self { minutes, repeat, follows_settings: false, is_reminded: false, ends_at: None }
    }

    pub fn length(&self) -> Span {
        Span::minutes(self.minutes.into())
    }

    /// Whether a game that ended then counts for the table.
    pub fn counts(&self, finished_at: Time) -> bool {
        self.ends_at.is_some_and(|end| finished_at < end)
    }

    /// Nobody is paired in the last minute, as the game could not end in time.
    pub fn is_pairing(&self, now: Time) -> bool {
        self.counts(now + Span::minutes(1))
    }

    /// `games` are in the order in which they began. One without a winner breaks no streak.
    pub fn scores(&self, games: &[ArenaGame]) -> HashMap<MemberId, ArenaScore> {
        let mut scores = HashMap::<_, ArenaScore>::new();
        for game in games {
            let winner = game.winner.filter(|_| game.finished_at.is_some_and(|at| self.counts(at)));
            for colour in Colour::ALL {
                let score = scores.entry(game.players[colour.index()]).or_default();
                score.colour_lean += if colour == Colour::White { 1 } else { -1 };
                score.last_opponent = Some(game.players[(!colour).index()]);
                score.is_playing |= game.finished_at.is_none();
                score.has_played |= game.both_have_moved;
                score.has_moved |=
                    game.both_have_moved || game.has_a_move && game.winner == Some(colour);
                if winner == Some(colour) {
                    score.points += if score.is_on_fire() { 4 } else { 2 };
                    score.streak += 1;
                } else if winner.is_some() {
                    score.streak = 0;
                }
            }
        }
        scores
    }
}

impl ArenaScore {
    /// Whether the next win counts double.
    pub fn is_on_fire(&self) -> bool {
        self.streak >= 2
    }
}
