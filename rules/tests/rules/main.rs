//! The crate's integration tests, as one binary.

mod abstract_play;
mod plain;
mod properties;
mod reading_records;
mod reference_data;
mod typed_moves;

fn json_lines(text: &str) -> impl Iterator<Item = serde_json::Value> {
    text.lines().map(|line| line.parse().unwrap())
}
