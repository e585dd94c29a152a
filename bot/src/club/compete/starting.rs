//! Starting a tournament, at an organiser's word or on its date.

use std::{cmp::Reverse, collections::HashMap};

use attangle_rules::Variant;

use super::round_robin;
use crate::{
    club::{Change, Club, NewGame, Result, Roster, Visit, refuse},
    model::{
        About, Bulletin, ChannelId, Entrant, Member, MemberId, Phase, Place, Posted, Rating,
        Schedule, ServerId, Subject, Thread, Time, Tournament, TournamentId,
    },
    store::Db,
    words::Arg,
};

impl Club {
    pub async fn start_tournament(
        &self,
        visit: &Visit,
        id: TournamentId,
        place: Place,
    ) -> Result<Roster> {
        visit.require_event_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let roster = Roster::load_for(&mut change.tx, visit, id).await?;
        if roster.tournament.phase == Phase::Running {
            return Ok(roster);
        }
        roster.require_sign_up()?;
        let count = roster.entrants.len();
        match roster.tournament.schedule.minimum {
            minimum if count >= minimum => change.start(roster, place).await?,
            minimum if minimum == Schedule::default().minimum => refuse!("tournament-too-few"),
            minimum => refuse!("tournament-below-minimum", minimum = minimum, count = count),
        }
        change.commit_roster(id).await
    }

    pub async fn set_start(&self, visit: &Visit, id: TournamentId, at: Time) -> Result<Roster> {
        visit.require_event_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let mut roster = Roster::load_for(&mut change.tx, visit, id).await?;
        roster.require_sign_up()?;
        change.require_future(at)?;
        roster.tournament.schedule.starts_at = Some(at);
        change.tx.save_tournament(&roster.tournament).await?;
        change.redraw(visit.server.id, Subject::SignUp(id)).await?;
        change.commit_roster(id).await
    }
}

/// Highest all-time rating first. Those who are level stay in the order given.
pub(super) async fn by_rating<T>(
    db: &mut Db,
    server: ServerId,
    variant: Variant,
    players: Vec<T>,
    member: fn(&T) -> &Member,
) -> Result<Vec<T>> {
    let ladder = db.ladder(server, None).await?.unwrap_or_default();
    let mut rated = Vec::new();
    for player in players {
        let rating = db.rating(ladder, variant, member(&player).id).await?;
        rated.push((rating.map_or(Rating::INITIAL, |rating| rating.rating), player));
    }
    rated.sort_by_key(|(rating, _)| Reverse(rating.round() as i64));
    Ok(rated.into_iter().map(|(_, player)| player).collect())
}

impl Change<'_> {
    /// For a date on a button that was pressed late.
    pub(super) fn require_future(&self, at: Time) -> Result<()> {
        if at <= self.now {
            refuse!("date-past", text = Arg::ours(at.date()));
        }
        Ok(())
    }

    pub(super) async fn start_on_its_date(&mut self, id: TournamentId) -> Result<()> {
        let roster = Roster::load(&mut self.tx, id).await?;
        let Tournament { server, phase, schedule, ref place, .. } = roster.tournament;
        if phase != Phase::SignUp || schedule.starts_at.is_none_or(|at| at > self.now) {
            return Ok(());
        } else if roster.entrants.len() < schedule.minimum {
            return self.call_off(roster.tournament).await;
        }
        let sign_up = self.tx.live_messages(Subject::SignUp(id)).await?.pop().map(|it| it.posted);
        let place = self.place_for_event(server, place.channel, sign_up).await?;
        self.start(roster, place).await
    }

    /// In the game channel as it is now set, or else where the event `began`. Any thread is
    /// opened under the sign-up, if that is there.
    pub(super) async fn place_for_event(
        &mut self,
        server: ServerId,
        began: ChannelId,
        sign_up: Option<Posted>,
    ) -> Result<Place> {
        let settings = self.tx.server(server).await?.unwrap_or_default().settings;
        let channel = settings.channel.unwrap_or(began);
        let under = sign_up.filter(|posted| posted.channel == channel).map(|posted| posted.message);
        let thread = if settings.threads { Thread::Wanted(under) } else { Thread::None };
        Ok(Place { last_seen: Some(began), ..Place::new(channel, thread) })
    }

    /// Sorts the entrants by all-time rating, splits them into divisions, and starts every game.
    async fn start(&mut self, Roster { tournament, entrants }: Roster, place: Place) -> Result<()> {
        let tournament = Tournament { phase: Phase::Running, place, ..tournament };
        let Tournament { id, server, format, .. } = tournament;
        self.tx.save_tournament(&tournament).await?;
        self.redraw(server, Subject::SignUp(id)).await?;

        let rated =
            by_rating(&mut self.tx, server, format.terms.variant, entrants, |it| &it.member)
                .await?;
        let divisions = round_robin::divisions(rated.len(), format.division_size);
        let mut entrants = Vec::new();
        for ((entrant, division), seed) in rated.into_iter().zip(divisions).zip(1..) {
            self.tx.seed_entrant(id, entrant.member.id, division, seed).await?;
            entrants.push(Entrant { division, ..entrant });
        }
        for (seeded, division) in entrants.chunk_by(|a, b| a.division == b.division).zip(0..) {
            let players: Vec<_> = seeded.iter().map(|entrant| entrant.member.clone()).collect();
            let pairings = round_robin::pairings(players.len(), format.double);
            self.start_division(&tournament, division, &players, pairings).await?;
        }
        Ok(())
    }

    /// Each of `pairings` is White's and Black's index in `players`.
    pub(super) async fn start_division(
        &mut self,
        tournament: &Tournament,
        division: u32,
        players: &[Member],
        pairings: Vec<[usize; 2]>,
    ) -> Result<()> {
        let pings = self.event_pings(tournament, players).await?;
        self.post(tournament, Bulletin::Started { division, pings }).await?;
        // A return game has the same opening as the first, so that each player has both sides of it.
        let mut dealt = HashMap::new();
        for [white, black] in pairings {
            let players = [white, black].map(|seat| players[seat].clone());
            let terms = dealt.remove(&[black, white]).unwrap_or(tournament.format.terms);
            let terms = self.deal(tournament.server, terms, &players).await?;
            dealt.insert([white, black], terms);
            let new = NewGame {
                server: tournament.server,
                players,
                terms,
                place: tournament.place.sibling(),
                tournament: Some(tournament.id),
            };
            self.start_game(new).await?;
        }
        Ok(())
    }

    /// Those of `members` whom a bulletin should ping. The others get pings of their own.
    pub(super) async fn event_pings(
        &mut self,
        tournament: &Tournament,
        members: &[Member],
    ) -> Result<Vec<MemberId>> {
        let about = About::Tournament(tournament.id);
        let mut pings = Vec::new();
        for member in members {
            let quiet_until = self.quiet_until(member);
            if self.may_ping(tournament.server, member, about, quiet_until).await? {
                pings.push(member.id);
            }
        }
        Ok(pings)
    }
}
