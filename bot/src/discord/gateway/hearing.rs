//! When each shard last proved that its connection works, by an event or an answered heartbeat.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use serenity::all::ShardId;

#[derive(Default)]
pub struct Hearing(Mutex<HashMap<ShardId, (Instant, Option<Duration>)>>);

impl Hearing {
    pub fn note_event(&self, shard: ShardId) {
        let now = Instant::now();
        self.0.lock().entry(shard).or_insert((now, None)).0 = now;
    }

    /// serenity shows that a heartbeat was answered only by a new latency.
    pub fn note_latency(&self, shard: ShardId, latency: Option<Duration>) {
        let mut shards = self.0.lock();
        if latency.is_some() && latency != shards.get(&shard).and_then(|&(_, last)| last) {
            shards.insert(shard, (Instant::now(), latency));
        }
    }

    /// That of the shard which has been silent for longest.
    pub fn silence(&self) -> Option<Duration> {
        self.0.lock().values().map(|(heard, _)| heard.elapsed()).max()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_new_latency_or_an_event_is_a_sign_of_life() {
        let (hearing, shard) = (Hearing::default(), ShardId(0));
        let heard = || hearing.0.lock()[&shard].0;
        let long_ago = Instant::now() - Duration::from_secs(1);
        let latency = Some(Duration::from_millis(20));
        hearing.0.lock().insert(shard, (long_ago, latency));
        hearing.note_latency(shard, latency);
        hearing.note_latency(shard, None);
        hearing.note_event(ShardId(1));
        assert_eq!(heard(), long_ago);
        assert!(hearing.silence() >= Some(Duration::from_secs(1)));
        hearing.note_latency(shard, Some(Duration::from_millis(21)));
        assert!(heard() > long_ago);
    }
}
