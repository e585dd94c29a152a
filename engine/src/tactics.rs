//! Exact facts about towers and threats, shared by the search, the solver and the hints.

use std::ops::ControlFlow;

use attangle_rules::{CellSet, Colour, Level, Move, Position};

/// How many more towers `colour` needs.
pub(crate) fn towers_needed(position: &Position, colour: Colour) -> u8 {
    position.variant().towers_to_win().saturating_sub(position.towers(colour))
}

/// Whether `mv`, which must be legal, completes a tower.
pub(crate) fn builds_tower(position: &Position, mv: Move) -> bool {
    !(position.at_level(Level::Middle) & points_of(mv)).is_empty()
}

/// The one or three points that a move changes.
pub fn points_of(mv: Move) -> CellSet {
    match mv {
        Move::Place(point) => point.into(),
        Move::Capture { attackers: [a, b], target } => CellSet::from(a) | b.into() | target.into(),
    }
}

/// Hands `visit` each capture that would complete a tower for `colour`, until it breaks.
///
/// Starting from the few middle stacks is much quicker than sifting every capture.
pub(crate) fn try_for_each_tower<B>(
    position: &Position,
    colour: Colour,
    mut visit: impl FnMut(Move) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let singles = position.at_level(Level::Single);
    let ours = position.stacks(colour) & singles;
    let theirs = position.stacks(!colour) & singles;
    for middle in position.at_level(Level::Middle) {
        let seen = position.seen_from(middle);
        if position.stacks(colour).contains(middle) {
            for target in seen & theirs {
                for partner in position.seen_from(target) & ours {
                    visit(Move::capture(middle, partner, target))?;
                }
            }
        } else {
            let mut attackers = (seen & ours).iter();
            while let Some(a) = attackers.next() {
                attackers.clone().try_for_each(|b| visit(Move::capture(a, b, middle)))?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// Whether the player to move can complete their last tower.
pub(crate) fn can_finish(position: &Position) -> bool {
    let mover = position.turn();
    towers_needed(position, mover) == 1
        && try_for_each_tower(position, mover, ControlFlow::Break).is_break()
}

/// If the opponent threatens to complete their last tower, the points that lie in the way of
/// every such capture. Any other placement loses at once.
pub(crate) fn saving_points(position: &Position) -> Option<CellSet> {
    let opponent = !position.turn();
    if towers_needed(position, opponent) != 1 {
        return None;
    }
    let mut points = None;
    let _: ControlFlow<()> = try_for_each_tower(position, opponent, |threat| {
        let paths = paths(position, threat);
        points = Some(points.map_or(paths, |so_far| so_far & paths));
        ControlFlow::Continue(())
    });
    points
}

/// The points that the attackers of a capture slide over.
pub(crate) fn paths(position: &Position, mv: Move) -> CellSet {
    let Move::Capture { attackers: [a, b], target } = mv else { return CellSet::EMPTY };
    let path = |from| position.variant().between(from, target).unwrap_or_default();
    path(a) | path(b)
}
