//! The bot inside the test's own process, on a clock that the test moves.

use std::path::PathBuf;

use attangle::{
    Service, Settings,
    club::{Clock, presence},
    model::{ClubId, Game, GameNumber, Span, Time},
};
use attangle_sandbox::{Action, Member, Message, Profile, Reply, Sandbox, Server};
use tempfile::TempDir;

use super::scratch_folder;

/// Monday 4 January 2027, at noon UTC.
pub const START: Time = Time(1_799_064_000_000);

pub struct World {
    pub sandbox: Sandbox,
    pub server: Server,
    /// An administrator.
    pub alice: Member,
    pub bob: Member,
    pub carol: Member,
    pub clock: Clock,
    pub settings: Settings,
    service: Option<Service>,
    _folder: TempDir,
}

impl World {
    pub async fn new() -> Self {
        let mut world = Self::stopped().await;
        world.start().await;
        world
    }

    /// Each route takes five requests in a channel, and no more until [`Self::next_window`],
    /// however slow the machine is.
    pub async fn rate_limited() -> Self {
        let sandbox = Sandbox::options().rate_limit(5, Span::hours(1).duration()).start().await;
        let mut world = Self::stopped_in(sandbox.unwrap());
        world.start().await;
        world
    }

    /// Begins the windows afresh, both the sandbox's and the bot's, which takes an hour.
    pub async fn next_window(&self) {
        self.sandbox.lift_rate_limits();
        self.pass(Span::hours(1)).await;
    }

    pub async fn stopped() -> Self {
        Self::stopped_in(Sandbox::options().strict_user_agent().start().await.unwrap())
    }

    pub fn stopped_in(sandbox: Sandbox) -> Self {
        let server = sandbox.add_server("Club");
        let folder = scratch_folder();
        let database = folder.path().join("attangle.db");
        Self {
            settings: Settings::for_sandbox(&sandbox.url(), sandbox.token(), database).unwrap(),
            alice: server.add_member(Profile::new("alice").administrator()),
            bob: server.add_member("bob"),
            carol: server.add_member("carol"),
            sandbox,
            server,
            clock: Clock::manual(START),
            service: None,
            _folder: folder,
        }
    }

    pub fn database(&self) -> PathBuf {
        self.settings.database.clone()
    }

    pub fn service(&self) -> &Service {
        self.service.as_ref().expect("the bot is stopped")
    }

    pub async fn start(&mut self) {
        super::lay_down_schema(&self.settings.database).await;
        self.service = Some(Service::start(&self.settings, self.clock.clone()).await.unwrap());
        self.service().app().limit_reviews(20_000);
        self.sandbox.wait_until_ready().await;
        super::eventually("the commands", async || {
            self.service().knows_its_commands().then_some(())
        })
        .await;
        self.until_connected(true).await;
    }

    pub async fn stop(&mut self) {
        self.service.take().unwrap().stop().await.unwrap();
    }

    pub async fn restart(&mut self) {
        self.stop().await;
        self.start().await;
    }

    pub async fn until_connected(&self, connected: bool) {
        while presence::is_connected(self.service().app()) != connected {
            tokio::time::sleep(std::time::Duration::from_millis(5)).await;
        }
        self.settle().await;
    }

    /// Waits until the bot has done all that is due.
    pub async fn settle(&self) {
        self.service().idle().await;
    }

    /// Waits until the bot has handled every event sent before this.
    pub async fn catch_up(&self) {
        self.run(&self.sandbox.add_server("Elsewhere").add_member("dave"), "/help").await;
    }

    /// Does something as a member, and waits for all that follows from it.
    pub async fn act(&self, action: Action) -> Reply {
        let reply = action.await;
        self.settle().await;
        reply
    }

    pub async fn run(&self, member: &Member, line: &str) -> Reply {
        self.act(member.command(line)).await
    }

    pub async fn press(&self, member: &Member, on: &Reply, label: &str) -> Reply {
        self.act(member.press(on.message(), label)).await
    }

    /// Lets time pass with the bot running.
    pub async fn pass(&self, span: Span) {
        self.clock.advance(span);
        self.settle().await;
    }

    /// Lets time pass an hour at a time, so that each notice comes when it is due.
    pub async fn pass_hours(&self, hours: i64) {
        for _ in 0..hours {
            self.pass(Span::hours(1)).await;
        }
    }

    /// The timestamp that Discord would be sent for `span` from now.
    pub fn timestamp_in(&self, span: Span) -> String {
        format!("<t:{}:R>", (self.clock.now() + span).unix_seconds())
    }

    /// The newest public message in the server's first channel.
    pub fn last_in_channel(&self) -> Message {
        self.sandbox.messages(self.server.general()).pop().unwrap()
    }

    pub fn server_id(&self) -> ClubId {
        ClubId(self.server.id().get() as i64)
    }

    /// The game as it is stored.
    pub async fn stored(&self, number: i64) -> Game {
        let mut db = self.service().app().read().await.unwrap();
        db.game_numbered(self.server_id(), GameNumber(number)).await.unwrap().unwrap()
    }
}

impl Drop for World {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.sandbox.violations(), []);
        }
    }
}
