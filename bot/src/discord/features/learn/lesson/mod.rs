//! Learning the game a move at a time.

pub mod view;
mod words;

use attangle_engine::{Lesson, lessons};

use crate::{
    club::{Result, learn, play, refusal},
    discord::{
        interaction::{Cx, command, option},
        message::{Card, Step},
    },
};

command! {
    Learn = "learn" => learn {
        number: Option<u8> = option::numbered_choice("lesson", 1..=lessons().len() as u8, words::numbered_title),
    }
}

pub async fn learn(cx: &Cx<'_>, Learn { number }: Learn) -> Result<()> {
    open(cx, number).await
}

/// With no number, the first that the member has yet to pass.
pub async fn open(cx: &Cx<'_>, number: Option<u8>) -> Result<()> {
    let passed = learn::lessons_passed(cx.app, &cx.caller).await?;
    match number.or((1..).zip(&passed).find(|(_, passed)| !**passed).map(|(number, _)| number)) {
        Some(number) => pick(cx, number, Step::Start).await,
        None => cx.out.reply_privately(graduation(cx, Card::default(), &passed).await?).await,
    }
}

pub fn numbered(number: u8) -> Result<&'static Lesson> {
    lessons().get(usize::from(number).wrapping_sub(1)).ok_or_else(|| refusal!("gone"))
}

pub async fn pick(cx: &Cx<'_>, number: u8, step: Step) -> Result<()> {
    let lesson = numbered(number)?;
    let Step::Move(mv) = step else {
        let passed = learn::lessons_passed(cx.app, &cx.caller).await?;
        return cx.out.reply_privately(view::task(number, lesson, &passed, step, cx.lang)).await;
    };
    let after = lesson.position.play(mv)?;
    if let Err(miss) = lesson.judge(mv) {
        return cx
            .out
            .reply_privately(view::missed(number, lesson, mv, after, miss, cx.lang))
            .await;
    }
    learn::pass_lesson(cx.app, &cx.caller, lesson).await?;
    let card = view::passed(number, lesson, mv, after, cx.lang);
    let card = if usize::from(number) < lessons().len() {
        card.buttons([view::next_button(number, cx.lang)])
    } else {
        graduation(cx, card, &learn::lessons_passed(cx.app, &cx.caller).await?).await?
    };
    cx.out.reply_privately(card).await
}

async fn graduation(cx: &Cx<'_>, card: Card, passed: &[bool]) -> Result<Card> {
    let challenges = play::challenges_received(cx.app, &cx.caller).await?;
    Ok(view::graduation(card, &challenges, passed, cx.lang))
}
