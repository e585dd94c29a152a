//! The names of things.

use attangle_rules::{Colour, Move, Variant};

use super::{Arg, Phrase, phrase};
use crate::model::{ListKind, Opening, Period, Span, Status, Terms, TimeControl, Unrated};

impl From<Colour> for Arg {
    fn from(colour: Colour) -> Self {
        Self::Phrase(match colour {
            Colour::White => phrase!("white"),
            Colour::Black => phrase!("black"),
        })
    }
}

impl From<Variant> for Arg {
    fn from(variant: Variant) -> Self {
        Self::Phrase(match variant {
            Variant::Classic => phrase!("variant-classic"),
            Variant::Modern => phrase!("variant-modern"),
            Variant::Grand => phrase!("variant-grand"),
        })
    }
}

impl From<TimeControl> for Arg {
    fn from(time_control: TimeControl) -> Self {
        Self::Phrase(match time_control {
            TimeControl::Standard => phrase!("pace-standard"),
            TimeControl::Fast => phrase!("pace-fast"),
            TimeControl::Slow => phrase!("pace-slow"),
            TimeControl::Live => phrase!("pace-live"),
            TimeControl::Quick => phrase!("pace-quick"),
            TimeControl::None => phrase!("pace-none"),
        })
    }
}

/// Whether a game is rated and, if not, why.
impl From<Option<Unrated>> for Arg {
    fn from(unrated: Option<Unrated>) -> Self {
        Self::Phrase(match unrated {
            None => phrase!("rated"),
            Some(Unrated::Casual) => phrase!("unrated-casual"),
            Some(Unrated::NoClock) => phrase!("unrated-no-clock"),
            Some(Unrated::Computer) => phrase!("unrated-computer"),
            Some(Unrated::RepeatedWins) => phrase!("unrated-repeated-wins"),
            Some(Unrated::TooShort) => phrase!("unrated-too-short"),
            Some(Unrated::Unannounced) => phrase!("unrated-unannounced"),
            Some(Unrated::Handicap | Unrated::SetPosition | Unrated::Crowd) => phrase!("unrated"),
            Some(Unrated::LastDay) => phrase!("unrated-last-day"),
            Some(Unrated::FirstGame) => phrase!("unrated-first-game"),
            Some(Unrated::NoResult) => phrase!("unrated-no-result"),
        })
    }
}

/// In whole days, or in minutes if there is none.
impl From<Span> for Arg {
    fn from(span: Span) -> Self {
        Self::Phrase(match span.whole_days() {
            0 => phrase!("minutes", count = span.0 / Span::minutes(1).0),
            days => phrase!("days", count = days),
        })
    }
}

impl From<bool> for Arg {
    fn from(on: bool) -> Self {
        Self::Phrase(if on { phrase!("on") } else { phrase!("off") })
    }
}

impl From<Status> for Arg {
    fn from(status: Status) -> Self {
        Self::Phrase(match status {
            Status::Established => phrase!("established"),
            Status::Provisional => phrase!("provisional"),
            Status::Inactive => phrase!("inactive"),
        })
    }
}

pub fn level_name(level: u8) -> Phrase {
    if level == Terms::MATCH_ME {
        phrase!("level-match-me")
    } else {
        phrase!("level", level = level)
    }
}

/// A clock's reading, in its two largest units.
pub fn time_left(left: Span) -> Phrase {
    let seconds = left.0.max(0) / 1000;
    let minutes = seconds / 60;
    let hours = minutes / 60;
    match (left.whole_days(), hours) {
        (..=0, 0) => phrase!("clock-minutes", minutes = minutes, seconds = seconds % 60),
        (..=0, _) => phrase!("clock-hours", hours = hours, minutes = minutes % 60),
        (days, _) => phrase!("clock-days", days = days, hours = hours % 24),
    }
}

/// The opponent's move in a plan.
pub fn expected_move(mv: Option<Move>) -> Arg {
    mv.map_or(phrase!("plan-any").into(), Arg::from)
}

impl From<ListKind> for Arg {
    fn from(list_kind: ListKind) -> Self {
        Self::Phrase(match list_kind {
            ListKind::Running => phrase!("shelf-running"),
            ListKind::Finished => phrase!("shelf-finished"),
            ListKind::Imported => phrase!("shelf-imported"),
            ListKind::Server => phrase!("shelf-server"),
        })
    }
}

impl From<Opening> for Arg {
    fn from(opening: Opening) -> Self {
        Self::Phrase(match opening {
            Opening::Free => phrase!("opening-free"),
            Opening::Even => phrase!("opening-even"),
            Opening::Handicap(stones) => phrase!("opening-handicap", stones = stones),
            Opening::Position => phrase!("opening-position"),
        })
    }
}

impl From<Period> for Arg {
    fn from(period: Period) -> Self {
        Self::Phrase(match period {
            Period::Weekly => phrase!("period-weekly"),
            Period::Monthly => phrase!("period-monthly"),
            Period::Quarterly => phrase!("period-quarterly"),
            Period::Yearly => phrase!("period-yearly"),
        })
    }
}
