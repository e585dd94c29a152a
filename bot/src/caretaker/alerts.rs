//! Telling the application's owner, once for each spell of trouble. Like the log, it is in English.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{
    discord::Api,
    model::{Span, Time, UserId},
    store,
};

/// A concern that has been quiet for this long is over, and is told again if it returns.
const SPELL: Span = Span::days(1);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Concern {
    Start,
    Backup,
    Disk,
    Block,
}

pub struct Alerts {
    owner: Option<UserId>,
    /// Holds `told` across restarts. The database may be the very thing that is wrong.
    file: PathBuf,
    /// When each was last seen, to the hour.
    told: BTreeMap<Concern, Time>,
    untold: BTreeMap<Concern, Alert>,
}

struct Alert {
    text: String,
    nonce: String,
    due: Time,
}

impl Alerts {
    pub fn load(database: &Path, owner: Option<UserId>) -> Self {
        let file = store::beside(database, ".alerts");
        let told = fs::read(&file).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        Self { owner, file, told: told.unwrap_or_default(), untold: BTreeMap::new() }
    }

    fn note_told(&mut self, concern: Concern, now: Time) {
        self.told.insert(concern, now);
        self.save();
    }

    fn save(&self) -> bool {
        serde_json::to_vec(&self.told).is_ok_and(|it| store::write_whole(&self.file, &it).is_ok())
    }

    pub fn raise(&mut self, concern: Concern, text: String, now: Time) {
        match self.told.get(&concern).map(|&seen| now - seen).filter(|&quiet| quiet < SPELL) {
            Some(quiet) if quiet < Span::hours(1) => {}
            Some(_) => {
                tracing::error!("{text}");
                self.note_told(concern, now);
            }
            None if self.untold.contains_key(&concern) => {}
            None => {
                tracing::error!("{text}");
                let nonce = format!("{:x}", fastrand::u64(..));
                self.untold.insert(concern, Alert { text, nonce, due: now });
            }
        }
    }

    pub async fn send(&mut self, api: &Api, now: Time) {
        let Some(owner) = self.owner else { return };
        for (concern, mut alert) in std::mem::take(&mut self.untold) {
            if alert.due <= now {
                let text =
                    format!("⚠️ {}\nRun `attangle doctor` on my machine for more.", alert.text);
                let Err(error) = api.send_direct_message(owner, &text, &alert.nonce).await else {
                    self.note_told(concern, now);
                    continue;
                };
                tracing::warn!("cannot tell the application's owner: {error}");
                // One who shares no server with the bot can't be told until they do.
                alert.due =
                    now + if error.cause().is_some() { Span::hours(6) } else { Span::minutes(1) };
            }
            self.untold.insert(concern, alert);
        }
    }

    /// A supervisor starts the bot again and again, so this is told only if that can be remembered.
    pub async fn tell_of_failed_start(mut self, api: &Api, error: &anyhow::Error, now: Time) {
        if self.save() {
            self.raise(Concern::Start, format!("I can't start: {error:#}."), now);
            self.send(api, now).await;
        }
    }
}
