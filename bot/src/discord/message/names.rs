//! A mention that doesn't ping may show as an unknown user, so the name is sent in its place.

use super::Card;
use crate::{
    club::community,
    discord::{Bot, api::Outgoing},
    model::{ClubId, UserId},
    words::{escape_markdown, tidy},
};

impl Bot {
    /// The message for a card about this club, with its picture drawn.
    pub async fn render(&self, club: ClubId, card: Card) -> anyhow::Result<Outgoing> {
        self.drawing.render(&self.with_names(club, card).await).await
    }

    /// Someone whose name the club doesn't know stays a mention.
    pub async fn with_names(&self, club: ClubId, mut card: Card) -> Card {
        for user in card.silent_mentions() {
            let member = community::member_for(&self.app, club, user).await.ok().flatten();
            if let Some(member) = member.filter(|it| !tidy(&it.name).is_empty()) {
                let (mention, name) = (format!("<@{user}>"), escape_markdown(&member.name));
                card.lines.iter_mut().for_each(|line| *line = line.replace(&mention, &name));
            }
        }
        card
    }
}

impl Card {
    /// Members' own text holds none, since it is escaped.
    fn silent_mentions(&self) -> Vec<UserId> {
        let tags = self.lines.iter().flat_map(|line| line.split("<@").skip(1));
        let users = tags.filter_map(|tag| tag.split_once('>')?.0.parse().ok().map(UserId));
        users.filter(|user| !self.pings.contains(user)).collect()
    }
}
