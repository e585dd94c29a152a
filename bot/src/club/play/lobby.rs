//! Asking for a game with anyone, and seeing who else has.

use attangle_rules::Variant;

use super::pairing::Queue;
use crate::{
    club::{Change, Club, Error, Result, Visit, refusal, refuse},
    model::{
        Challenge, ChannelId, Game, Member, MemberId, Pace, Place, Post, Seeker, Terms, Time, Wait,
        WaitId, best_partner,
    },
    store::Db,
};

/// What a member asks `/play` for. The server's defaults fill what is left out.
#[derive(Clone, Copy, Default)]
pub struct Wish {
    pub variant: Option<Variant>,
    pub pace: Option<Pace>,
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
    queue: Queue,
    asker: Seeker,
    challenges: Vec<Challenge>,
}

impl Prospects {
    async fn load(db: &mut Db, wanted: &Wait, now: Time) -> Result<Self> {
        let Wait { server, member: ref me, .. } = *wanted;
        let queue = Queue::load(db, server, Some(me), now).await?;
        let ladder = db.ladder(server, None).await?.unwrap_or_default();
        let rating = db.rating(ladder, wanted.terms.variant, me.id).await?.map(|it| it.rating);
        let asker = queue.seeker(db, &Wait { rating, ..wanted.clone() }, true).await?;
        let blocks =
            |a: &Member, b: &Member| b.user.is_some_and(|it| a.preferences.blocked.contains(&it));
        let mut challenges = db.open_challenges(server, now).await?;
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
fn wait_for(visit: &Visit, wish: Wish, channel: ChannelId, now: Time) -> Result<Wait> {
    let defaults = &visit.server.settings;
    let keep = wish.keep.unwrap_or(0).min(Wait::MOST_KEPT);
    let pace = match wish.pace.unwrap_or(defaults.pace) {
        pace if keep == 0 || pace.is_day_scale() => pace,
        _ if wish.pace.is_none() => Pace::Standard,
        _ => refuse!("keep-needs-days"),
    };
    Ok(Wait {
        id: WaitId::default(),
        server: visit.server.id,
        member: visit.me.clone(),
        terms: Terms::new(wish.variant.unwrap_or(defaults.variant), pace, true)
            .with_opening(defaults.opening),
        keep,
        channel,
        since: now,
        expires_at: (keep == 0).then(|| now + pace.challenge_lifetime()),
        is_paused: false,
        pinged_role: None,
        rating: None,
        playing: 0,
        computer_games: 0,
    })
}

impl Club {
    async fn prospects(&self, visit: &Visit, wish: Wish) -> Result<(Wait, Prospects)> {
        let wanted = Wait {
            member: self.member_now(visit).await?,
            ..wait_for(visit, wish, visit.actor.channel, self.now())?
        };
        let prospects = Prospects::load(&mut self.browse().await?, &wanted, self.now()).await?;
        Ok((wanted, prospects))
    }

    pub async fn lobby(&self, visit: &Visit) -> Result<Lobby> {
        let (wanted, prospects) = self.prospects(visit, Wish::default()).await?;
        let available = (0..prospects.queue.waits.len()).filter(|&it| prospects.is_available(it));
        let waits = available.map(|it| prospects.queue.waits[it].clone()).collect();
        let own = self.read().await?.waits_of(wanted.member.id).await?;
        Ok(Lobby { own, waits, challenges: prospects.challenges })
    }

    /// Whom [`Self::seek`] would choose, for the caller to make sure that they are still in the server.
    pub async fn likely_partner(&self, visit: &Visit, wish: Wish) -> Result<Option<Member>> {
        let (wanted, prospects) = self.prospects(visit, wish).await?;
        let waiting = prospects.best_wait(self.now()).map(|it| &prospects.queue.waits[it].member);
        let mut challenges = prospects.challenges.iter().filter(|it| it.terms.suits(&wanted.terms));
        Ok(waiting.or(challenges.next().map(|it| &it.challenger)).cloned())
    }

    /// Starts a game with the best of those who wait, or else leaves the member waiting.
    pub async fn seek(&self, visit: &Visit, wish: Wish, place: Place) -> Result<Option<Game>> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let wanted =
            Wait { member: me.clone(), ..wait_for(visit, wish, place.channel, change.now)? };
        if wish.keep == Some(0) {
            for wait in change.tx.waits_of(me.id).await?.iter().filter(|wait| wait.keep > 0) {
                change.end_wait(wait).await?;
            }
            return change.commit().await.map(|()| None);
        }
        change.require_room(wanted.server, &me).await?;
        if wanted.keep == 0 {
            require_no_vacation(&me, change.now)?;
        }
        let (id, is_news) = change.begin_wait(wanted).await?;
        let wait = change.tx.wait(id).await?.ok_or_else(|| refusal!("gone"))?;
        let game = if wait.wants_a_game(change.now) {
            change.pair_at_once(&wait, place).await?
        } else {
            None
        };
        if game.is_none() && is_news {
            change.owe(wait.server, Post::Waiting { wait: id }).await?;
        }
        if wait.keep > 0 {
            change.owe(wait.server, Post::Pair).await?;
        }
        change.commit().await?;
        Ok(game)
    }

    /// Takes up one member's wait. If the two have a game already, as after a second tap, that is
    /// returned instead, with false.
    pub async fn meet(
        &self,
        visit: &Visit,
        id: WaitId,
        waiter: MemberId,
        place: Place,
    ) -> Result<(Game, bool)> {
        let (mut change, me) = self.change_as_member(visit).await?;
        if waiter == me.id {
            refuse!("wait-own");
        }
        let running = change.tx.running_games(me.id).await?;
        if let Some(game) = running.into_iter().find(|game| game.colour_of(waiter).is_some()) {
            return Ok((game, false));
        }
        require_no_vacation(&me, change.now)?;
        let wanted = Wait {
            member: me.clone(),
            ..wait_for(visit, Wish::default(), place.channel, change.now)?
        };
        let prospects = Prospects::load(&mut change.tx, &wanted, change.now).await?;
        let index = prospects.queue.waits.iter().position(|wait| wait.id == id);
        // A block gets the same words as a wait that is over, so that it isn't given away.
        let index =
            index.filter(|&it| prospects.is_available(it)).ok_or_else(|| refusal!("wait-over"))?;
        let wait = &prospects.queue.waits[index];
        change.stop_asking_for(me.id, wait.terms).await?;
        let sides = [&prospects.asker, &prospects.queue.seekers[index]];
        let game = change.start_from_wait(&me, wait, sides, place, false).await?;
        change.commit().await?;
        Ok((game, true))
    }
}

fn require_no_vacation(me: &Member, now: Time) -> Result<()> {
    if me.vacation.until(now).is_some() { Err(refusal!("wait-on-vacation")) } else { Ok(()) }
}

impl Change<'_> {
    /// With someone who waits or, failing that, the oldest open challenge on the same terms.
    async fn pair_at_once(&mut self, wait: &Wait, place: Place) -> Result<Option<Game>> {
        let prospects = Prospects::load(&mut self.tx, wait, self.now).await?;
        if let Some(index) = prospects.best_wait(self.now) {
            self.serve_wait(wait).await?;
            let sides = [&prospects.asker, &prospects.queue.seekers[index]];
            return self
                .start_from_wait(&wait.member, &prospects.queue.waits[index], sides, place, false)
                .await
                .map(Some);
        }
        for challenge in prospects.challenges.iter().filter(|it| it.terms.suits(&wait.terms)) {
            match self
                .admit(wait.server, &wait.member, &challenge.challenger, challenge.terms)
                .await
            {
                Ok(terms) if terms == challenge.terms => {
                    self.serve_wait(wait).await?;
                    return self
                        .take_up(challenge, wait.member.clone(), terms, place)
                        .await
                        .map(Some);
                }
                Ok(_) | Err(Error::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }
}
