//! Members who play whole games, from the challenge on, at many tables at once.

use std::{
    cell::{Cell, RefCell},
    fmt,
    time::Duration,
};

use attangle_rules::{Move, Variant};
use attangle_sandbox::{Action, ChannelId, ChannelKind, Member, Message, Reply};
use fastrand::Rng;
use futures_util::future::join_all;
use tokio::{
    sync::{Barrier, Semaphore},
    time::{Instant, sleep, sleep_until},
};

use crate::{
    baseline,
    scripts::{random_game, tap},
    stage::{Program, Stage},
    timings::Timings,
};

/// How many moves may await their answers at once, however many tables there are.
const IN_FLIGHT: usize = 32;
/// The members from this one on are the players. Scenarios use the others.
pub const FIRST_PLAYER: usize = 100;

#[derive(Clone, Copy)]
pub enum Rate {
    /// Each table moves as soon as it is answered.
    FlatOut,
    /// Moves arrive at random, this many a second on average.
    PerSecond(f64),
}

#[derive(Clone, Copy)]
pub struct Crowd {
    pub tables: usize,
    pub taps: bool,
}

pub const TYPISTS: Crowd = Crowd { tables: IN_FLIGHT, taps: false };

pub struct Measured {
    moves: usize,
    replies: Timings,
    took: Duration,
}

impl fmt::Display for Measured {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rate = self.moves as f64 / self.took.as_secs_f64();
        write!(f, "{rate:.0} moves a second for {:.0?}; {}", self.took, self.replies)
    }
}

struct Hall<'a> {
    stage: &'a Stage,
    rate: Rate,
    taps: bool,
    seated: Barrier,
    in_flight: Semaphore,
    moves: Cell<usize>,
    next_move_due: Cell<Option<Instant>>,
    is_closed: Cell<bool>,
    replies: RefCell<Vec<Duration>>,
}

/// Plays for as long as `meanwhile` takes. It panics if any reply misses Discord's deadline.
pub async fn play(
    stage: &Stage,
    crowd: Crowd,
    rate: Rate,
    meanwhile: impl Future<Output = ()>,
) -> Measured {
    let hall = Hall {
        stage,
        rate,
        taps: crowd.taps,
        seated: Barrier::new(crowd.tables + 1),
        in_flight: Semaphore::new(IN_FLIGHT),
        moves: Cell::new(0),
        next_move_due: Cell::new(None),
        is_closed: Cell::new(false),
        replies: RefCell::default(),
    };
    let measure = async {
        hall.seated.wait().await;
        let started = Instant::now();
        meanwhile.await;
        hall.is_closed.set(true);
        (started.elapsed(), hall.moves.get())
    };
    let ((took, moves), _) =
        tokio::join!(measure, join_all((0..crowd.tables).map(|_| hall.table())));
    Measured { moves, replies: hall.replies.into_inner().into_iter().collect(), took }
}

impl Hall<'_> {
    async fn table(&self) {
        let channel = self.stage.server.add_channel("table", ChannelKind::Text);
        let mut rng = Rng::new();
        let mut players = self.seat(channel, &mut rng).await;
        self.seated.wait().await;
        loop {
            let moves = random_game(Variant::Classic, &mut rng);
            for (&mv, player) in moves.iter().zip(players.iter().cycle()) {
                let late = self.wait_for_slot(&mut rng).await;
                let _permit = self.in_flight.acquire().await;
                if self.is_closed.get() {
                    return;
                } else if self.taps {
                    self.tap_out(player, mv).await;
                } else {
                    let reply = player.command(&format!("/move move:{mv}")).await;
                    assert_eq!(reply.message().files.len(), 1, "{}", reply.content());
                    self.replies.borrow_mut().push(late + reply.elapsed);
                }
                self.moves.update(|moves| moves + 1);
            }
            players = self.seat(channel, &mut rng).await;
        }
    }

    /// Times each tap, and ends when the next board has been posted.
    async fn tap_out(&self, player: &Member, mv: Move) {
        // An onlooker sees no previews.
        let onlooker = self.stage.members[0].at(player.channel());
        let newest = || onlooker.last_message().unwrap();
        let timed = async |action: Action| {
            let reply = action.await;
            self.replies.borrow_mut().push(reply.elapsed);
            reply
        };
        let board = newest();
        tap_whole_move(self.stage, player, &board, mv, timed).await;
        while newest().id == board.id {
            sleep(Duration::from_millis(5)).await;
        }
    }

    /// White and Black, in the thread of a game that they have just started.
    async fn seat(&self, channel: ChannelId, rng: &mut Rng) -> [Member; 2] {
        let _permit = self.in_flight.acquire().await;
        let Stage { sandbox, members, program, .. } = self.stage;
        let white = rng.usize(FIRST_PLAYER + 1..members.len());
        let [white, black] =
            [white, rng.usize(FIRST_PLAYER..white)].map(|it| members[it].at(channel));
        if *program == Program::Floor {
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
        let due = self.next_move_due.get().unwrap_or(now);
        self.next_move_due.set(Some(due + Duration::from_secs_f64(-(1.0 - rng.f64()).ln() / rate)));
        sleep_until(due).await;
        now.saturating_duration_since(due)
    }
}

/// Chooses `mv` under `board`, and confirms it if the bot asks.
pub async fn tap_whole_move(
    stage: &Stage,
    player: &Member,
    board: &Message,
    mv: Move,
    act: impl AsyncFn(Action) -> Reply + Copy,
) {
    let answer = match stage.program {
        Program::Ours => tap(player, board, mv, act).await,
        _ => baseline::tap(player, board, mv, act).await,
    };
    if answer.message().button("Confirm").is_some() {
        act(player.press(answer.message(), "Confirm")).await;
    }
}
