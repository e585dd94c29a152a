//! Conditional moves.

use attangle_rules::{Position, notation::MoveError};

use crate::{
    club::{Club, Result, Seen, Visit, refusal, refuse},
    model::{Game, Line},
    words::Phrase,
};

const MAX_LINES: usize = 20;
/// Both sides' moves in one line.
const MAX_DEPTH: usize = 16;

/// Each of these starts a new line, unless it follows one of `THEN`.
const IF: [&str; 6] = ["if", "jeśli", "jesli", "jeżeli", "jezeli", "gdy"];
const THEN: [&str; 6] = ["then", "next", "->", "to", "potem", "następnie"];
const AND: [&str; 2] = ["and", "a"];
const OR: [&str; 4] = ["or", "else", "lub", "albo"];

impl Club {
    pub async fn add_plans(&self, visit: &Visit, seen: Seen, text: &str) -> Result<Game> {
        let (mut change, mut game, colour) =
            self.change_as_player(visit, seen.game, Some(seen)).await?;
        if colour == game.position.turn() {
            refuse!("plan-on-own-turn", game = game.number);
        }
        let plans = &mut game.turn.plans[colour.index()];
        for line in read_lines(game.position, text)? {
            let conflict = plans.add(line).err();
            if let Some(conflict) = conflict {
                refuse!("plan-conflict", after = conflict.after, planned = conflict.planned);
            }
        }
        if plans.lines().len() > MAX_LINES {
            refuse!("plan-too-many", limit = MAX_LINES);
        }
        change.tx.save_game(&game).await?;
        change.commit().await?;
        Ok(game)
    }

    pub async fn remove_plans(
        &self,
        visit: &Visit,
        seen: Seen,
        remove: impl Fn(&Line) -> bool,
    ) -> Result<Game> {
        let (mut change, mut game, colour) =
            self.change_as_player(visit, seen.game, Some(seen)).await?;
        game.turn.plans[colour.index()].retain(|line| !remove(line));
        change.tx.save_game(&game).await?;
        change.commit().await?;
        Ok(game)
    }
}

/// Reads `if d1,d5-d3 then c3; a1 a2 b1 b2`, checking each line against the rules.
fn read_lines(position: Position, text: &str) -> Result<Vec<Line>> {
    let text = text.to_lowercase().replace([';', '\n', '|', '/'], " or ");
    let words: Vec<_> = text.split_whitespace().collect();
    let goes_on = |word: &&str, next: &&str| !IF.contains(next) || THEN.contains(word);
    let lines = words.split(|word| OR.contains(word)).flat_map(|words| words.chunk_by(goes_on));
    let lines = lines.filter(|words| !words.iter().all(is_filler));
    let lines = lines.map(|words| read_line(position, words)).collect::<Result<Vec<_>>>()?;
    if lines.is_empty() { Err(refusal!("plan-unfinished")) } else { Ok(lines) }
}

fn is_filler(word: &&str) -> bool {
    IF.contains(word) || THEN.contains(word) || AND.contains(word)
}

fn read_line(mut position: Position, mut words: &[&str]) -> Result<Line> {
    let mut line = Line::default();
    while let Some(start) = words.iter().position(|word| !is_filler(word)) {
        let (mv, length) = read_move(position, &words[start..]).map_err(|error| {
            refusal!("plan-illegal", number = line.len() + 1, reason = Phrase::from(error))
        })?;
        position = position.play(mv)?;
        line.0.push(mv);
        words = &words[start + length..];
    }
    if line.is_empty() || line.len() % 2 == 1 {
        refuse!("plan-unfinished");
    } else if line.len() > MAX_DEPTH {
        refuse!("plan-too-deep", limit = MAX_DEPTH / 2);
    }
    Ok(line)
}

/// The move that `words` begin with, and how many of them it takes: a capture may have spaces.
fn read_move(
    position: Position,
    words: &[&str],
) -> std::result::Result<(attangle_rules::Move, usize), MoveError> {
    let read = |length: usize| Ok((position.read_move(&words[..length].join(" "))?, length));
    (2..=words.len().min(5))
        .fold(read(1), |found, length| found.or_else(|error| read(length).or(Err(error))))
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
            "jeśli d1 d5 d3 to c3;",
            "if d1 and d5 to d3 then c3",
        ] {
            assert_eq!(read(text).as_deref(), Ok("d1,d5-d3 c3"), "{text}");
        }
        for (text, lines) in [
            ("if b1 then b2, if c1 then c2 or g1 g2", "b1 b2; c1 c2; g1 g2"),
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
