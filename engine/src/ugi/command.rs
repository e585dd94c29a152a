//! Reading one line of the protocol.

use std::{ops::RangeInclusive, time::Duration};

use attangle_rules::{
    Colour, Move, ParseMoveError, ParsePositionError, ParseVariantError, Position, Refusal, Variant,
};

use crate::Limits;

pub(super) const MEGABYTES: RangeInclusive<u64> = 1..=1024;

/// A move may use this share of the clock, besides its increment.
const MOVES_TO_GO: u64 = 12;

/// Milliseconds kept in hand for the runner's own delays.
const LAG: u64 = 20;

pub(super) enum Command {
    Ugi,
    IsReady,
    NewGame,
    SetVariant(Variant),
    SetHash(usize),
    Position(Position),
    /// With no limits, the search lasts until `stop`.
    Go(Option<Limits>),
    Stop,
    Query(Query),
    Quit,
}

pub(super) enum Query {
    FirstPlayersTurn,
    GameOver,
    Result,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum BadLine {
    #[error("unknown {0} {1:?}")]
    Unknown(&'static str, String),
    #[error("expected {0}")]
    Usage(&'static str),
    #[error("{0} needs a whole number, not {1:?}")]
    NotANumber(String, String),
    #[error("Hash must be from {} to {} megabytes", MEGABYTES.start(), MEGABYTES.end())]
    HashSize,
    #[error("{0} is illegal: {1}")]
    Illegal(Move, Refusal),
    #[error(transparent)]
    Move(#[from] ParseMoveError),
    #[error(transparent)]
    Position(#[from] ParsePositionError),
    #[error(transparent)]
    Variant(#[from] ParseVariantError),
}

/// The command on `line`, or `None` if it is blank. `startpos` is that of `variant`, and the clock
/// that matters is that of `mover`.
pub(super) fn parse(
    line: &str,
    variant: Variant,
    mover: Colour,
) -> Result<Option<Command>, BadLine> {
    let line = line.trim_start_matches('\u{feff}').to_ascii_lowercase();
    let words: Vec<_> = line.split_whitespace().collect();
    let [name, rest @ ..] = words.as_slice() else { return Ok(None) };
    Ok(Some(match *name {
        "ugi" => Command::Ugi,
        "isready" => Command::IsReady,
        "uginewgame" => Command::NewGame,
        "setoption" => option(rest)?,
        "position" => Command::Position(position(rest, variant)?),
        "go" => Command::Go(limits(rest, mover)?),
        "stop" => Command::Stop,
        "query" => Command::Query(query(rest)?),
        "quit" => Command::Quit,
        _ => return Err(BadLine::Unknown("command", (*name).to_owned())),
    }))
}

fn option(words: &[&str]) -> Result<Command, BadLine> {
    match *words {
        ["name", "variant", "value", value] => Ok(Command::SetVariant(value.parse()?)),
        ["name", "hash", "value", value] => match number("Hash", value)? {
            size if MEGABYTES.contains(&size) => Ok(Command::SetHash(size as usize)),
            _ => Err(BadLine::HashSize),
        },
        ["name", name, "value", _] => Err(BadLine::Unknown("option", name.to_owned())),
        _ => Err(BadLine::Usage("setoption name <name> value <value>")),
    }
}

fn position(words: &[&str], variant: Variant) -> Result<Position, BadLine> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = match parts.next() {
        Some(["startpos"]) => Position::new(variant),
        Some(["fen", fields @ ..]) => fields.join(" ").parse()?,
        _ => return Err(BadLine::Usage("position startpos|fen <position> [moves <moves>]")),
    };
    parts.flatten().try_fold(start, |position, word| {
        let mv = word.parse()?;
        position.play(mv).map_err(|refusal| BadLine::Illegal(mv, refusal))
    })
}

fn limits(words: &[&str], mover: Colour) -> Result<Option<Limits>, BadLine> {
    if matches!(words, [] | ["infinite"]) {
        return Ok(None);
    }
    let mut limits = Limits::default();
    let mut clocks = [None; 2];
    let mut increments = [0; 2];
    let mut move_time = None;
    for pair in words.chunks(2) {
        let value = || number(pair[0], pair.get(1).unwrap_or(&""));
        match pair[0] {
            "depth" => limits = limits.depth(value()?.try_into().unwrap_or(u8::MAX)),
            "nodes" => limits = limits.nodes(value()?),
            "movetime" => move_time = Some(value()?),
            "p1time" => clocks[0] = Some(value()?),
            "p2time" => clocks[1] = Some(value()?),
            "p1inc" => increments[0] = value()?,
            "p2inc" => increments[1] = value()?,
            name => return Err(BadLine::Unknown("limit", name.to_owned())),
        }
    }
    let share = clocks[mover.index()].map(|left| share_of(left, increments[mover.index()]));
    match share.into_iter().chain(move_time).min() {
        Some(time) => Ok(Some(limits.time(Duration::from_millis(time)))),
        None if words.contains(&"depth") || words.contains(&"nodes") => Ok(Some(limits)),
        None => Err(BadLine::Usage("the time of the player to move")),
    }
}

fn share_of(left: u64, increment: u64) -> u64 {
    let usable = left.saturating_sub(LAG);
    (usable / MOVES_TO_GO).saturating_add(increment).min(usable / 2)
}

/// Runners send a negative time once a clock has run out, which counts as none.
fn number(name: &str, text: &str) -> Result<u64, BadLine> {
    let number: i128 = text.parse().map_err(|_| BadLine::NotANumber(name.into(), text.into()))?;
    Ok(number.clamp(0, u64::MAX.into()) as u64)
}

fn query(words: &[&str]) -> Result<Query, BadLine> {
    match words {
        ["p1turn"] => Ok(Query::FirstPlayersTurn),
        ["gameover"] => Ok(Query::GameOver),
        ["result"] => Ok(Query::Result),
        _ => Err(BadLine::Usage("query p1turn|gameover|result")),
    }
}
