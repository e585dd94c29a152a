//! Why `rules` refused a move or a record, in any language.

use attangle_rules::{
    Move, ParsePositionError, Position, Refusal, notation::MoveError, record::RecordError,
};

use super::{Arg, Phrase, phrase};

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Self {
        use Refusal::*;
        match refusal {
            GameOver { winner } => phrase!("illegal-game-over", winner = winner),
            NoSuchPoint { point } => phrase!("illegal-no-such-point", point = point),
            Void { point } => phrase!("illegal-void", point = point),
            Occupied { point } => phrase!("illegal-occupied", point = point),
            EmptyStock { .. } => phrase!("illegal-empty-stock"),
            SameAttacker { attacker } => phrase!("illegal-same-attacker", point = attacker),
            EmptyTarget { target } => phrase!("illegal-empty-target", point = target),
            OwnTarget { target } => phrase!("illegal-own-target", point = target),
            EmptyAttacker { attacker } => phrase!("illegal-empty-attacker", point = attacker),
            NotYours { attacker, .. } => phrase!("illegal-not-yours", point = attacker),
            TowerTarget { target } => phrase!("illegal-tower-target", point = target),
            TowerAttacker { attacker } => phrase!("illegal-tower-attacker", point = attacker),
            NotInLine { attacker, target } => {
                phrase!("illegal-not-in-line", attacker = attacker, target = target)
            }
            Blocked { attacker, blocker, target } => {
                phrase!("illegal-blocked", attacker = attacker, blocker = blocker, target = target)
            }
            TooHigh { target, height, limit } => {
                phrase!("illegal-too-high", point = target, height = height, limit = limit)
            }
        }
    }
}

fn suggesting(problem: Phrase, captures: &[Move]) -> Phrase {
    if captures.is_empty() {
        return problem;
    }
    let moves: Vec<_> = captures.iter().map(|capture| format!("`{capture}`")).collect();
    phrase!("typed-suggestion", problem = problem, moves = Arg::ours(moves.join(" · ")))
}

impl From<MoveError> for Phrase {
    fn from(error: MoveError) -> Self {
        use MoveError::*;
        match error {
            Empty => phrase!("typed-empty"),
            Unreadable { text } => phrase!("typed-unreadable", text = Arg::theirs(text)),
            Pass => phrase!("typed-pass"),
            SeveralMoves => phrase!("typed-several"),
            NoSuchRow { point, last_row } => {
                phrase!("typed-no-such-row", point = Arg::theirs(point), last = last_row)
            }
            NoSuchNumber { point, row, last } => {
                phrase!("typed-no-such-number", point = Arg::theirs(point), row = row, last = last)
            }
            OneAttacker { attacker, target, captures } => suggesting(
                phrase!("typed-one-attacker", attacker = attacker, target = target),
                &captures,
            ),
            NoTarget { attackers: [a, b], captures } => {
                suggesting(phrase!("typed-no-target", a = a, b = b), &captures)
            }
            Capturable { point, captures } => {
                suggesting(phrase!("typed-capturable", point = point), &captures)
            }
            NoCapture { target } => phrase!("typed-no-capture", point = target),
            Ambiguous { target, captures } => {
                suggesting(phrase!("typed-ambiguous", point = target), &captures)
            }
            Refused(refusal) => refusal.into(),
        }
    }
}

impl From<ParsePositionError> for Phrase {
    fn from(error: ParsePositionError) -> Self {
        use ParsePositionError::*;
        match error {
            Variant(_) => phrase!("position-variant"),
            Fields { variant } => {
                phrase!("position-fields", example = Arg::ours(Position::new(variant)))
            }
            Rows { expected, found } => {
                phrase!("position-rows", expected = expected, found = found)
            }
            RowLength { row, expected, found } => {
                phrase!("position-row-length", row = row, expected = expected, found = found)
            }
            Symbol { row, found } => {
                phrase!("position-symbol", row = row, text = Arg::theirs(found))
            }
            Height { point, height, .. } => {
                phrase!("position-height", point = point, height = height)
            }
            Void { point } => phrase!("position-void", point = point),
            Turn { found } => phrase!("position-turn", text = Arg::theirs(found)),
            Stock { found } => phrase!("position-stock", text = Arg::theirs(found)),
            TooManyPieces { colour, .. } => phrase!("position-too-many-pieces", colour = colour),
            TwoWinners => phrase!("position-two-winners"),
            _ => phrase!("position-impossible"),
        }
    }
}

impl From<RecordError> for Phrase {
    fn from(error: RecordError) -> Self {
        use RecordError::*;
        let quote = Arg::Theirs;
        let (line, problem) = match error {
            TooLarge { limit_kb } => return phrase!("record-too-large", limit = limit_kb),
            NotText => return phrase!("record-not-text"),
            NoMoves => return phrase!("record-no-moves"),
            NotAttangle => return phrase!("record-not-attangle"),
            BadTag { line, text } => (line, phrase!("record-bad-tag", text = quote(text))),
            RepeatedTag { line, name } => {
                (line, phrase!("record-repeated-tag", text = quote(name)))
            }
            SeveralGames { line } => (line, phrase!("record-several-games")),
            UnclosedComment { line } => (line, phrase!("record-unclosed-comment")),
            UnknownVariant { line, text } => {
                (line, phrase!("record-unknown-variant", text = quote(text)))
            }
            WrongVariant { line, stated, expected } => {
                (line, phrase!("record-wrong-variant", stated = stated, expected = expected))
            }
            BadPosition { line, reason } => {
                (line, phrase!("record-bad-position", reason = Phrase::from(reason)))
            }
            WrongNumber { line, found, expected } => {
                (line, phrase!("record-wrong-number", found = found, expected = expected))
            }
            BadMove { line, number, colour, text, variant, reason } => {
                let at =
                    phrase!("record-move", number = number, colour = colour, text = quote(text));
                (
                    line,
                    phrase!(
                        "record-bad-move",
                        at = at,
                        variant = variant,
                        reason = Phrase::from(reason)
                    ),
                )
            }
            GrandStock { line, number, colour, text, theirs, ours } => {
                let at =
                    phrase!("record-move", number = number, colour = colour, text = quote(text));
                (line, phrase!("record-grand-stock", at = at, theirs = theirs, ours = ours))
            }
            UnknownResult { line, text } => {
                (line, phrase!("record-unknown-result", text = quote(text)))
            }
            WrongResult { line, text, winner } => {
                (line, phrase!("record-wrong-result", text = quote(text), winner = winner))
            }
            TwoResults { line, first, second } => {
                (line, phrase!("record-two-results", first = quote(first), second = quote(second)))
            }
            BadJson { line, column } => (line, phrase!("record-bad-json", column = column)),
        };
        phrase!("record-line", line = line, problem = problem)
    }
}
