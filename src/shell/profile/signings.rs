//! `signings.toml`: the names that plays had when they were exported, if they were signed afterwards. By these an
//! import knows a play that it has seen under another name.

use jiff::civil::Date;
use toml_edit::{Array, Document, Item, Value};

use super::board::Board;
use super::leaderboard::{Change, Entry};
use crate::console::decoding::decode_marked;
use crate::console::text::too_new;

const FORMAT: i64 = 1;
/// The oldest are forgotten, so that a signing stays quick.
const MOST_SIGNINGS: usize = 300;
const LONGEST_ROW_BYTES: usize = 400;
pub const LARGEST_BYTES: usize = 128 << 10;
const DAMAGED: &str = "it has been edited or damaged; delete it";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Signing {
    pub old: Entry,
    pub new_name: String,
}

impl Signing {
    /// `None` unless it changes a play's name, and nothing else.
    pub fn of(Change { old, new }: &Change) -> Option<Signing> {
        let old = old.clone().filter(|old| old != new && Entry { name: new.name.clone(), ..old.clone() } == *new)?;
        Some(Signing { old, new_name: new.name.clone() })
    }

    fn read(row: &Value) -> Option<Signing> {
        let words: Vec<&str> = row.as_array()?.iter().map(Value::as_str).collect::<Option<_>>()?;
        let [board, score, date, name, new_name] = words[..] else { return None };
        let (score, date) = (score.parse().ok()?, date.parse().ok()?);
        Some(Signing {
            old: Entry { board: Board::parse(board), score, date, name: name.into() },
            new_name: new_name.into(),
        })
    }

    fn row(&self) -> Array {
        let Entry { board, score, date, name } = &self.old;
        Array::from_iter([board.as_str(), &score.to_string(), &date.to_string(), name, &self.new_name])
    }
}

#[derive(Default)]
pub struct Signings {
    /// The date of the latest play that has been exported.
    pub exported_to: Option<Date>,
    /// The oldest first.
    pub list: Vec<Signing>,
}

impl Signings {
    pub fn add(&mut self, added: &[Signing]) {
        for signing in added {
            self.list.retain(|other| other != signing);
            // An imported name can be of any length, and the file must stay within its limit.
            if signing.row().to_string().len() <= LONGEST_ROW_BYTES {
                self.list.push(signing.clone());
            }
            if self.list.len() > MOST_SIGNINGS {
                self.list.remove(0);
            }
        }
    }
}

pub fn read(bytes: &[u8]) -> Result<Signings, String> {
    if bytes.len() > LARGEST_BYTES {
        return Err(format!("it is larger than {} KB; delete it", LARGEST_BYTES >> 10));
    }
    let document = Document::parse(decode_marked(bytes)).map_err(|_| DAMAGED)?;
    match document.get("format").and_then(Item::as_integer) {
        None if document.is_empty() => return Ok(Signings::default()),
        Some(FORMAT) => {}
        Some(newer) if newer > FORMAT => return Err(too_new(newer)),
        _ => return Err(DAMAGED.into()),
    }
    let exported_to = document.get("exported_to").and_then(|date| date.as_str()?.parse().ok());
    let rows = document.get("signings").and_then(Item::as_array).ok_or(DAMAGED)?;
    let list = rows.iter().take(MOST_SIGNINGS).map(Signing::read).collect::<Option<_>>().ok_or(DAMAGED)?;
    Ok(Signings { exported_to, list })
}

/// Only such a play's signing is noted. For any other, the same line from elsewhere is a different play.
pub fn may_be_exported(bytes: &[u8], play: &Entry) -> bool {
    read(bytes).is_ok_and(|file| Some(play.date) <= file.exported_to)
}

pub fn rewrite(bytes: &[u8], change: impl FnOnce(&mut Signings)) -> Result<Vec<u8>, String> {
    let mut file = read(bytes)?;
    change(&mut file);
    let mut text = format!("format = {FORMAT}\n");
    if let Some(date) = file.exported_to {
        text += &format!("exported_to = \"{date}\"\n");
    }
    text += "# A play's board, score and date, the name that it had, and the name that it got.\nsignings = [\n";
    for signing in &file.list {
        text += &format!("    {},\n", signing.row());
    }
    Ok((text + "]\n").into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    fn signing(score: u64, name: &str) -> Signing {
        let old = Entry { board: Board::parse("cat"), score, date: Default::default(), name: name.into() };
        Signing { old, new_name: "Ada".into() }
    }

    fn with(bytes: &[u8], added: &[Signing]) -> Vec<u8> {
        rewrite(bytes, |file| file.add(added)).unwrap()
    }

    #[test]
    fn the_oldest_are_forgotten() {
        let all: Vec<Signing> = (0..400).map(|score| signing(score, "PLAYER")).collect();
        let file = with(&with(b"", &all[..250]), &all[250..]);
        assert_eq!(read(&file).unwrap().list, all[100..]);
    }

    proptest! {
        #![proptest_config(seeded(100))]
        #[test]
        fn any_name_and_score_come_back(score in any::<u64>(), name in "(?s:.){1,16}") {
            let signings = [signing(score, &name)];
            prop_assert_eq!(read(&with(b"", &signings)).unwrap().list, signings);
        }
    }
}
