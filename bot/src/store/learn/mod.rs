mod animations;
mod free_boards;
mod learners;
mod notebooks;
mod puzzles;
mod records;
mod solvers;
