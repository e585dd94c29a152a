//! What the stories share.

pub mod direct;
mod match_up;
pub mod process;
mod scripts;
mod world;

use std::{
    path::Path,
    time::{Duration, Instant},
};

use attangle::store::Store;
use attangle_sandbox::{Message, Reply};
pub use match_up::Match;
pub use scripts::{choose, random_game, script};
use tokio::sync::OnceCell;
pub use world::World;

/// Looks again and again, for what no event announces.
pub async fn eventually<T>(what: &str, mut look: impl AsyncFnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look().await {
            return found;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}

/// A folder for a database. It is in memory where the system has such a place, so commits cost no sync.
pub fn scratch_folder() -> tempfile::TempDir {
    tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap()
}

/// Unless there is a database at `path`, copies an empty one there, which is quicker than migrating.
async fn lay_down_schema(path: &Path) {
    static EMPTY: OnceCell<Vec<u8>> = OnceCell::const_new();
    let migrate = async || {
        let folder = scratch_folder();
        let path = folder.path().join("empty.db");
        Store::open(&path).await.unwrap().close().await.unwrap();
        std::fs::read(path).unwrap()
    };
    if !path.exists() {
        std::fs::write(path, EMPTY.get_or_init(migrate).await).unwrap();
    }
}

/// A number from the environment, for running a random test for longer.
pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

/// Checks on what a member reads, which show the whole text when they fail.
pub trait Text {
    fn text(&self) -> &str;

    #[track_caller]
    fn says(&self, part: &str) -> &Self {
        assert!(self.text().contains(part), "expected {part:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    fn lacks(&self, part: &str) -> &Self {
        assert!(!self.text().contains(part), "did not expect {part:?} in:\n{}", self.text());
        self
    }
}

impl Text for Message {
    fn text(&self) -> &str {
        &self.content
    }
}

impl Text for Reply {
    fn text(&self) -> &str {
        self.content()
    }
}

impl Text for str {
    fn text(&self) -> &str {
        self
    }
}

pub trait Private {
    /// Asserts that the answer is for its member alone, and says this.
    fn privately(&self, part: &str) -> &Self;
}

impl Private for Reply {
    #[track_caller]
    fn privately(&self, part: &str) -> &Self {
        assert!(self.message().is_private(), "expected a private answer:\n{}", self.content());
        self.says(part)
    }
}

/// The message's one picture, decoded.
#[track_caller]
pub fn picture(message: &Message) -> image::DynamicImage {
    assert_eq!(message.files.len(), 1, "expected a picture with:\n{}", message.content);
    image::load_from_memory(&message.files[0].bytes).unwrap()
}

#[track_caller]
pub fn alt_text(message: &Message) -> &str {
    message.files[0].alt_text.as_deref().unwrap()
}

#[track_caller]
pub fn file_text(message: &Message) -> &str {
    std::str::from_utf8(&message.files[0].bytes).unwrap()
}

pub fn labels(message: &Message) -> Vec<String> {
    message.buttons().into_iter().map(|button| button.label).collect()
}
