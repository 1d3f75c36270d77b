//! Gardens as the shell's levels: the campaign's, the daily one and players' files.

use std::sync::{Arc, LazyLock, OnceLock};

use jiff::civil::Date;

use super::file::{self, AnyFile, GardenFile};
use super::solo::SoloGame;
use super::view::Setting;
use super::{daily, help, knots, view};
use crate::assets::{GARDENS, sounds};
use crate::console::any_game::starter;
use crate::console::job::Job;
use crate::console::levels::{Campaign, Epilogue, Flaw, Level, LevelTitle, Opening};

pub const CAMPAIGN: Campaign = Campaign {
    titles: || &TITLES,
    level: campaign_level,
    opening: Opening::TwoForEachWin,
    draw_map: view::draw_map,
    spot_area: view::spot_area,
    map_tune: &sounds::map::MAP,
    epilogue: Epilogue { ticks: view::EPILOGUE_TICKS, draw: view::draw_epilogue, tune: &sounds::ending::ENDING },
};

static TITLES: LazyLock<Vec<LevelTitle>> = LazyLock::new(|| file::built_in_titles(GARDENS));

/// Each is read when it is first wanted, since reading them all would hold up a tick.
fn campaign_level(number: usize) -> Option<Level> {
    static LEVELS: [OnceLock<Option<Level>>; GARDENS.len()] = [const { OnceLock::new() }; GARDENS.len()];
    let &(key, text) = GARDENS.get(number)?;
    LEVELS[number]
        .get_or_init(|| Some(level(key.into(), file::read(text.as_bytes()).ok()?, Setting::Campaign(number))))
        .clone()
}

pub fn own_level(bytes: &[u8]) -> Result<Job<Level>, Flaw> {
    Ok(match file::read_any(bytes)? {
        AnyFile::Garden(reading) => {
            Job::once(|| Level { layout: Some(reading.layout), ..level(reading.key, reading.file, Setting::Anywhere) })
        }
        AnyFile::Knot(file) => knots::own_level(*file),
    })
}

pub fn daily(date: Date) -> Job<Level> {
    daily::garden(date).map(move |file| level(date.to_string(), file, Setting::Anywhere))
}

fn level(key: String, GardenFile { name, hint, garden }: GardenFile, setting: Setting) -> Level {
    let ([par, feat], help) = (help::goals(&garden), help::help(&garden));
    let garden = Arc::new(garden);
    let start = starter(move |setup| SoloGame::in_garden(garden.clone(), setting, setup));
    Level { title: LevelTitle { key, name }, hint, par, feat, help, start, layout: None }
}
