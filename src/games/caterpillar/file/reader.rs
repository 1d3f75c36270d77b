//! The keys of a garden file.

use toml_edit::{Item, TableLike};

use super::keys::{LONGEST_FAREWELL, LONGEST_HINT, Section};
use super::knot::{self, KnotFile};
use super::map::{self, Places};
use super::source::{Source, entry};
use super::{checks, title};
use crate::console::Rng;
use crate::console::levels::{Flaw, LARGEST_LEVEL_BYTES, LevelTitle};
use crate::console::text;
use crate::games::caterpillar::rules::cabbage::Variety;
use crate::games::caterpillar::rules::feat::Feat;
use crate::games::caterpillar::rules::garden::{Garden, SEASONS, Season};
use crate::games::caterpillar::rules::grid::{COLUMNS, ROWS};
use crate::games::caterpillar::rules::scatter::Scatterer;

const FORMAT: i64 = 1;
const DEFAULT_HINT: &str = "Eat every good cabbage, then get all the way out.";
/// Whether there is room to scatter depends a little on the seed, so several are tried.
const TRIAL_SEEDS: u64 = 8;

pub struct GardenFile {
    pub name: String,
    pub hint: String,
    pub garden: Garden,
}

pub enum AnyFile {
    Garden(Box<Reading>),
    Knot(Box<KnotFile>),
}

/// A garden's file, with what a caller may want besides.
pub struct Reading {
    pub file: GardenFile,
    /// Names its board.
    pub key: String,
    pub places: Places,
    pub layout: u32,
}

/// The name and key that `read_any` would give, with no check of the map. `None` if the file is too large or is
/// not TOML, or if its name is not a valid one.
pub fn read_title(bytes: &[u8]) -> Option<LevelTitle> {
    let text = decode(bytes).ok()?;
    let source = Source(&text);
    title::read(source, source.parse().ok()?.as_table()).ok()
}

/// Those of the files that are compiled in, each with its key.
pub fn built_in_titles(files: &[(&str, &str)]) -> Vec<LevelTitle> {
    let title = |&(key, text): &(&str, &str)| {
        // That line alone, since parsing every whole file would hold up a tick.
        let line = text.lines().find(|line| line.starts_with("name")).unwrap_or_default();
        LevelTitle { key: key.into(), name: read_title(line.as_bytes()).map(|title| title.name).unwrap_or_default() }
    };
    files.iter().map(title).collect()
}

pub fn read(bytes: &[u8]) -> Result<GardenFile, Flaw> {
    match read_any(bytes)? {
        AnyFile::Garden(reading) => Ok(reading.file),
        AnyFile::Knot(_) => Err(Source("").flaw(None, "this is a knot, and not a garden")),
    }
}

pub fn read_knot(bytes: &[u8]) -> Result<KnotFile, Flaw> {
    match read_any(bytes)? {
        AnyFile::Knot(file) => Ok(*file),
        AnyFile::Garden(_) => Err(Source("").flaw(None, "this is a garden, and not a knot; open it with --garden")),
    }
}

pub fn read_any(bytes: &[u8]) -> Result<AnyFile, Flaw> {
    let text = decode(bytes)?;
    let source = Source(&text);
    let document = source.parse()?;
    let root = document.as_table();
    // Before all else, since a newer format may have keys that this one does not know.
    let format = source.value(root, "format", |item| item.as_integer().filter(|&format| format >= FORMAT))?;
    if let Some(format) = format
        && format > FORMAT
    {
        let cause = format!("format {format} is newer than this program; upgrade it");
        return Err(source.flaw_at_value(root, "format", cause));
    }
    if knot::is_knot(source, root)? {
        return Ok(AnyFile::Knot(Box::new(knot::read(source, root)?)));
    }
    Ok(AnyFile::Garden(Box::new(read_garden(source, root)?)))
}

fn read_garden(source: Source, root: &dyn TableLike) -> Result<Reading, Flaw> {
    // All keys before any value, or a map that has slipped under a table would be reported as missing.
    source.check_keys(root, Section::Top)?;
    if let Some((written, _)) = entry(root, "place") {
        return Err(source.flaw_at_key(
            root,
            written,
            "only a knot has a `place`; add `knot = true`, or use `season`".into(),
        ));
    }
    let feat = source.table(root, "feat", Section::Feat)?;
    let scatter = source.table(root, "scatter", Section::Scatter)?;

    let (mut garden, places) = map::read(source, root)?;
    checks::check_ground(&garden, &places)?;
    garden.season = source.value(root, "season", season)?;
    garden.night = source.value(root, "night", Item::as_bool)?.unwrap_or(false);
    garden.par_steps = source.count(root, "par")?;
    garden.farewell = source.line(root, "farewell", LONGEST_FAREWELL)?;
    if let Some(table) = feat {
        garden.feat = Some(read_feat(source, root, table)?);
    }
    if let Some(table) = scatter {
        read_scatter(source, table, &mut garden)?;
    }
    checks::check_cabbages(&garden, &places)?;
    let LevelTitle { key, name } = title::read(source, root)?;
    let hint = source.line(root, "hint", LONGEST_HINT)?.unwrap_or_else(|| DEFAULT_HINT.into());
    let layout = map::checksum(&map::rows(source, root, (COLUMNS, ROWS))?.0, &garden.scatter);
    Ok(Reading { file: GardenFile { name, hint, garden }, key, places, layout })
}

pub fn decode(bytes: &[u8]) -> Result<String, Flaw> {
    if bytes.len() as u64 > LARGEST_LEVEL_BYTES {
        return Err(Source("").flaw(None, "the file is larger than 64 KB; shorten it"));
    }
    Ok(text::decode(bytes))
}

fn season(item: &Item) -> Option<Season> {
    let word = item.as_str()?;
    SEASONS.iter().find(|(name, _)| word.eq_ignore_ascii_case(name)).map(|&(_, season)| season)
}

fn good_variety(item: &Item) -> Option<Variety> {
    let name = item.as_str()?;
    Variety::ALL.into_iter().find(|variety| variety.is_good() && variety.name().eq_ignore_ascii_case(name))
}

fn forbidden_turn(item: &Item) -> Option<Feat> {
    match item.as_str()?.to_ascii_lowercase().as_str() {
        "clockwise" => Some(Feat::NoTurn { clockwise: true }),
        "anticlockwise" | "counterclockwise" => Some(Feat::NoTurn { clockwise: false }),
        _ => None,
    }
}

fn read_feat(source: Source, root: &dyn TableLike, table: &dyn TableLike) -> Result<Feat, Flaw> {
    let mut feats = Vec::new();
    feats.extend(source.count(table, "turns")?.map(Feat::MostTurns));
    feats.extend(source.value(table, "never_turn", forbidden_turn)?);
    feats.extend(source.value(table, "first", good_variety)?.map(Feat::First));
    feats.extend(source.value(table, "last", good_variety)?.map(Feat::Last));
    feats.extend(source.count(table, "gap")?.map(Feat::MostGap));
    feats.extend(source.value(table, "one_visit", |item| item.as_bool()?.then_some(Feat::OneVisit))?);
    if let [feat] = feats[..] {
        return Ok(feat);
    }
    let cause = format!("a feat has exactly one of {}", Section::Feat.keys().join(", "));
    Err(source.flaw_at_value(root, "feat", cause))
}

fn read_scatter(source: Source, table: &dyn TableLike, garden: &mut Garden) -> Result<(), Flaw> {
    for variety in Variety::ALL {
        if let Some(count @ 1..) = source.count(table, variety.name())? {
            garden.scatter.push((variety, count as usize));
        }
    }
    let scatterer = Scatterer::new(garden);
    for seed in 0..TRIAL_SEEDS {
        let cabbages = scatterer.scatter(&mut Rng::new(seed));
        for &(variety, wanted) in &garden.scatter {
            let room = cabbages.iter().filter(|cabbage| cabbage.variety == variety).count();
            if room < wanted {
                let cause =
                    format!("there is room to scatter {room} of these, not {wanted}; ask for fewer, or add soil");
                return Err(source.flaw_at_value(table, variety.name(), cause));
            }
        }
    }
    Ok(())
}
