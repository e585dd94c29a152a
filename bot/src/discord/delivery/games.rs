//! Posts about challenges and games.

use super::{Courier, Delivered, Home, Keeping};
use crate::{
    club::Receipt,
    discord::features::play::{board, challenge, ending, game_words, notices},
    model::{
        ChallengeId, ChannelId, GameId, MemberId, Moment, News, Notice, Place, Posted, Subject,
        Thread, Told,
    },
};

impl Courier<'_> {
    pub(super) async fn challenge(
        &self,
        id: ChallengeId,
        ping: bool,
        asked_in: ChannelId,
    ) -> Delivered {
        let club = &self.bot.club;
        let challenge = club.read().await?.challenge(id).await?;
        let Some(challenge) = challenge.filter(|it| it.is_open(club.now())) else {
            return Ok(Vec::new());
        };
        let place =
            Place { last_seen: Some(asked_in), ..Place::new(challenge.channel, Thread::None) };
        let card = challenge::view::offer(&challenge, self.server.language());
        let card = card.pinging(challenge.opponent.filter(|_| ping));
        self.post_live(Subject::Challenge(id), Home::Nobody, place, card).await
    }

    pub(super) async fn challenge_closed(&self, posted: Posted, game: Option<GameId>) -> Delivered {
        let lang = self.server.language();
        let game = self.bot.club.read().await?.game(game.unwrap_or_default()).await?;
        let card =
            game.map_or(challenge::view::over(lang), |game| challenge::view::started(&game, lang));
        self.edit(posted, &card).await.map(|()| Vec::new())
    }

    pub(super) async fn board(&self, id: GameId, news: &News, pings: &[MemberId]) -> Delivered {
        let Some((_lock, mut game)) = self.lock_game(id).await? else { return Ok(Vec::new()) };
        let now = self.bot.club.now();
        let revealed = game.turn.is_unseen.then_some(Receipt::Revealed(id, now));
        game.reveal(now);
        let card = board::view::announcement(&game, news, pings, now, self.server.language());
        let keeping = Keeping::board(&game, news, pings);
        let mut receipts =
            self.post_kept(keeping, Home::Game(&game), game.place.clone(), card).await?;
        receipts.extend(revealed);
        Ok(receipts)
    }

    pub(super) async fn notice(&self, id: GameId, notice: Notice, pings: &[MemberId]) -> Delivered {
        let Some((_lock, game)) = self.lock_game(id).await? else { return Ok(Vec::new()) };
        let card = notices::notice(&game, notice, self.bot.club.now(), self.server.language());
        let Some(card) = card.map(|card| card.pinging(game_words::users(&game, pings))) else {
            return Ok(Vec::new());
        };
        let keeping = Keeping::Moment(id, Moment::of(&game, Told::Notice(notice)));
        self.post_kept(keeping, Home::Game(&game), game.place.clone(), card).await
    }

    pub(super) async fn result(&self, id: GameId) -> Delivered {
        let Some((_lock, game)) = self.lock_game(id).await? else { return Ok(Vec::new()) };
        if game.place.is_settled_in(game.place.channel) {
            return Ok(Vec::new());
        }
        self.post_to(game.place.channel, ending::view::summary(&game, self.server.language())).await
    }
}
