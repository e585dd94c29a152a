use std::io::{BufReader, stdin, stdout};

pub fn run() -> anyhow::Result<()> {
    Ok(attangle_engine::ugi::serve(BufReader::new(stdin()), stdout())?)
}
