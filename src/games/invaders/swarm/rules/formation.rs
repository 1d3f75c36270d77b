//! The designed formations, and their notation, which `docs/swarm.md` describes.

use super::kind::Kind;
use super::squad::{CELL, Motion, Squad};
use super::tuning::{RULES, WIDTH};
use crate::console::{Point, Rect};

const COLUMNS: usize = (WIDTH / CELL.0) as usize;
const ROWS: i32 = 5;
/// The middle of the top row, which leaves the saucer a lane above it.
const TOP_PIXELS: i32 = 25;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Wave,
    /// It attends the boss, and neither sinks nor pays.
    Escort,
    Fever,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Member {
    pub kind: Kind,
    pub is_trickster: bool,
    pub squad: usize,
    /// Its middle, before its squad has moved.
    pub home: Point,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Formation {
    pub role: Role,
    pub name: String,
    /// The first version of the rules that has it.
    pub since: u32,
    pub squads: Vec<Squad>,
    pub members: Vec<Member>,
}

#[derive(Default)]
struct Reader {
    formations: Vec<Formation>,
    /// Of the next line of pests, from 0.
    row: i32,
}

/// The error names the line and the cause.
pub fn parse(text: &str) -> Result<Vec<Formation>, String> {
    let mut reader = Reader::default();
    for (line, number) in text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..) {
        if !line.is_empty() && !line.starts_with('#') {
            reader.read(line).map_err(|cause| format!("line {number}: {cause}"))?;
        }
    }
    for formation in &mut reader.formations {
        measure_squads(formation).ok_or_else(|| format!("{} has a squad with no pests, or none", formation.name))?;
    }
    Ok(reader.formations)
}

impl Reader {
    fn read(&mut self, line: &str) -> Result<(), String> {
        let words = Vec::from_iter(line.split_whitespace());
        let roles = [("wave", Role::Wave), ("escort", Role::Escort), ("fever", Role::Fever)];
        if let Some((_, role)) = roles.into_iter().find(|(word, _)| *word == words[0]) {
            let name = words[1..].join(" ");
            self.formations.push(Formation { role, name, since: 1, squads: Vec::new(), members: Vec::new() });
            return Ok(());
        }
        let formation = self.formations.last_mut().ok_or("begin with wave, escort or fever, and a name")?;
        match words[..] {
            ["since", number] => {
                let since = number.parse().ok().filter(|since| (1..=RULES).contains(since));
                formation.since = since.ok_or(format!("the rules go from 1 to {RULES}; raise RULES in tuning.rs"))?;
            }
            [motion, way, row] => {
                formation.squads.push(read_squad(motion, way)?);
                let row = row.parse::<i32>().ok().filter(|row| (1..=ROWS).contains(row));
                self.row = row.ok_or(format!("a squad's top row is from 1 to {ROWS}"))? - 1;
            }
            [pests] => {
                read_pests(pests, self.row, formation)?;
                self.row += 1;
            }
            _ => return Err("write a squad as MOTION left|right ROW, and its pests without spaces".into()),
        }
        Ok(())
    }
}

fn read_squad(motion: &str, way: &str) -> Result<Squad, String> {
    let Some((_, motion)) = Motion::WORDS.into_iter().find(|(word, _)| *word == motion) else {
        return Err(format!("{motion:?} is not one of {}", Motion::WORDS.map(|(word, _)| word).join(", ")));
    };
    let way = match way {
        "left" => -1,
        "right" => 1,
        _ => return Err(format!("{way:?} is not left or right")),
    };
    Ok(Squad { motion, way, span: Rect::default() })
}

fn read_pests(letters: &str, row: i32, formation: &mut Formation) -> Result<(), String> {
    let squad = formation.squads.len().checked_sub(1).ok_or("say how the squad moves first, as in: march right 1")?;
    if letters.chars().count() != COLUMNS || row >= ROWS {
        return Err(format!("a formation has {COLUMNS} columns, and at most {ROWS} rows"));
    }
    for (letter, column) in letters.chars().zip(0..).filter(|&(letter, _)| letter != '.') {
        let kind = Kind::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_lowercase());
        let kind = kind.ok_or(format!("{letter:?} is not a pest; use a, b, s, w, their capitals, or a dot"))?;
        let home = (CELL.0 / 2 + column * CELL.0, TOP_PIXELS + row * CELL.1);
        formation.members.push(Member { kind, is_trickster: letter.is_ascii_uppercase(), squad, home });
    }
    Ok(())
}

fn measure_squads(formation: &mut Formation) -> Option<()> {
    for (number, squad) in formation.squads.iter_mut().enumerate() {
        let homes = formation.members.iter().filter(|member| member.squad == number).map(|member| member.home);
        let (xs, ys): (Vec<i32>, Vec<i32>) = homes.unzip();
        let (left, top) = (xs.iter().min()?, ys.iter().min()?);
        squad.span = Rect::new(*left, *top, xs.iter().max()? - left, ys.iter().max()? - top);
    }
    formation.squads.first().map(drop)
}
