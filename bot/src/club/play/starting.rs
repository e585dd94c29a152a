//! The one way in which a game starts. It needs no interaction.

use attangle_rules::Colour;

use crate::{
    club::{App, Caller, Result, Transaction, compete, learn, play},
    model::{
        ChannelId, ClubId, Game, MemberId, News, Origin, Place, Posted, Side, Span, Task, Terms,
        Thread, TournamentId,
    },
};

/// A tap this soon after a game began is taken for a repeat of the one that began it.
const SECOND_TAP: Span = Span::seconds(30);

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
    start_game_telling(tx, new, Origin::Agreed, &[]).await
}

/// The first board pings the player to move, and also any who are `waiting` for news of it.
pub(super) async fn start_game_telling(
    tx: &mut Transaction<'_>,
    new: NewGame,
    origin: Origin,
    waiting: &[MemberId],
) -> Result<Game> {
    let NewGame { club, players, terms, place, tournament } = new;
    let terms = play::deal(tx, club, terms, &players).await?;
    let season = compete::season_for(tx, club, terms).await?;
    let place = if terms.time_control.is_live() && tournament.is_none() {
        Place { thread: Thread::None, ..place }
    } else {
        place
    };
    let mut game = Game { season, tournament, ..Game::new(club, players, terms, place, tx.now) };
    game.turn.is_unseen = !game.is_private();
    game.turn.origin = origin;
    tx.db.add_game(&mut game).await?;
    // Read back for the names of its season and its event.
    let game = tx.db.game(game.id).await?.unwrap_or(game);
    for user in game.members().filter_map(|it| it.user).filter(|_| terms.time_control.is_live()) {
        play::stop_asking_for_live_games(tx, user).await?;
    }
    if tournament.is_some() && !game.is_live() {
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
        for player in game.members() {
            play::review_waits(tx, player.id).await?;
        }
    }
    learn::prompt_computer(tx, &game).await?;
    Ok(game)
}

/// If the caller tapped a control, a game of theirs that `is_like` what it starts, has only just
/// begun, and has no move of theirs yet.
pub(in crate::club) async fn begun_by_first_tap(
    tx: &mut Transaction<'_>,
    caller: &Caller,
    me: MemberId,
    is_like: impl Fn(&Game) -> bool,
) -> Result<Option<Game>> {
    if !caller.is_tap {
        return Ok(None);
    }
    let running = tx.db.running_games(me).await?;
    let is_fresh = |game: &Game| {
        tx.now - game.started_at < SECOND_TAP
            && game.colour_of(me).is_some_and(|it| !game.has_moved(it))
    };
    Ok(running.into_iter().find(|game| is_fresh(game) && is_like(game)))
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

/// Where something goes that starts with nobody looking. It was asked for in `began`.
pub(in crate::club) async fn unattended_place(
    tx: &mut Transaction<'_>,
    club: ClubId,
    began: ChannelId,
    sign_up: Option<Posted>,
) -> Result<Place> {
    let settings = tx.db.club(club).await?.unwrap_or_default().settings;
    let channel = settings.channel.unwrap_or(began);
    let under = sign_up.filter(|posted| posted.channel == channel).map(|posted| posted.message);
    let thread = if settings.threads { Thread::Wanted(under) } else { Thread::None };
    Ok(Place { last_seen: Some(began), ..Place::new(channel, thread) })
}
