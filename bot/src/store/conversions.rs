//! The parts of a migration that SQL can't do. The migration names one in `pending_conversions`.

use anyhow::bail;
use attangle_rules::Win;
use sqlx::{AssertSqlSafe, query, query_as, query_scalar, types::Json};

use super::{Durability, Result, Store, Tx, compete::name_key};
use crate::model::{Ending, Game, GameResult, Job, TurnState, fold};

pub async fn run(store: &Store) -> anyhow::Result<()> {
    let mut tx = store.write(Durability::Synced).await?;
    let pending = query_scalar("DELETE FROM pending_conversions RETURNING name");
    let pending: Vec<String> = pending.fetch_all(tx.sql()).await?;
    for name in pending {
        match name.as_str() {
            "queues" => queues(&mut tx).await?,
            "event_names" => event_names(&mut tx).await?,
            "member_names" => member_names(&mut tx).await?,
            "first_rulings" => first_rulings(&mut tx).await?,
            _ => bail!("there is no conversion called {name}"),
        }
    }
    Ok(tx.commit().await?)
}

/// Puts each job in the queue that its task now has.
async fn queues(tx: &mut Tx) -> Result<()> {
    let jobs: Vec<Job> = query_as("SELECT * FROM jobs").fetch_all(tx.sql()).await?;
    for job in jobs {
        let set = query("UPDATE jobs SET queue = ? WHERE id = +?");
        set.bind(job.task.policy(job.club).queue.map(Json)).bind(job.id).execute(tx.sql()).await?;
    }
    let sql = "UPDATE jobs SET waits_for =
               iif(id > (SELECT min(id) FROM jobs other WHERE queue = jobs.queue), 'queue', '')";
    query(sql).execute(tx.sql()).await?;
    Ok(())
}

/// SQLite folds only ASCII.
async fn event_names(tx: &mut Tx) -> Result<()> {
    for table in ["seasons", "tournaments"] {
        let unkeyed =
            query_as(AssertSqlSafe(format!("SELECT id, name FROM {table} WHERE name_key IS NULL")));
        let unkeyed: Vec<(i64, String)> = unkeyed.fetch_all(tx.sql()).await?;
        for (id, name) in unkeyed {
            let set =
                query(AssertSqlSafe(format!("UPDATE {table} SET name_key = ? WHERE id = +?")));
            set.bind(name_key(&name)).bind(id).execute(tx.sql()).await?;
        }
    }
    Ok(())
}

async fn member_names(tx: &mut Tx) -> Result<()> {
    let members = query_as("SELECT id, name FROM members WHERE user IS NOT NULL");
    let members: Vec<(i64, String)> = members.fetch_all(tx.sql()).await?;
    for (id, name) in members {
        let set = query("UPDATE members SET name_key = ? WHERE id = +?");
        set.bind(fold(&name)).bind(id).execute(tx.sql()).await?;
    }
    Ok(())
}

/// Schema 1 kept nothing of a game before its ruling but the moves, which tell only of a win on
/// the board. Any other game would go on, with full clocks.
async fn first_rulings(tx: &mut Tx) -> Result<()> {
    let sql = "SELECT * FROM games_with_players
               WHERE reason IS NOT NULL AND id NOT IN (SELECT game FROM rulings WHERE reason IS NULL)";
    let games: Vec<Game> = query_as(sql).fetch_all(tx.sql()).await?;
    for game in games {
        let result = game.position.outcome().zip(game.result.clone()).map(|(outcome, ruled)| {
            let ending = if outcome.by == Win::Towers { Ending::Towers } else { Ending::NoMove };
            GameResult { winner: Some(outcome.winner), ending, reason: None, ..ruled }
        });
        let turn =
            TurnState { banks: [game.terms.time_control.rules().start; 2], ..TurnState::default() };
        tx.add_ruling(&Game { result, turn, revision: 0, ..game }).await?;
    }
    Ok(())
}
