//! What a record says of how its game ended.

use super::{Record, RecordError, tag::Tag};
use crate::{
    Colour,
    excerpt::excerpt,
    notation::token::{LOST, fold, is_decoration},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Won(Colour),
    /// Other sites let players agree a draw. Such a game has no winner here.
    Drawn,
    /// A resignation or a loss on time that names no colour: by default, the side to move's.
    MoverLost,
    /// Abandoned, or resigned by someone whose colour the record doesn't give.
    NoWinner,
}

/// One statement of the result.
pub(super) struct Ending {
    pub verdict: Verdict,
    pub termination: Option<&'static str>,
    pub text: String,
    pub line: usize,
}

impl Ending {
    /// Reads `1-0`, `White resigns`, `Black wins on time` and the like.
    pub fn read(text: &str, line: usize) -> Option<Self> {
        let folded = with_dashes(text).replace(" - ", "-");
        let words = folded.split(|c| is_decoration(c) || ",;".contains(c));
        let words: Vec<_> = words.map(|word| word.trim_matches([':', '-'])).collect();
        let termination = words.iter().find_map(|&word| termination(word));
        let verdict = words.iter().find_map(|&word| score(word));
        let verdict = verdict.or_else(|| in_words(&words)).or(match termination {
            Some("abandoned") => Some(Verdict::NoWinner),
            Some(_) if someone_resigns(&words) => Some(Verdict::NoWinner),
            other => other.map(|_| Verdict::MoverLost),
        })?;
        let termination = if verdict == Verdict::Drawn { Some("draw") } else { termination };
        Some(Self { verdict, termination, text: excerpt(text), line })
    }

    /// Reads a `Result` tag, which may also say that the result is unknown, or name the winner.
    pub fn from_tag(value: &str, line: usize) -> Result<Option<Self>, RecordError> {
        let text = excerpt(value);
        match text.to_ascii_lowercase().as_str() {
            "" | "*" | "?" | "-" | "none" => Ok(None),
            // A dash or ½–½, neither of which names a winner.
            word if word.chars().all(|c| c == LOST || c == '-') => Ok(None),
            word => match colour(word) {
                Some(side) => {
                    Ok(Some(Self { verdict: Verdict::Won(side), termination: None, text, line }))
                }
                None => Self::read(value, line)
                    .map(Some)
                    .ok_or(RecordError::UnknownResult { line, text }),
            },
        }
    }
}

/// `text` folded, with a lost character as the dash of a score between digits, and else a space.
fn with_dashes(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for part in text.split(LOST).filter(|part| !part.is_empty()) {
        if folded.trim_end().ends_with(|c: char| c.is_ascii_digit())
            && part.trim_start().starts_with(|c: char| c.is_ascii_digit())
        {
            folded.push('-');
        } else {
            folded.push(' ');
        }
        folded.extend(part.chars().map(fold));
    }
    folded
}

/// Whether `word` introduces a result.
pub(super) fn introduces_result(word: &str) -> bool {
    colour(word).is_some() || ["result", "winner"].contains(&word.to_ascii_lowercase().as_str())
}

fn colour(word: &str) -> Option<Colour> {
    Colour::ALL.into_iter().find(|colour| colour.to_string().eq_ignore_ascii_case(word))
}

fn score(word: &str) -> Option<Verdict> {
    match word {
        "1-0" | "1:0" => Some(Verdict::Won(Colour::White)),
        "0-1" | "0:1" => Some(Verdict::Won(Colour::Black)),
        "1/2-1/2" | "½-½" | "draw" => Some(Verdict::Drawn),
        _ => None,
    }
}

fn termination(word: &str) -> Option<&'static str> {
    match word {
        "resign" | "resigns" | "resigned" | "resignation" => Some("resignation"),
        "timeout" => Some("time"),
        "abandoned" => Some("abandoned"),
        _ => None,
    }
}

fn in_words(words: &[&str]) -> Option<Verdict> {
    let words: Vec<_> = words.iter().filter(|word| !["", "has"].contains(word)).collect();
    words.windows(2).find_map(|pair| match (*pair[0], *pair[1]) {
        ("winner", side) | (side, "wins" | "won") => colour(side).map(Verdict::Won),
        (side, "resigns" | "resigned" | "loses" | "lost") => {
            colour(side).map(|loser| Verdict::Won(!loser))
        }
        _ => None,
    })
}

fn someone_resigns(words: &[&str]) -> bool {
    let verb = words.iter().position(|word| ["resigns", "resigned"].contains(word));
    words[..verb.unwrap_or(0)]
        .iter()
        .any(|&word| word != "result" && word.contains(char::is_alphabetic))
}

/// `text` with a player's name at its start, in any letter case, turned into their colour.
pub(super) fn name_to_colour(text: &str, tags: &[Tag]) -> String {
    let lowered = text.to_lowercase();
    let readings = tags.iter().filter_map(|tag| {
        let name = Some(tag.value.trim().to_lowercase())
            .filter(|name| name.contains(char::is_alphabetic))?;
        let rest = lowered.strip_prefix(&name)?;
        (rest.is_empty() || rest.starts_with(' ')).then_some((colour(&tag.name)?, rest))
    });
    let longest_name = readings.min_by_key(|(_, rest)| rest.len());
    longest_name.map_or(text.to_owned(), |(side, rest)| format!("{side}{rest}"))
}

impl Record {
    /// Checks `endings` against the board and each other, and takes the winner from them.
    pub(super) fn ended(mut self, endings: &[Ending]) -> Result<Self, RecordError> {
        let explicit =
            |ending: &&Ending| matches!(ending.verdict, Verdict::Won(_) | Verdict::Drawn);
        let contradicting =
            |verdict| endings.iter().filter(explicit).find(|e| e.verdict != verdict);
        if let Some(winner) = self.winner {
            return contradicting(Verdict::Won(winner)).map_or(Ok(self), |wrong| {
                Err(RecordError::WrongResult { line: wrong.line, text: wrong.text.clone(), winner })
            });
        }
        let Some(ending) = endings.iter().find(explicit).or(endings.first()) else {
            return Ok(self);
        };
        if let Some(other) = contradicting(ending.verdict) {
            let first = ending.text.clone();
            let second = other.text.clone();
            return Err(RecordError::TwoResults { line: other.line, first, second });
        }
        self.winner = match ending.verdict {
            Verdict::Won(winner) => Some(winner),
            Verdict::MoverLost => Some(!self.end.turn()),
            Verdict::Drawn | Verdict::NoWinner => None,
        };
        Ok(match endings.iter().find_map(|ending| ending.termination) {
            Some(how) if self.tag_value("Termination").is_none() => self.tag("Termination", how),
            _ => self,
        })
    }
}
