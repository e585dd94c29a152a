//! A lesson's board, what came of a move on it, and the way from the last one into a game.

use attangle_engine::{Lesson, Miss, lessons};
use attangle_rules::{Move, Position};

use super::words;
use crate::{
    discord::{
        features::play::lobby,
        message::{Button, Card, Control, Picture, Step, Surface, Topic},
    },
    model::{Challenge, Language, ShownBoard},
    words::{markdown, plain},
};

const CHALLENGES_SHOWN: usize = 2;

fn heading(number: u8, lesson: &Lesson, lang: Language) -> Card {
    Card::new(markdown!(
        lang,
        "lesson-heading",
        number = number,
        count = lessons().len(),
        title = words::of(lesson).title
    ))
}

pub fn task(number: u8, lesson: &Lesson, passed: &[bool], step: Step, lang: Language) -> Card {
    let picture = Picture {
        marked: lesson.marked,
        sight: lesson.sight,
        ..Picture::new(lesson.position, None)
    };
    let picture = picture.threatening(!lesson.position.turn(), lesson.threat);

    let card = heading(number, lesson, lang)
        .line(lang.markdown(words::of(lesson).teaching))
        .line(markdown!(lang, "lesson-task", task = words::task(lesson.goal)));
    let rules = Button::new(plain!(lang, "button-rules"), Control::Help(Topic::Rules));
    with_contents(
        card.board_with_moves(picture, Surface::Lesson(number), step, lang).buttons([rules]),
        passed,
        lang,
    )
}

fn with_contents(card: Card, passed: &[bool], lang: Language) -> Card {
    let entry = |(number, &passed)| {
        let mark = if passed { " ✅" } else { "" };
        (lang.plain(words::numbered_title(number)) + mark, Control::Lesson(Some(number)))
    };
    card.menu(&plain!(lang, "lesson-contents"), (1..).zip(passed).map(entry))
}

pub fn missed(
    number: u8,
    lesson: &Lesson,
    mv: Move,
    after: Position,
    miss: Miss,
    lang: Language,
) -> Card {
    let picture = Picture { marked: lesson.marked, ..Picture::new(after, Some(&mv)) };
    let (me, them) = (lesson.position.turn(), after.turn());
    let picture = match miss {
        Miss::NoLine { from, .. } | Miss::Blocked { from, .. } => {
            Picture { sight: Some(from), ..picture }
        }
        Miss::Allows { reply } | Miss::Unguarded { reply } | Miss::Loses { reply } => {
            picture.threatening(them, [reply])
        }
        Miss::Parried { threat, reply } => {
            picture.threatening(me, [threat]).threatening(them, [reply])
        }
        _ => picture,
    };
    heading(number, lesson, lang)
        .line(markdown!(lang, "lesson-missed", mv = mv, reason = words::miss(miss)))
        .showing(ShownBoard::Lesson(number))
        .board(picture, lang)
        .buttons([
            Button::new(plain!(lang, "button-try-again"), Control::Lesson(Some(number))).primary()
        ])
}

pub fn passed(number: u8, lesson: &Lesson, mv: Move, after: Position, lang: Language) -> Card {
    let me = lesson.position.turn();
    let threats =
        attangle_engine::reasons::threats(&after, me).into_iter().map(|threat| threat.capture);
    let picture = Picture::new(after, Some(&mv))
        .threatening(me, threats.filter(|_| !mv.is_capture()).take(2));
    heading(number, lesson, lang)
        .line(format!("✅ {}", lang.markdown(words::of(lesson).praise)))
        .board(picture, lang)
}

pub fn next_button(number: u8, lang: Language) -> Button {
    Button::new(plain!(lang, "button-next-lesson"), Control::Lesson(Some(number + 1))).primary()
}

pub fn graduation(card: Card, challenges: &[Challenge], passed: &[bool], lang: Language) -> Card {
    let accept = |it: &Challenge| {
        let control = if it.introduction.may_be_first_game {
            Control::AcceptFirstGame(it.id)
        } else {
            Control::Accept(it.id)
        };
        let label = match it.introduction.may_be_first_game {
            true => plain!(lang, "button-accept-unrated-from", name = &it.challenger),
            false => plain!(lang, "button-accept-from", name = &it.challenger),
        };
        Button::new(label, control).about_club(it.club).success()
    };
    let card = card
        .line(markdown!(lang, "lessons-done"))
        .buttons(challenges.iter().take(CHALLENGES_SHOWN).map(accept))
        .buttons([lobby::view::computer_button(lang), lobby::view::seek_button(lang)]);
    with_contents(card, passed, lang)
}
