use std::{fmt, time::Duration};

/// Reply times.
pub struct Timings(Vec<Duration>);

impl FromIterator<Duration> for Timings {
    fn from_iter<T: IntoIterator<Item = Duration>>(times: T) -> Self {
        let mut times = Vec::from_iter(times);
        times.sort();
        Self(times)
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, p99, slowest] = [50, 99, 100]
            .map(|percent| self.0[(self.0.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3);
        write!(f, "median {median:.1} ms, 99th percentile {p99:.1} ms, slowest {slowest:.1} ms")
    }
}
