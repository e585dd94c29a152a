//! A season's announcements.

use crate::{
    club::Podium,
    discord::{
        features::compete::ladder,
        message::{Card, MEDALS},
    },
    model::{Language, Season, Standing},
    words::{Arg, markdown},
};

pub fn opened(season: &Season, lang: Language) -> Card {
    Card::new(markdown!(lang, "season-opened", name = Arg::theirs(&season.name)))
}

pub fn podium(Podium { season, variants, running }: &Podium, lang: Language) -> Card {
    let mut card = Card::new(markdown!(lang, "season-closed", name = Arg::theirs(&season.name)))
        .lines(variants.is_empty().then(|| markdown!(lang, "season-no-games")));
    for (variant, best) in variants {
        let line = |it: &Standing| {
            let score = ladder::view::season_score(it, lang);
            Some(format!("{} {} · {score}", MEDALS[it.medal()?], lang.markdown(&it.member)))
        };
        card = card
            .line(format!("**{}**", lang.markdown(*variant)))
            .lines(best.iter().take(Podium::SHOWN).filter_map(line))
            .lines((best.len() > Podium::SHOWN).then(|| markdown!(lang, "season-more-level")));
    }
    if !variants.is_empty() {
        card = card.footnote(markdown!(lang, "season-ranking"));
    }
    if *running > 0 {
        card.footnote(markdown!(lang, "season-games-running", count = *running))
    } else {
        card
    }
}
