//! Many games at once through the built binary, under every fault and `kill -9`.
//!
//! `STORM_KILLS` and `STORM_SEED` set its length and its seed. The seed fixes the games and the
//! draws of faults; which request meets which draw depends on timing.

mod audit;
mod table;
mod weather;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use attangle_sandbox::{Member, Profile, Sandbox, Server};
use fastrand::Rng;
use futures_util::future::join_all;
use table::Table;
use tokio::{
    sync::Notify,
    time::{sleep, timeout},
};

use crate::support::{Text, eventually, process::Host, setting};

const MEMBERS: usize = 5;
/// Discord's limits apply, with windows this many times shorter, since nobody here stops to think.
const LIMITS_SPEED_UP: u32 = 10;

/// A server and its members, of whom the first is an organiser.
pub struct Venue {
    server: Server,
    members: Vec<Member>,
    is_deleted: AtomicBool,
}

impl Venue {
    fn new(sandbox: &Sandbox) -> Self {
        let server = sandbox.add_server("Club");
        let mut members = vec![server.add_member(Profile::new("p0").administrator())];
        members.extend((1..MEMBERS).map(|index| server.add_member(format!("p{index}"))));
        Self { server, members, is_deleted: AtomicBool::new(false) }
    }

    fn is_deleted(&self) -> bool {
        self.is_deleted.load(Ordering::SeqCst)
    }

    /// Makes `count` challenges, each in a channel of its own and between a different pair.
    async fn lay_tables(&self, count: usize, rng: &mut Rng) -> Vec<Table<'_>> {
        let pairs = (0..MEMBERS).flat_map(|a| (0..MEMBERS).map(move |b| [a, b]));
        let mut pairs: Vec<_> = pairs.filter(|[a, b]| a != b).collect();
        rng.shuffle(&mut pairs);
        self.members[0].command("/admin channel").await;
        let mut tables = Vec::new();
        for &pair in &pairs[..count] {
            tables.push(Table::lay(self, pair, rng.fork()).await);
        }
        // The weather spares this channel, so every turn has somewhere to be announced.
        self.members[0].command("/admin channel channel:#general").await;
        tables
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_squall_loses_no_move() {
    weather_the_storm(3, 2).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "long; .ci/run runs it"]
async fn no_move_is_lost_doubled_or_unannounced() {
    weather_the_storm(setting("STORM_KILLS", 8), 16).await;
}

async fn weather_the_storm(kills_wanted: u64, tables_per_server: usize) {
    let seed = setting("STORM_SEED", 1);
    let mut rng = Rng::with_seed(seed);
    let sandbox = Sandbox::options().patience(Duration::from_secs(20)).start().await.unwrap();
    sandbox.enforce_rate_limits(LIMITS_SPEED_UP);
    let host = Host::for_sandbox(&sandbox);
    host.add_setting("REQUESTS_PER_SECOND", 45 * LIMITS_SPEED_UP);
    let venues = [(); 2].map(|()| Venue::new(&sandbox));
    let mut bot = Some(host.start(&sandbox).await);
    let mut kills = 0;
    let mut kills_mid_move = 0;
    let mut games = Vec::new();
    let moving = &Notify::new();

    while kills < kills_wanted {
        let doomed = Venue::new(&sandbox);
        let mut tables = doomed.lay_tables(2, &mut rng).await;
        for venue in &venues {
            tables.extend(venue.lay_tables(tables_per_server, &mut rng).await);
        }
        for _ in 0..tables_per_server.div_ceil(4) {
            tables.push(Table::lay_global(&sandbox, &venues, rng.fork()).await);
        }
        let channels: Vec<_> = tables.iter().filter_map(Table::channel).collect();
        let is_over = AtomicBool::new(false);
        let play = async {
            games.extend(
                join_all(tables.into_iter().map(|table| table.play(&sandbox, moving))).await,
            );
            is_over.store(true, Ordering::SeqCst);
        };
        let storm = async {
            sandbox.set_chaos(weather::chaos(rng.u64(..)));
            for round in 1.. {
                for _ in 0..rng.u32(1..20) {
                    sleep(Duration::from_millis(rng.u64(..200))).await;
                    weather::meddle(&sandbox, &channels, &mut rng);
                }
                if round == 3 {
                    doomed.is_deleted.store(true, Ordering::SeqCst);
                    doomed.server.delete();
                }
                // Most moments are idle ones, so the kill is aimed at the next move's handling.
                if timeout(Duration::from_secs(2), moving.notified()).await.is_ok() {
                    sleep(Duration::from_micros(rng.u64(..40_000))).await;
                    kills_mid_move += 1;
                }
                drop(bot.take());
                kills += 1;
                bot = Some(host.start(&sandbox).await);
                if kills == kills_wanted || is_over.load(Ordering::SeqCst) {
                    break;
                }
            }
            sandbox.clear_faults();
        };
        tokio::join!(play, storm);
        sandbox.wait_until_ready().await;
        println!(
            "{kills} kills, {kills_mid_move} of them just after a move; {} games",
            games.len()
        );
    }

    let database = host.path("attangle.db");
    let is_settled = async || (super::storage::jobs_owed(&database).await == 0).then_some(());
    eventually("all that is owed to be done", is_settled).await;
    drop(bot);
    audit::check(&database, &games).await;
    audit::report(&sandbox, &games);
    assert_eq!(sandbox.violations(), []);
    host.log().lacks("ERROR").lacks("panicked");
}
