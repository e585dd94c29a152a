//! `attangle demo` in a real browser: `cargo test --workspace --test stories browser -- --ignored`.

#![cfg(unix)]

mod driver;

use driver::{Browser, ENTER, PHONE_WIDTH};
use serde_json::Value;

use crate::{
    hosting::Demo,
    support::{eventually, process::Host},
};

const PUBLIC: &str = ".message:not([data-private]) .content";
const PRIVATE: &str = ".message[data-private] .content";
const MARKUP: &str = "<img src=x onerror=\"document.title='run'\"><b id=injected>hello</b>";

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn one_person_plays_both_sides_on_a_phone() {
    let demo = Demo::start(Host::new()).await;
    let page = Browser::open(&demo.url).await;
    page.sees("#hint", "/challenge").await;
    page.sees(".stand-in", "Local stand-in").await;

    page.send("alice", "/challenge opponent:@bob colour:white").await;
    page.sees(PUBLIC, "alice (no rating yet) challenges").await;
    page.act_as("bob").await;
    page.tap("[data-label=Accept]").await;
    page.tap("#drawer").await;
    page.tap("#channels [data-thread]").await;
    page.sees("#title", "alice v bob").await;

    for (ply, mv) in ["d1", "d3", "d5", "a1"].into_iter().enumerate() {
        page.board(ply).await;
        page.send(["alice", "bob"][ply % 2], &format!("/move {mv}")).await;
    }
    let before = page.board(4).await;
    page.send("alice", "/move d1,d5-d3").await;
    let after = page.board(5).await;
    assert_ne!(after["pixels"], before["pixels"]);
    assert_ne!(after["alt"], before["alt"]);
    assert!(after["right"].as_f64().unwrap() <= PHONE_WIDTH.into(), "{}", after["right"]);
    page.sees(PUBLIC, "captures d3 from d1 and d5").await;

    page.send("bob", "/move d3").await;
    page.sees(PRIVATE, "d3 is occupied").await;
    page.act_as("alice").await;
    assert_eq!(page.count(PRIVATE).await, 0);
    assert_eq!(page.board(5).await["pixels"], after["pixels"]);

    page.send("carol", MARKUP).await;
    page.sees(PUBLIC, MARKUP).await;
    assert_eq!(page.count("#injected, .content img").await, 0);
    assert_eq!(page.evaluate("document.documentElement.scrollWidth").await, PHONE_WIDTH);
    page.close().await;
}

impl Browser {
    async fn act_as(&self, member: &str) {
        self.tap(&format!("#members [data-member={member}]")).await;
        self.sees(&format!("body[data-member={member}]"), member).await;
    }

    async fn send(&self, member: &str, line: &str) {
        self.act_as(member).await;
        self.type_into("#line", &format!("{line}{ENTER}")).await;
    }

    /// Waits until the newest picture is the board after `moves` moves, as the browser drew it.
    async fn board(&self, moves: usize) -> Value {
        let look = format!(
            "((pictures) => {{
                const picture = pictures.at(-1);
                if (all('.message:not([data-private])').length < {moves} + 1 || !picture || !picture.complete || !picture.naturalWidth) return null;
                const canvas = Object.assign(document.createElement('canvas'), {{ width: 64, height: 64 }});
                canvas.getContext('2d').drawImage(picture, 0, 0, 64, 64);
                return {{ pixels: canvas.toDataURL(), alt: picture.alt, right: picture.getBoundingClientRect().right }};
            }})(all('.picture img'))"
        );
        let drawn = async || Some(self.evaluate(&look).await).filter(Value::is_object);
        eventually(&format!("the board after {moves} moves"), drawn).await
    }
}
