//! Every query in the store's source is prepared against the newest schema, so that one which no
//! story reaches can't name a column that has gone.

use std::{collections::HashMap, fs, path::Path, sync::LazyLock};

use attangle::store::Store;
use regex::{Captures, Regex};
use sqlx::{AssertSqlSafe, ConnectOptions, Executor, SqlSafeStr, sqlite::SqliteConnectOptions};

use crate::support::scratch_folder;

const STRING: &str = r#""(?:[^"\\]|\\.)*""#;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| pattern("STRING|[(),;]"));
static PARAMETER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\$\w+"));
/// A parameter in a macro's body, alone or repeated. One inside a string is SQL's.
static USE: LazyLock<Regex> = LazyLock::new(|| pattern(r"STRING|(\$\w+)|\$\((\$\w+)\),\s*[+*]"));

fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?s){}", text.replace("STRING", STRING))).unwrap()
}

/// The code under `path`, without its unit tests and its lines of comment.
fn source(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split_inclusive('\n').take_while(|line| !line.starts_with("#[cfg(test)]"));
    let is_test = path.ends_with("tests.rs");
    code.filter(|line| !is_test && !line.trim_start().starts_with("//")).collect()
}

/// The arguments of the call whose opening bracket has just been read, and the text after it.
fn arguments(text: &str) -> (Vec<&str>, &str) {
    let (mut found, mut start, mut depth) = (Vec::new(), 0, 0);
    for token in TOKEN.find_iter(text) {
        match token.as_str() {
            "(" => depth += 1,
            ")" if depth > 0 => depth -= 1,
            "," | ";" | ")" if depth == 0 => {
                found.extend(Some(text[start..token.start()].trim()).filter(|it| !it.is_empty()));
                start = token.end();
                if token.as_str() == ")" {
                    break;
                }
            }
            _ => {}
        }
    }
    (found, &text[start..])
}

/// By name, each macro's parameters and the parts that it joins.
type Macros<'a> = HashMap<&'a str, (&'a str, Vec<&'a str>)>;

/// The text of a string, or of a call to one of the macros.
fn expand(expression: &str, macros: &Macros) -> String {
    if let Some(string) = expression.strip_prefix('"') {
        return string[..string.len() - 1].replace("\\\n", "").replace("\\\"", "\"");
    }
    let (name, rest) = expression.split_once("!(").expect(expression);
    let (parameters, parts) = &macros[name];
    let names: Vec<_> = PARAMETER.find_iter(parameters).map(|it| it.as_str()).collect();
    let mut given = arguments(rest).0;
    let mut values = HashMap::new();
    for (index, name) in names.iter().enumerate() {
        // A repetition takes all that the later parameters leave.
        let repeats = parameters.contains(&format!("$({name}"));
        let count = if repeats { given.len() + index + 1 - names.len() } else { 1 };
        values.insert(*name, given.drain(..count).collect::<Vec<_>>().join(", "));
    }
    let parts = parts.join(", ");
    let filled = USE.replace_all(&parts, |found: &Captures| match found.get(1).or(found.get(2)) {
        Some(name) => values[name.as_str()].clone(),
        None => found[0].to_owned(),
    });
    arguments(&format!("{filled})")).0.into_iter().map(|part| expand(part, macros)).collect()
}

/// Whole strings of SQL, and those that the store's macros put together.
fn queries(source: &str) -> Vec<String> {
    let definition = pattern(r"macro_rules! (\w+) \{\s*\((.*?)\) => \{(.*?)\n\}");
    let mut macros = Macros::new();
    for (_, [name, parameters, body]) in definition.captures_iter(source).map(|it| it.extract()) {
        let parts = match body.split_once("concat!(") {
            Some((_, parts)) => arguments(parts).0,
            None if body.trim().starts_with('"') => vec![TOKEN.find(body).unwrap().as_str()],
            None => continue,
        };
        macros.insert(name, (parameters, parts));
    }
    let names = macros.keys().copied().collect::<Vec<_>>().join("|");
    let start = pattern(&format!(r"STRING|\b({names})!\("));
    let code = definition.replace_all(source, "");
    let (mut rest, mut texts) = (&*code, Vec::new());
    while let Some(found) = start.find(rest) {
        let after = &rest[found.end()..];
        let after = if found.as_str().ends_with('(') { arguments(after).1 } else { after };
        texts.push(expand(&rest[found.start()..rest.len() - after.len()], &macros));
        rest = after;
    }
    let statement = pattern(r"^\s*(SELECT|INSERT|UPDATE|DELETE|REPLACE|WITH)\s");
    // A template for `format!` is left to the stories that run it.
    let template = pattern(r"\{\w+\}");
    texts.retain(|text| statement.is_match(text) && !template.is_match(text));
    texts
}

#[tokio::test]
async fn every_query_fits_the_newest_schema() {
    let folder = scratch_folder();
    let path = folder.path().join("club.db");
    Store::open(&path).await.unwrap().close().await.unwrap();
    let mut db = SqliteConnectOptions::new().filename(path).connect().await.unwrap();
    let mut fault_in = async |sql: &str| {
        let error = db.prepare(AssertSqlSafe(sql).into_sql_str()).await.err()?;
        Some(format!("{error} in:\n{sql}"))
    };
    assert!(fault_in("SELECT id FROM games; SELECT absent FROM games").await.is_some());

    let queries = queries(&source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("bot/src/store")));
    assert!(queries.len() > 180, "only {} queries were found", queries.len());
    let mut faults = Vec::new();
    for sql in &queries {
        faults.extend(fault_in(sql).await);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
