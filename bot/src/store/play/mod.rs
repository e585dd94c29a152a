mod challenges;
mod games;
