//! What the page's requests have in common.

use axum::Json;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Action, ChannelId, Error, Member, Sandbox, UserId, error::not_sent};

/// Who is acting, and where.
#[derive(Deserialize)]
pub struct Seat {
    pub member: UserId,
    pub channel: ChannelId,
}

impl Seat {
    pub fn take(&self, sandbox: &Sandbox) -> Result<Member, Error> {
        if sandbox.shared.world().users.get(&self.member).is_none_or(|user| user.is_bot) {
            return not_sent("There is no such member.");
        }
        Ok(Member::new(sandbox.clone(), self.member, self.channel))
    }
}

/// An option that the member filled by picking a suggestion.
#[derive(Deserialize)]
pub struct Pick {
    option: String,
    value: String,
}

pub fn with_picks(action: Action, picks: &[Pick]) -> Action {
    picks.iter().fold(action, |action, pick| action.option(&pick.option, &pick.value))
}

/// A refusal is an ordinary answer, which the page shows to the member.
pub fn answer(result: Result<Value, Error>) -> Json<Value> {
    Json(result.unwrap_or_else(|error| json!({ "error": error.to_string() })))
}
