//! Noticing close 4003, after which serenity hears nothing until its next heartbeat fails.
//!
//! It reports that close only in its log, so the gateway's own threads listen to that.

use tokio_util::sync::CancellationToken;
use tracing::{Event, Subscriber, field::Field, level_filters::LevelFilter};
use tracing_subscriber::{
    Layer,
    filter::Targets,
    layer::{Context, SubscriberExt},
};

struct Listener(CancellationToken);

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn std::fmt::Debug| {
            if format!("{value:?}").contains("NoAuthentication") {
                self.0.cancel();
            }
        });
    }
}

/// Cancels `deaf` if a shard on this thread gets that close. Nothing on the thread is logged.
pub fn listen_on_this_thread(deaf: CancellationToken) {
    let errors = Targets::new().with_target("serenity::gateway", LevelFilter::ERROR);
    let subscriber = tracing_subscriber::registry().with(Listener(deaf)).with(errors);
    // The guard would end the listening, which is to last as long as the thread.
    std::mem::forget(tracing::subscriber::set_default(subscriber));
}
