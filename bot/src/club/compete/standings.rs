//! A tournament's tables, worked out afresh from its games.

use std::cmp::Reverse;

use crate::{
    club::compete::Prospect,
    model::{Ending, Entrant, Game, MemberId},
};

/// One game, from one player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won { walkover: bool },
    Lost { walkover: bool },
    Playing,
    Void,
}

/// What becomes of players who are level on points and Sonneborn-Berger.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ties {
    Shared,
    /// By their wins against each other, and then by seeding. A league needs every place filled.
    Settled,
}

pub struct Division {
    /// Best first.
    pub rows: Vec<Row>,
    /// The games that are holding things up, the one with the fewest moves first.
    pub running: Vec<Game>,
}

pub struct Row {
    /// From 1. See [`Ties`]. Who withdrew ranks last.
    pub rank: usize,
    pub entrant: Entrant,
    /// Forfeited a game on their turn, and made no move in any. Walkovers give them nothing.
    pub is_no_show: bool,
    pub points: u32,
    /// Sonneborn-Berger: the points of the opponents beaten, once for each win.
    pub tie_break: u32,
    /// The games against each row, in the rows' order.
    pub against: Vec<Vec<Outcome>>,
    /// In a league's edition.
    pub prospect: Option<Prospect>,
}

impl Division {
    /// Whether any games were paired.
    pub fn has_begun(&self) -> bool {
        self.rows.iter().flat_map(|row| &row.against).any(|games| !games.is_empty())
    }
}

impl Row {
    /// 0 for gold, 1 for silver and 2 for bronze, once the table is final.
    pub fn medal(&self) -> Option<usize> {
        (self.rank <= 3 && self.has_scored()).then(|| self.rank - 1)
    }

    /// Medals and promotion take a point, and are given up by withdrawing.
    pub fn has_scored(&self) -> bool {
        self.points > 0 && !self.entrant.withdrawn
    }
}

fn is_no_show(games: &[Game], player: MemberId) -> bool {
    let has_moved =
        |game: &Game| game.colour_of(player).is_some_and(|colour| game.has_moved(colour));
    let let_a_turn_go = |game: &Game| {
        game.to_move().id() == player
            && game.winner() == Some(!game.position.turn())
            && game.result.as_ref().is_some_and(|result| result.ending == Ending::Walkover)
    };
    games.iter().any(let_a_turn_go) && !games.iter().any(has_moved)
}

fn outcomes(
    games: &[Game],
    player: MemberId,
    opponent: MemberId,
    is_no_show: bool,
) -> Vec<Outcome> {
    let outcome = |game: &Game| {
        let colour =
            game.colour_of(player).filter(|&colour| game.player(!colour).id() == opponent)?;
        let Some(result) = &game.result else { return Some(Outcome::Playing) };
        let walkover = result.ending == Ending::Walkover;
        Some(match result.winner {
            Some(winner) if winner == colour && !(walkover && is_no_show) => {
                Outcome::Won { walkover }
            }
            Some(_) => Outcome::Lost { walkover },
            None => Outcome::Void,
        })
    };
    games.iter().filter_map(outcome).collect()
}

/// The table for one division's `entrants`, given in order of seeding, and its `games`.
pub fn division_table(entrants: &[Entrant], games: &[Game], ties: Ties) -> Division {
    let ids: Vec<_> = entrants.iter().map(|entrant| entrant.member.id).collect();
    let seeds = || 0..ids.len();
    let no_shows: Vec<_> = ids.iter().map(|&id| is_no_show(games, id)).collect();
    let between = |a: usize, b: usize| outcomes(games, ids[a], ids[b], no_shows[a]);
    let wins = |a, b| {
        between(a, b).iter().filter(|outcome| matches!(outcome, Outcome::Won { .. })).count() as u32
    };
    let points: Vec<u32> = seeds().map(|a| seeds().map(|b| wins(a, b)).sum()).collect();
    let tie_breaks: Vec<u32> =
        seeds().map(|a| seeds().map(|b| wins(a, b) * points[b]).sum()).collect();
    let level = |seed: usize| (!entrants[seed].withdrawn, points[seed], tie_breaks[seed]);
    let among_equals =
        |a| seeds().filter(|&b| level(a) == level(b)).map(|b| wins(a, b)).sum::<u32>();
    let merits: Vec<_> = seeds()
        .map(|seed| {
            (level(seed), (ties == Ties::Settled).then(|| (among_equals(seed), Reverse(seed))))
        })
        .collect();
    let merit = |seed: usize| merits[seed];

    let mut order: Vec<_> = seeds().collect();
    order.sort_by_key(|&seed| Reverse(merit(seed)));
    let row = |&seed: &usize| Row {
        rank: 1 + seeds().filter(|&other| merit(other) > merit(seed)).count(),
        entrant: entrants[seed].clone(),
        is_no_show: no_shows[seed],
        points: points[seed],
        tie_break: tie_breaks[seed],
        against: order.iter().map(|&other| between(seed, other)).collect(),
        prospect: None,
    };
    let mut running: Vec<_> = games.iter().filter(|game| game.is_running()).cloned().collect();
    running.sort_by_key(|game| (game.moves.len(), Reverse(game.deadline())));
    Division { rows: order.iter().map(row).collect(), running }
}
