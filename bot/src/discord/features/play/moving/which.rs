//! Where a typed move goes when it names no game.

use attangle_rules::{Move, Position, notation::MoveText};

use crate::{
    club::{
        Error, Result, learn,
        play::{self, InView, Purpose, Seen},
        refuse,
    },
    discord::{
        features::{
            learn::{lesson, puzzle, study},
            play::{choosing, crowd},
        },
        interaction::Cx,
        message::{Button, Control, Step, Surface},
    },
    model::{Game, Progress, ShownBoard},
    words::{Arg, markdown, plain, tidy},
};

/// The game to go on with. `None` if the move went to a private board, or the member has been asked.
pub async fn game_meant(cx: &Cx<'_>, text: MoveText, as_typed: &str) -> Result<Option<Game>> {
    if let Some(InView { board, rivals }) = play::practice_in_view(cx.app, &cx.caller).await? {
        match surface_of(cx, board).await? {
            Some((surface, position)) if rivals.is_empty() => {
                return practise(cx, surface, text.resolve(&position)?).await.map(|()| None);
            }
            Some((surface, position)) => {
                let here =
                    text.resolve(&position).ok().map(|mv| Control::Pick(surface, Step::Move(mv)));
                let here =
                    here.map(|control| Button::new(plain!(cx.lang, "button-board-above"), control));
                return ask(cx, rivals, here, text, as_typed).await.map(|()| None);
            }
            None => {}
        }
    }
    let chosen = play::choose_game(cx.app, &cx.caller, None, Purpose::Act).await;
    if matches!(chosen, Err(Error::Refused(_)))
        && let Some(game) = play::crowd_game_in_view(cx.app, &cx.caller).await?
    {
        refuse!("crowd-only-votes", game = game.number);
    }
    match chosen {
        Err(Error::WhichGame(games)) => ask(cx, games, None, text, as_typed).await?,
        // With no game at all, a puzzle that is open anywhere is what is left.
        Err(Error::Refused(_)) if !learn::open_puzzles(cx.app, &cx.caller).await?.is_empty() => {
            puzzle::answer_typed(cx, as_typed).await?
        }
        game => return game.map(Some),
    }
    Ok(None)
}

/// How a private board takes a move, and where it stands. `None` if it takes none.
pub async fn surface_of(cx: &Cx<'_>, board: ShownBoard) -> Result<Option<(Surface, Position)>> {
    let (app, caller) = (cx.app, &cx.caller);
    let found = match board {
        ShownBoard::Game(_) | ShownBoard::Picture => Ok(None),
        ShownBoard::Replay(number, ply) => learn::replay(app, caller, Some(number), Purpose::Look)
            .await
            .map(|replay| Some((Surface::Replay(number, ply), *replay.positions().get(ply)?))),
        ShownBoard::Study(id) => learn::study_board(app, caller, id)
            .await
            .map(|it| Some((Surface::Study(id), it.study.position))),
        ShownBoard::Puzzle(id) => learn::look_at_puzzle(app, caller, id).await.map(|it| {
            (it.attempt.progress == Progress::Open)
                .then_some((Surface::Puzzle(id, it.attempt.moves.len()), it.position))
        }),
        ShownBoard::Lesson(number) => {
            lesson::numbered(number).map(|it| Some((Surface::Lesson(number), it.position)))
        }
    };
    // It may have expired since it was shown.
    if let Err(Error::Refused(_)) = found { Ok(None) } else { found }
}

async fn practise(cx: &Cx<'_>, surface: Surface, mv: Move) -> Result<()> {
    let step = Step::Move(mv);
    match surface {
        Surface::Game(seen) => super::pick(cx, seen, step).await,
        Surface::Replay(number, ply) => study::branch_off(cx, number, ply, step).await,
        Surface::Vote(seen) => crowd::pick(cx, seen, step).await,
        Surface::Study(id) => study::pick(cx, id, step).await,
        Surface::Puzzle(id, played) => puzzle::pick(cx, id, played, step).await,
        Surface::Lesson(number) => lesson::pick(cx, number, step).await,
    }
}

/// Offers the games in which the move can be played, even if there is only one.
async fn ask(
    cx: &Cx<'_>,
    mut games: Vec<Game>,
    other: Option<Button>,
    text: MoveText,
    as_typed: &str,
) -> Result<()> {
    games.retain(|game| cx.caller.is_awaited_in(game));
    let resolve = |game: &Game| text.resolve(&game.position);
    if other.is_none() && games.iter().all(|game| resolve(game).is_err()) {
        match &games[..] {
            [] => refuse!("no-game-waiting"),
            [only] => return Ok(resolve(only).map(drop)?),
            _ => refuse!("illegal-everywhere"),
        }
    }
    let mv = Arg::ours(tidy(&as_typed.replace('`', " ")));
    let question = markdown!(cx.lang, "which-game-for-move", mv = mv);
    let card = choosing::question(cx, question, games, |game| {
        Some(Control::Typed(Seen::of(game), resolve(game).ok()?))
    });
    cx.out.reply_privately(card.buttons(other)).await
}
