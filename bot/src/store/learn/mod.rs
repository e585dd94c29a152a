mod animations;
mod learners;
mod notebooks;
mod puzzles;
mod records;
mod solvers;
