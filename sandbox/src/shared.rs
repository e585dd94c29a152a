//! The world's lock, and the signal that it has changed.

use std::{
    net::SocketAddr,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use tokio::sync::Notify;

use crate::{Options, world::World};

pub(crate) struct Shared {
    pub options: Options,
    pub address: SocketAddr,
    pub changed: Notify,
    /// Rises with each change.
    pub version: AtomicU64,
    world: Mutex<World>,
}

impl Shared {
    pub fn new(options: Options, address: SocketAddr) -> Self {
        let world = Mutex::new(World::new(options.clone(), address));
        Self { options, address, changed: Notify::new(), version: 0.into(), world }
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the world and wakes whoever waits for a change.
    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world());
        self.version.fetch_add(1, Ordering::SeqCst);
        self.changed.notify_waiters();
        result
    }
}
