//! What an organiser does to a league.

use attangle_rules::Variant;

use super::Lineup;
use crate::{
    club::{App, Caller, Result, Transaction, compete, compete::names::read_name, refuse},
    model::{
        ChannelId, ClubId, ClubSettings, Format, League, LeagueId, LeagueNews, LeaguePhase,
        LeagueTerms, Opening, Task, Terms, TimeControl, Tournament,
    },
    words::Arg,
};

const MAX_OPEN: usize = 5;

/// The terms that an organiser gave. `None` leaves one as it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct LeagueChange {
    pub variant: Option<Variant>,
    pub time_control: Option<TimeControl>,
    pub division_size: Option<usize>,
    pub promote: Option<usize>,
    pub rest_days: Option<u32>,
    pub days: Option<u32>,
    pub opening: Option<Opening>,
}

impl LeagueChange {
    fn apply(self, to: LeagueTerms) -> Result<LeagueTerms> {
        let Format { terms, division_size, .. } = to.format;
        let size = self.division_size.unwrap_or(division_size).clamp(2, Tournament::MAX_DIVISION);
        if let Some(promote) = self.promote.filter(|promote| !(1..=size / 2).contains(promote)) {
            refuse!("league-promotes-too-many", promote = promote, size = size, most = size / 2);
        }
        let time_control = self
            .time_control
            .filter(|time_control| time_control.is_day_scale())
            .unwrap_or(terms.time_control);
        let opening = self.opening.unwrap_or(to.opening);
        let terms = Terms::new(self.variant.unwrap_or(terms.variant), time_control, true)
            .with_opening(opening);
        Ok(LeagueTerms {
            format: Format { terms, division_size: size, ..to.format },
            opening,
            promote: self.promote.unwrap_or(to.promote),
            rest_days: self.rest_days.unwrap_or(to.rest_days),
            days: self.days.or(to.days),
        })
    }
}

fn usual_terms(settings: &ClubSettings) -> LeagueTerms {
    let time_control = Some(settings.time_control)
        .filter(|time_control| time_control.is_day_scale())
        .unwrap_or_default();
    let terms = Terms::new(settings.variant, time_control, true).with_opening(Opening::Even);
    LeagueTerms {
        format: Format { terms, double: false, division_size: Tournament::DEFAULT_DIVISION },
        opening: Opening::Even,
        promote: LeagueTerms::DEFAULT_PROMOTE,
        rest_days: LeagueTerms::DEFAULT_REST_DAYS,
        days: None,
    }
}

pub async fn create_league(
    app: &App,
    caller: &Caller,
    name: &str,
    wanted: LeagueChange,
    channel: ChannelId,
) -> Result<Lineup> {
    caller.require_event_organiser()?;
    let name = read_name(name)?;
    let terms = wanted.apply(usual_terms(&caller.club.settings))?;
    let club = caller.club.id;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    // Editions are known by their league's name, so only one that had none gives it up.
    let is_kept = |other: League| other.phase != LeaguePhase::Ended || other.editions > 0;
    if tx.db.league_named(club, &name).await?.is_some_and(is_kept) {
        refuse!("name-taken", name = Arg::theirs(name));
    } else if tx.db.open_leagues(club).await?.len() >= MAX_OPEN {
        refuse!("too-many-leagues", limit = MAX_OPEN);
    }
    let league = tx.db.add_league(club, &name, terms, channel).await?;
    tx.enqueue(club, Task::League { league, news: LeagueNews::SignUp }).await?;
    compete::commit_league(tx, league).await
}

/// Begins the first edition, or ends a pause. A league that is running is left as it is.
pub async fn start_league(app: &App, caller: &Caller, id: LeagueId) -> Result<Lineup> {
    caller.require_event_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let mut league = Lineup::load_open(&mut tx.db, caller, id).await?.league;
    if league.phase != LeaguePhase::Active {
        league.phase = LeaguePhase::Active;
        league.next_at = league.next_at.or(Some(tx.now));
        compete::save_league(&mut tx, &league).await?;
        compete::begin_edition(&mut tx, id).await?;
    }
    compete::commit_league(tx, id).await
}

pub async fn pause_league(app: &App, caller: &Caller, id: LeagueId) -> Result<Lineup> {
    caller.require_event_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let league = Lineup::load_open(&mut tx.db, caller, id).await?.league;
    if league.phase == LeaguePhase::SignUp {
        refuse!("league-not-started");
    }
    compete::save_league(&mut tx, &League { phase: LeaguePhase::Paused, ..league }).await?;
    compete::commit_league(tx, id).await
}

pub async fn end_league(app: &App, caller: &Caller, id: LeagueId) -> Result<Lineup> {
    caller.require_event_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let Lineup { league, players } = Lineup::load_for(&mut tx.db, caller, id).await?;
    for player in players {
        tx.db.delete_league_player(id, player.member.id).await?;
    }
    compete::save_league(&mut tx, &League { phase: LeaguePhase::Ended, next_at: None, ..league })
        .await?;
    compete::commit_league(tx, id).await
}

/// For the next edition. A rest that has begun is lengthened or cut short.
pub async fn change_league(
    app: &App,
    caller: &Caller,
    id: LeagueId,
    wanted: LeagueChange,
) -> Result<Lineup> {
    caller.require_event_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let mut league = Lineup::load_open(&mut tx.db, caller, id).await?.league;
    let terms = wanted.apply(league.terms)?;
    if league.waiting_since.is_none() {
        league.next_at = league.next_at.map(|at| at + (terms.rest() - league.terms.rest()));
    }
    compete::save_league(&mut tx, &League { terms, ..league }).await?;
    compete::commit_league(tx, id).await
}

/// Unless there has been one. Its first edition begins once two have joined.
pub(in crate::club) async fn open_global_league(tx: &mut Transaction<'_>) -> Result<()> {
    if tx.db.latest_league(ClubId::GLOBAL).await?.is_some() {
        return Ok(());
    }
    let terms = usual_terms(&ClubSettings::default());
    let id = tx.db.add_league(ClubId::GLOBAL, "Global League", terms, ChannelId::NONE).await?;
    let league = Lineup::load(&mut tx.db, id).await?.league;
    compete::save_league(
        tx,
        &League { phase: LeaguePhase::Active, waiting_since: Some(tx.now), ..league },
    )
    .await
}
