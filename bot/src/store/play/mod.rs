mod challenges;
mod games;
mod listings;
mod lobby;
mod waits;

pub use lobby::{Aborts, Asker};
