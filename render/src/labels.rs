use attangle_rules::Colour;

use crate::{
    paint::Type,
    plaque::{LABEL_ROOM, NAME_ROOM},
};

/// The only words in any picture. The default is English.
///
/// The font covers Latin-1 and Latin Extended-A; any other letter is drawn as a box. A word too
/// long for its place is set smaller, and then cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels {
    sides: [String; 2],
    pub(crate) to_move: String,
    pub(crate) wins: String,
    pub(crate) ending: Option<String>,
}

impl Labels {
    /// The names of the two sides, and what stands beside the one to move and the one that won.
    pub fn new(white: &str, black: &str, to_move: &str, wins: &str) -> Self {
        Self {
            sides: [white.into(), black.into()],
            to_move: to_move.into(),
            wins: wins.into(),
            ending: None,
        }
    }

    /// Says how a finished game ended, in a word or two such as "resigned" or "out of time".
    ///
    /// They stand on the loser's plaque, or on both if nobody won. An [`animation`](crate::animation)
    /// with these labels ends as a finished game even without a winner.
    #[must_use]
    pub fn ending(self, how: &str) -> Self {
        Self { ending: Some(how.into()), ..self }
    }

    /// Those that a picture would cut short, or draw with a box for a letter that the font lacks.
    pub fn misfits(&self) -> Vec<&str> {
        let sides = self.sides.iter().filter(|name| !Type::shows_whole(name, NAME_ROOM));
        let others = [&self.to_move, &self.wins].into_iter().chain(&self.ending);
        sides
            .chain(others.filter(|it| !Type::shows_whole(it, LABEL_ROOM)))
            .map(String::as_str)
            .collect()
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
