//! A lock for each key, which exists only while someone holds it or waits for it.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

type Lane = tokio::sync::Mutex<()>;
pub type Held = OwnedMutexGuard<()>;

pub struct Lanes<K>(Mutex<HashMap<K, Weak<Lane>>>);

impl<K> Default for Lanes<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq> Lanes<K> {
    pub async fn enter(&self, key: K) -> Held {
        self.lane(key).lock_owned().await
    }

    pub fn try_enter(&self, key: K) -> Option<Held> {
        self.lane(key).try_lock_owned().ok()
    }

    fn lane(&self, key: K) -> Arc<Lane> {
        let mut lanes = self.0.lock();
        if lanes.len() == lanes.capacity() {
            lanes.retain(|_, lane| lane.strong_count() > 0);
        }
        let slot = lanes.entry(key).or_default();
        slot.upgrade().unwrap_or_else(|| {
            let lane = Arc::default();
            *slot = Arc::downgrade(&lane);
            lane
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lane_admits_one_and_is_forgotten_once_empty() {
        let lanes = Lanes::default();
        let held = lanes.try_enter(0);
        assert!((1..10_000).all(|key| lanes.try_enter(key).is_some()));
        assert!(held.is_some() && lanes.try_enter(0).is_none());
        assert!(lanes.0.lock().len() < 20);
    }
}
