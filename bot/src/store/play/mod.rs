mod challenges;
mod games;
mod listings;
mod waits;

pub use waits::Encounter;
