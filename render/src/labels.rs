use attangle_rules::Colour;

/// The only words in any picture. The default is English.
///
/// The font covers Latin-1 and Latin Extended-A; any other letter is drawn as a box. A word too
/// long for its place is set smaller, and then cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels {
    sides: [String; 2],
    pub(crate) to_move: String,
    pub(crate) wins: String,
}

impl Labels {
    /// The names of the two sides, and what stands beside the one to move and the one that won.
    pub fn new(white: &str, black: &str, to_move: &str, wins: &str) -> Self {
        Self { sides: [white.into(), black.into()], to_move: to_move.into(), wins: wins.into() }
    }

    pub(crate) fn side(&self, colour: Colour) -> &str {
        &self.sides[colour.index()]
    }
}

impl Default for Labels {
    fn default() -> Self {
        Self::new("White", "Black", "to move", "wins")
    }
}
