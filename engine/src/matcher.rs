use crate::Strength;

/// Weak enough for someone who has only just learnt the rules to win.
const FIRST_STRENGTH: Strength = Strength::from_hundredths(50);

/// The bounds of a step, in hundredths of a level. The longest reaches level 5 within ten games.
const SHORTEST_STEP: i16 = 10;
const LONGEST_STEP: i16 = 50;

/// Finds the [`Strength`] at which one person wins half their games, and follows it as they learn.
///
/// The strength steps up after each of their wins and down after each loss. A step that turns back
/// is half as long as the last, and one that goes on the same way is longer. The default is for a
/// newcomer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Matcher {
    strength: Strength,
    /// Negative after a loss.
    last_step: i16,
}

impl Default for Matcher {
    fn default() -> Self {
        Self { strength: FIRST_STRENGTH, last_step: LONGEST_STEP }
    }
}

impl Matcher {
    /// The strength for the next game.
    pub const fn strength(self) -> Strength {
        self.strength
    }

    /// The matcher after a game that the person won or lost.
    #[must_use]
    pub fn after_game(self, person_won: bool) -> Self {
        let last = self.last_step.abs();
        let length = if person_won == (self.last_step > 0) { last + last / 4 } else { last / 2 };
        let length = length.clamp(SHORTEST_STEP, LONGEST_STEP);
        let step = if person_won { length } else { -length };
        let hundredths = self.strength.hundredths().saturating_add_signed(step);
        Self { strength: Strength::from_hundredths(hundredths), last_step: step }
    }

    /// The whole state as a number to store, which later releases will still read.
    pub const fn to_bits(self) -> u32 {
        (self.last_step.cast_unsigned() as u32) << 16 | self.strength.hundredths() as u32
    }

    /// The inverse of [`Matcher::to_bits`]. Any other number gives some valid matcher.
    pub fn from_bits(bits: u32) -> Self {
        let last_step = ((bits >> 16) as u16).cast_signed().clamp(-LONGEST_STEP, LONGEST_STEP);
        Self { strength: Strength::from_hundredths(bits as u16), last_step }
    }
}
