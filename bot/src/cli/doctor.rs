use anyhow::ensure;

use super::print;
use crate::{
    Settings,
    club::Clock,
    discord::{Api, setup},
    store::{self, Checkup},
};

pub async fn run() -> anyhow::Result<()> {
    let settings = Settings::load();
    let checks = match &settings {
        Ok(settings) => {
            let mut checks = vec![("settings", Ok(readable(settings)))];
            checks.extend(application(settings).await);
            checks.push(("database", database(settings).await));
            checks
        }
        Err(error) => vec![("settings", Err(anyhow::anyhow!("{error:#}")))],
    };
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

async fn database(settings: &Settings) -> anyhow::Result<String> {
    let path = settings.database.display();
    Ok(match store::check(&settings.database).await? {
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
    })
}
