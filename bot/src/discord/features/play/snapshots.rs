//! A board or a notice while it holds, and what is left of it afterwards.

use super::{board, game_words, notices};
use crate::{
    discord::{delivery::Drawn, message::Card},
    model::{
        Audience, Club, Game, Language, MemberId, News, Notice, Shown, Snapshot, Stage, Time,
        TurnState,
    },
    words::markdown,
};

/// What a player's ping about this game should tell them, if anything is left to tell.
pub fn awaiting(game: &Game, player: MemberId) -> Option<Shown> {
    let TurnState { takeback_asked_by, takeback_askers, stage, .. } = &game.turn;
    let news = match game.moves.len() {
        _ if !game.is_running() => News::End,
        _ if takeback_asked_by.is_some_and(|asker| asker != player) => {
            return Some(Shown::Notice(Notice::TakebackAsked));
        }
        _ if *stage == Stage::Overdue && !game.awaits(player) => {
            return Some(Shown::Notice(Notice::Overdue));
        }
        _ if takeback_asked_by.is_none() && takeback_askers.last() == Some(&player) => {
            return Some(Shown::Notice(Notice::TakebackDeclined));
        }
        0 => News::Start,
        _ if game.awaits(player) => News::Moves { count: 1, planned: false },
        _ => return None,
    };
    Some(Shown::Board { news, pings: Vec::new() })
}

/// For a game that is still at the moment's revision. `None` if the moment has passed even so.
pub fn present(game: &Game, snapshot: &Snapshot, now: Time, lang: Language) -> Option<Card> {
    let card = match &snapshot.shown {
        Shown::Board { news, pings } => {
            // A direct message mentions its reader alone: the other player may be a stranger.
            let mut pings = pings.clone();
            pings.retain(|&it| snapshot.reader.is_none_or(|reader| reader == it));
            board::view::announcement(game, news, &pings, now, lang)
        }
        Shown::Notice(notice) => notices::notice(game, *notice, now, lang)?,
    };
    Some(card.buttons(snapshot.reader.and_then(|_| game_words::link_to(game, lang))))
}

/// Without controls, deadlines or a picture that says whose turn it is, and so true for ever.
fn past(game: &Game, snapshot: &Snapshot, lang: Language) -> Option<Card> {
    let number = game.number;
    let to_move = snapshot.moves.positions(game.start()).last().unwrap_or(game.position).turn();
    let name = game.player(to_move);
    Some(Card::new(match &snapshot.shown {
        Shown::Board { news, .. } => {
            return (!game.is_live())
                .then(|| board::view::replaced(game, &snapshot.moves, news, lang));
        }
        Shown::Notice(Notice::Nudge) => return None,
        Shown::Notice(Notice::TakebackAsked) => {
            markdown!(lang, "past-takeback-asked", game = number)
        }
        Shown::Notice(Notice::TakebackDeclined) => {
            markdown!(lang, "past-takeback-declined", game = number)
        }
        Shown::Notice(Notice::Overdue) => {
            markdown!(lang, "past-overdue", name = name, game = number)
        }
        Shown::Notice(Notice::TimeGiven) => {
            markdown!(lang, "past-time-given", name = name, game = number)
        }
        Shown::Notice(Notice::RematchOffered(by)) => markdown!(
            lang,
            "rematch-offered",
            name = game.colour_of(*by).map_or(name, |it| game.player(it))
        ),
        Shown::Notice(Notice::Away) => markdown!(lang, "past-away", name = name),
    }))
}

/// The message as it should be now, in its audience's language.
pub fn draw(game: &Game, club: &Club, snapshot: &Snapshot, now: Time) -> Card {
    redraw(game, club, snapshot, false, now).map(|it| it.card).unwrap_or_default()
}

/// `None` if the message should go.
pub fn redraw(
    game: &Game,
    club: &Club,
    snapshot: &Snapshot,
    is_replaced: bool,
    now: Time,
) -> Option<Drawn> {
    let reader = game.members().find(|member| Some(member.id) == snapshot.reader);
    let lang = game.language_for(reader.map_or(Audience::Public, Audience::Direct), club);
    let is_current = snapshot.revision == game.revision && !is_replaced;
    let present = is_current.then(|| present(game, snapshot, now, lang)).flatten();
    let is_final = present.is_none() || !game.is_running();
    let card = present.or_else(|| past(game, snapshot, lang))?;
    Some(Drawn { card: card.about_club(reader.map(|_| club.id)), is_final })
}
