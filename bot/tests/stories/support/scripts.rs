//! Whole games to play.

use attangle::model::Line;
use attangle_rules::{Colour, Move, Position, Variant, Win};
use attangle_sandbox::{Action, Member, Message, Reply};
use fastrand::Rng;

pub struct Script {
    pub moves: Line,
    pub end: Position,
    pub winner: Colour,
}

/// The shortest reference game of `variant` that is won on towers.
pub fn script(variant: Variant) -> Script {
    let games = include_str!("../../../../rules/tests/rules/data/games.jsonl").lines();
    let scripts = games.filter_map(|line| {
        let game: serde_json::Value = serde_json::from_str(line).unwrap();
        let moves =
            game["moves"].as_array()?.iter().map(|mv| mv.as_str().unwrap().parse().unwrap());
        let moves = Line(moves.collect());
        let end = moves
            .replay(Position::new(variant))
            .ok()
            .filter(|_| game["variant"] == variant.name())?;
        let outcome = end.outcome().filter(|outcome| outcome.by == Win::Towers)?;
        Some(Script { moves, end, winner: outcome.winner })
    });
    scripts.min_by_key(|script| script.moves.len()).unwrap()
}

/// A whole game of random moves.
pub fn random_game(variant: Variant, rng: &mut Rng) -> Line {
    let mut position = Position::new(variant);
    let mut line = Line::default();
    while let Some(mv) = rng.choice(position.legal_moves()) {
        position = position.play_unchecked(mv);
        line.0.push(mv);
    }
    line
}

/// Chooses `mv` from the menus under `board`, turning their pages if need be.
pub async fn tap(
    member: &Member,
    board: &Message,
    mv: Move,
    act: impl AsyncFn(Action) -> Reply,
) -> Reply {
    let mut board = board.clone();
    loop {
        if let Some(choice) = choose(member, &board, &format!(r#""Move":"{mv}""#)) {
            return act(choice).await;
        }
        let more = choose(member, &board, r#""Page""#);
        board = act(more.unwrap_or_else(|| panic!("{mv} is not offered:\n{}", board.content)))
            .await
            .message()
            .clone();
    }
}

/// Chooses the option whose control has `part` in it.
pub fn choose(member: &Member, board: &Message, part: &str) -> Option<Action> {
    board.menus().iter().find_map(|menu| {
        let option = menu.options.iter().find(|option| option.value.contains(part))?;
        Some(member.select(board, &menu.placeholder, &option.label))
    })
}
