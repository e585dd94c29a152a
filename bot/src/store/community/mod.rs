mod clubs;
mod departures;
mod members;
mod pings;

pub use members::StoredCaller;
