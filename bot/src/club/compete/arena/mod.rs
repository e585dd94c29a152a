//! Arenas. Each is a tournament that anyone may join while it runs, paired as its games end.

mod attending;
mod evening;
mod series;
mod table;
mod waves;

pub use attending::*;
pub(in crate::club) use evening::*;
pub use series::*;
pub use table::*;
pub(in crate::club) use waves::*;
