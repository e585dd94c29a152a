mod hints;
mod lessons;
mod levels;
mod matching;
mod protocol;
mod puzzles;
mod reasons;
mod reviews;
mod searching;
mod solving;
mod starts;

use std::{fmt::Debug, iter, str::FromStr, sync::atomic::AtomicBool};

use attangle_rules::{Colour, Move, Position, Variant};
use fastrand::Rng;

static GO_ON: AtomicBool = AtomicBool::new(false);
static STOPPED: AtomicBool = AtomicBool::new(true);

/// Positions, the fewest moves that win each, and every first move that does it.
fn known_wins() -> impl Iterator<Item = (Position, u8, Vec<Move>)> {
    include_str!("data/wins.tsv").lines().skip(1).map(|line| {
        let fields: Vec<_> = line.split('\t').collect();
        let mut moves: Vec<Move> = fields[2].split(' ').map(|mv| mv.parse().unwrap()).collect();
        moves.sort();
        (fields[0].parse().unwrap(), fields[1].parse().unwrap(), moves)
    })
}

/// Every position of a game of random moves, the final one included.
fn random_game(variant: Variant, seed: u64) -> Vec<Position> {
    let mut rng = Rng::with_seed(seed);
    let step = |at: &Position| rng.choice(at.legal_moves()).map(|mv| at.play_unchecked(mv));
    iter::successors(Some(Position::new(variant)), step).collect()
}

/// Some random games in each variant.
fn random_games(each: u64) -> impl Iterator<Item = Vec<Position>> {
    (0..each).flat_map(|seed| Variant::ALL.map(|variant| random_game(variant, seed)))
}

fn finished() -> Position {
    random_game(Variant::Classic, 0).pop().unwrap()
}

fn read<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

/// The captures that `player` could make if it were their turn in a game that goes on.
fn captures(position: &Position, player: Colour) -> Vec<Move> {
    let moves = position.with_turn(player).legal_moves().into_iter();
    moves.filter(|mv| mv.is_capture() && position.outcome().is_none()).collect()
}

fn builds_tower(position: &Position, mv: Move) -> bool {
    position.play(mv).unwrap().towers(position.turn()) > position.towers(position.turn())
}
