//! Every query in the store's source is prepared against the newest schema, so that one which no
//! story reaches can't name a column that has gone.

use std::{fs, path::Path};

use attangle::store::Store;
use regex::Regex;
use sqlx::{AssertSqlSafe, ConnectOptions, Executor, SqlSafeStr, sqlite::SqliteConnectOptions};

use crate::support::scratch_folder;

const STRING: &str = r#""(?:[^"\\]|\\.)*""#;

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

/// Whole strings of SQL, and what the store's macros `concat!` from their literal arguments.
fn queries(mut source: String) -> Vec<String> {
    let definition = pattern(
        r"macro_rules! (\w+) \{\s*\(([^)]*)\) =>[^!]*concat!\(((?:\s*(?:STRING|\$\w+),?)*)",
    );
    let [string, parameter, part] = ["STRING", r"(\$\w+):literal", r"STRING|\$\w+"].map(pattern);
    let mut texts = Vec::new();
    for found in definition.captures_iter(&source.clone()) {
        let (whole, [name, parameters, parts]) = found.extract();
        let names: Vec<_> =
            parameter.captures_iter(parameters).map(|it| it[1].to_owned()).collect();
        let call = pattern(&format!(r#"\b{name}!\((?:STRING|[^"()])*\)"#));
        for call in call.find_iter(&source) {
            let arguments: Vec<_> = string.find_iter(call.as_str()).map(|it| it.as_str()).collect();
            let filled = part.find_iter(parts).map(|part| {
                let argument = names.iter().position(|name| name == part.as_str());
                unquoted(argument.map_or(part.as_str(), |index| arguments[index]))
            });
            texts.push(filled.collect());
        }
        source = call.replace_all(&source.replace(whole, ""), "").into();
    }
    let statement = pattern(r"^\s*(SELECT|INSERT|UPDATE|DELETE|REPLACE|WITH)\s");
    let strings = string.find_iter(&source).map(|it| unquoted(it.as_str()));
    // A template for `format!` is left to the stories that run it.
    let template = pattern(r"\{\w+\}");
    texts.extend(strings.filter(|text| statement.is_match(text) && !template.is_match(text)));
    texts
}

fn unquoted(literal: &str) -> String {
    literal[1..literal.len() - 1].replace("\\\n", "").replace("\\\"", "\"")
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

    let queries = queries(source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("bot/src/store")));
    assert!(queries.len() > 180, "only {} queries were found", queries.len());
    let mut faults = Vec::new();
    for sql in &queries {
        faults.extend(fault_in(sql).await);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
