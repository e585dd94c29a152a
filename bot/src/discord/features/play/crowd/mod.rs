//! Starting a crowd game, and voting in it.

pub mod view;

use attangle_engine::Level;
use attangle_rules::Variant;

use crate::{
    club::{
        App, Result, community,
        play::{self, Offer, Rival, Seen},
        refusal,
    },
    discord::{
        features::play::{board, challenge},
        interaction::{Cx, Suggestions, command, option},
        message::{Card, Step},
    },
    model::{Game, Language, Span, Terms, UserId, fold},
    words::{Arg, level_name, markdown, plain, shorten},
};

const LONGEST_VOTE_IN_MINUTES: u64 = 24 * 60;

command! { StartCrowdGame = "admin crowd" => start {
    against: Option<String> = option::suggested("against", Suggestions::Rivals),
    variant: Option<Variant> = option::variant(),
    minutes: Option<i64> = option::number::<i64>("vote", 1, LONGEST_VOTE_IN_MINUTES),
} }

/// What the `against` option names.
enum Against {
    Rival(Rival),
    /// Someone who has yet to agree.
    Member(UserId),
}

async fn start(
    cx: &Cx<'_>,
    StartCrowdGame { against, variant, minutes }: StartCrowdGame,
) -> Result<()> {
    let vote = minutes
        .map_or(Terms::USUAL_VOTE, |it| Span::minutes(it.clamp(1, LONGEST_VOTE_IN_MINUTES as i64)));
    let channel = cx.home_channel().await?;
    if let Some(problem) = cx.obstacle_in(channel) {
        // Votes close with nobody looking, so the bot must be able to post by itself.
        return cx
            .reply_with(format!(
                "{}\n{}",
                markdown!(cx.lang, "crowd-cannot-post"),
                cx.warning(problem, cx.lang)
            ))
            .await;
    }
    let against = match against {
        Some(text) => read_against(cx, &text).await?,
        None => Against::Rival(Rival::Computer(None)),
    };
    match against {
        Against::Member(user) => {
            let offer =
                Offer { opponent: Some(user), variant, vote: Some(vote), ..Offer::default() };
            challenge::offer(cx, offer, channel).await
        }
        Against::Rival(rival) => {
            let game = play::start_crowd_game(
                cx.app,
                &cx.caller,
                rival,
                variant,
                vote,
                cx.place_in(channel, None),
            )
            .await?;
            cx.reply_with(markdown!(
                cx.lang,
                "crowd-started",
                game = game.number,
                channel = channel
            ))
            .await
        }
    }
}

/// A level, a mention, or what only one suggestion fits.
async fn read_against(cx: &Cx<'_>, typed: &str) -> Result<Against> {
    let exact = |text: &str| {
        let user = text
            .strip_prefix("<@")
            .and_then(|it| it.trim_start_matches('!').strip_suffix('>')?.parse().ok());
        Some(match user.filter(|&id| id > 0).map(UserId) {
            Some(user) if user == cx.out.bot_user() => Against::Rival(Rival::Computer(None)),
            Some(user) if user == cx.caller.actor.user => Against::Rival(Rival::Caller),
            Some(user) => Against::Member(user),
            None => Against::Rival(Rival::Computer(Some(Level::from_number(text.parse().ok()?)?))),
        })
    };
    if let Some(against) = exact(typed.trim()) {
        return Ok(against);
    }
    let against = match &suggestions(cx, typed).await?[..] {
        [(_, only)] => exact(only),
        _ => None,
    };
    against.ok_or_else(|| refusal!("crowd-against-unknown", text = Arg::theirs(shorten(typed, 40))))
}

/// The computer's levels, and then the members who have played here.
pub async fn suggestions(cx: &Cx<'_>, typed: &str) -> Result<Vec<(String, String)>> {
    let typed = fold(typed.trim().trim_start_matches('@'));
    let levels = Level::ALL.map(Level::number).map(|level| {
        (
            format!("{} · {}", plain!(cx.lang, "the-computer"), cx.lang.plain(level_name(level))),
            level.to_string(),
        )
    });
    let members = community::members_named(cx.app, cx.caller.club.id, &typed).await?;
    let members =
        members.iter().filter_map(|it| Some((cx.lang.plain(it), format!("<@{}>", it.user?))));
    Ok(levels
        .into_iter()
        .filter(|(label, _)| fold(label).contains(&typed))
        .chain(members)
        .collect())
}

/// A choice from a board's menus on the crowd's turn.
pub async fn pick(cx: &Cx<'_>, seen: Seen, step: Step) -> Result<()> {
    let Step::Move(mv) = step else {
        let game = play::game(cx.app, &cx.caller, seen.game).await?;
        cx.caller.require_vote(&game, seen)?;
        return cx
            .out
            .reply_privately(board::view::private(
                &game,
                cx.caller.me.id,
                step,
                cx.app.now(),
                cx.lang,
            ))
            .await;
    };
    let game = play::vote(cx.app, &cx.caller, seen, mv).await?;
    cx.out.reply_privately(view::choice(&game, mv, cx.lang)).await
}

/// Adds who voted most to a crowd game's last board.
pub async fn with_voters(app: &App, game: &Game, card: Card, lang: Language) -> Result<Card> {
    if game.is_running() || !game.has_crowd() {
        return Ok(card);
    }
    Ok(card.lines(view::thanks(&play::voters(app, game.id).await?, lang)))
}
