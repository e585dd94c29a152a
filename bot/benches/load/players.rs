//! Members who play whole games, from the challenge on, at many tables at once.

use std::{
    cell::{Cell, RefCell},
    fmt,
    time::Duration,
};

use attangle_rules::Variant;
use attangle_sandbox::{ChannelId, ChannelKind, Member};
use fastrand::Rng;
use futures_util::future::join_all;
use tokio::time::{Instant, sleep, sleep_until};

use crate::{scripts::random_game, stage::Stage, timings::Timings};

const TABLES: usize = 32;
/// The members from this one on are the players. Scenarios use the others.
pub const FIRST_PLAYER: usize = 100;

#[derive(Clone, Copy)]
pub enum Rate {
    /// Each table moves as soon as it is answered.
    FlatOut,
    /// Moves arrive at random, this many a second on average.
    PerSecond(f64),
}

pub struct Measured {
    replies: Timings,
    took: Duration,
}

impl fmt::Display for Measured {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rate = self.replies.count() as f64 / self.took.as_secs_f64();
        write!(f, "{rate:.0} moves a second for {:.0?}; {}", self.took, self.replies)
    }
}

struct Hall<'a> {
    stage: &'a Stage,
    rate: Rate,
    next_move_due: Cell<Instant>,
    is_closed: Cell<bool>,
    replies: RefCell<Vec<Duration>>,
}

/// Plays for as long as `meanwhile` takes. It panics if any reply misses Discord's deadline.
pub async fn play(stage: &Stage, rate: Rate, meanwhile: impl Future<Output = ()>) -> Measured {
    let started = Instant::now();
    let next_move_due = Cell::new(started);
    let is_closed = Cell::new(false);
    let hall = Hall { stage, rate, next_move_due, is_closed, replies: RefCell::default() };
    let measure = async {
        meanwhile.await;
        hall.is_closed.set(true);
        started.elapsed()
    };
    let (took, _) = tokio::join!(measure, join_all((0..TABLES).map(|_| hall.table())));
    Measured { replies: hall.replies.into_inner().into_iter().collect(), took }
}

impl Hall<'_> {
    async fn table(&self) {
        let channel = self.stage.server.add_channel("table", ChannelKind::Text);
        let mut rng = Rng::new();
        while !self.is_closed.get() {
            let players = self.seat(channel, &mut rng).await;
            let moves = random_game(Variant::Classic, &mut rng);
            for (mv, player) in moves.iter().zip(players.iter().cycle()) {
                let late = self.wait_for_slot(&mut rng).await;
                if self.is_closed.get() {
                    return;
                }
                let reply = player.command(&format!("/move move:{mv}")).await;
                assert_eq!(reply.message().files.len(), 1, "{}", reply.content());
                self.replies.borrow_mut().push(late + reply.elapsed);
            }
        }
    }

    /// White and Black, in the thread of a game that they have just started.
    async fn seat(&self, channel: ChannelId, rng: &mut Rng) -> [Member; 2] {
        let Stage { sandbox, members, stored_games, .. } = self.stage;
        let white = rng.usize(FIRST_PLAYER + 1..members.len());
        let [white, black] =
            [white, rng.usize(FIRST_PLAYER..white)].map(|it| members[it].at(channel));
        if stored_games.is_none() {
            return [white, black];
        }
        let line = format!("/challenge opponent:{} colour:white", black.mention());
        let offer = white.command(&line).await;
        black.press(offer.message(), "Accept").await;
        let thread = ChannelId(offer.message().id.get());
        while sandbox.messages(thread).is_empty() {
            sleep(Duration::from_millis(2)).await;
        }
        [white.at(thread), black.at(thread)]
    }

    /// Returns how late the move already is, if every table was busy when it fell due.
    async fn wait_for_slot(&self, rng: &mut Rng) -> Duration {
        let Rate::PerSecond(rate) = self.rate else { return Duration::ZERO };
        let now = Instant::now();
        // The schedule starts with the first move, once its game has been set up.
        let is_first = self.replies.borrow().is_empty();
        let due =
            if is_first { self.next_move_due.get().max(now) } else { self.next_move_due.get() };
        self.next_move_due.set(due + Duration::from_secs_f64(-(1.0 - rng.f64()).ln() / rate));
        sleep_until(due).await;
        now.saturating_duration_since(due)
    }
}
