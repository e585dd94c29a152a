//! Reading `.env`.

use std::{collections::BTreeMap, fs, io::ErrorKind, path::Path};

use anyhow::{Context, anyhow};

pub fn read(path: &Path) -> anyhow::Result<BTreeMap<String, String>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(BTreeMap::new()),
        bytes => parse(&bytes.with_context(|| format!("cannot read {}", path.display()))?),
    }
}

fn parse(bytes: &[u8]) -> anyhow::Result<BTreeMap<String, String>> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut values = BTreeMap::new();
    for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
        for setting in dotenvy::from_read_iter(literal(line.trim()).as_bytes()) {
            // dotenvy's error quotes the line, which may hold the token.
            let (name, value) = setting.map_err(|_| {
                anyhow!(".env, line {number}: write it as NAME=value, and close any quote")
            })?;
            values.insert(name.to_uppercase(), value);
        }
    }
    Ok(values)
}

/// Like a shell, dotenvy would give a meaning to the spaces, `$` and `\` of a token or a path.
fn literal(line: &str) -> String {
    let Some((name, value)) = line.split_once('=') else { return line.to_owned() };
    let escaped = |value: &str| value.replace('\\', r"\\").replace('$', r"\$").replace('\t', " ");
    // It would also join a comment to the closing quote that it touches.
    let quoted = |quote: char| {
        let value = value.trim_start();
        value[1..].find(&format!("{quote}#")).map_or(value, |at| &value[..at + 2])
    };
    match value.trim_start().chars().next() {
        Some('\'') => format!("{name}={}", quoted('\'')),
        Some('"') => format!("{name}={}", escaped(quoted('"'))),
        _ => format!("{name}=\"{}\"", escaped(value).split(" #").next().unwrap_or_default().trim()),
    }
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
            "DISCORD_TOKEN=\"Bot a.b\"#secret",
            "DISCORD_TOKEN=old\rdiscord_token='Bot a.b'\r",
            "DISCORD_TOKEN=Bot a.b\t# it's secret\nEMPTY= # nothing",
        ];
        for bytes in texts.map(|text| text.as_bytes().to_vec()).into_iter().chain([utf16]) {
            assert_eq!(parse(&bytes).unwrap()["DISCORD_TOKEN"], "Bot a.b", "{bytes:?}");
        }
    }

    #[test]
    fn a_path_means_what_it_says() {
        let path = r"C:\new club\$PATH.db";
        for quote in ["", "\"", "'"] {
            assert_eq!(parse(format!("A={quote}{path}{quote}").as_bytes()).unwrap()["A"], path);
        }
    }

    #[test]
    fn only_the_closing_quote_ends_a_value() {
        for line in ["A=o'#1.db", "A=\"o'#1.db\"", "A=\"o'#1.db\"#mine"] {
            assert_eq!(parse(line.as_bytes()).unwrap()["A"], "o'#1.db", "{line}");
        }
    }

    #[test]
    fn a_fault_names_its_line_and_keeps_the_secret() {
        for line in ["secret", "DISCORD_TOKEN=\"secret", "DISCORD TOKEN=secret", "A='b' secret"] {
            let error = parse(format!("# settings\r\n{line}").as_bytes()).unwrap_err();
            let error = format!("{error:#}");
            assert!(error.starts_with(".env, line 2: ") && !error.contains("secret"), "{error}");
        }
    }
}
