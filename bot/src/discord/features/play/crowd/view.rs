//! A vote as the channel sees it, and as a voter does.

use attangle_rules::Move;

use crate::{
    club::play::{Seen, Voters},
    discord::{
        features::play::game_words,
        message::{Card, Picture, Step, Surface, deed, dotted, stone},
    },
    model::{Game, Language, Stage},
    words::{Arg, markdown, phrase},
};

const MOVES_TALLIED: usize = 5;

/// Whose turn it is, until when, and the votes so far: for which moves only `with_tally`.
pub fn state(game: &Game, with_tally: bool, lang: Language) -> Vec<String> {
    let tally = &game.turn.tally;
    let turn = match game.vote_closes() {
        None => markdown!(lang, "crowd-paused"),
        Some(deadline) if game.turn.stage == Stage::Extended && tally.is_empty() => {
            markdown!(lang, "crowd-extended", deadline = deadline)
        }
        Some(deadline) => markdown!(lang, "crowd-turn", deadline = deadline),
    };
    let votes = match tally.iter().map(|it| it.votes).sum::<u32>() {
        0 => None,
        count if with_tally => {
            let entries = tally
                .iter()
                .take(MOVES_TALLIED)
                .map(|it| Arg::ours(format!("`{}` **{}**", it.mv, it.votes)));
            let rest = (tally.len() > MOVES_TALLIED).then(|| Arg::ours("…"));
            Some(markdown!(
                lang,
                "crowd-tally",
                count = count,
                tally = Arg::ours(dotted(entries.chain(rest), lang))
            ))
        }
        count => Some(markdown!(lang, "crowd-tally-hidden", count = count, name = game.waiting())),
    };
    [format!("{} {turn}", stone(game.position.turn()))].into_iter().chain(votes).collect()
}

/// The voter's own move, drawn on the board, above the menus that change it.
pub fn choice(game: &Game, mv: Move, lang: Language) -> Card {
    let heading = markdown!(
        lang,
        "crowd-your-vote",
        mv = mv,
        colour = game.position.turn(),
        deed = deed(&game.position, mv)
    );
    Card::new(heading)
        .lines(state(game, true, lang))
        .footnote(game_words::footer(game, lang))
        .board_with_moves(
            Picture::of(game).suggesting(mv),
            Surface::Vote(Seen::of(game)),
            Step::Start,
            lang,
        )
}

pub fn thanks(Voters { count, keenest }: &Voters, lang: Language) -> Option<String> {
    let names = keenest
        .iter()
        .map(|(member, votes)| phrase!("crowd-voter", name = member, votes = *votes).into());
    (!keenest.is_empty()).then(|| {
        markdown!(lang, "crowd-voters", count = *count, names = Arg::ours(dotted(names, lang)))
    })
}
