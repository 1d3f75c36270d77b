//! The keys of a garden file.

use toml_edit::{Item, TableLike};

use super::checks;
use super::map::{self, Places};
use super::source::Source;
use crate::console::Rng;
use crate::console::levels::{Flaw, LARGEST_LEVEL_BYTES};
use crate::console::text;
use crate::games::caterpillar::rules::cabbage::Variety;
use crate::games::caterpillar::rules::feat::Feat;
use crate::games::caterpillar::rules::garden::{Garden, SEASONS, Season};
use crate::games::caterpillar::rules::scatter::Scatterer;

const FORMAT: i64 = 1;
const KEYS: [&str; 10] = ["format", "name", "hint", "season", "night", "par", "farewell", "map", "feat", "scatter"];
const FEATS: [&str; 6] = ["turns", "never_turn", "first", "last", "gap", "one_visit"];
const DEFAULT_NAME: &str = "Garden";
const DEFAULT_HINT: &str = "Eat every good cabbage, then get all the way out.";
/// Whether there is room to scatter depends a little on the seed, so several are tried.
const TRIAL_SEEDS: u64 = 8;

pub struct GardenFile {
    pub name: String,
    pub hint: String,
    pub garden: Garden,
}

/// The name that `read` would give, without a look at the map. `None` if the file is too large or is not TOML, or if
/// its name is not a valid one.
pub fn name(bytes: &[u8]) -> Option<String> {
    let text = decode(bytes).ok()?;
    let source = Source(&text);
    read_name(source, source.parse().ok()?.as_table()).ok()
}

pub fn read(bytes: &[u8]) -> Result<GardenFile, Flaw> {
    read_with_places(bytes).map(|(file, _)| file)
}

/// For a caller that may have more to say about a cell.
pub fn read_with_places(bytes: &[u8]) -> Result<(GardenFile, Places), Flaw> {
    let text = decode(bytes)?;
    let source = Source(&text);
    let document = source.parse()?;
    let root = document.as_table();
    // Before all else, since a newer format may have keys that this one does not know.
    let format = source.value(root, "format", "1", |item| item.as_integer().filter(|&format| format >= FORMAT))?;
    if let Some(format) = format
        && format > FORMAT
    {
        return Err(
            source.flaw(root["format"].span(), format!("format {format} is newer than this program; upgrade it"))
        );
    }
    source.refuse_unknown_keys(root, &KEYS)?;

    let (mut garden, places) = read_map(source, root)?;
    checks::check_ground(&garden, &places)?;
    garden.season = source.value(root, "season", "\"spring\", \"summer\", \"autumn\" or \"winter\"", season)?;
    garden.night = source.value(root, "night", "true or false", Item::as_bool)?.unwrap_or(false);
    garden.par_steps = source.count(root, "par")?;
    garden.farewell = source.line(root, "farewell", 200)?;
    garden.feat = read_feat(source, root)?;
    read_scatter(source, root, &mut garden)?;
    checks::check_cabbages(&garden, &places)?;
    let name = read_name(source, root)?;
    let hint = source.line(root, "hint", 100)?.unwrap_or_else(|| DEFAULT_HINT.into());
    Ok((GardenFile { name, hint, garden }, places))
}

fn decode(bytes: &[u8]) -> Result<String, Flaw> {
    if bytes.len() as u64 > LARGEST_LEVEL_BYTES {
        return Err(Source("").flaw(None, "the file is larger than 64 KB; shorten it"));
    }
    Ok(text::decode(bytes))
}

fn read_name(source: Source, root: &dyn TableLike) -> Result<String, Flaw> {
    Ok(source.line(root, "name", 32)?.unwrap_or_else(|| DEFAULT_NAME.into()))
}

fn read_map(source: Source, root: &dyn TableLike) -> Result<(Garden, Places), Flaw> {
    let Some(rows) = source.value(root, "map", "rows of characters between two lines of \"\"\"", Item::as_str)? else {
        return Err(source.flaw(None, "there is no map; add `map = \"\"\"`, its rows and `\"\"\"`"));
    };
    let span = root.get("map").and_then(Item::span);
    let written = span.clone().and_then(|span| source.0.get(span)).unwrap_or("");
    map::read(rows, written, source.flaw(span, ""))
}

fn season(item: &Item) -> Option<Season> {
    let word = item.as_str()?;
    SEASONS.iter().find(|(name, _)| word.eq_ignore_ascii_case(name)).map(|&(_, season)| season)
}

fn good_variety(item: &Item) -> Option<Variety> {
    let name = item.as_str()?;
    Variety::ALL.into_iter().find(|variety| variety.is_good() && variety.name() == name)
}

fn forbidden_turn(item: &Item) -> Option<Feat> {
    match item.as_str()? {
        "clockwise" => Some(Feat::NoTurn { clockwise: true }),
        "anticlockwise" => Some(Feat::NoTurn { clockwise: false }),
        _ => None,
    }
}

fn read_feat(source: Source, root: &dyn TableLike) -> Result<Option<Feat>, Flaw> {
    let Some(table) = source.table(root, "feat", &FEATS)? else { return Ok(None) };
    let variety = |key| source.value(table, key, "the kind of a good cabbage, such as \"giant\"", good_variety);
    let mut feats = Vec::new();
    feats.extend(source.count(table, "turns")?.map(Feat::MostTurns));
    feats.extend(source.value(table, "never_turn", "\"clockwise\" or \"anticlockwise\"", forbidden_turn)?);
    feats.extend(variety("first")?.map(Feat::First));
    feats.extend(variety("last")?.map(Feat::Last));
    feats.extend(source.count(table, "gap")?.map(Feat::MostGap));
    feats.extend(source.value(table, "one_visit", "true", |item| item.as_bool()?.then_some(Feat::OneVisit))?);
    match feats[..] {
        [feat] => Ok(Some(feat)),
        _ => Err(source.flaw_at_key(root, "feat", format!("a feat has exactly one of {}", FEATS.join(", ")))),
    }
}

fn read_scatter(source: Source, root: &dyn TableLike, garden: &mut Garden) -> Result<(), Flaw> {
    let Some(table) = source.table(root, "scatter", &Variety::ALL.map(Variety::name))? else { return Ok(()) };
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
                return Err(source.flaw(table.get(variety.name()).and_then(Item::span), cause));
            }
        }
    }
    Ok(())
}
