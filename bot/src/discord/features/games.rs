//! A member's list of games, and what can be done with one besides moving.

use super::{Cx, board, confirmation, outcome};
use crate::{
    club::{Purpose, Result, Seen},
    discord::{
        card::{BUTTONS_IN_A_ROW, Button, Card},
        control::Control,
        options::Options,
    },
    model::{Game, GameNumber},
    words::{Arg, label, phrase, t},
};

const PAGE: usize = 10;
const CHALLENGES_SHOWN: usize = 3;

pub async fn list(cx: &Cx<'_>, page: usize) -> Result<()> {
    let (games, lang) = (cx.club.running_games(&cx.visit).await?, cx.lang);
    let waiting = games.iter().filter(|game| game.awaits(cx.visit.me.id)).count();
    let pages = games.len().div_ceil(PAGE).max(1);
    let page = page.min(pages - 1);
    let shown: Vec<_> = games.iter().skip(page * PAGE).take(PAGE).collect();
    let heading = match games.len() {
        0 => t!(lang, "no-running-game"),
        count => t!(lang, "games-heading", count = count, waiting = waiting),
    };
    let open = |game: &&Game| {
        Button::new(cx.game_label(game), Control::Board(game.number))
            .primary_if(game.awaits(cx.visit.me.id))
    };
    let card = Card::new(heading).lines(shown.iter().map(|game| line(cx, game)));
    let card = card.buttons(shown.iter().take(2 * BUTTONS_IN_A_ROW).map(open));
    let turn = |title: &str, to: usize, enabled| {
        Button::new(title, Control::Games(to)).enabled_if(enabled)
    };
    let paging =
        [turn("◀", page.saturating_sub(1), page > 0), turn("▶", page + 1, page + 1 < pages)];
    cx.out
        .reply(with_challenges(cx, card.buttons(paging.into_iter().filter(|_| pages > 1))).await?)
        .await
}

fn line(cx: &Cx<'_>, game: &Game) -> String {
    let is_mine = game.awaits(cx.visit.me.id);
    let opponent = if is_mine { game.waiting() } else { game.to_move() };
    let title = phrase!("game-against", game = game.number, name = opponent);
    let turn = if is_mine { phrase!("games-your-move") } else { phrase!("games-their-move") };
    let away = game
        .away_until(game.position.turn(), cx.club.now())
        .map(|_| phrase!("games-paused").into());
    let parts = [
        Some(title.into()),
        Some(turn.into()),
        away.or(game.deadline().map(Arg::from)),
        Some(game.place.current.into()),
    ];
    format!(
        "{} {}",
        if is_mine { "🟢" } else { "⏳" },
        board::dotted(parts.into_iter().flatten(), cx.lang)
    )
}

async fn with_challenges(cx: &Cx<'_>, card: Card) -> Result<Card> {
    let (mut db, now, lang) = (cx.club.read().await?, cx.club.now(), cx.lang);
    let received = db.challenges_to(cx.visit.server.id, cx.visit.actor.user, now).await?;
    let received = received
        .iter()
        .take(CHALLENGES_SHOWN)
        .map(|it| t!(lang, "games-challenged", name = &it.challenger, channel = it.channel));
    let mut sent = Vec::new();
    for challenge in db.challenges_by(cx.visit.me.id, now).await? {
        let opponent = match challenge.opponent {
            Some(user) => db
                .member_for(challenge.server, user)
                .await?
                .map_or(phrase!("a-newcomer").into(), |it| Arg::from(&it)),
            None => phrase!("anyone").into(),
        };
        let title = label!(
            lang,
            "games-challenge-sent",
            name = opponent,
            variant = challenge.terms.variant,
            until = challenge.expires_at
        );
        sent.push((title, Control::Cancel(challenge.id)));
    }
    Ok(card.lines(received).menu(&label!(lang, "games-cancel-challenge"), sent))
}

/// The controls that would crowd the board.
pub async fn more(cx: &Cx<'_>, game: &Game) -> Result<()> {
    let (number, lang) = (game.number, cx.lang);
    let mut buttons = vec![
        Button::new(label!(lang, "button-show-board"), Control::Board(number)),
        Button::new(label!(lang, "button-try-moves"), Control::Study(number, game.moves.len())),
        Button::new(label!(lang, "button-replay"), Control::Replay(number, game.moves.len())),
        Button::new(label!(lang, "button-export"), Control::Export(number)),
    ];
    if let Ok(colour) = cx.visit.seat_in(game) {
        buttons.extend(
            game.terms
                .level
                .is_none()
                .then(|| Button::new(label!(lang, "button-plans"), Control::Plans(number))),
        );
        let may_take_back = game.tournament.is_none() && game.takeback_for(colour).is_some();
        buttons.extend(may_take_back.then(|| board::takeback_button(game, lang)));
        buttons
            .push(Button::new(label!(lang, "button-resign"), Control::AskResign(number)).danger());
    }
    let card = Card::new(board::heading(game, lang)).line(board::terms(cx.club, game, lang).await?);
    cx.out.reply(card.buttons(buttons)).await
}

pub async fn export(cx: &Cx<'_>, number: Option<GameNumber>) -> Result<()> {
    let replay = cx.club.replay(&cx.visit, number, Purpose::Look).await?;
    let card = Card::new(t!(cx.lang, "exported", game = replay.number));
    cx.out
        .aside(card.file(
            format!("attangle-{}.txt", replay.number),
            replay.record.to_string().into_bytes(),
        ))
        .await
}

pub async fn resign_command(cx: &Cx<'_>, options: &Options) -> Result<()> {
    match cx.game_to_act_on(options, |game| Control::AskResign(game.number)).await? {
        Some(game) => ask_resign(cx, &game).await,
        None => Ok(()),
    }
}

pub async fn ask_resign(cx: &Cx<'_>, game: &Game) -> Result<()> {
    let (name, number, lang) = (game.player(!cx.visit.seat_in(game)?), game.number, cx.lang);
    let card = if game.both_have_moved() || game.tournament.is_some() {
        let question = t!(lang, "resign-question", game = number, name = name);
        confirmation(lang, question, label!(lang, "button-resign"), Control::Resign(number))
    } else {
        let question = t!(lang, "abort-question", game = number, name = name);
        confirmation(lang, question, label!(lang, "button-abort"), Control::Abort(number))
    };
    cx.out.reply(card).await
}

pub async fn resign(cx: &Cx<'_>, number: GameNumber, as_abort: bool) -> Result<()> {
    let game = cx.club.resign(&cx.visit, number, as_abort).await?;
    cx.out.reply(Card::default().lines(outcome::lines(cx.club, &game, cx.lang).await?)).await
}

pub async fn claim(cx: &Cx<'_>, seen: Seen) -> Result<()> {
    let game = cx.club.claim_win(&cx.visit, seen).await?;
    cx.out
        .update(Card::new(t!(cx.source_lang(), "claimed", name = &cx.visit.me, game = game.number)))
        .await
}

pub async fn give_time(cx: &Cx<'_>, seen: Seen) -> Result<()> {
    let game = cx.club.give_time(&cx.visit, seen).await?;
    cx.say(t!(cx.lang, "time-given-thanks", name = game.to_move(), deadline = game.runs_out()))
        .await
}
