//! Running a tournament, and what is posted about it.

use super::{Cx, board, confirmation, mention, standings};
use crate::{
    club::{Club, Event, Result, refusal, refuse},
    discord::{
        card::{Button, Card},
        control::Control,
        options::Options,
    },
    model::{Bulletin, Format, Language, Pace, Phase, Terms, Tournament, TournamentId},
    words::{Arg, label, phrase, t},
};

const DEFAULT_DIVISION: usize = 8;
const NAMES_SHOWN: usize = 20;

pub async fn command(cx: &Cx<'_>, subcommand: &str, options: &Options) -> Result<()> {
    use Phase::*;
    let (phases, control): (&[Phase], fn(TournamentId) -> Control) = match subcommand {
        "create" => return create(cx, options).await,
        "start" => (&[SignUp], Control::Start),
        "cancel" => (&[SignUp, Running], Control::AskCallOff),
        _ => (&[SignUp, Running, Finished], |id| Control::Standings(id, None)),
    };
    if subcommand != "standings" {
        cx.visit.require_organiser()?;
    }
    let mut found = cx.club.find_tournaments(&cx.visit, options.text("tournament"), phases).await?;
    // Past events are offered only when there is no present one, and then only the latest.
    let has_open = found.iter().any(|tournament| !tournament.is_over());
    if has_open {
        found.retain(|tournament| !tournament.is_over())
    } else {
        found.truncate(1)
    }
    match (&found[..], subcommand) {
        ([], _) => refuse!("tournament-none"),
        ([only], "start") => start(cx, only.id).await,
        ([only], "cancel") => ask_call_off(cx, only.id).await,
        ([only], _) => standings::show(cx, only.id, None).await,
        _ => {
            let buttons = found
                .into_iter()
                .map(|tournament| Button::new(tournament.name, control(tournament.id)));
            cx.out.reply(Card::new(t!(cx.lang, "which-tournament")).buttons(buttons)).await
        }
    }
}

async fn create(cx: &Cx<'_>, options: &Options) -> Result<()> {
    let settings = &cx.visit.server.settings;
    let pace = options
        .pace()
        .into_iter()
        .chain([settings.pace])
        .find(|pace| pace.is_day_scale())
        .unwrap_or(Pace::Standard);
    let terms = Terms::new(
        options.variant().unwrap_or(settings.variant),
        pace,
        options.flag("rated").unwrap_or(true),
    );
    let format = Format {
        terms: Terms { vacations: options.flag("vacation").unwrap_or(true), ..terms },
        double: options.flag("double").unwrap_or(false),
        division_size: options
            .number("division-size")
            .unwrap_or(DEFAULT_DIVISION)
            .clamp(2, Tournament::MAX_DIVISION),
    };
    let tournament = cx
        .club
        .create_tournament(&cx.visit, options.text("name").unwrap_or_default(), format)
        .await?;
    cx.say(t!(
        cx.lang,
        "tournament-created",
        name = name(&tournament),
        channel = tournament.place.channel
    ))
    .await
}

pub fn name(tournament: &Tournament) -> Arg {
    Arg::theirs(&tournament.name)
}

/// The sign-up, or what has become of it.
pub fn poster(event: &Event, lang: Language) -> Card {
    let Tournament { id, format, phase, .. } = event.tournament;
    let kind = if format.double {
        phrase!("tournament-double", size = format.division_size)
    } else {
        phrase!("tournament-single", size = format.division_size)
    };
    let vacations = if format.terms.vacations {
        phrase!("tournament-vacations")
    } else {
        phrase!("tournament-no-vacations")
    };
    let terms = [
        kind.into(),
        format.terms.variant.into(),
        format.terms.pace.into(),
        format.terms.unrated.into(),
        vacations.into(),
    ];
    let mut names: Vec<_> =
        event.entrants.iter().take(NAMES_SHOWN).map(|entrant| lang.show(&entrant.member)).collect();
    names.extend((event.entrants.len() > NAMES_SHOWN).then(|| "…".to_owned()));
    let card = Card::new(format!("### 🏆 {}", lang.show(name(&event.tournament))))
        .line(board::dotted(terms, lang))
        .line(t!(
            lang,
            "tournament-entrants",
            count = event.entrants.len(),
            names = Arg::ours(names.join(", "))
        ));
    match phase {
        Phase::SignUp => card.buttons([
            Button::new(label!(lang, "button-join"), Control::Join(id)).success(),
            Button::new(label!(lang, "button-leave"), Control::Leave(id)),
            Button::new(label!(lang, "button-start"), Control::Start(id)),
        ]),
        Phase::Cancelled => {
            card.line(t!(lang, "tournament-cancelled", name = name(&event.tournament)))
        }
        Phase::Finished => card.buttons([standings::button(id, None, lang)]),
        Phase::Running => {
            card.line(t!(lang, "tournament-under-way")).buttons([standings::button(id, None, lang)])
        }
    }
}

pub async fn join(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    cx.out.update(poster(&cx.club.join_tournament(&cx.visit, id).await?, cx.source_lang())).await
}

pub async fn leave(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    let event = cx.club.event(&cx.visit, id).await?;
    if event.tournament.phase == Phase::Running && event.entrant(&cx.visit.me).is_some() {
        let question = t!(cx.lang, "withdraw-question", name = name(&event.tournament));
        return cx
            .out
            .reply(confirmation(
                cx.lang,
                question,
                label!(cx.lang, "button-withdraw"),
                Control::Withdraw(id),
            ))
            .await;
    }
    cx.out
        .update(poster(
            &cx.club.leave_tournament(&cx.visit, id, Phase::SignUp).await?,
            cx.source_lang(),
        ))
        .await
}

pub async fn withdraw(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    let event = cx.club.leave_tournament(&cx.visit, id, Phase::Running).await?;
    cx.say(t!(cx.lang, "withdrawn", name = name(&event.tournament))).await
}

pub async fn start(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    let event = cx.club.start_tournament(&cx.visit, id).await?;
    cx.out.update(poster(&event, cx.source_lang())).await
}

pub async fn ask_call_off(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    let question = t!(
        cx.lang,
        "call-off-question",
        name = name(&cx.club.event(&cx.visit, id).await?.tournament)
    );
    cx.out
        .reply(confirmation(
            cx.lang,
            question,
            label!(cx.lang, "button-call-off"),
            Control::CallOff(id),
        ))
        .await
}

pub async fn call_off(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    let event = cx.club.cancel_tournament(&cx.visit, id).await?;
    cx.say(t!(cx.lang, "tournament-cancelled", name = name(&event.tournament))).await
}

pub async fn bulletin(
    club: &Club,
    event: &Event,
    bulletin: &Bulletin,
    lang: Language,
) -> Result<Card> {
    let tournament = &event.tournament;
    Ok(match bulletin {
        Bulletin::SignUp => poster(event, lang),
        Bulletin::Started { division, pings } => {
            let players = event.division(*division);
            let mentions: Vec<_> =
                players.iter().map(|entrant| lang.show(mention(&entrant.member))).collect();
            let pinged = players
                .iter()
                .filter(|entrant| pings.contains(&entrant.member.id))
                .filter_map(|entrant| entrant.member.user);
            Card::new(standings::title(event, *division, lang))
                .line(t!(lang, "tournament-started", players = Arg::ours(mentions.join(" "))))
                .buttons([
                    Button::new(label!(lang, "button-my-games"), Control::Games(0)).primary(),
                    standings::button(tournament.id, Some(*division), lang),
                ])
                .pinging(pinged)
        }
        Bulletin::Result(game) => {
            let game = club.read().await?.game(*game).await?.ok_or_else(|| refusal!("gone"))?;
            board::result_summary(club, &game, lang).await?
        }
        Bulletin::Withdrawn(member) => {
            let member = club.read().await?.member(*member).await?.unwrap_or_default();
            Card::new(t!(lang, "tournament-withdrawal", name = &member))
        }
        Bulletin::Final { division } => standings::card(club, event, *division, lang).await?,
        Bulletin::Cancelled => Card::new(t!(lang, "tournament-cancelled", name = name(tournament))),
    })
}
