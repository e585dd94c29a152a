//! What every interaction goes through: once only, in time, and answered whatever goes wrong.

use std::{panic::AssertUnwindSafe, time::Duration};

use anyhow::anyhow;
use futures_util::{FutureExt, future::BoxFuture};

use super::{
    features::scope,
    interaction::{Cx, Input, Request, Responder, flood},
};
use crate::{
    club::{Actor, Error, Result, refusal, refuse},
    discord::{
        Bot,
        api::Token,
        features::{play::moving, router},
        message::Card,
    },
    model::{Language, UserId},
    words::{Arg, markdown},
};

/// Leaves more than a second of Discord's three for the two journeys.
const DEFER_AFTER: Duration = Duration::from_millis(1800);
/// Work that takes longer is waiting for something, and lets its member's next interaction by.
const LONGEST_HOLD: Duration = Duration::from_millis(100);

pub async fn handle(bot: &Bot, request: Request) {
    let Request { token, language, actor, here, source, input } = request;
    if bot.recent.lock().insert(token.interaction, ()).is_some() {
        return;
    }
    let is_keystroke = matches!(input, Input::Autocomplete(_));
    let _lent_when_answered = if is_keystroke {
        None
    } else {
        bot.borrowed_tokens.note(here.channel, here.obstacle, &token)
    };
    let out = Responder::new(bot, token, source, language);
    if let Input::Autocomplete(options) = &input {
        let suggest = async {
            let actor = admit(bot, actor, &input)?;
            one_at_a_time(
                bot,
                actor.user,
                Box::pin(async {
                    router::suggest(
                        &scope::settle(Cx::new(bot, &out, actor, here).await?, &input).await?,
                        options,
                    )
                    .await
                }),
            )
            .await
        };
        // Suggestions can't be deferred, and no suggestions is the only way to refuse.
        let choices = tokio::time::timeout(DEFER_AFTER, survive(suggest)).await;
        return out.suggest(&choices.ok().and_then(Result::ok).unwrap_or_default()).await;
    }
    // Nothing may take effect while the member would see a failure, so a deferral goes first. If it
    // gets through, the block is over.
    if bot.api.limits.is_blocked() {
        out.defer().await;
        if bot.api.limits.is_blocked() {
            return;
        }
    }
    let work = async {
        let serve = async {
            let actor = admit(bot, actor, &input)?;
            one_at_a_time(
                bot,
                actor.user,
                Box::pin(async {
                    router::serve(
                        &scope::settle(Cx::new(bot, &out, actor, here).await?, &input).await?,
                        &input,
                    )
                    .await
                }),
            )
            .await
        };
        if let Err(error) = survive(serve).await {
            out.add_private_message(explain(error, language)).await.ok();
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

/// Answers an interaction that can't be read.
pub async fn apologise(bot: &Bot, token: Token, language: Language) {
    let card = Card::new(markdown!(language, "unreadable"));
    Responder::new(bot, token, None, language).add_private_message(card).await.ok();
}

fn admit(bot: &Bot, actor: Option<Actor>, input: &Input) -> Result<Actor> {
    let actor = actor.ok_or_else(|| refusal!("gone"))?;
    let cost =
        if matches!(input, Input::Autocomplete(_)) { flood::KEYSTROKE } else { flood::COMMAND };
    let mut flood = bot.flood.lock();
    if bot.handlers.is_closed() {
        refuse!("restarting");
    } else if !flood.admit(actor.user, cost, bot.app.steady_time()) {
        refuse!("slow-down");
    } else if moving::is_part_of_a_move(input) {
        flood.mark_refundable(actor.user, cost);
    }
    Ok(actor)
}

/// Handles a member's interactions one at a time, so that a burst can't crowd other members out.
/// The work is boxed, as each future around it would otherwise hold a copy.
async fn one_at_a_time<T>(bot: &Bot, user: UserId, mut work: BoxFuture<'_, T>) -> T {
    let lock = bot.member_locks.async_lock(user).await;
    if let Ok(done) = tokio::time::timeout(LONGEST_HOLD, &mut work).await {
        return done;
    }
    drop(lock);
    work.await
}

/// Turns a panic into a fault.
pub async fn survive<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let outcome = AssertUnwindSafe(work).catch_unwind().await;
    outcome.unwrap_or_else(|_| Err(anyhow!("a panic, reported above").into()))
}

fn explain(error: Error, language: Language) -> Card {
    Card::new(match &error {
        Error::Refused(phrase) => language.markdown(phrase.clone()),
        Error::Repeated => markdown!(language, "already-done"),
        Error::Stale(_) => markdown!(language, "board-has-changed"),
        Error::WhichGame(_) => markdown!(language, "name-the-game"),
        Error::WouldBeUnrated(_) => markdown!(language, "unrated-repeated-wins"),
        Error::Unavailable(_) => {
            tracing::error!("{error}");
            markdown!(language, "storage-unavailable")
        }
        Error::Fault(_) => {
            let reference = format!("{:08x}", fastrand::u32(..));
            tracing::error!(reference, "{error}");
            markdown!(language, "fault", reference = Arg::ours(reference))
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
}
