use std::sync::LazyLock;

use attangle_rules::{Position, Variant};
use fastrand::Rng;

/// A position after three stones, with Black to move, that favours neither side. The seed picks
/// one of the shipped openings and how it is turned.
///
/// `None` for `grand`, which is level from its start.
pub fn even_opening(variant: Variant, seed: u64) -> Option<Position> {
    let mut rng = Rng::with_seed(seed);
    let opening = rng.choice(even_openings(variant))?;
    rng.choice(opening.symmetries().collect::<Vec<_>>())
}

/// The shipped openings, unturned. For the crate's own tools: it may change in any release.
pub fn even_openings(variant: Variant) -> Vec<Position> {
    static OPENINGS: LazyLock<Vec<Position>> = LazyLock::new(|| {
        let lines = include_str!("../data/openings.txt").lines();
        lines.map(|line| line.parse().expect("a test reads every shipped opening")).collect()
    });
    OPENINGS.iter().copied().filter(|opening| opening.variant() == variant).collect()
}
