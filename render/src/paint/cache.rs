use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, LazyLock, PoisonError, RwLock},
};

/// Values made on first use and then shared by all threads.
///
/// Nothing is ever evicted, so keys must come from a small, fixed set.
pub struct Cache<K, V>(LazyLock<RwLock<HashMap<K, Arc<V>>>>);

impl<K: Eq + Hash, V> Cache<K, V> {
    pub const fn new() -> Self {
        Self(LazyLock::new(RwLock::default))
    }

    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        if let Some(value) = self.0.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return Arc::clone(value);
        }
        // Made outside the lock, so that other pictures are not held up meanwhile.
        let value = Arc::new(make());
        let mut values = self.0.write().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(values.entry(key).or_insert(value))
    }
}
