//! What is agreed before the first move.

use attangle_rules::{Colour, Position, Variant};
use serde::{Deserialize, Serialize};

use super::{TimeControl, text};
use crate::model::Span;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(with = "text")]
    pub variant: Variant,
    #[serde(rename = "pace")]
    pub time_control: TimeControl,
    pub unrated: Option<Unrated>,
    /// Whether a vacation pauses the clock.
    pub vacations: bool,
    /// The computer's level, if it plays: from 1, or [`Self::MATCH_ME`].
    pub level: Option<u8>,
    /// The engine's strength for this game, at [`Self::MATCH_ME`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<u16>,
    #[serde(default, skip_serializing_if = "Opening::is_free")]
    pub opening: Opening,
    /// The starting position, unless it is the usual one or has yet to be dealt.
    #[serde(default, with = "text::optional", skip_serializing_if = "Option::is_none")]
    pub start: Option<Position>,
    /// How long each vote lasts, if a crowd plays.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vote: Option<Span>,
}

/// Where a game's starting position comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    /// The variant's own.
    #[default]
    Free,
    /// A few stones that are known to give level chances.
    Even,
    /// So many extra stones for the weaker player.
    Handicap(u8),
    /// One that a member chose.
    Position,
}

/// Why a game doesn't count for ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unrated {
    Casual,
    NoClock,
    Computer,
    RepeatedWins,
    TooShort,
    Unannounced,
    NoResult,
    Handicap,
    SetPosition,
    FirstGame,
    LastDay,
    Crowd,
}

impl Opening {
    pub fn is_free(&self) -> bool {
        *self == Self::Free
    }
}

impl Terms {
    /// The level whose strength follows the member's results.
    pub const MATCH_ME: u8 = 0;

    pub fn new(variant: Variant, time_control: TimeControl, rated: bool) -> Self {
        let unrated = match (time_control, rated) {
            (TimeControl::None, _) => Some(Unrated::NoClock),
            (_, false) => Some(Unrated::Casual),
            (_, true) => None,
        };
        Self {
            variant,
            time_control,
            unrated,
            vacations: !time_control.is_live(),
            level: None,
            strength: None,
            opening: Opening::Free,
            start: None,
            vote: None,
        }
    }

    /// Grand is level as it stands, so it is dealt no even opening.
    pub fn with_opening(self, opening: Opening) -> Self {
        match opening {
            Opening::Even if self.variant == Variant::Grand => self,
            Opening::Free | Opening::Even => Self { opening, ..self },
            Opening::Handicap(_) => Self { opening, unrated: Some(Unrated::Handicap), ..self },
            Opening::Position => Self { opening, unrated: Some(Unrated::SetPosition), ..self },
        }
    }

    pub fn start(&self) -> Position {
        self.start.unwrap_or_else(|| Position::new(self.variant))
    }

    /// Who has the extra stones, once that is known.
    pub fn handicap_receiver(&self) -> Option<Colour> {
        let start = self.start.filter(|_| matches!(self.opening, Opening::Handicap(_)))?;
        Colour::ALL.into_iter().max_by_key(|&colour| start.stacks(colour).len())
    }

    /// Whether someone who asked `/play` for `other` would be content with these.
    pub fn suits(&self, other: &Self) -> bool {
        (self.variant, self.time_control, self.unrated, self.start)
            == (other.variant, other.time_control, other.unrated, None)
    }
}
