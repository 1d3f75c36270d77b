//! Makes the daily knots, week by week. The same order always gives the same stock, and a longer one begins with it.

use std::io::Write;

use anyhow::Result;
use rustc_hash::FxHashMap;

use super::aim::Aim;
use super::climb::climb;
use super::criteria::MOST_POSITIONS;
use super::novelty::Used;
use super::packed::Packed;
use super::rating::HOPELESS;
use super::recipe::Recipe;
use super::survey::Survey;
use super::week::{self, WEEK};
use super::{looks, rows_of};
use crate::assets::KNOTS;
use crate::console::Rng;
use crate::games::caterpillar::knots::rules::{Knot, layout};

const HEADING: &str = "\
; The daily knots, one a line from Monday 2026-12-21: the fewest steps, the place, and the rows of the map.
; A date keeps its knot in every release, so a line is never changed, moved or taken out.";

/// A climb ends after this many changes at the latest.
const MOST_CHANGES: u32 = 60_000;

#[derive(clap::Args)]
pub struct Order {
    #[arg(long, default_value_t = 106)]
    weeks: usize,
    /// The most climbs before a day tries another mix of parts. More take longer, and give the rare mixes a fairer share
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u32).range(1..))]
    climbs: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn print(&Order { weeks, climbs, seed }: &Order) -> Result<()> {
    let mut out = std::io::stdout();
    writeln!(out, "{HEADING}\n; Made by `cargo xtask knots stock --weeks {weeks} --climbs {climbs} --seed {seed}`.")?;
    let mut search = Search { rng: Rng::new(seed), climbs, used: Used::default(), found: FxHashMap::default() };
    for (_, text) in KNOTS {
        search.mark_used(&rows_of(text));
    }
    let mut yesterday = "";
    for _ in 0..weeks {
        for (weekday, place) in week::places(yesterday, &mut search.rng).into_iter().enumerate() {
            let rows = looks::framed(&search.room_for(weekday, place));
            writeln!(out, "{} {place} {}", search.mark_used(&rows), rows.join("/"))?;
            yesterday = place;
        }
    }
    Ok(())
}

struct Search {
    rng: Rng,
    climbs: u32,
    used: Used,
    /// By weekday and recipe. A climb gives one room at most, since those on its way are all alike.
    found: FxHashMap<(usize, Recipe), Vec<Vec<String>>>,
}

impl Search {
    /// Returns its fewest steps.
    fn mark_used(&mut self, rows: &[String]) -> usize {
        let knot = layout::parse(rows).unwrap();
        let route = Survey::new(&knot, MOST_POSITIONS).unwrap().route();
        self.used.add(&knot, &route);
        route.len()
    }

    fn room_for(&mut self, weekday: usize, place: &str) -> Vec<String> {
        loop {
            let recipe = Recipe::any(&WEEK[weekday], place, &mut self.rng);
            for climbs_left in (0..=self.climbs).rev() {
                match self.take_best(weekday, recipe) {
                    Some(rows) => return rows,
                    None if climbs_left > 0 => self.climb(weekday, recipe),
                    None => {}
                }
            }
        }
    }

    /// They are rated again, by the game's own rules and against the wins that have been used since.
    fn take_best(&mut self, weekday: usize, recipe: Recipe) -> Option<Vec<String>> {
        let aim = Aim { day: &WEEK[weekday], recipe, used: &self.used };
        let rooms = self.found.remove(&(weekday, recipe))?.into_iter();
        let mut sound = Vec::from_iter(rooms.filter_map(|rows| match aim.rate::<Knot>(&rows, HOPELESS) {
            Ok((score, true)) => Some((score, rows)),
            _ => None,
        }));
        sound.sort();
        let (_, best) = sound.pop()?;
        self.found.insert((weekday, recipe), sound.into_iter().map(|(_, rows)| rows).collect());
        Some(best)
    }

    fn climb(&mut self, weekday: usize, recipe: Recipe) {
        let aim = Aim { day: &WEEK[weekday], recipe, used: &self.used };
        let (sketch, mut changes) = (recipe.sketch(aim.day, &mut self.rng), 0..MOST_CHANGES);
        let rate = |rows: &[String], needed| aim.rate::<Packed>(rows, needed);
        let Some((_, rows)) = climb(&sketch, &mut self.rng, || changes.next().is_some(), rate) else { return };
        let knot = layout::parse(&rows).unwrap();
        let survey = Survey::new(&knot, MOST_POSITIONS).unwrap();
        if let Some(weekday) = aim.weekday(&survey) {
            self.found.entry((weekday, recipe)).or_default().push(rows);
        }
    }
}
