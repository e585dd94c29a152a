//! Reads a record from standard input and writes it in standard form.

use std::{
    error::Error,
    io::{self, Read},
    process::ExitCode,
};

use attangle_rules::record::Record;

fn read() -> Result<Record, Box<dyn Error>> {
    let mut bytes = Vec::new();
    io::stdin().take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Record::read(&bytes, None)?.record)
}

fn main() -> ExitCode {
    match read() {
        Ok(record) => print!("{record}"),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
