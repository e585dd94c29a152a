//! How a member's vacation stands.

use crate::{
    discord::message::{Button, Card, Control},
    model::{Language, Span, Time, Vacation},
    words::{markdown, plain},
};

pub fn vacation(vacation: Vacation, now: Time, lang: Language) -> Card {
    let left = vacation.left(now).whole_days();
    let card = match vacation.until(now) {
        Some(until) => Card::new(markdown!(lang, "vacation-on", until = until))
            .buttons([Button::new(plain!(lang, "button-end-vacation"), Control::Vacation(0))]),
        None => {
            let offer = |days: u32| {
                Button::new(lang.plain(Span::days(days.into())), Control::Vacation(days))
            };
            let lengths = [1, 3, 7, 14].into_iter().filter(|&days| i64::from(days) <= left);
            Card::new(markdown!(lang, "vacation-off")).buttons(lengths.map(offer))
        }
    };
    card.footnote(markdown!(
        lang,
        "vacation-left",
        left = left,
        yearly = Vacation::YEARLY.whole_days()
    ))
}
