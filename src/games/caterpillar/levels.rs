//! What the shell is told of the campaign, the daily garden and players' files.

use std::sync::{Arc, LazyLock};

use super::file::{self, GardenFile};
use super::garden::Garden;
use super::plot::Plot;
use super::routes::{Routes, poses_on};
use super::solver::{Finding, Search, suggested_par};
use super::{Caterpillar, daily, view};
use crate::assets::GARDENS;
use crate::console::cartridge::starter;
use crate::console::levels::{Flaw, Level, Levels, Stage, Trial, Verdict};
use crate::console::{Rng, Row};

pub const LEVELS: Levels = Levels {
    noun: "garden",
    campaign_name: "A year of gardens",
    campaign: || &CAMPAIGN,
    draw_map: view::draw_map,
    daily: |date| level(daily::garden(date), &format!("daily-{date}")),
    read: |bytes| {
        file::read(bytes).map(|file| {
            let mode = format!("own-{}", slug(&file.name));
            level(file, &mode)
        })
    },
    check,
};

/// Wide enough to come close to the shortest win.
pub const PROOF_WIDTH: usize = 512;
const NODES_BETWEEN_REPORTS: u64 = 50_000;

/// A test sees to it that every one of them can be read.
static CAMPAIGN: LazyLock<Vec<Stage>> = LazyLock::new(|| {
    let stage =
        |&(key, text): &(&'static str, &str)| Some(Stage { key, level: level(file::read(text.as_bytes()).ok()?, key) });
    GARDENS.iter().filter_map(stage).collect()
});

fn slug(name: &str) -> String {
    let name = name.to_lowercase();
    name.split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}

fn level(GardenFile { name, hint, mut garden, .. }: GardenFile, mode: &str) -> Level {
    garden.mode = Some(mode.into());
    let garden = Arc::new(garden);
    let goals = goals(&garden).into_iter().flatten().map(Row::text).collect();
    let start = starter(move |setup| Caterpillar::new(Plot::new(garden.clone(), &mut Rng::new(setup.seed))));
    Level { name, hint, goals, start }
}

/// What earns the second and the third butterfly.
pub fn goals(garden: &Garden) -> [Option<String>; 2] {
    [garden.par_steps.map(|par| format!("At most {par} steps")), garden.feat.map(|feat| feat.describe())]
}

fn check(bytes: &[u8], trial: Trial) -> Result<Verdict, Flaw> {
    let GardenFile { garden, places, .. } = file::read(bytes)?;
    let plot = Plot::new(Arc::new(garden), &mut Rng::new(trial.seed));
    let way_out = Routes::new(&plot.garden, &plot.cabbages).distances_out();
    let mut good = plot.cabbages.iter().filter(|cabbage| cabbage.variety.good);
    if let Some(trap) = good.find(|cabbage| !poses_on(cabbage.cell).any(|pose| way_out.has(pose))) {
        return Ok(Verdict::Unwinnable(
            places.flaw(trap.cell, "from this cabbage there is no safe way out; open one").to_string(),
        ));
    }
    let mut spent = 0;
    let mut solve = |with_feat| {
        let mut search = Search::new(plot.clone(), PROOF_WIDTH, with_feat);
        let mut finding = None;
        while finding.is_none() && spent + search.nodes() < trial.most_nodes {
            finding = search.advance(NODES_BETWEEN_REPORTS.min(trial.most_nodes - spent - search.nodes()));
            (trial.progress)(spent + search.nodes());
        }
        spent += search.nodes();
        finding
    };
    let steps = match solve(false) {
        Some(Finding::Route(route)) => route.len(),
        Some(Finding::Impossible) => {
            return Ok(Verdict::Unwinnable(
                "every route ends in death or never gets out; make more room to turn".into(),
            ));
        }
        None => {
            return Ok(Verdict::Unknown(format!(
                "the search ran out after {} nodes; allow more with --nodes",
                trial.most_nodes
            )));
        }
    };
    let dealt =
        if plot.garden.scatter.is_empty() { String::new() } else { format!(", as dealt with seed {}", trial.seed) };
    let par = match plot.garden.par_steps {
        Some(par) if (par as usize) < steps => format!("that misses its par of {par}"),
        Some(par) => format!("its par is {par}"),
        None => format!("a fair par is {}", suggested_par(steps)),
    };
    let feat = match plot.garden.feat.map(|_| solve(true)) {
        Some(Some(Finding::Route(_))) => "; its feat can be done",
        Some(Some(Finding::Impossible)) => "; its feat cannot be done",
        Some(None) => "; no way to do its feat was found",
        None => "",
    };
    Ok(Verdict::Winnable(format!("in {steps} steps{dealt}; {par}{feat}")))
}
