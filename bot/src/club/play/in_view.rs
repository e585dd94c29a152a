//! The one rule for what is typed: it goes to the board in front of the member, or they are asked.

use super::{Purpose, choosing::by_urgency};
use crate::{
    club::{Actor, App, Caller, Error, Result},
    model::{Focus, Game, ShownBoard, Span, Subject},
    store::{Db, Durability},
};

/// After this long, a member may well have forgotten a private board.
const FRESH_FOR: Span = Span::hours(1);

/// A private board that is no game's.
pub struct InView {
    pub board: ShownBoard,
    /// Games that wait for the member and may be meant instead: empty if there is no doubt.
    pub rivals: Vec<Game>,
}

/// Notes that the member has been shown a private board.
pub async fn look_at(app: &App, actor: &Actor, board: ShownBoard) {
    let save = async {
        let mut tx = app.begin(Durability::Lazy).await?;
        let focus = Focus {
            club: actor.club,
            board,
            channel: actor.channel,
            shown_by: actor.interaction,
            at: tx.now,
        };
        tx.db.save_focus(actor.user, focus).await?;
        tx.commit().await
    };
    if let Err(error) = save.await {
        tracing::warn!("cannot note what a member is looking at: {error}");
    }
}

impl Caller {
    pub(super) fn practice_here(&self) -> Option<Focus> {
        self.focus.filter(|it| !matches!(it.board, ShownBoard::Game(_)))
    }
}

/// The replay, study, puzzle or lesson that was shown last, unless a game's board has come since.
pub async fn practice_in_view(app: &App, caller: &Caller) -> Result<Option<InView>> {
    let Some(focus) = caller.practice_here().filter(|it| it.club == caller.club.id) else {
        return Ok(None);
    };
    let mut db = app.read().await?;
    let mut games = by_urgency(&mut db, caller).await?;
    for game in &games {
        if !hides(&mut db, focus, game).await? {
            return Ok(None);
        }
    }
    games.retain(|game| caller.is_awaited_in(game));
    let is_in_doubt = focus.board == ShownBoard::Picture
        || app.now() - focus.at > FRESH_FOR
        || games.iter().any(|game| game.is_live() || game.since > focus.at);
    Ok(Some(InView { board: focus.board, rivals: if is_in_doubt { games } else { Vec::new() } }))
}

/// The running crowd game whose board the member was last shown here, as they are for a vote.
pub async fn crowd_game_in_view(app: &App, caller: &Caller) -> Result<Option<Game>> {
    let games = app.read().await?.running_crowd_games(caller.club.id).await?;
    Ok(games
        .into_iter()
        .find(|game| caller.focus.is_some_and(|it| it.is_on(game.club, game.number))))
}

/// Asks before acting on `game` if the last board that the member saw here was another.
pub(super) async fn unless_hidden(
    db: &mut Db,
    caller: &Caller,
    game: Game,
    purpose: Purpose,
) -> Result<Game> {
    let focus =
        caller.focus.filter(|it| purpose == Purpose::Act && !it.is_on(game.club, game.number));
    let Some(focus) = focus else { return Ok(game) };
    if !hides(db, focus, &game).await? {
        return Ok(game);
    }
    let mut games = by_urgency(db, caller).await?;
    games.retain(|other| focus.is_on(other.club, other.number) || other.id == game.id);
    games.sort_by_key(|other| other.id == game.id);
    if games.is_empty() { Ok(game) } else { Err(Error::WhichGame(games)) }
}

async fn hides(db: &mut Db, focus: Focus, game: &Game) -> Result<bool> {
    let messages = db.tracked_messages(Subject::Game(game.id)).await?;
    Ok(messages.iter().filter(|it| !it.is_notice()).all(|it| focus.hides(it.posted)))
}
