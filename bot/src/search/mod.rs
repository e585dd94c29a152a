//! The bounded pool that runs the engine, away from the async threads.

mod queue;

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use anyhow::Context;
use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

use queue::FairQueue;
pub use queue::Priority;

use crate::model::MemberId;

/// Each search may hold 16 MB.
const MAX_THREADS: usize = 3;

type Work = Box<dyn FnOnce(&AtomicBool) + Send>;

#[derive(Default)]
struct Shared {
    queue: Mutex<FairQueue<Work>>,
    arrived: Condvar,
    stop: AtomicBool,
}

pub struct Pool(Arc<Shared>);

impl Pool {
    /// Leaves one core, if there are two, to answer members.
    pub fn start() -> anyhow::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let shared = Arc::<Shared>::default();
        for _ in 0..(cores - 1).clamp(1, MAX_THREADS) {
            let shared = Arc::clone(&shared);
            thread::Builder::new().name("search".into()).spawn(move || shared.work())?;
        }
        Ok(Self(shared))
    }

    /// Runs `search` in `owner`'s turn. Fails if it panics or the pool stops first.
    pub async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        owner: MemberId,
        search: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let (answer, answered) = oneshot::channel();
        let work: Work = Box::new(move |stop| {
            let found = search(stop);
            // What a search had found when it was cut short is not what was asked for.
            if !stop.load(Ordering::Relaxed) {
                answer.send(found).ok();
            }
        });
        {
            let mut queue = self.0.queue.lock();
            anyhow::ensure!(!self.is_stopped(), "the search pool has stopped");
            queue.push(priority, owner, work);
        }
        self.0.arrived.notify_one();
        answered.await.context("the search did not finish")
    }

    pub fn is_stopped(&self) -> bool {
        self.0.stop.load(Ordering::Relaxed)
    }

    pub fn stop(&self) {
        let mut queue = self.0.queue.lock();
        self.0.stop.store(true, Ordering::Relaxed);
        *queue = FairQueue::default();
        self.0.arrived.notify_all();
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.stop();
    }
}

impl Shared {
    fn work(&self) {
        while let Some(work) = self.next() {
            panic::catch_unwind(AssertUnwindSafe(|| work(&self.stop))).ok();
        }
    }

    fn next(&self) -> Option<Work> {
        let mut queue = self.queue.lock();
        while !self.stop.load(Ordering::Relaxed) {
            if let Some(work) = queue.pop() {
                return Some(work);
            }
            self.arrived.wait(&mut queue);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_costs_one_search() {
        let pool = Pool::start().unwrap();
        for _ in 0..=MAX_THREADS {
            assert!(pool.run(Priority::Move, MemberId(1), |_| panic!("on purpose")).await.is_err());
        }
        assert_eq!(pool.run(Priority::Move, MemberId(1), |_| 7).await.unwrap(), 7);
    }
}
