//! Settings, from the environment or else from `.env`.

mod env_file;

use std::{
    collections::HashMap,
    net::SocketAddr,
    num::NonZeroU32,
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow, bail, ensure};
use reqwest::Url;
use tracing::level_filters::LevelFilter;

use crate::store::Backups;

/// Requests a second. Discord allows 50.
const USUAL_PACE: u32 = 40;

/// It has no `Debug`, so that the token can't reach a log.
#[derive(Clone)]
pub struct Settings {
    token: Option<String>,
    pub database: PathBuf,
    pub backup_folder: PathBuf,

    pub backup_days: u16,

    pub spare_bytes: u64,
    pub has_global_club: bool,
    pub api_url: Option<Url>,
    /// How fast the bot lets itself post. `None` leaves that to a proxy.
    pub requests_per_second: Option<NonZeroU32>,
    pub health_address: Option<SocketAddr>,
    pub privacy_policy: Option<Url>,
    pub log_level: LevelFilter,
    pub log_as_json: bool,
    /// Names in `.env` that mean nothing to us: misspelt, or meant for another program.
    pub unknown_names: Vec<String>,
}

impl Settings {
    pub fn load() -> anyhow::Result<Self> {
        let mut file = env_file::read(Path::new(".env"))?;
        let in_environment =
            |name: &str| std::env::var(name).ok().filter(|value| !value.trim().is_empty());
        let settings = Self::from_values(|name| {
            let in_file = file.remove(name);
            in_environment(name).or(in_file)
        })?;
        Ok(Self { unknown_names: file.into_keys().collect(), ..settings })
    }

    /// Settings that owe nothing to the operator's own.
    pub fn for_sandbox(url: &str, token: &str, database: PathBuf) -> anyhow::Result<Self> {
        let values = HashMap::from([("DISCORD_API_URL", url), ("DISCORD_TOKEN", token)]);
        Ok(Self {
            backup_folder: database.parent().map(Path::to_owned).unwrap_or_default(),
            backup_days: 0,
            spare_bytes: 0,
            database,
            ..Self::from_values(|name| values.get(name).map(|&value| value.to_owned()))?
        })
    }

    fn from_values(mut lookup: impl FnMut(&str) -> Option<String>) -> anyhow::Result<Self> {
        // Docker's --env-file, unlike a shell, leaves quotes on, and editors curl them.
        let mut get = |name| {
            let value = lookup(name)?.trim().trim_matches(['"', '\'', '“', '”']).trim().to_owned();
            Some(value).filter(|value| !value.is_empty())
        };
        let api_url = get("DISCORD_API_URL").map(|url| api_base(&url)).transpose()?;
        let pace = get("REQUESTS_PER_SECOND").map(|pace| pace.parse()).transpose();
        let pace =
            pace.map_err(|_| anyhow!("REQUESTS_PER_SECOND must be a whole number above 0"))?;
        let database =
            database_path(get("DATABASE_URL").as_deref().unwrap_or("sqlite://attangle.db"))?;
        Ok(Self {
            requests_per_second: pace.or(NonZeroU32::new(USUAL_PACE).filter(|_| api_url.is_none())),
            token: get("DISCORD_TOKEN").map(|token| without_prefix(&token).to_owned()),
            backup_folder: get("BACKUP_FOLDER")
                .map_or_else(|| database.with_file_name("backups"), PathBuf::from),
            backup_days: get("BACKUP_DAYS")
                .map_or(Ok(Backups::USUAL_DAYS), |days| days.parse())
                .map_err(|_| anyhow!("BACKUP_DAYS must be a whole number, or 0 for no backups"))?,
            spare_bytes: 200_000_000,
            database,
            has_global_club: match get("GLOBAL_CLUB").map(|it| it.to_lowercase()).as_deref() {
                None | Some("on" | "true" | "yes" | "1") => true,
                Some("off" | "false" | "no" | "0") => false,
                Some(_) => bail!("GLOBAL_CLUB must be on or off"),
            },
            api_url,
            health_address: get("HEALTH_ADDRESS").map(|address| socket(&address)).transpose()?,
            privacy_policy: get("PRIVACY_POLICY_URL")
                .map(|url| web_address("PRIVACY_POLICY_URL", &url))
                .transpose()?,
            log_level: get("LOG_LEVEL")
                .map_or(Ok(LevelFilter::INFO), |level| level.parse())
                .map_err(|_| anyhow!("LOG_LEVEL must be error, warn, info or debug"))?,
            log_as_json: match get("LOG_FORMAT").map(|format| format.to_lowercase()).as_deref() {
                None | Some("text") => false,
                Some("json") => true,
                Some(_) => bail!("LOG_FORMAT must be text or json"),
            },
            unknown_names: Vec::new(),
        })
    }

    pub fn backups(&self) -> Backups {
        Backups {
            database: self.database.clone(),
            folder: self.backup_folder.clone(),
            days: self.backup_days,
            spare_bytes: self.spare_bytes,
        }
    }

    pub fn token(&self) -> anyhow::Result<&str> {
        let token = self.token.as_deref().context(
            "DISCORD_TOKEN is not set. Create an application at https://discord.com/developers/applications, \
             copy the token from its Bot page, and put DISCORD_TOKEN=that-token in the environment or in a \
             file named .env. To try the bot without an account, run: attangle demo",
        )?;
        ensure!(
            token.chars().all(|c| c.is_ascii_graphic()),
            "DISCORD_TOKEN has a space or an unusual character in it: copy it again from your application's Bot page"
        );
        Ok(token)
    }
}

fn without_prefix(token: &str) -> &str {
    match token.split_once(char::is_whitespace) {
        Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim(),
        _ => token,
    }
}

fn database_path(url: &str) -> anyhow::Result<PathBuf> {
    let path = match url.strip_prefix("sqlite://").or_else(|| url.strip_prefix("sqlite:")) {
        Some(rest) => rest.split('?').next().unwrap_or_default(),
        None if url.contains("://") => {
            bail!("DATABASE_URL must name an SQLite file, such as sqlite://attangle.db")
        }
        None => url,
    };
    let is_lasting = !path.is_empty() && path != ":memory:" && !url.contains("mode=memory");
    ensure!(
        is_lasting,
        "DATABASE_URL must name a file, such as sqlite://attangle.db, or games would be lost"
    );
    Ok(path.into())
}

fn web_address(name: &str, text: &str) -> anyhow::Result<Url> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.with_context(|| format!("{name} must be an address that begins with http:// or https://"))
}

/// The base, also from an address that goes on to `/api/v10`.
fn api_base(text: &str) -> anyhow::Result<Url> {
    let base = text.trim_end_matches('/').trim_end_matches("/v10");
    let base = base.strip_suffix("/api").filter(|base| !base.ends_with('/')).unwrap_or(base);
    web_address("DISCORD_API_URL", base)
}

/// A port alone means loopback.
fn socket(text: &str) -> anyhow::Result<SocketAddr> {
    let on_loopback = text.trim_start_matches("localhost").trim_start_matches(':').parse::<u16>();
    let address =
        on_loopback.map(|port| SocketAddr::from(([127, 0, 0, 1], port))).or_else(|_| text.parse());
    address.map_err(|_| {
        anyhow!("HEALTH_ADDRESS must be a port, or an address and a port such as 127.0.0.1:8080")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(name: &str, value: &str) -> Result<Settings, String> {
        Settings::from_values(|asked| (asked == name).then(|| value.to_owned()))
            .map_err(|error| error.to_string())
    }

    #[test]
    fn values_are_read_as_people_write_them() {
        for token in ["a.b", " Bot a.b ", "\"bot  a.b\"", "“a.b”"] {
            assert_eq!(with("DISCORD_TOKEN", token).unwrap().token().unwrap(), "a.b");
        }
        for url in ["sqlite://data/a.db", "sqlite:data/a.db?mode=rwc", "data/a.db"] {
            assert_eq!(with("DATABASE_URL", url).unwrap().database, Path::new("data/a.db"));
        }
        for url in ["http://127.0.0.1:3000", "http://127.0.0.1:3000/api/v10/"] {
            assert_eq!(
                with("DISCORD_API_URL", url).unwrap().api_url.unwrap().as_str(),
                "http://127.0.0.1:3000/"
            );
        }
        assert_eq!(
            with("HEALTH_ADDRESS", "8080").unwrap().health_address.unwrap().to_string(),
            "127.0.0.1:8080"
        );
    }

    #[test]
    fn backups_and_the_global_club_are_on_until_they_are_turned_off() {
        let usual = with("DATABASE_URL", "data/a.db").unwrap();
        assert_eq!(usual.backup_folder, Path::new("data/backups"));
        assert_eq!((usual.backup_days, usual.has_global_club), (30, true));
        assert_eq!(with("BACKUP_DAYS", "0").unwrap().backup_days, 0);
        assert!(!with("GLOBAL_CLUB", "Off").unwrap().has_global_club);
    }

    #[test]
    fn a_bad_value_is_refused_by_name() {
        for (name, value) in [
            ("DATABASE_URL", "postgres://localhost/club"),
            ("DATABASE_URL", "sqlite::memory:"),
            ("DISCORD_API_URL", "127.0.0.1:3000"),
            ("HEALTH_ADDRESS", "yes"),
            ("PRIVACY_POLICY_URL", "policy.md"),
            ("LOG_LEVEL", "loud"),
            ("LOG_FORMAT", "xml"),
            ("BACKUP_DAYS", "-1"),
            ("GLOBAL_CLUB", "maybe"),
        ] {
            assert!(with(name, value).err().unwrap().starts_with(name), "{name}={value}");
        }
    }
}
