use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::Context;
use attangle_rules::record::{Record, VariantChoice};

use super::print;

pub fn run(file: &Path) -> anyhow::Result<()> {
    let bytes = read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let reading = Record::read(&bytes, None)?;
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

/// One byte more than a record may have is enough to refuse it.
fn read(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
