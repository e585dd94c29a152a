use tracing::level_filters::LevelFilter;
use tracing_subscriber::{Layer, filter::Targets, layer::SubscriberExt, util::SubscriberInitExt};

/// Logs to standard error. Only our own events are kept, at any level: serenity's spans hold
/// interaction tokens and whole pictures.
pub fn start(level: LevelFilter, as_json: bool) {
    // Reporting that standard error is closed or full would panic.
    let format =
        tracing_subscriber::fmt::layer().with_writer(std::io::stderr).log_internal_errors(false);
    let format = if as_json { format.json().boxed() } else { format.boxed() };
    tracing_subscriber::registry()
        .with(format)
        .with(Targets::new().with_target("attangle", level))
        .init();
}
