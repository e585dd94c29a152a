//! What a button or a menu's option means.
//!
//! A control is written into its `custom_id`, where it must work for years: never rename a variant
//! or change its fields. It says what is wanted, never who may do it.

use attangle_rules::{Cell, Colour, Move, Variant};
use serde::{Deserialize, Serialize};

use crate::{
    club::play::Seen,
    model::{
        AttemptId, Attendance, ChallengeId, GameFilter, GameNumber, LeagueId, MemberId, Period,
        Repeat, SeasonId, Setup, StudyId, Time, TimeControl, TournamentId, UserId, WaitId, text,
    },
};

const VERSION: &str = "1:";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum Control {
    Accept(ChallengeId),
    /// Of a challenge that says Rated, though its game would not be.
    AcceptUnrated(ChallengeId),
    /// Unrated, by someone who has never finished a game.
    AcceptFirstGame(ChallengeId),
    /// From the lobby, in place of waiting.
    TakeChallenge(ChallengeId),
    Decline(ChallengeId),
    Cancel(ChallengeId),
    Rematch(GameNumber),

    Pick(Surface, Step),
    Confirm(Seen, #[serde(with = "text")] Move),
    /// The answer to "which game?" after a typed move.
    Typed(Seen, #[serde(with = "text")] Move),
    Hint(Seen),
    Threats(Seen),

    Board(GameNumber),
    More(GameNumber),
    Games(usize),
    /// With the page.
    List(GameFilter, u32),
    ExportList(GameFilter),
    Lobby,
    /// As `/play` alone.
    Seek,
    /// As `/play global:true`.
    SeekGlobally(#[serde(with = "text::optional")] Option<Variant>, Option<TimeControl>),
    Meet(WaitId, MemberId),
    StopWaiting(WaitId),
    ResumeWaiting(WaitId),
    /// With the level.
    Computer(u8),
    Export(GameNumber),
    AskResign(GameNumber),
    Resign(GameNumber),
    Abort(GameNumber),
    Takeback(Seen),
    /// With the asker's colour, and whether it is allowed.
    AnswerTakeback(Seen, #[serde(with = "colour")] Colour, bool),
    Claim(Seen),
    GiveTime(Seen),
    Plans(GameNumber),
    /// The plan's text is a draft, since it may not fit here.
    AddPlans(Seen),
    /// With the line's fingerprint, or none for all.
    RemovePlans(Seen, Option<u32>),

    Replay(GameNumber, usize),
    Animate(GameNumber),
    Study(GameNumber, usize),
    /// With the line's fingerprint.
    OpenLine(GameNumber, u32),
    UndoTried(StudyId),
    ForgetTried(StudyId),
    /// With whether it answers any first move.
    PlanTried(StudyId, bool),
    /// Both the button and its form.
    Note(StudyId),
    /// Offers a game from the position after so many moves...
    PlayFrom(GameNumber, usize),
    /// ...against the computer at a level...
    ComputerFrom(GameNumber, usize, u8),
    /// ...or against a member, or anyone.
    ChallengeFrom(GameNumber, usize, Option<UserId>),
    Help(Topic),
    /// By its number, or the next that the member has to pass.
    Lesson(Option<u8>),
    /// With the key move to show, or none for the chart.
    Review(GameNumber, Option<usize>),
    /// The daily puzzle, or practice at a number of moves.
    Puzzle(Option<u8>),
    /// The puzzle of this day, as 0.1 posted it.
    Daily(i64),
    /// The puzzle of this day in a variant.
    Solve(i64, #[serde(with = "text")] Variant),
    SharePuzzle(AttemptId),
    /// Asks first, where there is something to lose.
    GiveUp(AttemptId, usize),
    ConfirmGiveUp(AttemptId, usize),
    PuzzleHint(AttemptId, usize),
    Solvers,

    Previews(bool),
    Reminders(bool),
    DirectMessages(bool),
    Vacation(u32),
    Erase,
    /// Joins the global club, and goes on with what was asked for.
    Agree(Then),
    /// The opponent in this game, or with false no longer.
    Block(GameNumber, bool),
    /// A player of this game, by their colour's index, or with false no longer.
    Bar(GameNumber, usize, bool),
    NeverMind,
    /// A menu itself. Each of its options has a control as its value.
    Menu,
    Leaderboard(Page),
    ShareLeaderboard(Page),
    Profile(UserId, #[serde(with = "text")] Variant),
    Join(TournamentId),
    Leave(TournamentId),
    Withdraw(TournamentId),
    Start(TournamentId),
    AskCallOff(TournamentId),
    CallOff(TournamentId),
    Standings(TournamentId, Option<u32>),
    /// A ruling's reason is a draft, as is a cancellation's.
    Award(Seen, #[serde(with = "colour")] Colour),
    Void(Seen),
    Lift(Seen),
    /// With the page.
    Entrants(TournamentId, usize),
    StartAt(TournamentId, Time),
    ShareStandings(TournamentId, u32),
    Attend(TournamentId, Attendance),
    EndSeasonAt(SeasonId, Time, Option<Period>),
    /// It ends on the rule's first date.
    RepeatSeason(SeasonId, Repeat),
    /// The member's division in the latest edition.
    League(LeagueId),
    JoinLeague(LeagueId),
    /// With the edition's number.
    SitOut(LeagueId, u32),
    AskLeaveLeague(LeagueId),
    LeaveLeague(LeagueId),
    StartLeague(LeagueId),
    EndLeague(LeagueId),
    LeaguePlayers(LeagueId, usize),
    HallOfFame(u32),
    /// Shows the panel with these choices.
    Setup(Setup),
    /// These two are menus, whose choice goes into the set-up.
    SetupChannel(Setup),
    SetupRole(Setup),
    SaveSetup(Setup),
    PingMe,
    StopPings,
}

/// A board on which moves can be tapped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum Surface {
    Game(Seen),
    Study(StudyId),
    /// After so many moves of a game. A move there begins a study.
    Replay(GameNumber, usize),
    /// With the number of moves made so far.
    Puzzle(AttemptId, usize),
    Lesson(u8),
    /// A game on its crowd's turn.
    Vote(Seen),
}

/// What a member had asked for when they had to join the global club first.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub enum Then {
    /// With the number of games to keep going.
    Play(#[serde(with = "text::optional")] Option<Variant>, Option<TimeControl>, Option<u32>),
    Meet(WaitId, MemberId),
    Join(TournamentId),
    JoinLeague(LeagueId),
    Attend(TournamentId, Attendance),
}

/// A page of the help.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Topic {
    Start,
    Commands,
    Rules,
}

/// What is chosen on a board.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum Step {
    Start,
    Move(#[serde(with = "text")] Move),
    /// More of the moves, where the menus can't hold them all.
    Page(u8),
    /// These three are on boards that 0.1 posted, and show the board afresh.
    Row(u8),
    Captures,
    Target(#[serde(with = "text")] Cell),
}

mod colour {
    use serde::{Deserializer, Serializer};

    use super::*;

    pub fn serialize<S: Serializer>(colour: &Colour, to: S) -> Result<S::Ok, S::Error> {
        (*colour == Colour::White).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Colour, D::Error> {
        Ok(if bool::deserialize(from)? { Colour::White } else { Colour::Black })
    }
}

impl Control {
    pub fn encode(self) -> String {
        format!("{VERSION}{}", serde_json::json!(self))
    }

    /// Whatever follows the control is ignored: it is there to keep a message's ids distinct.
    pub fn decode(id: &str) -> Option<Self> {
        serde_json::Deserializer::from_str(id.strip_prefix(VERSION)?).into_iter().next()?.ok()
    }
}

/// A page of a leaderboard. Controls hold it as a triple.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "PageTriple", into = "PageTriple")]
pub struct Page {
    pub variant: Variant,
    pub season: Option<SeasonId>,
    /// From 0.
    pub number: u32,
}

#[derive(Serialize, Deserialize)]
struct PageTriple(#[serde(with = "text")] Variant, Option<SeasonId>, u32);

impl From<PageTriple> for Page {
    fn from(PageTriple(variant, season, number): PageTriple) -> Self {
        Self { variant, season, number }
    }
}

impl From<Page> for PageTriple {
    fn from(page: Page) -> Self {
        Self(page.variant, page.season, page.number)
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;

    const LISTED: &str = include_str!("controls.txt");

    #[test]
    fn every_control_ever_posted_still_means_the_same() {
        for id in LISTED.lines() {
            let control = Control::decode(id).unwrap_or_else(|| panic!("{id} no longer decodes"));
            assert_eq!(control.encode(), id);
            assert_eq!(Control::decode(&format!("{id} 2")), Some(control));
        }
    }

    #[test]
    fn every_control_surface_and_step_is_listed() {
        let is_listed = |name: &str, before: &[&str]| {
            before.iter().any(|before| LISTED.contains(&format!(r#"{before}"{name}""#)))
        };
        for (names, before) in [
            (Control::VARIANTS, ["1:", "1:{"]),
            (Surface::VARIANTS, ["[", "[{"]),
            (Step::VARIANTS, ["},", "},{"]),
        ] {
            let missing: Vec<_> = names.iter().filter(|name| !is_listed(name, &before)).collect();
            assert!(missing.is_empty(), "add {missing:?} to controls.txt");
        }
    }

    #[test]
    fn the_longest_control_fits_and_nonsense_is_none() {
        let surface = Surface::Puzzle(AttemptId(i64::MAX), usize::MAX);
        let longest = Control::Pick(surface, Step::Move("d1,d5-d3".parse().unwrap()));
        assert!(longest.encode().len() + " 25".len() <= 100);
        for id in
            ["", "1:", r#"2:{"Accept":1}"#, r#"1:{"Accept":"x"}"#, r#"1:{"Confirm":[[1,2],"z9"]}"#]
        {
            assert_eq!(Control::decode(id), None, "{id}");
        }
    }
}
