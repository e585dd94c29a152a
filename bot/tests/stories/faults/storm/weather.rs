//! What goes wrong in the storm.

use std::time::Duration;

use attangle_sandbox::{ChannelId, Chaos, Fault, Permissions, Sandbox};
use fastrand::Rng;

pub fn chaos(seed: u64) -> Chaos {
    let ms = Duration::from_millis;
    Chaos::seeded(seed)
        .fault(Fault::RateLimit(ms(400)), 0.03)
        .fault(Fault::GlobalRateLimit(ms(300)), 0.005)
        .fault(Fault::ServerError(500), 0.02)
        .fault(Fault::ServerError(503), 0.02)
        .fault(Fault::LostReply, 0.03)
        .fault(Fault::Delay(ms(1500)), 0.01)
        .fault(Fault::Hang(ms(12_000)), 0.005)
        .gateway_drops(0.005)
        .repeated_interactions(0.05)
}

/// Does what a moderator might to one of the channels, or to its thread.
pub fn meddle(sandbox: &Sandbox, channels: &[ChannelId], rng: &mut Rng) {
    let channel = channels[rng.usize(..channels.len())];
    let thread = sandbox.threads(channel).pop().map(|thread| thread.id);
    let revoke = |lost| sandbox.set_bot_permissions(channel, Permissions::ORDINARY - lost);
    match (rng.u8(..30), thread) {
        (0, _) => sandbox.delete_channel(channel),
        (1, _) => revoke(Permissions::ATTACH_FILES),
        (2, _) => {
            revoke(Permissions::SEND_MESSAGES_IN_THREADS | Permissions::CREATE_PUBLIC_THREADS)
        }
        (3, _) => revoke(Permissions::VIEW_CHANNEL),
        (4..8, _) => revoke(Permissions::NONE),
        (8, Some(thread)) => sandbox.delete_channel(thread),
        (9, Some(thread)) => sandbox.lock(thread),
        (10..14, Some(thread)) => sandbox.unlock(thread),
        (14..18, Some(thread)) => sandbox.archive(thread),
        _ => {}
    }
}
