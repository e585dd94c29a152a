//! Posts about tournaments, seasons and rulings.

use super::{arena, league, ruling, season, standings, tournament};
use crate::{
    club::{community, compete, compete::Roster, outbox, play, refusal},
    discord::{
        delivery::{Delivered, Delivery, PlaceOwner},
        features::{play::ending, redraw},
        message::Card,
    },
    model::{
        Language, Member, Phase, RulingEffect, SeasonId, Subject, Thread, Tournament, TournamentId,
        TournamentNews,
    },
};

pub async fn tournament_news(
    delivery: &Delivery<'_>,
    id: TournamentId,
    news: &TournamentNews,
) -> Delivered {
    let app = delivery.app;
    let lang = delivery.club.language();
    let roster = compete::roster_by_id(app, id).await?;
    let is_arena = roster.tournament.arena.is_some();
    let card = match news {
        TournamentNews::SignUp if is_arena => return arena::posts::table(delivery, &roster).await,
        TournamentNews::Reminder { pings } => {
            return arena::posts::reminder(delivery, &roster, pings).await;
        }
        TournamentNews::Winners { corrected } if is_arena => {
            return arena::posts::podium(delivery, &roster, corrected.is_some()).await;
        }
        TournamentNews::SignUp => return sign_up(delivery, &roster).await,
        TournamentNews::Started { division, pings } => {
            tournament::view::started(&roster, *division, pings, lang)
        }
        TournamentNews::Result(game) => {
            let game = play::game_by_id(app, *game).await?.ok_or_else(|| refusal!("gone"))?;
            if game.is_running() {
                return Ok(Vec::new());
            }
            ending::view::summary(&game, lang)
        }
        TournamentNews::Withdrawn(member) => {
            let member = community::member(app, *member).await?;
            tournament::view::withdrawal(&member, lang)
        }
        TournamentNews::Final { division } => standings::view::table(
            &roster,
            *division,
            &compete::standings(app, &roster, *division).await?,
            lang,
        ),
        TournamentNews::Concluded { division, pings } => {
            let table = compete::standings(app, &roster, *division).await?;
            league::table::concluded(&roster, *division, &table, pings, lang)
        }
        TournamentNews::Winners { corrected } => {
            return winners(delivery, &roster, *corrected).await;
        }
        TournamentNews::Reopened => {
            let card = tournament::view::reopened(&roster.tournament, lang);
            return delivery.post_to_main(roster.tournament.place.channel, card).await;
        }
        TournamentNews::Cancelled => tournament::view::cancelled(&roster, &[], lang),
        TournamentNews::CalledOff { pings } => tournament::view::cancelled(&roster, pings, lang),
    };
    post_for(delivery, &roster.tournament, card).await
}

/// In the event's thread or, if it has none, in the main channel.
async fn post_for(delivery: &Delivery<'_>, tournament: &Tournament, card: Card) -> Delivered {
    let place = &tournament.place;
    let has_moved = delivery.club.settings.channel.is_some_and(|it| it != place.channel);
    if has_moved && matches!(place.thread, Thread::None | Thread::Impossible) {
        return delivery.post_to_main(place.channel, card).await;
    }
    delivery.post_once(PlaceOwner::Tournament(tournament), place.clone(), card).await
}

async fn winners(delivery: &Delivery<'_>, roster: &Roster, corrected: Option<u32>) -> Delivered {
    if roster.tournament.phase != Phase::Finished {
        return Ok(Vec::new());
    }
    let app = delivery.app;
    let wanted = corrected.map_or(0..roster.division_count(), |only| only..only + 1);
    let tables: Vec<_> =
        wanted.clone().zip(compete::standings_of(app, roster, wanted).await?).collect();
    let league = roster.tournament.edition.map(|edition| edition.league);
    let league = match league {
        Some(id) => Some(compete::lineup_by_id(app, id).await?.league),
        None => None,
    };
    let lang = delivery.club.language();
    let card = standings::view::winners(roster, &tables, corrected.is_some(), lang);
    let standings = tournament::view::standings_button(roster.tournament.id, None, lang);
    let card = league::view::invitation(card, standings, league.as_ref(), lang);
    delivery.post_to_main(roster.tournament.place.channel, card).await
}

/// For an entrant whom a bulletin could not ping. It tells how the event stands by now.
pub async fn ping_about_event(
    delivery: &Delivery<'_>,
    member: &Member,
    id: TournamentId,
) -> Delivered {
    let app = delivery.app;
    let roster = compete::roster_by_id(app, id).await?;
    let event = &roster.tournament;
    if event.arena.is_some() && event.phase != Phase::Cancelled {
        return arena::posts::tell(delivery, member, &roster).await;
    }
    let has_concluded = event.edition.is_some() && event.phase == Phase::Finished;
    let row = match roster.entrant(member).filter(|_| has_concluded) {
        Some(entrant) => {
            let rows = compete::standings(app, &roster, entrant.division).await?.rows;
            rows.into_iter().find(|row| row.entrant.member.id == member.id)
        }
        None => None,
    };
    let card = |lang: Language| match &row {
        Some(row) => league::table::own_result(&roster, row, lang),
        None => tournament::view::ping(event, member, lang),
    };
    delivery.tell(member, event.place.current, card).await
}

pub async fn ruling_effect(delivery: &Delivery<'_>, effect: &RulingEffect) -> Delivered {
    let app = delivery.app;
    let Some(game) = play::game_by_id(app, effect.game).await? else { return Ok(Vec::new()) };
    let after = compete::ratings_of_players(app, &game).await?;
    let card = ruling::view::effect(&game, effect, after, delivery.club.language());
    let event = compete::tournament_by_id(app, game.tournament.unwrap_or_default()).await?;
    match event {
        Some(event) => post_for(delivery, &event, card).await,
        None => delivery.post_to_main(game.place.channel, card).await,
    }
}

async fn sign_up(delivery: &Delivery<'_>, roster: &Roster) -> Delivered {
    let Tournament { id, phase, place, .. } = &roster.tournament;
    let subject = Subject::SignUp(*id);
    let is_posted = !outbox::tracked_messages(delivery.app, subject).await?.is_empty();
    if is_posted || *phase != Phase::SignUp {
        return redraw::messages_of(delivery, subject).await;
    }
    let card = tournament::view::sign_up(roster, delivery.club.language());
    delivery.post_live(subject, place.clone(), card).await
}

pub async fn season_opened(delivery: &Delivery<'_>, id: SeasonId) -> Delivered {
    let Some(season) = compete::season_by_id(delivery.app, id).await? else {
        return Ok(Vec::new());
    };
    let card = season::view::opened(&season, delivery.club.language());
    let place = delivery.main_place(season.channel);
    delivery.post_live(Subject::Season(id), place, card).await
}

pub async fn podium(delivery: &Delivery<'_>, id: SeasonId) -> Delivered {
    let Some(season) = compete::season_by_id(delivery.app, id).await? else {
        return Ok(Vec::new());
    };
    let podium = compete::podium(delivery.app, season).await?;
    delivery
        .post_to_main(
            podium.season.channel,
            season::view::podium(&podium, delivery.club.language()),
        )
        .await
}
