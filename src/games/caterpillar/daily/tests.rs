use jiff::civil::{Date, date};

use crate::console::job::Step;
use crate::games::caterpillar::daily;
use crate::games::caterpillar::file::GardenFile;
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::terrain::SYMBOLS;

fn days() -> impl Iterator<Item = Date> {
    date(2026, 12, 1).series(jiff::Span::new().days(1))
}

fn describe(file: &GardenFile) -> String {
    let garden = &file.garden;
    let mut text = format!("{} {} {:?} {:?} ", file.name, file.hint, garden.season, garden.par_steps);
    for cell in Cell::all() {
        text.push(SYMBOLS.iter().find(|known| known.1 == garden.terrain(cell)).unwrap().0);
    }
    for cabbage in &garden.planted {
        text += &format!(" {} {} {} {}", cabbage.cell.0, cabbage.cell.1, cabbage.variety.name(), cabbage.rank);
    }
    for cell in garden.slugs.iter().map(|slug| slug.cell(0)).chain([garden.start.cell]) {
        text += &format!(" {} {}", cell.0, cell.1);
    }
    text
}

/// The digest is what the first release gives. It is never remade: a failure is a broken promise.
#[test]
fn each_date_keeps_its_released_garden_and_par() {
    // FNV-1a.
    let mut digest = 0xcbf2_9ce4_8422_2325_u64;
    for day in days().take(400) {
        for byte in describe(&daily::garden(day).finish()).bytes() {
            digest = (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    assert_eq!(digest, 0x3824_4c13_8152_5801);
}

#[test]
fn the_percentage_never_goes_down() {
    for day in days().take(20) {
        let (mut job, mut last) = (daily::garden(day), 0);
        while let Step::Working(percent) = job.step() {
            assert!((last..100).contains(&percent), "{day}");
            last = percent;
        }
    }
}
