use crate::{Cell, Move, Refusal};

/// Why typed text gives no legal move. Every fact in the English message is a field, for
/// translation. Quoted text is cut to 24 characters, and lists of captures are sorted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields mean")]
pub enum MoveError {
    #[error("type a move: c3 places a piece, and d1,d5-d3 captures d3")]
    Empty,
    #[error("\"{text}\" is not a move: c3 places a piece, and d1,d5-d3 captures d3")]
    Unreadable { text: String },
    #[error("there is no passing: place a piece or capture")]
    Pass,
    #[error("play one move at a time")]
    SeveralMoves,
    #[error("there is no point {point}: rows run from a to {last_row}")]
    NoSuchRow { point: String, last_row: char },
    #[error("there is no point {point}: row {row} ends at {last}, counting from 1")]
    NoSuchNumber { point: String, row: char, last: Cell },
    /// `captures` are the legal ones in which `attacker` takes `target`. There may be none.
    #[error("a capture of {target} needs two attackers, not {attacker} alone{}", hint(captures))]
    OneAttacker { attacker: Cell, target: Cell, captures: Vec<Move> },
    /// `captures` are the legal ones by these two. There may be none.
    #[error("name the stack that {} and {} capture{}", attackers[0], attackers[1], hint(captures))]
    NoTarget { attackers: [Cell; 2], captures: Vec<Move> },
    /// A placement on a stack that could be captured instead. There is at least one capture.
    #[error("{point} is occupied, but you can capture it{}", hint(captures))]
    Capturable { point: Cell, captures: Vec<Move> },
    #[error("no two of your stacks can capture {target}")]
    NoCapture { target: Cell },
    /// There are from two to fifteen `captures`.
    #[error("there are {} ways to capture {target}{}", captures.len(), hint(captures))]
    Ambiguous { target: Cell, captures: Vec<Move> },
    #[error(transparent)]
    Refused(#[from] Refusal),
}

fn hint(captures: &[Move]) -> String {
    let names: Vec<_> = captures.iter().map(Move::to_string).collect();
    if names.is_empty() { String::new() } else { format!(": try {}", names.join(" or ")) }
}
