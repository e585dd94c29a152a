//! Limits and faults, switched on and off while the sandbox runs.

use std::time::{Duration, Instant};

use serde_json::Value;

use crate::{
    Block, Chaos, Error, Injection, Sandbox, ServerId, faults::Faults, id, world::UploadLimit,
};

/// Limits. Clearing the faults leaves these as they are.
impl Sandbox {
    /// Enforces Discord's rate limits, with every window divided by `speed_up`; 1 is real time.
    /// Headers and 429s give the shortened times, and [`counts`](Self::counts) has the totals.
    ///
    /// | Requests | Limit | For each |
    /// |---|---|---|
    /// | posts | 5 in 5 s | channel |
    /// | edits | 5 in 5 s | channel |
    /// | edits of messages over an [hour old](Self::skip_time) | 3 in 6 s, in no header; then 429 with code 30046 | channel |
    /// | new threads | 50 in 5 minutes | server |
    /// | all | 50 a second | bot |
    ///
    /// The routes of interactions are exempt. A window begins with its first request.
    pub fn enforce_rate_limits(&self, speed_up: u32) {
        self.shared.world().buckets.set_realistic(Some(speed_up.max(1)));
    }

    /// Undoes [`enforce_rate_limits`](Self::enforce_rate_limits).
    pub fn lift_rate_limits(&self) {
        self.shared.world().buckets.set_realistic(None);
    }

    /// Sets the most bytes in one of the bot's files, 10 MiB at first, which interactions report as
    /// `attachment_size_limit`. More gives 413 with code 40005, as does a request over 25 MiB.
    pub fn set_upload_limit(&self, bytes: usize) {
        self.shared.world().upload_limit = UploadLimit { reported: bytes, enforced: bytes };
    }

    /// Sets the limit that is enforced, and leaves the one that is reported. A file between the two
    /// is refused, but is no violation.
    pub fn set_unreported_upload_limit(&self, bytes: usize) {
        self.shared.world().upload_limit.enforced = bytes;
    }
}

/// Faults.
impl Sandbox {
    /// Schedules a fault. Earlier injections take precedence.
    pub fn inject(&self, injection: impl Into<Injection>) {
        self.shared.world().faults.scripted.push(injection.into());
    }

    /// Starts drawing faults at random.
    pub fn set_chaos(&self, chaos: Chaos) {
        self.shared.world().faults.chaos = Some(chaos);
    }

    /// Ends all injections, chaos, any block and a slow uplink, and lets gateway sessions begin again.
    pub fn clear_faults(&self) {
        let mut world = self.shared.world();
        world.faults = Faults::default();
        world.gateway.refuse_until = None;
        world.gateway.doomed_sessions = 0;
    }

    /// Begins a lasting refusal, in place of any other. The gateway's connections stay up.
    pub fn block(&self, block: Block) {
        self.shared.world().faults.block = Some((block, Instant::now()));
    }

    /// Lifts the block.
    pub fn unblock(&self) {
        self.shared.world().faults.block = None;
    }

    /// Makes each request wait for its files to arrive at this rate, until the faults are cleared.
    /// A request without files is as quick as ever, and one that the bot gives up has no effect.
    pub fn slow_uplink(&self, bytes_per_second: usize) {
        self.shared.world().faults.uplink = Some(bytes_per_second);
    }

    /// Sends any event as it is, to the shard of its `guild_id` or else to the first.
    pub fn send_event(&self, name: &str, data: &Value) -> Result<(), Error> {
        let quoted = Value::from(name).to_string();
        let escaped = &quoted[1..quoted.len() - 1];
        let mut world = self.shared.world();
        let shard = world.gateway.shard_of(id::number(&data["guild_id"]).map(ServerId));
        world.gateway.send(shard, escaped, data).then_some(()).ok_or(Error::Offline)
    }

    /// Drops every gateway connection. Events wait for the bot only if it is `resumable`.
    pub fn drop_gateway(&self, resumable: bool) {
        self.shared.change(|world| world.gateway.drop_all(resumable));
    }

    /// Closes every gateway connection with this code. Sessions end with 1000, 1001, 4003, 4004,
    /// 4007 and 4009 to 4014, and can be resumed after any other.
    pub fn close_gateway(&self, code: u16) {
        self.shared.change(|world| world.gateway.close_all(code));
    }

    /// Makes every gateway connection die without closing: no event and no heartbeat's answer comes on
    /// it again. Its session can be resumed on another. See [`Options::heartbeat`](crate::Options::heartbeat).
    pub fn silence_gateway(&self) {
        self.shared.change(|world| world.gateway.silence_all());
    }

    /// Follows each of the next READYs, this many, with an invalid session.
    pub fn invalidate_sessions(&self, count: usize) {
        self.shared.world().gateway.doomed_sessions = count;
    }

    /// Sets how many of the day's 1,000 session starts are left. One more is a violation, and is closed
    /// with 4004.
    pub fn set_session_starts_left(&self, left: usize) {
        self.shared.world().gateway.starts_left = left;
    }

    /// Ends the token of every interaction so far, early, so that using one is no violation.
    pub fn revoke_tokens(&self) {
        for interaction in self.shared.world().interactions.values_mut() {
            interaction.is_revoked = true;
            interaction.disturbed = true;
        }
    }

    /// Refuses new gateway connections for this long, or until the faults are cleared.
    pub fn refuse_gateway(&self, duration: Duration) {
        let year = Duration::from_secs(365 * 24 * 3600);
        self.shared.world().gateway.refuse_until = Some(Instant::now() + duration.min(year));
    }
}
