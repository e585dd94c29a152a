//! The weekly digest. It names members, and mentions none.

use super::{honours, name_list};
use crate::{
    club::{compete, compete::Digest},
    discord::{
        delivery::{Delivered, Delivery},
        message::Card,
    },
    model::{Game, Language, Week},
    store::Climb,
    words::markdown,
};

pub fn card(digest: &Digest, lang: Language) -> Card {
    let Digest { game_count, latest, titles, climbs, waiting } = digest;
    let result = |game: &Game| {
        let [winner, loser] = game.winner().map(|it| [game.player(it), game.player(!it)])?;
        Some(markdown!(lang, "digest-result", game = game.number, winner = winner, loser = loser))
    };
    let climb = |Climb { member, variant, gain }: &Climb| {
        markdown!(lang, "digest-climb", name = member, gain = *gain, variant = *variant)
    };
    let names = name_list::first(&waiting.iter().collect::<Vec<_>>(), lang);
    Card::new(markdown!(lang, "digest-heading"))
        .lines(titles.iter().map(|title| honours::view::title(title, lang)))
        .line(markdown!(lang, "digest-games", count = *game_count))
        .lines(latest.iter().filter_map(result))
        .lines((!climbs.is_empty()).then(|| markdown!(lang, "digest-climbers")))
        .lines(climbs.iter().map(climb))
        .line(match waiting.is_empty() {
            true => markdown!(lang, "digest-nobody-waiting"),
            false => markdown!(lang, "digest-waiting", names = names),
        })
}

pub async fn post(delivery: &Delivery<'_>, week: Week) -> Delivered {
    let digest = compete::digest(delivery.app, delivery.club.id, week).await?;
    match digest.zip(delivery.club.settings.digest_channel) {
        Some((digest, channel)) => {
            delivery.post_to(channel, card(&digest, delivery.club.language())).await
        }
        None => Ok(Vec::new()),
    }
}
