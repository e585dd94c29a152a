use attangle_rules::Variant;
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};

use super::{
    ChannelId, ClubId, GameId, LadderId, Member, MemberId, Repeat, SeasonId, Span, Time, text,
};

const CONFIG: Glicko2Config = Glicko2Config { tau: 0.5, convergence_tolerance: 0.000_001 };
/// Rating points to one unit of Glicko-2's own scale.
const SCALE: f64 = 173.7178;
const NEWCOMER: Glicko2Rating =
    Glicko2Rating { rating: 1500.0, deviation: 350.0, volatility: 0.06 };

/// One member's record in one variant on one ladder.
#[derive(Clone, Copy, Debug, PartialEq, sqlx::FromRow)]
pub struct Rating {
    pub rating: f64,
    /// As it stood at `last_played`.
    pub deviation: f64,
    pub volatility: f64,
    pub peak: f64,
    pub wins: u32,
    pub losses: u32,
    pub last_played: Time,
    /// The one opponent met so far; `None` once there has been a second.
    pub only_opponent: Option<MemberId>,
}

/// All that rating a game depends on.
#[derive(Clone, Copy, Debug)]
pub struct RatedResult {
    pub order: i64,
    pub variant: Variant,
    /// The winner, then the loser.
    pub players: [MemberId; 2],
    pub at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct RatingChange {
    pub member: MemberId,
    pub before: f64,
    pub after: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Established,
    Provisional,
    Inactive,
}

/// A line of a leaderboard.
#[derive(Clone, Debug)]
pub struct Standing {
    /// Shared by those who are level as shown.
    pub rank: u32,
    /// How many lines come before this one.
    pub index: u32,
    /// What it is ranked by: the rating, or in a season the rating less twice the deviation.
    pub score: i64,
    pub member: Member,
    pub rating: Rating,
    pub status: Status,
}

/// A ruling, or the lifting of one, whose effect on ratings is yet to be told.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RulingEffect {
    pub game: GameId,
    pub is_lifted: bool,
    /// White's and Black's all-time ratings, as they were shown until then.
    pub before: [i64; 2],
}

impl Standing {
    /// 0 for an established player, 1 for any other with a win, and 2 for one without. A season
    /// has no need of the first, as its score allows for uncertainty.
    pub fn tier(&self, is_season: bool) -> u8 {
        match self.rating.wins {
            0 => 2,
            _ => u8::from(is_season || self.status != Status::Established),
        }
    }

    /// 0 for gold, 1 for silver and 2 for bronze.
    pub fn medal(&self) -> Option<usize> {
        (self.rank <= 3 && self.rating.wins > 0).then(|| self.rank as usize - 1)
    }
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Season {
    pub id: SeasonId,
    pub club: ClubId,
    pub name: String,
    /// Where it is announced.
    pub channel: ChannelId,
    pub closed_at: Option<Time>,
    pub ladder: LadderId,
    pub ends_at: Option<Time>,
    #[sqlx(json(nullable))]
    pub repeats: Option<Repeat>,
}

/// A leaderboard that is kept up to date in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LiveLadder {
    pub club: ClubId,
    #[serde(with = "text")]
    pub variant: Variant,
    /// The latest season's, whichever that is by now.
    pub is_season: bool,
}

impl Rating {
    pub const INITIAL: f64 = NEWCOMER.rating;
    pub const ESTABLISHING_GAMES: u32 = 5;
    pub const ACTIVE_FOR: Span = Span::days(90);

    /// Where a player's first game, against `opponent`, starts from.
    fn newcomer(opponent: MemberId, at: Time) -> Self {
        let Glicko2Rating { rating, deviation, volatility } = NEWCOMER;
        let wins = 0;
        let losses = 0;
        let only_opponent = Some(opponent);
        Self {
            rating,
            deviation,
            volatility,
            peak: 0.0,
            wins,
            losses,
            last_played: at,
            only_opponent,
        }
    }

    /// The deviation at `time`: each day away adds what an empty rating period would.
    pub fn deviation_at(&self, time: Time) -> f64 {
        let days = (time - self.last_played).as_days().max(0.0);
        self.deviation.hypot(self.volatility * SCALE * days.sqrt()).min(NEWCOMER.deviation)
    }

    fn glicko_at(&self, time: Time) -> Glicko2Rating {
        let deviation = self.deviation_at(time);
        Glicko2Rating { rating: self.rating, deviation, volatility: self.volatility }
    }

    pub fn status(&self, now: Time) -> Status {
        if self.wins + self.losses < Self::ESTABLISHING_GAMES || self.only_opponent.is_some() {
            Status::Provisional
        } else if self.last_played < now - Self::ACTIVE_FOR {
            Status::Inactive
        } else {
            Status::Established
        }
    }
}

impl RatedResult {
    /// The winner's and the loser's new ratings, given their old ones. A game is one period.
    pub fn apply(&self, old: [Option<Rating>; 2]) -> [(Rating, RatingChange); 2] {
        let old = [0, 1].map(|side| {
            old[side].unwrap_or_else(|| Rating::newcomer(self.players[1 - side], self.at))
        });
        [(0, Outcomes::WIN), (1, Outcomes::LOSS)].map(|(side, outcome)| {
            let mine = old[side];
            let theirs = old[1 - side];
            let new = period(mine.glicko_at(self.at), &[(theirs.glicko_at(self.at), outcome)]);
            let rating = Rating {
                rating: new.rating,
                deviation: new.deviation,
                volatility: new.volatility,
                peak: mine.peak.max(new.rating),
                wins: mine.wins + u32::from(side == 0),
                losses: mine.losses + u32::from(side == 1),
                last_played: self.at,
                only_opponent: mine.only_opponent.filter(|&only| only == self.players[1 - side]),
            };
            let member = self.players[side];
            (rating, RatingChange { member, before: mine.rating, after: new.rating })
        })
    }
}

fn period(player: Glicko2Rating, games: &[(Glicko2Rating, Outcomes)]) -> Glicko2Rating {
    glicko2_rating_period(&player, games, &CONFIG)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_period_matches_the_example_in_glickmans_paper() {
        let player = |rating, deviation| Glicko2Rating { rating, deviation, volatility: 0.06 };
        let games = [
            (player(1400.0, 30.0), Outcomes::WIN),
            (player(1550.0, 100.0), Outcomes::LOSS),
            (player(1700.0, 300.0), Outcomes::LOSS),
        ];
        let new = period(player(1500.0, 200.0), &games);
        assert!((new.rating - 1464.06).abs() < 0.02, "{new:?}");
        assert!((new.deviation - 151.52).abs() < 0.01, "{new:?}");
        assert!((new.volatility - 0.05999).abs() < 0.000_01, "{new:?}");
    }

    #[test]
    fn uncertainty_grows_with_absence_up_to_a_newcomers() {
        let rating = Rating { deviation: 60.0, ..Rating::newcomer(MemberId(1), Time(0)) };
        let after = |days| rating.deviation_at(Time::start_of_day(days)).round();
        assert_eq!([after(0), after(90), after(5000)], [60.0, 116.0, 350.0]);
    }
}
