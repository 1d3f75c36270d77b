//! Tries drafts until one is won. Released: see the folder's note before changing anything.

use jiff::civil::Date;

use super::draft;
use super::search::{Progress, Search};
use crate::console::Rng;
use crate::console::job::{Job, Step};
use crate::games::caterpillar::file::GardenFile;
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::Direction;
use crate::games::caterpillar::rules::layout;
use crate::games::caterpillar::rules::routes::Routes;
use crate::games::caterpillar::rules::terrain::Terrain;

/// How the search is cut up, in its units of work. This has no effect on the result.
const WORK_PER_STEP: u32 = 400;
/// How long it takes is not known beforehand, so the percentage slows down: it is half way after this many steps.
const HALF_WAY_STEPS: u32 = 20;

pub fn garden(date: Date) -> Job<GardenFile> {
    let seed = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let mut rng = Rng::new(seed as u64);
    // The season goes round day by day, so that a week meets every variety.
    let theme = &draft::THEMES[date.day_of_year() as usize % 4];
    let mut search: Option<Search> = None;
    let mut steps = 0;
    Job::new(move || {
        match search.as_mut().map(|search| (search.advance(WORK_PER_STEP), search)) {
            None => search = accept(&draft::draw(theme, &mut rng)).map(Search::new),
            Some((Progress::Searching, _)) => {}
            Some((Progress::GaveUp, _)) => search = None,
            Some((Progress::Won { steps }, search)) => {
                let mut garden = search.garden().clone();
                garden.season = Some(theme.season);
                garden.par_steps = Some(steps * 115 / 100 + 2);
                return Step::Done(GardenFile {
                    name: format!("Daily garden, {date}"),
                    hint: theme.hint.into(),
                    garden,
                });
            }
        }
        steps += 1;
        Step::Working(100 * steps / (steps + HALF_WAY_STEPS))
    })
}

/// The garden of a draft, unless it has a burrow with one end, a dead end, or a good cabbage that is out of reach.
fn accept(rows: &[String]) -> Option<Garden> {
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    let garden = layout::parse(&rows).ok()?;
    if garden.cells_of(Terrain::Burrow(0)).count() == 1 {
        return None;
    }
    for pose in Routes::new(&garden, &[]).poses {
        if Direction::ALL.into_iter().all(|way| garden.step(pose, way, false).is_none()) {
            return None;
        }
    }
    let routes = Routes::new(&garden, &garden.planted);
    let good = || garden.planted.iter().filter(|cabbage| cabbage.is_good());
    if good().count() == 0 || good().any(|cabbage| !routes.reaches(cabbage.cell)) {
        return None;
    }
    Some(garden)
}
