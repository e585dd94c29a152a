//! Fetching what members attach.

use reqwest::Url;

use super::{Api, ApiError};

const FILE_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

impl Api {
    /// Whether `url` is on one of Discord's file hosts or under the configured base.
    pub fn may_download(&self, url: &Url) -> bool {
        let is_discords =
            FILE_HOSTS.iter().any(|host| url.as_str().starts_with(&format!("https://{host}/")));
        is_discords
            || self.proxy.is_some() && url.as_str().starts_with(&format!("{}/", self.base()))
    }

    /// The file at `url`, cut off soon after it passes `limit` bytes.
    pub async fn download(&self, url: Url, limit: usize) -> Result<Vec<u8>, ApiError> {
        let mut response = self.client.get(url).send().await?;
        if !response.status().is_success() {
            return Err(ApiError::Transient(response.status().to_string()));
        }
        let mut bytes = Vec::new();
        while bytes.len() <= limit {
            let Some(chunk) = response.chunk().await? else { break };
            bytes.extend(chunk);
        }
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Settings, club::Clock};

    #[test]
    fn files_come_only_from_discord_or_the_configured_base() {
        let settings =
            Settings::for_sandbox("http://127.0.0.1:3000", "token", "unused.db".into()).unwrap();
        let api = Api::new(&settings, Clock::system()).unwrap();
        let allowed = |url: &str| api.may_download(&url.parse().unwrap());
        assert!(allowed("https://cdn.discordapp.com/attachments/1/2/game.txt"));
        assert!(allowed("http://127.0.0.1:3000/attachments/game.txt"));
        for url in [
            "http://cdn.discordapp.com/a",
            "https://cdn.discordapp.com.example/a",
            "https://cdn.discordapp.com@other.example/a",
            "http://127.0.0.1:30001/a",
        ] {
            assert!(!allowed(url), "{url}");
        }
    }
}
