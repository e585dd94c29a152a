//! Reading conditional moves as people write them.

use attangle_rules::{Move, Position};

use crate::{
    club::{Result, refusal, refuse},
    model::{Language, Plan, Plans},
    words::{Phrase, PlanSign, plan_in_notation},
};

/// After `any`, moves are checked in at most this many of the positions that could arise.
const MOST_POSITIONS: usize = 2000;
const OR: [&str; 4] = [PlanSign::OR, ";", "/", "\n"];

/// Reads `if d1,d5-d3 then c3; a1 a2 b1 b2`, checking each line against the rules.
///
/// The text is not split beforehand, since what parts two lines may also stand within a capture.
pub(super) fn read_lines(start: Position, text: &str, language: Language) -> Result<Vec<Plan>> {
    let text = plan_in_notation(text, language).to_lowercase();
    let mut rest = text.as_str();
    let mut plans = Vec::new();
    let mut draft = Draft::new(start);
    let mut follows_then = false;
    while let Some(word) = first_word(rest) {
        if word.starts_with(char::is_alphanumeric) {
            require_room(plans.len(), &draft)?;
            rest = draft.add_first_move(rest)?;
            follows_then = false;
            continue;
        }
        match word {
            PlanSign::THEN | "->" => follows_then = true,
            PlanSign::IF if follows_then => follows_then = false,
            PlanSign::ANY => {
                require_room(plans.len(), &draft)?;
                draft.add_any()?;
                follows_then = false;
            }
            _ if word == PlanSign::IF || OR.contains(&word) => {
                plans.extend(std::mem::replace(&mut draft, Draft::new(start)).finish()?);
                follows_then = false;
            }
            _ => {}
        }
        rest = &rest[word.len()..];
    }
    plans.extend(draft.finish()?);
    if plans.is_empty() { Err(refusal!("plan-unfinished")) } else { Ok(plans) }
}

/// Refuses one more move before any work is done for it.
fn require_room(lines: usize, draft: &Draft) -> Result<()> {
    if lines >= Plans::MOST_LINES {
        refuse!("plan-too-many", limit = Plans::MOST_LINES);
    } else if draft.moves.len() >= 2 * Plan::MOST_ANSWERS {
        refuse!("plan-too-deep", limit = Plan::MOST_ANSWERS);
    }
    Ok(())
}

/// A line as far as it has been read, and the positions that it could have led to.
struct Draft {
    moves: Vec<Option<Move>>,
    positions: Vec<Position>,
}

impl Draft {
    fn new(start: Position) -> Self {
        Self { moves: Vec::new(), positions: vec![start] }
    }

    fn add_any(&mut self) -> Result<()> {
        if self.moves.len() % 2 == 1 {
            refuse!("plan-any-answer");
        }
        let moves_of = |(index, position): (usize, &Position)| {
            position.legal_moves().into_iter().map(move |mv| (index, mv))
        };
        let all: Vec<_> = self.positions.iter().enumerate().flat_map(moves_of).collect();
        let sample = all.iter().step_by(all.len().div_ceil(MOST_POSITIONS).max(1));
        self.positions =
            sample.map(|&(index, mv)| self.positions[index].play_unchecked(mv)).collect();
        self.moves.push(None);
        Ok(())
    }

    /// The move must be legal in at least one of the positions. Returns the text after it.
    fn add_first_move<'a>(&mut self, text: &'a str) -> Result<&'a str> {
        let mut readings = self.positions.iter().map(|position| position.read_first_move(text));
        let reading = readings.clone().find(|it| it.is_ok()).or_else(|| readings.next_back());
        let (mv, rest) = reading.ok_or_else(|| refusal!("plan-past-end"))?.map_err(|error| {
            refusal!("plan-illegal", number = self.moves.len() + 1, reason = Phrase::from(error))
        })?;
        self.positions =
            self.positions.iter().filter_map(|position| position.play(mv).ok()).collect();
        self.moves.push(Some(mv));
        Ok(rest)
    }

    fn finish(self) -> Result<Option<Plan>> {
        let steps = self.moves.chunks(2).map(|pair| Some((pair[0], (*pair.get(1)?)?)));
        let steps: Vec<_> =
            steps.collect::<Option<_>>().ok_or_else(|| refusal!("plan-unfinished"))?;
        Ok((!steps.is_empty()).then_some(Plan(steps)))
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_are_met_before_anything_beyond_them_is_read() {
        let refusal = |text: String| {
            read_lines(Position::new(attangle_rules::Variant::Classic), &text, Language::default())
                .unwrap_err()
                .to_string()
        };
        assert_eq!(refusal("any a1;".repeat(20) + "any nonsense"), "refused: plan-too-many");
        let deepest = "any a1 any a2 any a3 any a4 any g1 any g2 any g3 any g4";
        assert_eq!(refusal(format!("{deepest} any nonsense")), "refused: plan-too-deep");
        assert_eq!(refusal(format!("{deepest}; any nonsense")), "refused: plan-illegal");
    }

    #[test]
    fn lines_are_read_as_people_write_them() {
        let position = "classic ..../...../....../w.b.w../....../...../b... w".parse().unwrap();
        let read = |text| {
            let lines =
                read_lines(position, text, Language::ENGLISH).map_err(|error| error.to_string())?;
            Ok::<_, String>(lines.iter().map(Plan::to_string).collect::<Vec<_>>().join("; "))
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
            "wenn d1 und d5 nach d3 dann c3",
            "si d1 y d5 a d3 entonces c3",
        ] {
            assert_eq!(read(text).as_deref(), Ok("d1,d5-d3 c3"), "{text}");
        }
        for (text, lines) in [
            ("if b1 then b2, if c1 then c2 or g1 g2", "b1 b2; c1 c2; g1 g2"),
            ("if a3 then a2,if b1 then b2", "a3 a2; b1 b2"),
            ("b1 b2;c1 c2/g1 g2|f1 f2\ne1 e2", "b1 b2; c1 c2; g1 g2; f1 f2; e1 e2"),
            ("b1 b2; d1;d5-d3 c3", "b1 b2; d1,d5-d3 c3"),
            ("b1 b2; c1 to c2", "b1 b2; c1 c2"),
            ("jeśli b1 to b2, a jeśli każdy ruch to c2", "b1 b2; any c2"),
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
