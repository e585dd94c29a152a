//! Drives the sandbox with a real serenity client, and with raw requests for what that cannot send.

mod access;
mod application;
mod builders;
mod channels;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod members;
mod page;
mod quirks;
mod rate_limits;
mod raw;
mod stories;
mod toy;
mod typing;
mod uploads;
