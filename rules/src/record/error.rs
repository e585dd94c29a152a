use crate::{Colour, ParsePositionError, Variant, notation::MoveError};

/// Why bytes are not a record. Every fact in the English message is a field, for translation.
/// Lines count from 1, and quoted text is cut to 24 characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields mean")]
pub enum RecordError {
    #[error("a record may be at most {limit_kb} KB")]
    TooLarge { limit_kb: usize },
    #[error("this is not a text file: save the record as plain text")]
    NotText,
    #[error("there are no moves here: a record looks like 1. d1 d3 2. d5 a1 3. d1,d5-d3")]
    NoMoves,
    #[error("line {line}: \"{text}\" is not a tag, such as [White \"Alice\"]")]
    BadTag { line: usize, text: String },
    #[error("line {line}: the {name} tag is given twice")]
    RepeatedTag { line: usize, name: String },
    #[error("line {line}: a second game starts here, but a record holds only one")]
    SeveralGames { line: usize },
    #[error("line {line}: this comment has no end: write it between {{ and }}")]
    UnclosedComment { line: usize },
    #[error("line {line}: \"{text}\" is not a variant: choose classic, modern or grand")]
    UnknownVariant { line: usize, text: String },
    /// `expected` is the caller's variant, or that of the `Variant` tag.
    #[error("line {line}: the record says {stated}, not {expected}")]
    WrongVariant { line: usize, stated: Variant, expected: Variant },
    #[error("line {line}: the starting position cannot be read: {reason}")]
    BadPosition { line: usize, reason: ParsePositionError },
    #[error("line {line}: move {expected} is numbered {found}: is a move missing or repeated?")]
    WrongNumber { line: usize, found: usize, expected: usize },
    /// Where no variant is stated, `variant` is the one in which the most moves were legal.
    #[error("line {line}, {colour}'s move {number}, \"{text}\" ({variant} rules): {reason}")]
    BadMove {
        line: usize,
        number: usize,
        colour: Colour,
        text: String,
        variant: Variant,
        reason: MoveError,
    },
    #[error(
        "line {line}, {colour}'s move {number}, \"{text}\": {colour} has no pieces left in stock. \
         Abstract Play starts Grand with {theirs} in stock, but the rules give {ours}"
    )]
    GrandStock { line: usize, number: usize, colour: Colour, text: String, theirs: u8, ours: u8 },
    #[error("line {line}: \"{text}\" is not a result: write 1-0, 0-1 or *")]
    UnknownResult { line: usize, text: String },
    #[error("line {line}: the result is given as \"{text}\", but {winner} won on the board")]
    WrongResult { line: usize, text: String, winner: Colour },
    #[error("line {line}: the result is given both as \"{first}\" and as \"{second}\"")]
    TwoResults { line: usize, first: String, second: String },
    #[error("line {line}, column {column}: the JSON is broken or cut short")]
    BadJson { line: usize, column: usize },
    #[error("this JSON is not Abstract Play's record of a game of Attangle")]
    NotAttangle,
}
