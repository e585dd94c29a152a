mod clubs;
mod departures;
mod members;
mod people;
mod pings;

pub use members::StoredCaller;
