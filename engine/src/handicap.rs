//! Extra stones for the weaker player.

use attangle_rules::{Cell, Colour, Move, Position, Variant};

use crate::Strength;

/// The most stones that a handicap gives.
pub const MAX_HANDICAP: u8 = 4;

/// The starting position with `stones` of the receiver's on the board, and the receiver to move.
///
/// The stones stand on fixed points, the same for either colour but for a half turn, and come out
/// of the receiver's stock where there is one. With no stones it is the usual start, and more
/// than [`MAX_HANDICAP`] count as that many.
pub fn handicap(variant: Variant, receiver: Colour, stones: u8) -> Position {
    let names = points(variant).into_iter().take(stones.into());
    names.fold(Position::new(variant), |position, name| {
        let point = name.parse().expect("a test sets up every handicap");
        let point = if receiver == Colour::White { point } else { opposite(variant, point) };
        position.with_turn(receiver).play_unchecked(Move::Place(point)).with_turn(receiver)
    })
}

/// The stones that come nearest to making up a gap in Elo between two practised players: 0 if it
/// is small.
pub fn suggested_handicap(variant: Variant, rating_gap: u32) -> u8 {
    suggested_handicap_at(Strength::MAX, variant, rating_gap)
}

/// As [`suggested_handicap`], for a receiver of this strength. A beginner makes less of a stone.
pub fn suggested_handicap_at(receiver: Strength, variant: Variant, rating_gap: u32) -> u8 {
    let worths = [0].into_iter().chain(worth(receiver, variant));
    let nearest = (0..).zip(worths).min_by_key(|&(_, worth)| rating_gap.abs_diff(worth));
    nearest.map_or(0, |(stones, _)| stones)
}

/// White's stones, in the order in which they are given. None allows a capture at once.
fn points(variant: Variant) -> [&'static str; MAX_HANDICAP as usize] {
    match variant {
        Variant::Classic => ["d4", "b2", "f2", "d6"],
        Variant::Modern => ["c2", "e5", "b4", "f2"],
        Variant::Grand => ["e4", "f5", "d5", "e6"],
    }
}

/// What one to four stones are worth in Elo at level 3 or at level 2, whichever is nearer, as the
/// `handicaps` example measures it.
fn worth(receiver: Strength, variant: Variant) -> [u32; MAX_HANDICAP as usize] {
    match (variant, receiver.hundredths() >= 250) {
        (Variant::Classic, true) => [170, 290, 370, 500],
        (Variant::Modern, true) => [120, 180, 280, 380],
        (Variant::Grand, true) => [50, 90, 140, 160],
        (Variant::Classic, false) => [40, 65, 100, 145],
        (Variant::Modern, false) => [10, 90, 130, 135],
        (Variant::Grand, false) => [10, 75, 130, 165],
    }
}

/// The point across the centre. That half turn swaps the two sides' set-ups in Grand.
fn opposite(variant: Variant, point: Cell) -> Cell {
    let number = variant.row_length(point.row()) + 1 - point.number();
    Cell::new(variant.rows() - 1 - point.row(), number).expect("the board is symmetrical")
}
