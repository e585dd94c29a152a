//! The form of a bot's User-Agent.

/// Whether it begins `DiscordBot (URL, VERSION)`. Anything may follow.
pub fn is_well_formed(agent: &str, needs_url: bool) -> bool {
    let inside = agent.strip_prefix("DiscordBot (").and_then(|rest| rest.split_once(')'));
    inside.and_then(|(inside, _)| inside.split_once(", ")).is_some_and(|(url, version)| {
        let is_url = url.starts_with("https://") || url.starts_with("http://");
        !url.is_empty() && !version.is_empty() && (is_url || !needs_url)
    })
}
