mod sample;
mod scene;

use std::pin::pin;

use anyhow::Context;
use attangle_sandbox::Sandbox;
use futures_util::{FutureExt, future::select};
use sample::Sample;
use scene::Scene;
use tracing::level_filters::LevelFilter;

use super::{logging, print, stop_signal};
use crate::{Service, Settings, club::Clock, model::Span};

const HINT: &str = "Type `/challenge opponent:@bob`, switch to **bob** and press **Accept**, then open the \
    game's thread and tap a move. Or try `/computer`, `/puzzle`, `/rules` and `/help`. **alice** is the administrator, and can run `/admin setup`. \
    **marta** is in another server. Skip ahead in time to see reminders and deadlines.";

/// Reads no settings at all, so it can't touch the operator's database or token.
pub async fn run(port: Option<u16>, with_sample: bool) -> anyhow::Result<()> {
    logging::start(LevelFilter::WARN, false);
    let stopped = stop_signal()?;
    let hung_up = hang_up()?;
    let hint = if with_sample { sample::HINT } else { HINT };
    let sandbox =
        Sandbox::options().port(port.unwrap_or(0)).bot_name("Attangle").page(hint).start().await;
    let sandbox =
        sandbox.context("cannot start the demo (choose another --port, or leave it out)")?;
    let scene = Scene::set(&sandbox);

    let folder = tempfile::Builder::new()
        .prefix("attangle-demo-")
        .tempdir()
        .context("cannot make a temporary folder")?;
    let settings =
        Settings::for_sandbox(&sandbox.url(), sandbox.token(), folder.path().join("demo.db"))?;
    let clock = Clock::system();
    for (label, span) in
        [("+1 hour", Span::hours(1)), ("+1 day", Span::days(1)), ("+1 week", Span::days(7))]
    {
        let clock = clock.clone();
        sandbox.add_page_button(label, move |sandbox| skip(sandbox, &clock, span));
    }
    let service = Service::start(&settings, clock.clone()).await?;
    sandbox.try_wait_until_ready().await?;
    let mut ended = pin!(async { select(pin!(stopped), pin!(hung_up)).map(drop).await });
    if with_sample {
        print("Playing out a sample club's first two editions…")?;
        let sample =
            Sample { sandbox: &sandbox, server: &scene.club, service: &service, clock: &clock };
        let played = tokio::select! {
            played = sample.play_out(scene.members, &scene.stranger) => Some(played),
            () = &mut ended => None,
        };
        match played {
            Some(played) => played.context("cannot make the sample club")?,
            None => return service.stop().await,
        }
    }
    print(format!(
        "Open {} in a browser. It is a local stand-in for Discord.\nCtrl-C stops it and leaves nothing behind.",
        sandbox.url()
    ))?;
    service.run_until(ended).await
}

fn skip(sandbox: &Sandbox, clock: &Clock, span: Span) {
    sandbox.skip_time(span.duration());
    clock.advance(span);
}

/// Starts listening for the terminal to close. The bot proper doesn't, so that `nohup` works.
fn hang_up() -> anyhow::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut signal = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup())?;
    #[cfg(windows)]
    let mut signal = tokio::signal::windows::ctrl_close()?;
    Ok(async move { signal.recv().await.unwrap_or_default() })
}
