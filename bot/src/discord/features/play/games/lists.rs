//! A page of any list of games.

use attangle_rules::Colour;

use crate::{
    club::{learn::Replay, play::Listing},
    discord::{
        features::play::game_words,
        message::{Button, Card, Control, dotted},
    },
    model::{GameFilter, Language, Line, ListKind, Member, MemberId},
    words::{Arg, markdown, phrase, plain, shorten},
};

pub fn page(listing: &Listing, reader: &Member, lang: Language) -> Card {
    let Listing { filter, page, has_more, ref entries, .. } = *listing;
    let everyone = filter.list_kind == ListKind::Server;
    let owner = listing.member.as_ref().or((!everyone).then_some(reader));
    let against = listing.opponent.as_ref().map(|name| phrase!("list-against", name = name).into());
    let scope = [
        Some(filter.list_kind.into()),
        owner.map(Arg::from),
        against,
        filter.variant.map(Arg::from),
    ];
    let viewpoint = |entry: &Replay| match (&entry.game, owner) {
        (Some(game), Some(Member { user: Some(user), .. })) => game.seat_of(*user),
        _ => owner.map_or(MemberId::GUEST, |owner| owner.id),
    };
    let open = |entry: &Replay| {
        let (mut label, replay) = (format!("#{}", entry.number), Control::Replay(entry.number, 0));
        let Some(game) = &entry.game else { return Button::new(label, replay) };
        // Two clubs' games may share a number.
        if entries.iter().filter(|it| it.number == entry.number).count() > 1 {
            label = game_words::label(game, viewpoint(entry), lang);
        }
        let control = if game.is_running() { Control::Board(game.number) } else { replay };
        Button::new(label, control).about_club(game.club)
    };
    let paging = [
        Button::new("◀", Control::List(filter, page.saturating_sub(1))).enabled_if(page > 0),
        Button::new("▶", Control::List(filter, page + 1)).enabled_if(has_more),
    ];
    let is_own = filter.member.is_none_or(|it| it == reader.id) && filter.opponent.is_none();
    let card = Card::new(format!("**{}**", dotted(scope.into_iter().flatten(), lang)))
        .lines(
            entries
                .iter()
                .map(|entry| format!("- {}", dotted(parts(entry, viewpoint(entry)), lang))),
        )
        .buttons(entries.iter().map(open))
        .buttons(
            paging
                .into_iter()
                .filter(|_| page > 0 || has_more)
                .chain((!entries.is_empty()).then(|| export_button(filter, lang))),
        )
        .buttons(other_lists(filter, is_own, lang));
    if entries.is_empty() {
        card.line(markdown!(lang, "list-empty"))
    } else {
        card.footnote(markdown!(lang, "list-footnote", page = page + 1))
    }
}

pub fn other_lists(
    filter: GameFilter,
    with_imports: bool,
    lang: Language,
) -> impl Iterator<Item = Button> {
    let others = ListKind::ALL
        .into_iter()
        .filter(move |&it| it != filter.list_kind && (with_imports || it != ListKind::Imported));
    others.map(move |list_kind| {
        Button::new(lang.plain(list_kind), Control::List(GameFilter { list_kind, ..filter }, 0))
    })
}

pub fn export_button(filter: GameFilter, lang: Language) -> Button {
    Button::new(plain!(lang, "button-export-list"), Control::ExportList(filter))
}

/// Who played, how it stands or ended for `viewpoint`, and when or for how long.
pub fn parts(entry: &Replay, viewpoint: MemberId) -> Vec<Arg> {
    let Some(game) = &entry.game else { return import_parts(entry) };
    let state = match (&game.result, game.winner()) {
        (None, _) if game.awaits(viewpoint) => phrase!("list-to-move", name = game.to_move()),
        (None, _) => phrase!("list-moves", count = game.moves.len()),
        (_, None) => phrase!("list-no-result"),
        (_, Some(winner)) => match game.colour_of(viewpoint) {
            Some(colour) if colour == winner => phrase!("list-won"),
            Some(_) => phrase!("list-lost"),
            None => phrase!("list-winner", name = game.player(winner)),
        },
    };
    let date = game.result.as_ref().map(|result| Arg::ours(result.at.date()));
    [game_words::description(game, viewpoint).into(), state.into()]
        .into_iter()
        .chain(date)
        .collect()
}

fn import_parts(Replay { number, record, .. }: &Replay) -> Vec<Arg> {
    let [white, black] = Colour::ALL.map(|colour| {
        record.tag_value(&colour.to_string()).map(|name| Arg::theirs(shorten(name, 20)))
    });
    // Without names, its first moves tell it from the others.
    let title = match (white, black) {
        (None, None) => Arg::from(&Line(record.moves().iter().take(4).copied().collect())),
        (white, black) => phrase!(
            "list-pairing",
            white = white.unwrap_or(Colour::White.into()),
            black = black.unwrap_or(Colour::Black.into())
        )
        .into(),
    };
    let length = phrase!("list-moves", count = record.moves().len());
    let date = record.tag_value("Date").map(|date| Arg::theirs(shorten(date, 12)));
    [
        phrase!("suggest-import", game = *number).into(),
        title,
        record.variant().into(),
        length.into(),
    ]
    .into_iter()
    .chain(date)
    .collect()
}
