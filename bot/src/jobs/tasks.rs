//! From a job to its subject's function.

use futures_util::{FutureExt, future::BoxFuture};

use crate::{
    club::{Result, community, compete, learn, upkeep},
    discord::{
        delivery::{Delivered, Delivery},
        features::{
            community::welcome,
            compete::{digest, honours, league, live_table, posts as events},
            learn::puzzle,
            play::{board, lobby, pings, posts},
            redraw,
        },
    },
    model::{Notice, Task},
};

pub fn run<'a>(job: &'a Delivery<'_>, task: &'a Task) -> BoxFuture<'a, Delivered> {
    let (app, club) = (job.app, job.club.id);
    match *task {
        Task::Redraw(subject) => redraw::messages_of(job, subject).boxed(),
        Task::Challenge { challenge, ping, asked_in } => {
            posts::challenge(job, challenge, ping, asked_in).boxed()
        }
        Task::Board { game, ref news, ref pings } => {
            board::announcing::by_job(job, game, news, pings).boxed()
        }
        Task::Notice { game, notice, ref pings } => posts::notice(job, game, notice, pings).boxed(),
        Task::ArenaNudge { game, ref player } => {
            posts::notice(job, game, Notice::Nudge, std::slice::from_ref(player)).boxed()
        }
        Task::Result { game } => posts::result(job, game).boxed(),
        Task::Seat { game, only } => job.seat_players(game, only).boxed(),
        Task::GameLost { number, thread } => posts::game_lost(job, number, thread).boxed(),
        Task::RenameThread { game } => job.rename_thread(game).boxed(),
        Task::Ping { member, about } => pings::ping(job, member, about).boxed(),
        Task::Remind { member, game, last, .. } => pings::remind(job, member, game, last).boxed(),
        Task::Waiting { wait } => lobby::jobs::waiting(job, wait).boxed(),
        Task::Pair => lobby::jobs::pair(job).boxed(),
        Task::CheckMember { member } => lobby::jobs::check_member(job, member).boxed(),

        Task::Tournament { tournament, ref news } => {
            events::tournament_news(job, tournament, news).boxed()
        }
        Task::SeasonOpened { season } => events::season_opened(job, season).boxed(),
        Task::Podium { season } => events::podium(job, season).boxed(),
        Task::Ruling(ref effect) => events::ruling_effect(job, effect).boxed(),
        Task::League { league, ref news } => league::posts::league_news(job, league, news).boxed(),
        Task::Table { table, channel } => live_table::post(job, table, channel).boxed(),
        Task::Pin(table) => live_table::pin(job, table).boxed(),
        Task::ChampionRoles => honours::roles::pass_on(job).boxed(),
        Task::Greet { ref channels } => welcome::greet(job, channels).boxed(),
        Task::Digest(week) => digest::post(job, week).boxed(),
        Task::Recompute { game } => unseen(compete::recompute(app, game)),
        Task::Award(event) => unseen(compete::award(app, event)),

        Task::DailyPuzzle { day } => puzzle::post_daily(job, day).boxed(),
        Task::Think { game } => unseen(learn::think(app, game)),

        Task::EndVacation { member } => unseen(community::end_vacation(app, club, member)),
        Task::Scrub => unseen(upkeep::scrub(app)),
        Task::Purge => unseen(upkeep::purge(app, club)),
    }
}

/// Work that posts nothing.
fn unseen<'a>(work: impl Future<Output = Result<()>> + Send + 'a) -> BoxFuture<'a, Delivered> {
    async { Ok(work.await.map(|()| Vec::new())?) }.boxed()
}
