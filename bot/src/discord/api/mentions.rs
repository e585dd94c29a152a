//! Turning `` `/name` `` in a message into a mention, which a tap puts in the message box.

use std::collections::HashMap;

use serde_json::Value;
use serenity::constants::MESSAGE_CODE_LIMIT;

const SUBCOMMAND: u8 = 1;

/// The id of each command's top command, by full name.
#[derive(Default)]
pub struct CommandMentions(HashMap<String, String>);

impl CommandMentions {
    pub fn of(registered: &[Value]) -> Self {
        let mut ids = HashMap::new();
        for command in registered {
            let Some((name, id)) = command["name"].as_str().zip(command["id"].as_str()) else {
                continue;
            };
            let options = command["options"].as_array().into_iter().flatten();
            let subcommands =
                options.filter(|it| it["type"] == SUBCOMMAND).filter_map(|it| it["name"].as_str());
            let mut paths: Vec<_> =
                subcommands.map(|subcommand| format!("{name} {subcommand}")).collect();
            if paths.is_empty() {
                paths.push(name.to_owned());
            }
            ids.extend(paths.into_iter().map(|path| (path, id.to_owned())));
        }
        Self(ids)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A quotation is a member's own text. Content that would grow too long stays as it is.
    pub fn insert_into(&self, content: &str) -> String {
        let line =
            |line: &str| if line.starts_with("> ") { line.to_owned() } else { self.in_line(line) };
        let mentioning: String = content.split_inclusive('\n').map(line).collect();
        if mentioning.encode_utf16().count() <= MESSAGE_CODE_LIMIT {
            mentioning
        } else {
            content.to_owned()
        }
    }

    fn in_line(&self, mut rest: &str) -> String {
        let mut line = String::new();
        while let Some((before, after)) = rest.split_once("`/")
            && let Some((code, after)) = after.split_once('`')
        {
            let mention = self.mention(code).filter(|_| !before.ends_with('\\'));
            line += before;
            line += &mention.unwrap_or_else(|| format!("`/{code}`"));
            rest = after;
        }
        line + rest
    }

    /// Any options stay beside it, as code.
    fn mention(&self, code: &str) -> Option<String> {
        let ends = code.match_indices(' ').map(|(at, _)| at).chain([code.len()]);
        let (path, id) = ends.take(2).find_map(|end| self.0.get_key_value(&code[..end]))?;
        Some(match code[path.len()..].trim() {
            "" => format!("</{path}:{id}>"),
            options => format!("</{path}:{id}> `{options}`"),
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_our_own_whole_commands_become_mentions() {
        let mentions = CommandMentions::of(&[
            json!({ "id": "7", "name": "play", "options": [{ "type": 4, "name": "keep" }] }),
            json!({ "id": "8", "name": "admin", "options": [{ "type": 1, "name": "check" }] }),
        ]);
        assert_eq!(
            mentions.insert_into("`/play`, `/play keep:2`\nor `/admin check`."),
            "</play:7>, </play:7> `keep:2`\nor </admin check:8>."
        );
        let long = format!("{} `/admin check`", "x".repeat(MESSAGE_CODE_LIMIT - 15));
        for same in ["`/admin`", "`/player`", "\\`/play\\`", "> Reason: `/play`", "`/play", &long] {
            assert_eq!(mentions.insert_into(same), same);
        }
    }
}
