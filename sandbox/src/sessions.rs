//! Each shard's session: its events in order, kept for replay, and the connection they go to.

use std::{
    collections::{HashMap, VecDeque},
    fmt::Display,
    time::Instant,
};

use axum::extract::ws::{CloseFrame, Message as Frame, Utf8Bytes};
use tokio::sync::mpsc::UnboundedSender;

use crate::ServerId;

const REPLAY_LIMIT: usize = 4096;
const GUILDS_INTENT: u64 = 1;
pub const DAILY_STARTS: usize = 1000;

pub type Link = UnboundedSender<Frame>;

pub struct Sessions {
    shards: u32,
    by_shard: HashMap<u32, Session>,
    /// How many rounds of pings have been sent to learn whether the connections are alive.
    probes: u64,
    pub refuse_until: Option<Instant>,
    /// How many of the next sessions are declared invalid straight after READY.
    pub doomed_sessions: usize,
    pub starts_left: usize,
    /// Connections that stay open, and on which nothing more is heard or said.
    silenced: Vec<Link>,
    pub identifies: usize,
    pub resumes: usize,
}

struct Session {
    id: String,
    intents: u64,
    sequence: u64,
    replay: VecDeque<Utf8Bytes>,
    link: Option<Link>,
    answered_probe: u64,
}

impl Session {
    fn send(&mut self, event: &str, data: &dyn Display) {
        self.sequence += 1;
        let frame = format!(r#"{{"op":0,"s":{},"t":"{event}","d":{data}}}"#, self.sequence);
        let frame = Utf8Bytes::from(frame);
        if self.replay.len() == REPLAY_LIMIT {
            self.replay.pop_front();
        }
        self.replay.push_back(frame.clone());
        self.transmit(Frame::Text(frame));
    }

    fn transmit(&self, frame: Frame) {
        if let Some(link) = &self.link {
            // A connection that has just ended is detached by its own task.
            let _ = link.send(frame);
        }
    }
}

pub fn close_frame(code: u16) -> Frame {
    Frame::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }))
}

impl Sessions {
    pub fn new(shards: u32) -> Self {
        let by_shard = HashMap::new();
        Self {
            shards,
            by_shard,
            probes: 0,
            refuse_until: None,
            doomed_sessions: 0,
            starts_left: DAILY_STARTS,
            silenced: Vec::new(),
            identifies: 0,
            resumes: 0,
        }
    }

    /// Direct messages go to the first shard.
    pub fn shard_of(&self, server: Option<ServerId>) -> u32 {
        server.map_or(0, |server| server.shard(self.shards))
    }

    pub fn open(&mut self, shard: u32, id: String, intents: u64, link: Link) {
        self.identifies += 1;
        self.starts_left -= 1;
        let replay = VecDeque::new();
        let answered_probe = self.probes;
        let session =
            Session { id, intents, sequence: 0, replay, link: Some(link), answered_probe };
        self.by_shard.insert(shard, session);
    }

    /// Replays what came after `seen`. Fails if the session or those events are gone.
    pub fn resume(&mut self, id: &str, seen: u64, link: &Link) -> Option<()> {
        let session = self.by_shard.values_mut().find(|session| session.id == id)?;
        let missed = usize::try_from(session.sequence.checked_sub(seen)?).ok()?;
        let first = session.replay.len().checked_sub(missed)?;
        session.link = Some(link.clone());
        session.answered_probe = self.probes;
        for frame in session.replay.range(first..) {
            session.transmit(Frame::Text(frame.clone()));
        }
        session.send("RESUMED", &"{}");
        self.resumes += 1;
        Some(())
    }

    /// Sends an event, or keeps it for a resume. False if the shard has no session.
    pub fn send(&mut self, shard: u32, event: &str, data: &dyn Display) -> bool {
        self.by_shard.get_mut(&shard).map(|session| session.send(event, data)).is_some()
    }

    /// Sends an event that needs the GUILDS intent.
    pub fn announce(&mut self, server: ServerId, event: &str, data: &dyn Display) {
        let session = self.by_shard.get_mut(&server.shard(self.shards));
        if let Some(session) = session.filter(|session| session.intents & GUILDS_INTENT != 0) {
            session.send(event, data);
        }
    }

    pub fn detach(&mut self, link: &Link, ends_session: bool) {
        self.by_shard.retain(|_, session| {
            let was_attached = session.link.take_if(|own| own.same_channel(link)).is_some();
            !(was_attached && ends_session)
        });
    }

    /// Closes every connection with this code, which decides whether its session survives.
    pub fn close_all(&mut self, code: u16) {
        for session in self.by_shard.values_mut() {
            session.transmit(close_frame(code));
            session.link = None;
        }
        if matches!(code, 1000 | 1001 | 4003 | 4004 | 4007 | 4009..=4014) {
            self.by_shard.clear();
        }
    }

    pub fn drop_all(&mut self, resumable: bool) {
        self.close_all(if resumable { 4000 } else { 4009 });
    }

    pub fn silence_all(&mut self) {
        self.silenced.retain(|link| !link.is_closed());
        self.silenced.extend(self.by_shard.values_mut().filter_map(|session| session.link.take()));
    }

    pub fn is_silenced(&self, link: &Link) -> bool {
        self.silenced.iter().any(|silenced| silenced.same_channel(link))
    }

    pub fn is_connected(&self, shard: u32) -> bool {
        self.by_shard.get(&shard).is_some_and(|session| session.link.is_some())
    }

    /// Pings every connection, since that of a bot just killed may not have been seen to end.
    pub fn probe(&mut self) -> u64 {
        self.probes += 1;
        for session in self.by_shard.values() {
            session.transmit(Frame::Ping(self.probes.to_be_bytes().to_vec().into()));
        }
        self.probes
    }

    pub fn record_pong(&mut self, link: &Link, probe: u64) {
        for session in self.by_shard.values_mut() {
            if session.link.as_ref().is_some_and(|own| own.same_channel(link)) {
                session.answered_probe = probe;
            }
        }
    }

    pub fn all_answered(&self, probe: u64) -> bool {
        let alive = |session: &&Session| session.link.is_some() && session.answered_probe >= probe;
        self.by_shard.values().filter(alive).count() == self.shards as usize
    }
}
