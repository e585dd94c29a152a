//! A board as a picture, with the same position in words for those who can't see it.

use attangle_render::{Board, Labels};
use attangle_rules::{Cell, CellSet, Colour, Level as Height, Move, Position};

use super::Card;
use crate::{
    model::{Ending, Game, Language, ShownBoard},
    words::{Arg, Phrase, phrase, plain},
};

pub struct Picture {
    pub position: Position,
    pub last_move: Option<Move>,
    pub suggestion: Option<Move>,
    pub selected: Vec<Cell>,
    /// What a task or an explanation speaks of.
    pub marked: CellSet,
    pub sight: Option<Cell>,
    /// Moves that each of these sides could make.
    pub threats: Vec<(Colour, Move)>,
    /// For a game that ended off the board: its winner, if it had one.
    pub ended: Option<Option<Colour>>,
    pub ending: Option<Ending>,
}

impl Picture {
    pub fn new(position: Position, last_move: Option<&Move>) -> Self {
        Self {
            position,
            last_move: last_move.copied(),
            suggestion: None,
            selected: Vec::new(),
            marked: CellSet::EMPTY,
            sight: None,
            threats: Vec::new(),
            ended: None,
            ending: None,
        }
    }

    pub fn of(game: &Game) -> Self {
        Self {
            ended: game.result.as_ref().map(|result| result.winner),
            ending: game.result.as_ref().map(|result| result.ending),
            ..Self::new(game.position, game.moves.last())
        }
    }

    pub fn suggesting(self, mv: Move) -> Self {
        Self { suggestion: Some(mv), ..self }
    }

    pub fn threatening(mut self, side: Colour, moves: impl IntoIterator<Item = Move>) -> Self {
        self.threats.extend(moves.into_iter().map(|mv| (side, mv)));
        self
    }

    /// The words in the picture, with how the game ended.
    pub fn labels(&self, lang: Language) -> Labels {
        match self.ending.and_then(ending_label) {
            Some(how) => labels(lang).ending(&lang.plain(how)),
            None => labels(lang),
        }
    }

    fn draw(&self, labels: &Labels) -> Vec<u8> {
        let mut board = Board::new(self.position)
            .last_move(self.last_move)
            .selected(&self.selected)
            .marked(self.marked)
            .labels(labels);
        for &(side, mv) in &self.threats {
            board = board.threats(side, [mv]);
        }
        if let Some(from) = self.sight {
            board = board.sight(from);
        }
        if let Some(mv) = self.suggestion {
            board = board.suggestion(mv);
        }
        if let Some(winner) = self.ended {
            board = board.ended(winner);
        }
        board.png()
    }

    fn alt_text(&self, lang: Language) -> String {
        let position = &self.position;
        let variant = self.position.variant();
        let winner = self.ended.or(position.outcome().map(|outcome| Some(outcome.winner)));
        let state = match winner {
            None => phrase!("alt-to-move", colour = position.turn()),
            Some(Some(winner)) => phrase!("alt-won", colour = winner),
            Some(None) => phrase!("alt-over"),
        };
        let mut sentences = vec![phrase!("alt-board", variant = variant, state = state)];
        sentences.extend(self.last_move.map(|mv| phrase!("alt-last-move", mv = mv)));
        sentences.extend(self.suggestion.map(|mv| phrase!("alt-suggestion", mv = mv)));
        sentences.extend(
            points(self.marked.iter()).map(|points| phrase!("alt-marked", points = points)),
        );
        for colour in Colour::ALL {
            sentences.extend(
                Height::ALL.into_iter().filter_map(|level| stacks(position, colour, level)),
            );
            sentences.extend(
                position
                    .stock(colour)
                    .map(|stock| phrase!("alt-stock", colour = colour, stock = stock)),
            );
        }
        let voids = points(variant.points().filter(|&cell| variant.is_void(cell)));
        sentences.extend(voids.map(|voids| phrase!("alt-voids", points = voids)));
        sentences.into_iter().map(|sentence| lang.plain(sentence)).collect::<Vec<_>>().join(" ")
    }
}

/// About twelve letters fit. Towers speak for themselves.
fn ending_label(ending: Ending) -> Option<Phrase> {
    Some(match ending {
        Ending::Towers => return None,
        Ending::NoMove => phrase!("picture-no-move"),
        Ending::Resignation => phrase!("picture-resigned"),
        Ending::Time | Ending::TimeUnannounced | Ending::LastDay => phrase!("picture-out-of-time"),
        Ending::Abort => phrase!("picture-aborted"),
        Ending::Walkover => phrase!("picture-walkover"),
        Ending::Silence => phrase!("picture-abandoned"),
        Ending::Ruling => phrase!("picture-ruling"),
        Ending::Void => phrase!("picture-void"),
    })
}

fn points(cells: impl Iterator<Item = Cell>) -> Option<Arg> {
    let names: Vec<_> = cells.map(|cell| cell.to_string()).collect();
    (!names.is_empty()).then(|| Arg::ours(names.join(", ")))
}

fn stacks(position: &Position, colour: Colour, level: Height) -> Option<Phrase> {
    let points = points((position.stacks(colour) & position.at_level(level)).iter())?;
    Some(match level {
        Height::Single => phrase!("alt-singles", colour = colour, points = points),
        Height::Middle => phrase!(
            "alt-stacks",
            colour = colour,
            height = position.variant().height(level),
            points = points
        ),
        Height::Tower => phrase!("alt-towers", colour = colour, points = points),
    })
}

pub fn labels(lang: Language) -> Labels {
    let [white, black] = Colour::ALL.map(|colour| lang.plain(colour));
    Labels::new(&white, &black, &plain!(lang, "picture-to-move"), &plain!(lang, "picture-wins"))
}

impl Card {
    pub fn board(self, picture: Picture, lang: Language) -> Self {
        let board = self.board.unwrap_or(ShownBoard::Picture);
        self.showing(board).picture("board.png", picture.alt_text(lang), move || {
            picture.draw(&picture.labels(lang))
        })
    }
}

pub fn stone(colour: Colour) -> &'static str {
    match colour {
        Colour::White => "⚪",
        Colour::Black => "⚫",
    }
}

/// What `mv` does from `before`, as in "captures d3 from d1 and d5".
pub fn deed(before: &Position, mv: Move) -> Phrase {
    let Move::Capture { attackers: [a, b], target } = mv else {
        return phrase!("deed-place", point = mv.target());
    };
    if before.play_unchecked(mv).towers(before.turn()) > before.towers(before.turn()) {
        phrase!("deed-tower", a = a, b = b, point = target)
    } else {
        phrase!("deed-capture", a = a, b = b, point = target)
    }
}

/// Such as `12.` for White's twelfth move and `12…` for Black's.
pub fn move_number(start: &Position, ply: usize) -> Arg {
    let ply = ply + start.turn().index();
    Arg::ours(format!("{}{}", ply / 2 + 1, if ply.is_multiple_of(2) { "." } else { "…" }))
}
