//! Drawing a subject again, whatever changed it.

use super::{
    compete::{league, live_table, season, tournament},
    play::{challenge, lobby, snapshots},
};
use crate::{
    club::{App, Receipt, Result, compete, learn, outbox, play, refusal},
    discord::{
        Bot,
        delivery::{Delivered, Delivery, Drawn},
        features::{community::welcome, learn::puzzle},
        interaction::Cx,
        message::Card,
    },
    model::{
        Audience, Club, Game, GameNumber, Language, News, Shown, Snapshot, Subject, TrackedMessage,
    },
    words::markdown,
};

pub async fn messages_of(delivery: &Delivery<'_>, subject: Subject) -> Delivered {
    let Delivery { bot, app, club, .. } = delivery;
    let (mut game, mut _game_lock) = (None, None);
    if let Subject::Game(id) = subject {
        // A board that is on its way is waited for. A live one must not be edited by two at once.
        let lock = bot.game_locks.async_lock(id).await;
        game = play::game_by_id(app, id).await?;
        _game_lock = game.as_ref().is_some_and(Game::is_live).then_some(lock);
    }
    let _lock = bot.subject_locks.async_lock(subject).await;
    let messages = outbox::tracked_messages(app, subject).await?;
    if let Some(game) = game {
        return game_messages(bot, club, &game, messages, None).await;
    } else if messages.is_empty() {
        return Ok(Vec::new());
    }
    let drawn = draw(app, subject, club.language()).await?;
    let change = |it: TrackedMessage| {
        // Its picture follows the club's variant and language, so it must go up again.
        let is_repainted = matches!(subject, Subject::Welcome(_))
            && it.fingerprint != Some(drawn.card.fingerprint());
        (
            TrackedMessage { fingerprint: it.fingerprint.filter(|_| !is_repainted), ..it },
            Some(drawn.clone()),
        )
    };
    bot.update(club.id, messages.into_iter().map(change).collect()).await
}

/// Each is drawn from its own snapshot. `newest` has been posted since, but is not stored yet.
pub async fn game_messages(
    bot: &Bot,
    club: &Club,
    game: &Game,
    messages: Vec<TrackedMessage>,
    newest: Option<&Snapshot>,
) -> Delivered {
    let (mut changes, mut forgotten) = (Vec::new(), Vec::new());
    for (index, tracked) in messages.iter().enumerate() {
        let Some(mut snapshot) = tracked.snapshot.clone() else { continue };
        // It was posted after the game was read.
        if snapshot.revision > game.revision {
            continue;
        }
        let mut later = messages[index + 1..].iter().flat_map(|it| &it.snapshot).chain(newest);
        let is_replaced = later.any(|it| snapshot.is_replaced_by(it));
        if game.is_in_chat() && snapshot.reader.is_none() {
            // The bot can't edit there.
            forgotten.extend(
                (is_replaced || !game.is_running())
                    .then_some(Receipt::Retired(tracked.subject, tracked.posted.message)),
            );
            continue;
        }
        let mut fingerprint = tracked.fingerprint;
        if game.is_live() && !is_replaced && matches!(snapshot.shown, Shown::Board { .. }) {
            if game.turn.is_unseen {
                // The board's own job is on its way.
                continue;
            } else if snapshot.revision != game.revision {
                let shown = Shown::Board { news: News::End, pings: Vec::new() };
                snapshot = Snapshot {
                    reader: snapshot.reader,
                    ..Snapshot::of(game, Audience::Public, shown)
                };
                fingerprint = None;
            }
        }
        let drawn = snapshots::redraw(game, club, &snapshot, is_replaced, bot.app.now());
        let drawn = drawn.map(|it| Drawn {
            card: bot.with_warnings(it.card, &snapshot.problems, club.language()),
            ..it
        });
        changes.push((TrackedMessage { fingerprint, snapshot: Some(snapshot), ..*tracked }, drawn));
    }
    Ok([forgotten, bot.update(club.id, changes).await?].concat())
}

/// For a subject whose messages all show the same.
pub async fn draw(app: &App, subject: Subject, lang: Language) -> Result<Drawn> {
    let (card, is_final) = match subject {
        Subject::Challenge(id) => match play::challenge_by_id(app, id).await? {
            Some(challenge) => {
                (challenge::draw(app, &challenge, lang).await?, challenge.outcome.is_some())
            }
            None => (challenge::view::over(lang), true),
        },
        // While there is a game, each of its messages is drawn from its own snapshot.
        Subject::Game(_) => (Card::new(markdown!(lang, "gone")), true),
        Subject::Wait(id) => {
            let wait = play::wait_by_id(app, id).await?;
            let is_waiting = wait.as_ref().is_some_and(|it| it.wants_a_game(app.now()));
            let card = match play::game_of_wait(app, id).await?.filter(|_| !is_waiting) {
                Some(game) => lobby::view::paired(&game, lang),
                None => lobby::view::announcement(wait.as_ref(), app.now(), lang),
            };
            (card, wait.is_none())
        }
        Subject::League(id) => {
            (league::view::sign_up(&compete::lineup_by_id(app, id).await?, lang), false)
        }
        Subject::LeagueTable(id) => (live_table::draw_league_table(app, id, lang).await?, false),
        Subject::Leaderboard(shown) => {
            (live_table::draw_leaderboard(app, shown, lang).await?, false)
        }
        Subject::Puzzle(club, day, variant) => {
            let (count, is_final) = learn::solver_count(app, club, day).await?;
            (puzzle::view::daily_post(day, variant, count, lang), is_final)
        }
        Subject::Welcome(club) => (welcome::panel(app, club, lang).await?, false),
        Subject::Season(id) => {
            let season = compete::season_by_id(app, id).await?.ok_or_else(|| refusal!("gone"))?;
            (season::view::opened(&season, lang), season.closed_at.is_some())
        }
        Subject::SignUp(id) => (tournament::draw(app, id, lang).await?, false),
    };
    Ok(Drawn { card, is_final })
}

impl Cx<'_> {
    /// Makes a change to a subject, and answers by redrawing the message whose control was used.
    pub async fn change_and_redraw(
        &self,
        subject: Subject,
        change: impl Future<Output = Result<()>>,
    ) -> Result<()> {
        // While this is held, the job that the change owes waits, and then finds nothing to do.
        let lock = self.bot.subject_locks.try_lock(subject);
        change.await?;
        let Drawn { card, .. } = draw(self.app, subject, self.source_lang()).await?;
        let fingerprint = card.fingerprint();
        let is_edited = self.out.edit_source(card).await?;
        let Some(posted) = self.public_source().filter(|_| !self.here.is_direct) else {
            return Ok(());
        };
        // Of two edits that overlapped, either may have come last.
        let fingerprint = (is_edited && lock.is_some()).then_some(fingerprint);
        let _lock = match lock {
            Some(lock) => lock,
            None => self.bot.subject_locks.async_lock(subject).await,
        };
        let shown = Receipt::Shown(
            self.caller.club.id,
            TrackedMessage { subject, posted, fingerprint, snapshot: None },
        );
        self.note_after_change(shown).await
    }

    /// Makes a change to a game, and answers with the last word of the notice whose control was used.
    pub async fn change_and_conclude(
        &self,
        game: GameNumber,
        change: impl Future<Output = Result<Card>>,
    ) -> Result<()> {
        let subject = Subject::Game(play::game(self.app, &self.caller, game).await?.id);
        let _lock = self.bot.subject_locks.try_lock(subject);
        let is_edited = self.out.edit_source(change.await?).await?;
        match self.public_source().filter(|_| is_edited) {
            Some(posted) => self.note_after_change(Receipt::Retired(subject, posted.message)).await,
            None => Ok(()),
        }
    }

    /// The change stands without this, so a failure must not sound like a refusal.
    async fn note_after_change(&self, receipt: Receipt) -> Result<()> {
        if let Err(error) = outbox::record(self.app, [receipt]).await {
            tracing::warn!("cannot remember a message: {error}");
        }
        Ok(())
    }
}
