//! Reading conditional moves as people write them.

use attangle_rules::Position;

use crate::{
    club::{Result, refusal, refuse},
    model::Line,
    words::Phrase,
};

/// Both sides' moves in one line.
const MAX_DEPTH: usize = 16;

/// Each of these starts a new line, unless it follows one of `THEN`.
const IF: [&str; 6] = ["if", "jeśli", "jesli", "jeżeli", "jezeli", "gdy"];
const THEN: [&str; 7] = ["then", "next", "->", "→", "to", "potem", "następnie"];
const AND: [&str; 2] = ["and", "a"];
const OR: [&str; 8] = ["or", "else", "lub", "albo", ";", "/", "|", "\n"];

/// Reads `if d1,d5-d3 then c3; a1 a2 b1 b2`, checking each line against the rules.
///
/// The text is not split beforehand, since what parts two lines may also stand within a capture.
pub(super) fn read_lines(start: Position, text: &str) -> Result<Vec<Line>> {
    let text = text.to_lowercase();
    let mut rest = text.as_str();
    let mut lines = Vec::new();
    let mut line = Line::default();
    let mut position = start;
    let mut follows_then = false;
    while let Some(word) = first_word(rest) {
        let starts_a_line = OR.contains(&word) || IF.contains(&word) && !follows_then;
        let is_filler = IF.contains(&word) || THEN.contains(&word) || AND.contains(&word);
        if starts_a_line {
            finish(std::mem::take(&mut line), &mut lines)?;
            position = start;
        } else if !is_filler && word.starts_with(char::is_alphanumeric) {
            let (mv, after) = position.read_first_move(rest).map_err(|error| {
                refusal!("plan-illegal", number = line.len() + 1, reason = Phrase::from(error))
            })?;
            position = position.play(mv)?;
            line.0.push(mv);
            follows_then = false;
            rest = after;
            continue;
        }
        if starts_a_line || is_filler {
            follows_then = THEN.contains(&word);
        }
        rest = &rest[word.len()..];
    }
    finish(line, &mut lines)?;
    if lines.is_empty() { Err(refusal!("plan-unfinished")) } else { Ok(lines) }
}

/// A run of letters and digits, an arrow, or any one other character.
fn first_word(text: &str) -> Option<&str> {
    let first = text.chars().next()?;
    let length = if first.is_alphanumeric() {
        text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len())
    } else if text.starts_with("->") {
        2
    } else {
        first.len_utf8()
    };
    Some(&text[..length])
}

fn finish(line: Line, lines: &mut Vec<Line>) -> Result<()> {
    if line.len() % 2 == 1 {
        refuse!("plan-unfinished");
    } else if line.len() > MAX_DEPTH {
        refuse!("plan-too-deep", limit = MAX_DEPTH / 2);
    }
    lines.extend((!line.is_empty()).then_some(line));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_read_as_people_write_them() {
        let position = "classic ..../...../....../w.b.w../....../...../b... w".parse().unwrap();
        let read = |text| {
            let lines = read_lines(position, text).map_err(|error| error.to_string())?;
            Ok::<_, String>(lines.iter().map(Line::to_string).collect::<Vec<_>>().join("; "))
        };
        for text in [
            "if d1,d5-d3 then c3",
            "If D5, D1 - D3, then C3.",
            "d1,d5-d3 c3",
            "d1;d5-d3 c3",
            "if d1/d5-d3 -> c3",
            "1. d1 + d5 x d3 c3",
            "jeśli d1 d5 d3 to c3;",
            "if d1 and d5 to d3 then c3",
        ] {
            assert_eq!(read(text).as_deref(), Ok("d1,d5-d3 c3"), "{text}");
        }
        for (text, lines) in [
            ("if b1 then b2, if c1 then c2 or g1 g2", "b1 b2; c1 c2; g1 g2"),
            ("if a3 then a2,if b1 then b2", "a3 a2; b1 b2"),
            ("b1 b2;c1 c2/g1 g2|f1 f2\ne1 e2", "b1 b2; c1 c2; g1 g2; f1 f2; e1 e2"),
            ("b1 b2; d1;d5-d3 c3", "b1 b2; d1,d5-d3 c3"),
            ("b1 b2; c1 to c2", "b1 b2; c1 c2"),
            ("if b1 then b2 and if c1 then c2", "b1 b2; c1 c2"),
            ("if b1 then b2, then if c1 then c2", "b1 b2 c1 c2"),
            ("jeśli b1 to b2, a potem jeśli c1 to c2", "b1 b2 c1 c2"),
        ] {
            assert_eq!(read(text).as_deref(), Ok(lines), "{text}");
        }
        assert_eq!(read("if b1").unwrap_err(), "refused: plan-unfinished");
        assert_eq!(read("if b1 then b1").unwrap_err(), "refused: plan-illegal");
    }
}
