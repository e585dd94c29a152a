use anyhow::ensure;

use super::print;
use crate::{
    Settings,
    club::Clock,
    discord::{Api, setup},
    model::{Span, Time},
    store::{self, Backups, Checkup, Disk},
};

pub async fn run() -> anyhow::Result<()> {
    let settings = Settings::load();
    let mut checks = vec![("version", Ok(env!("CARGO_PKG_VERSION").to_owned()))];
    match &settings {
        Ok(settings) => {
            checks.push(("settings", Ok(readable(settings))));
            checks.extend(application(settings).await);
            let backups = settings.backups();
            let checkup = async {
                backups.require_database()?;
                store::check(&settings.database).await
            };
            let checkup = checkup.await;
            let is_running = matches!(checkup, Ok(Checkup::Sound { in_use: true, .. }));
            checks.push(("database", checkup.map(|checkup| database(settings, checkup))));
            checks.push(("backups", last_backup(&backups, is_running)));
            checks.push(("disk", disk(&backups)));
        }
        Err(error) => checks.push(("settings", Err(anyhow::anyhow!("{error:#}")))),
    }
    for (name, outcome) in &checks {
        match outcome {
            Ok(finding) => print(format!("ok       {name}: {finding}"))?,
            Err(problem) => print(format!("PROBLEM  {name}: {problem:#}"))?,
        }
    }
    ensure!(
        checks.iter().all(|(_, outcome)| outcome.is_ok()),
        "mend what is marked PROBLEM, and run attangle doctor again"
    );
    Ok(())
}

fn readable(settings: &Settings) -> String {
    let notes = settings.unknown_names.iter();
    notes.fold("readable".to_owned(), |text, name| {
        format!("{text}; {name} in .env is not a setting")
    })
}

async fn application(settings: &Settings) -> Vec<(&'static str, anyhow::Result<String>)> {
    let ask = async { setup::application(&Api::new(settings, Clock::system())?).await };
    let application = match ask.await {
        Ok(application) => application,
        Err(error) => return vec![("token", Err(error))],
    };
    let accepted = format!(
        "accepted for {}, whose invite link is {}",
        application.name,
        application.invite_link()
    );
    let problems = setup::portal_problems(&application).into_iter();
    let problems = problems.map(|problem| ("developer portal", Err(anyhow::anyhow!(problem))));
    let installs = match (settings.has_global_club, application.allows_user_installs()) {
    (false, _) => "off, as GLOBAL_CLUB is".to_owned(),
    (true, true) => format!("members can add the app to their account at {}", application.user_install_link()),
    (true, false) => "off; to let members play in any chat, tick User Install under Installation in the developer portal, and restart".to_owned(),
};
    [("token", Ok(accepted)), ("user installs", Ok(installs))].into_iter().chain(problems).collect()
}

fn database(settings: &Settings, checkup: Checkup) -> String {
    let path = settings.database.display();
    match checkup {
        Checkup::Absent => format!("{path} will be created at the first start"),
        Checkup::Sound { games, in_use, needs_migrating } => {
            let in_use = if in_use { "; a running bot is using it" } else { "" };
            let migration = if needs_migrating {
                "; it will be backed up and migrated at the next start"
            } else {
                ""
            };
            format!("{path} is sound (games: {games}){in_use}{migration}")
        }
    }
}

fn last_backup(backups: &Backups, is_running: bool) -> anyhow::Result<String> {
    if backups.days == 0 {
        return Ok("off, as BACKUP_DAYS is 0".into());
    }
    backups.prepare_folder()?;
    let Some((file, written)) = backups.newest() else {
        return Ok(format!("none yet; the bot writes one a day in {}", backups.folder.display()));
    };
    let age = (Time::system() - written).max(Span::ZERO);
    let (days, hours) = (age.whole_days(), age.0 / Span::hours(1).0 % 24);
    let finding = format!("the last is {days} d {hours} h old, {}", file.display());
    ensure!(days < 2 || !is_running, "{finding}: the bot's log says why there is no newer one");
    Ok(finding)
}

fn disk(backups: &Backups) -> anyhow::Result<String> {
    let Disk { folder, free_bytes, is_nearly_full } = backups.disk()?;
    let finding = format!("{} MB free for {}", free_bytes / 1_000_000, folder.display());
    ensure!(!is_nearly_full, "only {finding}: free some, or moves will be refused");
    Ok(finding)
}
