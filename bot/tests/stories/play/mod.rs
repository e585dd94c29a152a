mod challenges;
mod clocks;
mod friends;
mod moving;
mod notices;
mod tapping;
mod threads;
mod whole_games;
