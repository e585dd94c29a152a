//! Messages that come without a board: requests, pings and reminders.

use super::{board, link, mention};
use crate::{
    club::Seen,
    discord::{
        card::{Button, Card},
        control::Control,
    },
    model::{Challenge, Game, Language, Line, Member, MemberId, Notice, Pace, Time, Tournament},
    words::{Arg, label, t},
};

const REMINDED_OF: usize = 10;
const LINKS: usize = 5;

/// `None` if there is no longer anything to say.
pub fn notice(
    game: &Game,
    notice: Notice,
    pings: &[MemberId],
    now: Time,
    lang: Language,
) -> Option<Card> {
    let (number, player) = (game.number, game.to_move());
    let card = match notice {
        Notice::TakebackAsked => {
            let asker = game.colour_of(game.turn.takeback_asked_by?)?;
            let moves = Line(game.takeback_for(asker)?.to_vec());
            let answer = |agree| Control::AnswerTakeback(Seen::of(game), asker, agree);
            let (name, user) = (game.player(asker), mention(game.player(!asker)));
            Card::new(t!(
                lang,
                "takeback-asked",
                name = name,
                user = user,
                moves = &moves,
                game = number
            ))
            .buttons([
                Button::new(label!(lang, "button-allow"), answer(true)).success(),
                Button::new(label!(lang, "button-decline"), answer(false)),
            ])
        }
        Notice::Overdue => {
            let text =
                t!(lang, "overdue", name = player, user = mention(game.waiting()), game = number);
            Card::new(text).buttons(board::overdue_buttons(game, now, lang))
        }
        Notice::TimeGiven => Card::new(t!(
            lang,
            "time-given",
            name = game.waiting(),
            user = mention(player),
            game = number,
            deadline = game.runs_out()
        )),
        Notice::Away => {
            let until = game.away_until(game.position.turn(), now)?;
            Card::new(t!(lang, "on-vacation", name = player, until = until))
        }
    };
    Some(card.pinging(board::users(game, pings)))
}

/// A ping that the board could not carry.
pub fn ping(game: &Game, member: &Member, lang: Language) -> Card {
    let (user, number) = (mention(member), game.number);
    let name = if game.to_move().id == member.id { game.waiting() } else { game.to_move() };
    let text = match game.deadline() {
        _ if !game.is_running() => t!(lang, "ping-ended", user = user, game = number, name = name),
        _ if game.turn.takeback_asked_by == Some(name.id) || !game.awaits(member.id) => {
            t!(lang, "ping-answer", user = user, game = number, name = name)
        }
        Some(deadline) => t!(
            lang,
            "ping-turn-until",
            user = user,
            game = number,
            name = name,
            deadline = deadline
        ),
        None => t!(lang, "ping-turn", user = user, game = number, name = name),
    };
    Card::new(text).buttons([board::go_to(game, lang)])
}

pub fn challenged(challenge: &Challenge, member: &Member, lang: Language) -> Card {
    let go =
        Button::link(label!(lang, "button-go-there"), link(challenge.server, challenge.channel));
    Card::new(t!(lang, "ping-challenge", user = mention(member), name = &challenge.challenger))
        .buttons([go])
}

pub fn started(tournament: &Tournament, member: &Member, lang: Language) -> Card {
    let go = Button::link(
        label!(lang, "button-go-there"),
        link(tournament.server, tournament.place.current),
    );
    Card::new(t!(
        lang,
        "ping-tournament",
        user = mention(member),
        name = Arg::theirs(&tournament.name)
    ))
    .buttons([go])
}

/// One message for all the games that wait for `member`, most urgent first.
pub fn reminder(member: &Member, waiting: &[Game], is_last: bool, lang: Language) -> Card {
    let (user, count) = (mention(member), waiting.len());
    let heading = if is_last {
        t!(lang, "last-warning", user = user, count = count)
    } else {
        t!(lang, "reminder", user = user, count = count)
    };
    let line = |game: &Game| {
        let (number, name, at) = (game.number, game.waiting(), game.runs_out());
        match game.terms.pace {
            Pace::None => t!(lang, "reminder-closing", game = number, name = name, at = at),
            _ => t!(lang, "reminder-deadline", game = number, name = name, at = at),
        }
    };
    let card = Card::new(heading).lines(waiting.iter().take(REMINDED_OF).map(line));
    card.buttons(waiting.iter().take(LINKS).map(|game| board::go_to(game, lang)))
}
