//! Garden files. `docs/gardens.md` describes the format.

mod map;
#[cfg(test)]
mod tests;

use std::ops::Range;

use toml_edit::{Document, Item, TableLike};

use super::cabbage::{VARIETIES, Variety};
use super::deal::deal;
use super::feat::Feat;
use super::garden::{Garden, SEASONS};
use crate::console::Rng;
use crate::console::levels::{Flaw, LARGEST_LEVEL_BYTES};
use crate::console::text::{self, quoted};
pub use map::Places;

const FORMAT: i64 = 1;
const KEYS: [&str; 10] = ["format", "name", "hint", "season", "night", "par", "farewell", "map", "feat", "scatter"];
const FEATS: [&str; 6] = ["turns", "never_turn", "first", "last", "gap", "one_visit"];
/// Whether there is room to scatter depends a little on the deal, so several are tried.
const TRIAL_DEALS: u64 = 8;

pub struct GardenFile {
    pub name: String,
    pub hint: String,
    pub garden: Garden,
    pub places: Places,
}

/// The text of a file, for saying where in it a flaw is.
#[derive(Clone, Copy)]
struct Source<'a>(&'a str);

impl Source<'_> {
    fn flaw(self, span: Option<Range<usize>>, cause: impl Into<String>) -> Flaw {
        let before = span.and_then(|span| self.0.get(..span.start)).unwrap_or("");
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        Flaw { line: before.matches('\n').count() + 1, column, cause: cause.into() }
    }

    fn refuse_unknown_keys(self, table: &dyn TableLike, known: &[&str]) -> Result<(), Flaw> {
        let Some((key, _)) = table.iter().find(|(key, _)| !known.contains(key)) else { return Ok(()) };
        let cause = format!("the key {} is unknown here; use {}", quoted(key), known.join(", "));
        Err(self.flaw(table.key(key).and_then(|key| key.span()), cause))
    }

    /// The value of a key that may be left out.
    fn value<'t, T>(
        self,
        table: &'t dyn TableLike,
        key: &str,
        wanted: &str,
        read: impl Fn(&'t Item) -> Option<T>,
    ) -> Result<Option<T>, Flaw> {
        let complain = |item: &Item| {
            self.flaw(item.span().or(table.key(key).and_then(|key| key.span())), format!("`{key}` should be {wanted}"))
        };
        table.get(key).map(|item| read(item).ok_or_else(|| complain(item))).transpose()
    }

    fn line(self, table: &dyn TableLike, key: &str, longest: usize) -> Result<Option<String>, Flaw> {
        let wanted = format!("1 to {longest} characters in quotes");
        self.value(table, key, &wanted, |item| {
            item.as_str().map(text::tidy).filter(|line| (1..=longest).contains(&line.chars().count()))
        })
    }

    fn count(self, table: &dyn TableLike, key: &str) -> Result<Option<u32>, Flaw> {
        self.value(table, key, "a whole number, 0 or more", |item| item.as_integer()?.try_into().ok())
    }

    fn table<'t>(self, root: &'t dyn TableLike, key: &str, known: &[&str]) -> Result<Option<&'t dyn TableLike>, Flaw> {
        let table = self.value(root, key, &format!("a table, such as [{key}]"), Item::as_table_like)?;
        table.map(|table| self.refuse_unknown_keys(table, known).map(|()| table)).transpose()
    }
}

pub fn read(bytes: &[u8]) -> Result<GardenFile, Flaw> {
    if bytes.len() as u64 > LARGEST_LEVEL_BYTES {
        return Err(Source("").flaw(None, "the file is larger than 64 KB; shorten it"));
    }
    let text = text::decode(bytes);
    let source = Source(&text);
    let document = Document::parse(text.as_str())
        .map_err(|error| source.flaw(error.span(), format!("this is not TOML: {}", text::tidy(error.message()))))?;
    let root = document.as_table();
    // Before all else, since a newer format may have keys that this one does not know.
    match source.value(root, "format", "1", |item| item.as_integer().filter(|&format| format >= FORMAT))? {
        Some(newer) if newer > FORMAT => {
            return Err(
                source.flaw(root["format"].span(), format!("format {newer} is newer than this program; upgrade it"))
            );
        }
        _ => source.refuse_unknown_keys(root, &KEYS)?,
    }
    let rows = source.value(root, "map", "rows of characters between two lines of \"\"\"", Item::as_str)?;
    let rows = rows.ok_or_else(|| source.flaw(None, "there is no map; add `map = \"\"\"`, its rows and `\"\"\"`"))?;
    let span = root["map"].span();
    let written = span.clone().and_then(|span| text.get(span)).unwrap_or("");
    let (mut garden, places) = map::read(rows, written, source.flaw(span, ""))?;

    let season = |item: &Item| {
        SEASONS.iter().find(|(name, _)| item.as_str().is_some_and(|word| word.eq_ignore_ascii_case(name)))
    };
    garden.season = source
        .value(root, "season", "\"spring\", \"summer\", \"autumn\" or \"winter\"", season)?
        .map(|&(_, season)| season);
    garden.night = source.value(root, "night", "true or false", Item::as_bool)?.unwrap_or(false);
    garden.par_steps = source.count(root, "par")?;
    garden.farewell = source.line(root, "farewell", 200)?;
    garden.feat = read_feat(source, root)?;
    read_scatter(source, root, &mut garden)?;
    map::check(&garden, &places)?;
    let name = source.line(root, "name", 32)?.unwrap_or_else(|| "Garden".into());
    let hint =
        source.line(root, "hint", 100)?.unwrap_or_else(|| "Eat every good cabbage, then get all the way out.".into());
    Ok(GardenFile { name, hint, garden, places })
}

fn read_feat(source: Source, root: &dyn TableLike) -> Result<Option<Feat>, Flaw> {
    let Some(table) = source.table(root, "feat", &FEATS)? else { return Ok(None) };
    let good = |item: &Item| VARIETIES.into_iter().find(|variety| variety.good && Some(variety.name) == item.as_str());
    let variety = |key| source.value(table, key, "the kind of a good cabbage, such as \"giant\"", good);
    let side = |item: &Item| ["anticlockwise", "clockwise"].iter().position(|&side| Some(side) == item.as_str());
    let feats = [
        source.count(table, "turns")?.map(Feat::MostTurns),
        source
            .value(table, "never_turn", "\"clockwise\" or \"anticlockwise\"", side)?
            .map(|side| Feat::NoTurn { clockwise: side == 1 }),
        variety("first")?.map(Feat::First),
        variety("last")?.map(Feat::Last),
        source.count(table, "gap")?.map(Feat::MostGap),
        source.value(table, "one_visit", "true", |item| item.as_bool().filter(|&on| on))?.map(|_| Feat::OneVisit),
    ];
    match Vec::from_iter(feats.into_iter().flatten())[..] {
        [feat] => Ok(Some(feat)),
        _ => Err(source.flaw(
            root.key("feat").and_then(|key| key.span()),
            format!("a feat has exactly one of {}", FEATS.join(", ")),
        )),
    }
}

fn read_scatter(source: Source, root: &dyn TableLike, garden: &mut Garden) -> Result<(), Flaw> {
    let Some(table) = source.table(root, "scatter", &VARIETIES.map(|variety| variety.name))? else { return Ok(()) };
    for variety in VARIETIES {
        garden.scatter.extend(
            source.count(table, variety.name)?.filter(|&count| count > 0).map(|count| (variety, count as usize)),
        );
    }
    for seed in 0..TRIAL_DEALS {
        let dealt = deal(garden, &mut Rng::new(seed)).split_off(garden.planted.len());
        let room = |variety: &Variety| dealt.iter().filter(|cabbage| cabbage.variety == variety).count();
        if let Some(&(variety, wanted)) = garden.scatter.iter().find(|&&(variety, wanted)| room(variety) < wanted) {
            let cause = format!(
                "there is room to scatter {} of these, not {wanted}; ask for fewer, or add soil",
                room(variety)
            );
            return Err(source.flaw(table.get(variety.name).and_then(Item::span), cause));
        }
    }
    Ok(())
}
