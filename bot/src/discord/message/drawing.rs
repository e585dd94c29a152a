//! Turning a card into a message, which is when its picture is drawn.

use anyhow::Context;
use tokio::sync::Semaphore;

use super::card::{Card, Upload};
use crate::discord::api::{File, Outgoing};

/// Draws off the async threads, a few pictures at a time. Animations queue apart from boards.
pub struct DrawingPool {
    quick: Semaphore,
    slow: Semaphore,
}

impl Default for DrawingPool {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { quick: Semaphore::new(cores.clamp(2, 8)), slow: Semaphore::new(1) }
    }
}

impl DrawingPool {
    pub async fn render(&self, card: &Card) -> anyhow::Result<Outgoing> {
        let mut message = card.without_file();
        if let Some(Upload { name, alt_text, is_slow, make }) = card.upload.clone() {
            let _permit = if is_slow { &self.slow } else { &self.quick }.acquire().await?;
            let bytes =
                tokio::task::spawn_blocking(move || make()).await.context("drawing failed")?;
            message.file = Some(File { name, alt_text, bytes });
        }
        Ok(message)
    }
}
