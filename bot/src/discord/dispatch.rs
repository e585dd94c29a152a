//! What every interaction goes through: once only, in time, and answered whatever goes wrong.

use std::{
    collections::{HashSet, VecDeque},
    panic::AssertUnwindSafe,
    time::Duration,
};

use anyhow::anyhow;
use futures_util::FutureExt;

use super::{
    Bot,
    card::Card,
    features::{self, Cx},
    flood,
    request::{Input, Request},
    responder::Responder,
};
use crate::{
    club::{Actor, Error, Result, refusal, refuse},
    model::{InteractionId, Language, Span},
    words::{Arg, t},
};

/// Leaves more than a second of Discord's three for the two journeys.
const DEFER_AFTER: Duration = Duration::from_millis(1800);

/// The latest interactions, so that a repeat is not even answered twice. The database remembers
/// for longer those that changed anything.
#[derive(Default)]
pub struct Recent {
    order: VecDeque<InteractionId>,
    ids: HashSet<InteractionId>,
}

impl Recent {
    const LIMIT: usize = 4096;

    fn is_new(&mut self, id: InteractionId) -> bool {
        if !self.ids.insert(id) {
            return false;
        }
        self.order.push_back(id);
        if self.order.len() > Self::LIMIT
            && let Some(oldest) = self.order.pop_front()
        {
            self.ids.remove(&oldest);
        }
        true
    }
}

pub async fn handle(bot: &Bot, request: Request) {
    let Request { ticket, language, actor, input } = request;
    if !bot.recent.lock().is_new(ticket.id) {
        return;
    }
    let out = Responder::new(bot, ticket);
    if let Input::Autocomplete(options) = &input {
        let suggest = async {
            let cx = enter(bot, &out, actor, flood::KEYSTROKE).await?;
            features::suggest(&cx, options).await
        };
        // Suggestions can't be deferred, and no suggestions is the only way to refuse.
        let choices = tokio::time::timeout(DEFER_AFTER, survive(suggest)).await;
        return out.suggest(choices.ok().and_then(Result::ok).unwrap_or_default()).await;
    }
    let work = async {
        let serve = async {
            features::serve(&enter(bot, &out, actor, flood::COMMAND).await?, &input).await
        };
        if let Err(error) = survive(serve).await {
            out.aside(explain(error, language)).await.ok();
        }
    };
    // The two run side by side, as the work may hold the responder when the time comes to defer.
    let (done, finished) = tokio::sync::oneshot::channel();
    let deferral = async {
        if tokio::time::timeout(DEFER_AFTER, finished).await.is_err() {
            out.defer().await;
        }
    };
    tokio::join!(work.map(|()| done.send(()).ok()), deferral);
}

async fn enter<'a>(
    bot: &'a Bot,
    out: &'a Responder<'a>,
    actor: Option<Actor>,
    cost: Span,
) -> Result<Cx<'a>> {
    let actor = actor.ok_or_else(|| refusal!("servers-only"))?;
    if bot.handlers.is_closed() {
        refuse!("restarting");
    } else if !bot.flood.lock().admit(actor.user, cost, bot.club.now()) {
        refuse!("slow-down");
    }
    Ok(Cx::new(bot, out, bot.club.visit(actor).await?))
}

/// Turns a panic into a fault.
pub async fn survive<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let outcome = AssertUnwindSafe(work).catch_unwind().await;
    outcome.unwrap_or_else(|_| Err(anyhow!("a panic, reported above").into()))
}

fn explain(error: Error, language: Language) -> Card {
    Card::new(match &error {
        Error::Refused(phrase) => language.say(phrase),
        Error::Repeated => t!(language, "already-done"),
        Error::Stale(_) => t!(language, "board-has-changed"),
        Error::WhichGame(_) => t!(language, "name-the-game"),
        Error::Unavailable(_) => {
            tracing::error!("{error}");
            t!(language, "storage-unavailable")
        }
        Error::Fault(_) => {
            let reference = format!("{:08x}", fastrand::u32(..));
            tracing::error!(reference, "{error}");
            t!(language, "fault", reference = Arg::ours(reference))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_becomes_a_fault() {
        let outcome: Result<()> = survive(async { panic!("on purpose") }).await;
        assert!(matches!(outcome, Err(Error::Fault(_))));
    }

    #[test]
    fn only_the_latest_interactions_are_remembered() {
        let mut recent = Recent::default();
        assert!((0..10_000).all(|id| recent.is_new(InteractionId(id))));
        assert!(!recent.is_new(InteractionId(9_999)));
        assert_eq!(recent.ids.len(), Recent::LIMIT);
    }
}
