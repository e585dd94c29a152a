//! Just enough WebDriver to use a page in headless Chromium, as on a phone.

use std::{os::unix::fs::MetadataExt, process::Command};

use reqwest::{Client, Method};
use serde_json::{Value, json};

use crate::{
    hosting::client,
    support::{
        eventually,
        process::{Host, Process},
    },
};

pub const PHONE_WIDTH: u32 = 390;
pub const ENTER: char = '\u{e007}';
/// The key under which WebDriver names an element.
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";

const FLAGS: [&str; 11] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    // Chromium exits when this pipe closes, so it can't outlive a failed test.
    "--remote-debugging-pipe",
];

pub struct Browser {
    client: Client,
    session: String,
    _driver: Process,
    _host: Host,
}

impl Browser {
    pub async fn open(url: &str) -> Self {
        let host = Host::new();
        Command::new("chromedriver").arg("--version").output().expect("chromedriver is on PATH");
        let mut command = Command::new("chromedriver");
        let driver = host.spawn(command.arg("--port=0").env("TMPDIR", host.path("")));
        let port: u16 = eventually("chromedriver to start", async || {
            host.log().split_once("successfully on port ")?.1.split_once('.')?.0.parse().ok()
        })
        .await;

        // Chromium's own sandbox refuses to start as root.
        let is_root = host.path("log").metadata().unwrap().uid() == 0;
        let args: Vec<_> = FLAGS.into_iter().chain(is_root.then_some("--no-sandbox")).collect();
        let phone = json!({ "deviceMetrics": { "width": PHONE_WIDTH, "height": 844 } });
        let wanted = json!({ "goog:chromeOptions": { "args": args, "mobileEmulation": phone } });

        let session = format!("http://127.0.0.1:{port}/session");
        let mut browser = Self { client: client(), session, _driver: driver, _host: host };
        let started = browser.post("", json!({ "capabilities": { "alwaysMatch": wanted } })).await;
        browser.session += &format!("/{}", started.unwrap()["sessionId"].as_str().unwrap());
        browser.post("/url", json!({ "url": url })).await.unwrap();
        browser
    }

    pub async fn close(self) {
        self.call(Method::DELETE, "", json!({})).await.unwrap();
    }

    /// Taps an element once it is there and uncovered.
    pub async fn tap(&self, selector: &str) {
        self.on_element(selector, "click", json!({})).await;
    }

    pub async fn type_into(&self, selector: &str, text: &str) {
        self.on_element(selector, "value", json!({ "text": text })).await;
    }

    /// The value of a JavaScript expression, in which `all(selector)` is an array of elements.
    pub async fn evaluate(&self, expression: &str) -> Value {
        let script =
            format!("const all = (it) => [...document.querySelectorAll(it)]; return {expression}");
        self.post("/execute/sync", json!({ "script": script, "args": [] })).await.unwrap()
    }

    pub async fn count(&self, selector: &str) -> u64 {
        self.evaluate(&format!("all({}).length", json!(selector))).await.as_u64().unwrap()
    }

    /// Waits until an element shows this text.
    pub async fn sees(&self, selector: &str, text: &str) {
        let selector = json!(selector);
        let text = json!(text);
        let shown = format!("all({selector}).some((it) => it.innerText.includes({text}))");
        eventually(&shown, async || (self.evaluate(&shown).await == true).then_some(())).await;
    }

    /// The page replaces elements as messages change, so each try finds the element afresh.
    async fn on_element(&self, selector: &str, action: &str, body: Value) {
        let query = json!({ "using": "css selector", "value": selector });
        eventually(selector, async || {
            let element = self.post("/element", query.clone()).await.ok()?;
            let path = format!("/element/{}/{action}", element[ELEMENT].as_str()?);
            self.post(&path, body.clone()).await.ok()
        })
        .await;
    }

    async fn post(&self, path: &str, body: Value) -> Result<Value, Value> {
        self.call(Method::POST, path, body).await
    }

    async fn call(&self, method: Method, path: &str, body: Value) -> Result<Value, Value> {
        let request = self.client.request(method, format!("{}{path}", self.session));
        let response = request.json(&body).send().await.unwrap();
        let succeeded = response.status().is_success();
        let mut value = response.json::<Value>().await.unwrap()["value"].take();
        if succeeded { Ok(value) } else { Err(value["message"].take()) }
    }
}
