//! Drives the sandbox with a real serenity client, and with raw requests for what that cannot send.

mod channels;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod page;
mod raw;
mod stories;
mod toy;
mod typing;
