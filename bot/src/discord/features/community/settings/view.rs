//! All of a server's settings.

use crate::{
    discord::{features::play::game_words, message::Card},
    model::{ChannelId, Club, Language},
    words::{Arg, markdown, phrase},
};

pub fn settings(club: &Club, has_global_club: bool, lang: Language) -> Card {
    let settings = &club.settings;
    let channel =
        |channel: Option<ChannelId>| channel.map_or(phrase!("no-channel").into(), Arg::from);
    Card::new(markdown!(
        lang,
        "admin-settings",
        language = Arg::ours(club.language().own_name()),
        variant = settings.variant,
        clock = settings.time_control,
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
    .line(markdown!(
        lang,
        "admin-global-setting",
        offered = settings.offers_global && has_global_club
    ))
    .lines(game_words::grand_is_level(settings.variant, Some(settings.opening), lang))
}
