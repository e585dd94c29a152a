//! Proving, in the channel that games use, that Discord lets the bot do all that a game needs.

mod view;

use std::time::{Duration, Instant};

use crate::{
    club::{Result, compete},
    discord::{
        api::{ApiError, Bucket},
        features::{compete::honours, redraw},
        interaction::{Cx, command, flood},
        message::Card,
    },
    model::{ChannelId, Posted, Thread, TrackedMessage},
    words::{Phrase, markdown, phrase, plain},
};

/// Longer than the window of a channel's limit on messages.
const PATIENCE: Duration = Duration::from_secs(6);

command! { Check = "admin check" => run {} }

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Post,
    Attach,
    Edit,
    OpenThread,
    PostInThread,
    /// These two are tried on the live tables, if there are any.
    UpdateTable(ChannelId),
    Pin(ChannelId),
    Remove,
}

struct Tried {
    step: Operation,
    took: Duration,
    error: Option<ApiError>,
}

struct Trial<'a> {
    cx: &'a Cx<'a>,
    channel: ChannelId,
    tried: Vec<Tried>,
    posted: Vec<Posted>,
    thread: Option<ChannelId>,
}

pub async fn run(cx: &Cx<'_>, _: Check) -> Result<()> {
    cx.out.reply_privately(in_channel(cx, cx.home_channel().await?).await?.0).await
}

/// The report, and whether the bot could post there at all.
pub async fn in_channel(cx: &Cx<'_>, channel: ChannelId) -> Result<(Card, bool)> {
    cx.charge(flood::HEAVY)?;
    cx.out.defer().await;

    let threads = cx.place_in(channel, None).thread;
    let mut trial = Trial { cx, channel, tried: Vec::new(), posted: Vec::new(), thread: None };
    trial.make_everything(matches!(threads, Thread::Wanted(_))).await?;
    let has_thread_left = trial.remove_everything().await;
    trial.update_tables().await?;
    let obstacle = cx.obstacle_in(channel).map(|it| cx.warning(it, cx.lang));
    let roles = champion_roles(cx).await?;
    let lacks_threads = threads == Thread::Impossible;
    let report = view::report(channel, &trial.tried, roles, lacks_threads, cx.lang)
        .lines(has_thread_left.then(|| markdown!(cx.lang, "check-thread-left")));
    compete::catch_up_on_tables_and_roles(cx.app, cx.caller.club.id).await?;
    Ok((report.lines(obstacle), !trial.posted.is_empty()))
}

/// What keeps the bot from passing champions' roles on. `None` if the server wants none.
async fn champion_roles(cx: &Cx<'_>) -> Result<Option<Vec<Phrase>>> {
    let club = cx.caller.club.id;
    let titles = compete::champion_roles(cx.app, club).await?;
    let wanted: Vec<_> = titles.iter().map(|title| title.role).collect();
    if wanted.is_empty() {
        return Ok(None);
    }
    let look =
        || async { honours::obstacles(cx, &cx.bot.api.roles(club.server()).await?, &wanted).await };
    Ok(Some(patiently(look).await.unwrap_or_else(|_| vec![phrase!("check-unreachable")])))
}

impl Trial<'_> {
    async fn make_everything(&mut self, with_thread: bool) -> Result<()> {
        let cx = self.cx;
        let (api, channel, lang) = (&cx.bot.api, self.channel, cx.public_lang());
        let notice = Card::new(markdown!(lang, "check-notice"));
        let Some(first) = self.post(Operation::Post, channel, &notice).await? else {
            return Ok(());
        };
        self.post(Operation::Attach, channel, &view::with_picture(lang)).await?;
        let edited = Card::new(markdown!(lang, "check-notice-edited")).without_file();
        self.attempt(Operation::Edit, || api.edit_message(first, &edited)).await;
        if with_thread {
            let name = plain!(lang, "check-thread-name");
            let open = || {
                api.create_thread(cx.caller.club.id.server(), channel, Some(first.message), &name)
            };
            self.thread = self.attempt(Operation::OpenThread, open).await;
        }
        if let Some(thread) = self.thread {
            self.post(Operation::PostInThread, thread, &notice).await?;
        }
        Ok(())
    }

    /// Tries one table in each channel that has any. The others catch up afterwards.
    async fn update_tables(&mut self) -> Result<()> {
        let cx = self.cx;
        let api = &cx.bot.api;
        for TrackedMessage { subject, posted, .. } in
            compete::live_table_messages(cx.app, cx.caller.club.id).await?
        {
            let step = Operation::UpdateTable(posted.channel);
            if self.tried.iter().any(|it| it.step == step) {
                continue;
            }
            let _lock = cx.bot.subject_locks.async_lock(subject).await;
            let table = redraw::draw(cx.app, subject, cx.public_lang()).await?.card.without_file();
            if self.attempt(step, || api.edit_message(posted, &table)).await.is_some() {
                self.attempt(Operation::Pin(posted.channel), || api.pin_message(posted)).await;
            }
        }
        Ok(())
    }

    /// Says whether the thread is still there.
    async fn remove_everything(&mut self) -> bool {
        let api = &self.cx.bot.api;
        if self.posted.is_empty() {
            return false;
        }
        let started = Instant::now();
        let mut error = None;
        for &posted in self.posted.iter().rev() {
            error = error.or(patiently(|| api.delete_message(posted)).await.err());
        }
        let mut has_thread_left = false;
        if let Some(thread) = self.thread
            && patiently(|| api.delete_thread(thread)).await.is_err()
        {
            patiently(|| api.archive_thread(thread)).await.ok();
            has_thread_left = true;
        }
        self.tried.push(Tried { step: Operation::Remove, took: started.elapsed(), error });
        has_thread_left
    }

    async fn post(
        &mut self,
        step: Operation,
        channel: ChannelId,
        card: &Card,
    ) -> Result<Option<Posted>> {
        let Cx { bot, caller, .. } = self.cx;
        let message = bot.drawing.render(card).await?;
        let nonce = format!("{}c{}", caller.actor.interaction, self.tried.len());
        let send = || async {
            let reserved = bot.api.limits.reserve(Bucket::Posts(channel))?;
            bot.api.create_message(&reserved, channel, &message, &nonce).await
        };
        let posted = self.attempt(step, send).await;
        self.posted.extend(posted);
        Ok(posted)
    }

    async fn attempt<T, F>(&mut self, step: Operation, request: impl Fn() -> F) -> Option<T>
    where
        F: Future<Output = std::result::Result<T, ApiError>>,
    {
        let started = Instant::now();
        let (made, error) = match patiently(request).await {
            Ok(made) => (Some(made), None),
            Err(error) => (None, Some(error)),
        };
        self.tried.push(Tried { step, took: started.elapsed(), error });
        made
    }
}

/// Waits out a short rate limit, which is no fault of the set-up.
async fn patiently<T, F>(request: impl Fn() -> F) -> std::result::Result<T, ApiError>
where
    F: Future<Output = std::result::Result<T, ApiError>>,
{
    let started = Instant::now();
    loop {
        match request().await {
            Err(ApiError::MustWait(_)) if started.elapsed() < PATIENCE => {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
            answer => return answer,
        }
    }
}
