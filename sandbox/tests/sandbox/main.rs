//! Drives the sandbox with a real serenity client, and with raw requests for what that cannot send.

mod access;
mod application;
mod builders;
mod channels;
mod faults;
mod gateway;
mod installs;
mod interactions;
mod limits;
mod members;
mod narrow_refusals;
mod one_message;
mod page;
mod quirks;
mod rate_limits;
mod raw;
mod stories;
mod toy;
mod typing;
mod uploads;
