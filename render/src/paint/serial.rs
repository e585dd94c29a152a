use std::sync::atomic::{AtomicU64, Ordering};

/// Stands for a finished drawing's pixels. Each `default()` is a number that no other has had.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Serial(pub u64);

impl Default for Serial {
    fn default() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}
