//! Discord's limits on each route. A bucket has one request in flight, so that what its last
//! answer said of it is always true.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::ApiError;
use crate::{
    club::Clock,
    model::{ChannelId, ServerId, Span, Time},
};

/// Requests that Discord counts together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub enum Bucket {
    Posts(ChannelId),
    Edits(ChannelId),
    /// Changes to the channel itself.
    Channel(ChannelId),
    Deletions(ChannelId),
    ThreadMembers(ChannelId),
    NewThreads(ServerId),
    Members(ServerId),
    Server(ServerId),
    Roles(ServerId),
    Pins(ChannelId),
    DirectChannels,
    Commands,
    Gateway,
    Application,
    /// These two are for interactions' tokens, and are only ever paused, never reserved.
    FollowUps,
    Responses,
}

impl Bucket {
    /// Its name in a parked job's row, which means nothing after a restart.
    pub fn key(self) -> String {
        serde_json::json!(self).to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Availability {
    Free,
    InUse,
    PausedFor(Span),
}

pub struct Limits {
    clock: Clock,
    state: Mutex<State>,
    released: Notify,
}

#[derive(Default)]
struct State {
    in_use: HashSet<Bucket>,
    /// `None` stands for all of them. Pauses that are over are dropped, so the map stays small.
    paused: HashMap<Option<Bucket>, Time>,
    block: Option<Block>,
}

/// A block of this address, which two routes have agreed on.
#[derive(Clone, Copy)]
struct Block {
    /// When it is worth asking again.
    until: Time,
    refusals: u32,
}

/// The first pause after a block that names no time. It doubles, up to 32 times this.
pub(super) const BLOCK_PAUSE: Span = Span::minutes(1);

/// The right to use a bucket, until it is dropped.
pub struct Reservation<'a> {
    limits: &'a Limits,
    pub(super) bucket: Bucket,
}

impl State {
    fn pause_left(&self, bucket: Bucket, now: Time) -> Option<Span> {
        let is_for_interactions = matches!(bucket, Bucket::FollowUps | Bucket::Responses);
        let global = self.paused.get(&None).filter(|_| !is_for_interactions);
        // One request finds out whether a block has been lifted, and the others wait for it.
        let block = self.block.map(|Block { until, .. }| match bucket {
            Bucket::Gateway | Bucket::Application => until,
            _ => until.max(now + Span::seconds(1)),
        });
        let until = self.paused.get(&Some(bucket)).max(global).copied().max(block);
        until.filter(|&until| until > now).map(|until| until - now)
    }
}

impl Limits {
    pub(super) fn new(clock: Clock) -> Self {
        Self { clock, state: Mutex::default(), released: Notify::new() }
    }

    pub fn availability(&self, bucket: Bucket) -> Availability {
        let state = self.state.lock();
        match state.pause_left(bucket, self.clock.steady()) {
            Some(left) => Availability::PausedFor(left),
            None if state.in_use.contains(&bucket) => Availability::InUse,
            None => Availability::Free,
        }
    }

    pub fn reserve(&self, bucket: Bucket) -> Result<Reservation<'_>, ApiError> {
        let mut state = self.state.lock();
        if state.pause_left(bucket, self.clock.steady()).is_some() || !state.in_use.insert(bucket) {
            return Err(ApiError::MustWait(bucket));
        }
        Ok(Reservation { limits: self, bucket })
    }

    /// Waits up to `patience` for other requests to be done with the bucket, but not for a pause.
    pub async fn reserve_soon(
        &self,
        bucket: Bucket,
        patience: Duration,
    ) -> Result<Reservation<'_>, ApiError> {
        let give_up = tokio::time::Instant::now() + patience;
        loop {
            let released = self.released.notified();
            let refusal = match self.reserve(bucket) {
                Err(refusal) => refusal,
                reserved => return reserved,
            };
            let is_paused = matches!(self.availability(bucket), Availability::PausedFor(_));
            if is_paused || tokio::time::timeout_at(give_up, released).await.is_err() {
                return Err(refusal);
            }
        }
    }

    pub(super) fn require_unpaused(&self, bucket: Bucket) -> Result<(), ApiError> {
        match self.availability(bucket) {
            Availability::PausedFor(_) => Err(ApiError::MustWait(bucket)),
            Availability::Free | Availability::InUse => Ok(()),
        }
    }

    pub fn is_blocked(&self) -> bool {
        self.state.lock().block.is_some()
    }

    /// Requests that were in flight together count as one.
    pub(super) fn note_block(&self, wait: Option<Span>) {
        let now = self.clock.steady();
        let block = &mut self.state.lock().block;
        if block.is_some_and(|block| block.until > now) {
            return;
        }
        let refusals = block.map_or(0, |block| block.refusals);
        let pause = wait.unwrap_or(BLOCK_PAUSE * (1 << refusals.min(5))).max(Span::seconds(1));
        *block = Some(Block { until: now + pause, refusals: refusals + 1 });
        tracing::error!(
            seconds = pause.0 / 1000,
            "Discord or Cloudflare is blocking this machine's address: nothing is sent for a while, and clocks are paused"
        );
    }

    /// Anything that gets through shows that the address is not blocked.
    pub(super) fn lift_block(&self) {
        if self.state.lock().block.take().is_some() {
            tracing::info!("the block has been lifted");
        }
    }

    /// Pauses one bucket, or all of them.
    pub(super) fn pause(&self, bucket: Option<Bucket>, length: Span) {
        let now = self.clock.steady();
        let paused = &mut self.state.lock().paused;
        if paused.len() == paused.capacity() {
            paused.retain(|_, &mut until| until > now);
        }
        let until = paused.entry(bucket).or_default();
        *until = (now + length).max(*until);
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.limits.state.lock().in_use.remove(&self.bucket);
        self.limits.released.notify_waiters();
    }
}

#[cfg(test)]
mod tests {
    use super::{Availability::*, *};

    #[test]
    fn a_bucket_admits_one_request_and_a_pause_holds_up_no_other() {
        let clock = Clock::manual(Time(0));
        let limits = Limits::new(clock.clone());
        let buckets = [Bucket::Posts(ChannelId(1)), Bucket::Edits(ChannelId(1))];
        let states = || buckets.map(|bucket| limits.availability(bucket));
        let reserved = limits.reserve(buckets[0]).unwrap();
        assert!(limits.reserve(buckets[0]).is_err());
        assert_eq!(states(), [InUse, Free]);

        limits.pause(Some(buckets[0]), Span(500));
        drop(reserved);
        clock.advance(Span(499));
        assert_eq!(states(), [PausedFor(Span(1)), Free]);
        clock.advance(Span(1));
        assert_eq!(states(), [Free, Free]);
        limits.pause(None, Span(300));
        assert_eq!(states(), [PausedFor(Span(300)); 2]);
    }
}
