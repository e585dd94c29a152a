//! What a game is allowed for an outage, beyond the time itself. The bot comes back when it can,
//! which need not be when the players are there.

use super::{Game, Span, Stage, Time};

/// After a shorter outage, players are taken to be still at the board.
pub const NOTABLE_OUTAGE: Span = Span::minutes(1);
/// The most that a player is given to come back in.
pub const TIME_TO_RETURN: Span = Span::days(1);
/// An answer this quick shows that both players are back.
const PROMPT: Span = Span::minutes(2);

impl Game {
    /// Adjourns a live game. In any other, leaves the player to move at least as long as the
    /// outage lasted, up to a day. False if nothing changes.
    pub fn allow_for_outage(&mut self, outage: Span, now: Time) -> bool {
        if self.is_overdue(now) || self.awaits_crowd() {
            return false;
        } else if self.is_live() {
            self.stop_clock(now);
            (self.turn.is_adjourned, self.turn.last_sign_of_life) = (true, None);
            self.start_clock(now);
            // The board that tells of this pings them.
            self.turn.stage = Stage::Reminded;
            return true;
        }
        let lacking = outage.min(TIME_TO_RETURN) - (self.runs_out() - now);
        if lacking > Span::ZERO {
            self.stop_clock(now);
            self.since = self.since.max(now) + lacking;
            self.turn.is_put_off = true;
            self.turn.stage = self.turn.stage.min(Stage::Reminded);
        }
        lacking > Span::ZERO
    }

    /// How much later than its turn a clock starts. In an arena, whoever is back needs their next game.
    pub(super) fn grace(&self) -> Span {
        if self.turn.is_adjourned && self.arena().is_none() && !self.awaits_crowd() {
            TIME_TO_RETURN
        } else {
            Span::ZERO
        }
    }

    /// Ends an adjournment if the move that is made `now` is a prompt answer.
    pub(super) fn note_sign_of_life(&mut self, now: Time) {
        let wait = self.turn.last_sign_of_life.map(|at| now - at);
        // An answer at the same instant was planned, and says nothing of where its player is.
        let is_planned = wait == Some(Span::ZERO);
        self.turn.is_adjourned &= is_planned || wait.is_none_or(|wait| wait > PROMPT);
        self.turn.last_sign_of_life = Some(now).filter(|_| self.turn.is_adjourned && !is_planned);
    }

    /// Makes every control that is posted stale, for a game that a restore has put back. Lost boards
    /// had later revisions, so it goes on from a count that rises faster than any game's.
    pub fn outdate_lost_boards(&mut self) {
        let seconds = u32::try_from(Time::system().since_2026().0 / 1000).unwrap_or(0);
        self.revision = seconds.max(self.revision + 10_000);
        self.turn.takeback_asked_by = None;
        self.turn.takeback_askers.clear();
    }
}
