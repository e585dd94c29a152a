mod computer;
mod endings;
mod imports;
mod looking_back;
mod puzzles;
mod totals;
