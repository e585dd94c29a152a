mod drop_outs;
mod ladder;
mod recomputing;
mod tournaments;
