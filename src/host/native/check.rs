//! `hothouse check`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::tasks::read_level;
use crate::console::levels::{CheckOptions, LevelFiles, Verdict};

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// The garden files
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The seed of the layout to prove, where cabbages are scattered
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How far to search in each garden; the default takes about 10 s at most
    #[arg(long, value_name = "N", default_value_t = 3_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
}

/// Says whether every file was proven. One that is not does not stop the others from being checked.
pub fn check(files: LevelFiles, options: &Options) -> Result<bool> {
    let mut proven = true;
    for path in &options.files {
        let show = |text: &str| {
            if io::stderr().is_terminal() {
                let _ = write!(io::stderr(), "\r\x1b[K{text}");
            }
        };
        let progress = &mut |nodes: u64| {
            show(&format!(
                "searching, {}% of the budget used",
                (u128::from(nodes) * 100 / u128::from(options.nodes)).min(100)
            ))
        };
        let search = CheckOptions { seed: options.seed, most_nodes: options.nodes, progress };
        let verdict = read_level(path).and_then(|bytes| (files.check)(&bytes, search).map_err(|flaw| flaw.to_string()));
        show("");
        let complaint = match verdict {
            Ok(Verdict::Winnable(how)) => {
                writeln!(io::stdout(), "{path:?} can be won, {how}")?;
                continue;
            }
            Ok(Verdict::Unwinnable(why)) => format!("{path:?} cannot be won: {why}"),
            Ok(Verdict::Unknown(why)) => format!("{path:?}: does not know whether it can be won: {why}"),
            Err(flaw) => format!("{path:?}, {flaw}"),
        };
        proven = false;
        writeln!(io::stderr(), "hothouse: {complaint}")?;
    }
    Ok(proven)
}
