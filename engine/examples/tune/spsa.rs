//! Simultaneous perturbation (SPSA): every parameter is stepped up or down at random, that engine
//! plays its mirror image, and all the parameters move a little towards the winner's.

use std::{sync::atomic::AtomicBool, time::Duration};

use attangle_engine::{Engine, Limits, Parameters};
use attangle_rules::{Colour, Position};
use cpu_time::ThreadTime;
use fastrand::Rng;

use crate::VARIANTS;

/// The share of a step that winning both games moves a parameter, at the start and at the end.
const FIRST_RATE: f32 = 0.04;
const LAST_RATE: f32 = 0.008;

const RANDOM_PLIES: usize = 3;

pub fn tune(pairs: u32, movetime: Duration, seed: u64) -> Parameters {
    let limits = Limits::default().time(movetime).clock(|| ThreadTime::now().as_duration());
    let mut rng = Rng::with_seed(seed);
    let mut start = Parameters::TUNED;
    // In steps from the present values.
    let mut offsets = vec![0.0; start.each().count()];
    for (pair, &variant) in (1..=pairs).zip(VARIANTS.iter().cycle()) {
        let signs: Vec<_> = offsets.iter().map(|_| if rng.bool() { 1.0 } else { -1.0 }).collect();
        let players = [1.0, -1.0].map(|way| {
            shifted(offsets.iter().zip(&signs).map(|(offset, sign)| offset + way * sign))
        });
        let mut opening = Position::new(variant);
        for _ in 0..RANDOM_PLIES {
            opening =
                rng.choice(opening.legal_moves()).map_or(opening, |mv| opening.play_unchecked(mv));
        }
        let wins =
            Colour::ALL.into_iter().filter(|&colour| first_wins(players, colour, opening, limits));
        let lead = wins.count() as f32 - 1.0;
        let rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * pair as f32 / pairs as f32;
        for (offset, sign) in offsets.iter_mut().zip(signs) {
            *offset += rate * lead * sign;
        }
        if pair % 100 == 0 {
            eprintln!("{pair} of {pairs} pairs, steps moved: {offsets:+.1?}");
        }
    }
    shifted(offsets.into_iter())
}

fn shifted(offsets: impl Iterator<Item = f32>) -> Parameters {
    let mut parameters = Parameters::TUNED;
    for ((value, step), offset) in parameters.each().zip(offsets) {
        *value += (offset * step as f32).round() as i32;
    }
    parameters
}

fn first_wins(
    players: [Parameters; 2],
    colour: Colour,
    mut position: Position,
    limits: Limits,
) -> bool {
    let mut engines = players.map(|parameters| Engine::new(1, 0).with_parameters(parameters));
    let stop = AtomicBool::new(false);
    while let Some(analysis) =
        engines[usize::from(position.turn() != colour)].search(&position, limits, &stop)
    {
        // A result that the search reports is forced, so it needn't be played out.
        if let Some(moves) = analysis.score.moves_to_win() {
            return (moves > 0) == (position.turn() == colour);
        }
        position = position.play_unchecked(analysis.best);
    }
    position.turn() != colour
}
