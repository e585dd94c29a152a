mod clubs;
mod departures;
mod drafts;
mod members;
mod people;
mod pings;

pub use members::StoredCaller;
