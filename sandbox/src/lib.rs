//! A strict loopback stand-in for Discord: its gateway, its REST API and its members.
//!
//! Point a bot at [`Sandbox::url`], then act as the people who use it.
//!
//! ```no_run
//! # async fn story() {
//! use attangle_sandbox::Sandbox;
//!
//! let sandbox = Sandbox::start().await;
//! let club = sandbox.add_server("Club");
//! let (alice, bob) = (club.add_member("alice"), club.add_member("bob"));
//! // Start the bot with `sandbox.url()` and `sandbox.token()`.
//! sandbox.wait_until_ready().await;
//!
//! let offer = alice.command("/challenge opponent:@bob").await;
//! assert_eq!(offer.message().pinged, [bob.id()]);
//! bob.press(offer.message(), "Accept").await;
//! assert_eq!(sandbox.violations(), []);
//! # }
//! ```

mod channel;
mod check;
mod command;
mod error;
mod faults;
mod gateway;
mod id;
mod message;
mod options;
mod page;
mod permissions;
mod rejection;
mod rest;
mod sandbox;
mod story;
mod world;

pub use channel::{Channel, ChannelKind};
pub use command::{Choice, Command, CommandOption, OptionKind};
pub use error::{Error, StartError};
pub use faults::{Chaos, Fault, Injection};
pub use id::{ChannelId, MessageId, ServerId, UserId};
pub use message::{Button, File, Menu, MenuOption, Message, Modal, TextInput};
pub use options::Options;
pub use permissions::Permissions;
pub use rest::{LoggedRequest, Route, Violation};
pub use sandbox::Sandbox;
pub use story::{Action, Answer, Member, Profile, Reply, Server};
