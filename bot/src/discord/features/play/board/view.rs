//! The message that shows a game.

use attangle_rules::Colour;

use crate::{
    club::play::Seen,
    discord::{
        features::play::{challenge, crowd, ending, game_words},
        message::{
            Button, Card, Control, Picture, Step, Surface, deed, dotted, mention_side, stone,
        },
    },
    model::{Attendance, Game, Language, Line, MemberId, News, ShownBoard, Time, TimeControl},
    words::{Arg, markdown, plain, time_left},
};

/// How many moves one message tells, at most.
const MOVES_TOLD: usize = 8;

/// The public board, which tells the news and pings whoever must hear it.
pub fn announcement(
    game: &Game,
    news: &News,
    pings: &[MemberId],
    now: Time,
    lang: Language,
) -> Card {
    if game.is_single() {
        return single(game, news, pings, now, lang);
    }
    let pinged = game_words::users(game, pings);
    // The player to move is mentioned already.
    let to_move = game.to_move().user().filter(|_| game.is_running());
    let others = pinged.iter().filter(|&&user| Some(user) != to_move).map(|&user| Arg::from(user));
    let footer = (*news != News::Start || !game.is_running())
        .then(|| Arg::ours(game_words::footer(game, lang)));
    let small_print = dotted(footer.into_iter().chain(others), lang);
    let card = told(game, &game.moves, news, lang)
        .lines(state(game, mention_side(game.to_move()), game.has_open_tally(), now, lang))
        .pinging(pinged);
    let card = if small_print.is_empty() { card } else { card.footnote(small_print) };
    with_controls(card, game, Some(Step::Start), lang)
}

/// A game's one message, which tells all that there is to know of it.
fn single(game: &Game, news: &News, pings: &[MemberId], now: Time, lang: Language) -> Card {
    let pinged = game_words::users(game, pings);
    let mentions = dotted(pinged.iter().map(|&user| user.into()), lang);
    let card = whole(game, news, now, lang).lines((!pinged.is_empty()).then_some(mentions));
    with_controls(card.pinging(pinged), game, Some(Step::Start), lang)
}

/// The players, the terms, the last moves and the clocks.
fn whole(game: &Game, news: &News, now: Time, lang: Language) -> Card {
    let latest = match news {
        News::TakenBack(undone) => vec![markdown!(lang, "taken-back", moves = undone)],
        _ => moves(game, &game.moves, 2, false, lang),
    };
    game_words::introduction(game, lang).lines(interruption(news, lang)).lines(latest).lines(state(
        game,
        game.to_move().into(),
        game.has_open_tally(),
        now,
        lang,
    ))
}

fn interruption(news: &News, lang: Language) -> Option<String> {
    match news {
        News::Adjourned => Some(markdown!(lang, "adjourned")),
        News::Restored => Some(markdown!(lang, "restored")),
        _ => None,
    }
}

/// What stays of a board, after `moves`, once there is a newer one.
pub fn replaced(game: &Game, moves: &Line, news: &News, lang: Language) -> Card {
    let card = told(game, moves, news, lang);
    if *news == News::Start { card } else { card.footnote(game_words::footer(game, lang)) }
}

fn told(game: &Game, played: &Line, news: &News, lang: Language) -> Card {
    match news {
        News::Start => game_words::introduction(game, lang),
        News::Moves { count, planned } => {
            Card::default().lines(moves(game, played, *count, *planned, lang))
        }
        News::TakenBack(undone) => Card::new(markdown!(lang, "taken-back", moves = undone)),
        News::End => Card::default(),
        News::Adjourned | News::Restored => Card::default()
            .lines(interruption(news, lang))
            .lines(moves(game, played, 1, false, lang)),
    }
}

/// The board for one member's eyes.
pub fn private(game: &Game, reader: MemberId, step: Step, now: Time, lang: Language) -> Card {
    let may_vote = game.awaits_crowd() && game.colour_of(reader).is_none();
    let card = match game.place.shown_in().filter(|_| !game.is_in_chat()) {
        Some(channel) => Card::default()
            .lines(moves(game, &game.moves, 1, false, lang))
            .lines(state(game, game.to_move().into(), may_vote, now, lang))
            .footnote(format!("{} · {}", game_words::footer(game, lang), lang.markdown(channel))),
        None => whole(game, &News::End, now, lang),
    };
    with_controls(
        card.showing(ShownBoard::Game(game.number)),
        game,
        (may_vote || game.awaits(reader)).then_some(step),
        lang,
    )
    .buttons(overdue_buttons(game, now, lang))
}

pub fn game_link(game: &Game, lang: Language) -> Card {
    let here = Button::new(plain!(lang, "button-play-here"), Control::Board(game.number));
    game_words::introduction(game, lang)
        .lines(
            game.place
                .is_nowhere()
                .then(|| markdown!(lang, "game-is-in-dms"))
                .filter(|_| !game.is_private()),
        )
        .buttons(game_words::link_to(game, lang).into_iter().chain([here]))
}

/// The controls that would crowd the board. `seat` is the reader's, if they are playing.
pub fn more(game: &Game, seat: Option<Colour>, lang: Language) -> Card {
    let number = game.number;
    let mut buttons = vec![
        Button::new(plain!(lang, "button-show-board"), Control::Board(number)),
        Button::new(plain!(lang, "button-try-moves"), Control::Study(number, game.moves.len())),
        Button::new(plain!(lang, "button-replay"), Control::Replay(number, game.moves.len())),
        Button::new(plain!(lang, "button-export"), Control::Export(number)),
    ];
    if let Some(colour) = seat {
        if game.terms.level.is_none() {
            buttons.push(Button::new(plain!(lang, "button-plans"), Control::Plans(number)));
        }
        if game.tournament.is_none() && !game.has_crowd() && game.takeback_for(colour).is_some() {
            buttons.push(takeback_button(game, lang));
        }
        buttons
            .push(Button::new(plain!(lang, "button-resign"), Control::AskResign(number)).danger());
    }
    game_words::introduction(game, lang).buttons(buttons)
}

/// The last `count` moves in words. If `planned`, all but the first of them were.
fn moves(game: &Game, played: &Line, count: usize, planned: bool, lang: Language) -> Vec<String> {
    let first = played.len().saturating_sub(count);
    let steps = played.positions(game.start()).zip(played.iter()).enumerate();
    let told = steps.skip(first.max(played.len().saturating_sub(MOVES_TOLD)));
    told.map(|(ply, (before, &mv))| {
        let name = game.player(before.turn());
        let deed = deed(&before, mv);
        let sentence = if planned && ply > first {
            markdown!(lang, "move-planned", name = name, deed = deed)
        } else {
            markdown!(lang, "move-made", name = name, deed = deed)
        };
        format!("{} {sentence}", stone(before.turn()))
    })
    .collect()
}

/// Whose turn it is and until when, or how the game ended. `name` is the player to move.
fn state(game: &Game, name: Arg, with_tally: bool, now: Time, lang: Language) -> Vec<String> {
    if !game.is_running() {
        return ending::view::lines(game, lang);
    } else if game.awaits_crowd() {
        return crowd::view::state(game, with_tally, lang);
    }
    let player = game.to_move();
    let turn = match game.deadline() {
        _ if player.is_computer() => markdown!(lang, "turn-computer"),
        Some(deadline) if deadline <= now => {
            markdown!(lang, "turn-overdue", name = name, deadline = deadline)
        }
        Some(deadline) => markdown!(lang, "turn-until", name = name, deadline = deadline),
        None => markdown!(lang, "turn", name = name),
    };
    let mut lines = vec![format!("{} {turn}", stone(game.position.turn()))];
    if game.terms.time_control != TimeControl::None && !game.has_crowd() {
        let waiting = !game.position.turn();
        let left = time_left(game.turn.banks[waiting.index()]);
        lines.push(format!(
            "{} {}",
            stone(waiting),
            markdown!(lang, "time-in-hand", name = game.waiting(), left = left)
        ));
    }
    lines.extend(game.turn.is_adjourned.then(|| markdown!(lang, "adjourned-rule")));
    for colour in Colour::ALL {
        let away = game.away_until(colour, now);
        lines.extend(away.map(|until| {
            markdown!(lang, "on-vacation", name = game.player(colour), until = until)
        }));
    }
    if !game.both_have_moved() && !player.is_computer() {
        lines.push(format!("-# {}", markdown!(lang, "how-to-move")));
    }
    lines
}

/// With no `step`, the reader can't move.
fn with_controls(card: Card, game: &Game, step: Option<Step>, lang: Language) -> Card {
    let picture = Picture::of(game);
    if !game.is_running() {
        return card.board(picture, lang).buttons(ending::view::buttons(game, lang));
    }
    let seen = Seen::of(game);
    let step = step.filter(|_| !game.to_move().is_computer());
    let mut buttons = Vec::new();
    if game.to_move().is_computer() {
        buttons.push(Button::new(plain!(lang, "button-refresh"), Control::Board(game.number)));
    } else if game.awaits_crowd() {
        buttons.push(challenge::view::how_to_play(lang));
        if step.is_some() && !game.has_open_tally() {
            buttons.push(Button::new(plain!(lang, "button-votes"), Control::Board(game.number)));
        }
    } else if step.is_some() && game.waiting().is_computer() {
        buttons.push(Button::new(plain!(lang, "button-hint"), Control::Hint(seen)));
        buttons.push(Button::new(plain!(lang, "button-threats"), Control::Threats(seen)));
        buttons.extend(game.both_have_moved().then(|| takeback_button(game, lang)));
    }
    buttons.push(Button::new(plain!(lang, "button-more"), Control::More(game.number)));
    match game.arena() {
        Some(arena) => buttons.extend([
            Button::new(
                plain!(lang, "button-pause-after"),
                Control::Attend(arena, Attendance::Pause),
            ),
            Button::new(plain!(lang, "button-standings"), Control::Standings(arena, None)),
        ]),
        None if game.awaits_crowd() => {}
        // The way to the next game, where there is no private message to hold it.
        None => buttons.push(Button::new(plain!(lang, "button-my-games"), Control::Games(0))),
    }
    let surface = if game.awaits_crowd() { Surface::Vote(seen) } else { Surface::Game(seen) };
    match step {
        Some(step) => card.board_with_moves(picture, surface, step, lang),
        None => card.board(picture, lang),
    }
    .buttons(buttons)
}

fn takeback_button(game: &Game, lang: Language) -> Button {
    Button::new(plain!(lang, "button-takeback"), Control::Takeback(Seen::of(game)))
}

pub fn overdue_buttons(game: &Game, now: Time, lang: Language) -> Vec<Button> {
    if game.is_strict() || !game.is_overdue(now) {
        return Vec::new();
    }
    let seen = Seen::of(game);
    let gift = game.terms.time_control.gift();
    vec![
        Button::new(plain!(lang, "button-give-time", gift = gift), Control::GiveTime(seen))
            .success(),
        Button::new(plain!(lang, "button-claim"), Control::Claim(seen)).danger(),
    ]
}
