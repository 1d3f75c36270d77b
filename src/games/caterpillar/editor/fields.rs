//! The keys of a garden file other than its map, and how each is stepped through its values.

use std::sync::LazyLock;

use toml_edit::Value;

use super::brushes;
use crate::console::editor::{Field, NAME_KEY};
use crate::console::text::{capitalised, tidy};
use crate::games::caterpillar::file::{Document, LONGEST_FAREWELL, LONGEST_HINT, LONGEST_NAME};
use crate::games::caterpillar::knots::place::PLACES;
use crate::games::caterpillar::rules::cabbage::Variety;
use crate::games::caterpillar::rules::garden::SEASONS;

const MOST_COUNTED: u32 = 9999;

pub struct Key {
    pub path: &'static str,
    label: String,
    help: &'static str,
    takes: Takes,
}

#[derive(Clone)]
enum Takes {
    Text {
        longest: usize,
    },
    Switch,
    /// At 0 the key is taken out, and this is shown.
    Count {
        none: &'static str,
    },
    /// For a feat's number, which cannot be left out.
    Number,
    Word(Vec<&'static str>),
    /// Which key the table of the feat has.
    Feat,
}

struct Feat {
    path: &'static str,
    name: &'static str,
    help: &'static str,
    first_value: fn() -> Value,
    /// Its own field, if it needs one.
    detail: Option<Detail>,
}

struct Detail {
    label: &'static str,
    takes: fn() -> Takes,
}

const FEATS: [Feat; 6] = [
    Feat {
        path: "feat.turns",
        name: "Few turns",
        help: "Win with no more than so many turns.",
        first_value: || 12.into(),
        detail: Some(Detail { label: "Most turns", takes: || Takes::Number }),
    },
    Feat {
        path: "feat.never_turn",
        name: "One way round",
        help: "Win without ever turning one way.",
        first_value: || "clockwise".into(),
        detail: Some(Detail { label: "Never turn", takes: || Takes::Word(vec!["clockwise", "anticlockwise"]) }),
    },
    Feat {
        path: "feat.first",
        name: "Eat first",
        help: "The first bite must be of this kind.",
        first_value: || "giant".into(),
        detail: Some(Detail { label: "First", takes: good_kinds }),
    },
    Feat {
        path: "feat.last",
        name: "Eat last",
        help: "The last bite must be of this kind.",
        first_value: || "giant".into(),
        detail: Some(Detail { label: "Last", takes: good_kinds }),
    },
    Feat {
        path: "feat.gap",
        name: "Keep biting",
        help: "At most so many steps between bites.",
        first_value: || 9.into(),
        detail: Some(Detail { label: "Longest gap", takes: || Takes::Number }),
    },
    Feat {
        path: "feat.one_visit",
        name: "One visit",
        help: "Stay inside until all is eaten.",
        first_value: || true.into(),
        detail: None,
    },
];

fn good_kinds() -> Takes {
    Takes::Word(Variety::ALL.into_iter().filter(|variety| variety.is_good()).map(Variety::name).collect())
}

fn key(path: &'static str, label: &str, help: &'static str, takes: Takes) -> Key {
    Key { path, label: label.into(), help, takes }
}

fn shared_keys() -> Vec<Key> {
    vec![
        key(NAME_KEY, "Name", "It names its file and its board too.", Takes::Text { longest: LONGEST_NAME }),
        key("hint", "Hint", "It is shown before the play.", Takes::Text { longest: LONGEST_HINT }),
        key("par", "Par", "The most steps for the second butterfly.", Takes::Count { none: "None" }),
    ]
}

pub fn knot_keys(_: &Document) -> Vec<Key> {
    let mut keys = shared_keys();
    keys.push(key("place", "Place", "Its picture and its tune.", Takes::Word(PLACES.map(|(name, _)| name).into())));
    keys
}

pub fn garden_keys(document: &Document) -> Vec<Key> {
    static SCATTER_PATHS: LazyLock<[String; Variety::ALL.len()]> =
        LazyLock::new(|| Variety::ALL.map(|variety| format!("scatter.{}", variety.name())));
    let (mut keys, feat) = (shared_keys(), feat_of(document).map(|number| &FEATS[number]));
    keys.extend([
        key("season", "Season", "Its look, weather and tune.", Takes::Word(SEASONS.map(|(name, _)| name).into())),
        key("night", "Night", "Only the head and lamps give light.", Takes::Switch),
        key("feat", "Feat", feat.map_or("A rule to keep for the third butterfly.", |feat| feat.help), Takes::Feat),
    ]);
    if let Some(Feat { path, help, detail: Some(Detail { label, takes }), .. }) = feat {
        keys.push(key(path, label, help, takes()));
    }
    let farewell = Takes::Text { longest: LONGEST_FAREWELL };
    keys.push(key("farewell", "Farewell", "Words for the panel after a win.", farewell));
    for (path, variety) in SCATTER_PATHS.iter().zip(Variety::ALL) {
        let label = format!("Scatter {}", brushes::name_of(variety).to_lowercase());
        keys.push(key(path, &label, "So many more, in new places each play.", Takes::Count { none: "0" }));
    }
    keys
}

fn feat_of(document: &Document) -> Option<usize> {
    FEATS.iter().position(|feat| document.get(feat.path).is_some())
}

fn turned(place: usize, step: i32, count: usize) -> usize {
    (place as i32 + step).rem_euclid(count as i32) as usize
}

impl Key {
    pub fn field(&self, document: &Document) -> Field {
        let path = self.path;
        let value = match &self.takes {
            Takes::Text { .. } => tidy(document.word(path).unwrap_or_default()),
            Takes::Switch => if document.is_on(path) { "On" } else { "Off" }.into(),
            Takes::Count { none } => document.count(path).map_or(none.to_string(), |count| count.to_string()),
            Takes::Number => document.count(path).unwrap_or(0).to_string(),
            Takes::Word(words) => self.place_among(words, document).map_or("None".into(), |at| capitalised(words[at])),
            Takes::Feat => feat_of(document).map_or("None", |number| FEATS[number].name).into(),
        };
        let longest = if let Takes::Text { longest } = self.takes { Some(longest) } else { None };
        Field { key: path, label: self.label.clone(), help: self.help, value, longest }
    }

    fn place_among(&self, words: &[&str], document: &Document) -> Option<usize> {
        let written = document.word(self.path)?;
        words.iter().position(|word| word.eq_ignore_ascii_case(written))
    }

    pub fn step(&self, document: &mut Document, step: i32) {
        let path = self.path;
        let count = document.count(path).unwrap_or(0).saturating_add_signed(step).min(MOST_COUNTED);
        match &self.takes {
            Takes::Text { .. } => {}
            Takes::Switch => document.set(path, !document.is_on(path)),
            Takes::Count { .. } if count == 0 => document.remove(path),
            Takes::Count { .. } | Takes::Number => document.set(path, i64::from(count)),
            Takes::Word(words) => {
                let next = self.place_among(words, document).map_or(0, |at| turned(at, step, words.len()));
                document.set(path, words[next]);
            }
            Takes::Feat => {
                // The place after the last is no feat.
                let next = turned(feat_of(document).unwrap_or(FEATS.len()), step, FEATS.len() + 1);
                for feat in &FEATS {
                    document.remove(feat.path);
                }
                if let Some(feat) = FEATS.get(next) {
                    document.set(feat.path, (feat.first_value)());
                }
            }
        }
    }
}
