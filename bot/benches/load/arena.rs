//! An arena under Discord's rate limits, in real time. Its games last about a minute, so it needs
//! new boards several times as often as one between people does.

use std::{
    collections::{HashMap, HashSet},
    time::{Duration, Instant},
};

use attangle_sandbox::{Member, Message, MessageId, Profile, Sandbox};
use futures_util::{StreamExt, stream::FuturesUnordered};
use tokio::time::{interval, sleep};

use crate::{process::Host, timings::Timings};

const PLAYERS: usize = 64;
const LASTS: Duration = Duration::from_secs(150);
/// One move in so many takes long enough for a nudge, which competes with the boards.
const LONG_THINK: (usize, Duration) = (60, Duration::from_secs(22));

pub async fn play() {
    let sandbox = Sandbox::start().await;
    let server = sandbox.add_server("Club");
    let organiser = server.add_member(Profile::new("organiser").administrator());
    let host = Host::for_sandbox(&sandbox);
    host.add_setting("REQUESTS_PER_SECOND", 40);
    let _bot = host.start(&sandbox).await;
    sandbox.enforce_rate_limits(1);
    organiser.command("/tournament create name:Blitz format:arena").await;
    let sign_up = sandbox
        .wait_for(|| {
            sandbox.messages(server.general()).pop().filter(|it| it.button("Join").is_some())
        })
        .await;
    let players: Vec<_> =
        (0..PLAYERS).map(|it| server.add_member(format!("player{it:02}"))).collect();
    for player in &players {
        player.press(&sign_up, "Join").await;
    }
    organiser.press(&sign_up, "Start").await;

    let started = Instant::now();
    let (mut first_waits, mut later_waits) = (Vec::new(), Vec::new());
    let mut free_since = HashMap::new();
    let mut seen = HashSet::new();
    let mut games = FuturesUnordered::new();
    let mut look = interval(Duration::from_millis(100));
    while started.elapsed() < LASTS {
        tokio::select! {
            Some(seats) = games.next() => {
                let seats: [Member; 2] = seats;
                free_since.extend(seats.map(|it| (it.id(), Instant::now())));
            }
            _ = look.tick() => {}
        }
        let messages =
            sandbox.threads(server.general()).into_iter().flat_map(|it| sandbox.messages(it.id));
        for board in messages.filter(|it| !it.files.is_empty() && seen.insert(it.id)) {
            let seats = seats(&board, &players);
            for player in &seats {
                match free_since.remove(&player.id()) {
                    Some(since) => later_waits.push(Instant::elapsed(&since)),
                    None => first_waits.push(started.elapsed()),
                }
            }
            games.push(play_out(&sandbox, board.id, seats));
        }
    }

    let counts = sandbox.counts();
    let longest_open = free_since.values().map(Instant::elapsed).max().unwrap_or_default();
    println!("An arena of {PLAYERS}, for {LASTS:.0?}");
    println!("  {} games, {} posts and {} refusals", seen.len(), counts.posts, counts.rate_limited);
    println!("  {} waits for a first game: {}", first_waits.len(), Timings::from_iter(first_waits));
    println!("  {} waits between games: {}", later_waits.len(), Timings::from_iter(later_waits));
    println!("  {} still waiting, for {longest_open:.0?} at most", free_since.len());
    let requests = sandbox.requests();
    let refused = requests.iter().filter(|it| it.status == 429).map(|it| &it.path);
    assert_eq!(refused.collect::<Vec<_>>(), [""; 0]);
    assert_eq!(sandbox.violations(), []);
}

/// White and Black, whom the board names in that order.
fn seats(board: &Message, players: &[Member]) -> [Member; 2] {
    let mut named: Vec<_> = players.iter().filter(|it| board.pinged.contains(&it.id())).collect();
    named.sort_by_key(|it| board.content.find(&it.name()));
    [0, 1].map(|seat| named[seat].at(board.channel))
}

/// Taps random moves until the board offers none.
async fn play_out(sandbox: &Sandbox, id: MessageId, seats: [Member; 2]) -> [Member; 2] {
    for player in seats.iter().cycle() {
        let board = sandbox.message(id).unwrap();
        let options = board.menus().into_iter().flat_map(|menu| menu.options);
        let moves: Vec<_> = options.filter(|it| it.value.contains(r#""Move""#)).collect();
        let Some(mv) = fastrand::choice(moves) else { break };
        let (one_in, long) = LONG_THINK;
        sleep(if fastrand::usize(..one_in) == 0 {
            long
        } else {
            Duration::from_millis(fastrand::u64(500..2000))
        })
        .await;
        player.select(&board, "", &mv.label).await;
        while sandbox.message(id).unwrap().components == board.components {
            sleep(Duration::from_millis(50)).await;
        }
    }
    seats
}
