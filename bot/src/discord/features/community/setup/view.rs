//! The set-up panel.

use crate::{
    discord::message::{Button, Card, Control, Picker},
    model::{Language, Opening, Setup, Time},
    words::{Arg, markdown, phrase, plain},
};

/// `next_arena` is there if the club has a weekly one already. A new one is in the organiser's `zone`.
pub fn summary(
    setup: Setup,
    next_arena: Option<Time>,
    zone: Option<&str>,
    lang: Language,
) -> Vec<String> {
    let arena: Arg = match next_arena {
        _ if !setup.has_arena => false.into(),
        Some(next) => phrase!("setup-arena-next", next = next).into(),
        None => phrase!("setup-arena-new", zone = Arg::ours(zone.unwrap_or("UTC"))).into(),
    };
    let choices = markdown!(
        lang,
        "setup-summary",
        channel = setup.channel,
        language = Arg::ours(setup.language.own_name()),
        puzzle = setup.has_puzzle,
        digest = setup.has_digest,
        crowd = setup.has_crowd_game,
        opening = setup.has_even_opening,
        arena = arena,
        role = setup.lobby_role.map_or(phrase!("setup-no-role").into(), Arg::from),
    );
    let lacks_zone = setup.has_arena && next_arena.is_none() && zone.is_none();
    [choices]
        .into_iter()
        .chain(lacks_zone.then(|| format!("-# {}", markdown!(lang, "setup-zone-tip"))))
        .collect()
}

/// Each control holds the whole set-up as it would be once that is used.
pub fn with_controls(card: Card, setup: Setup, lang: Language) -> Card {
    let languages = Language::all()
        .map(|language| (language.own_name(), Control::Setup(Setup { language, ..setup })));
    let switch = |label: String, is_on: bool, flipped: Setup| {
        Button::new(format!("{} {label}", if is_on { "✅" } else { "⬜" }), Control::Setup(flipped))
    };
    let Setup { has_puzzle, has_digest, has_crowd_game, has_arena, has_even_opening, .. } = setup;
    card.picker(
        plain!(lang, "setup-choose-channel"),
        Picker::Channel(setup.channel),
        Control::SetupChannel(setup),
    )
    .picker(
        plain!(lang, "setup-choose-role"),
        Picker::Role(setup.lobby_role),
        Control::SetupRole(setup),
    )
    .menu(&format!("🌐 {}", setup.language.own_name()), languages)
    .buttons([
        switch(
            plain!(lang, "button-daily-puzzle"),
            has_puzzle,
            Setup { has_puzzle: !has_puzzle, ..setup },
        ),
        switch(
            plain!(lang, "button-digest"),
            has_digest,
            Setup { has_digest: !has_digest, ..setup },
        ),
        switch(
            plain!(lang, "button-crowd-game"),
            has_crowd_game,
            Setup { has_crowd_game: !has_crowd_game, ..setup },
        ),
        switch(
            plain!(lang, "button-weekly-arena"),
            has_arena,
            Setup { has_arena: !has_arena, ..setup },
        ),
        switch(
            lang.plain(Opening::Even),
            has_even_opening,
            Setup { has_even_opening: !has_even_opening, ..setup },
        ),
    ])
    .buttons([Button::new(plain!(lang, "button-save"), Control::SaveSetup(setup)).success()])
}
