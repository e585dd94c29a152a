//! Which club a command acts in. A control says so itself.

use super::router::command_at;
use crate::{
    club::{
        Result, global,
        play::{self, Purpose},
    },
    discord::{
        interaction::{Cx, GameList, Input, Options, Suggestions, option},
        message::club_in,
    },
    model::{ClubId, Game},
};

const GLOBAL: &str = "global";

/// It is read here, before its command's handler runs.
pub fn global_option() -> option::CommandOption<bool> {
    option::flag(GLOBAL)
}

pub async fn settle<'a>(cx: Cx<'a>, input: &Input) -> Result<Cx<'a>> {
    let (Input::Command(given) | Input::Autocomplete(given)) = input else { return Ok(cx) };
    match club_meant(&cx, given).await?.filter(|&club| club != cx.caller.club.id) {
        Some(club) if cx.caller.actor.venue.may_show(club) => cx.in_club(club).await,
        _ => Ok(cx),
    }
}

async fn club_meant(cx: &Cx<'_>, given: &Options) -> Result<Option<ClubId>> {
    if given.is_set(GLOBAL) {
        global::require_offered(cx.app, &cx.caller)?;
        return Ok(Some(ClubId::GLOBAL));
    } else if given.text("position").is_some()
        || given.focused().is_some_and(|(option, _)| option == "game")
    {
        return Ok(None);
    }
    let named = ["game", "move"].into_iter().find_map(|option| club_in(given.text(option)?));
    if named.is_some() || !cx.caller.may_mean_another_club() {
        return Ok(named);
    }
    let Some(Suggestions::Games(list)) =
        command_at(&given.path).and_then(|it| it.suggestions_for("game"))
    else {
        return Ok(None);
    };
    let purpose = match list {
        GameList::Running => Purpose::Act,
        GameList::Played | GameList::PlayedOrImported => Purpose::Look,
        GameList::FinishedOrImported => Purpose::LookBack,
        GameList::Anyones => return Ok(None),
    };
    let suggested =
        given.text("move").and_then(|text| super::play::moving::TypedMove::new(text).game);
    let number: Option<_> = option::game(list).read(given)?;
    play::club_meant(cx.app, &cx.caller, number.or(suggested), purpose).await.map(Some)
}

impl Cx<'_> {
    /// What a suggestion ends in, so that it can't be taken for another club's game.
    pub fn club_tag(&self, club: ClubId) -> String {
        let is_plain =
            !self.caller.may_mean_another_club() && club == self.caller.actor.venue.club();
        if is_plain { String::new() } else { format!(" @{club}") }
    }

    /// Gives games their servers' names, where those of several are listed together.
    pub fn name_clubs<'g>(&self, games: impl IntoIterator<Item = &'g mut Game>) {
        for game in games {
            game.club_name = self.club_name(game.club);
        }
    }

    pub fn club_name(&self, club: ClubId) -> Option<String> {
        self.bot.server_names.lock().get(&club).filter(|_| self.here.is_direct).cloned()
    }
}
