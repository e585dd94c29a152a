use serde::Deserialize;

use crate::model::{ChallengeId, ClubId, GameId, LeagueId, SeasonId, TournamentId, WaitId};

/// Something that falls due by date. Seeing to one checks that it is still due, and ends that.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Due {
    /// A reminder or a deadline.
    Alarm(GameId),
    ExpireChallenge(ChallengeId),
    ExpireWait(WaitId),
    StartTournament(TournamentId),
    /// Of a tournament that has no date, and that nobody started.
    LapseSignUp(TournamentId),
    RemindOfArena(TournamentId),
    /// Pairs an arena's players, and brings its table up to date.
    ArenaWave(TournamentId),
    EndArena(TournamentId),
    BeginEdition(LeagueId),
    EndEdition(TournamentId),
    EndSeason(SeasonId),
    DailyPuzzle(ClubId),
    Digest(ClubId),
    CrowdGame(ClubId),
    Purge(ClubId),
    /// Each minute: deletes what has expired, and checks on a few members.
    Sweep,
}
