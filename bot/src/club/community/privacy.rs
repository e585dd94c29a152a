//! A member's right to see and erase what is stored of them, in every server.

use attangle_rules::Variant;
use serde_json::{Value, json};

use crate::club::compete::competitor_data;
use crate::{
    club::{Club, Result, Visit},
    model::{Fate, Game, Member, Phase, Post, ServerId, Time, Work},
    store::Db,
};

/// In each server. Renaming a thread reopens it, and a server may have only so many open.
const THREADS_RENAMED: u32 = 100;

impl Club {
    pub async fn personal_data(&self, visit: &Visit) -> Result<Value> {
        let mut db = self.browse().await?;
        let user = visit.actor.user;
        let mut servers = Vec::new();
        for (server, member) in db.memberships(user).await? {
            servers.push(membership(&mut db, server, &member, self.now()).await?);
        }
        let barred_in = db.servers_barring(user).await?;
        // Ids are strings, which JavaScript's numbers could not hold.
        let barred_in: Vec<_> = barred_in.iter().map(ServerId::to_string).collect();
        Ok(json!({ "user": user.to_string(), "servers": servers, "barred_in": barred_in }))
    }

    /// In how many servers the member is known, and how many games they have there.
    pub async fn footprint(&self, visit: &Visit) -> Result<(usize, u32)> {
        let mut db = self.browse().await?;
        let memberships = db.memberships(visit.actor.user).await?;
        let mut games = 0;
        for (_, member) in &memberships {
            games += db.game_count(member.id).await?;
        }
        Ok((memberships.len(), games))
    }

    /// Resigns the member's games and forgets who they were. Opponents keep their games.
    pub async fn erase(&self, visit: &Visit) -> Result<()> {
        let (mut change, _) = self.change_as_member(visit).await?;
        for challenge in change.tx.challenges_naming(visit.actor.user).await? {
            change.close_challenge(&challenge, Fate::Removed).await?;
            change.tx.delete_challenge(challenge.id).await?;
        }
        for (server, member) in change.tx.memberships(visit.actor.user).await? {
            change.end_waits(member.id).await?;
            change.leave_tournaments(&member, &[Phase::SignUp, Phase::Running]).await?;
            for mut game in change.tx.running_games(member.id).await? {
                if let Some(colour) = game.colour_of(member.id) {
                    change.concede(&mut game, colour).await?;
                }
            }
            change.tx.erase_member(member.id).await?;
            for game in change.tx.games_with_threads(member.id, THREADS_RENAMED).await? {
                change.owe(server, Post::RenameThread { game }).await?;
            }
            change.forget_competitor(member.id).await?;
        }
        change.owe(visit.server.id, Work::Scrub).await?;
        change.commit().await
    }
}

async fn membership(db: &mut Db, server: ServerId, member: &Member, now: Time) -> Result<Value> {
    let mut games = db.running_games(member.id).await?;
    games.extend(db.finished_games(member.id, u32::MAX).await?);
    let mut ratings = Vec::new();
    let seasons =
        db.seasons(server).await?.into_iter().map(|season| (season.ladder, Some(season.name)));
    let all_time = db.ladder(server, None).await?.map(|ladder| (ladder, None));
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

    let received = db.challenges_to(server, member.user.unwrap_or_default(), now).await?;
    let mut data = json!({
        "server": server.to_string(),
        "name": member.name,
        "language": member.language,
        "preferences": member.preferences,
        "vacation": member.vacation,
        "left_server": db.left_at(member.id).await?.map(|at| at.timestamp().to_string()),
        "waiting_for": each(db.waits_of(member.id).await?, |it| json!({ "terms": it.terms, "keep": it.keep, "paused": it.is_paused })),
        "notebooks": each(db.notebooks(member.id).await?, |(game, notebook)| json!({ "game": game, "notebook": notebook })),
        "learning": db.learner(member.id).await?,
        "ratings": ratings,
        "games": each(games, |it| game(&it, member)),
        "challenges": each(db.challenges_by(member.id, now).await?, |it| json!(it.terms)),
        "challenges_closed": each(db.closed_challenges_by(member.id).await?, |it| json!(it.terms)),
        "challenges_received": each(received, |it| json!(it.terms)),

        "imports": each(db.imports(member.id).await?, |(number, record)| json!({ "number": number, "record": record })),
        "studies": each(db.studies(member.id).await?, |it| json!({ "game": it.number, "after": it.ply, "tried": it.tried })),
        "puzzles": each(db.attempts(member.id).await?, |it| {
            json!({ "puzzle": it.puzzle, "day": it.day, "moves": it.moves, "mistakes": it.mistakes, "hinted": it.is_hinted, "progress": it.progress })
        }),
    });
    competitor_data(db, member, &mut data).await?;
    Ok(data)
}

fn each<T>(items: Vec<T>, describe: impl Fn(T) -> Value) -> Value {
    items.into_iter().map(describe).collect()
}

fn game(game: &Game, member: &Member) -> Value {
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
        "channel": game.place.current.to_string(),
    })
}
