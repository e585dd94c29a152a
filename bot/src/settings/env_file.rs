//! Reading `.env` however it was saved.
//!
//! dotenvy would refuse `DISCORD_TOKEN=Bot abc` and UTF-16, and its errors quote the line, which
//! may hold the token.

use std::{collections::BTreeMap, fs, io::ErrorKind, path::Path};

use anyhow::{Context, anyhow};

pub fn read(path: &Path) -> anyhow::Result<BTreeMap<String, String>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(BTreeMap::new()),
        bytes => parse(&bytes.with_context(|| format!("cannot read {}", path.display()))?),
    }
}

fn parse(bytes: &[u8]) -> anyhow::Result<BTreeMap<String, String>> {
    // This follows any byte-order mark.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['“', '”'], "\"");
    let lines = text
        .lines()
        .map(|line| line.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{1a}".contains(c)));
    let settings = lines.zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    settings
        .map(|(line, number)| {
            setting(line).map_err(|problem| anyhow!(".env, line {number}: {problem}"))
        })
        .collect()
}

fn setting(line: &str) -> Result<(String, String), &'static str> {
    let (name, value) =
        line.split_once('=').ok_or("write it as NAME=value, or start it with # for a comment")?;
    let name = match name.split_whitespace().collect::<Vec<_>>()[..] {
        [name] | ["export", name]
            if name.chars().all(|c| c.is_ascii_alphanumeric() || "_.".contains(c)) =>
        {
            name
        }
        _ => return Err("the name before = may have only letters, digits and _"),
    };
    let value = match value.trim().chars().next() {
        Some(quote @ ('"' | '\'')) => {
            let (quoted, rest) =
                value.trim()[1..].split_once(quote).ok_or("the quote is never closed")?;
            let is_end = rest.is_empty() || rest.trim_start().starts_with('#');
            is_end.then_some(quoted).ok_or("there is text after the closing quote")?
        }
        _ => [" #", "\t#"]
            .iter()
            .fold(value, |value, mark| value.split(mark).next().unwrap_or_default())
            .trim(),
    };
    Ok((name.to_uppercase(), value.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_however_it_was_saved() {
        let utf16 =
            "\u{feff}DISCORD_TOKEN=Bot a.b\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = [
            "DISCORD_TOKEN=Bot a.b",
            "\u{feff}# mine\r\n\r\n  export DISCORD_TOKEN = \"Bot a.b\"  # secret\r\n",
            "DISCORD_TOKEN=old\rdiscord_token='Bot a.b'\r",
            "DISCORD_TOKEN=Bot a.b\t# secret\nEMPTY= # nothing",
        ];
        for bytes in texts.map(|text| text.as_bytes().to_vec()).into_iter().chain([utf16]) {
            assert_eq!(parse(&bytes).unwrap()["DISCORD_TOKEN"], "Bot a.b", "{bytes:?}");
        }
    }

    #[test]
    fn a_fault_names_its_line_and_keeps_the_secret() {
        for line in ["secret", "DISCORD_TOKEN=\"secret", "DISCORD TOKEN=secret", "A='b' secret"] {
            let error = parse(format!("# settings\n{line}").as_bytes()).unwrap_err().to_string();
            assert!(error.starts_with(".env, line 2: ") && !error.contains("secret"), "{error}");
        }
    }
}
