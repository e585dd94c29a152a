use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, ensure};
use attangle_rules::record::{Reading, Record, VariantChoice};

use super::print;

/// Several times the largest list that the bot exports.
const LARGEST_FILE: u64 = 64 << 20;

pub fn run(file: &Path) -> anyhow::Result<()> {
    let bytes = read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let error = match Record::read(&bytes, None) {
        Ok(reading) => return report(&reading),
        Err(error) => error,
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let games = split(&text).count();
    if games < 2 {
        return Err(error.into());
    }
    let mut faulty = 0;
    for (index, (line, record)) in split(&text).enumerate() {
        match Record::read(record.as_bytes(), None) {
            Ok(reading) => report(&reading)?,
            Err(error) => {
                faulty += 1;
                eprintln!("Game {}, counting its lines from line {line}: {error}", index + 1);
            }
        }
    }
    ensure!(faulty == 0, "{faulty} of {games} games could not be replayed");
    eprintln!("All {games} games are legal.");
    Ok(())
}

/// Each record with the number of its first line. One begins where a tag follows anything else.
fn split(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split_inclusive('\n').flat_map(|line| line.split_inclusive('\r'));
    let (mut offset, mut number) = (0, 1);
    let (mut has_begun, mut is_in_tags) = (false, false);
    let starts = lines.filter_map(move |line| {
        let start = (number, offset);
        offset += line.len();
        number += usize::from(line.ends_with('\n') || !text[offset..].starts_with('\n'));
        let line = Some(line.trim()).filter(|line| !line.is_empty())?;
        // Files that were joined each bring their byte-order mark.
        let is_tag = line.trim_start_matches('\u{feff}').starts_with('[') && line.contains('"');
        let begins = !has_begun || is_tag && !is_in_tags;
        (has_begun, is_in_tags) = (true, is_tag);
        begins.then_some(start)
    });
    let mut starts = starts.peekable();
    std::iter::from_fn(move || {
        let (number, start) = starts.next()?;
        Some((number, &text[start..starts.peek().map_or(text.len(), |&(_, end)| end)]))
    })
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

fn read(file: &Path) -> anyhow::Result<Vec<u8>> {
    let require_fit = |size: u64| {
        ensure!(size <= LARGEST_FILE, "a file of records may be at most {} MB", LARGEST_FILE >> 20);
        Ok(())
    };
    let source: Box<dyn Read> = if file == Path::new("-") {
        Box::new(io::stdin())
    } else {
        require_fit(fs::metadata(file)?.len())?;
        Box::new(File::open(file)?)
    };
    // A pipe has no size to ask for, and one byte too many is enough to refuse it.
    let mut bytes = Vec::new();
    require_fit(source.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}
