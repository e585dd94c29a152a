//! Plays a match: each random opening twice, with the colours swapped.

mod player;
mod tally;
mod uct;
#[path = "../common/weights.rs"]
mod weights;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use attangle_rules::{Colour, Move, Position, Variant};
use clap::Parser;
use fastrand::Rng;

use crate::{
    player::{Player, cpu_time},
    tally::Tally,
};

/// Plays a match on one thread, timing both sides by its CPU clock.
#[derive(Parser)]
struct Match {
    /// engine:BUDGET[:WEIGHTS], uct:BUDGET[:EXPLORATION], level:N or random. A budget is a time
    /// for each move, such as 100ms, or a number of nodes.
    first: Player,
    /// The opponent, likewise.
    second: Player,
    #[arg(long, default_value_t)]
    variant: Variant,
    /// The number of openings. Each is played twice.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// Moves that open every game, before the random ones.
    #[arg(long, num_args = 1..)]
    moves: Vec<Move>,
    /// The number of random moves in each opening.
    #[arg(long, default_value_t = 2)]
    random_plies: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Default)]
struct Results {
    first: Tally,
    white: Tally,
    /// For each player, the time taken and the moves made.
    effort: [(Duration, u32); 2],
}

fn main() -> Result<()> {
    let Results { first, white, effort } = Match::parse().play()?;
    let [a, b] = effort.map(|(time, moves)| time / moves.max(1));
    println!("first player: {first}");
    println!("White:        {white}");
    println!("plies a game: {}", (effort[0].1 + effort[1].1) / first.games);
    println!("time a move:  {a:.1?} against {b:.1?}");
    Ok(())
}

impl Match {
    fn play(&self) -> Result<Results> {
        let mut rng = Rng::with_seed(self.seed);
        let mut results = Results::default();
        for pair in 1..=self.pairs {
            let opening = self.opening(&mut rng)?;
            for colour in Colour::ALL {
                let winner = self.game(opening, colour, &mut rng, &mut results.effort)?;
                results.first.record(winner == colour);
                results.white.record(winner == Colour::White);
            }
            if pair % self.pairs.div_ceil(20) == 0 {
                eprintln!("{:>3}%  {}", 100 * pair / self.pairs, results.first);
            }
        }
        Ok(results)
    }

    fn opening(&self, rng: &mut Rng) -> Result<Position> {
        let mut position = Position::new(self.variant);
        for &mv in &self.moves {
            position = position.play(mv).with_context(|| format!("cannot open with {mv}"))?;
        }
        for _ in 0..self.random_plies {
            position = rng
                .choice(position.legal_moves())
                .map_or(position, |mv| position.play_unchecked(mv));
        }
        ensure!(position.outcome().is_none(), "the opening is so long that it ends the game");
        Ok(position)
    }

    /// The winner of a game in which the first player has `colour`.
    fn game(
        &self,
        mut position: Position,
        colour: Colour,
        rng: &mut Rng,
        effort: &mut [(Duration, u32); 2],
    ) -> Result<Colour> {
        let mut minds = [self.first, self.second].map(|player| player.sit_down(rng.fork()));
        loop {
            if let Some(outcome) = position.outcome() {
                return Ok(outcome.winner);
            }
            let seat = usize::from(position.turn() != colour);
            let started = cpu_time();
            let mv = minds[seat](&position).with_context(|| format!("no move in {position}"))?;
            effort[seat].0 += cpu_time() - started;
            effort[seat].1 += 1;
            position = position.play(mv).with_context(|| format!("{mv} in {position}"))?;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wins(arguments: &str) -> u32 {
        let arguments = ["duel"].into_iter().chain(arguments.split(' '));
        Match::try_parse_from(arguments).unwrap().play().unwrap().first.wins
    }

    #[test]
    fn the_engine_beats_the_baseline_which_beats_chance() {
        for variant in Variant::ALL {
            assert!(wins(&format!("engine:2000 uct:500 --pairs 5 --variant {variant}")) >= 9);
            assert!(wins(&format!("uct:500 random --pairs 5 --variant {variant}")) >= 9);
        }
    }

    #[test]
    fn each_repeatable_level_beats_the_one_below() {
        for (upper, lower) in
            [("2", "level:1"), ("3", "level:2"), ("4", "level:3"), ("1", "random")]
        {
            for variant in Variant::ALL {
                let wins = wins(&format!("level:{upper} {lower} --pairs 20 --variant {variant}"));
                assert!(wins >= 30, "level {upper} won {wins} of 40 in {variant}");
            }
        }
    }
}
