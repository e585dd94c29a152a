mod departures;
mod members;
mod pings;
mod servers;

pub use members::Whereabouts;
