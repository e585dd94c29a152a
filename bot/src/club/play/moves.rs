use attangle_rules::{Colour, Move, Win};
use serde::{Deserialize, Serialize};

use crate::{
    club::{
        Announcer, App, Caller, Error, Result, Transaction, community, learn, play,
        play::numbered_game, refusal, refuse,
    },
    model::{About, Ending, Game, GameNumber, JobId, MemberId, News, Notice, Place, Subject, Task},
    store::Durability,
};

/// A game as a member saw it. Controls hold it as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(GameNumber, u32)", into = "(GameNumber, u32)")]
pub struct Seen {
    pub game: GameNumber,
    pub revision: u32,
}

impl From<(GameNumber, u32)> for Seen {
    fn from((game, revision): (GameNumber, u32)) -> Self {
        Self { game, revision }
    }
}

impl From<Seen> for (GameNumber, u32) {
    fn from(seen: Seen) -> Self {
        (seen.game, seen.revision)
    }
}

impl Seen {
    pub fn of(game: &Game) -> Self {
        Self { game: game.number, revision: game.revision }
    }

    /// Fails unless `game` is still as it was seen.
    pub fn check(self, game: &Game) -> Result<()> {
        if self == Self::of(game) { Ok(()) } else { Err(Error::Stale(Box::new(game.clone()))) }
    }
}

/// A move that has been stored, and the announcement that it owes.
pub struct Moved {
    pub game: Game,
    pub news: News,
    pub pings: Vec<MemberId>,
    /// The announcement's job, if the handler may make the announcement itself.
    pub held: Option<JobId>,
    pub ended_vacation: bool,
}

impl Caller {
    /// The member's colour, if they play in this game and it is running.
    pub fn seat_in(&self, game: &Game) -> Result<Colour> {
        let colour = game.colour_of(self.me.id);
        let colour = colour.ok_or_else(|| match game.has_crowd() && game.is_running() {
            true => refusal!("crowd-only-votes", game = game.number),
            false => refusal!("not-your-game", game = game.number),
        })?;
        if game.is_running() {
            Ok(colour)
        } else {
            Err(refusal!("game-is-over", game = game.number))
        }
    }

    pub fn require_turn(&self, game: &Game) -> Result<()> {
        if self.seat_in(game)? != game.position.turn() {
            refuse!("not-your-turn", game = game.number, name = game.to_move());
        }
        Ok(())
    }
}

/// Begins a player's change to their running game. A strict deadline that has passed is
/// enforced here, so that it makes no difference whether the alarm got there first.
pub(in crate::club) async fn begin_as_player<'a>(
    app: &'a App,
    caller: &Caller,
    number: GameNumber,
    seen: Option<Seen>,
) -> Result<(Transaction<'a>, Game, Colour)> {
    // The game brings its players with it, so most moves need not read the member.
    let mut tx = match caller.is_member_current {
        true => app.begin_once_for(caller).await?,
        false => app.begin_as_member(caller).await?.0,
    };
    let mut game = numbered_game(&mut tx.db, caller, number).await?;
    if let Some(seen) = seen.filter(|_| game.colour_of(caller.me.id).is_some()) {
        seen.check(&game)?;
    }
    let colour = caller.seat_in(&game)?;
    if game.is_strict() && game.is_overdue(tx.now) {
        play::run_out(&mut tx, &mut game, None).await?;
        tx.commit().await?;
        refuse!("too-late", game = number);
    }
    Ok((tx, game, colour))
}

/// `locate` notes in the game's place where the move came from, and says who announces it.
pub async fn make_move(
    app: &App,
    caller: &Caller,
    seen: Seen,
    mv: Move,
    locate: impl FnOnce(&mut Place) -> Announcer,
) -> Result<Moved> {
    let (mut tx, mut game, colour) = begin_as_player(app, caller, seen.game, Some(seen)).await?;
    caller.require_turn(&game)?;
    let away =
        game.player(colour).member().filter(|me| me.vacation.until(tx.now).is_some()).cloned();
    let ended_vacation = away.is_some();
    if let Some(me) = away {
        community::take_vacation(&mut tx, me, 0).await?;
        game = numbered_game(&mut tx.db, caller, seen.game).await?;
    }
    if game.waiting().is_computer()
        && learn::is_in_own_game(&mut tx.db, caller.actor.user, game.position.play(mv)?).await?
    {
        refuse!("fair-play");
    }
    let by = locate(&mut game.place);
    let news = apply_move(&mut tx, &mut game, mv).await?;
    let notify = if game.is_running() { game.position.turn() } else { !colour };
    let (pings, held) = announce_board(&mut tx, &game, &news, &[notify], by).await?;
    tx.commit().await?;
    Ok(Moved { game, news, pings, held, ended_vacation })
}

/// Plays a move and every planned answer that it sets off, and stores all that follows.
pub(in crate::club) async fn apply_move(
    tx: &mut Transaction<'_>,
    game: &mut Game,
    mv: Move,
) -> Result<News> {
    let before = game.moves.len();
    game.play(mv, tx.now)?;
    let mut last = mv;
    while let Some(answer) =
        game.turn.plans[game.position.turn().index()].answer(last, &game.position)
    {
        game.play(answer, tx.now)?;
        last = answer;
    }
    if let Some(outcome) = game.position.outcome() {
        let ending = if outcome.by == Win::Towers { Ending::Towers } else { Ending::NoMove };
        play::finish(tx, game, Some(outcome.winner), ending, None).await?;
    } else {
        tx.db.save_game(game).await?;
        learn::prompt_computer(tx, game).await?;
    }
    let count = game.moves.len() - before;
    Ok(News::Moves { count, planned: count > 1 })
}

/// Those of `notify` whom the announcement should ping. The others get pings of their own.
pub(in crate::club) async fn pings(
    tx: &mut Transaction<'_>,
    game: &Game,
    notify: &[Colour],
) -> Result<Vec<MemberId>> {
    let about = About::Game { game: game.id, revision: game.revision };
    let mut pings = Vec::new();
    for side in notify.iter().map(|&colour| game.player(colour)) {
        let Some(member) = side.member() else { continue };
        let quiet_until = game.quiet_period(side, tx.now).map(|(_, end)| end);
        // Without a place, the announcement is itself a direct message.
        if game.is_in_chat()
            || game.place.is_nowhere() && quiet_until.is_none()
            || community::may_ping(tx, game.club, member, about, quiet_until).await?
        {
            pings.push(member.id);
        }
    }
    Ok(pings)
}

pub(in crate::club) async fn show_board(
    tx: &mut Transaction<'_>,
    game: &Game,
    news: News,
    notify: &[Colour],
) -> Result<()> {
    announce_board(tx, game, &news, notify, Announcer::Runner).await.map(drop)
}

/// Returns whom the board pings, and its job if that is held for the handler.
async fn announce_board(
    tx: &mut Transaction<'_>,
    game: &Game,
    news: &News,
    notify: &[Colour],
    by: Announcer,
) -> Result<(Vec<MemberId>, Option<JobId>)> {
    if game.is_private() {
        return Ok((Vec::new(), None));
    }
    let is_an_edit = game.is_single() && !news.needs_new_message();
    // Nothing else tells the global club's players of an ending that nobody brought about.
    let is_untold = notify.is_empty() && !game.is_running() && game.club.is_global();
    let notify = if is_untold { &Colour::ALL[..] } else { notify };
    if game.terms.time_control.is_day_scale() || !game.is_running() && by == Announcer::Runner {
        ping_outside_chat(tx, game, notify).await?;
    }
    let is_first_or_last = *news == News::Start || !game.is_running();
    let notify = match notify {
        _ if is_an_edit => &[],
        // With no shared place, each player needs a first board and a result of their own.
        [_] if is_first_or_last && game.place.is_nowhere() => &Colour::ALL[..],
        _ => notify,
    };
    let pings = pings(tx, game, notify).await?;
    // A crowd game's last board names its voters, whom only the job looks up.
    let by = if game.has_crowd() && !game.is_running() { Announcer::Runner } else { by };
    let board = Task::Board { game: game.id, news: news.clone(), pings: pings.clone() };
    Ok((pings, tx.announce(game.club, board, by).await?))
}

/// A chat can be reached only for a while after a tap there.
async fn ping_outside_chat(tx: &mut Transaction<'_>, game: &Game, notify: &[Colour]) -> Result<()> {
    if !game.is_in_chat() {
        return Ok(());
    }
    let about = About::Game { game: game.id, revision: game.revision };
    let members = notify.iter().filter_map(|&colour| game.player(colour).member());
    for member in members.filter(|it| it.preferences.plays_globally) {
        let due = community::quiet_until(tx, member).unwrap_or(tx.now);
        tx.enqueue_at(game.club, Task::Ping { member: member.id, about }, due).await?;
    }
    Ok(())
}

pub(in crate::club) async fn give_notice(
    tx: &mut Transaction<'_>,
    game: &Game,
    notice: Notice,
    notify: &[Colour],
) -> Result<()> {
    if !game.is_live() || notice == Notice::Overdue {
        ping_outside_chat(tx, game, notify).await?;
    }
    let pings = pings(tx, game, notify).await?;
    tx.enqueue(game.club, Task::Notice { game: game.id, notice, pings }).await
}

/// After an absence, however short, since their countdowns are watched to the second.
pub async fn redraw_live_games(app: &App) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    let games = tx.db.live_games().await?;
    tx.redraw_all(games.into_iter().map(|(club, game)| (club, Subject::Game(game)))).await?;
    tx.commit().await
}
