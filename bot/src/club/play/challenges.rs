//! Offering a game, and answering the offer.

use std::collections::BTreeSet;

use attangle_rules::Colour;

use crate::{
    club::{
        Announcer, App, Caller, Error, Result, Transaction, community, global, play,
        play::{NewGame, Offer, StonesFor, seated},
        refusal, refuse,
    },
    model::{
        About, Challenge, ChallengeId, ChallengeOutcome, ChannelId, Game, JobId, Member, Notice,
        Opening, Origin, Place, Subject, Task, Time, Unrated,
    },
};

const MAX_CHALLENGES: usize = 25;

/// What a member agrees to in accepting.
#[derive(Clone, Copy, PartialEq)]
pub enum Acceptance {
    AsOffered,
    EvenIfUnrated,
    /// Unrated, for someone who has never finished a game.
    AsFirstGame,
    /// In place of the game that the member was waiting for, or had offered to anyone.
    InsteadOfWaiting,
}

pub struct Offered {
    pub challenge: Challenge,
    pub ping: bool,
    /// The announcement's job, if the handler is to make the announcement.
    pub held: Option<JobId>,
}

pub async fn challenge(
    app: &App,
    caller: &Caller,
    offer: Offer,
    channel: ChannelId,
    by: Announcer,
) -> Result<Offered> {
    let offer = global::fit_offer(app, caller, offer, channel).await?;
    let mut terms = play::terms_of(app, caller, &offer).await?;
    let (mut tx, me) = app.begin_as_member(caller).await?;
    if offer.opponent == me.user {
        refuse!("challenge-self");
    }
    let club = caller.club.id;

    if let Some(vote) = offer.vote {
        caller.require_organiser()?;
        play::require_room_for_crowd(&mut tx, club, vote).await?;
    }
    let open = tx.db.challenges_by(me.id, tx.now).await?;
    let mut opponent = None;
    if let Some(user) = offer.opponent {
        let invited = tx.db.member_or_guest(club, user).await?;
        terms = play::admit(&mut tx, club, &me, &invited, terms).await?;
        if open.iter().any(|challenge| challenge.opponent == Some(user)) {
            refuse!("challenge-pending", user = user);
        }
        opponent = Some(invited);
    } else {
        play::require_room(&mut tx, club, &me).await?;
        if terms.unrated.is_none() {
            play::require_rested(&mut tx, me.id).await?;
        }
        if caller.is_tap && open.iter().any(|it| it.opponent.is_none() && it.terms == terms) {
            refuse!("challenge-open-already");
        }
    }
    if open.len() >= MAX_CHALLENGES {
        refuse!("too-many-challenges", limit = MAX_CHALLENGES);
    }

    let mut colour = offer.colour;
    // The challenge says who gets the stones, so colours are drawn now.
    if let Opening::Handicap(stones) = terms.opening
        && terms.start.is_none()
    {
        let receiver = match (offer.handicap_for, &opponent) {
            (None, Some(invited)) => {
                Some(play::weaker(&mut tx, club, terms.variant, [me.id, invited.id]).await?)
            }
            (chosen, _) => chosen,
        };
        if let Some(receiver) = receiver {
            let mine = *colour.get_or_insert_with(|| Colour::ALL[app.rng().usize(..2)]);
            let side = if receiver == StonesFor::Me { mine } else { !mine };
            terms.start = Some(attangle_engine::handicap(terms.variant, side, stones));
        }
    }
    let introduction = play::introduce(&mut tx, club, terms, &me, opponent.as_ref()).await?;
    let earlier = tx.db.game(offer.rematch_of.unwrap_or_default()).await?;
    let mut challenge = Challenge {
        id: ChallengeId::default(),
        club,
        challenger: me,
        opponent: offer.opponent,
        terms,
        colour,
        channel,
        introduction,
        expires_at: tx.now + terms.time_control.challenge_lifetime(),
        rematch_of: offer.rematch_of,
        rematch_number: earlier.as_ref().map(|game| game.number),
        outcome: None,
    };
    challenge.id = tx.db.add_challenge(&challenge).await?;
    let mut ping = false;
    if let Some(opponent) = opponent {
        let quiet_until = community::quiet_until(&tx, &opponent);
        // A chat is the only way to reach someone who has installed nothing.
        ping = club.is_global() && channel != ChannelId::NONE
            || community::may_ping(
                &mut tx,
                club,
                &opponent,
                About::Challenge(challenge.id),
                quiet_until,
            )
            .await?;
    }
    let asked_in = if caller.actor.is_away() { channel } else { caller.actor.channel };
    let post = Task::Challenge { challenge: challenge.id, ping, asked_in };
    let held = tx.announce(club, post, by).await?;
    if let Some(game) = earlier.filter(|game| game.place.thread().is_some_and(|it| it != channel)) {
        play::give_notice(&mut tx, &game, Notice::RematchOffered(challenge.challenger.id), &[])
            .await?;
    }
    tx.commit().await?;
    Ok(Offered { challenge, ping, held })
}

/// A second tap returns the game that the first began.
pub async fn accept(
    app: &App,
    caller: &Caller,
    id: ChallengeId,
    place: Place,
    how: Acceptance,
) -> Result<Game> {
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let challenge = challenge_in(&mut tx, caller, id).await?;
    if let Some(ChallengeOutcome::Accepted(game)) = challenge.outcome
        && let Some(game) = tx.db.game(game).await?.filter(|it| it.colour_of(me.id).is_some())
    {
        return Ok(game);
    }
    require_open(&challenge, tx.now)?;
    require_addressee(caller, &challenge)?;
    let mut terms =
        play::admit(&mut tx, challenge.club, &me, &challenge.challenger, challenge.terms).await?;
    if how == Acceptance::AsFirstGame {
        if tx.db.has_finished_a_game(me.id).await? {
            refuse!("challenge-not-first-game");
        }
        terms.unrated = Some(Unrated::FirstGame);
    } else if terms.unrated != challenge.terms.unrated && how != Acceptance::EvenIfUnrated {
        return Err(Error::WouldBeUnrated(id));
    }
    if challenge.opponent.is_none() && terms.unrated.is_none() {
        play::require_rested(&mut tx, me.id).await?;
    }
    let own_wait = match how {
        Acceptance::InsteadOfWaiting => play::stop_asking_for(&mut tx, me.id, terms).await?,
        _ => None,
    };
    let colour = match challenge.colour {
        None if terms.unrated.is_none() => {
            play::owed_colour(&mut tx.db, [challenge.challenger.id, me.id]).await?
        }
        chosen => chosen,
    };
    let origin = if challenge.opponent.is_some() { Origin::Agreed } else { Origin::OpenChallenge };
    let game =
        take_up(&mut tx, &Challenge { terms, colour, ..challenge }, me, place, origin).await?;
    if let Some(own) = own_wait {
        tx.db.save_game_of_wait(own, game.id).await?;
    }
    tx.commit().await?;
    Ok(game)
}

pub async fn decline(app: &App, caller: &Caller, id: ChallengeId) -> Result<()> {
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let challenge = challenge_in(&mut tx, caller, id).await?;
    if challenge.outcome != Some(ChallengeOutcome::Declined) {
        require_open(&challenge, tx.now)?;
    }
    require_addressee(caller, &challenge)?;
    if challenge.opponent.is_none() {
        refuse!("challenge-only-challenger", name = &challenge.challenger);
    }
    close_challenge(&mut tx, &challenge, ChallengeOutcome::Declined).await?;
    tx.commit().await
}

pub async fn withdraw_challenge(app: &App, caller: &Caller, id: ChallengeId) -> Result<()> {
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let challenge = challenge_in(&mut tx, caller, id).await?;
    if challenge.outcome != Some(ChallengeOutcome::Withdrawn) {
        require_open(&challenge, tx.now)?;
    }
    if challenge.challenger.id != me.id {
        refuse!("challenge-only-challenger", name = &challenge.challenger);
    }
    close_challenge(&mut tx, &challenge, ChallengeOutcome::Withdrawn).await?;
    tx.commit().await
}

/// Starts the challenge's game. Its terms are those that [`admit`] gave.
pub(super) async fn take_up(
    tx: &mut Transaction<'_>,
    challenge: &Challenge,
    taker: Member,
    place: Place,
    origin: Origin,
) -> Result<Game> {
    let Challenge { club, terms, ref challenger, .. } = *challenge;
    let game = if terms.vote.is_some() {
        play::start_against_crowd(tx, club, taker.into(), terms, place).await?
    } else {
        let players = seated(tx.app, challenger.clone(), taker, challenge.colour);
        let new = NewGame { club, players, terms, place, tournament: None };
        play::start_game_telling(tx, new, origin, &[challenger.id]).await?
    };
    close_challenge(tx, challenge, ChallengeOutcome::Accepted(game.id)).await?;
    if let Some(earlier) = challenge.rematch_of {
        tx.db.save_rematch(earlier, game.id).await?;
    }
    Ok(game)
}

async fn challenge_in(
    tx: &mut Transaction<'_>,
    caller: &Caller,
    id: ChallengeId,
) -> Result<Challenge> {
    let challenge = tx.db.challenge(id).await?;
    let challenge = challenge.filter(|it| it.club == caller.club.id);
    challenge.ok_or_else(|| refusal!("challenge-closed"))
}

/// Does nothing to one that is closed already.
pub(in crate::club) async fn close_challenge(
    tx: &mut Transaction<'_>,
    challenge: &Challenge,
    outcome: ChallengeOutcome,
) -> Result<()> {
    if challenge.outcome.is_some() {
        return Ok(());
    }
    tx.db.close_challenge(challenge.id, outcome).await?;
    if matches!(outcome, ChallengeOutcome::Declined | ChallengeOutcome::Expired) {
        let ping =
            Task::Ping { member: challenge.challenger.id, about: About::Unanswered(challenge.id) };
        let due = community::quiet_until(tx, &challenge.challenger).unwrap_or(tx.now);
        tx.enqueue_at(challenge.club, ping, due).await?;
    }
    tx.redraw(challenge.club, Subject::Challenge(challenge.id)).await
}

fn require_open(challenge: &Challenge, now: Time) -> Result<()> {
    if challenge.is_open(now) { Ok(()) } else { Err(refusal!("challenge-closed")) }
}

fn require_addressee(caller: &Caller, challenge: &Challenge) -> Result<()> {
    match challenge.opponent {
        _ if challenge.challenger.user == Some(caller.actor.user) => refuse!("challenge-own"),
        Some(user) if user != caller.actor.user => refuse!("challenge-not-for-you", user = user),
        _ => Ok(()),
    }
}

pub(in crate::club) async fn expire_challenge(
    tx: &mut Transaction<'_>,
    id: ChallengeId,
) -> Result<()> {
    let Some(challenge) = tx.db.challenge(id).await? else { return Ok(()) };
    close_challenge(tx, &challenge, ChallengeOutcome::Expired).await
}

/// Open, or lately closed.
pub async fn challenge_by_id(app: &App, id: ChallengeId) -> Result<Option<Challenge>> {
    Ok(app.read().await?.challenge(id).await?)
}

pub async fn open_challenge(app: &App, id: ChallengeId) -> Result<Option<Challenge>> {
    Ok(challenge_by_id(app, id).await?.filter(|it| it.is_open(app.now())))
}

/// In every club that may be shown here.
pub async fn challenges_received(app: &App, caller: &Caller) -> Result<Vec<Challenge>> {
    let mut db = app.browse().await?;
    let mut clubs = BTreeSet::from([caller.club.id]);
    clubs.extend(play::seats(&mut db, caller).await?.into_iter().map(|(club, _)| club));
    let mut received = Vec::new();
    for club in clubs {
        received.extend(db.challenges_to(club, caller.actor.user, app.now()).await?);
    }
    Ok(received)
}

/// Each with its opponent, if they are known.
pub async fn challenges_sent(
    app: &App,
    caller: &Caller,
) -> Result<Vec<(Challenge, Option<Member>)>> {
    let mut db = app.browse().await?;
    let mut sent = Vec::new();
    for (club, member) in play::seats(&mut db, caller).await? {
        for challenge in db.challenges_by(member, app.now()).await? {
            let opponent = db.member_for(club, challenge.opponent.unwrap_or_default()).await?;
            sent.push((challenge, opponent));
        }
    }
    Ok(sent)
}
