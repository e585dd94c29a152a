use std::path::Path;

use anyhow::Context;
use attangle_render::Board;
use attangle_rules::Position;

pub fn run(position: Position, out: &Path) -> anyhow::Result<()> {
    std::fs::write(out, Board::new(position).png())
        .with_context(|| format!("cannot write {}", out.display()))
}
