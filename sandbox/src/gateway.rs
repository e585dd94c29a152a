//! The WebSocket through which the bot hears of events.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    extract::{
        State,
        ws::{Message as Frame, WebSocket, WebSocketUpgrade},
    },
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio::{sync::mpsc, time::timeout};

use crate::{
    id::BOT,
    sessions::{Link, close_frame},
    shared::Shared,
    world::World,
};

/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

mod close {
    pub const UNKNOWN_OPCODE: u16 = 4001;
    pub const DECODE_ERROR: u16 = 4002;
    pub const NOT_AUTHENTICATED: u16 = 4003;
    pub const BAD_TOKEN: u16 = 4004;
    pub const ALREADY_AUTHENTICATED: u16 = 4005;
    pub const INVALID_SHARD: u16 = 4010;
    pub const SHARDING_REQUIRED: u16 = 4011;
    pub const INVALID_INTENTS: u16 = 4013;
    pub const DISALLOWED_INTENTS: u16 = 4014;
}

mod op {
    pub const HEARTBEAT: u64 = 1;
    pub const IDENTIFY: u64 = 2;
    pub const PRESENCE: u64 = 3;
    pub const RESUME: u64 = 6;
    pub const INVALID_SESSION: u64 = 9;
    pub const HELLO: u64 = 10;
    pub const HEARTBEAT_ACK: u64 = 11;
}

pub async fn connect(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    if shared.world().gateway.refuse_until.is_some_and(|until| Instant::now() < until) {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.read_buffer_size(4096).on_upgrade(|socket| serve(shared, socket))
}

async fn serve(shared: Arc<Shared>, mut socket: WebSocket) {
    let (link, mut outbox) = mpsc::unbounded_channel();
    let mut connection = Connection { link, authenticated: false };
    let interval = shared.options.heartbeat.as_millis() as u64;
    connection.send(op::HELLO, json!({ "heartbeat_interval": interval }));
    let ends_session = loop {
        tokio::select! {
            Some(frame) = outbox.recv() => {
                let is_last = matches!(frame, Frame::Close(_));
                if socket.send(frame).await.is_err() || is_last {
                    break false;
                }
            }
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Close(close))) => {
                    break close.is_some_and(|close| matches!(close.code, 1000 | 1001));
                }
                Some(Ok(frame)) => shared.change(|world| connection.receive(world, &frame)),
                _ => break false,
            },
        }
    };
    shared.change(|world| world.gateway.detach(&connection.link, ends_session));
    // Hanging up with frames unread would reset the connection before the bot reads the code.
    let drain = async { while let Some(Ok(_)) = socket.recv().await {} };
    let _ = timeout(Duration::from_secs(1), drain).await;
}

struct Connection {
    link: Link,
    authenticated: bool,
}

impl Connection {
    fn send(&self, op: u64, data: Value) {
        let _ = self.link.send(Frame::text(json!({ "op": op, "d": data }).to_string()));
    }

    fn receive(&mut self, world: &mut World, frame: &Frame) {
        match frame {
            _ if world.gateway.is_silenced(&self.link) => {}
            Frame::Pong(bytes) => {
                let probe = bytes[..].try_into().map_or(0, u64::from_be_bytes);
                world.gateway.record_pong(&self.link, probe);
            }
            Frame::Text(text) => {
                if let Err(code) = self.obey(world, text) {
                    if code != close::BAD_TOKEN {
                        let problem = format!("Closed with code {code}");
                        world.journal.violation("gateway".into(), code.into(), problem);
                    }
                    let _ = self.link.send(close_frame(code));
                }
            }
            _ => {}
        }
    }

    fn obey(&mut self, world: &mut World, text: &str) -> Result<(), u16> {
        let payload: Value = serde_json::from_str(text).map_err(|_| close::DECODE_ERROR)?;
        let data = &payload["d"];
        let token = data["token"].as_str().map(|token| token.trim_start_matches("Bot "));
        match payload["op"].as_u64().ok_or(close::DECODE_ERROR)? {
            op::HEARTBEAT => self.send(op::HEARTBEAT_ACK, Value::Null),
            op::IDENTIFY | op::RESUME if self.authenticated => {
                return Err(close::ALREADY_AUTHENTICATED);
            }
            op::IDENTIFY | op::RESUME if token != Some(&world.options.token) => {
                return Err(close::BAD_TOKEN);
            }
            op::IDENTIFY => self.identify(world, data)?,
            op::RESUME => self.resume(world, data),
            op::PRESENCE if self.authenticated => {}
            op::PRESENCE => return Err(close::NOT_AUTHENTICATED),
            _ => return Err(close::UNKNOWN_OPCODE),
        }
        Ok(())
    }

    fn identify(&mut self, world: &mut World, data: &Value) -> Result<(), u16> {
        let intents = data["intents"].as_u64().ok_or(close::INVALID_INTENTS)?;
        if intents & PRIVILEGED_INTENTS != 0 {
            return Err(close::DISALLOWED_INTENTS);
        }
        let shards = world.options.shards;
        let shard = match serde_json::from_value(data["shard"].clone()) {
            Ok(None) if shards == 1 => 0,
            Ok(None) => return Err(close::SHARDING_REQUIRED),
            Ok(Some::<(u32, u32)>((shard, total))) if total == shards && shard < total => shard,
            _ => return Err(close::INVALID_SHARD),
        };
        let session = format!("{:x}", world.ids.next());
        let servers = world.servers.values();
        let servers = servers.filter(|server| server.has_bot && server.id.shard(shards) == shard);
        let servers: Vec<_> = servers.map(|server| server.id).collect();
        let guilds = servers.iter().map(|id| json!({ "id": id, "unavailable": true }));
        let ready = json!({
            "v": 10,
            "user": world.user_json(BOT),
            "guilds": guilds.collect::<Vec<_>>(),
            "session_id": session,
            "resume_gateway_url": world.gateway_url(),
            "shard": [shard, shards],
            "application": { "id": BOT, "flags": 0 },
        });
        if world.gateway.starts_left == 0 {
            let problem = "Passed the day's session starts, for which Discord resets the token";
            world.journal.violation("gateway".into(), close::BAD_TOKEN.into(), problem.into());
            return Err(close::BAD_TOKEN);
        }
        self.authenticated = true;
        world.gateway.open(shard, session, intents, self.link.clone());
        world.gateway.send(shard, "READY", &ready);
        servers.into_iter().for_each(|server| world.announce_server(server));
        if world.gateway.doomed_sessions > 0 {
            world.gateway.doomed_sessions -= 1;
            self.send(op::INVALID_SESSION, false.into());
            world.gateway.detach(&self.link, true);
            self.authenticated = false;
        }
        Ok(())
    }

    fn resume(&mut self, world: &mut World, data: &Value) {
        let session = data["session_id"].as_str().unwrap_or_default();
        let seen = data["seq"].as_u64().unwrap_or(0);
        self.authenticated = world.gateway.resume(session, seen, &self.link).is_some();
        if !self.authenticated {
            self.send(op::INVALID_SESSION, false.into());
        }
    }
}
