use std::cmp::Reverse;

use super::{
    Change, Club, Division, Result, Visit, pairing, refusal, refuse,
    seasons::{is_same_name, read_name},
    standings,
};
use crate::{
    model::{
        About, Bulletin, Ending, Entrant, Format, Game, Member, News, Phase, Place, Rating, Span,
        Task, Thread, Tournament, TournamentId,
    },
    store::Db,
    words::Arg,
};

const MAX_OPEN: usize = 20;
/// A big event's first boards go out in batches, to leave Discord's rate limit to other games.
const BOARDS_AT_ONCE: i64 = 30;
const BETWEEN_BATCHES: Span = Span::seconds(5);

pub struct Event {
    pub tournament: Tournament,
    pub entrants: Vec<Entrant>,
}

impl Event {
    pub fn division_count(&self) -> u32 {
        self.entrants.last().map_or(1, |entrant| entrant.division + 1)
    }

    pub fn division(&self, division: u32) -> Vec<Entrant> {
        self.entrants.iter().filter(|entrant| entrant.division == division).cloned().collect()
    }

    pub fn entrant(&self, member: &Member) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.member.id == member.id)
    }

    pub async fn load(db: &mut Db, id: TournamentId) -> Result<Self> {
        let tournament = db.tournament(id).await?.ok_or_else(|| refusal!("gone"))?;
        Ok(Self { tournament, entrants: db.entrants(id).await? })
    }

    async fn load_for(db: &mut Db, visit: &Visit, id: TournamentId) -> Result<Self> {
        let event = Self::load(db, id).await?;
        if event.tournament.server == visit.server.id { Ok(event) } else { Err(refusal!("gone")) }
    }

    fn require_sign_up(&self) -> Result<()> {
        self.require_not_over()?;
        if self.tournament.phase == Phase::SignUp {
            Ok(())
        } else {
            Err(refusal!("tournament-has-started"))
        }
    }

    fn require_not_over(&self) -> Result<()> {
        if self.tournament.is_over() { Err(refusal!("tournament-is-over")) } else { Ok(()) }
    }
}

impl Club {
    pub async fn event(&self, visit: &Visit, id: TournamentId) -> Result<Event> {
        Event::load_for(&mut self.read().await?, visit, id).await
    }

    /// The newest tournament of this name or, with none given, those in one of `phases`.
    pub async fn find_tournaments(
        &self,
        visit: &Visit,
        name: Option<&str>,
        phases: &[Phase],
    ) -> Result<Vec<Tournament>> {
        let mut all = self.read().await?.tournaments(visit.server.id).await?.into_iter();
        let Some(name) = name else {
            return Ok(all.filter(|tournament| phases.contains(&tournament.phase)).collect());
        };
        let named = all.find(|tournament| is_same_name(&tournament.name, name));
        Ok(vec![named.ok_or_else(|| refusal!("tournament-unknown", name = Arg::theirs(name)))?])
    }

    pub async fn division(&self, event: &Event, division: u32) -> Result<Division> {
        let games = self.read().await?.tournament_games(event.tournament.id).await?;
        Ok(standings::division(&event.division(division), &games))
    }

    pub async fn create_tournament(
        &self,
        visit: &Visit,
        name: &str,
        format: Format,
    ) -> Result<Tournament> {
        visit.require_organiser()?;
        let name = read_name(name)?;
        let (mut change, _) = self.act(visit).await?;
        let others = change.tx.tournaments(visit.server.id).await?;
        if others
            .iter()
            .any(|other| other.phase != Phase::Cancelled && is_same_name(&other.name, &name))
        {
            refuse!("name-taken", name = Arg::theirs(name));
        } else if others.iter().filter(|other| !other.is_over()).count() >= MAX_OPEN {
            refuse!("too-many-tournaments", limit = MAX_OPEN);
        }
        // The thread is opened at the start, so that the sign-up itself is in the channel.
        let place = Place {
            thread: Thread::None,
            ..visit.place_in(visit.home_channel(&mut change.tx).await?, None)
        };
        let (id, server) = (TournamentId::default(), visit.server.id);
        let mut tournament = Tournament {
            id,
            server,
            name,
            format,
            place,
            phase: Phase::SignUp,
            created_at: change.now,
        };
        tournament.id = change.tx.add_tournament(&tournament).await?;
        change.post(&tournament, Bulletin::SignUp).await?;
        change.commit().await?;
        Ok(tournament)
    }

    pub async fn join_tournament(&self, visit: &Visit, id: TournamentId) -> Result<Event> {
        let (mut change, me) = self.act(visit).await?;
        let event = Event::load_for(&mut change.tx, visit, id).await?;
        event.require_sign_up()?;
        change.require_unbarred(visit.server.id, &me).await?;
        if event.entrant(&me).is_some() {
            refuse!("tournament-already-joined");
        } else if event.entrants.len() >= Tournament::MAX_ENTRANTS {
            refuse!("tournament-full", limit = Tournament::MAX_ENTRANTS);
        }
        change.tx.add_entrant(id, me.id).await?;
        change.post(&event.tournament, Bulletin::SignUp).await?;
        change.commit_event(id).await
    }

    /// `phase` is the one in which the member chose to leave, as leaving a running event costs games.
    pub async fn leave_tournament(
        &self,
        visit: &Visit,
        id: TournamentId,
        phase: Phase,
    ) -> Result<Event> {
        let (mut change, me) = self.act(visit).await?;
        let event = Event::load_for(&mut change.tx, visit, id).await?;
        if phase == Phase::SignUp {
            event.require_sign_up()?
        } else {
            event.require_not_over()?
        }
        if event.entrant(&me).is_none_or(|entrant| entrant.withdrawn) {
            refuse!("tournament-not-joined");
        }
        change.withdraw(&event.tournament, &me).await?;
        change.commit_event(id).await
    }

    /// The event's thread is opened under its sign-up.
    pub async fn start_tournament(&self, visit: &Visit, id: TournamentId) -> Result<Event> {
        visit.require_organiser()?;
        let (mut change, _) = self.act(visit).await?;
        let mut event = Event::load_for(&mut change.tx, visit, id).await?;
        event.require_sign_up()?;
        if event.entrants.len() < 2 {
            refuse!("tournament-too-few");
        }
        event.tournament.phase = Phase::Running;
        let Place { current, poster, .. } = event.tournament.place;
        event.tournament.place =
            Place { poster, ..visit.place_in(current, poster.map(|(_, id)| id)) };
        change.tx.save_tournament(&event.tournament).await?;
        change.post(&event.tournament, Bulletin::SignUp).await?;
        change.seed(&mut event).await?;
        change.start_games(visit, &event).await?;
        change.commit().await?;
        Ok(event)
    }

    /// Voids the games that are still running. Those that finished stand.
    pub async fn cancel_tournament(&self, visit: &Visit, id: TournamentId) -> Result<Event> {
        visit.require_organiser()?;
        let (mut change, _) = self.act(visit).await?;
        let event = Event::load_for(&mut change.tx, visit, id).await?;
        event.require_not_over()?;
        change.call_off(event.tournament).await?;
        change.commit_event(id).await
    }
}

impl Change<'_> {
    async fn commit_event(mut self, id: TournamentId) -> Result<Event> {
        let event = Event::load(&mut self.tx, id).await?;
        self.commit().await?;
        Ok(event)
    }

    async fn post(&mut self, tournament: &Tournament, bulletin: Bulletin) -> Result<()> {
        self.owe(tournament.server, Task::Tournament { tournament: tournament.id, bulletin }).await
    }

    /// Owes the `index`th of many boards, none of which pings.
    async fn show_board_in_bulk(&mut self, game: &Game, news: News, index: i64) -> Result<()> {
        let board = Task::Board { game: game.id, news, pings: Vec::new() };
        let due = self.now + BETWEEN_BATCHES * (index / BOARDS_AT_ONCE);
        self.owe_at(game.server, board, due).await.map(drop)
    }

    /// Sorts the entrants by all-time rating, and splits them into divisions.
    async fn seed(&mut self, event: &mut Event) -> Result<()> {
        let Tournament { id, server, format, .. } = event.tournament;
        let ladder = self.tx.ladder(server, None).await?.unwrap_or_default();
        let mut rated = Vec::new();
        for entrant in event.entrants.drain(..) {
            let rating = self.tx.rating(ladder, format.terms.variant, entrant.member.id).await?;
            rated.push((rating.map_or(Rating::INITIAL, |rating| rating.rating), entrant));
        }
        rated.sort_by_key(|(rating, _)| Reverse(rating.round() as i64));
        let divisions = pairing::divisions(rated.len(), format.division_size);
        for (((_, entrant), division), seed) in rated.into_iter().zip(divisions).zip(1..) {
            self.tx.seed_entrant(id, entrant.member.id, division, seed).await?;
            event.entrants.push(Entrant { division, ..entrant });
        }
        Ok(())
    }

    async fn start_games(&mut self, visit: &Visit, event: &Event) -> Result<()> {
        let Tournament { id, server, format, ref place, .. } = event.tournament;
        let season = self.season_for(server, format.terms).await?;
        let mut started = 0;
        for division in 0..event.division_count() {
            let players: Vec<_> =
                event.division(division).into_iter().map(|entrant| entrant.member).collect();
            let mut pings = Vec::new();
            for player in &players {
                let quiet_until = self.quiet_until(player);
                if self.may_ping(server, player, About::Tournament(id), quiet_until).await? {
                    pings.push(player.id);
                }
            }
            self.post(&event.tournament, Bulletin::Started { division, pings }).await?;
            for pairing in pairing::pairings(players.len(), format.double) {
                let (seats, place) = (
                    pairing.map(|seat| players[seat].clone()),
                    visit.place_in(place.channel, None),
                );
                let mut game = Game {
                    season,
                    tournament: Some(id),
                    ..Game::new(server, seats, format.terms, place, self.now)
                };
                self.tx.add_game(&mut game).await?;
                self.show_board_in_bulk(&game, News::Start, started).await?;
                started += 1;
            }
        }
        Ok(())
    }

    /// Takes the member out of a tournament that isn't over, conceding any games they have left.
    pub(super) async fn withdraw(
        &mut self,
        tournament: &Tournament,
        member: &Member,
    ) -> Result<()> {
        if tournament.phase == Phase::SignUp {
            self.tx.delete_entrant(tournament.id, member.id).await?;
            return self.post(tournament, Bulletin::SignUp).await;
        }
        self.tx.mark_withdrawn(tournament.id, member.id).await?;
        self.post(tournament, Bulletin::Withdrawn(member.id)).await?;
        for mut game in self.tx.running_games(member.id).await? {
            if let Some(colour) =
                game.colour_of(member.id).filter(|_| game.tournament == Some(tournament.id))
            {
                self.concede(&mut game, colour).await?;
            }
        }
        Ok(())
    }

    pub(super) async fn call_off(&mut self, mut tournament: Tournament) -> Result<()> {
        tournament.phase = Phase::Cancelled;
        self.tx.save_tournament(&tournament).await?;
        self.post(&tournament, Bulletin::SignUp).await?;
        self.post(&tournament, Bulletin::Cancelled).await?;
        let games =
            self.tx.tournament_games(tournament.id).await?.into_iter().filter(Game::is_running);
        for (mut game, index) in games.zip(0..) {
            self.finish(&mut game, None, Ending::Void, None).await?;
            self.show_board_in_bulk(&game, News::End, index).await?;
        }
        Ok(())
    }

    /// Posts a result, and the final tables if it was the last one or changes one of them.
    pub(super) async fn report_to_tournament(
        &mut self,
        id: TournamentId,
        game: &Game,
    ) -> Result<()> {
        let tournament = self.tx.tournament(id).await?;
        let Some(mut tournament) = tournament.filter(|it| it.phase != Phase::Cancelled) else {
            return Ok(());
        };
        self.post(&tournament, Bulletin::Result(game.id)).await?;
        if self.tx.has_running_games(id).await? {
            return Ok(());
        }
        let event = Event::load(&mut self.tx, id).await?;
        let own_division = event.entrant(&game.players[0]).map(|entrant| entrant.division);
        for division in 0..event.division_count() {
            if tournament.phase == Phase::Running || own_division == Some(division) {
                self.post(&tournament, Bulletin::Final { division }).await?;
            }
        }
        tournament.phase = Phase::Finished;
        Ok(self.tx.save_tournament(&tournament).await?)
    }
}
