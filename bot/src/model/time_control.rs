use serde::{Deserialize, Serialize};

use super::Span;

/// A choice of clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeControl {
    #[default]
    Standard,
    Fast,
    Slow,
    Live,
    Quick,
    None,
}

/// How long a game may stand still before it is closed: a warning after 30 days, then a week.
pub const LONG_SILENCE: Span = Span::days(37);

pub struct ClockRules {
    pub start: Span,
    pub increment: Span,
    pub cap: Span,
    /// How long before the deadline the reminder comes.
    pub reminder: Option<Span>,
    /// How long before the deadline the last warning comes.
    pub warning: Span,
}

impl TimeControl {
    pub const ALL: [Self; 6] =
        [Self::Standard, Self::Fast, Self::Slow, Self::Live, Self::Quick, Self::None];

    /// The value of the `clock` option.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Fast => "fast",
            Self::Slow => "slow",
            Self::Live => "live",
            Self::Quick => "quick",
            Self::None => "none",
        }
    }

    pub const fn rules(self) -> ClockRules {
        let (start, increment, cap, reminder, warning) = match self {
            Self::Standard => (3 * DAY, DAY, 7 * DAY, Some(Span::days(1)), 3 * HOUR),
            Self::Fast => (DAY, 12 * HOUR, 3 * DAY, Some(Span::hours(8)), 2 * HOUR),
            Self::Slow => (7 * DAY, 2 * DAY, 14 * DAY, Some(Span::days(2)), 6 * HOUR),
            Self::Live => (15 * MINUTE, MINUTE / 2, HOUR, None, 2 * MINUTE),
            Self::Quick => (5 * MINUTE, MINUTE / 6, HOUR, None, MINUTE / 2),
            // A hidden clock that each move refills is what measures the silence.
            Self::None => (LONG_SILENCE.0, LONG_SILENCE.0, LONG_SILENCE.0, None, 7 * DAY),
        };
        let [start, increment, cap] = [Span(start), Span(increment), Span(cap)];
        ClockRules { start, increment, cap, reminder, warning: Span(warning) }
    }

    /// Whether the clock is counted in days, as a tournament's must be.
    pub const fn is_day_scale(self) -> bool {
        matches!(self, Self::Standard | Self::Fast | Self::Slow)
    }

    /// Whether both players are there throughout.
    pub const fn is_live(self) -> bool {
        matches!(self, Self::Live | Self::Quick)
    }

    /// How long a live player may think before they are pinged, since an edit notifies nobody.
    pub const fn nudge_after(self) -> Span {
        Span::seconds(if matches!(self, Self::Quick) { 20 } else { 45 })
    }

    pub const fn challenge_lifetime(self) -> Span {
        if self.is_live() { Span::minutes(10) } else { Span::days(3) }
    }

    /// How long a first move may be awaited before an abort is the absent player's fault, and how
    /// long a member rests after one that is their own.
    pub const fn patience(self) -> Span {
        Span(self.rules().start.0 / 3)
    }

    /// What one press of "Give time" is worth.
    pub const fn gift(self) -> Span {
        if self.is_live() { Span::minutes(5) } else { Span::days(1) }
    }
}

const MINUTE: i64 = Span::minutes(1).0;
const HOUR: i64 = Span::hours(1).0;
const DAY: i64 = Span::days(1).0;
