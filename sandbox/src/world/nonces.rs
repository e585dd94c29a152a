//! The nonces of recent messages, by which a repeated request is known.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use crate::MessageId;

/// Discord says only "a few minutes".
const NONCE_LIFETIME: Duration = Duration::from_secs(120);

#[derive(Default)]
pub struct Nonces {
    messages: HashMap<String, MessageId>,
    by_age: VecDeque<(Instant, String)>,
}

impl Nonces {
    pub fn find(&mut self, nonce: &str) -> Option<MessageId> {
        while let Some((_, old)) = self.by_age.pop_front_if(|(at, _)| at.elapsed() > NONCE_LIFETIME)
        {
            self.messages.remove(&old);
        }
        self.messages.get(nonce).copied()
    }

    pub fn remember(&mut self, nonce: String, message: MessageId) {
        if self.messages.insert(nonce.clone(), message).is_none() {
            self.by_age.push_back((Instant::now(), nonce));
        }
    }
}
