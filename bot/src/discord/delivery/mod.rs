//! Posting what is owed. A job says only what to tell; the words are made from the present state.

mod champions;
mod competitions;
mod courier;
mod games;
mod leagues;
mod live;
mod lobby;
mod pings;
mod placing;
mod stand_ins;
mod tables;
mod threads;
mod trouble;

use super::{Bot, api::ApiError, features::learn::puzzle, message::Card};
use crate::{
    club::{self, Receipt},
    model::{ChannelId, Job, Place, Post, Subject, Thread},
};
use courier::{Courier, Home};

pub use live::Keeping;
pub use stand_ins::StandIns;
pub use trouble::warning;

pub enum Failure {
    /// Discord may take it later.
    Later(ApiError),
    /// No place will take it.
    Never(ApiError),
    Ours(club::Error),
}

impl<E: Into<club::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Ours(error.into())
    }
}

impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Self {
        if error.cause().is_some() { Self::Never(error) } else { Self::Later(error) }
    }
}

/// What is to be stored as the job is settled.
type Delivered = Result<Vec<Receipt>, Failure>;

/// Posts the job's message, unless events have made it needless.
pub async fn deliver(bot: &Bot, job: &Job, post: &Post) -> Delivered {
    let Some(server) = bot.club.read().await?.server(job.server).await? else {
        return Ok(Vec::new());
    };
    let courier = Courier { bot, job, server: &server };
    match post {
        Post::Redraw(subject) => courier.redraw(*subject).await,
        Post::Challenge { challenge, ping, asked_in } => {
            courier.challenge(*challenge, *ping, *asked_in).await
        }
        Post::ChallengeClosed { poster, game } => courier.challenge_closed(*poster, *game).await,
        Post::Board { game, news, pings } => courier.board(*game, news, pings).await,
        Post::Notice { game, notice, pings } => courier.notice(*game, *notice, pings).await,
        Post::Waiting { wait } => courier.waiting(*wait).await,
        Post::Pair => courier.pair().await,
        Post::CheckMember { member } => courier.check_member(*member).await,
        Post::Seat { game } => courier.seat_players(*game).await,
        Post::RenameThread { game } => courier.rename_thread(*game).await,
        Post::Result { game } => courier.result(*game).await,
        Post::Ping { member, about } => courier.ping(*member, *about).await,
        Post::Remind { member, game, last } => courier.remind(*member, *game, *last).await,
        Post::Tournament { tournament, bulletin } => courier.bulletin(*tournament, bulletin).await,
        Post::SeasonOpened { season } => courier.season_opened(*season).await,
        Post::Podium { season } => courier.podium(*season).await,
        Post::League { league, news } => courier.league_news(*league, news).await,
        Post::Table { table, channel } => courier.table(*table, *channel).await,
        Post::Pin(table) => courier.pin(*table).await,
        Post::ChampionRoles => courier.champion_roles().await,
        Post::Digest(week) => courier.digest(*week).await,
        Post::Ruling(effect) => courier.ruling(effect).await,
        Post::DailyPuzzle { day } => match server.settings.puzzle_channel {
            Some(channel) => {
                courier.post_to(channel, puzzle::view::daily_post(*day, server.language())).await
            }
            None => Ok(Vec::new()),
        },
    }
}

impl Courier<'_> {
    async fn post_to(&self, channel: ChannelId, card: Card) -> Delivered {
        self.post_once(Home::Nobody, Place::new(channel, Thread::None), card).await
    }

    /// Posts something that is never edited.
    async fn post_once(&self, home: Home<'_>, place: Place, card: Card) -> Delivered {
        self.post(home, place, &card).await.map(|_| Vec::new())
    }

    async fn post_live(
        &self,
        subject: Subject,
        home: Home<'_>,
        place: Place,
        card: Card,
    ) -> Delivered {
        self.post_kept(Keeping::Whole(subject), home, place, card).await
    }

    async fn post_kept(
        &self,
        mut keeping: Keeping,
        home: Home<'_>,
        place: Place,
        card: Card,
    ) -> Delivered {
        let (posted, troubles) = self.post(home, place, &card).await?;
        let warnings =
            troubles.iter().map(|&it| warning(it, &self.bot.invite_link, self.server.language()));
        let card = card.lines(warnings);
        if let Keeping::Moment(_, moment) = &mut keeping {
            moment.troubles = troubles;
        }
        Ok(vec![keeping.receipt(self.server.id, posted, &card)])
    }
}
