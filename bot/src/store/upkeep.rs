//! Moving times, the memory of interactions, and the deletion of what is no longer needed.

use sqlx::query;

use super::{Result, Tx};
use crate::model::{ClubId, InteractionId, Span, Time};

impl Tx {
    /// Moves every running clock and vacation by `step`, given that the time was `from`.
    pub async fn shift_clocks(&mut self, from: Time, step: Span) -> Result<()> {
        // What is owed is never put off, and a day's puzzle is posted once however the clock goes.
        let sql = "UPDATE games SET since = since + $2, alarm_at = alarm_at + $2 WHERE alarm_at IS NOT NULL;
                   UPDATE people SET vacation = json_set(vacation, '$.until', (vacation ->> 'until') + $2)
                   WHERE vacation ->> 'until' > $1 + min($2, 0);
                   UPDATE members SET rests_until = rests_until + $2 WHERE rests_until IS NOT NULL;
                   UPDATE waits SET ready_at = ready_at + $2, due_at = due_at + $2;
                   UPDATE jobs SET due_at = due_at + min($2, 0);
                   UPDATE clubs SET puzzle_posted_day = min(puzzle_posted_day, $3);
                   UPDATE clubs SET digest_week = min(digest_week, ($3 + 3) / 7);
                   UPDATE interactions SET at = at + $2;
                   UPDATE heartbeat SET at = at + $2";
        query(sql).bind(from).bind(step.0).bind((from + step).day()).execute(self.sql()).await?;
        Ok(())
    }

    /// Moves the end of everything that expires by `step`.
    pub async fn shift_lifetimes(&mut self, step: Span) -> Result<()> {
        let sql = "UPDATE challenges SET expires_at = expires_at + $1;
                   UPDATE tournaments SET created_at = created_at + $1 WHERE phase = 'sign_up';
                   UPDATE tournaments SET ends_at = ends_at + $1 WHERE phase = 'running';
                   UPDATE leagues SET next_at = next_at + $1, waiting_since = waiting_since + $1;
                   UPDATE studies SET created_at = created_at + $1;
                   UPDATE waits SET expires_at = expires_at + $1, since = since + $1;
                   UPDATE clubs SET removed_at = removed_at + $1 WHERE removed_at IS NOT NULL";
        query(sql).bind(step.0).execute(self.sql()).await?;
        Ok(())
    }

    /// False if the interaction has taken effect before.
    pub async fn claim_interaction(&mut self, id: InteractionId, now: Time) -> Result<bool> {
        let claim = query("INSERT OR IGNORE INTO interactions VALUES (?, ?)").bind(id).bind(now);
        Ok(claim.execute(self.sql()).await?.rows_affected() > 0)
    }

    pub async fn delete_expired(&mut self, now: Time) -> Result<()> {
        for (sql, kept_for) in [
            // An interaction's token lives for fifteen minutes.
            ("DELETE FROM interactions WHERE at <= ?", Span::minutes(20)),
            // Discord's clients forget a private message long before this.
            ("DELETE FROM drafts WHERE at <= ?", Span::days(1)),
            ("DELETE FROM focus WHERE focus ->> 'at' <= ?", Span::days(7)),
            ("DELETE FROM restores WHERE at <= ?", Span::days(30)),
            (
                "DELETE FROM challenges WHERE (outcome IS NULL) = 0 AND expires_at <= ?",
                Span::days(7),
            ),
            // Ids rise with time, so this reads only the rows that it deletes.
            (
                "DELETE FROM studies WHERE id < coalesce(
                     (SELECT id FROM studies WHERE created_at > ? ORDER BY id LIMIT 1), 1 << 62)",
                Span::days(30),
            ),
        ] {
            query(sql).bind(now - kept_for).execute(self.sql()).await?;
        }
        Ok(())
    }

    /// Deletes a little more of a server: its games, and then the rest. True when it is gone.
    pub async fn shrink_club(&mut self, club: ClubId) -> Result<bool> {
        let sql = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE club = +? LIMIT 500)";
        let empty = query(sql).bind(club).execute(self.sql()).await?.rows_affected() == 0;
        if empty {
            query(
                "DELETE FROM people WHERE user IN (SELECT user FROM members WHERE club = +$1)
                 AND NOT EXISTS (SELECT 1 FROM members WHERE user = people.user AND club != $1);
                 DELETE FROM tracked_messages WHERE club = +$1;
                 DELETE FROM clubs WHERE id = +$1",
            )
            .bind(club)
            .execute(self.sql())
            .await?;
        }
        Ok(empty)
    }
}
