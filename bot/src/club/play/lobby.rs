//! Asking for a game with anyone, and seeing who else has.

use attangle_rules::Variant;

use super::pairing::WaitingList;
use crate::{
    club::{App, Caller, Error, Result, Transaction, play, refusal, refuse},
    model::{
        Challenge, ChannelId, Game, Member, MemberId, Place, Seeker, Task, Terms, Time,
        TimeControl, Wait, WaitId, best_partner,
    },
    store::Db,
};

/// What a member asks `/play` for. The server's defaults fill what is left out.
#[derive(Clone, Copy, Default)]
pub struct Wish {
    pub variant: Option<Variant>,
    pub time_control: Option<TimeControl>,
    pub keep: Option<u32>,
}

/// The lobby as one member sees it: only those whom they could play now, longest wait first.
pub struct Lobby {
    pub own: Vec<Wait>,
    pub waits: Vec<Wait>,
    pub challenges: Vec<Challenge>,
}

/// The queue, with the asker's own view of it.
struct Prospects {
    queue: WaitingList,
    asker: Seeker,
    challenges: Vec<Challenge>,
}

impl Prospects {
    async fn load(db: &mut Db, wanted: &Wait, now: Time) -> Result<Self> {
        let Wait { club, member: ref me, .. } = *wanted;
        let queue = WaitingList::load(db, club, Some(me), now).await?;
        let ladder = db.ladder(club, None).await?.unwrap_or_default();
        let rating = db.rating(ladder, wanted.terms.variant, me.id).await?.map(|it| it.rating);
        let asker = queue.seeker(db, &Wait { rating, ..wanted.clone() }, true).await?;
        let blocks =
            |a: &Member, b: &Member| b.user.is_some_and(|it| a.preferences.blocked.contains(&it));
        let mut challenges = db.open_challenges(club, now).await?;
        challenges.retain(|Challenge { challenger: other, .. }| {
            let is_free = other.id != me.id
                && !asker.avoids.contains(&other.id)
                && other.vacation.until(now).is_none();
            is_free && !blocks(me, other) && !blocks(other, me)
        });
        Ok(Self { queue, asker, challenges })
    }

    fn best_wait(&self, now: Time) -> Option<usize> {
        best_partner(&self.asker, &self.queue.seekers, now)
    }

    fn is_available(&self, index: usize) -> bool {
        let other = &self.queue.seekers[index];
        other.wants_a_game && self.asker.may_meet(other)
    }
}

/// The wait that `wish` would be.
fn wait_for(caller: &Caller, wish: Wish, channel: ChannelId, now: Time) -> Result<Wait> {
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
        member: caller.me.clone(),
        terms: Terms::new(wish.variant.unwrap_or(defaults.variant), time_control, true)
            .with_opening(defaults.opening),
        keep,
        channel,
        since: now,
        expires_at: (keep == 0).then(|| now + time_control.challenge_lifetime()),
        is_paused: false,
        pinged_role: None,
        rating: None,
        playing: 0,
        computer_games: 0,
    })
}

async fn prospects(app: &App, caller: &Caller, wish: Wish) -> Result<(Wait, Prospects)> {
    let wanted = Wait {
        member: app.read().await?.member_or_guest(caller.club.id, caller.actor.user).await?,
        ..wait_for(caller, wish, caller.actor.channel, app.now())?
    };
    let prospects = Prospects::load(&mut app.browse().await?, &wanted, app.now()).await?;
    Ok((wanted, prospects))
}

pub async fn lobby(app: &App, caller: &Caller) -> Result<Lobby> {
    let (wanted, prospects) = prospects(app, caller, Wish::default()).await?;
    let available = (0..prospects.queue.waits.len()).filter(|&it| prospects.is_available(it));
    let waits = available.map(|it| prospects.queue.waits[it].clone()).collect();
    let own = app.read().await?.waits_of(wanted.member.id).await?;
    Ok(Lobby { own, waits, challenges: prospects.challenges })
}

/// Whom [`seek`] would choose, for the caller to make sure that they are still in the server.
pub async fn likely_partner(app: &App, caller: &Caller, wish: Wish) -> Result<Option<Member>> {
    let (wanted, prospects) = prospects(app, caller, wish).await?;
    let waiting = prospects.best_wait(app.now()).map(|it| &prospects.queue.waits[it].member);
    let mut challenges = prospects.challenges.iter().filter(|it| it.terms.suits(&wanted.terms));
    Ok(waiting.or(challenges.next().map(|it| &it.challenger)).cloned())
}

/// Starts a game with the best of those who wait, or else leaves the member waiting.
pub async fn seek(app: &App, caller: &Caller, wish: Wish, place: Place) -> Result<Option<Game>> {
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let wanted = Wait { member: me.clone(), ..wait_for(caller, wish, place.channel, tx.now)? };
    if wish.keep == Some(0) {
        for wait in tx.db.waits_of(me.id).await?.iter().filter(|wait| wait.keep > 0) {
            play::end_wait(&mut tx, wait).await?;
        }
        return tx.commit().await.map(|()| None);
    }
    play::require_room(&mut tx, wanted.club, &me).await?;
    if wanted.keep == 0 {
        require_no_vacation(&me, tx.now)?;
    }
    let (id, is_news) = play::begin_wait(&mut tx, wanted).await?;
    let wait = tx.db.wait(id).await?.ok_or_else(|| refusal!("gone"))?;
    let game =
        if wait.wants_a_game(tx.now) { pair_at_once(&mut tx, &wait, place).await? } else { None };
    if game.is_none() && is_news {
        tx.enqueue(wait.club, Task::Waiting { wait: id }).await?;
    }
    if wait.keep > 0 {
        tx.enqueue(wait.club, Task::Pair).await?;
    }
    tx.commit().await?;
    Ok(game)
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
    let (mut tx, me) = app.begin_as_member(caller).await?;
    if waiter == me.id {
        refuse!("wait-own");
    }
    let running = tx.db.running_games(me.id).await?;
    if let Some(game) = running.into_iter().find(|game| game.colour_of(waiter).is_some()) {
        return Ok((game, false));
    }
    require_no_vacation(&me, tx.now)?;
    let wanted =
        Wait { member: me.clone(), ..wait_for(caller, Wish::default(), place.channel, tx.now)? };
    let prospects = Prospects::load(&mut tx.db, &wanted, tx.now).await?;
    let index = prospects.queue.waits.iter().position(|wait| wait.id == id);
    // A block gets the same words as a wait that is over, so that it isn't given away.
    let index =
        index.filter(|&it| prospects.is_available(it)).ok_or_else(|| refusal!("wait-over"))?;
    let wait = &prospects.queue.waits[index];
    play::stop_asking_for(&mut tx, me.id, wait.terms).await?;
    let sides = [&prospects.asker, &prospects.queue.seekers[index]];
    let game = play::start_from_wait(&mut tx, &me, wait, sides, place, false).await?;
    tx.commit().await?;
    Ok((game, true))
}

fn require_no_vacation(me: &Member, now: Time) -> Result<()> {
    if me.vacation.until(now).is_some() { Err(refusal!("wait-on-vacation")) } else { Ok(()) }
}

/// With someone who waits or, failing that, the oldest open challenge on the same terms.
async fn pair_at_once(tx: &mut Transaction<'_>, wait: &Wait, place: Place) -> Result<Option<Game>> {
    let prospects = Prospects::load(&mut tx.db, wait, tx.now).await?;
    if let Some(index) = prospects.best_wait(tx.now) {
        play::serve_wait(tx, wait).await?;
        let sides = [&prospects.asker, &prospects.queue.seekers[index]];
        return play::start_from_wait(
            tx,
            &wait.member,
            &prospects.queue.waits[index],
            sides,
            place,
            false,
        )
        .await
        .map(Some);
    }
    for challenge in prospects.challenges.iter().filter(|it| it.terms.suits(&wait.terms)) {
        match play::admit(tx, wait.club, &wait.member, &challenge.challenger, challenge.terms).await
        {
            Ok(terms) if terms == challenge.terms => {
                play::serve_wait(tx, wait).await?;
                return play::take_up(tx, challenge, wait.member.clone(), terms, place)
                    .await
                    .map(Some);
            }
            Ok(_) | Err(Error::Refused(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(None)
}
