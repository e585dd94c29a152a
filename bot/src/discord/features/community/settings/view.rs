//! All of a server's settings.

use crate::discord::features::play::game_words;
use crate::{
    discord::message::Card,
    model::{ChannelId, Language, Server},
    words::{Arg, markdown, phrase},
};

pub fn settings(server: &Server, lang: Language) -> Card {
    let settings = &server.settings;
    let channel =
        |channel: Option<ChannelId>| channel.map_or(phrase!("no-channel").into(), Arg::from);
    Card::new(markdown!(
        lang,
        "admin-settings",
        language = Arg::ours(server.language().row().own_name),
        variant = settings.variant,
        clock = settings.pace,
        channel = channel(settings.channel),
        threads = settings.threads,
        puzzles = channel(settings.puzzle_channel),
        opening = settings.opening,
        role = settings.lobby_role.map_or(phrase!("no-channel").into(), Arg::from),
    ))
    .line(markdown!(
        lang,
        "admin-event-settings",
        role = settings.organiser_role.map_or(phrase!("no-channel").into(), Arg::from),
        digest = channel(settings.digest_channel)
    ))
    .lines(game_words::grand_is_level(settings.variant, Some(settings.opening), lang))
}
