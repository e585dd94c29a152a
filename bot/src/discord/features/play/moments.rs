//! A board or a notice while it holds, and what is left of it afterwards.

use super::{board, game_words, notices};
use crate::{
    discord::message::Card,
    model::{Game, Language, MemberId, Moment, News, Notice, Stage, Time, Told, TurnState},
    words::markdown,
};

/// What a player's ping about this game should tell them, if anything is left to tell.
pub fn awaiting(game: &Game, player: MemberId) -> Option<Told> {
    let TurnState { takeback_asked_by, takeback_askers, stage, .. } = &game.turn;
    let news = match game.moves.len() {
        _ if !game.is_running() => News::End,
        _ if takeback_asked_by.is_some_and(|asker| asker != player) => {
            return Some(Told::Notice(Notice::TakebackAsked));
        }
        _ if takeback_asked_by.is_none() && takeback_askers.last() == Some(&player) => {
            return Some(Told::Notice(Notice::TakebackDeclined));
        }
        0 => News::Start,
        _ if game.awaits(player) => News::Moves { count: 1, planned: false },
        _ => return (*stage == Stage::Overdue).then_some(Told::Notice(Notice::Overdue)),
    };
    Some(Told::Board { news, pings: Vec::new() })
}

/// For a game that is still at the moment's revision. `None` if the moment has passed even so.
pub fn present(game: &Game, moment: &Moment, now: Time, lang: Language) -> Option<Card> {
    let card = match &moment.told {
        Told::Board { news, pings } => board::view::announcement(game, news, pings, now, lang),
        Told::Notice(notice) => notices::notice(game, *notice, now, lang)?,
    };
    Some(card.buttons(moment.reader.map(|_| game_words::go_to(game, lang))))
}

/// Without controls or deadlines, and so true for ever.
pub fn past(game: &Game, moment: &Moment, lang: Language) -> Card {
    let number = game.number;
    let to_move = moment.moves.positions(game.start()).last().unwrap_or(game.position).turn();
    let name = game.player(to_move);
    Card::new(match &moment.told {
        Told::Board { news, .. } => return board::view::replaced(game, &moment.moves, news, lang),
        Told::Notice(Notice::TakebackAsked) => {
            markdown!(lang, "past-takeback-asked", game = number)
        }
        Told::Notice(Notice::TakebackDeclined) => {
            markdown!(lang, "past-takeback-declined", game = number)
        }
        Told::Notice(Notice::Overdue) => {
            markdown!(lang, "past-overdue", name = name, game = number)
        }
        Told::Notice(Notice::TimeGiven) => {
            markdown!(lang, "past-time-given", name = name, game = number)
        }
        Told::Notice(Notice::Away) => markdown!(lang, "past-away", name = name),
    })
}
