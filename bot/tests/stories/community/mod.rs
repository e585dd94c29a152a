mod bars;
mod check;
mod export;
mod names;
mod privacy;
mod zones;
