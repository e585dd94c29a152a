//! Starting games between those who wait.

use std::collections::HashMap;

use attangle_rules::Colour;

use super::{NewGame, admission::MAX_GAMES, seated};
use crate::{
    club::{App, Result, Transaction, play},
    model::{
        Club, ClubId, Game, Member, MemberId, Place, Rating, Seeker, Span, Task, Thread, Time,
        UserId, Wait, next_pair,
    },
    store::{Db, Durability, Encounter},
};

/// While someone is short of a game, the search is widened this often.
const LOOK_AGAIN_AFTER: Span = Span::minutes(30);
/// The longest waits, whose members' games are read. Any others have their turn after these.
const MOST_CONSIDERED: usize = 200;

/// A server's active waits, each with what pairing knows of it at the same index.
pub(super) struct WaitingList {
    pub waits: Vec<Wait>,
    pub seekers: Vec<Seeker>,
    members: HashMap<UserId, MemberId>,
}

impl WaitingList {
    /// `asker` need not be waiting, but may have been blocked by someone who is.
    pub async fn load(
        db: &mut Db,
        club: ClubId,
        asker: Option<&Member>,
        now: Time,
    ) -> Result<Self> {
        let mut waits = db.waits_in(club).await?;
        waits.retain(|wait| wait.is_active(now) && wait.playing + wait.computer_games < MAX_GAMES);
        let members = waits.iter().map(|wait| &wait.member).chain(asker);
        let members = members.filter_map(|member| Some((member.user?, member.id))).collect();
        let mut queue = Self { waits: Vec::new(), seekers: Vec::new(), members };
        let mut considered = 0;
        for wait in &waits {
            let wants_a_game = wait.is_short_of_a_game() && considered < MOST_CONSIDERED;
            considered += usize::from(wants_a_game);
            let seeker = queue.seeker(db, wait, wants_a_game).await?;
            queue.seekers.push(seeker);
        }
        Ok(Self { waits, ..queue })
    }

    pub async fn seeker(&self, db: &mut Db, wait: &Wait, wants_a_game: bool) -> Result<Seeker> {
        let blocked = wait.member.preferences.blocked.iter();
        let mut seeker = Seeker {
            member: wait.member.id,
            variant: wait.terms.variant,
            time_control: wait.terms.time_control,
            rating: wait.rating.unwrap_or(Rating::INITIAL),
            since: wait.since,
            wants_a_game,
            avoids: blocked.filter_map(|user| self.members.get(user)).copied().collect(),
            ..Seeker::default()
        };
        if wants_a_game {
            for Encounter { opponent, was_white, finished_at } in
                db.encounters(seeker.member).await?
            {
                seeker.colour_lean += if was_white { 1 } else { -1 };
                match finished_at {
                    Some(at) => seeker.met.extend([(opponent, at)]),
                    None => seeker.avoids.extend([opponent]),
                }
            }
        }
        Ok(seeker)
    }
}

/// Who would be paired next, for the caller to make sure that they are still in the server.
pub async fn next_partners(app: &App, club: ClubId) -> Result<Option<[Member; 2]>> {
    let queue = WaitingList::load(&mut app.browse().await?, club, None, app.now()).await?;
    Ok(next_pair(&queue.seekers, app.now())
        .map(|pair| pair.map(|it| queue.waits[it].member.clone())))
}

/// Starts the next game, if it is still between those who are known to be `present`, and
/// owes the next look.
pub async fn pair(app: &App, club: &Club, present: &[MemberId]) -> Result<()> {
    let mut tx = app.begin(Durability::Synced).await?;
    let now = tx.now;
    let WaitingList { waits, seekers, .. } =
        WaitingList::load(&mut tx.db, club.id, None, now).await?;
    let pair = next_pair(&seekers, now);
    if let Some([first, second]) =
        pair.filter(|pair| pair.iter().all(|&it| present.contains(&seekers[it].member)))
    {
        let thread = if club.settings.threads { Thread::Wanted(None) } else { Thread::None };
        let place = Place::new(club.settings.channel.unwrap_or(waits[first].channel), thread);
        play::serve_wait(&mut tx, &waits[second]).await?;
        let sides = [&seekers[second], &seekers[first]];
        start_from_wait(&mut tx, &waits[second].member, &waits[first], sides, place, true).await?;
    }
    if pair.is_some() {
        tx.enqueue(club.id, Task::Pair).await?;
    } else if seekers.iter().filter(|it| it.wants_a_game).count() > 1 {
        tx.enqueue_at(club.id, Task::Pair, now + LOOK_AGAIN_AFTER).await?;
    }
    tx.commit().await
}

/// Starts a game on the wait's terms. `sides` stand for `taker` and the one who waits.
pub(super) async fn start_from_wait(
    tx: &mut Transaction<'_>,
    taker: &Member,
    wait: &Wait,
    sides: [&Seeker; 2],
    place: Place,
    is_taker_away: bool,
) -> Result<Game> {
    let club = wait.club;
    let terms = play::admit(tx, club, taker, &wait.member, wait.terms).await?;
    let colour =
        sides[0].is_due_white(sides[1]).map(|it| if it { Colour::White } else { Colour::Black });
    let players = seated(tx.app, taker.clone(), wait.member.clone(), colour);
    let told: Vec<_> =
        [wait.member.id].into_iter().chain(is_taker_away.then_some(taker.id)).collect();
    play::serve_wait(tx, wait).await?;
    play::start_game_telling(tx, NewGame { club, players, terms, place, tournament: None }, &told)
        .await
}
