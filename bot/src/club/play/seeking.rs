//! Asking for a game with anyone.

use attangle_rules::Variant;

use crate::{
    club::{App, Caller, Error, Result, Transaction, global, play, refusal, refuse},
    model::{
        Challenge, ChannelId, Game, Member, MemberId, Origin, Place, Task, Terms, Time,
        TimeControl, Wait, WaitId, best_partner,
    },
    store::{Asker, Db},
};

/// What a member asks `/play` for. The server's defaults fill what is left out.
#[derive(Clone, Copy, Default)]
pub struct Wish {
    pub variant: Option<Variant>,
    pub time_control: Option<TimeControl>,
    pub keep: Option<u32>,
}

/// Who is known to be still in the server.
#[derive(Clone, Copy, PartialEq)]
pub enum Present {
    Unknown,
    Member(MemberId),
    Everyone,
}

pub enum Sought {
    Game(Box<Game>),
    Waiting,
    /// Nothing has been done. Find out whether this opponent is [`Present`], and seek again.
    Ask(Member),
}

enum Prospect {
    Wait(Wait),
    Challenge(Challenge),
}

impl Prospect {
    fn member(&self) -> &Member {
        match self {
            Self::Wait(wait) => &wait.member,
            Self::Challenge(challenge) => &challenge.challenger,
        }
    }
}

/// The wait that `wish` would be.
fn wait_for(
    caller: &Caller,
    member: Member,
    wish: Wish,
    channel: ChannelId,
    now: Time,
) -> Result<Wait> {
    let defaults = &caller.club.settings;
    let keep = wish.keep.unwrap_or(0).min(Wait::MOST_KEPT);
    let time_control = match wish.time_control.unwrap_or(defaults.time_control) {
        time_control if keep == 0 || time_control.is_day_scale() => time_control,
        _ if wish.time_control.is_none() => TimeControl::Standard,
        _ => refuse!("keep-needs-days"),
    };
    Ok(Wait {
        id: WaitId::default(),
        club: caller.club.id,
        member,
        terms: Terms::new(wish.variant.unwrap_or(defaults.variant), time_control, true)
            .with_opening(defaults.opening),
        keep,
        channel,
        since: now,
        expires_at: (keep == 0).then(|| now + time_control.challenge_lifetime()),
        is_paused: false,
        pinged_role: None,
        pinged_users: Vec::new(),
        rating: None,
        playing: 0,
        computer_games: 0,
        rests_until: None,
    })
}

/// Starts a game with the best of those who wait, or else leaves the member waiting.
pub async fn seek(
    app: &App,
    caller: &Caller,
    wish: Wish,
    place: Place,
    present: Present,
) -> Result<Sought> {
    global::require_agreed(app, caller)?;
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let wanted = wait_for(caller, me.clone(), wish, place.channel, tx.now)?;
    if wish.keep == Some(0) {
        for wait in tx.db.waits_of(me.id).await?.iter().filter(|wait| wait.keep > 0) {
            play::end_wait(&mut tx, wait).await?;
        }
        return tx.commit().await.map(|()| Sought::Waiting);
    }
    if wanted.keep == 0 {
        let is_like = |game: &Game| {
            game.turn.origin == Origin::Lobby
                && game.terms.time_control == wanted.terms.time_control
        };
        if let Some(game) = play::begun_by_first_tap(&mut tx, caller, me.id, is_like).await? {
            return Ok(Sought::Game(Box::new(game)));
        }
        require_free(&mut tx, &me, wanted.terms).await?;
    }
    play::require_room(&mut tx, wanted.club, &me).await?;
    let (wait, is_news) = play::begin_wait(&mut tx, wanted).await?;
    let sought = match best_prospect(&mut tx, &wait, present).await? {
        Some(it) if ![Present::Everyone, Present::Member(it.member().id)].contains(&present) => {
            return Ok(Sought::Ask(it.member().clone()));
        }
        Some(prospect) => {
            let game = start_with(&mut tx, &wait, prospect, place).await?;
            tx.db.save_game_of_wait(wait.id, game.id).await?;
            Sought::Game(Box::new(game))
        }
        None => Sought::Waiting,
    };
    if is_news && matches!(sought, Sought::Waiting) && !wait.club.is_global() {
        tx.enqueue(wait.club, Task::Waiting { wait: wait.id }).await?;
    }
    if wait.keep > 0 {
        tx.enqueue(wait.club, Task::Pair).await?;
    }
    tx.commit().await?;
    Ok(sought)
}

/// Someone who waits or, failing that, the oldest open challenge on the same terms.
async fn best_prospect(
    tx: &mut Transaction<'_>,
    wait: &Wait,
    present: Present,
) -> Result<Option<Prospect>> {
    let Wait { club, ref member, terms, rating, .. } = *wait;
    let now = tx.now;
    if !wait.wants_a_game(now) {
        return Ok(None);
    }
    let asker = Asker { club, member, now };
    let mut others = match present {
        Present::Member(chosen) => tx.db.waits_open_to(asker, chosen).await?,
        Present::Unknown | Present::Everyone => Vec::new(),
    };
    others.retain(|other| other.wants_a_game(now) && other.terms.suits(&terms));
    if others.is_empty() {
        others = tx.db.likely_waits(asker, terms, rating).await?;
    }
    let seekers: Vec<_> = others.iter().map(|other| play::seeker(other, &[], now)).collect();
    let me = play::seeker(wait, &tx.db.encounters(member.id).await?, now);
    if let Some(best) = best_partner(&me, &seekers, now) {
        return Ok(Some(Prospect::Wait(others.swap_remove(best))));
    }
    for challenge in tx.db.likely_challenges(asker, terms).await? {
        if terms.time_control.is_live()
            && is_in_live_game(&mut tx.db, &challenge.challenger, now).await?
        {
            continue;
        }
        match play::admit(tx, club, member, &challenge.challenger, challenge.terms).await {
            Ok(terms) if terms == challenge.terms => {
                return Ok(Some(Prospect::Challenge(challenge)));
            }
            Ok(_) | Err(Error::Refused(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(None)
}

async fn start_with(
    tx: &mut Transaction<'_>,
    wait: &Wait,
    prospect: Prospect,
    place: Place,
) -> Result<Game> {
    play::serve_wait(tx, wait).await?;
    match prospect {
        Prospect::Wait(other) => {
            play::start_from_wait(tx, &wait.member, &other, place, false).await
        }
        Prospect::Challenge(offer) => {
            let colour =
                play::due_colour(&mut tx.db, [offer.challenger.id, wait.member.id]).await?;
            play::take_up(
                tx,
                &Challenge { colour, ..offer },
                wait.member.clone(),
                place,
                Origin::Lobby,
            )
            .await
        }
    }
}

/// Takes up one member's wait. If the two have a game already, as after a second tap, that is
/// returned instead, with false.
pub async fn meet(
    app: &App,
    caller: &Caller,
    id: WaitId,
    waiter: MemberId,
    place: Place,
) -> Result<(Game, bool)> {
    global::require_agreed(app, caller)?;
    let (mut tx, me) = app.begin_as_member(caller).await?;
    if waiter == me.id {
        refuse!("wait-own");
    }
    let running = tx.db.running_games(me.id).await?;
    if let Some(game) = running.into_iter().find(|game| game.colour_of(waiter).is_some()) {
        return Ok((game, false));
    }
    let asker = Asker { club: caller.club.id, member: &me, now: tx.now };
    let mut waits = tx.db.waits_open_to(asker, waiter).await?.into_iter();
    // A block gets the same words as a wait that is over, so that it isn't given away.
    let wait = waits
        .find(|it| it.id == id && it.wants_a_game(tx.now))
        .ok_or_else(|| refusal!("wait-over"))?;
    require_free(&mut tx, &me, wait.terms).await?;
    let own_wait = play::stop_asking_for(&mut tx, me.id, wait.terms).await?;
    let game = play::start_from_wait(&mut tx, &me, &wait, place, false).await?;
    if let Some(own) = own_wait {
        tx.db.save_game_of_wait(own, game.id).await?;
    }
    tx.commit().await?;
    Ok((game, true))
}

/// Refuses a member who could not be given such a game now.
async fn require_free(tx: &mut Transaction<'_>, me: &Member, terms: Terms) -> Result<()> {
    if me.vacation.until(tx.now).is_some() {
        refuse!("wait-on-vacation");
    }
    if terms.time_control.is_live() && is_in_live_game(&mut tx.db, me, tx.now).await? {
        refuse!("wait-in-live-game");
    }
    play::require_rested(tx, me.id).await
}

pub async fn is_busy(app: &App, member: &Member) -> Result<bool> {
    is_in_live_game(&mut app.read().await?, member, app.now()).await
}

/// In any club. An adjourned one may wait a day for its other player, unless it is an arena's.
pub(in crate::club) async fn is_in_live_game(
    db: &mut Db,
    member: &Member,
    now: Time,
) -> Result<bool> {
    let games = db.running_games_everywhere(member.user.unwrap_or_default()).await?;
    Ok(games.iter().any(|game| {
        let waits = game.is_paused() || game.turn.is_adjourned && game.arena().is_none();
        game.terms.time_control.is_live() && !game.is_overdue(now) && !waits
    }))
}
