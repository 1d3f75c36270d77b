//! `hothouse check`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;

use super::codes;
use crate::console::levels::{CheckOptions, LevelFiles, Verdict, Win};

pub const DEFAULT_NODES: u64 = 2_000_000;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// The garden files, or their codes
    #[arg(required = true, value_name = "FILE|CODE")]
    pub files: Vec<PathBuf>,
    /// The seed of the layout to prove, where cabbages are scattered
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How far to search in each garden; the default runs out in 3 to 9 s
    #[arg(long, value_name = "N", default_value_t = DEFAULT_NODES, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Print one JSON object a line, for each file
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
enum Line<'a> {
    Winnable { steps: usize, route: Vec<&'a str>, warnings: &'a [String] },
    Unwinnable { cause: &'a str },
    Unknown { cause: &'a str },
}

/// Says whether every file was proven. One that is not does not stop the others from being checked.
pub fn check(files: LevelFiles, options: &Options) -> Result<bool> {
    let mut proven = true;
    for path in &options.files {
        let ((verdict, lead), name) = (judge(files, path, options), codes::called(path));
        if options.json {
            writeln!(io::stdout(), "{}", serde_json::to_string(&line(&verdict))?)?;
        }
        match verdict {
            Verdict::Winnable(win) => {
                if !options.json {
                    writeln!(io::stdout(), "{name}{lead} {}", win.summary)?;
                }
                for warning in win.warnings {
                    writeln!(io::stderr(), "hothouse: warning: {name}: {warning}")?;
                }
            }
            Verdict::Unwinnable(cause) | Verdict::Unknown(cause) => {
                proven = false;
                writeln!(io::stderr(), "hothouse: {name}{lead} {cause}")?;
            }
        }
    }
    Ok(proven)
}

/// With the words that go between the file's name and the explanation.
fn judge(files: LevelFiles, path: &Path, options: &Options) -> (Verdict, &'static str) {
    let bytes = match codes::level_file(path) {
        Ok(bytes) => bytes,
        Err(cause) => return (Verdict::Unknown(cause), ","),
    };
    let show = |text: &str| {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r\x1b[K{text}");
        }
    };
    let progress = &mut |nodes: u64| {
        let percent = (u128::from(nodes) * 100 / u128::from(options.nodes)).min(100);
        show(&format!("searching, {percent}% of the budget used"));
    };
    let result = (files.check)(&bytes, CheckOptions { seed: options.seed, most_nodes: options.nodes, progress });
    show("");
    match result {
        Ok(verdict @ Verdict::Winnable(_)) => (verdict, " can be won,"),
        Ok(verdict @ Verdict::Unwinnable(_)) => (verdict, " cannot be won:"),
        Ok(verdict @ Verdict::Unknown(_)) => (verdict, ": does not know whether it can be won:"),
        // The game would refuse to open it.
        Err(flaw) => (Verdict::Unwinnable(flaw.to_string()), ","),
    }
}

fn line(verdict: &Verdict) -> Line<'_> {
    match verdict {
        Verdict::Winnable(Win { route, warnings, .. }) => {
            Line::Winnable { steps: route.len(), route: route.iter().map(|way| way.name()).collect(), warnings }
        }
        Verdict::Unwinnable(cause) => Line::Unwinnable { cause },
        Verdict::Unknown(cause) => Line::Unknown { cause },
    }
}
