//! Pictures of Attangle positions.
