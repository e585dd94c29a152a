mod challenges;
mod games;
mod listings;
mod lobby;
mod votes;
mod waits;

pub use lobby::{Aborts, Asker};
