//! The page's side of the server. Its scripts are checked by `npm run check`.

use std::time::{Duration, SystemTime};

use attangle_sandbox::{Member, Sandbox};
use reqwest::RequestBuilder;
use serde_json::{Value, json};

use crate::{
    raw::{self, Rig},
    toy, typing,
};

/// The page as one member uses it.
struct Browser {
    url: String,
    member: Member,
    client: reqwest::Client,
}

impl Browser {
    fn new(sandbox: &Sandbox, member: &Member) -> Self {
        let client = raw::client();
        Self { url: sandbox.url(), member: member.clone(), client }
    }

    fn get(&self, path: &str) -> RequestBuilder {
        self.client.get(format!("{}{path}", self.url))
    }

    async fn view(&self, more: &str) -> Value {
        let request = self.get(&format!("/page/view?member={}{more}", self.member.id()));
        request.send().await.unwrap().json().await.unwrap()
    }

    async fn post(&self, endpoint: &str, mut body: Value) -> Value {
        body["member"] = json!(self.member.id());
        body["channel"] = json!(self.member.channel());
        let request = self.client.post(format!("{}/page/{endpoint}", self.url));
        request.json(&body).send().await.unwrap().json().await.unwrap()
    }

    async fn command(&self, line: &str) -> Value {
        self.post("act", json!({ "kind": "command", "line": line, "picks": [] })).await
    }

    /// The lines that choosing each suggestion would give.
    async fn completions(&self, line: &str) -> Vec<String> {
        let offer = self.post("suggest", json!({ "line": line, "picks": [] })).await;
        let complete = |item: &Value| {
            let kept = line.strip_suffix(item["erase"].as_str().unwrap()).unwrap();
            format!("{kept}{}", item["insert"].as_str().unwrap())
        };
        offer["items"].as_array().unwrap().iter().map(complete).collect()
    }
}

#[tokio::test]
async fn the_page_is_served_only_when_asked_for() {
    let rig = Rig::new().await;
    let browser = Browser::new(&rig.sandbox, &rig.alice);
    for path in ["/", "/page/view"] {
        assert_eq!(browser.get(path).send().await.unwrap().status(), 404);
    }
}

#[tokio::test]
async fn every_file_of_the_page_is_served_under_a_policy() {
    let rig = Rig::with(Sandbox::options().page("Hello")).await;
    let browser = Browser::new(&rig.sandbox, &rig.alice);
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/page")).unwrap() {
        let file = file.unwrap();
        let path = format!("/{}", file.file_name().display()).replace("index.html", "");
        let response = browser.get(&path).send().await.unwrap();
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'"));
        assert_eq!(response.text().await.unwrap(), std::fs::read_to_string(file.path()).unwrap());
    }
}

#[tokio::test]
async fn other_host_names_and_origins_are_refused() {
    let rig = Rig::with(Sandbox::options().page("Hello")).await;
    let browser = Browser::new(&rig.sandbox, &rig.alice);
    let port = browser.url.rsplit(':').next().unwrap();
    for (header, value, status) in [
        ("host", format!("localhost:{port}"), 200),
        ("origin", browser.url.clone(), 200),
        ("host", format!("elsewhere.test:{port}"), 403),
        ("host", "127.0.0.1".into(), 403),
        ("origin", "http://127.0.0.1:1".into(), 403),
        ("origin", "null".into(), 403),
    ] {
        for path in ["/", "/page/view", "/api/v10/gateway"] {
            let response = browser.get(path).header(header, &value).send().await.unwrap();
            assert_eq!(response.status(), status, "{path} with {header}: {value}");
        }
    }
}

#[tokio::test]
async fn members_act_and_see_only_what_is_theirs() {
    let sandbox = Sandbox::options().page("Hello").start().await.unwrap();
    let club = sandbox.add_server("Club");
    let [alice, bob] = ["alice", "bob"].map(|name| Browser::new(&sandbox, &club.add_member(name)));
    toy::start(&sandbox).await;
    assert_eq!(alice.completions("/fruit P").await, ["/fruit name:Pear ", "/fruit name:Plum "]);
    assert_eq!(alice.command("/fruit Fig").await, json!({}));
    assert_eq!(alice.command("/frut").await, json!({ "error": "There is no command /frut." }));
    assert_eq!(alice.view("").await["messages"][0]["content"], "Fig");
    let garbled = alice.post("act", json!({ "kind": "speak", "locale": "no such" })).await;
    assert_eq!(garbled["error"], "That language is not on offer.");
    let before = bob.view("").await;
    assert_eq!((&before["messages"], &before["hint"]), (&json!([]), &json!("Hello")));

    let after = format!("&after={}", before["version"]);
    let (news, _) = tokio::join!(bob.view(&after), alice.command("/invite bob"));
    assert_ne!(news["version"], before["version"]);
    let message = bob.member.last_message().unwrap().id;
    let form = bob.post("act", json!({ "kind": "press", "message": message, "control": "excuse" }));
    assert_eq!(form.await["modal"]["inputs"][0]["label"], "Why");
    bob.post("act", json!({ "kind": "submit", "values": ["Busy"] })).await;
    assert_eq!(sandbox.message(message).unwrap().content, "Busy");
}

#[tokio::test]
async fn the_message_box_completes_commands_options_and_values() {
    let rig = Rig::with(Sandbox::options().page("Hello")).await;
    typing::register(&rig).await;
    let browser = Browser::new(&rig.sandbox, &rig.alice);
    for (line, expected) in [
        ("/", &["/note ", "/order "][..]),
        ("/OR", &["/order "]),
        ("/order @a", &["/order for:@alice "]),
        ("/order si", &["/order size:"]),
        ("/order lar", &["/order size:Very large "]),
        ("/order hot:", &["/order hot:True ", "/order hot:False "]),
        ("/order hot: f", &["/order hot:False "]),
        ("/order hot:True ", &["/order hot:True for:", "/order hot:True size:"]),
        ("/order żółć", &[]),
    ] {
        assert_eq!(browser.completions(line).await, expected, "{line}");
    }
    rig.alice.set_locale("pl");
    assert_eq!(browser.completions("/or").await, ["/zamów "]);
    assert_eq!(browser.completions("/zamów rozmiar:").await, ["/zamów rozmiar:Duży "]);
}

#[tokio::test]
async fn a_button_of_the_embedding_program_can_skip_time() {
    let rig = Rig::with(Sandbox::options().page("Hello")).await;
    let browser = Browser::new(&rig.sandbox, &rig.alice);
    let day = Duration::from_secs(24 * 3600);
    rig.sandbox.add_page_button("Skip a day", move |sandbox| sandbox.skip_time(day));
    assert_eq!(browser.view("").await["buttons"], json!(["Skip a day"]));
    let tomorrow = jiff::Timestamp::now() + day - Duration::from_millis(1);

    assert_eq!(browser.post("act", json!({ "kind": "button", "index": 0 })).await, json!({}));
    assert_eq!(browser.view("").await["skipped_ms"], 86_400_000);
    let posted = rig.say_in(rig.club.general()).await.unwrap();
    assert!(posted["timestamp"].as_str().unwrap().parse::<jiff::Timestamp>().unwrap() >= tomorrow);
    assert!(SystemTime::now() + day <= rig.sandbox.now());
    let unknown = browser.post("act", json!({ "kind": "button", "index": 1 })).await;
    assert_eq!(unknown["error"], "There is no such button.");
}

#[tokio::test]
async fn commands_controls_and_forms_work_in_the_dm() {
    let sandbox = Sandbox::options().page("Hello").start().await.unwrap();
    let alice = sandbox.add_server("Club").add_member("alice").in_dms();
    let browser = Browser::new(&sandbox, &alice);
    toy::start(&sandbox).await;
    browser.command("/where").await;
    assert_eq!(alice.last_message().unwrap().content, "Private en-US None admin=None files=true");

    let options = json!([{ "label": "Tea", "value": "tea" }]);
    let components = json!([{ "type": 1, "components": [{ "type": 3, "custom_id": "drink", "options": options }] }]);
    let body = json!({ "components": components });
    let http = toy::http(&sandbox);
    let message =
        http.send_message(alice.channel().get().into(), Vec::new(), &body).await.unwrap().id;
    let choice =
        json!({ "kind": "select", "message": message, "control": "drink", "values": ["tea"] });
    browser.post("act", choice).await;
    browser.post("act", json!({ "kind": "press", "message": message, "control": "excuse" })).await;
    browser.post("act", json!({ "kind": "submit", "values": ["Busy"] })).await;
    let view = browser.view(&format!("&channel={}", alice.channel())).await;
    assert_eq!(view["messages"][1]["content"], "Busy");
    assert_eq!(view["messages"][2]["content"], "tea");
}

#[tokio::test]
async fn a_user_command_is_offered_apart_from_those_typed() {
    let mut rig = Rig::with(Sandbox::options().page("Hello")).await;
    rig.register(json!([{ "name": "Wave", "type": 2 }])).await.unwrap();
    let browser = Browser::new(&rig.sandbox, &rig.alice);
    assert_eq!(browser.view("").await["user_commands"], json!(["Wave"]));
    assert!(browser.completions("/").await.is_empty());
    let order = json!({ "kind": "user-command", "name": "Wave", "target": rig.bob.id() });
    tokio::spawn(async move { browser.post("act", order).await });
    let payload = rig.socket.event("INTERACTION_CREATE").await;
    assert_eq!(payload["data"]["target_id"], json!(rig.bob.id()));
}

#[tokio::test]
async fn a_member_can_open_a_dm_add_the_app_and_take_a_role() {
    let rig = Rig::with(Sandbox::options().page("Hello")).await;
    rig.sandbox.edit_application(|it| it.allow_user_installs(true));
    let role = rig.club.add_role("Organisers");
    let browser = Browser::new(&rig.sandbox, &rig.alice);
    browser.post("act", json!({ "kind": "install", "on": true })).await;
    browser.post("act", json!({ "kind": "dms", "on": false })).await;
    browser.post("act", json!({ "kind": "role", "role": role, "on": true })).await;
    let opened = browser.post("act", json!({ "kind": "dm", "with": rig.bob.id() })).await;
    assert_eq!(opened["channel"], json!(rig.bob.in_dms_with(&rig.alice).channel()));
    let view = browser.view("").await;
    assert_eq!(view["account"], json!({ "has_app": true, "accepts_dms": false, "roles": [role] }));
    assert_eq!(view["channels"][2]["name"], "bob");
}
