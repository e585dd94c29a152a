//! A cache of the network's estimates, since a position is met again at each depth.

use attangle_rules::Position;

use crate::evaluation::Network;

/// Few enough to stay in the processor's own cache, beside the weights.
const SLOTS: usize = 1 << 15;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// Never 0 once filled.
    check: u16,
    estimate: i16,
}

pub(super) struct Estimates(Vec<Slot>);

impl Estimates {
    pub fn new() -> Self {
        Self(vec![Slot::default(); SLOTS])
    }

    pub fn get(&mut self, position: &Position, network: &Network) -> i32 {
        let key = position.key();
        let check = ((key >> 48) as u16).max(1);
        let slot = &mut self.0[key as usize % SLOTS];
        if slot.check != check {
            *slot = Slot { check, estimate: network.evaluate(position) as i16 };
        }
        slot.estimate.into()
    }
}
