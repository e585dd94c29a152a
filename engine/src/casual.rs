//! A player who thinks like a person new to the game: a short look ahead, a count of towers, and
//! blind spots for captures, the more so the further the stacks slide.

use attangle_rules::{Colour, Level, Move, Position};
use fastrand::Rng;

use crate::{
    score::WIN,
    tactics::{builds_tower, paths},
};

const TOWER: i32 = 300;
const MIDDLE: i32 = 60;
const LINE_OF_SIGHT: i32 = 6;

/// How well a casual player sees.
#[derive(Clone, Copy)]
pub(crate) struct Casual {
    /// How many plies they look ahead. After the first they only consider captures.
    pub plies: u8,
    /// The chance of noticing one's own capture by two neighbours of the target.
    pub sees_own: f32,
    /// The same for the opponent's.
    pub sees_reply: f32,
    /// What each point that the attackers slide over multiplies those chances by.
    pub per_point: f32,
    /// The most that a whim adds to a move's worth.
    pub whim: i32,
}

impl Casual {
    pub fn choose(self, position: &Position, seed: u64) -> Option<Move> {
        let mut rng = Rng::with_seed(seed ^ position.key());
        let view = View { player: self, colour: position.turn(), blind_spots: rng.u64(..) };
        position.legal_moves().into_iter().max_by_key(|&mv| {
            let worth = -view.worth(&position.play_unchecked(mv), self.plies - 1);
            (view.notices(position, mv), worth + rng.i32(0..=self.whim))
        })
    }
}

/// One turn's view of the board. A capture that is overlooked stays so in every line considered.
struct View {
    player: Casual,
    colour: Colour,
    blind_spots: u64,
}

impl View {
    fn notices(&self, position: &Position, mv: Move) -> bool {
        let Move::Capture { attackers: [a, b], target } = mv else { return true };
        let Casual { sees_own, sees_reply, per_point, .. } = self.player;
        let nearby = if position.turn() == self.colour { sees_own } else { sees_reply };
        let chance = nearby * per_point.powi(paths(position, mv).len() as i32);
        let name = (a.index() << 12 | b.index() << 6 | target.index()) as u64;
        Rng::with_seed(self.blind_spots ^ name << 24).f32() < chance
    }

    fn worth(&self, position: &Position, plies: u8) -> i32 {
        if position.outcome().is_some() {
            return -WIN - TOWER * i32::from(plies);
        }
        let mut best = count_material(position);
        if plies > 0 {
            position.for_each_capture(|mv| {
                let matters = plies > 1 || builds_tower(position, mv);
                if matters && self.notices(position, mv) {
                    best = best.max(-self.worth(&position.play_unchecked(mv), plies - 1));
                }
            });
        }
        best
    }
}

/// The mover's towers, middle stacks and targets in sight, less the opponent's.
fn count_material(position: &Position) -> i32 {
    let towers = position.at_level(Level::Tower);
    let count = |colour: Colour| {
        let ours = position.stacks(colour) - towers;
        let theirs = position.stacks(!colour) - towers;
        let middles = ours & position.at_level(Level::Middle);
        let attacked =
            theirs.iter().filter(|&cell| (position.seen_from(cell) & ours).has_several());
        TOWER * i32::from(position.towers(colour))
            + MIDDLE * middles.len() as i32
            + LINE_OF_SIGHT * attacked.count() as i32
    };
    count(position.turn()) - count(!position.turn())
}
