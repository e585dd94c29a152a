//! The bounded pool that runs the engine, away from the async threads.

mod queue;

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Instant,
};

use anyhow::Context;
use parking_lot::{Condvar, Mutex};
pub use queue::Priority;
use queue::{FairQueue, Ticket};
use tokio::sync::oneshot;

use crate::model::UserId;

/// Each search may hold 16 MB.
const MAX_THREADS: usize = 3;

struct Search {
    work: Box<dyn FnOnce(&AtomicBool) + Send>,
    stop: Arc<AtomicBool>,
}

#[derive(Default)]
struct State {
    queue: FairQueue<Search>,
    /// What stops each thread's latest search.
    running: [Arc<AtomicBool>; MAX_THREADS],
    is_stopped: bool,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    arrived: Condvar,
}

pub struct Pool(Arc<Shared>);

/// Dropping it takes its search out of the queue, or interrupts it.
struct Interest<'a> {
    shared: &'a Shared,
    owner: UserId,
    ticket: Ticket,
    stop: Arc<AtomicBool>,
}

impl Drop for Interest<'_> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.shared.state.lock().queue.remove(self.owner, self.ticket);
    }
}

impl Pool {
    /// Leaves one core, if there are two, to answer members.
    pub fn start() -> anyhow::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self::with_threads((cores - 1).clamp(1, MAX_THREADS))
    }

    fn with_threads(count: usize) -> anyhow::Result<Self> {
        let shared = Arc::<Shared>::default();
        for index in 0..count {
            let shared = Arc::clone(&shared);
            thread::Builder::new().name("search".into()).spawn(move || shared.work(index))?;
        }
        Ok(Self(shared))
    }

    /// Runs `search` in `owner`'s turn, unless this future is dropped. Fails if the search panics
    /// or the pool stops first.
    pub async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        owner: UserId,
        search: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let (answer, answered) = oneshot::channel();
        let work = Box::new(move |stop: &AtomicBool| {
            let found = search(stop);
            // What a search had found when it was cut short is not what was asked for.
            if !stop.load(Ordering::Relaxed) {
                answer.send(found).ok();
            }
        });
        let stop = Arc::<AtomicBool>::default();
        let ticket = {
            let mut state = self.0.state.lock();
            anyhow::ensure!(!state.is_stopped, "the search pool has stopped");
            state.queue.push(priority, owner, Search { work, stop: Arc::clone(&stop) })
        };
        let _interest = Interest { shared: &self.0, owner, ticket, stop };
        self.0.arrived.notify_one();
        answered.await.context("the search did not finish")
    }

    pub fn is_stopped(&self) -> bool {
        self.0.state.lock().is_stopped
    }

    pub fn stop(&self) {
        let mut state = self.0.state.lock();
        state.is_stopped = true;
        state.queue = FairQueue::default();
        for stop in &state.running {
            stop.store(true, Ordering::Relaxed);
        }
        self.0.arrived.notify_all();
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.stop();
    }
}

impl Shared {
    fn work(&self, thread: usize) {
        while let Some((owner, Search { work, stop })) = self.next(thread) {
            let started = Instant::now();
            panic::catch_unwind(AssertUnwindSafe(|| work(&stop))).ok();
            self.state.lock().queue.charge(owner, started.elapsed());
        }
    }

    fn next(&self, thread: usize) -> Option<(UserId, Search)> {
        let mut state = self.state.lock();
        while !state.is_stopped {
            if let Some((owner, search)) = state.queue.pop() {
                state.running[thread] = Arc::clone(&search.stop);
                return Some((owner, search));
            }
            self.arrived.wait(&mut state);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_panic_costs_one_search() {
        let pool = Pool::with_threads(1).unwrap();
        assert!(pool.run(Priority::Move, UserId(1), |_| panic!("on purpose")).await.is_err());
        assert_eq!(pool.run(Priority::Move, UserId(1), |_| 7).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn searches_that_nobody_waits_for_are_dropped_or_interrupted() {
        let pool = Pool::with_threads(1).unwrap();
        let (start, started) = oneshot::channel();
        let mut endless = Box::pin(pool.run(Priority::Move, UserId(1), move |stop| {
            start.send(()).unwrap();
            while !stop.load(Ordering::Relaxed) {
                thread::yield_now();
            }
        }));
        assert!((&mut endless).now_or_never().is_none());
        started.await.unwrap();

        static BEGUN: AtomicUsize = AtomicUsize::new(0);
        let count = |_: &AtomicBool| BEGUN.fetch_add(1, Ordering::Relaxed);
        for _ in 0..20 {
            assert!(pool.run(Priority::Move, UserId(1), count).now_or_never().is_none());
        }
        drop(endless);
        assert_eq!(pool.run(Priority::Review, UserId(1), count).await.unwrap(), 0);
    }
}
