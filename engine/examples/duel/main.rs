//! Plays a match: each random opening twice, with the colours swapped.

mod player;
mod sprt;
#[path = "../common/tally.rs"]
mod tally;
mod uct;
mod ugi;
#[path = "../common/weights.rs"]
mod weights;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use attangle_rules::{Colour, Move, Position, Variant};
use clap::Parser;
use fastrand::Rng;

use crate::{
    player::{Player, Reply, Seat},
    sprt::Sprt,
    tally::Tally,
};

const FAILURES: [&str; 2] = ["the first player failed", "the second player failed"];

/// Plays a match, one move at a time.
#[derive(Parser)]
struct Match {
    /// engine:BUDGET[:WEIGHTS], ugi:BUDGET:COMMAND, uct:BUDGET[:EXPLORATION], level:N, strength:N
    /// or random. A budget is a time for each move, such as 100ms, or a number of nodes.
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
    /// Stops early, once it is clear by which of two Elo margins the first player is better.
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
}

#[derive(Default)]
struct Results {
    first: Tally,
    white: Tally,
    effort: [Effort; 2],
    sprt: Option<Sprt>,
}

/// What one player spent.
#[derive(Default)]
struct Effort {
    moves: u32,
    time: Duration,
    nodes: Option<u64>,
}

impl Effort {
    fn time_a_move(&self) -> Duration {
        self.time / self.moves.max(1)
    }

    fn nodes_a_move(&self) -> String {
        self.nodes.map_or("unknown".into(), |nodes| (nodes / u64::from(self.moves)).to_string())
    }
}

fn main() -> Result<()> {
    let Results { first, white, effort: [a, b], sprt } = Match::parse().play()?;
    println!("first player: {first}");
    println!("White:        {white}");
    println!("plies a game: {}", (a.moves + b.moves) / first.games);
    println!("time a move:  {:.1?} against {:.1?}", a.time_a_move(), b.time_a_move());
    println!("nodes a move: {} against {}", a.nodes_a_move(), b.nodes_a_move());
    if let Some(sprt) = sprt {
        println!("SPRT:         {sprt}");
    }
    Ok(())
}

impl Match {
    fn play(&self) -> Result<Results> {
        let mut rng = Rng::with_seed(self.seed);
        let mut seats = [
            self.first.sit_down(rng.fork()).context(FAILURES[0])?,
            self.second.sit_down(rng.fork()).context(FAILURES[1])?,
        ];
        let mut results = Results { sprt: self.sprt, ..Results::default() };
        for pair in 1..=self.pairs {
            let opening = self.opening(&mut rng)?;
            let mut wins = 0;
            for colour in Colour::ALL {
                let winner = game(&mut seats, opening, colour, &mut results.effort)?;
                wins += usize::from(winner == colour);
                results.first.record(winner == colour);
                results.white.record(winner == Colour::White);
            }
            if let Some(sprt) = &mut results.sprt {
                sprt.record(wins);
                if sprt.verdict().is_some() {
                    break;
                }
            }
            if pair % self.pairs.div_ceil(20) == 0 {
                let sprt = results.sprt.map(|sprt| format!("; {sprt}")).unwrap_or_default();
                eprintln!(
                    "{:>3}%  {}{sprt}",
                    100 * u64::from(pair) / u64::from(self.pairs),
                    results.first
                );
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
}

/// The winner of a game in which the first player has `colour`.
fn game(
    seats: &mut [Seat; 2],
    mut position: Position,
    colour: Colour,
    effort: &mut [Effort; 2],
) -> Result<Colour> {
    for (seat, failure) in seats.iter_mut().zip(FAILURES) {
        seat.new_game().context(failure)?;
    }
    loop {
        if let Some(outcome) = position.outcome() {
            return Ok(outcome.winner);
        }
        let mover = usize::from(position.turn() != colour);
        let fault = || format!("{} in {position}", FAILURES[mover]);
        let started = seats[mover].clock();
        let Reply { mv, nodes } = seats[mover].choose(&position).with_context(fault)?;
        let effort = &mut effort[mover];
        effort.moves += 1;
        effort.time += seats[mover].clock() - started;
        if let Some(nodes) = nodes {
            *effort.nodes.get_or_insert(0) += nodes;
        }
        position =
            position.play(mv).with_context(|| format!("{mv} is illegal")).with_context(fault)?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(arguments: &str) -> Results {
        let arguments = ["duel"].into_iter().chain(arguments.split(' '));
        Match::try_parse_from(arguments).unwrap().play().unwrap()
    }

    fn wins(arguments: &str) -> u32 {
        play(arguments).first.wins
    }

    #[test]
    fn a_sequential_test_ends_a_lopsided_match_early() {
        for (players, verdict) in [("level:2 random", true), ("random level:2", false)] {
            let results = play(&format!("{players} --pairs 1000 --sprt -20,20"));
            assert_eq!(results.sprt.unwrap().verdict(), Some(verdict));
            assert!(results.first.games < 50);
        }
    }

    #[test]
    #[ignore = "long; .ci/run runs it"]
    fn the_engine_beats_the_baseline_which_beats_chance() {
        for variant in Variant::ALL {
            assert!(wins(&format!("engine:2000 uct:500 --pairs 5 --variant {variant}")) >= 9);
            assert!(wins(&format!("uct:500 random --pairs 5 --variant {variant}")) >= 9);
        }
    }

    #[test]
    #[ignore = "long; .ci/run runs it"]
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
