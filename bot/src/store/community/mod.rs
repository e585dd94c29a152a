mod members;
mod pings;
mod servers;
