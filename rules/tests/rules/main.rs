//! The crate's integration tests, as one binary.

mod reference_data;
mod typed_moves;
