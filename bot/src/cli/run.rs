use super::{logging, print, stop_signal};
use crate::{Service, Settings, club::Clock};

pub async fn run() -> anyhow::Result<()> {
    let settings = Settings::load()?;
    logging::start(settings.log_level, settings.log_as_json);
    for name in &settings.unknown_names {
        tracing::warn!("{name} in .env is not a setting, and is ignored");
    }
    let mut signal = Box::pin(stop_signal()?);
    let service = tokio::select! {
        service = Service::start(&settings, Clock::system()) => service?,
        () = &mut signal => return Ok(()),
    };
    // A closed standard output is no reason to stop playing.
    print(format!(
        "{} is running. Invite it to a server with:\n{}",
        service.name, service.invite_link
    ))
    .ok();
    service.run_until(signal).await?;
    tracing::info!("stopped");
    Ok(())
}
