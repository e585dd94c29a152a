use std::fs;

use anyhow::{Context, Result};
use attangle_engine::evaluation::Network;

/// The network in a file, or the blank one for `blank`.
pub fn load(path: &str) -> Result<&'static Network> {
    let network = if path == "blank" {
        Network::blank()
    } else {
        let bytes = fs::read(path).with_context(|| format!("cannot read {path}"))?;
        Network::from_bytes(&bytes).with_context(|| format!("{path} does not fit this network"))?
    };
    Ok(Box::leak(Box::new(network)))
}
