//! Everything that Discord would know, behind one lock. Nothing here waits.

mod channels;
mod commands;
mod draft;
mod installs;
mod interaction;
mod mentions;
mod messages;
mod nonces;
mod responses;
mod roles;
mod state;
mod threads;
mod wire;

use self::state::{ChannelState, FORGETFUL_LIMIT, ServerState};
pub use self::{
    draft::Draft,
    interaction::{Interaction, Progress, Trigger},
    state::{Role, UploadLimit, User, World},
};
