//! What the shell is told of the campaign, the daily garden and players' files.

use std::sync::{Arc, LazyLock};

use super::check::check;
use super::file::{self, GardenFile};
use super::solo::SoloGame;
use super::{daily, help, view};
use crate::assets::GARDENS;
use crate::console::Row;
use crate::console::cartridge::starter;
use crate::console::levels::{Level, Levels, Stage};

pub const LEVELS: Levels = Levels {
    noun: "garden",
    campaign_name: "A year of gardens",
    campaign: || &CAMPAIGN,
    draw_map: view::draw_map,
    daily: |date| level(daily::garden(date).finish(), &format!("daily-{date}")),
    read: |bytes| {
        file::read(bytes).map(|file| {
            let mode = format!("own-{}", slug(&file.name));
            level(file, &mode)
        })
    },
    check,
};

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

fn level(GardenFile { name, hint, mut garden }: GardenFile, mode: &str) -> Level {
    garden.mode = Some(mode.into());
    let garden = Arc::new(garden);
    let goals = help::goals(&garden).into_iter().flatten().map(Row::text).collect();
    let start = starter(move |setup| SoloGame::in_garden(garden.clone(), setup));
    Level { name, hint, goals, start }
}
