//! The one way in which a game starts. It needs no interaction.

use attangle_rules::Colour;

use crate::{
    club::{Change, Result},
    model::{Game, Member, MemberId, News, Place, Post, ServerId, Terms, TournamentId},
};

pub struct NewGame {
    pub server: ServerId,
    /// White, then Black.
    pub players: [Member; 2],
    pub terms: Terms,
    pub place: Place,
    pub tournament: Option<TournamentId>,
}

impl Change<'_> {
    /// Stores the game in the season that is open, and owes its first board. The caller has
    /// asked [`Self::admit`] or [`Self::require_room`] whether these players may have it.
    pub(in crate::club) async fn start_game(&mut self, new: NewGame) -> Result<Game> {
        self.start_game_telling(new, &[]).await
    }

    /// The first board pings the player to move, and also any who are `waiting` for news of it.
    pub(super) async fn start_game_telling(
        &mut self,
        new: NewGame,
        waiting: &[MemberId],
    ) -> Result<Game> {
        let NewGame { server, players, terms, place, tournament } = new;
        let terms = self.deal(server, terms, &players).await?;
        let season = self.season_for(server, terms).await?;
        let mut game =
            Game { season, tournament, ..Game::new(server, players, terms, place, self.now) };
        game.turn.is_unseen = true;
        self.tx.add_game(&mut game).await?;
        // Read back for the names of its season and its event.
        let game = self.tx.game(game.id).await?.unwrap_or(game);
        if tournament.is_some() {
            // An event pings each entrant once, for all of their games.
            self.owe(server, Post::Board { game: game.id, news: News::Start, pings: Vec::new() })
                .await?;
        } else {
            let is_told = |&colour: &Colour| {
                colour == game.position.turn() || waiting.contains(&game.player(colour).id)
            };
            let told: Vec<_> = Colour::ALL.into_iter().filter(is_told).collect();
            self.show_board(&game, News::Start, &told).await?;
            for player in game.players.iter().filter(|_| terms.level.is_none()) {
                self.review_waits(player.id).await?;
            }
        }
        self.prompt_computer(&game).await?;
        Ok(game)
    }
}

/// White and Black, given the colour that `chooser` chose, if they did.
pub fn seated(chooser: Member, other: Member, colour: Option<Colour>) -> [Member; 2] {
    let is_white = colour.map_or_else(fastrand::bool, |colour| colour == Colour::White);
    if is_white { [chooser, other] } else { [other, chooser] }
}
