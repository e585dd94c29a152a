//! A whole channel against the computer or one member, moving by vote. A club has at most one
//! game for an evening, and one slower.

use attangle_engine::Level;
use attangle_rules::{Move, Variant};

use crate::{
    club::{
        App, Caller, Result, Transaction, community, play,
        play::{NewGame, Seen},
        refusal, refuse,
    },
    model::{
        ClubId, ClubSettings, Ending, Game, GameId, Member, News, Period, Place, Repeat, Side,
        Span, Stage, Subject, Support, Terms, Thread, TimeControl, UserId, WeeklyCrowd,
    },
};

const KEENEST_SHOWN: u32 = 3;

/// Who opposes a crowd without having to be asked.
#[derive(Clone, Copy)]
pub enum Rival {
    /// At a level, or at one that suits how the club's last crowd game went.
    Computer(Option<Level>),
    Caller,
}

/// Those who voted in a game.
pub struct Voters {
    pub count: u32,
    /// Each with their number of votes.
    pub keenest: Vec<(Member, u32)>,
}

pub async fn start_crowd_game(
    app: &App,
    caller: &Caller,
    rival: Rival,
    variant: Option<Variant>,
    vote: Span,
    place: Place,
) -> Result<Game> {
    caller.require_organiser()?;
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let club = &caller.club;
    let (level, opponent) = match rival {
        Rival::Computer(Some(level)) => (Some(level.number()), Side::Computer),
        Rival::Computer(None) => (Some(fitting_level(&mut tx, club.id).await?), Side::Computer),
        Rival::Caller => {
            play::require_room(&mut tx, club.id, &me).await?;
            (None, me.into())
        }
    };
    let terms = usual_terms(&club.settings, variant).for_crowd(vote, level);
    let game = start_against_crowd(&mut tx, club.id, opponent, terms, place).await?;
    tx.commit().await?;
    Ok(game)
}

fn usual_terms(settings: &ClubSettings, variant: Option<Variant>) -> Terms {
    Terms::new(variant.unwrap_or(settings.variant), TimeControl::None, false)
        .with_opening(settings.opening)
}

/// It is played in the channel itself, where everyone sees it, and the crowd moves first, so that
/// the first board can be voted on.
pub(super) async fn start_against_crowd(
    tx: &mut Transaction<'_>,
    club: ClubId,
    opponent: Side,
    terms: Terms,
    place: Place,
) -> Result<Game> {
    make_room_for_crowd(tx, club, terms.vote.unwrap_or(Terms::USUAL_VOTE)).await?;
    let terms = play::deal(tx, club, terms, &[Side::Crowd, opponent.clone()]).await?;
    let players = play::seated(tx.app, Side::Crowd, opponent, Some(terms.start().turn()));
    let place = Place { thread: Thread::None, ..place };
    tx.redraw(club, Subject::Welcome(club)).await?;
    play::start_game(tx, NewGame { club, players, terms, place, tournament: None }).await
}

pub(in crate::club) async fn make_room_for_crowd(
    tx: &mut Transaction<'_>,
    club: ClubId,
    vote: Span,
) -> Result<()> {
    if let Some(mut paused) = require_room_for_crowd(tx, club, vote).await? {
        play::finish(tx, &mut paused, None, Ending::Silence, None).await?;
        play::show_board(tx, &paused, News::End, &[]).await?;
    }
    Ok(())
}

async fn game_at_pace(tx: &mut Transaction<'_>, club: ClubId, vote: Span) -> Result<Option<Game>> {
    let pace = Some(Terms::is_for_an_evening(vote));
    let games = tx.db.running_crowd_games(club).await?;
    Ok(games.into_iter().find(|game| game.terms.vote.map(Terms::is_for_an_evening) == pace))
}

/// Refuses if a game at this pace is being played, and returns one that is paused and must make way.
pub(super) async fn require_room_for_crowd(
    tx: &mut Transaction<'_>,
    club: ClubId,
    vote: Span,
) -> Result<Option<Game>> {
    match game_at_pace(tx, club, vote).await? {
        Some(game) if !game.is_paused() => {
            refuse!("crowd-running", game = game.number, channel = game.place.current)
        }
        paused => Ok(paused),
    }
}

/// One up after the crowd has won, and one down after it has lost.
async fn fitting_level(tx: &mut Transaction<'_>, club: ClubId) -> Result<u8> {
    const FIRST: u8 = 2;
    let Some(last) = tx.db.last_crowd_game_against_computer(club).await? else { return Ok(FIRST) };
    let level = last.terms.level.unwrap_or(FIRST);
    let next = match last.winner().map(|winner| last.player(winner)) {
        Some(Side::Crowd) => level + 1,
        Some(Side::Computer) => level - 1,
        _ => level,
    };
    Ok(Level::from_number(next).map_or(level, Level::number))
}

/// A week whose game would begin while the last is running or paused has none.
pub(in crate::club) async fn start_weekly_crowd_game(
    tx: &mut Transaction<'_>,
    club: ClubId,
) -> Result<()> {
    let mut settings = tx.db.club(club).await?.unwrap_or_default().settings;
    let Some(weekly) = settings.weekly_crowd.filter(|it| it.next <= tx.now) else { return Ok(()) };
    let next = Repeat::new(Period::Weekly, None, weekly.next).next_after(tx.now);
    settings.weekly_crowd = next.map(|next| WeeklyCrowd { next, ..weekly });
    tx.db.save_settings(club, &settings).await?;
    if game_at_pace(tx, club, Terms::USUAL_VOTE).await?.is_some() {
        return Ok(());
    }
    let terms = usual_terms(&settings, None)
        .for_crowd(Terms::USUAL_VOTE, Some(fitting_level(tx, club).await?));
    let place = play::unattended_place(tx, club, weekly.channel, None).await?;
    start_against_crowd(tx, club, Side::Computer, terms, place).await.map(drop)
}

impl Caller {
    /// Refuses unless the member may vote on the board that they saw.
    pub fn require_vote(&self, game: &Game, seen: Seen) -> Result<()> {
        if game.colour_of(self.me.id).is_some() {
            refuse!("crowd-is-opponent");
        }
        seen.check(game)?;
        if game.awaits_crowd() { Ok(()) } else { Err(refusal!("unknown-control")) }
    }
}

/// Casts or changes the member's vote. The first in a paused game opens a whole new vote.
pub async fn vote(app: &App, caller: &Caller, seen: Seen, mv: Move) -> Result<Game> {
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let mut game = play::numbered_game(&mut tx.db, caller, seen.game).await?;
    caller.require_vote(&game, seen)?;
    community::require_unbarred(&mut tx, game.club, &me).await?;
    game.position.play(mv)?;
    tx.db.save_vote(&game, me.id, mv).await?;
    game.turn.tally = tx.db.tally(&game).await?;
    if game.is_paused() {
        // A member who opposes the crowd will have left the board long ago.
        game.turn.is_adjourned = game.terms.time_control.is_live();
        game.turn.last_sign_of_life = None;
        game.start_clock(tx.now);
    }
    tx.db.save_game(&game).await?;
    tx.redraw(game.club, Subject::Game(game.id)).await?;
    tx.commit().await?;
    Ok(game)
}

/// For someone who is being erased, and could otherwise vote again as a newcomer.
pub(in crate::club) async fn withdraw_votes(tx: &mut Transaction<'_>, user: UserId) -> Result<()> {
    for mut game in tx.db.crowd_games_of(user).await? {
        if tx.db.delete_vote(&game, user).await? {
            game.turn.tally = tx.db.tally(&game).await?;
            tx.db.save_game(&game).await?;
            tx.redraw(game.club, Subject::Game(game.id)).await?;
        }
    }
    Ok(())
}

/// Plays the leading move. With no vote, the game waits once more and then pauses.
pub(super) async fn close_vote(tx: &mut Transaction<'_>, game: &mut Game) -> Result<()> {
    let Some(&Support { mv, .. }) = game.turn.tally.first() else {
        game.turn.stage =
            if game.turn.stage == Stage::Extended { Stage::Paused } else { Stage::Extended };
        game.since = tx.now;
        tx.db.save_game(game).await?;
        return tx.redraw(game.club, Subject::Game(game.id)).await;
    };
    let opponent = !game.position.turn();
    let news = play::apply_move(tx, game, mv).await?;
    if game.awaits_computer() {
        // The board of its reply tells of both moves.
        return Ok(());
    }
    let notify = (!game.awaits_crowd()).then_some(opponent);
    play::show_board(tx, game, news, notify.as_slice()).await
}

/// The newest, if there are two.
pub async fn running_crowd_game(app: &App, club: ClubId) -> Result<Option<Game>> {
    Ok(app.read().await?.running_crowd_games(club).await?.pop())
}

pub async fn voters(app: &App, game: GameId) -> Result<Voters> {
    let mut db = app.read().await?;
    Ok(Voters {
        count: db.voter_count(game).await?,
        keenest: db.keenest_voters(game, KEENEST_SHOWN).await?,
    })
}
