//! What must outlast a restore, and how a restored database is brought up to it.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sqlx::{SqliteConnection, query, query_as, query_scalar, types::Json};

use super::{Db, Result, Tx};
use crate::model::{ChannelId, ClubId, GameNumber, Time, UserId};

/// A file beside the backups holds this, and is at most a minute behind the database.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    /// When each was made, and a hash of the user's id.
    erasures: BTreeSet<(Time, String)>,
    /// The last that each club gave out.
    numbers: BTreeMap<ClubId, GameNumber>,
    /// Those of the games that are running.
    threads: BTreeSet<(ClubId, GameNumber, ChannelId)>,
}

impl Ledger {
    pub(super) async fn of(db: &mut SqliteConnection) -> Result<Self> {
        let sql = "SELECT json_object(
            'erasures', json((SELECT json_group_array(json_array(at, hash)) FROM erasures)),
            'numbers', json((SELECT json_group_object(CAST(id AS TEXT), last_number) FROM clubs)),
            'threads', json((SELECT json_group_array(json_array(club, number, thread))
                        FROM clubs CROSS JOIN games ON club = clubs.id AND finish_order IS NULL
                        WHERE +thread IS NOT NULL)))";
        let Json(ledger) = query_scalar(sql).fetch_one(db).await?;
        Ok(ledger)
    }

    pub fn has_erasures(&self) -> bool {
        !self.erasures.is_empty()
    }

    pub fn thread_of(&self, club: ClubId, game: GameNumber) -> Option<ChannelId> {
        let next = self.threads.range((club, game, ChannelId::NONE)..).next()?;
        ((next.0, next.1) == (club, game)).then_some(next.2)
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.erasures.extend(other.erasures);
        self.threads.extend(other.threads);
        for (club, number) in other.numbers {
            let last = self.numbers.entry(club).or_default();
            *last = number.max(*last);
        }
    }
}

/// Recognises a user whom a backup holds, and names nobody by itself.
fn hash(user: UserId) -> String {
    Sha256::digest(user.0.to_be_bytes()).iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Db {
    pub async fn ledger(&mut self) -> Result<Ledger> {
        Ledger::of(self.sql()).await
    }

    /// The games that the ledger knows to be running, and that began after this copy was made.
    pub async fn lost_games(
        &mut self,
        ledger: &Ledger,
    ) -> Result<Vec<(ClubId, GameNumber, ChannelId)>> {
        let sql = "SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)
                   WHERE NOT EXISTS (SELECT 1 FROM games WHERE club = value ->> 0 AND number = value ->> 1)";
        Ok(query_as(sql).bind(Json(&ledger.threads)).fetch_all(self.sql()).await?)
    }
}

impl Tx {
    pub async fn note_erasure(&mut self, user: UserId, now: Time) -> Result<()> {
        let note = query("INSERT OR IGNORE INTO erasures VALUES (?, ?)");
        note.bind(now).bind(hash(user)).execute(self.sql()).await?;
        Ok(())
    }

    /// Notes the erasures that the database has missed, and returns the users that it still holds.
    pub async fn claim_missed_erasures(&mut self, ledger: &Ledger) -> Result<Vec<UserId>> {
        let sql = "INSERT OR IGNORE INTO erasures SELECT value ->> 0, value ->> 1 FROM json_each(?)
                   RETURNING hash";
        let missed = query_scalar(sql).bind(Json(&ledger.erasures)).fetch_all(self.sql()).await?;
        let missed: HashSet<String> = missed.into_iter().collect();
        if missed.is_empty() {
            return Ok(Vec::new());
        }
        let sql = "SELECT user FROM people UNION SELECT user FROM members WHERE user IS NOT NULL
                   UNION SELECT opponent FROM challenges WHERE opponent IS NOT NULL";
        let users = query_scalar(sql).fetch_all(self.sql()).await?;
        Ok(users.into_iter().filter(|&user| missed.contains(&hash(user))).collect())
    }

    /// Makes a restored copy the database. Controls that are still posted hold the ids and numbers
    /// of what was lost, so none of those may be given out again.
    pub async fn adopt_restored(&mut self, ledger: &Ledger, now: Time) -> Result<()> {
        // Ids go on from a count that rises faster than any table's, and so passes those of an
        // earlier restore too. Numbers must stay short, so they leap what the ledger may have missed.
        let sql = "INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema
                   WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'
                     AND name NOT IN (SELECT name FROM sqlite_sequence);
                   UPDATE sqlite_sequence SET seq = max(seq + 1000000, $1);
                   DELETE FROM restores;
                   INSERT INTO clubs (id, reported_language, last_number)
                   SELECT CAST(key AS INTEGER), 'en', value FROM json_each($2) WHERE TRUE
                   ON CONFLICT DO UPDATE SET last_number = max(last_number, excluded.last_number);
                   UPDATE clubs SET last_number = last_number + last_number / 4 + 1000;
                   INSERT INTO restores VALUES ($3);
                   UPDATE tracked_messages SET fingerprint = NULL";
        let adopt = query(sql).bind(Time::system().since_2026().0 / 10);
        adopt.bind(Json(&ledger.numbers)).bind(now).execute(self.sql()).await?;
        self.remove_mark().await
    }
}
