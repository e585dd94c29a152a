//! For tests that talk to the club directly, with no Discord at all.

use std::path::Path;

use attangle::{
    club::{Actor, Clock, Club, Visit},
    model::{ChannelId, InteractionId, Language, ServerId, UserId},
    store::Store,
};

pub async fn open(database: &Path, clock: &Clock) -> Club {
    let club = Club::new(Store::open(database).await.unwrap(), clock.clone()).unwrap();
    club.set_connected(true);
    club
}

/// A new interaction from an organiser in server 1. Each may make one change.
pub async fn visit(club: &Club, user: usize) -> Visit {
    let actor = Actor {
        interaction: InteractionId(fastrand::i64(1..)),
        server: ServerId(1),
        server_language: Language::English,
        user: UserId(user as i64 + 1),
        name: format!("player {user}"),
        language: Language::English,
        channel: ChannelId(1),
        is_organiser: true,
        channel_is_open: true,
        channel_holds_threads: true,
        can_announce: false,
    };
    club.visit(actor).await.unwrap()
}
