//! A member's right to see and erase what is stored of them, in every server.

use attangle_rules::Variant;
use serde_json::{Value, json};

use crate::{
    club::{App, Caller, Result, Transaction, Venue, compete, compete::competitor_data, play},
    model::{ChallengeOutcome, ClubId, Game, Member, Phase, Task, Time, UserId},
    store::Db,
};

/// In each server. Renaming a thread reopens it, and a server may have only so many open.
const THREADS_RENAMED: u32 = 100;

/// Of the clubs that may be shown where the member is, and whether there are others.
pub async fn personal_data(app: &App, caller: &Caller) -> Result<(Value, bool)> {
    let mut preferences = caller.me.preferences.clone();
    preferences.blocked = super::blocked_here(app, caller, &preferences.blocked).await?;
    let mut has_more = preferences.blocked != caller.me.preferences.blocked;
    let mut db = app.browse().await?;
    let user = caller.actor.user;
    let mut may_show = |club| {
        has_more |= !caller.actor.venue.may_show(club);
        caller.actor.venue.may_show(club)
    };
    let mut memberships = db.memberships(user).await?;
    memberships.retain(|&(club, _)| may_show(club));
    let mut barred_in = db.clubs_barring(user).await?;
    barred_in.retain(|&club| may_show(club));
    let mut boards = db.focuses(user).await?;
    // The global club's channels may be other servers'.
    let is_whole = caller.actor.venue == Venue::Direct;
    boards.retain(|it| may_show(it.club) && (is_whole || !it.club.is_global()));
    let mut clubs = Vec::new();
    for (club, member) in memberships {
        clubs.push(
            membership(&mut db, club, &member, is_whole || !club.is_global(), app.now()).await?,
        );
    }
    // Ids are strings, which JavaScript's numbers could not hold.
    let barred_in: Vec<_> = barred_in.iter().map(ClubId::to_string).collect();
    let person = db.member_or_guest(caller.club.id, user).await?;
    let data = json!({
        "user": user.to_string(),
        "language": person.language,
        "preferences": preferences,
        "vacation": person.vacation,
        "learning": db.learner(user).await?,
        "puzzles": each(db.attempts(user).await?, |it| json!({
            "puzzle": it.puzzle,
            "day": it.day,
            "moves": it.moves,
            "mistakes": it.mistakes,
            "hinted": it.is_hinted,
            "progress": it.progress,
        })),
        "servers": clubs,
        "drafts": db.drafts(user).await?,
        "boards_in_view": each(boards, |it| json!({
            "channel": it.channel.to_string(),
            "board": it.board,
            "at": it.at.timestamp().to_string(),
        })),
        "barred_in": barred_in,
    });
    Ok((data, has_more))
}

/// In how many servers the member is known, and how many games they have there.
pub async fn footprint(app: &App, caller: &Caller) -> Result<(usize, u32)> {
    let mut db = app.browse().await?;
    let memberships = db.memberships(caller.actor.user).await?;
    let mut games = 0;
    for (_, member) in &memberships {
        games += db.game_count(member.id).await?;
    }
    Ok((memberships.iter().filter(|(club, _)| !club.is_global()).count(), games))
}

/// Resigns the member's games and forgets who they were. Opponents keep their games.
pub async fn erase(app: &App, caller: &Caller) -> Result<()> {
    let (mut tx, _) = app.begin_as_member(caller).await?;
    erase_user(&mut tx, caller.actor.user).await?;
    tx.db.note_erasure(caller.actor.user, tx.now).await?;
    tx.commit().await?;
    app.erased.notify_one();
    Ok(())
}

/// Resolves when a member has erased themselves.
pub async fn an_erasure(app: &App) {
    app.erased.notified().await;
}

/// Also for a user whom a restored backup has brought back.
pub(in crate::club) async fn erase_user(tx: &mut Transaction<'_>, user: UserId) -> Result<()> {
    for challenge in tx.db.challenges_naming(user).await? {
        play::close_challenge(tx, &challenge, ChallengeOutcome::Removed).await?;
        tx.db.delete_challenge(challenge.id).await?;
    }
    play::withdraw_votes(tx, user).await?;
    for (club, member) in tx.db.memberships(user).await? {
        play::end_waits(tx, member.id).await?;
        compete::leave_tournaments(tx, &member, &[Phase::SignUp, Phase::Running]).await?;
        for mut game in tx.db.running_games(member.id).await? {
            if let Some(colour) = game.colour_of(member.id) {
                play::concede(tx, &mut game, colour).await?;
            }
        }
        tx.db.erase_member(member.id).await?;
        for game in tx.db.games_with_threads(member.id, THREADS_RENAMED).await? {
            tx.enqueue(club, Task::RenameThread { game }).await?;
        }
        compete::forget_competitor(tx, member.id).await?;
        tx.enqueue(club, Task::Scrub).await?;
    }
    tx.db.erase_person(user).await?;
    tx.db.forget_screen(user).await?;
    Ok(())
}

async fn membership(
    db: &mut Db,
    club: ClubId,
    member: &Member,
    with_channels: bool,
    now: Time,
) -> Result<Value> {
    let mut games = db.running_games(member.id).await?;
    games.extend(db.finished_games(member.id, u32::MAX).await?);
    let mut ratings = Vec::new();
    let seasons =
        db.seasons(club).await?.into_iter().map(|season| (season.ladder, Some(season.name)));
    let all_time = db.ladder(club, None).await?.map(|ladder| (ladder, None));
    for (ladder, season) in all_time.into_iter().chain(seasons) {
        for variant in Variant::ALL {
            let rating = db.rating(ladder, variant, member.id).await?;
            let history = db.rating_history(ladder, variant, member.id).await?;
            let history = each(history, |(at, rating)| json!([at.timestamp().to_string(), rating]));
            ratings.extend(rating.map(|it| {
                json!({ "season": season, "variant": variant.name(), "rating": it.rating, "deviation": it.deviation,
                        "peak": it.peak, "wins": it.wins, "losses": it.losses, "history": history })
            }));
        }
    }

    let received = db.challenges_to(club, member.user.unwrap_or_default(), now).await?;
    let aborts = db.aborts(member.id).await?;
    let date = |at: Option<Time>| at.map(|at| at.timestamp().to_string());
    let mut data = json!({
        "server": if club.is_global() { "global".to_owned() } else { club.to_string() },
        "name": member.name,
        "left_server": date(db.left_at(member.id).await?),
        "aborted_as_black": date(aborts.aborted_black_at),
        "rests_until": date(aborts.rests_until),
        "lobby_pings": db.wants_lobby_pings(member.id).await?,
        "waiting_for": each(db.waits_of(member.id).await?, |it| json!({ "terms": it.terms, "keep": it.keep, "paused": it.is_paused })),
        "notebooks": each(db.notebooks(member.id).await?, |(game, notebook)| json!({ "game": game, "notebook": notebook })),
        "votes": each(db.votes_by(member.id).await?, |(game, after, mv)| json!({ "game": game, "after": after, "move": mv })),
        "ratings": ratings,
        "free_boards": each(db.free_boards(member.id).await?, |(number, start)| json!({ "number": number, "position": start })),
        "games": each(games, |it| game(&it, member, with_channels)),
        "challenges": each(db.challenges_by(member.id, now).await?, |it| json!(it.terms)),
        "challenges_closed": each(db.closed_challenges_by(member.id).await?, |it| json!(it.terms)),
        "challenges_received": each(received, |it| json!(it.terms)),

        "imports": each(db.imports(member.id).await?, |(number, record)| json!({ "number": number, "record": record })),
        "studies": each(db.studies(member.id).await?, |it| json!({ "game": it.number, "after": it.ply, "tried": it.tried })),
    });
    competitor_data(db, member, &mut data).await?;
    Ok(data)
}

fn each<T>(items: Vec<T>, describe: impl Fn(T) -> Value) -> Value {
    items.into_iter().map(describe).collect()
}

fn game(game: &Game, member: &Member, with_channel: bool) -> Value {
    let colour = game.colour_of(member.id);
    json!({
        "number": game.number,
        "started": game.started_at.timestamp().to_string(),
        "terms": game.terms,
        "colour": colour.map(|colour| colour.to_string()),
        "moves": game.moves,
        "plans": colour.map(|colour| &game.turn.plans[colour.index()]),
        "winner": game.winner().map(|winner| winner.to_string()),
        "ending": game.result.as_ref().map(|result| result.ending),
        "finished": game.result.as_ref().map(|result| result.at.timestamp().to_string()),
        "ruling": game.result.as_ref().map(|result| &result.reason),
        "channel": with_channel.then(|| game.place.current.to_string()),
    })
}
