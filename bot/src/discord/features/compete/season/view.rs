//! A season's announcements.

use crate::{
    club::compete::Podium,
    discord::{
        features::compete::{dates, ladder},
        message::{Card, Control, MEDALS},
    },
    model::{Language, Period, Season, Standing},
    words::{Arg, When, markdown},
};

pub fn opened(season: &Season, lang: Language) -> Card {
    Card::new(markdown!(lang, "season-opened", name = Arg::theirs(&season.name)))
        .lines(ending(season, lang))
}

fn ending(season: &Season, lang: Language) -> Option<String> {
    let at = dates::in_full(season.ends_at.filter(|_| season.closed_at.is_none())?);
    Some(match season.repeats {
        Some(_) => markdown!(lang, "season-ends-and-repeats", at = at),
        None => markdown!(lang, "season-ends", at = at),
    })
}

/// For its organiser: when it ends, or the question if there is `doubt` of that.
pub fn end(
    heading: String,
    season: &Season,
    doubt: Option<&When>,
    period: Option<Period>,
    lang: Language,
) -> Card {
    let card = Card::new(heading);
    match doubt {
        Some(when) => {
            let choose = |at| match period {
                Some(period) => Control::RepeatSeason(season.id, when.repeat(at, period)),
                None => Control::EndSeasonAt(season.id, at, None),
            };
            dates::ask(card, when, choose, lang).footnote(markdown!(lang, "season-end-later"))
        }
        None => card.lines(ending(season, lang)),
    }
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
