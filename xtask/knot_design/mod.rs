//! `cargo xtask knots`: judges a drawn room, varies one until it is a good knot, or makes the daily knots.

mod aim;
mod climb;
#[path = "../../src/games/caterpillar/knots/tests/criteria.rs"]
mod criteria;
mod looks;
mod novelty;
mod packed;
mod rating;
mod recipe;
mod room;
mod stock;
mod story;
#[path = "../../src/games/caterpillar/knots/tests/survey.rs"]
mod survey;
mod week;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use crate::games::caterpillar::knots::rules::{Knot, layout};
use criteria::{Brief, MOST_POSITIONS};
use survey::Survey;

#[derive(clap::Subcommand)]
pub enum Task {
    /// Print each knot's figures, its faults and a shortest win, step by step
    Judge {
        /// Knot files, or bare maps
        files: Vec<PathBuf>,
        #[command(flatten)]
        kind: Kind,
    },
    /// Vary the cells of a map that are marked `?`, and print each room that has no fault
    Search {
        sketch: PathBuf,
        #[command(flatten)]
        kind: Kind,
        #[command(flatten)]
        wish: climb::Wish,
    },
    /// Print a stock of daily knots, as in knots/daily.txt
    Stock(stock::Order),
}

#[derive(clap::Args, Clone, Copy)]
pub struct Kind {
    /// It teaches an element
    #[arg(long)]
    teaches: bool,
    /// It is about the body, as all of the first chapter are
    #[arg(long)]
    body: bool,
    /// One of its parts is to make no difference
    #[arg(long)]
    decoy: bool,
}

impl Kind {
    fn brief(self) -> Brief {
        Brief { teaches: self.teaches, about_the_body: self.body, decoys: self.decoy.into() }
    }
}

pub fn run(task: Task) -> Result<()> {
    match task {
        Task::Judge { files, kind } => files.iter().try_for_each(|path| judge(path, kind.brief())),
        Task::Search { sketch, kind, wish } => climb::search(&read_rows(&sketch)?, kind.brief(), &wish),
        Task::Stock(order) => stock::print(&order),
    }
}

/// Of a knot file, or a bare map.
fn rows_of(text: &str) -> Vec<String> {
    text.split("\"\"\"").nth(1).unwrap_or(text).split_whitespace().map(String::from).collect()
}

fn read_rows(path: &Path) -> Result<Vec<String>> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {path:?}"))?;
    let rows = rows_of(&text);
    let is_even =
        rows.iter().all(|row| row.is_ascii() && row.len() == rows[0].len() && row.len() <= layout::COLUMNS as usize);
    ensure!(
        is_even && (1..=layout::ROWS as usize).contains(&rows.len()),
        "{path:?} has no map of even rows within 20x10"
    );
    Ok(rows)
}

fn judge(path: &Path, brief: Brief) -> Result<()> {
    let rows = read_rows(path)?;
    let knot = layout::parse(&rows).map_err(|fault| anyhow!("{path:?}: {}", fault.1))?;
    println!("{}", path.display());
    let Some(survey) = Survey::new(&knot, MOST_POSITIONS) else {
        println!("fault: it has more than {MOST_POSITIONS} positions\n");
        return Ok(());
    };
    let mut faults = criteria::faults_of_play(&survey, brief);
    if let Some(fewest) = survey.fewest() {
        faults.extend(criteria::faults_of_parts::<Knot>(&rows, fewest, brief, MOST_POSITIONS));
        println!("{}\n{}", story::figures(&knot, &survey), story::strip(&knot, &survey.route()));
    }
    for fault in &faults {
        println!("fault: {fault}");
    }
    println!("{}", if faults.is_empty() { "no faults\n" } else { "" });
    Ok(())
}
