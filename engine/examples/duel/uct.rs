//! The baseline: plain UCT with uniformly random playouts and no knowledge of the game.

use std::ops::Range;

use attangle_rules::{Colour, Move, Position};
use fastrand::Rng;

use crate::player::{Budget, cpu_time};

/// The clock is read once in this many playouts.
const PLAYOUTS_PER_POLL: u64 = 32;

struct Node {
    mv: Move,
    visits: f32,
    /// For the player who made `mv`.
    wins: f32,
    children: Range<usize>,
}

struct Tree<'a> {
    nodes: Vec<Node>,
    exploration: f32,
    rng: &'a mut Rng,
}

/// The most visited move. A budget of nodes counts playouts.
pub fn choose(
    position: &Position,
    budget: Budget,
    exploration: f32,
    rng: &mut Rng,
) -> Option<Move> {
    let started = cpu_time();
    let mut tree = Tree { nodes: Vec::new(), exploration, rng };
    let moves = tree.expand(position);
    for playouts in 1.. {
        tree.descend(position, moves.clone(), playouts as f32);
        let spent = match budget {
            Budget::Nodes(nodes) => playouts >= nodes,
            Budget::Time(time) => playouts % PLAYOUTS_PER_POLL == 0 && cpu_time() - started >= time,
        };
        if spent {
            break;
        }
    }
    tree.nodes[moves].iter().max_by(|a, b| a.visits.total_cmp(&b.visits)).map(|node| node.mv)
}

impl Tree<'_> {
    fn expand(&mut self, position: &Position) -> Range<usize> {
        let mut moves = position.legal_moves();
        self.rng.shuffle(&mut moves);
        let first = self.nodes.len();
        self.nodes.extend(moves.iter().map(|&mv| Node {
            mv,
            visits: 0.,
            wins: 0.,
            children: 0..0,
        }));
        first..self.nodes.len()
    }

    /// Follows the most promising of `moves` to a leaf, plays on from there and returns the winner.
    fn descend(&mut self, position: &Position, moves: Range<usize>, visits: f32) -> Colour {
        let Some(index) = self.select(moves, visits) else { return !position.turn() };
        let next = position.play_unchecked(self.nodes[index].mv);
        let winner = if self.nodes[index].visits == 0.0 {
            self.play_out(next)
        } else {
            if self.nodes[index].children.is_empty() {
                self.nodes[index].children = self.expand(&next);
            }
            self.descend(&next, self.nodes[index].children.clone(), self.nodes[index].visits)
        };
        self.nodes[index].visits += 1.0;
        self.nodes[index].wins += f32::from(winner == position.turn());
        winner
    }

    /// UCB1, after trying every move once.
    fn select(&self, moves: Range<usize>, visits: f32) -> Option<usize> {
        let log_visits = visits.ln();
        let mut best = (f32::MIN, None);
        for (node, index) in self.nodes[moves.clone()].iter().zip(moves) {
            if node.visits == 0.0 {
                return Some(index);
            }
            let bound =
                node.wins / node.visits + self.exploration * (log_visits / node.visits).sqrt();
            if bound > best.0 {
                best = (bound, Some(index));
            }
        }
        best.1
    }

    fn play_out(&mut self, mut position: Position) -> Colour {
        while let Some(&mv) = self.rng.choice(position.legal_moves().iter()) {
            position = position.play_unchecked(mv);
        }
        !position.turn()
    }
}
