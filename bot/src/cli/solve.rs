use attangle_engine::solver::winning_moves;
use attangle_rules::Position;

use crate::model::Line;

pub fn run(moves: u8, position: Position) -> anyhow::Result<()> {
    let mut winning = winning_moves(&position, moves);
    winning.sort_by_key(ToString::to_string);
    super::print(Line(winning))
}
