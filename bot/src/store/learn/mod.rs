mod animations;
mod puzzles;
mod records;
mod solvers;
