//! Games against the engine.

use attangle_engine::{Hint, Level, Matcher, Strength};

use super::searching::still_stands;
use crate::{
    club::{
        App, Caller, Error, Result, Transaction, learn, play,
        play::{NewGame, Offer, Seen, seated},
        refusal, refuse,
    },
    model::{
        Ending, Game, GameId, Learner, Member, News, Opening, Place, Side, Span, Task, Terms,
        TimeControl, Unrated,
    },
    search::Priority,
    store::{Db, Durability},
};

const MAX_GAMES: usize = 20;
/// While fair play keeps the computer from answering.
const ASK_AGAIN_AFTER: Span = Span::minutes(5);

pub async fn play_computer(app: &App, caller: &Caller, level: u8, offer: Offer) -> Result<Game> {
    let terms =
        play::terms_of(app, caller, &Offer { time_control: Some(TimeControl::None), ..offer })
            .await?;
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let is_like = |game: &Game| {
        let Terms { variant, opening, start, .. } = game.terms;
        let starts_alike = (variant, opening) == (terms.variant, terms.opening)
            && terms.start.is_none_or(|it| Some(it) == start);
        game.terms.level == Some(level) && starts_alike && offer.rematch_of.is_none()
    };
    if let Some(game) = play::begun_by_first_tap(&mut tx, caller, me.id, is_like).await? {
        return Ok(game);
    }
    play::require_room(&mut tx, caller.club.id, &me).await?;
    let running = tx.db.running_games(me.id).await?;
    if running.iter().filter(|game| game.terms.level.is_some()).count() >= MAX_GAMES {
        refuse!("too-many-computer-games", limit = MAX_GAMES);
    }
    let strength = match level {
        Terms::MATCH_ME => {
            Some(matcher(&tx.db.learner(caller.actor.user).await?).strength().hundredths())
        }
        _ if Level::from_number(level).is_some() => None,
        _ => refuse!("unknown-control"),
    };
    let terms = Terms { strength, unrated: Some(Unrated::Computer), level: Some(level), ..terms };
    let players = seated(tx.app, me, Side::Computer, offer.colour);
    let club = caller.club.id;
    let game = play::start_game(
        &mut tx,
        NewGame { club, players, terms, place: Place::NOWHERE, tournament: None },
    )
    .await?;
    if let Some(earlier) = offer.rematch_of {
        tx.db.save_rematch(earlier, game.id).await?;
    }
    tx.commit().await?;
    Ok(game)
}

/// Makes the computer's move, if it still owes one.
pub async fn think(app: &App, id: GameId) -> Result<()> {
    let Some(seen) = app.read().await?.game(id).await?.filter(Game::awaits_computer) else {
        return Ok(());
    };
    let owner = seen.waiting().user().unwrap_or_default();
    if learn::is_in_own_game(&mut app.read().await?, owner, seen.position).await? {
        let mut tx = app.begin(Durability::Lazy).await?;
        tx.enqueue_at(seen.club, Task::Think { game: id }, tx.now + ASK_AGAIN_AFTER).await?;
        return tx.commit().await;
    }
    let level = seen.terms.level.and_then(Level::from_number);
    let strength = Strength::from_hundredths(seen.terms.strength.unwrap_or_default());
    let position = seen.position;
    let seed = app.rng().u64(..);
    let search = move |stop: &_| match level {
        Some(level) => level.choose(&position, seed, stop),
        None => strength.choose(&position, seed, stop),
    };
    let Some(Some(mv)) = learn::search_game(app, &seen, Priority::Move, owner, search).await?
    else {
        return Ok(());
    };

    let mut tx = app.begin(Durability::Synced).await?;
    let unchanged = tx.db.game(id).await?.filter(|game| still_stands(game, &seen));
    let Some(mut game) = unchanged else { return Ok(()) };
    play::apply_move(&mut tx, &mut game, mv).await?;
    // A quick reply's board replaces the one for the member's own move, so it tells of both.
    let news = News::Moves {
        count: (game.moves.len() - seen.moves.len() + 1).min(game.moves.len()),
        planned: false,
    };
    play::show_board(&mut tx, &game, news, &[]).await?;
    tx.commit().await
}

pub async fn hint(app: &App, caller: &Caller, seen: Seen) -> Result<(Game, Hint)> {
    let game = play::game(app, caller, seen.game).await?;
    if game.terms.level.is_none() {
        refuse!("fair-play");
    }
    seen.check(&game)?;
    caller.require_turn(&game)?;
    let position = game.position;
    learn::require_fair_play(app, caller, position).await?;
    let search = move |stop: &_| attangle_engine::hint(&position, stop);
    let Some(hint) =
        learn::search_game(app, &game, Priority::Reply, caller.actor.user, search).await?
    else {
        return Err(Error::Stale(Box::new(play::game(app, caller, seen.game).await?)));
    };
    Ok((game, hint.ok_or_else(|| refusal!("game-is-over", game = seen.game))?))
}

/// As far as games against the computer tell. With none, it is a beginner's.
pub(in crate::club) async fn strength_of(db: &mut Db, member: &Member) -> Result<Strength> {
    let matched = matcher(&db.learner(member.user.unwrap_or_default()).await?).strength();
    let beaten = db.career(member.id, member.id).await?.highest_level_beaten.unwrap_or(0);
    Ok(Strength::from_hundredths(matched.hundredths().max(100 * u16::from(beaten))))
}

fn matcher(learner: &Learner) -> Matcher {
    learner.matcher.map(Matcher::from_bits).unwrap_or_default()
}

/// Follows a result against Match me, if the game began level and was played out or resigned.
pub(in crate::club) async fn follow_result(tx: &mut Transaction<'_>, game: &Game) -> Result<()> {
    let is_telling = game.terms.level == Some(Terms::MATCH_ME)
        && matches!(game.terms.opening, Opening::Free | Opening::Even)
        && game.result.as_ref().is_some_and(|result| result.ending != Ending::Ruling);
    let Some(winner) = game.winner().filter(|_| is_telling) else { return Ok(()) };
    let has_won = !game.player(winner).is_computer();
    let user = game.members().find_map(|member| member.user).unwrap_or_default();
    let mut learner = tx.db.learner(user).await?;
    learner.matcher = Some(matcher(&learner).after_game(has_won).to_bits());
    Ok(tx.db.save_learner(user, &learner).await?)
}

pub(in crate::club) async fn prompt_computer(tx: &mut Transaction<'_>, game: &Game) -> Result<()> {
    if !game.to_move().is_computer() {
        return Ok(());
    }
    tx.enqueue(game.club, Task::Think { game: game.id }).await
}

/// The one above the highest that the member has beaten.
pub async fn next_level(app: &App, caller: &Caller) -> Result<Level> {
    let me = caller.me.id;
    let beaten = app.browse().await?.career(me, me).await?.highest_level_beaten;
    Ok(Level::ALL[usize::from(beaten.unwrap_or(0)).min(Level::ALL.len() - 1)])
}
