//! A tournament's tables, worked out afresh from its games.

use std::cmp::Reverse;

use crate::model::{Ending, Entrant, Game, MemberId};

/// One game, from one player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won { walkover: bool },
    Lost { walkover: bool },
    Playing,
    Void,
}

pub struct Division {
    /// Best first.
    pub rows: Vec<Row>,
    /// The games that are holding things up, the one with the fewest moves first.
    pub running: Vec<Game>,
}

pub struct Row {
    /// Shared by those who are level on points and tie-break.
    pub rank: usize,
    pub entrant: Entrant,
    pub points: u32,
    /// Sonneborn-Berger: the points of the opponents beaten, once for each win.
    pub tie_break: u32,
    /// The games against each row, in the rows' order.
    pub against: Vec<Vec<Outcome>>,
}

fn outcomes(games: &[&Game], player: MemberId, opponent: MemberId) -> Vec<Outcome> {
    let outcome = |game: &&Game| {
        let colour =
            game.colour_of(player).filter(|&colour| game.player(!colour).id == opponent)?;
        let Some(result) = &game.result else { return Some(Outcome::Playing) };
        let walkover = result.ending == Ending::Walkover;
        Some(match result.winner {
            Some(winner) if winner == colour => Outcome::Won { walkover },
            Some(_) => Outcome::Lost { walkover },
            None => Outcome::Void,
        })
    };
    games.iter().filter_map(outcome).collect()
}

/// The table for one division's `entrants`, given in order of seeding.
pub fn division(entrants: &[Entrant], games: &[Game]) -> Division {
    let ids: Vec<_> = entrants.iter().map(|entrant| entrant.member.id).collect();
    let games: Vec<_> = games.iter().filter(|game| ids.contains(&game.players[0].id)).collect();
    let wins = |player, opponent| {
        let outcomes = outcomes(&games, player, opponent);
        outcomes.iter().filter(|outcome| matches!(outcome, Outcome::Won { .. })).count() as u32
    };
    let points: Vec<u32> = ids.iter().map(|&a| ids.iter().map(|&b| wins(a, b)).sum()).collect();
    let tie_break = |a| ids.iter().zip(&points).map(|(&b, points)| wins(a, b) * points).sum();
    let scores: Vec<(u32, u32)> =
        ids.iter().zip(&points).map(|(&a, &points)| (points, tie_break(a))).collect();

    let mut order: Vec<_> = (0..ids.len()).collect();
    order.sort_by_key(|&seed| Reverse(scores[seed]));
    let row = |&seed: &usize| Row {
        rank: 1 + scores.iter().filter(|&&score| score > scores[seed]).count(),
        entrant: entrants[seed].clone(),
        points: scores[seed].0,
        tie_break: scores[seed].1,
        against: order.iter().map(|&other| outcomes(&games, ids[seed], ids[other])).collect(),
    };
    let mut running: Vec<_> =
        games.iter().filter(|game| game.is_running()).map(|&game| game.clone()).collect();
    running.sort_by_key(|game| (game.moves.len(), Reverse(game.runs_out())));
    Division { rows: order.iter().map(row).collect(), running }
}
