//! Titles and medals in words.

use crate::{
    club::compete::HallOfFame,
    discord::message::{Button, Card, Control, MEDALS},
    model::{EventKind, Honour, Language, MedalCount},
    store::HallOfFameEntry,
    words::{Arg, markdown, plain},
};

const TITLE: &str = "🏆";

pub fn button(lang: Language) -> Button {
    Button::new(plain!(lang, "button-hall-of-fame"), Control::HallOfFame(0))
}

pub fn hall_of_fame(hall: &HallOfFame, lang: Language) -> Card {
    let card = Card::new(markdown!(lang, "hall-heading"));
    if hall.entries.is_empty() {
        return card.line(markdown!(lang, "hall-empty"));
    }
    let line = |HallOfFameEntry { rank, member, medal_count }: &HallOfFameEntry| {
        format!("**{rank}.** {} · {}", lang.markdown(member), counts(*medal_count))
    };
    let paging = [
        Button::new("◀", Control::HallOfFame(hall.page.saturating_sub(1)))
            .enabled_if(hall.page > 0),
        Button::new("▶", Control::HallOfFame(hall.page + 1)).enabled_if(hall.page + 1 < hall.pages),
    ];
    card.lines(hall.entries.iter().map(line))
        .lines((!hall.titles.is_empty()).then(|| markdown!(lang, "hall-latest")))
        .lines(hall.titles.iter().map(|it| title(it, lang)))
        .footnote(markdown!(lang, "hall-footnote"))
        .buttons(paging.into_iter().filter(|_| hall.pages > 1))
}

/// Such as `🏆 2 · 🥈 1`.
pub fn counts(MedalCount { titles, medals }: MedalCount) -> String {
    let all = [(TITLE, titles)].into_iter().chain(MEDALS.into_iter().zip(medals));
    let held = all.filter(|&(_, count)| count > 0).map(|(mark, count)| format!("{mark} {count}"));
    held.collect::<Vec<_>>().join(" · ")
}

/// With its holder's name.
pub fn title(honour: &Honour, lang: Language) -> String {
    format!("{TITLE} **{}** · {}", lang.markdown(&honour.member), event(honour, lang))
}

/// For its holder's profile.
pub fn own(honour: &Honour, lang: Language) -> String {
    let mark = if honour.is_title() { TITLE } else { MEDALS[honour.medal.min(2)] };
    format!("{mark} {}", event(honour, lang))
}

fn event(honour: &Honour, lang: Language) -> String {
    let name = lang.markdown(Arg::theirs(&honour.name));
    match (honour.kind, honour.division) {
        (EventKind::Season, _) => format!("{name} · {}", lang.markdown(honour.variant)),
        (_, 0) => name,
        (_, division) => format!("{name} · {}", markdown!(lang, "division", number = division + 1)),
    }
}
