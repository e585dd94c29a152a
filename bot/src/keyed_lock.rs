//! A lock for each key, which exists only while someone holds it or waits for it.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

type Lock = tokio::sync::Mutex<()>;
pub type Held = OwnedMutexGuard<()>;

pub struct KeyedLock<K>(Mutex<HashMap<K, Weak<Lock>>>);

impl<K> Default for KeyedLock<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq> KeyedLock<K> {
    pub async fn lock(&self, key: K) -> Held {
        self.for_key(key).lock_owned().await
    }

    pub fn try_lock(&self, key: K) -> Option<Held> {
        self.for_key(key).try_lock_owned().ok()
    }

    fn for_key(&self, key: K) -> Arc<Lock> {
        let mut locks = self.0.lock();
        if locks.len() == locks.capacity() {
            locks.retain(|_, lock| lock.strong_count() > 0);
        }
        let slot = locks.entry(key).or_default();
        slot.upgrade().unwrap_or_else(|| {
            let lock = Arc::default();
            *slot = Arc::downgrade(&lock);
            lock
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_admits_one_and_is_forgotten_once_empty() {
        let locks = KeyedLock::default();
        let held = locks.try_lock(0);
        assert!((1..10_000).all(|key| locks.try_lock(key).is_some()));
        assert!(held.is_some() && locks.try_lock(0).is_none());
        assert!(locks.0.lock().len() < 20);
    }
}
