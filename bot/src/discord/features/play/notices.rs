//! Messages that come without a board: requests, pings and reminders.

use super::{board, game_words};
use crate::{
    club::play::Seen,
    discord::message::{Button, Card, Control, link, mention, mention_side},
    model::{
        Challenge, ChallengeOutcome, Game, Language, Line, Member, Notice, Shown, Stage, Time,
        TimeControl,
    },
    words::{markdown, plain},
};

const REMINDED_OF: usize = 10;
const LINKS: usize = 5;

/// `None` if there is no longer anything to say.
pub fn notice(game: &Game, notice: Notice, now: Time, lang: Language) -> Option<Card> {
    let number = game.number;
    let player = game.to_move();
    let card = match notice {
        Notice::Nudge => Card::new(markdown!(
            lang,
            "ping-turn-until",
            user = mention_side(player),
            game = number,
            name = game.waiting(),
            deadline = game.deadline()?
        )),
        Notice::TakebackAsked => {
            let asker = game.colour_of(game.turn.takeback_asked_by?)?;
            let moves = Line(game.takeback_for(asker)?.to_vec());
            let answer = |agree| Control::AnswerTakeback(Seen::of(game), asker, agree);
            let name = game.player(asker);
            let user = mention_side(game.player(!asker));
            Card::new(markdown!(
                lang,
                "takeback-asked",
                name = name,
                user = user,
                moves = &moves,
                game = number
            ))
            .footnote(markdown!(lang, "takeback-drops-plans"))
            .buttons([
                Button::new(plain!(lang, "button-allow"), answer(true)).success(),
                Button::new(plain!(lang, "button-decline"), answer(false)),
            ])
        }
        Notice::TakebackDeclined => {
            let asker = game.colour_of(*game.turn.takeback_askers.last()?)?;
            let user = mention_side(game.player(asker));
            Card::new(markdown!(lang, "takeback-was-declined", user = user, game = number))
        }
        Notice::Overdue if game.turn.stage != Stage::Overdue => return None,
        Notice::TimeGiven if game.turn.stage == Stage::Overdue => return None,
        Notice::Overdue => {
            let text = markdown!(
                lang,
                "overdue",
                name = player,
                user = mention_side(game.waiting()),
                game = number
            );
            Card::new(text).buttons(board::view::overdue_buttons(game, now, lang))
        }
        Notice::TimeGiven => Card::new(markdown!(
            lang,
            "time-given",
            name = game.waiting(),
            user = mention_side(player),
            game = number,
            deadline = game.runs_out()
        )),
        Notice::RematchOffered(by) => {
            Card::new(markdown!(lang, "rematch-offered", name = game.player(game.colour_of(by)?)))
                .buttons([
                    Button::new(plain!(lang, "button-rematch"), Control::Rematch(number)).primary()
                ])
        }
        Notice::Away => {
            let until = game.away_until(game.position.turn(), now)?;
            Card::new(markdown!(lang, "on-vacation", name = player, until = until))
        }
    };
    Some(card)
}

/// A ping that the board could not carry.
pub fn ping(game: &Game, told: &Shown, member: &Member, lang: Language) -> Card {
    let user = mention(member);
    let number = game.number;
    let name = if game.to_move().id() == member.id { game.waiting() } else { game.to_move() };
    let text = match game.deadline() {
        _ if !game.is_running() => {
            markdown!(lang, "ping-ended", user = user, game = number, name = name)
        }
        _ if matches!(told, Shown::Notice(Notice::TakebackDeclined)) => {
            markdown!(lang, "takeback-was-declined", user = user, game = number)
        }
        _ if matches!(told, Shown::Notice(_)) => {
            markdown!(lang, "ping-answer", user = user, game = number, name = name)
        }
        _ if !game.awaits(member.id) => {
            markdown!(lang, "ping-begun", user = user, game = number, name = name)
        }
        Some(deadline) => markdown!(
            lang,
            "ping-turn-until",
            user = user,
            game = number,
            name = name,
            deadline = deadline
        ),
        None => markdown!(lang, "ping-turn", user = user, game = number, name = name),
    };
    Card::new(text).buttons([game_words::go_to(game, lang)])
}

pub fn challenged(challenge: &Challenge, member: &Member, lang: Language) -> Card {
    let go = Button::link(plain!(lang, "button-go-there"), link(challenge.club, challenge.channel));
    Card::new(markdown!(
        lang,
        "ping-challenge",
        user = mention(member),
        name = &challenge.challenger
    ))
    .buttons([go])
}

pub fn unanswered(challenge: &Challenge, lang: Language) -> Card {
    let user = mention(&challenge.challenger);
    Card::new(match (challenge.outcome, challenge.opponent) {
        (Some(ChallengeOutcome::Declined), Some(opponent)) => {
            markdown!(lang, "ping-declined", user = user, opponent = opponent)
        }
        _ => markdown!(lang, "ping-expired", user = user, variant = challenge.terms.variant),
    })
}

/// One message for all the games that wait for `member`, most urgent first.
pub fn reminder(member: &Member, waiting: &[Game], is_last: bool, lang: Language) -> Card {
    let user = mention(member);
    let count = waiting.len();
    let heading = if is_last {
        markdown!(lang, "last-warning", user = user, count = count)
    } else {
        markdown!(lang, "reminder", user = user, count = count)
    };
    let line = |game: &Game| {
        let name = game_words::description(game, game.to_move().id());
        match game.terms.time_control {
            TimeControl::None => {
                markdown!(lang, "reminder-closing", game = name, at = game.runs_out())
            }
            _ => markdown!(lang, "reminder-deadline", game = name, at = game.runs_out()),
        }
    };
    let card = Card::new(heading).lines(waiting.iter().take(REMINDED_OF).map(line));
    card.buttons(waiting.iter().take(LINKS).map(|game| game_words::go_to(game, lang)))
}
