use attangle_rules::Position;

pub fn run(depth: u32, position: Position) -> anyhow::Result<()> {
    super::print(position.perft(depth))
}
