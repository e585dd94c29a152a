mod computer;
mod looking_back;
mod puzzles;
