//! The one way in which a game starts. It needs no interaction.

use crate::club::App;
use attangle_rules::Colour;

use crate::{
    club::{Result, Transaction, compete, learn, play},
    model::{ClubId, Game, MemberId, News, Place, Side, Task, Terms, Thread, TournamentId},
};

pub struct NewGame {
    pub club: ClubId,
    /// White, then Black.
    pub players: [Side; 2],
    pub terms: Terms,
    pub place: Place,
    pub tournament: Option<TournamentId>,
}

/// Stores the game in the season that is open, and owes its first board. The caller has
/// asked [`admit`] or [`require_room`] whether these players may have it.
pub(in crate::club) async fn start_game(tx: &mut Transaction<'_>, new: NewGame) -> Result<Game> {
    start_game_telling(tx, new, &[]).await
}

/// The first board pings the player to move, and also any who are `waiting` for news of it.
pub(super) async fn start_game_telling(
    tx: &mut Transaction<'_>,
    new: NewGame,
    waiting: &[MemberId],
) -> Result<Game> {
    let NewGame { club, players, terms, place, tournament } = new;
    let terms = play::deal(tx, club, terms, &players).await?;
    let season = compete::season_for(tx, club, terms).await?;
    let place =
        if terms.time_control.is_live() { Place { thread: Thread::None, ..place } } else { place };
    let mut game = Game { season, tournament, ..Game::new(club, players, terms, place, tx.now) };
    game.turn.is_unseen = !game.is_private();
    tx.db.add_game(&mut game).await?;
    // Read back for the names of its season and its event.
    let game = tx.db.game(game.id).await?.unwrap_or(game);
    if tournament.is_some() {
        // An event pings each entrant once, for all of their games.
        tx.enqueue(club, Task::Board { game: game.id, news: News::Start, pings: Vec::new() })
            .await?;
    } else {
        let is_told = |&colour: &Colour| {
            game.is_live()
                || colour == game.position.turn()
                || waiting.contains(&game.player(colour).id())
        };
        let told: Vec<_> = Colour::ALL.into_iter().filter(is_told).collect();
        play::show_board(tx, &game, News::Start, &told).await?;
        for player in game.members().filter(|_| terms.level.is_none()) {
            play::review_waits(tx, player.id).await?;
        }
    }
    learn::prompt_computer(tx, &game).await?;
    Ok(game)
}

/// White and Black, given the colour that `chooser` chose, if they did.
pub fn seated(
    app: &App,
    chooser: impl Into<Side>,
    other: impl Into<Side>,
    colour: Option<Colour>,
) -> [Side; 2] {
    let is_white = colour.map_or_else(|| app.rng().bool(), |colour| colour == Colour::White);
    if is_white { [chooser.into(), other.into()] } else { [other.into(), chooser.into()] }
}
