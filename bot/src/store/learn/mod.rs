mod puzzles;
mod records;
