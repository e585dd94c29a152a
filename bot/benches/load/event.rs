//! A large event starts under Discord's rate limits, in real time, beside a game between friends.

use std::time::{Duration, Instant};

use attangle_rules::Variant;
use attangle_sandbox::{ChannelKind, Profile, Sandbox};
use tokio::time::sleep;

use crate::{process::Host, scripts::random_game, timings::Timings};

const ENTRANTS: usize = 128;
/// In divisions of eight.
const GAMES: usize = ENTRANTS * 7 / 2;
const BETWEEN_MOVES: Duration = Duration::from_secs(17);

pub async fn start(has_threads: bool) {
    let sandbox = Sandbox::start().await;
    let server = sandbox.add_server("Club");
    let [white, black] =
        ["white", "black"].map(|it| server.add_member(Profile::new(it).administrator()));
    let host = Host::for_sandbox(&sandbox);
    host.add_setting("REQUESTS_PER_SECOND", 40);
    let _bot = host.start(&sandbox).await;
    white.command(&format!("/admin threads enabled:{has_threads}")).await;
    let offer = white.command("/challenge opponent:@black colour:white variant:grand").await;
    black.press(offer.message(), "Accept").await;
    white.command("/tournament create name:Cup").await;
    let is_sign_up = |it: &attangle_sandbox::Message| it.button("Join").is_some();
    let sign_up =
        sandbox.wait_for(|| sandbox.messages(server.general()).into_iter().find(is_sign_up)).await;
    for number in 0..ENTRANTS {
        server.add_member(format!("p{number}")).press(&sign_up, "Join").await;
    }

    sandbox.enforce_rate_limits(1);
    let (before, started) = (sandbox.counts(), Instant::now());
    white.press(&sign_up, "Start").await;
    let boards = || {
        let threads = sandbox.threads(server.general()).into_iter().map(|thread| thread.id);
        let messages = threads.chain([server.general()]).flat_map(|it| sandbox.messages(it));
        messages.filter(|it| !it.files.is_empty() && it.content.contains("Cup")).count()
    };
    // Moves from here are announced by the job runner, which has to share the channel.
    let lounge = server.add_channel("lounge", ChannelKind::Text);
    let moves = random_game(Variant::Grand, &mut fastrand::Rng::with_seed(0));
    let mut turns = moves.iter().zip([(&white, &black), (&black, &white)].into_iter().cycle());
    let mut waits = Vec::new();
    let mut next_move = started;
    while boards() < GAMES {
        sleep(Duration::from_secs(1)).await;
        if Instant::now() > next_move
            && let Some((mv, (mover, other))) = turns.next()
        {
            let (pings, moved) = (other.pings().len(), Instant::now());
            mover.at(lounge).command(&format!("/move move:{mv}")).await;
            sandbox.wait_until(|| other.pings().len() > pings).await;
            waits.push(moved.elapsed());
            next_move = moved + BETWEEN_MOVES;
        }
    }
    let after = sandbox.counts();
    println!("An event of {ENTRANTS}, with threads {}", if has_threads { "on" } else { "off" });
    println!(
        "  {} posts and {} refusals in {:.0?}",
        after.posts - before.posts,
        after.rate_limited - before.rate_limited,
        started.elapsed()
    );
    println!("  another game's {} pings: {}", waits.len(), Timings::from_iter(waits));
    assert_eq!(sandbox.violations(), []);
}
