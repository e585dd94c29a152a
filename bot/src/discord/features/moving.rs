//! Making a move in a game, typed or tapped.

use std::time::Duration;

use attangle_rules::{Move, notation::MoveText};
use tokio::time::timeout;

use super::{
    Cx, board, link, picker,
    picture::{Picture, deed},
};
use crate::{
    club::{Error, Moved, Purpose, Result, Seen, refuse},
    discord::{
        card::{Button, Card},
        control::{Control, Step, Surface},
        flood,
        options::{Options, leading_number},
    },
    model::{Game, GameNumber},
    words::{Arg, label, t},
};

/// How long a move waits for the game's previous message to go out.
const LANE_PATIENCE: Duration = Duration::from_millis(700);
/// How long a private board waits to include the computer's reply.
const REPLY_PATIENCE: Duration = Duration::from_secs(8);

/// The `move` option: a move as typed, a suggestion's value (`c3 · #12/40`), or its label
/// (`c3 · place a piece · #12`).
struct Typed<'a> {
    text: &'a str,
    game: Option<GameNumber>,
    revision: Option<u32>,
}

impl<'a> Typed<'a> {
    fn new(option: &'a str) -> Self {
        let Some((text, remark)) = option.split_once('·') else {
            return Self { text: option, game: None, revision: None };
        };
        let tag = remark
            .rsplit('·')
            .next()
            .unwrap_or_default()
            .trim()
            .strip_prefix('#')
            .unwrap_or_default();
        let revision = tag.split_once('/').and_then(|(_, revision)| leading_number(revision));
        Self { text, game: leading_number(tag).map(GameNumber), revision }
    }
}

pub async fn command(cx: &Cx<'_>, options: &Options) -> Result<()> {
    let typed_move = Typed::new(options.text("move").unwrap_or_default());
    let text: MoveText = typed_move.text.parse()?;
    let number = match (options.game()?, typed_move.game) {
        (Some(named), Some(suggested)) if named != suggested => {
            refuse!("suggestion-for-other-game", game = suggested)
        }
        (named, suggested) => named.or(suggested),
    };
    let game = match cx.club.choose_game(&cx.visit, number, Purpose::Act).await {
        Err(Error::WhichGame(games)) => return ask_which(cx, &games, text).await,
        game => game?,
    };
    let seen = Seen(game.number, typed_move.revision.unwrap_or(game.revision));
    require_turn(cx, &game, seen)?;
    typed(cx, &game, seen, text.resolve(&game.position)?).await
}

/// Offers the games in which the move can be played, even if there is only one.
async fn ask_which(cx: &Cx<'_>, games: &[Game], text: MoveText) -> Result<()> {
    let waiting: Vec<_> = games.iter().filter(|game| game.awaits(cx.visit.me.id)).collect();
    let resolved = waiting
        .iter()
        .map(|&game| Ok((game, Control::Typed(Seen::of(game), text.resolve(&game.position)?))));
    let (choices, mut errors): (Vec<Result<_>>, Vec<_>) = resolved.partition(Result::is_ok);
    match (choices.is_empty(), errors.len()) {
        (false, _) => {
            cx.out
                .reply(cx.which_game(t!(cx.lang, "which-game"), choices.into_iter().flatten()))
                .await
        }
        (true, 0) => refuse!("no-game-waiting"),
        (true, 1) => errors.remove(0).map(drop),
        (true, _) => refuse!("illegal-everywhere"),
    }
}

fn require_turn(cx: &Cx<'_>, game: &Game, seen: Seen) -> Result<()> {
    seen.check(game)?;
    cx.visit.require_turn(game)
}

pub async fn typed(cx: &Cx<'_>, game: &Game, seen: Seen, mv: Move) -> Result<()> {
    if cx.visit.me.preferences.previews {
        pick(cx, seen, Step::Move(mv)).await
    } else {
        play(cx, game, seen, mv).await
    }
}

pub async fn pick(cx: &Cx<'_>, seen: Seen, step: Step) -> Result<()> {
    let game = cx.club.game(&cx.visit, seen.0).await?;
    require_turn(cx, &game, seen)?;
    let surface = Surface::Game(seen);
    let card = match step {
        Step::Start => board::private(cx, &game).await?,
        Step::Move(mv) => {
            let after = Picture::new(game.position.play(mv)?, Some(&mv));
            let question = t!(
                cx.lang,
                "preview",
                mv = mv,
                game = game.number,
                deed = deed(&game.position, mv),
                colour = game.position.turn()
            );
            Card::new(question).board(after, cx.lang).buttons([
                Button::new(label!(cx.lang, "button-confirm"), Control::Confirm(seen, mv))
                    .success(),
                Button::new(label!(cx.lang, "button-back"), Control::Pick(surface, Step::Start)),
            ])
        }
        _ => picker::card(Card::default(), Picture::of(&game), surface, step, Vec::new(), cx.lang),
    };
    cx.out.reply(card).await
}

pub async fn play(cx: &Cx<'_>, game: &Game, seen: Seen, mv: Move) -> Result<()> {
    let lane = timeout(LANE_PATIENCE, cx.bot.lanes.enter(game.id)).await.ok();
    let moved = cx.club.play(&cx.visit, seen, mv).await?;
    cx.charge(flood::MOVE_REFUND).ok();
    // From here on the move is made, so nothing that goes wrong may sound like a refusal.
    let is_announced = lane.is_some() && announce(cx, &moved).await.unwrap_or(false);
    drop(lane);
    cx.hand_over(moved.held, is_announced).await;
    match follow_up(cx, &moved, mv, is_announced).await {
        Err(error) if !is_announced => {
            tracing::error!("cannot show a move that was made: {error}");
            cx.say(t!(cx.lang, "move-played", mv = mv, game = game.number)).await
        }
        _ => Ok(()),
    }
}

async fn announce(cx: &Cx<'_>, moved: &Moved) -> Result<bool> {
    if moved.held.is_none() {
        return Ok(false);
    }
    let card =
        board::announcement(cx.club, &moved.game, &moved.news, &moved.pings, cx.public_lang())
            .await?;
    cx.out.announce(card).await
}

/// What the mover alone is told: the board if they can't see it from here, and what waits next.
async fn follow_up(cx: &Cx<'_>, moved: &Moved, mv: Move, is_announced: bool) -> Result<()> {
    let (game, lang) = (&moved.game, cx.lang);
    let mut card = if is_announced {
        Card::default()
    } else if game.place.current == cx.visit.actor.channel && !cx.visit.actor.can_announce {
        Card::new(t!(lang, "move-played", mv = mv, game = game.number))
    } else {
        let has_replied = |game: &Game| !game.is_running() || !game.to_move().is_computer();
        let game = if has_replied(game) {
            game.clone()
        } else {
            cx.club.wait_for_game(game.id, REPLY_PATIENCE, has_replied).await?
        };
        board::private(cx, &game).await?
    };
    let mut waiting = cx.club.running_games(&cx.visit).await?;
    waiting.retain(|other| other.id != game.id && other.awaits(cx.visit.me.id));
    if is_announced && waiting.is_empty() && !moved.ended_vacation {
        return Ok(());
    }
    card = card.lines(moved.ended_vacation.then(|| t!(lang, "vacation-ended-by-move")));
    if let Some(next) = waiting.first() {
        let title = label!(lang, "button-next-game", game = Arg::ours(cx.game_label(next)));
        card = card.line(t!(lang, "games-waiting", count = waiting.len())).buttons([
            Button::link(title, link(next.server, next.place.current)),
            Button::new(label!(lang, "button-play-here"), Control::Board(next.number)),
        ]);
    }
    cx.out.reply(card).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suggestion_names_its_game_whether_its_value_or_its_label_is_sent() {
        let read = |option| {
            let Typed { text, game, revision } = Typed::new(option);
            (text.trim(), game.map(|game| game.0), revision)
        };
        assert_eq!(read("d1,d5-d3 · #12/40"), ("d1,d5-d3", Some(12), Some(40)));
        assert_eq!(read("c3 · place a piece · v #1 fan · #12"), ("c3", Some(12), None));
        assert_eq!(read("c3 · place a"), ("c3", None, None));
        assert_eq!(read("d1,d5-d3#"), ("d1,d5-d3#", None, None));
    }
}
