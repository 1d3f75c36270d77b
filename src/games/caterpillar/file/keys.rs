//! Every key of a garden file: where it goes, and what it takes.

use crate::games::caterpillar::rules::cabbage::Variety;

pub const LONGEST_NAME: usize = 32;
pub const LONGEST_HINT: usize = 100;
pub const LONGEST_FAREWELL: usize = 200;

const COUNT: &str = "a whole number, 0 or more";
const GOOD_KIND: &str = "the kind of a good cabbage in straight quotes, such as \"giant\"";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    /// Above the first table.
    Top,
    Feat,
    Scatter,
}

/// A knot has these keys and no others.
pub const KNOT_KEYS: [&str; 7] = ["format", "knot", "name", "hint", "place", "par", "map"];

const TOP: [(&str, &str); 12] = [
    ("format", "1"),
    ("name", "1 to 32 characters in straight quotes"),
    ("hint", "1 to 100 characters in straight quotes"),
    ("season", "\"spring\", \"summer\", \"autumn\" or \"winter\""),
    ("night", "true or false"),
    ("par", COUNT),
    ("farewell", "1 to 200 characters in straight quotes"),
    ("map", "rows of characters between two lines of \"\"\", in straight quotes"),
    ("feat", "a table, such as [feat]"),
    ("scatter", "a table, such as [scatter]"),
    ("knot", "true or false"),
    ("place", "\"bench\", \"rockery\", \"pond\", \"orchard\" or \"meadow\""),
];

const FEAT: [(&str, &str); 6] = [
    ("turns", COUNT),
    ("never_turn", "\"clockwise\" or \"anticlockwise\""),
    ("first", GOOD_KIND),
    ("last", GOOD_KIND),
    ("gap", COUNT),
    ("one_visit", "true"),
];

impl Section {
    const ALL: [Section; 3] = [Section::Top, Section::Feat, Section::Scatter];

    /// Each with a description of its value.
    fn entries(self) -> Vec<(&'static str, &'static str)> {
        match self {
            Section::Top => TOP.to_vec(),
            Section::Feat => FEAT.to_vec(),
            Section::Scatter => Variety::ALL.map(|variety| (variety.name(), COUNT)).to_vec(),
        }
    }

    /// Those that a garden may have.
    pub fn keys(self) -> Vec<&'static str> {
        self.entries().into_iter().map(|(key, _)| key).filter(|&key| key != "place").collect()
    }

    pub fn place(self) -> &'static str {
        match self {
            Section::Top => "above the first [table]",
            Section::Feat => "under a line [feat]",
            Section::Scatter => "under a line [scatter]",
        }
    }
}

pub struct Key {
    pub name: &'static str,
    pub section: Section,
    /// Describes its value.
    pub takes: &'static str,
}

pub fn find(written: &str) -> Option<Key> {
    for section in Section::ALL {
        if let Some((name, takes)) = section.entries().into_iter().find(|&(name, _)| is_same(written, name)) {
            return Some(Key { name, section, takes });
        }
    }
    None
}

/// Letter case makes no difference, and nor does a hyphen for an underscore.
pub fn is_same(written: &str, key: &str) -> bool {
    written.len() == key.len() && written.replace('-', "_").eq_ignore_ascii_case(key)
}
