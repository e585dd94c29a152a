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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bucket {
    Posts(ChannelId),
    Edits(ChannelId),
    /// Changes to the channel itself.
    Channel(ChannelId),
    NewThreads(ServerId),
    DirectChannels,
    Commands,
    Gateway,
    Application,
}

impl Bucket {
    /// Its name in a parked job's row, which means nothing after a restart.
    pub fn key(self) -> String {
        format!("{self:?}")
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
}

/// The right to use a bucket, until it is dropped.
pub struct Reservation<'a> {
    limits: &'a Limits,
    pub(super) bucket: Bucket,
}

impl State {
    fn pause_left(&self, bucket: Bucket, now: Time) -> Option<Span> {
        let until = self.paused.get(&Some(bucket)).max(self.paused.get(&None))?;
        (*until > now).then(|| *until - now)
    }
}

impl Limits {
    pub(super) fn new(clock: Clock) -> Self {
        Self { clock, state: Mutex::default(), released: Notify::new() }
    }

    pub fn availability(&self, bucket: Bucket) -> Availability {
        let state = self.state.lock();
        match state.pause_left(bucket, self.clock.now()) {
            Some(left) => Availability::PausedFor(left),
            None if state.in_use.contains(&bucket) => Availability::InUse,
            None => Availability::Free,
        }
    }

    pub fn reserve(&self, bucket: Bucket) -> Result<Reservation<'_>, ApiError> {
        let mut state = self.state.lock();
        if state.pause_left(bucket, self.clock.now()).is_some() || !state.in_use.insert(bucket) {
            return Err(ApiError::MustWait(bucket));
        }
        Ok(Reservation { limits: self, bucket })
    }

    /// Waits up to `patience` for other requests to be done with the bucket, but not for a pause.
    pub(super) async fn reserve_soon(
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

    /// Pauses one bucket, or all of them.
    pub(super) fn pause(&self, bucket: Option<Bucket>, length: Span) {
        let now = self.clock.now();
        let paused = &mut self.state.lock().paused;
        if paused.len() == paused.capacity() {
            paused.retain(|_, &mut until| until > now);
        }
        let until = paused.entry(bucket).or_default();
        *until = (now + length).max(*until);
    }
}

impl Reservation<'_> {
    /// The bucket may have been emptied, or everything paused, since it was reserved.
    pub(super) fn require_unpaused(&self) -> Result<(), ApiError> {
        match self.limits.availability(self.bucket) {
            Availability::PausedFor(_) => Err(ApiError::MustWait(self.bucket)),
            Availability::Free | Availability::InUse => Ok(()),
        }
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
