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
//! let alice = club.add_member("alice");
//! let bob = club.add_member("bob");
//! // Start the bot with `sandbox.url()` and `sandbox.token()`.
//! sandbox.wait_until_ready().await;
//!
//! let offer = alice.command("/challenge opponent:@bob").await;
//! assert_eq!(offer.message().pinged, [bob.id()]);
//! bob.press(offer.message(), "Accept").await;
//! assert_eq!(sandbox.violations(), []);
//! # }
//! ```
//!
//! [`Sandbox`], [`Server`] and [`Member`] are cheap handles. [`Message`] and [`Channel`] are
//! copies, stale once the original changes. Changes to channels, threads, roles and the bot's place
//! in a server send their gateway events.
//!
//! | To | See |
//! |---|---|
//! | start it | [`Options`] |
//! | type, press and select | [`Member::command`] and its neighbours, which give an [`Action`] |
//! | read the outcome | [`Reply`], [`Message`], [`Member::messages`], [`Member::pings`], [`Sandbox::wait_for`] |
//! | see what the bot asked | [`Sandbox::requests`], [`Sandbox::counts`], [`Violation`] |
//! | go beyond one server | [`Server::admit`], [`Member::in_dms`], [`Member::in_dms_with`], [`Member::install_app`] |
//! | keep the bot out | [`Sandbox::add_server_without_bot`], [`Sandbox::add_private_thread`], [`Sandbox::hide_from_bot`] |
//! | meet Discord's limits | [`Sandbox::enforce_rate_limits`], [`Sandbox::set_upload_limit`], [`Block`] |
//! | make things go wrong | [`Fault`], [`Chaos`], [`Quirk`], [`Sandbox::slow_uplink`], [`Application`] |
//! | try it in a browser | [`Options::page`], [`Sandbox::add_page_button`], [`Sandbox::skip_time`] |

// Imports run one way: a group uses only itself and the groups above it, and no two files use
// each other.

// 1. Plain values.
mod answer;
mod application;
mod channel;
mod command;
mod error;
mod id;
mod install;
mod markup;
mod message;
mod options;
mod permissions;
mod quirk;
mod rejection;
mod route;

// 2. Checks and books that know nothing of the world.
mod check;
mod faults;
mod journal;
mod rate_limit;
mod sessions;

// 3. What Discord knows.
mod world;

// 4. The lock around it.
mod shared;

// 5. The bot's side.
mod gateway;
mod rest;

// 6. The handle, and the people's side.
mod sandbox;
mod story;

// 7. The chat page.
mod page;

// 8. The server that holds them all.
mod start;

pub use answer::Answer;
pub use application::Application;
pub use channel::{Channel, ChannelKind};
pub use command::{Choice, Command, CommandOption, OptionKind};
pub use error::{Error, StartError};
pub use faults::{Block, Chaos, Fault, Injection};
pub use id::{ChannelId, MessageId, RoleId, ServerId, UserId};
pub use journal::{Counts, LoggedRequest, Violation};
pub use message::{Button, File, Menu, MenuOption, Message, Modal, TextInput};
pub use options::Options;
pub use permissions::Permissions;
pub use quirk::Quirk;
pub use route::Route;
pub use sandbox::Sandbox;
pub use story::{Action, Member, Profile, Reply, Server};
