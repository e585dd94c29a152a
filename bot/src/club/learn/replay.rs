//! Looking back through a game or an import.

use anyhow::Context;
use attangle_rules::{Colour, Position, record::Record};

use crate::{
    club::{App, Caller, Error, Result, play, play::Purpose, refusal},
    model::{Ending, Game, GameNumber, GameResult, Language, Line, Span},
    words::tidy,
};

/// For this long, a command that names no game may mean the import.
const JUST_IMPORTED: Span = Span::hours(1);

/// A game played here, or a record that the member imported.
pub struct Replay {
    pub number: GameNumber,
    pub record: Record,
    pub game: Option<Game>,
}

impl Replay {
    pub fn is_finished(&self) -> bool {
        match &self.game {
            Some(game) => !game.is_running(),
            None => {
                self.record.winner().is_some() || self.record.tag_value("Termination").is_some()
            }
        }
    }

    pub fn winner(&self) -> Option<Colour> {
        self.game.as_ref().map_or(self.record.winner(), Game::winner)
    }

    /// How it ended. An import says so by its last position, or by a tag such as we write.
    pub fn ending(&self) -> Option<Ending> {
        if let Some(game) = &self.game {
            return game.result.as_ref().map(|result| result.ending);
        }
        let end = self.record.end();
        if let Some(outcome) = end.outcome() {
            let has_built = end.towers(outcome.winner) >= end.variant().towers_to_win();
            return Some(if has_built { Ending::Towers } else { Ending::NoMove });
        }
        match (self.record.tag_value("Termination")?.to_lowercase().as_str(), self.winner()) {
            ("resignation", Some(_)) => Some(Ending::Resignation),
            ("time", Some(_)) => Some(Ending::Time),
            ("walkover", Some(_)) => Some(Ending::Walkover),
            ("ruling for white" | "ruling for black", Some(_)) => Some(Ending::Ruling),
            ("aborted", None) => Some(Ending::Abort),
            ("abandoned", None) => Some(Ending::Silence),
            ("void", None) => Some(Ending::Void),
            _ => None,
        }
    }

    /// The starting position and the one after each move.
    pub fn positions(&self) -> Vec<Position> {
        Line(self.record.moves().to_vec()).positions(self.record.start()).collect()
    }

    pub(super) fn imported(number: GameNumber, text: &str) -> Result<Self> {
        let reading =
            Record::read(text.as_bytes(), None).context("a stored import is unreadable")?;
        Ok(Self { number, record: reading.record, game: None })
    }

    pub fn of(game: Game) -> Result<Self> {
        let english = Language::ENGLISH;
        let mut record = Record::new(game.start(), game.moves.iter().copied())?
            .tag("White", tidy(&english.plain(&game.players[0])))
            .tag("Black", tidy(&english.plain(&game.players[1])))
            .tag("Date", game.started_at.date().strftime("%Y.%m.%d").to_string())
            .won_by(game.winner());
        if let Some(result) = &game.result {
            record = record.tag("Termination", termination(result));
        }
        Ok(Self { number: game.number, record, game: Some(game) })
    }
}

fn termination(result: &GameResult) -> &'static str {
    match result.ending {
        Ending::Towers => "towers",
        Ending::NoMove => "no legal move",
        Ending::Resignation => "resignation",
        Ending::Time | Ending::TimeUnannounced | Ending::LastDay => "time",
        Ending::Abort => "aborted",
        Ending::Walkover => "walkover",
        Ending::Silence => "abandoned",
        // A record's Result follows the board, which a ruling may overturn.
        Ending::Ruling if result.winner == Some(Colour::White) => "ruling for White",
        Ending::Ruling => "ruling for Black",
        Ending::Void => "void",
    }
}

pub async fn replay(
    app: &App,
    caller: &Caller,
    number: Option<GameNumber>,
    purpose: Purpose,
) -> Result<Replay> {
    let Some(number) = number else { return unnamed_replay(app, caller, purpose).await };
    match imported(app, caller, number).await? {
        Some(replay) => Ok(replay),
        None => Replay::of(play::game(app, caller, number).await?),
    }
}

/// An import of the last hour, unless the game that would be taken has since begun, ended or,
/// in its own thread, moved. An older import only if there is no game to take.
async fn unnamed_replay(app: &App, caller: &Caller, purpose: Purpose) -> Result<Replay> {
    let game = play::choose_game(app, caller, None, purpose).await;
    let import = app.read().await?.last_import(caller.me.id).await?;
    let Some((number, imported_at)) = import else { return Replay::of(game?) };
    let now = app.now();
    let is_newer = |game: &Game| {
        let is_here = game.place.thread() == Some(caller.actor.channel);
        // During a vacation, `since` is in the future and says nothing of the last move.
        let has_moved = game.since > imported_at && game.since <= now;
        let has_ended = game.result.as_ref().is_some_and(|result| result.at > imported_at);
        game.number > number || has_ended || is_here && has_moved
    };
    match game {
        Ok(game) if now - imported_at > JUST_IMPORTED || is_newer(&game) => Replay::of(game),
        Ok(_) | Err(Error::Refused(_)) => {
            imported(app, caller, number).await?.ok_or_else(|| refusal!("gone"))
        }
        Err(error) => Err(error),
    }
}

async fn imported(app: &App, caller: &Caller, number: GameNumber) -> Result<Option<Replay>> {
    let text = app.read().await?.import(caller.me.id, number).await?;
    text.map(|text| Replay::imported(number, &text)).transpose()
}
