//! Challenges, moves, clocks, plans, takebacks, endings and lists of games.

pub mod beginning;
pub mod board;
pub mod challenge;
pub mod choosing;
pub mod crowd;
pub mod ending;
pub mod export;
pub mod game_words;
pub mod games;
pub mod lobby;
pub mod moving;
pub mod notices;
pub mod pings;
pub mod plans;
pub mod posts;
pub mod snapshots;
pub mod takeback;
