//! A sequential probability ratio test, which ends a match as soon as its answer is clear.

use std::{fmt, str::FromStr};

use anyhow::{Context, Error, Result, ensure};

/// The chance of each wrong verdict.
const ERROR_RATE: f64 = 0.05;

/// Each kind of result starts with this many imagined pairs, so that a short streak, which has no
/// variance, proves nothing.
const PRIOR_PAIRS: f64 = 1.0;

/// Whether the first player is better by the higher of two Elo margins, or only by the lower.
///
/// It counts pairs rather than games, since the two games from an opening are not independent.
#[derive(Clone, Copy)]
pub struct Sprt {
    margins: [f64; 2],
    /// The pairs in which the first player won no, one and both games.
    pairs: [u32; 3],
}

impl Sprt {
    pub fn record(&mut self, wins: usize) {
        self.pairs[wins] += 1;
    }

    /// Whether the higher margin is accepted, once either is.
    pub fn verdict(&self) -> Option<bool> {
        let ratio = self.log_likelihood_ratio();
        (ratio.abs() >= bound()).then_some(ratio > 0.0)
    }

    /// By the normal approximation, with the variance that the pairs have shown.
    fn log_likelihood_ratio(&self) -> f64 {
        let [lost, split, won] = self.pairs.map(|count| f64::from(count) + PRIOR_PAIRS);
        let pairs = lost + split + won;
        let mean = (split / 2.0 + won) / pairs;
        let variance = (split / 4.0 + won) / pairs - mean * mean;
        let [low, high] = self.margins.map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        let played = f64::from(self.pairs.iter().sum::<u32>());
        played * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }
}

fn bound() -> f64 {
    ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
}

impl FromStr for Sprt {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let margin = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.is_finite());
        let margins =
            text.split_once(',').and_then(|(low, high)| Some([margin(low)?, margin(high)?]));
        let margins = margins.context("expected two Elo margins, such as 0,20")?;
        ensure!(margins[0] < margins[1], "the first margin must be the lower");
        Ok(Self { margins, pairs: [0; 3] })
    }
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.margins;
        match self.verdict() {
            Some(true) => write!(f, "{high:+} Elo accepted over {low:+}")?,
            Some(false) => write!(f, "{low:+} Elo accepted over {high:+}")?,
            None => write!(f, "undecided between {low:+} and {high:+} Elo")?,
        }
        write!(f, ", LLR {:+.2} of ±{:.2}", self.log_likelihood_ratio(), bound())
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    #[test]
    fn about_one_verdict_in_twenty_is_wrong() {
        let mut rng = Rng::with_seed(0);
        // The chances of winning a game at +0 and at +40 Elo.
        for (chance, right) in [(0.5, false), (0.5573, true)] {
            let mut verdict = || {
                let mut test: Sprt = "0,40".parse().unwrap();
                while test.verdict().is_none() {
                    test.record((0..2).filter(|_| rng.f64() < chance).count());
                }
                test.verdict()
            };
            let wrong = (0..1_000).filter(|_| verdict() != Some(right)).count();
            assert!((25..=70).contains(&wrong), "{wrong} in 1,000 at {chance}");
        }
    }

    #[test]
    fn margins_are_two_rising_numbers() {
        assert!("-10, 0".parse::<Sprt>().is_ok());
        for text in ["", "5", "5,5", "10,0", "0,inf", "a,b", "0,5,10"] {
            assert!(text.parse::<Sprt>().is_err(), "{text}");
        }
    }
}
