//! A bot worked by hand, which can send anything.

use attangle_sandbox::{Action, ChannelId, Error, Member, Options, Reply, Sandbox, Server};
use futures_util::{SinkExt, StreamExt};
use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};
use tokio::{net::TcpStream, task::JoinHandle};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async, tungstenite::Message};

pub fn client() -> reqwest::Client {
    let builder = reqwest::Client::builder().user_agent("DiscordBot (https://bot.test, 1.0)");
    builder.no_proxy().build().unwrap()
}

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    /// Connects and reads the greeting.
    pub async fn open(sandbox: &Sandbox) -> Option<Self> {
        let url = format!("{}/gateway?v=10", sandbox.url().replace("http", "ws"));
        let mut socket = Self(connect_async(url).await.ok()?.0);
        assert_eq!(socket.next().await.unwrap()["op"], 10);
        Some(socket)
    }

    /// Connects and sends a first payload, with the right token unless it has one.
    pub async fn greet(sandbox: &Sandbox, op: u8, mut data: Value) -> Self {
        let mut socket = Self::open(sandbox).await.unwrap();
        if data["token"].is_null() {
            data["token"] = sandbox.token().into();
        }
        socket.send(op, data).await;
        socket
    }

    pub async fn send(&mut self, op: u8, data: Value) {
        self.0.send(Message::text(json!({ "op": op, "d": data }).to_string())).await.unwrap();
    }

    /// The next payload, or the code with which the connection closed.
    pub async fn next(&mut self) -> Result<Value, u16> {
        loop {
            match self.0.next().await.unwrap().unwrap() {
                Message::Text(text) => return Ok(serde_json::from_str(&text).unwrap()),
                Message::Close(frame) => return Err(frame.unwrap().code.into()),
                _ => {}
            }
        }
    }

    /// Skips to the next event of this name.
    pub async fn event(&mut self, name: &str) -> Value {
        loop {
            let mut payload = self.next().await.unwrap();
            if payload["t"] == name {
                return payload["d"].take();
            }
        }
    }
}

/// A club with two members, and a connected bot that has `/go`.
pub struct Rig {
    pub sandbox: Sandbox,
    pub club: Server,
    pub alice: Member,
    pub bob: Member,
    pub socket: Socket,
    pub client: reqwest::Client,
}

/// An interaction that awaits the bot.
pub struct Pending {
    pub payload: Value,
    pub callback: String,
    pub webhook: String,
    pub original: String,
    pub reply: JoinHandle<Result<Reply, Error>>,
}

impl Rig {
    pub async fn new() -> Self {
        Self::with(Options::default()).await
    }

    pub async fn with(options: Options) -> Self {
        let sandbox = options.start().await.unwrap();
        let club = sandbox.add_server("Club");
        let alice = club.add_member("alice");
        let bob = club.add_member("bob");
        let mut socket = Socket::greet(&sandbox, 2, json!({ "intents": 1 })).await;
        socket.event("GUILD_CREATE").await;
        let client = client();
        let rig = Self { sandbox, club, alice, bob, socket, client };
        rig.register(json!([{ "name": "go", "description": "Goes" }])).await.unwrap();
        rig
    }

    pub fn request(&self, method: &str, path: &str) -> reqwest::RequestBuilder {
        let url = format!("{}/api/v10{path}", self.sandbox.url());
        let request = self.client.request(method.parse().unwrap(), url);
        request.header("authorization", format!("Bot {}", self.sandbox.token()))
    }

    /// The reply's JSON, or Discord's error code.
    pub async fn call(&self, method: &str, path: &str, body: Value) -> Result<Value, u64> {
        read(self.request(method, path).json(&body)).await
    }

    /// As [`call`](Self::call), without a body.
    pub async fn ask(&self, method: &str, path: &str) -> Result<Value, u64> {
        read(self.request(method, path)).await
    }

    pub async fn upload(
        &self,
        method: &str,
        path: &str,
        body: Value,
        file: Vec<u8>,
    ) -> Result<Value, u64> {
        let form = Form::new().text("payload_json", body.to_string());
        let form = form.part("files[0]", Part::bytes(file).file_name("file.txt"));
        read(self.request(method, path).multipart(form)).await
    }

    pub async fn register(&self, commands: Value) -> Result<Value, u64> {
        self.call("PUT", &self.commands(), commands).await
    }

    /// The path of the registered commands.
    pub fn commands(&self) -> String {
        format!("/applications/{}/commands", self.sandbox.bot_id())
    }

    /// The path of the messages in #general.
    pub fn messages(&self) -> String {
        format!("/channels/{}/messages", self.club.general())
    }

    pub async fn post(&self, body: Value) -> Result<Value, u64> {
        self.call("POST", &self.messages(), body).await
    }

    pub async fn say_in(&self, channel: ChannelId) -> Result<Value, u64> {
        self.call("POST", &format!("/channels/{channel}/messages"), json!({ "content": "Hi" }))
            .await
    }

    pub async fn receive(&mut self, action: Action) -> Pending {
        let reply = tokio::spawn(action.try_send());
        let payload = self.socket.event("INTERACTION_CREATE").await;
        let id = id(&payload);
        let token = payload["token"].as_str().unwrap();
        let callback = format!("/interactions/{id}/{token}/callback");
        let webhook = format!("/webhooks/{}/{token}", self.sandbox.bot_id());
        Pending {
            original: format!("{webhook}/messages/@original"),
            callback,
            webhook,
            payload,
            reply,
        }
    }

    pub async fn respond(&self, to: &Pending, kind: u8, data: Value) -> Result<Value, u64> {
        self.call("POST", &to.callback, json!({ "type": kind, "data": data })).await
    }

    /// The codes of the violations since the last call.
    pub fn violations(&self) -> Vec<u32> {
        self.sandbox.take_violations().iter().map(|violation| violation.code).collect()
    }
}

pub fn id(object: &Value) -> &str {
    object["id"].as_str().unwrap()
}

async fn read(request: reqwest::RequestBuilder) -> Result<Value, u64> {
    let response = request.send().await.unwrap();
    let succeeded = response.status().is_success();
    let body: Value = response.json().await.unwrap_or_default();
    if succeeded { Ok(body) } else { Err(body["code"].as_u64().unwrap()) }
}
