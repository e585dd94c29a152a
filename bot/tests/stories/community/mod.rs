mod bars;
mod check;
mod export;
mod names;
mod one_person;
mod privacy;
mod zones;
