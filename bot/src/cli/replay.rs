use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, ensure};
use attangle_rules::record::{Reading, Record, VariantChoice};

use super::print;

/// Several times the largest list that the bot exports.
const LARGEST_FILE: usize = 64 << 20;

pub fn run(file: &Path) -> anyhow::Result<()> {
    let bytes = read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let error = match Record::read(&bytes, None) {
        Ok(reading) => return report(&reading),
        Err(error) => error,
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let records = split(&text);
    if records.len() < 2 {
        return Err(error.into());
    }
    ensure!(
        bytes.len() <= LARGEST_FILE,
        "a file of records may be at most {} MB",
        LARGEST_FILE >> 20
    );
    let mut faulty = 0;
    for (index, (line, record)) in records.iter().enumerate() {
        match Record::read(record.as_bytes(), None) {
            Ok(reading) => report(&reading)?,
            Err(error) => {
                faulty += 1;
                eprintln!("Game {}, counting its lines from line {line}: {error}", index + 1);
            }
        }
    }
    ensure!(faulty == 0, "{faulty} of {} games could not be replayed", records.len());
    eprintln!("All {} games are legal.", records.len());
    Ok(())
}

/// Each record with the number of its first line. One begins where a tag follows anything else.
fn split(text: &str) -> Vec<(usize, String)> {
    let mut records: Vec<(usize, String)> = Vec::new();
    let mut is_in_tags = false;
    for (index, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        let is_tag = line.trim_start().starts_with('[') && line.contains('"');
        if is_tag && !is_in_tags {
            records.push((index + 1, String::new()));
        }
        is_in_tags = is_tag || is_in_tags && line.trim().is_empty();
        match records.last_mut() {
            Some((_, record)) => record.extend([line, "\n"]),
            None if line.trim().is_empty() => {}
            None => records.push((index + 1, format!("{line}\n"))),
        }
    }
    records
}

fn report(reading: &Reading) -> anyhow::Result<()> {
    let record = &reading.record;
    let variant = reading.record.variant();
    match &reading.variant_choice {
        VariantChoice::Stated => {}
        VariantChoice::OnlyFit => eprintln!("No variant is stated. The moves fit only {variant}."),
        VariantChoice::Assumed { also_fits } => {
            let others: Vec<_> = also_fits.iter().map(|other| other.name()).collect();
            eprintln!(
                "No variant is stated, so {variant} is assumed. The moves also fit {}.",
                others.join(" and ")
            );
        }
    }
    if !reading.skipped_prose.is_empty() {
        let lines: Vec<_> = reading.skipped_prose.iter().map(usize::to_string).collect();
        eprintln!(
            "Only the numbered moves were read. Lines skipped as prose: {}.",
            lines.join(", ")
        );
    }
    print(record.end())?;
    print(record.winner().map_or("none".to_owned(), |winner| winner.to_string().to_lowercase()))
}

/// One byte more than a file may have is enough to refuse it.
fn read(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
