//! Abstract Play's JSON game record.

use serde_json::{Deserializer, Value};

use super::{
    Record, RecordError,
    decode::Lines,
    ending::{Ending, Verdict},
    read::check_variant,
    variant_names,
};
use crate::{Colour, Move, Position, Variant, Win, excerpt::excerpt, notation::MoveError};

/// They do not count the three pieces that start on the board.
const THEIR_GRAND_STOCK: u8 = 27;

/// Where a JSON object starts, if it comes before any tag: a title or a code fence may precede it.
pub(super) fn find(text: &str) -> Option<usize> {
    let (before, after) = text.split_once('"')?;
    let start = before.trim_end().strip_suffix('{')?.len();
    after.split_once('"')?.1.trim_start().starts_with(':').then_some(start)
}

pub(super) fn read(
    text: &str,
    start: usize,
    lines: &Lines,
    expected: Option<Variant>,
) -> Result<Record, RecordError> {
    let json = parse(text, start, lines)?;
    let header = &json["header"];
    let game = &json["header"]["game"];
    let is_attangle =
        game["name"].as_str().is_some_and(|name| name.to_lowercase().contains("attangle"));
    let rounds =
        json["moves"].as_array().filter(|_| is_attangle).ok_or(RecordError::NotAttangle)?;
    let line_of = |key| lines.at(text.find(key).unwrap_or(start));
    let line = line_of("\"variants\"");
    let variant = check_variant(variant(&game["variants"], line)?, expected, line)?;
    let mut record = Record::starting_at(Position::new(variant));
    let mut endings = Vec::from_iter(result(&header["players"], line_of("\"result\"")));
    endings.extend(replay(&mut record, &entries(rounds, text, lines))?);
    with_players_and_date(record, header).ended(&endings)
}

fn parse(text: &str, start: usize, lines: &Lines) -> Result<Value, RecordError> {
    // Web pages indent with no-break spaces. Two spaces keep every offset.
    let json = text[start..].replace("\u{a0}\u{a0}", "    ").replace(":\u{a0}", ":  ");
    let mut values = Deserializer::from_str(&json).into_iter::<Value>();
    let value =
        values.next().ok_or(RecordError::NotAttangle)?.map_err(|error| RecordError::BadJson {
            line: lines.at(start) + error.line().max(1) - 1,
            column: error.column(),
        })?;
    match find(&json[values.byte_offset()..]) {
        Some(next) => {
            Err(RecordError::SeveralGames { line: lines.at(start + values.byte_offset() + next) })
        }
        None => Ok(value),
    }
}

fn variant(names: &Value, line: usize) -> Result<Variant, RecordError> {
    let labels = as_list(names).iter().filter_map(Value::as_str);
    labels.filter(|label| !label.trim().is_empty()).try_fold(Variant::Modern, |variant, label| {
        match variant_names::from_abstract_play(label) {
            Some(Variant::Modern) => Ok(variant),
            Some(other) => Ok(other),
            None => Err(RecordError::UnknownVariant { line, text: excerpt(label) }),
        }
    })
}

fn as_list(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn result(players: &Value, line: usize) -> Option<Ending> {
    let [white, black] = [0, 1].map(|player| players[player]["result"].as_f64());
    let white = white?;
    let black = black?;
    // Equal scores also mark a game that was not finished, so they claim nothing.
    let winner = if white > black { Colour::White } else { Colour::Black };
    let text = format!("{white}-{black}");
    (white != black).then(|| Ending {
        verdict: Verdict::Won(winner),
        termination: None,
        text: excerpt(&text),
        line,
    })
}

fn with_players_and_date(mut record: Record, header: &Value) -> Record {
    for colour in Colour::ALL {
        if let Some(name) = header["players"][colour.index()]["name"].as_str() {
            record = record.tag(&colour.to_string(), name);
        }
    }
    match header["date-start"].as_str().and_then(|time| time.get(..10)) {
        Some(date) => record.tag("Date", date.replace('-', ".")),
        None => record,
    }
}

/// One player's part of a round. `text` is `None` where they did nothing.
struct Entry {
    text: Option<String>,
    line: usize,
}

fn entries(rounds: &[Value], source: &str, lines: &Lines) -> Vec<Entry> {
    // The parser keeps no offsets, so follow the entries through the source until one is lost.
    let mut offset = source.find("\"moves\"").unwrap_or(0);
    let mut found = true;
    let entry = |value: &Value| {
        let value = value.get("move").unwrap_or(value);
        found = found && source[offset..].find(&value.to_string()).map(|at| offset += at).is_some();
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        Entry {
            text: (!value.is_null() && !text.is_empty()).then_some(text),
            line: lines.at(offset),
        }
    };
    rounds.iter().flat_map(as_list).map(entry).collect()
}

/// Plays the entries, and returns the last if it is an ending rather than a move.
fn replay(record: &mut Record, entries: &[Entry]) -> Result<Option<Ending>, RecordError> {
    let last = entries.iter().rposition(|entry| entry.text.is_some());
    let mut skipped = None;
    for (index, Entry { text, line }) in entries.iter().enumerate() {
        let Some(text) = text else {
            skipped.get_or_insert(*line);
            continue;
        };
        let mv = text.parse();
        if mv.is_err()
            && Some(index) == last
            && let Some(mut ending) = Ending::read(text, *line)
        {
            // A null before it shows that the loser acted out of turn.
            if ending.verdict == Verdict::MoverLost && skipped.is_some() {
                ending.verdict = Verdict::Won(!Colour::ALL[index % 2]);
            }
            return Ok(Some(ending));
        }
        if let Some(line) = skipped {
            record.play_written(Err(MoveError::Pass), "null", line)?;
        }
        record.play_written(mv, text, *line).map_err(|error| explain_stock(error, &record.end))?;
    }
    Ok(None)
}

/// Blames their larger stock for a Grand placement that only our empty one forbids.
fn explain_stock(error: RecordError, position: &Position) -> RecordError {
    let short = position.stock(position.turn()) == Some(0)
        && position.outcome().is_none_or(|outcome| outcome.by == Win::NoMove);
    let on_vacant_point = |text: &str| matches!(text.parse(), Ok(Move::Place(point)) if position.vacant().contains(point));
    match (error, Variant::Grand.starting_stock()) {
        (
            RecordError::BadMove { line, number, colour, text, variant: Variant::Grand, .. },
            Some(ours),
        ) if short && on_vacant_point(&text) => {
            RecordError::GrandStock { line, number, colour, text, theirs: THEIR_GRAND_STOCK, ours }
        }
        (error, _) => error,
    }
}
