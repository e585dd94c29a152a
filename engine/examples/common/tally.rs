use std::fmt;

/// The standard deviations either side of a mean that hold 95% of a normal distribution.
const Z: f64 = 1.96;

/// Wins out of a number of games.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub wins: u32,
    pub games: u32,
}

impl Tally {
    pub fn record(&mut self, won: bool) {
        self.wins += u32::from(won);
        self.games += 1;
    }

    pub fn share(self) -> f64 {
        f64::from(self.wins) / f64::from(self.games)
    }

    /// Wilson's 95% interval for the share, which stays meaningful when every game is won.
    fn interval(self) -> [f64; 2] {
        let share = self.share();
        let slack = Z * Z / f64::from(self.games);
        let margin = (slack * share * (1.0 - share) + slack * slack / 4.0).sqrt();
        let bound = |margin| (share + slack / 2.0 + margin) / (1.0 + slack);
        [
            if self.wins == 0 { 0.0 } else { bound(-margin) },
            if self.wins == self.games { 1.0 } else { bound(margin) },
        ]
    }
}

fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = self.share();
        let [low, high] = self.interval().map(elo);
        write!(f, "{} of {} ({:.1}%), ", self.wins, self.games, 100.0 * share)?;
        write!(f, "Elo {:+.0} ({low:+.0} to {high:+.0})", elo(share))
    }
}

#[test]
fn error_bars_follow_wilsons_interval() {
    let text = |wins, games| Tally { wins, games }.to_string();
    assert_eq!(text(50, 100), "50 of 100 (50.0%), Elo +0 (-68 to +68)");
    assert_eq!(text(200, 200), "200 of 200 (100.0%), Elo +inf (+687 to +inf)");
}
