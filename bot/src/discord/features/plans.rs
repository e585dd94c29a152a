use super::Cx;
use crate::{
    club::{Error, Purpose, Result, Seen},
    discord::{
        card::{Button, Card},
        control::Control,
        options::Options,
    },
    model::{Game, Language, Line},
    words::{label, phrase, t, tidy},
};

pub async fn command(cx: &Cx<'_>, options: &Options) -> Result<()> {
    let Some(text) = options.text("lines") else {
        let game = cx.game_to_act_on(options, |game| Control::Plans(game.number)).await?;
        return if let Some(game) = game { show(cx, &game).await } else { Ok(()) };
    };
    match cx.club.choose_game(&cx.visit, options.game()?, Purpose::Act).await {
        Err(Error::WhichGame(games)) => {
            let question =
                format!("{}\n`{}`", t!(cx.lang, "which-game"), tidy(&text.replace('`', " ")));
            let choices = games.iter().map(|game| (game, Control::AddPlans(Seen::of(game))));
            cx.out.reply(cx.which_game(question, choices)).await
        }
        game => add(cx, Seen::of(&game?), text).await,
    }
}

pub async fn add_from_message(cx: &Cx<'_>, seen: Seen) -> Result<()> {
    let quoted = cx.out.source().and_then(|source| source.content.split('`').nth(1));
    add(cx, seen, quoted.unwrap_or_default()).await
}

async fn add(cx: &Cx<'_>, seen: Seen, text: &str) -> Result<()> {
    show(cx, &cx.club.add_plans(&cx.visit, seen, text).await?).await
}

pub async fn remove(cx: &Cx<'_>, seen: Seen, only: Option<u32>) -> Result<()> {
    let is_chosen = |line: &Line| only.is_none_or(|only| fingerprint(line) == only);
    show(cx, &cx.club.remove_plans(&cx.visit, seen, is_chosen).await?).await
}

pub async fn show(cx: &Cx<'_>, game: &Game) -> Result<()> {
    let lines = game.turn.plans[cx.visit.seat_in(game)?.index()].lines();
    let (seen, lang) = (Seen::of(game), cx.lang);
    if lines.is_empty() {
        return cx.say(t!(lang, "plans-none", game = game.number)).await;
    }
    let removal =
        |line: &Line| (in_words(line, lang), Control::RemovePlans(seen, Some(fingerprint(line))));
    let card = Card::new(t!(lang, "plans-heading", game = game.number))
        .lines(lines.iter().map(|line| format!("- {}", in_words(line, lang))))
        .menu(&label!(lang, "plans-remove-one"), lines.iter().map(removal))
        .buttons([Button::new(
            label!(lang, "button-remove-all"),
            Control::RemovePlans(seen, None),
        )]);
    cx.out.reply(card).await
}

fn in_words(line: &Line, lang: Language) -> String {
    let step = |pair: &[_]| phrase!("plan-step", theirs = pair[0], mine = pair[1]);
    let steps = line.chunks_exact(2).map(step);
    let line = steps.reduce(|first, next| phrase!("plan-steps", first = first, next = next));
    line.map(|line| lang.label(&line)).unwrap_or_default()
}

/// Names a line in a control, where its place in the list could change and its text not fit.
fn fingerprint(line: &Line) -> u32 {
    line.to_string()
        .bytes()
        .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
