use attangle_rules::{Colour, Move, Position};
use serde::{Deserialize, Serialize};

use super::{
    Arena, ClubId, GameId, GameNumber, Line, Member, MemberId, Place, Plans, RatingChange,
    SeasonId, Span, Stage, Terms, Time, TimeControl, TournamentId,
};
use crate::model::{Audience, ChannelId, Club, Language, Side, Support, Unrated, UserId};

#[derive(Clone, Debug)]
pub struct Game {
    pub id: GameId,
    pub club: ClubId,
    pub number: GameNumber,
    /// White, then Black.
    pub players: [Side; 2],
    pub terms: Terms,
    pub season: Option<SeasonId>,
    pub tournament: Option<TournamentId>,
    /// Organisers' own text: escape them.
    pub season_name: Option<String>,
    pub tournament_name: Option<String>,
    /// Its server's, for a list that spans clubs. It is never stored.
    pub club_name: Option<String>,
    pub moves: Line,
    /// Replayed from `moves`, never stored.
    pub position: Position,
    /// Rises with every change to the board, so a control can tell that it is stale.
    pub revision: u32,
    /// When the running clock started. During a vacation, that is in the future.
    pub since: Time,
    pub turn: TurnState,
    pub place: Place,
    /// The game that was its rematch.
    pub rematch: Option<GameId>,
    pub started_at: Time,
    pub result: Option<GameResult>,
    /// What the all-time ladder holds for this game, which lags behind a ruling.
    pub recorded_changes: Vec<RatingChange>,
}

/// What a running game needs besides its moves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TurnState {
    /// Each player's time as it stood at [`Game::since`].
    pub banks: [Span; 2],
    /// What each player's last move added to their bank, which the cap may have cut.
    pub gains: [Option<Span>; 2],
    pub stage: Stage,
    /// A vacation put off the start of this turn's clock.
    pub is_put_off: bool,
    /// The first board, or any of a live game, is still on its way, so the clock has not started.
    pub is_unseen: bool,
    /// No place would take the board that announced this turn.
    pub unannounced: bool,
    /// An outage broke off this live game. Each turn's clock starts late, and nobody can lose on time.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_adjourned: bool,
    /// While it is adjourned, when the last move was made by hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_sign_of_life: Option<Time>,
    pub takeback_asked_by: Option<MemberId>,
    /// Those who have asked this turn, whatever the answer. Each request pings, so one is enough.
    pub takeback_askers: Vec<MemberId>,
    pub plans: [Plans; 2],
    /// The crowd's votes on this move, the leader first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tally: Vec<Support>,
    #[serde(skip_serializing_if = "Origin::is_agreed")]
    pub origin: Origin,
}

/// How a game's players came together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// By choosing each other, or an event.
    #[default]
    Agreed,
    OpenChallenge,
    /// The lobby, which also dealt the colours.
    Lobby,
}

impl Origin {
    pub fn is_agreed(&self) -> bool {
        *self == Self::Agreed
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub winner: Option<Colour>,
    pub ending: Ending,
    pub at: Time,
    /// Its place among the server's results, which is the order in which games are rated.
    pub order: i64,
    /// The organiser's reason, if one ruled.
    pub reason: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(rename_all = "snake_case")]
pub enum Ending {
    Towers,
    NoMove,
    Resignation,
    Time,
    /// Out of time on a turn of which the player was never told.
    TimeUnannounced,
    /// Given up, or out of time, before both had moved.
    Abort,
    /// The same in a tournament, where the opponent takes the point.
    Walkover,
    Silence,
    /// A league's game that outlasted its edition, which goes to the player with more time left.
    LastDay,
    Ruling,
    Void,
}

impl Game {
    /// For one member. Tournament games are not counted.
    pub const MOST_RUNNING: u32 = 200;

    /// A game at its first move. The store gives it its id and number.
    pub fn new(club: ClubId, players: [Side; 2], terms: Terms, place: Place, now: Time) -> Self {
        let mut game = Self {
            id: GameId::default(),
            club,
            number: GameNumber::default(),
            players,
            terms,
            season: None,
            tournament: None,
            season_name: None,
            tournament_name: None,
            club_name: None,
            moves: Line::default(),
            position: terms.start(),
            revision: 0,
            since: now,
            turn: TurnState {
                banks: [terms.time_control.rules().start; 2],
                ..TurnState::default()
            },
            place,
            rematch: None,
            started_at: now,
            result: None,
            recorded_changes: Vec::new(),
        };
        game.start_clock(now);
        game
    }

    pub fn start(&self) -> Position {
        self.terms.start()
    }

    pub fn player(&self, colour: Colour) -> &Side {
        &self.players[colour.index()]
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.players.iter().filter_map(Side::member)
    }

    /// The user's member id in this game's club, if they play in it.
    pub fn seat_of(&self, user: UserId) -> MemberId {
        self.members().find(|it| it.user == Some(user)).map_or(MemberId::GUEST, |it| it.id)
    }

    pub fn is_played_by(&self, user: UserId) -> bool {
        self.members().any(|it| it.user == Some(user))
    }

    pub fn colour_of(&self, member: MemberId) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.player(colour).id() == member)
    }

    pub fn to_move(&self) -> &Side {
        self.player(self.position.turn())
    }

    pub fn waiting(&self) -> &Side {
        self.player(!self.position.turn())
    }

    pub fn is_running(&self) -> bool {
        self.result.is_none()
    }

    /// Never a crowd's game, as its talk would soon push a single message out of sight.
    pub fn is_live(&self) -> bool {
        self.terms.time_control.is_live() && !self.has_crowd()
    }

    /// Offered in a chat where the bot can only answer taps.
    pub fn is_in_chat(&self) -> bool {
        self.club.is_global() && !self.place.is_nowhere()
    }

    /// Whether each audience has one message, edited in place, rather than a feed of them.
    pub fn is_single(&self) -> bool {
        self.is_live() || self.is_in_chat()
    }

    /// Whether its boards are in this channel, which may be a player's direct messages.
    pub fn is_shown_in(&self, channel: ChannelId, is_direct: bool) -> bool {
        self.place.shown_in().map_or(is_direct, |it| it == channel)
    }

    /// A chat has no language, so it gets that of the player to move.
    pub fn language_for(&self, audience: Audience<'_>, club: &Club) -> Language {
        match (audience, self.to_move()) {
            (Audience::Direct(member), _) => member.language,
            (Audience::Public, Side::Member(mover)) if self.is_in_chat() => mover.language,
            _ => club.language(),
        }
    }

    /// Other tournaments' clocks are counted in days.
    pub fn arena(&self) -> Option<TournamentId> {
        self.tournament.filter(|_| self.is_live())
    }

    /// Against the computer, on a board that only its player sees.
    pub fn is_private(&self) -> bool {
        self.place.is_nowhere() && self.terms.level.is_some()
    }

    /// A reminder may be posted where its game is, so private games keep apart, and so does each chat.
    pub fn shares_reminders_with(&self, other: &Self) -> bool {
        let audience = |it: &Self| (it.is_private(), it.is_in_chat().then_some(it.place.channel));
        audience(self) == audience(other)
    }

    /// Where news for the `told` players goes.
    pub fn audiences(&self, told: &[MemberId]) -> Vec<Audience<'_>> {
        if !self.place.is_nowhere() {
            return vec![Audience::Public];
        }
        let mut readers: Vec<_> = self.members().filter(|it| told.contains(&it.id)).collect();
        // The player to move is last, so that a failure to reach them keeps the news from nobody.
        readers.sort_by_key(|it| self.awaits(it.id));
        readers.into_iter().map(Audience::Direct).collect()
    }

    pub fn awaits(&self, member: MemberId) -> bool {
        self.is_running() && self.to_move().id() == member
    }

    pub fn awaits_computer(&self) -> bool {
        self.is_running() && self.to_move().is_computer()
    }

    pub fn both_have_moved(&self) -> bool {
        self.moves.len() >= 2
    }

    /// Whether `colour` has made a move, whoever began.
    pub fn has_moved(&self, colour: Colour) -> bool {
        self.moves.len() > usize::from(colour != self.start().turn())
    }

    pub fn winner(&self) -> Option<Colour> {
        self.result.as_ref()?.winner
    }

    /// What it did to its winner's and loser's all-time ratings. `None` if it was unrated, or if
    /// a ruling has changed it and the ratings are still being recomputed.
    pub fn rating_changes(&self) -> Option<[(&Member, RatingChange); 2]> {
        let winner = self.winner().filter(|_| self.unrated().is_none())?;
        let [won, lost] = [winner, !winner].map(|colour| {
            let player = self.player(colour).member()?;
            let change = self.recorded_changes.iter().find(|change| change.member == player.id)?;
            Some((player, *change))
        });
        Some([won?, lost?]).filter(|[(_, won), _]| won.after >= won.before)
    }

    /// Why the game doesn't count, given how it began and, once it has, how it ended.
    pub fn unrated(&self) -> Option<Unrated> {
        self.terms.unrated.or_else(|| match self.result.as_ref()? {
            GameResult { ending: Ending::Void, .. } => Some(Unrated::NoResult),
            _ if !self.both_have_moved() => Some(Unrated::TooShort),
            GameResult { ending: Ending::TimeUnannounced, .. } => Some(Unrated::Unannounced),
            GameResult { ending: Ending::LastDay, .. } => Some(Unrated::LastDay),
            GameResult { winner: None, .. } => Some(Unrated::NoResult),
            _ => None,
        })
    }

    /// Whether running out of time ends the game, rather than letting the opponent claim it.
    pub fn is_strict(&self) -> bool {
        self.terms.time_control != TimeControl::None
            && (self.terms.unrated.is_none()
                || self.tournament.is_some()
                || self.has_crowd()
                || self.turn.is_adjourned)
    }

    /// When the running clock reaches zero, be it the hidden one of a game without a clock.
    pub fn runs_out(&self) -> Time {
        let bank = self.turn.banks[self.position.turn().index()];
        let is_expected = self.arena().is_some() && !self.both_have_moved();
        self.since + if is_expected { bank.min(Arena::FIRST_MOVE) } else { bank }
    }

    pub fn deadline(&self) -> Option<Time> {
        (self.is_running()
            && self.terms.time_control != TimeControl::None
            && !self.turn.is_unseen
            && !self.awaits_crowd())
        .then(|| self.runs_out())
    }

    pub fn is_overdue(&self, now: Time) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    /// When `colour`'s vacation ends, if it is pausing their clock in this game.
    pub fn away_until(&self, colour: Colour, now: Time) -> Option<Time> {
        self.player(colour).member()?.vacation.until(now).filter(|_| self.terms.vacations)
    }

    /// Charges the player to move for the time used so far. [`Self::start_clock`] must follow.
    pub fn stop_clock(&mut self, now: Time) -> &mut Span {
        let until = if self.turn.is_unseen { self.since } else { now.max(self.since) };
        let bank = &mut self.turn.banks[self.position.turn().index()];
        *bank = (*bank - (until - self.since)).max(Span::ZERO);
        bank
    }

    pub fn start_clock(&mut self, now: Time) {
        self.since = self.away_until(self.position.turn(), now).unwrap_or(now);
        self.since = self.since.max(now + self.grace());
        self.turn.is_put_off = self.since > now;
        self.turn.stage = Stage::Fresh;
    }

    /// Starts the clock, if it was waiting for its board.
    pub fn reveal(&mut self, now: Time) {
        if std::mem::take(&mut self.turn.is_unseen) {
            self.start_clock(now);
        }
    }

    pub fn play(&mut self, mv: Move, now: Time) -> Result<(), attangle_rules::Refusal> {
        let next = self.position.play(mv)?;
        let rules = self.terms.time_control.rules();
        let bank = self.stop_clock(now);
        let gain = (*bank + rules.increment).min(rules.cap) - *bank;
        *bank += gain;
        self.turn.gains[self.position.turn().index()] = Some(gain);
        self.moves.0.push(mv);
        self.note_sign_of_life(now);
        self.begin_turn(next, now);
        Ok(())
    }

    /// The moves that a takeback would undo to return to `asker`'s last turn.
    pub fn takeback_for(&self, asker: Colour) -> Option<&[Move]> {
        let count = if self.position.turn() == asker { 2 } else { 1 };
        Some(&self.moves[self.moves.len().checked_sub(count)?..])
    }

    /// Whether `mv` is what `member` played on the board that had `revision`.
    pub fn has_played(&self, member: MemberId, revision: u32, mv: Move) -> bool {
        // An ending takes a revision of its own.
        let since = self.revision.saturating_sub(revision + u32::from(!self.is_running()));
        let Some(ply) = self.moves.len().checked_sub(since as usize) else { return false };
        let mover = self
            .moves
            .positions(self.start())
            .nth(ply)
            .map(|before| self.player(before.turn()).id());
        self.moves.get(ply) == Some(&mv) && mover == Some(member)
    }

    /// Undoes the last `count` moves, and takes back what they added. Time spent stays spent.
    pub fn take_back(&mut self, count: usize, now: Time) {
        self.stop_clock(now);
        let rules = self.terms.time_control.rules();
        // Nobody should lose on the spot for it.
        let floor =
            if self.terms.time_control == TimeControl::None { rules.start } else { rules.warning };
        let mut mover = self.position.turn();
        for _ in 0..count {
            mover = !mover;
            let gain = self.turn.gains[mover.index()].take().unwrap_or(rules.increment);
            let bank = &mut self.turn.banks[mover.index()];
            *bank = (*bank - gain).max(floor);
        }
        self.moves.0.truncate(self.moves.len().saturating_sub(count));
        let position = self.moves.positions(self.start()).last().unwrap_or(self.start());
        self.turn.plans = Default::default();
        self.begin_turn(position, now);
    }

    fn begin_turn(&mut self, position: Position, now: Time) {
        self.position = position;
        self.revision += 1;
        self.turn.is_unseen = self.is_live();
        self.turn.unannounced = false;
        self.turn.takeback_asked_by = None;
        self.turn.takeback_askers.clear();
        self.turn.tally.clear();
        self.start_clock(now);
        // The ping waits for quiet hours to end, and must not come too late to act on.
        if let Some((_, end)) = self.quiet_period(self.to_move(), now) {
            let least = end + self.terms.time_control.rules().warning - self.since;
            let bank = &mut self.turn.banks[position.turn().index()];
            *bank = least.max(*bank);
        }
    }
}
