//! Seeded properties: agreement with the plain generator, round trips, and parsers that never panic.

use attangle_rules::{
    Cell, Colour, Level, Move, Position, Variant, notation::MoveText, record::Record,
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::plain::{Grid, Plain};

/// The variant and rows of a position, with `stack` asked about each point that is not a void.
fn board_text(variant: Variant, mut stack: impl FnMut(Cell) -> String) -> String {
    let mut rows = vec![String::new(); variant.rows().into()];
    for point in variant.points() {
        let row = &mut rows[usize::from(variant.rows() - 1 - point.row())];
        *row += &if variant.is_void(point) { ".".into() } else { stack(point) };
    }
    format!("{variant} {}", rows.join("/"))
}

/// Stacks scattered at any density, whether or not play could lead there.
fn positions() -> impl Strategy<Value = Position> {
    (select(&Variant::ALL), any::<u64>()).prop_filter_map("too many pieces", |(variant, seed)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let density = rng.f32();
        let board = board_text(variant, |_| {
            let raised = [Level::Tower, Level::Middle, Level::Middle, Level::Middle];
            let height = variant.height(*raised.get(rng.usize(..16)).unwrap_or(&Level::Single));
            let stack = format!("{}{height}", ['w', 'b'][rng.usize(..2)]);
            if rng.f32() < density { stack } else { ".".into() }
        });
        let stock = variant.starting_stock().map(|_| format!("{} {}", rng.u8(..3), rng.u8(..3)));
        let turn = rng.choice(['w', 'b'])?;
        format!("{board} {turn} {}", stock.unwrap_or_default()).parse().ok()
    })
}

/// Random play from the start or from a scattered position, often to the end.
fn games() -> impl Strategy<Value = Record> {
    let starts = prop_oneof![select(&Variant::ALL).prop_map(Position::new), positions()];
    (starts, vec(any::<Index>(), 0..120)).prop_map(|(start, choices)| {
        let mut position = start;
        let moves = choices.iter().map_while(|choice| {
            let legal = position.legal_moves();
            let mv = (!legal.is_empty()).then(|| *choice.get(&legal))?;
            position = position.play_unchecked(mv);
            Some(mv)
        });
        Record::new(start, moves).unwrap()
    })
}

/// Any characters, mixed with the pieces that the parsers look for.
fn texts() -> impl Strategy<Value = String> {
    let pieces = "d1|d3|D5|a1|h1|c33|ｃ３|x|,|-|→|;|:|.|…|1.|2.|3...|99999999999| | |\n|\r|\u{a0}|\
                  [|]|\"|”|\\|\\u00|{|}|(|)|#|//|$1|```|[White \"|\"]|[Variant |[Result |1-0|\
                  resign|pass|title|classic |grand |w|b3|/|{\"moves\":|\u{feff}";
    let piece = prop_oneof![
        9 => select(pieces.split('|').collect::<Vec<_>>()).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
    ];
    vec(piece, 0..16).prop_map(|pieces| pieces.concat())
}

fn sorted(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut moves = Vec::from_iter(moves);
    moves.sort();
    moves
}

fn plain_moves(position: &Position, grid: &Grid) -> Vec<Move> {
    let mut moves = Vec::new();
    Plain::new(position).for_each_move(grid, |mv| moves.push(mv));
    sorted(moves)
}

/// Whatever `bytes` hold, the outcome is a short error or a record that survives a round trip.
fn check_reading(bytes: &[u8]) {
    match Record::read(bytes, None) {
        Ok(reading) => check_round_trip(&reading.record),
        Err(error) => assert!(error.to_string().chars().count() < 400, "{error}"),
    }
}

fn check_round_trip(record: &Record) {
    let text = record.to_string();
    for text in [text.replace('\n', " "), text] {
        let read = Record::read(text.as_bytes(), None).map(|reading| reading.record);
        assert_eq!(read.as_ref(), Ok(record), "{text}");
    }
}

/// Singles on every point, recoloured at random whenever that gives White more captures.
fn richest_in_captures(variant: Variant) -> Position {
    let mut rng = fastrand::Rng::with_seed(2006);
    let mut owners: Vec<_> = variant.points().map(|point| ['w', 'b'][point.index() % 2]).collect();
    let mut best = Position::new(variant);
    for _ in 0..5000 {
        let mut changed = owners.clone();
        changed.swap(rng.usize(..owners.len()), rng.usize(..owners.len()));
        changed[rng.usize(..owners.len())] = rng.choice(['w', 'b']).unwrap();
        let board = board_text(variant, |point| {
            changed[variant.points().take_while(|&other| other != point).count()].to_string()
        });
        let stock = variant.starting_stock().map_or("", |_| "0 0");
        match format!("{board} w {stock}").parse::<Position>() {
            Ok(next) if next.capture_count() >= best.capture_count() => {
                (best, owners) = (next, changed)
            }
            Err(_) if best.capture_count() == 0 => owners = changed,
            _ => {}
        }
    }
    best
}

#[test]
fn move_lists_hold_the_most_crowded_positions() {
    // More than any reference position of the variant has.
    for (variant, to_beat) in Variant::ALL.into_iter().zip([70, 77, 98]) {
        let position = richest_in_captures(variant);
        assert!(position.capture_count() > to_beat, "{position}");
        assert_eq!(position.capture_count(), position.legal_moves().len());
        assert_eq!(sorted(position.legal_moves()), plain_moves(&position, &Grid::new(variant)));
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2006);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn games_agree_with_the_plain_generator(game in games()) {
        let grid = Grid::new(game.variant());
        let mut position = game.start();
        for &mv in game.moves() {
            prop_assert_eq!(sorted(position.legal_moves()), plain_moves(&position, &grid));
            let expected = Plain::new(&position).play(&grid, mv);
            position = position.play(mv)?;
            prop_assert_eq!(Plain::new(&position), expected);
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
        prop_assert_eq!(position.outcome().is_some(), plain_moves(&position, &grid).is_empty());
    }

    #[test]
    fn perft_agrees_with_the_plain_generator(position in positions()) {
        let grid = Grid::new(position.variant());
        for depth in 0..=2 {
            prop_assert_eq!(position.perft(depth), Plain::new(&position).perft(&grid, depth));
        }
    }

    #[test]
    fn exactly_the_generated_moves_are_accepted(position in positions()) {
        let points = || position.variant().points();
        let pairs = points().flat_map(|a| points().filter(move |&b| a <= b).map(move |b| (a, b)));
        let captures = pairs.flat_map(|(a, b)| points().map(move |to| Move::capture(a, b, to)));
        let expressible = points().map(Move::Place).chain(captures);
        let accepted = expressible.filter(|&mv| position.play(mv).is_ok());
        prop_assert_eq!(sorted(accepted), sorted(position.legal_moves()));
    }

    #[test]
    fn moves_read_back(position in positions()) {
        for mv in position.legal_moves() {
            prop_assert_eq!(mv.to_string().parse(), Ok(mv));
            prop_assert_eq!(position.read_move(&mv.to_string()), Ok(mv));
        }
    }

    #[test]
    fn symmetric_positions_play_alike(position in positions()) {
        let expected = if position.variant() == Variant::Grand { 6 } else { 12 };
        let counts: Vec<_> = position.symmetries().map(|image| image.perft(2)).collect();
        prop_assert_eq!(counts, vec![position.perft(2); expected]);
    }

    #[test]
    fn games_read_without_tags_or_numbers(game in games(), gap in select(&[" ", "\n", ", ", "; "])) {
        let moves: Vec<_> = game.moves().iter().map(Move::to_string).collect();
        let text = format!("[Position \"{}\"]\n{}", game.start(), moves.join(gap));
        prop_assert_eq!(Record::read(text.as_bytes(), None)?.record, game);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn records_read_back_whatever_the_names(
        game in games(),
        names in [texts(), texts()],
        winner in select(&[None, Some(Colour::White), Some(Colour::Black)]),
    ) {
        let [white, black] = names;
        check_round_trip(&game.tag("White", white).tag("Black", black).won_by(winner));
    }

    #[test]
    fn any_text_gives_a_sound_value_or_an_error(text in texts(), position in positions()) {
        if let Ok(mv) = position.read_move(&text) {
            prop_assert!(position.legal_moves().contains(&mv));
        }
        if let Ok(mv) = text.parse::<Move>() {
            prop_assert!(text.parse::<MoveText>().is_ok(), "{mv}");
        }
        if let Ok(cell) = text.parse::<Cell>() {
            prop_assert_eq!(&cell.to_string(), &text);
        }
        if let Ok(parsed) = text.parse::<Position>() {
            prop_assert_eq!(parsed.to_string().parse(), Ok(parsed));
        }
        check_reading(text.as_bytes());
    }

    #[test]
    fn damaged_positions_read_back_or_give_an_error(
        position in positions(),
        at in any::<Index>(),
        damage in "[wb./0-9 …]{0,2}",
    ) {
        let mut text = position.to_string();
        let start = at.index(text.len());
        text.replace_range(start..=start, &damage);
        if let Ok(parsed) = text.parse::<Position>() {
            prop_assert_eq!(parsed.to_string().parse(), Ok(parsed));
        }
    }

    #[test]
    fn any_bytes_give_a_sound_record_or_an_error(bytes in vec(any::<u8>(), 0..64)) {
        check_reading(&bytes);
    }

    #[test]
    fn damaged_records_give_a_sound_record_or_an_error(
        game in games(),
        as_json in any::<bool>(),
        at in any::<Index>(),
        cut in 0..4_usize,
        damage in texts(),
    ) {
        let json = include_str!("data/abstract-play.json");
        let mut text = if as_json { json.to_owned() } else { game.to_string() };
        let start = at.index(text.len());
        text.replace_range(start..text.len().min(start + cut), &damage);
        check_reading(text.as_bytes());
    }
}
