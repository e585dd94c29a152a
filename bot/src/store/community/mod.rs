mod members;
mod servers;
